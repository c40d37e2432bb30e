// Plays Gladiator through the browser's own key and touch events, and sets up later parts of a run.
import { type Arcade, expect } from "../../../e2e/support/arcade.ts";
import { keyHands, touchHands } from "../../../e2e/support/hands.ts";
import { KindValues, RelicValues } from "../ui/messages.gen.ts";

export const GLADIATOR_MENU = "#/gladiator";
export const FIRST_FIGHT = "#/gladiator?mode=campaign&level=normal&seed=1";

export const RELICS = RelicValues;
export const KINDS = KindValues;

/** The cells that are his, as a foe's `aim` marks them. */
export const [FAR, MIDDLE, NEAR] = [1, 2, 4];

/** Unless `fields` says otherwise, its move marks all of his ground. */
export function foe(kind, move, fields = {}) {
  return { kind, move, health: 60, most_health: 60, power: 5, aim: FAR + MIDDLE + NEAR, ...fields };
}

/** The fields of a run in which it is his turn against `foes`, from the front. A gap is `{}`. */
export function facing(foes, fight = {}) {
  const placed = [0, 1, 2].map((mark) => ({ ...foes[mark], cell: 3 + mark }));
  return { scene: "orders", x: -1.3, fight: { stamina: 2, foes: placed, ...fight } };
}

/** The fields of a run that has come to a stop on such a path. */
export function stoppedAt(path, fields = {}) {
  return { won: 2, x: -14, scene: "stop", path, ...fields };
}

export function armed(weapon, rank, armour = "light", armourRank = 1) {
  const owned = [
    { line: weapon, rank },
    { line: armour, rank: armourRank },
  ];
  return { weapon, armour, owned };
}

/** Runs in the page: one request to the save's rows. */
async function askSave([method, row]) {
  const answer = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await answer(indexedDB.open("pentacade"));
  const rows = database.transaction("entries", "readwrite").objectStore("entries");
  return answer(rows[method](row)).finally(() => database.close());
}

let runsMade = 0;

/** Puts a run in the save, newer than any before it, and stays in the menu. */
export async function storeRun(arcade: Arcade, fields) {
  const number = 10 * ++runsMade;
  const run = {
    edition: 2,
    mode: "campaign",
    level: "normal",
    seed: 7,
    number,
    step: 1,
    ...fields,
  };
  const kind = ["won", "lost"].includes(run.scene) ? "match" : "run";
  const entry = { id: `${kind}:given-${number}`, kind, run };
  // The menu creates the database.
  if (!arcade.page.url().endsWith(GLADIATOR_MENU)) await arcade.open(GLADIATOR_MENU);
  await arcade.open("#/");
  await arcade.page.evaluate(askSave, ["add", { version: 2, game: "gladiator", entry }]);
  await arcade.open(GLADIATOR_MENU);
}

export async function storedEntries(arcade: Arcade) {
  return (await arcade.page.evaluate(askSave, ["getAll"])).map(({ entry }) => entry);
}

/** Continues such a run, up to where its scene takes an answer. */
export async function continueRun(arcade: Arcade, fields) {
  await storeRun(arcade, fields);
  await arcade.press(fields.mode === "endless" ? /^Endless/ : /^Continue/);
  return arcade.step(30);
}

export function untilScene(arcade: Arcade, ...scenes) {
  return arcade.stepUntil(({ scene }) => scenes.includes(scene), 20);
}

export async function untilResult(arcade: Arcade) {
  await arcade.stepUntil(({ outcome }) => outcome, 40);
  return arcade.step(240);
}

/** Stops five ticks before the next blow that a press could turn. */
export async function untilImpact(arcade: Arcade) {
  const { impact } = await arcade.stepUntil((now) => now.impact > 5, 10);
  return arcade.step(impact - 5);
}

export interface Fighter {
  steer(x: number, z: number): Promise<void>;
  /** Presses the fight's button of that name. */
  act(name: string): Promise<void>;
  time(): Promise<void>;
  aimAt(mark: number): Promise<void>;
  /** Presses the button that a menu opens on. */
  choose(name: string | RegExp): Promise<void>;
}

const KEYS = {
  Attack: "KeyJ",
  "Heavy Strike": "KeyK",
  Defend: "KeyL",
  Heal: "KeyH",
  "Step back": "KeyA",
  "Step in": "KeyD",
  Shove: "KeyD",
};

export function keyFighter(arcade: Arcade): Fighter {
  const { keyboard } = arcade.page;
  return {
    steer: keyHands(arcade).steer,
    act: (name) => keyboard.press(KEYS[name]),
    time: () => keyboard.press("Space"),
    async aimAt(mark) {
      while ((await arcade.step(1)).target !== mark) await keyboard.press("KeyE");
    },
    async choose(name) {
      await expect(arcade.button(name)).toBeFocused();
      await keyboard.press("Enter");
    },
  };
}

export function touchFighter(arcade: Arcade): Fighter {
  const { touchscreen } = arcade.page;
  return {
    steer: touchHands(arcade).steer,
    act: (name) => arcade.press(name),
    time: () => touchscreen.tap(200, 200),
    async aimAt(mark) {
      const { x, head, feet } = (await arcade.panel()).foes.find((one) => one.mark === mark).spot;
      // Waits until the screen takes touches.
      await arcade.button("Attack").tap({ trial: true });
      await touchscreen.tap(x, (head + feet) / 2);
    },
    choose: (name) => arcade.press(name),
  };
}
