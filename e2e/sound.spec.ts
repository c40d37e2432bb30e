import { expect, MATCH, MENU, test } from "./support/arcade.ts";

/** Records the page's audio contexts, and the sources that were started and not stopped. */
function listen() {
  navigator.audioSession = { type: "auto" };
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  window.loops = new Set();
  window.effects = new Set();
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    (this.loop ? loops : effects).add(this);
    start.apply(this, times);
  };
  AudioBufferSourceNode.prototype.stop = function (...times) {
    loops.delete(this);
    effects.delete(this);
    stop.apply(this, times);
  };
}

async function expectSound(arcade, states, music = 1) {
  const heard = async () => {
    await arcade.step(0);
    return arcade.page.evaluate(() => [contexts.map(({ state }) => state), loops.size]);
  };
  await expect.poll(heard, { timeout: 90_000 }).toEqual([states, music]);
}

test.beforeEach(async ({ arcade, page }) => {
  await arcade.preset({ quality: "low", reduced_motion: true });
  await arcade.neverSeen();
  await page.addInitScript(listen);
});

test("a tap starts one copy of the music, and restores it after an interruption", async ({
  arcade,
  page,
}) => {
  await arcade.open(MATCH);
  await page.mouse.click(320, 120);
  await expectSound(arcade, ["running"]);
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("ambient");

  await page.evaluate(() => contexts[0].suspend());
  await expectSound(arcade, ["suspended"]);
  await page.mouse.click(320, 120);
  await expectSound(arcade, ["running"]);
});

test("a burst of cues is heard as a limited number of voices", async ({ arcade, page }) => {
  await arcade.open(MATCH);
  await page.mouse.click(320, 120);
  await expectSound(arcade, ["running"]);
  await arcade.autoplay("expert");
  await arcade.step(1800);
  const voices = await page.evaluate(() => effects.size);
  expect(voices).toBeGreaterThan(1);
  expect(voices).toBeLessThanOrEqual(20);
});

test("a hidden tab is silent until play resumes, and leaving the game ends its sound", async ({
  arcade,
  page,
}) => {
  await arcade.open(MENU);
  await arcade.press(/^PLAY/);
  await expectSound(arcade, ["running"]);
  await arcade.setHidden(true);
  await expectSound(arcade, ["suspended"]);
  await arcade.setHidden(false);
  await arcade.press("Resume");
  await expectSound(arcade, ["running"]);
  await arcade.open("#/");
  await expect.poll(() => page.evaluate(() => contexts[0].state)).toBe("closed");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the game plays, and says so, when its sound does not download", async ({ arcade, page }) => {
  await page.context().route("**/worker-*.js", (route) => route.abort());
  await arcade.open(MATCH);
  await expect(page.getByText("The sounds did not load")).toBeVisible();
  expect((await arcade.step(10)).tick).toBe(10);
});

test("a muted game opens no audio device, until it is turned up", async ({ arcade, page }) => {
  const muted = JSON.stringify({ music: 0, effects: 0 });
  await page.addInitScript((text) => localStorage.setItem("pentacade.settings", text), muted);
  await arcade.open(MENU);
  await arcade.press("Settings");
  await expectSound(arcade, [], 0);
  await page.getByRole("slider", { name: "Music volume" }).fill("50");
  await arcade.press("Close");
  await expectSound(arcade, ["running"]);
});
