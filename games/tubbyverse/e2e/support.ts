// The moves that tests make in Tubbyverse's menu and tools.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { type Arcade, expect, saveFile } from "../../../e2e/support/arcade.ts";

export const TUBBY_MENU = "#/tubbyverse";
export const TUBBY_SAVE = "games/tubbyverse/saves/version-2.json";
export const TOOL = {
  text: "Text-to-create 3D Character",
  picture: "Convert Image to 3D Character",
  items: "Text-to-create Item / Weapon / Accessory",
  chapters: "Chapter & Mission Manager",
  delete: "Delete Content",
  discord: "Discord Notification Setup",
};
export const SHEET = `Name: Pim Ashtail
Species: Fox spirit
Type: Villain
Powers: Cinder Fan, Smoke Step
Lore: She burned the toll bridge.
Goal: Own every teahouse
Appearance: Orange fur, three tails, a straw hat
Likes: plums`;

/** Opens the menu with nothing rasterised, and no cover against double taps to wait out. */
export async function openMenu(arcade: Arcade) {
  await arcade.spare();
  await arcade.page.context().addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".tap-guard, .turn-hint { display: none !important }");
    document.adoptedStyleSheets.push(sheet);
  });
  await arcade.open(TUBBY_MENU);
}

/** A save in which the fighter has won the ladder's fights up to this one. */
export function climbedSave(key, highest) {
  const wins = Array.from({ length: highest }, (_, at) => ({
    id: `match:${key}-${at}`,
    kind: "match",
    key,
    mode: "ladder",
    level: "easy",
    won: true,
    rung: at + 1,
  }));
  return saveFile(wins, "tubbyverse", 2);
}

/** The dummy's screen reads the devices once a frame, and then shows what the ticks did. */
export async function spar(arcade: Arcade, ticks) {
  const frame = () => arcade.page.evaluate(() => new Promise(requestAnimationFrame));
  await frame();
  await arcade.step(ticks);
  await frame();
}

export const field = (page: Page, label) => page.getByLabel(label, { exact: true });
export const card = (page: Page, name) => page.getByRole("article", { name, exact: true });
export const notice = (page: Page) => page.locator(".tv-tool-notice");

export function pressOn(page: Page, name, button) {
  return card(page, name).getByRole("button", { name: button, exact: true }).click();
}

export async function chooseFile(arcade: Arcade, button, file) {
  await expect(arcade.page.locator("[aria-busy=true]")).toHaveCount(0);
  const chooser = arcade.page.waitForEvent("filechooser");
  await arcade.press(button);
  await (await chooser).setFiles(file);
}

export const fileOf = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});

/** A picture of coloured boxes: each is a colour, then left, top, width and height in shares. */
export async function paint(page: Page, width, height, boxes, type = "image/png") {
  const url = await page.evaluate(
    (picture) => {
      const canvas = Object.assign(document.createElement("canvas"), picture.size);
      const pen = canvas.getContext("2d", { willReadFrequently: true });
      pen.scale(canvas.width, canvas.height);
      for (const [colour, x = 0, y = 0, wide = 1, high = 1] of picture.boxes) {
        pen.fillStyle = colour;
        pen.fillRect(x, y, wide, high);
      }
      return canvas.toDataURL(picture.type);
    },
    { size: { width, height }, boxes, type },
  );
  return fileOf("picture", Buffer.from(url.split(",")[1], "base64"));
}

/** Red and gold on white. */
export const paintEmblem = (page: Page) =>
  paint(page, 120, 90, [
    ["#fff"],
    ["#d0202a", 0.2, 0.15, 0.6, 0.7],
    ["#f0c020", 0.4, 0.3, 0.2, 0.4],
  ]);

/** From the title screen to the roster. */
export async function createByText(arcade: Arcade, text = SHEET) {
  await arcade.press(TOOL.text);
  await field(arcade.page, "Prompt").fill(text);
  await expect(field(arcade.page, "Name")).not.toHaveValue("");
  await arcade.press("Add to roster");
  await expect(notice(arcade.page)).toContainText("joins the roster");
}

/** From the roster into a duel, whose first fighter it gives. */
export async function fightAs(arcade: Arcade, name) {
  await pressOn(arcade.page, name, "Use in battle");
  await arcade.press("1v1 Duel");
  return (await arcade.step(1)).fighters[0];
}

export async function exportFighter(page: Page, name) {
  const download = page.waitForEvent("download");
  await pressOn(page, name, "Export");
  return readFileSync(await (await download).path(), "utf8");
}

/** The rows of the entries' database, and the ids in that of the files. */
export function stored(page: Page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const present = (await indexedDB.databases()).map(({ name }) => name);
    const read = async (name, store, method) => {
      if (!present.includes(name)) return [];
      const database = await result(indexedDB.open(name));
      const all = await result(database.transaction(store).objectStore(store)[method]());
      database.close();
      return all;
    };
    return {
      rows: await read("pentacade", "entries", "getAll"),
      files: await read("pentacade-files", "files", "getAllKeys"),
    };
  });
}
