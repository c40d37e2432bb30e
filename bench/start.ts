// How long a game's link takes to be playable, from a cold cache on a middling connection.
import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "../playwright.config";
import { cleanUp } from "../tests/support/machine";
import { startServer } from "../tests/support/server";
import type { Row } from "./measure";

const LINE = {
  offline: false,
  latency: 60,
  downloadThroughput: 9e6 / 8,
  uploadThroughput: 9e6 / 8,
};
const RUNS = 3;

/** Reading a pixel waits until the frame has really been drawn. */
const READY = `pentacade.ready.then(() => {
  const ready = performance.now();
  const gl = document.querySelector("canvas").getContext("webgl2");
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return { ready, drawn: performance.now() };
})`;

interface Times {
  ready: number;
  drawn: number;
}

async function timeOpening(browser: Browser, url: string): Promise<Times> {
  const page = await browser.newPage({ viewport: { width: 844, height: 390 } });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", LINE);
  await page.goto(url);
  return page.evaluate<Times>(READY);
}

/** Each run has a new browser, so that no shader or script is cached either. */
async function medianSeconds(url: string): Promise<(part: keyof Times) => number> {
  const runs: Times[] = [];
  while (runs.length < RUNS) {
    const browser = await chromium.launch(launchOptions("shell"));
    runs.push(await timeOpening(browser, url).finally(() => browser.close()));
  }
  return (part) => (runs.map((run) => run[part]).sort((a, b) => a - b)[RUNS >> 1] ?? 0) / 1000;
}

export async function measureStart(games: readonly string[]): Promise<Row[]> {
  try {
    const server = await startServer();
    const rows: Row[] = [];
    for (const id of games) {
      const seconds = await medianSeconds(`${server.url}?debug=manual#/${id}?seed=1`);
      rows.push(
        {
          measure: `${id}, first frame sent to the GPU`,
          value: seconds("ready"),
          unit: "s",
          limit: 2.5,
        },
        { measure: `${id}, and drawn in software`, value: seconds("drawn"), unit: "s", limit: 2.5 },
      );
    }
    return rows;
  } finally {
    await cleanUp();
  }
}
