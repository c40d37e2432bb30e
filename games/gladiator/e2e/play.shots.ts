import { Camera, SIZES } from "../../../e2e/gallery/camera.ts";
import { test } from "../../../e2e/support/arcade.ts";
import {
  armed,
  continueRun,
  facing,
  foe,
  GLADIATOR_MENU,
  KINDS,
  RELICS,
  untilImpact,
  untilResult,
  untilScene,
} from "./support.ts";

const FIELD = { x: 0.25, y: 0.2, width: 0.75, height: 0.65 };
const MET = KINDS.slice(0, 14).map((kind, index) => ({ kind, slain: 15 - index }));
const FIGHTS = {
  forest: { won: 4, ...armed("sword", 2) },
  "forest-boss": { won: 5, ...armed("sword", 2, "light", 2) },
  camp: { won: 9, ...armed("spear", 2, "plate", 1) },
  "camp-boss": { won: 11, ...armed("sword", 3, "light", 3) },
  castle: { won: 15, ...armed("mace", 3, "plate", 2) },
  "castle-boss": { won: 17, ...armed("sword", 4, "plate", 3) },
};
const BLOWS = {
  stab: "goblin",
  slash: "skeleton",
  bite: "wolf",
  smash: "orc",
  sweep: "knight",
  volley: "archer",
  hex: "shaman",
  blast: "sapper",
  drain: "wraith",
  boulder: "troll",
  doom: "bone_king",
  charge: "boar",
  hook: "trapper",
  pounce: "pack_mother",
  cleave: "warlord",
  pyre: "pale_queen",
};

/** A run as it might stand after `won` fights. */
function midway(won, fields) {
  const relics = RELICS.slice(won, 1 + won + won / 2);
  return {
    won,
    x: -14,
    gold: 25 * won,
    earned: 70 * won,
    ticks: 3600 * won,
    relics,
    met: MET,
    ...fields,
  };
}

test.beforeEach(({ arcade }) => arcade.preset({ quality: "high" }));

for (const [size, options] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.use(options);
    test.beforeEach(async ({ arcade }) => {
      await arcade.open(GLADIATOR_MENU);
      await arcade.hide(".turn-hint");
    });

    test("menus, the road and the endings", async ({ arcade, page }) => {
      const camera = new Camera(arcade, "gladiator", size);
      const shoot = async (name, ticks = 30) => {
        await arcade.step(ticks);
        await camera.shoot(name);
      };
      await shoot("menu");
      await arcade.press("Fight!");
      await shoot("road");
      await arcade.autoplay("expert");
      await untilScene(arcade, "orders");
      await shoot("first-fight", 0);
      await untilImpact(arcade);
      await shoot("timing", 0);
      await untilScene(arcade, "cheer");
      await shoot("victory");
      await untilScene(arcade, "spoils");
      await shoot("spoils", 0);
      await continueRun(arcade, midway(8, { scene: "fork", fight: { wounds: 44 } }));
      await shoot("fork");
      const hurt = { fight: { wounds: 44 }, offer: ["brazier", "red_cape", "tower_shield"] };
      for (const path of ["rest", "merchant", "event"]) {
        await continueRun(arcade, midway(8, { ...hurt, scene: "stop", path }));
        await shoot(path);
      }
      await continueRun(arcade, midway(13, { scene: "armory", ...armed("sword", 3, "light", 2) }));
      await shoot("armory");
      await arcade.press("Pause");
      await shoot("pause");
      await arcade.press("Quit");
      await shoot("menu-continue");
      await arcade.press(/^Bestiary/, "Goblin King");
      await shoot("bestiary");
      await arcade.press("Close", /^Gladiators/);
      await shoot("gladiators");
      await arcade.press("Close", "Relics");
      await shoot("relics");
      await continueRun(
        arcade,
        midway(8, facing([foe("orc", "smash", { power: 90 })], { feather_spent: true })),
      );
      await page.keyboard.press("KeyJ");
      await untilResult(arcade);
      await shoot("game-over");
      await continueRun(arcade, midway(17, { ...FIGHTS["castle-boss"], scene: "cheer", x: -2 }));
      await untilResult(arcade);
      await shoot("ending");
      await arcade.press("Menu", "History");
      await shoot("history");
    });

    test("acts and bosses", async ({ arcade }) => {
      for (const [name, fields] of Object.entries(FIGHTS)) {
        await continueRun(arcade, midway(fields.won, { ...fields, x: -2 }));
        await untilScene(arcade, "orders");
        await arcade.step(90);
        await new Camera(arcade, "gladiator", size).shoot(name);
      }
    });
  });
}

test.describe("film strips", () => {
  test.use({ viewport: { width: 960, height: 540 } });

  /** Presses `key` in such a run, and films from when `scene` begins. */
  async function film(arcade, name, run, key, { scene = "deed", stride = 6 } = {}) {
    await continueRun(arcade, run);
    await arcade.page.keyboard.press(key);
    await arcade.stepUntil((now) => now.scene === scene, 4);
    await new Camera(arcade, "gladiator", "strip").strip(name, stride, FIELD);
  }

  test("his deeds", async ({ arcade }) => {
    const fight = facing([foe("orc", "slash", { health: 99, most_health: 99 })], { wounds: 50 });
    for (const line of ["sword", "mace", "spear"]) {
      const run = { ...armed(line, 2), ...fight };
      await film(arcade, `${line}-attack`, run, "KeyJ");
      await film(arcade, `${line}-heavy`, run, "KeyK", { stride: 7 });
    }
    await film(arcade, "defend", fight, "KeyL", { stride: 9 });
    await film(arcade, "heal", fight, "KeyH", { stride: 5 });
    const pair = facing([foe("orc", "slash"), foe("goblin", "stab")]);
    await film(arcade, "shove", pair, "KeyD", { scene: "orders", stride: 3 });
    const brittle = facing([foe("skeleton", "slash", { health: 1 })]);
    await film(arcade, "skeleton-collapses", brittle, "KeyJ", { stride: 10 });
  });

  test("foes' blows and shots", async ({ arcade }) => {
    for (const [move, kind] of Object.entries(BLOWS)) {
      const run = facing([foe(kind, move)], { wounds: 10 });
      await film(arcade, `${kind}-${move}`, run, "KeyH", { scene: "reply" });
    }
  });

  test("the cabinet's picture", async ({ arcade, page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    const fight = facing([foe("skeleton", "slash"), foe("goblin", "stab")]);
    await continueRun(arcade, { won: 2, ...armed("sword", 3, "plate", 1), ...fight });
    await new Camera(arcade, "gladiator", "").cabinet(
      { x: 0.305, y: 0.25, width: 0.45, height: 0.6 },
      440,
    );
  });
});
