// The files of `./arcade package`, used as a host and a publisher would.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { tempFolder } from "../tests/support/machine.ts";
import { startServer } from "../tests/support/server.ts";
import { expect, GAMES, MATCH } from "./support/arcade.ts";
import { createRoom, namingServer, serve, staticHost, test } from "./support/online.ts";

const DIST = resolve("build/dist");
const QUERY = "?debug=manual";

const released = (ending) =>
  join(
    DIST,
    readdirSync(DIST).find((name) => name.endsWith(ending)),
  );

function unpack(ending) {
  const folder = tempFolder();
  if (ending === ".deb") execFileSync("dpkg-deb", ["--extract", released(ending), folder]);
  else execFileSync("cmake", ["-E", "tar", "xf", released(ending)], { cwd: folder });
  return folder;
}

/** Serves the folder under a deep path, to any origin, as a portal's file host does. */
function portal(folder, alter = (_name, body) => body) {
  return staticHost((name) => {
    const path = join(folder, name.replace(/^html\/42\//, ""));
    return alter(name.replace(/^html\/42\//, ""), existsSync(path) && readFileSync(path));
  });
}

const prose = (page) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");

/** As GitHub makes them from headings. */
const anchors = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function deadLinks(page) {
  const links = prose(page)
    .replace(/`[^`\n]*`/g, "")
    .matchAll(/\]\((?!\w+:)([^)\s]+)\)/g);
  return [...links].flatMap(([, link]) => {
    const [name, anchor] = link.split("#");
    const target = name ? join(dirname(page), name) : page;
    const alive = existsSync(target) && (!anchor || anchors(target).includes(anchor));
    return alive ? [] : [`${page}: ${link}`];
  });
}

for (const ending of [".tar.gz", ".deb"]) {
  test(`the program in the ${ending} serves the site that came with it`, async ({ device }) => {
    const folder = unpack(ending);
    const root = join(folder, readdirSync(folder)[0]);
    const program = join(tempFolder(), "pentacade");
    symlinkSync(join(root, "bin/pentacade"), program);
    const libraries = execFileSync("ldd", [program], { encoding: "utf8" }).match(
      /\blib[\w+]+(?=\.so)/g,
    );
    expect([...new Set(libraries)].sort()).toEqual(["libc", "libgcc_s", "libm", "libstdc++"]);

    const [server, arcade] = [await startServer({ program }), await device()];
    await arcade.open(MATCH, server.url + QUERY);
    expect((await arcade.step(10)).tick).toBe(10);
    expect((await fetch(`${server.url}NOTICES.md`)).status).toBe(200);
  });

  test(`every link in the docs of the ${ending} leads somewhere`, () => {
    const folder = unpack(ending);
    const docs = join(folder, readdirSync(folder)[0], "share/doc/pentacade");
    const pages = readdirSync(docs, { recursive: true }).filter((name) => name.endsWith(".md"));
    expect(pages).toContain("docs/hosting.md");
    expect(pages.flatMap((page) => deadLinks(join(docs, page)))).toEqual([]);
  });
}

test("the site's zip installs for offline play from any folder", async ({ device }) => {
  const [host, arcade] = [
    await portal(unpack("-site.zip")),
    await device({ serviceWorkers: "allow" }),
  ];
  await arcade.open("", `${host.url}html/42/index.html${QUERY}`);
  await expect(arcade.page.getByText("Ready to play offline")).toBeVisible();
  expect(host.missed).toEqual([]);
});

for (const game of GAMES) {
  test(`${game}'s zip plays by itself in a frame whose storage throws`, async ({ device }) => {
    const folder = unpack(`-${game}.zip`);
    const others = GAMES.filter((id) => id !== game);
    const assets = readdirSync(join(folder, "assets"));
    const matching = (pattern) => assets.filter((name) => new RegExp(pattern).test(name));
    expect(matching(`^(${others.join("|")})(-tools)?-.{8}.wasm$`)).toEqual([]);
    expect(matching("^game-.{8}.js$")).toHaveLength(1);
    expect(matching("^game-.{8}.css$").length).toBeLessThan(2);

    const files = await portal(folder);
    const link = `${files.url}html/42/index.html${QUERY}`;
    const frameTag = `<iframe sandbox="allow-scripts" width="620" height="340" src="${link}">`;
    const outer = await staticHost(() => frameTag);
    const arcade = await device({ serviceWorkers: "allow" });
    await arcade.withoutStandIns();
    const { page } = arcade;
    const [asked, workers] = [[], []];
    page.context().on("request", (request) => asked.push(request.url()));
    page.on("worker", (worker) => workers.push(worker));
    await page.goto(outer.url);
    const frame = page.frames()[1];
    await frame.evaluate(() => pentacade.ready);
    await expect(frame.evaluate(() => localStorage)).rejects.toThrow("SecurityError");
    await expect(frame.getByText("cannot save your progress")).toBeVisible();
    await expect(frame.getByRole("button", { name: "Back to the arcade" })).toHaveCount(0);

    const state = () => frame.evaluate(() => pentacade.state());
    for (let press = 0; press < 2 && !(await state()); press++) {
      await frame.locator("[data-first]").last().click();
    }
    await frame.evaluate(() => pentacade.step(1).then(() => pentacade.autoplay("novice")));
    await frame.evaluate(() => pentacade.step(600));
    expect((await state()).tick).toBeGreaterThan(0);
    await expect(frame.getByText("did not load")).toHaveCount(0);
    expect(workers.length).toBeGreaterThan(0);
    expect(await page.evaluate(() => history.length)).toBe(2);
    const own = (url) => [files.url, outer.url, "blob:"].some((start) => url.startsWith(start));
    expect([asked.filter((url) => !own(url)), files.missed]).toEqual([[], []]);
  });
}

test("a game's zip plays online once its page names a server", async ({ device }) => {
  const [server, arcade] = [await serve("--allow-origin", "*"), await device()];
  const host = await portal(
    unpack("-dude.zip"),
    namingServer(() => server.url),
  );
  await arcade.open("", `${host.url}html/42/index.html${QUERY}`);
  expect((await createRoom(arcade)).code).toHaveLength(5);
});
