// The limits on what a player downloads.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, GAMES, SITE, test } from "./support/arcade.ts";

/** Gives a function that adds up all that has come since, with its headers. */
function countBytes(page) {
  const requests = [];
  page.context().on("requestfinished", (request) => requests.push(request));
  return async (what) => {
    await page.waitForLoadState("networkidle");
    const sizes = await Promise.all(requests.map((request) => request.sizes()));
    const bytes = sizes.reduce(
      (sum, { responseBodySize, responseHeadersSize }) =>
        sum + responseBodySize + responseHeadersSize,
      0,
    );
    console.log(`${what}: ${bytes} bytes in ${sizes.length} requests`);
    expect(bytes).toBeGreaterThan(30_000);
    return bytes;
  };
}

test("the hub, pictures and all, is within 150 KB", async ({ arcade, page }) => {
  const total = countBytes(page);
  await arcade.open();
  expect(await total("hub")).toBeLessThanOrEqual(150_000);
});

test("the whole site is within 3.5 MB", () => {
  const paths = ["", "assets"].flatMap((folder) =>
    readdirSync(join(SITE, folder)).map((name) => join(SITE, folder, name)),
  );
  const bytes = paths
    .filter((path) => statSync(path).isFile() && !/\.(br|gz)$/.test(path))
    .map((path) => statSync(paths.includes(`${path}.br`) ? `${path}.br` : path).size)
    .reduce((sum, size) => sum + size);
  console.log(`site: ${bytes} bytes`);
  expect(bytes).toBeLessThanOrEqual(3_500_000);
});

for (const game of GAMES) {
  test(`${game} is playable from a cold cache within 550 KB, hub included`, async ({
    arcade,
    page,
  }) => {
    await arcade.neverSeen();
    // No match needs the hub's pictures, so they never arrive.
    await page.route(/\/cabinet-[^/]*\.avif$/, (route) => route.abort());
    const total = countBytes(page);
    await arcade.open();
    await arcade.open(`#/${game}?seed=1`);
    expect(await total(game)).toBeLessThanOrEqual(550_000);
  });
}
