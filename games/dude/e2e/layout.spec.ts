import { PHONE, test } from "../../../e2e/support/arcade.ts";
import { screenCheck } from "../../../e2e/support/layout.ts";
import { DUDE_MENU, DUDE_SAVE, dudeLink, fallOff } from "./support.ts";

const OWN =
  ".dd-rank, .dd-tally, .dd-timer, .dd-card, .dd-intro, .dd-legend p, .dd-out h2, .dd-disc";
const MOMENTS = {
  disco: ({ panel }) => panel.call,
  hell: ({ playing, panel }) => playing && panel.race,
  horror: ({ panel }) => panel.use,
  floors: ({ panel }) => panel.storeys,
  spinner: ({ panel }) => panel.bar,
  crown: ({ panel }) => panel.wearers.length > 0,
  ball: ({ panel }) => panel.goals,
  show: ({ playing }) => playing,
};

test.beforeEach(({ arcade }) => arcade.spare());

test.describe("at every size", () => {
  test.use(PHONE);

  test("Mr. Dude's screens fit the safe area, with nothing overlapping", async ({ arcade }) => {
    const check = screenCheck(arcade, OWN);
    await arcade.open(DUDE_MENU);
    // The hint to turn the phone goes by itself.
    await arcade.hide(".turn-hint");
    await arcade.importSave(DUDE_SAVE);
    await check("menu");
    for (const names of [
      ["Suitcase", "Open"],
      ["Wheel", /^SPIN/],
      ["Shop"],
      ["Wardrobe", "Shoes"],
    ]) {
      for (const name of names) {
        await arcade.press(name);
        // A room's code is fetched apart from the menu's.
        await arcade.button("Close").waitFor();
        await arcade.step(0);
        await check(name);
      }
      await arcade.press("Close");
    }
    await arcade.press("Dangerous Bridge", /^PLAY/);
    await check("lobby");
    await arcade.step(216_000);
    await check("result");
    for (const [mode, moment] of Object.entries(MOMENTS)) {
      await arcade.open(dudeLink(mode));
      await check(`${mode}'s title`);
      await arcade.autoplay("expert");
      await arcade.stepUntil(moment, 30);
      await check(mode);
    }
    await arcade.open(dudeLink("bridge"));
    await fallOff(arcade);
    await check("lifeline");
    await arcade.press("No thanks");
    await arcade.step(1);
    await arcade.press("Watch");
    await arcade.step(1);
    await check("watching");
  });
});
