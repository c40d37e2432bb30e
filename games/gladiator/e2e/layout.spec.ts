import { expect, PHONE, test } from "../../../e2e/support/arcade.ts";
import { screenCheck } from "../../../e2e/support/layout.ts";
import {
  armed,
  continueRun,
  FIRST_FIGHT,
  facing,
  foe,
  KINDS,
  RELICS,
  stoppedAt,
  storeRun,
  untilImpact,
  untilResult,
  untilScene,
} from "./support.ts";

const OWN = ` .gl-track, .gl-favour, .gl-hero > *, .gl-turn,
  .gl-target, .gl-announcement, .gl-onward, .gl-thumb, .gl-window, .gl-next p, .gl-stall p,
  .gl-footnotes, .gl-legend p, .gl-stall mark, .gl-alcove small`;
const RICH = {
  gold: 12345,
  relics: RELICS.slice(-15),
  met: KINDS.map((kind) => ({ kind, slain: 123 })),
};
const GREAT = { health: 1480, most_health: 1480, power: 44, fury: 25, burning: 2, bleeding: 12 };
const CROWDS = {
  "three foes": [
    foe("skeleton", "bash", GREAT),
    foe("trapper", "firepot", GREAT),
    foe("orc", "kick", GREAT),
  ],
  "a boss and minions": [
    foe("skeleton", "guard"),
    foe("bone_king", "doom", { ...GREAT, phase: 1 }),
    foe("skeleton", "slash"),
  ],
};

/** Text that runs out of its card, plate or button. */
function textFaults() {
  const screen = [...document.querySelectorAll("[data-menu]")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.matches(".unseen")) continue;
    const frame = parent.closest("button:not(.gl-deed), .gl-scroll, .gl-next, article, li");
    if (!frame) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const [text, room] = [range.getBoundingClientRect(), frame.getBoundingClientRect()];
    const over = Math.max(
      room.left - text.left,
      text.right - room.right,
      text.bottom - room.bottom,
    );
    if (over > 2) found.push(`${data} runs over`);
  }
  return found;
}

test.describe("at every size", () => {
  test.use(PHONE);

  test("Gladiator's screens fit the safe area, with nothing overlapping", async ({
    arcade,
    page,
  }) => {
    await arcade.spare();
    const check = screenCheck(arcade, OWN, {
      also: async (place) => expect.soft(await page.evaluate(textFaults), place).toEqual([]),
    });
    await arcade.open(FIRST_FIGHT);
    // The hint to turn the phone goes by itself.
    await arcade.hide(".turn-hint");
    await check("the first road");
    await arcade.autoplay("novice");
    await untilScene(arcade, "orders");
    await check("the first fight");
    await untilImpact(arcade);
    await check("a timed blow");
    await untilScene(arcade, "fork");
    await check("the map in practice");
    await untilScene(arcade, "armory");
    await check("the Armory in practice");

    for (const [name, foes] of Object.entries(CROWDS)) {
      const fight = facing(foes, { weakened: 2, bleeding: 3, primed: 120, flask_wait: 3 });
      await continueRun(arcade, { ...RICH, ...armed("spear", 3, "plate", 3), won: 17, ...fight });
      await check(name);
      const back = facing(foes, { cell: 1 });
      await continueRun(arcade, { ...RICH, ...armed("mace", 3), won: 17, ...back });
      await check(`${name}, from the middle`);
    }
    await arcade.press("Pause");
    await arcade.press("Titan's Maul");
    await check("pause");
    await arcade.press("Guide", "Burn");
    await check("the guide");
    await arcade.press("Map");
    await check("the map");
    await arcade.press("Close");
    await arcade.press("Restart");
    await check("the restart question");

    const station = { ...RICH, won: 10, x: -14 };
    await continueRun(arcade, { ...station, scene: "fork" });
    await check("fork");
    const offer = ["powder_horn", "bell_clapper", "leech_jar"];
    await continueRun(arcade, stoppedAt("merchant", { offer, fight: { wounds: 9 } }));
    await check("a merchant");
    const owned = ["sword", "mace", "spear", "light", "plate"].map((line) => ({
      line,
      rank: 12,
    }));
    await continueRun(arcade, { ...station, won: 14, relics: [], owned, scene: "spoils", offer });
    await check("spoils");
    await arcade.press(/^Powder Horn/);
    await arcade.step(30);
    await check("the Armory");
    const ranks = { sword: 3, mace: 2, spear: 1, light: 3, plate: 2 };
    const kit = Object.entries(ranks).map(([line, rank]) => ({ line, rank }));
    await continueRun(arcade, { ...station, scene: "armory", weapon: "mace", owned: kit });
    await arcade.press("Show Sunblade", "Show Aegis");
    await check("the Armory's longest cards");

    await continueRun(arcade, {
      ...RICH,
      won: 17,
      level: "hard",
      scene: "cheer",
      x: -2,
      ticks: 99_000,
    });
    await untilResult(arcade);
    await check("the ending");
    await continueRun(arcade, {
      mode: "endless",
      won: 24,
      ...facing([foe("knight", "sweep", { power: 99, elite: true })]),
    });
    await page.keyboard.press("KeyJ");
    await untilResult(arcade);
    await check("game over");
    await storeRun(arcade, { mode: "endless", won: 24 });
    await check("menu");
    for (const book of [/^Gladiators/, "Ranks", "Relics", "History"]) {
      await arcade.press(book);
      await check(String(book));
      await arcade.press("Close");
    }
    await arcade.press(/^Bestiary/, "Bone King");
    await check("bestiary");
  });
});
