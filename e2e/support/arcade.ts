// The real server, and a page of the arcade with the moves that tests make on it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, type CDPSession, expect, type Locator, type Page } from "@playwright/test";
import { pressButton } from "./pressing.ts";
import { blindfold, muffle, unplugPads, veil } from "./stand-ins.ts";

export { expect };
export const SITE = process.env.PENTACADE_SITE ?? "build/site";
export const PROGRAM = process.env.PENTACADE_PROGRAM ?? "build/bin/pentacade";
export const GAMES = readFileSync("games/list.txt", "utf8").split(/\s+/).filter(Boolean);
export const MENU = "#/bedwars";
export const MATCH = "#/bedwars?mode=campaign&level=1&seed=1";
export const SAVE_FIXTURE = "games/bedwars/saves/version-1.json";
export const PHONE = { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true };

const IMPORT_ENDED = /^Imported |already here|Nothing was changed/;
const DRAWS = [
  "drawArrays",
  "drawElements",
  "drawArraysInstanced",
  "drawElementsInstanced",
  "clear",
];

export class Arcade {
  /** The fingers on the screen, by id. */
  private readonly fingers = new Map();
  private drawsNothing = false;

  constructor(
    readonly page: Page,
    readonly cdp: CDPSession,
  ) {}

  static async on(page: Page) {
    return new Arcade(page, await page.context().newCDPSession(page));
  }

  async open(link = "", query = "?debug=manual") {
    await this.page.goto(`${query}${link}`);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.page.evaluate(() => pentacade.ready);
  }

  /** Playwright hands over a large object far more slowly than its text. */
  private async read(expression: string) {
    return JSON.parse(await this.page.evaluate(`(async () => JSON.stringify(${expression}))()`));
  }

  /** Returns the state after the ticks. */
  step(ticks = 1) {
    return this.read(`(await pentacade.step(${ticks}), pentacade.state())`);
  }

  /**
   * Runs `job` with WebGL's draws counted but not rasterised. In software, pixels that nobody
   * looks at would be nearly all of a long match's cost.
   */
  async unseen(job) {
    if (this.drawsNothing) return job();
    await this.page.evaluate((kinds) => {
      const gl = document.querySelector("canvas").getContext("webgl2");
      for (const kind of kinds) gl[kind] = () => {};
      window.seeAgain = () => kinds.map((kind) => delete gl[kind]);
    }, DRAWS);
    const result = await job();
    await this.page.evaluate(() => seeAgain());
    return result;
  }

  /** As `unseen`, for every page opened from now on. */
  neverSeen() {
    this.drawsNothing = true;
    return this.page.context().addInitScript((kinds) => {
      const gl = WebGL2RenderingContext.prototype;
      window.realDraws ??= Object.fromEntries(kinds.map((kind) => [kind, gl[kind]]));
      for (const kind of kinds) gl[kind] = () => {};
    }, DRAWS);
  }

  /** Undoes `neverSeen` for this page, and draws. */
  see() {
    this.drawsNothing = false;
    return this.page.evaluate(() => {
      Object.assign(WebGL2RenderingContext.prototype, realDraws);
      return pentacade.step(0);
    });
  }

  /** Returns the state after the ticks, with its panel. */
  stepAndLook(ticks) {
    const look = "{ ...pentacade.state(), panel: pentacade.panel() }";
    return this.read(`(await pentacade.step(${ticks}), ${look})`);
  }

  /** Steps `stride` ticks at a time until the state, with its panel, is as wanted. */
  async stepUntil(wanted, stride) {
    await this.unseen(async () => {
      for (;;) {
        const state = await this.stepAndLook(stride);
        if (wanted(state)) return;
        if (state.outcome) throw new Error(`The match ended before ${wanted}`);
      }
    });
    return this.step(0);
  }

  state() {
    return this.read("pentacade.state()");
  }

  stats() {
    return this.page.evaluate(() => pentacade.stats());
  }

  panel() {
    return this.read("pentacade.panel()");
  }

  /** The room that the player is in, with `connection`, `ping` and `keeping`; or null. */
  room() {
    return this.page.evaluate(() => pentacade.room());
  }

  autoplay(skill) {
    return this.page.evaluate((name) => pentacade.autoplay(name), skill);
  }

  /** How far the player goes in the next ticks. */
  async travel(ticks = 15) {
    const from = (await this.state()).player;
    const to = (await this.step(ticks)).player;
    return { x: to.x - from.x, z: to.z - from.z };
  }

  async expectStill() {
    await this.step(40);
    const { x, z } = await this.travel();
    expect(Math.hypot(x, z)).toBeLessThan(0.01);
  }

  /** The topmost button of that name. */
  button(name) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  dialog(name) {
    return this.page.getByRole("dialog", { name });
  }

  /** Taps the buttons on a touch screen, and clicks them otherwise. */
  async press(...names) {
    for (const name of names) await pressButton(this.page, name);
  }

  /** Puts finger `id` down at the point, or moves it there. */
  async touch(id, x, y) {
    const type = this.fingers.has(id) ? "touchMove" : "touchStart";
    this.fingers.set(id, { id, x, y });
    await this.cdp.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [...this.fingers.values()],
    });
    // Chromium holds a move back until its next frame.
    if (type === "touchMove") await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async lift(id) {
    const touchPoints = [this.fingers.get(id)];
    this.fingers.delete(id);
    await this.cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
  }

  async cancelTouches() {
    this.fingers.clear();
    await this.cdp.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  }

  /** Taps with a further finger, whatever the others are doing. */
  async tap(locator) {
    await expect(locator).toBeEnabled();
    await this.touch(9, ...(await centreOf(locator)));
    await this.lift(9);
  }

  /** Sets settings as an earlier visit would have. Several calls add up. */
  preset(settings) {
    return this.page.addInitScript((fields) => {
      const key = "pentacade.settings";
      try {
        window.presets ??= localStorage.getItem(key) ? false : {};
        if (presets) localStorage.setItem(key, JSON.stringify(Object.assign(presets, fields)));
      } catch {
        // A sandboxed frame has no storage.
      }
    }, settings);
  }

  /** For tests that neither look nor listen, and unless they ask are offered no backup. */
  async spare(settings = {}, { backups = false } = {}) {
    if (!backups) {
      await this.page.context().addInitScript(() => {
        if (navigator.storage) navigator.storage.persist = async () => true;
      });
    }
    await this.preset({ quality: "low", reduced_motion: true, music: 0, effects: 0, ...settings });
    await this.neverSeen();
    const scripts = [blindfold, muffle, veil, unplugPads];
    await this.page.context().addInitScript(scripts.map((script) => `(${script})();`).join(""));
  }

  /** Runs `job` with the page in sight, which after `spare` a screenshot needs. */
  async unveiled(job) {
    const show = (opacity) =>
      this.page.evaluate(
        (to) => document.documentElement.style.setProperty("opacity", to),
        opacity,
      );
    await show("1");
    const result = await job();
    await show("");
    return result;
  }

  screenshot(target: Page | Locator = this.page, options = {}): Promise<Buffer> {
    return this.unveiled(() => target.screenshot(options));
  }

  /** After `spare`, gives pages a real WebGL context and the sounds' worker again. */
  withoutStandIns() {
    return this.page.context().addInitScript("window.withoutStandIns = true");
  }

  /** Fixes the seed that an ordinary match draws, so that a run can be repeated. */
  fixSeeds(seed = 7) {
    return this.page.addInitScript((first) => {
      const fill = crypto.getRandomValues.bind(crypto);
      crypto.getRandomValues = (words) => fill(words).fill(first, 0, 1);
    }, seed);
  }

  /** Hides these parts of the page. Its security policy would refuse a style tag. */
  hide(selector: string) {
    return this.page.evaluate((parts) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`${parts} { display: none !important }`);
      document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    }, selector);
  }

  /** Goes as far as the preview of an import, or the report that there is none. */
  async chooseSave(file = SAVE_FIXTURE) {
    await this.press("Settings", "Save");
    const report = this.page.locator(".save-report");
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Import save");
    await (await chooser).setFiles(file);
    const preview = this.dialog("Import this save?");
    await preview.or(report.filter({ hasText: IMPORT_ENDED })).waitFor();
    return preview;
  }

  /** Imports through the settings dialog, and returns what it reported. */
  async importSave(file = SAVE_FIXTURE) {
    if (await (await this.chooseSave(file)).count()) await this.press("Import");
    const report = this.page.locator(".save-report");
    await expect(report).toHaveText(IMPORT_ENDED);
    const text = await report.textContent();
    await this.press("Close");
    return text;
  }

  async exportSave() {
    const download = this.page.waitForEvent("download");
    await this.press("Settings", "Save", "Export save", "Close");
    return JSON.parse(readFileSync(await (await download).path(), "utf8"));
  }

  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}

export async function centreOf(locator): Promise<[number, number]> {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A save file of one game's entries, for `importSave`. */
export function saveFile(entries, game = "bedwars", version = 1) {
  return fileOfSave({ version, games: { [game]: entries } });
}

/** The fixtures of every game and format, as one file. */
export function wholeSave() {
  const saves = GAMES.flatMap((game) =>
    readdirSync(`games/${game}/saves`).map((name) =>
      JSON.parse(readFileSync(`games/${game}/saves/${name}`, "utf8")),
    ),
  );
  const all = (part) => Object.assign({}, ...saves.map((save) => save[part]));
  return fileOfSave({ version: 2, games: all("games"), files: all("files") });
}

function fileOfSave(save) {
  const text = JSON.stringify({ format: "pentacade-save", ...save });
  return { name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) };
}

export const test = base.extend<{ arcade: Arcade }, { server: string }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const data = mkdtempSync(join(tmpdir(), "pentacade-"));
      const server = spawn(PROGRAM, ["serve", "--port", "0", "--site", SITE, "--data", data], {
        stdio: ["ignore", "pipe", "inherit"],
      });
      const firstLine = await new Promise<string>((resolve, reject) => {
        createInterface({ input: server.stdout }).once("line", resolve);
        server.once("error", reject);
        server.once("exit", () => reject(new Error(`${PROGRAM} serve stopped at once`)));
      });
      await use(/http:\/\/\S+/.exec(firstLine)[0]);
      server.kill("SIGINT");
      await once(server, "exit");
      rmSync(data, { recursive: true });
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server),
  // Any uncaught error in the page fails the test, and so does whatever its security policy refuses.
  arcade: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    page.on(
      "console",
      (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()),
    );
    await use(await Arcade.on(page));
    expect(errors).toEqual([]);
  },
});
