// Pictures, models and fighter files, and the storage that keeps them.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { Arcade, expect, test } from "../../../e2e/support/arcade.ts";
import {
  card,
  chooseFile,
  createByText,
  exportFighter,
  field,
  fightAs,
  fileOf,
  notice,
  openMenu,
  paint,
  paintEmblem,
  pressOn,
  SHEET,
  stored,
  TOOL,
  TUBBY_MENU,
  TUBBY_SAVE,
} from "./support.ts";

/** The JPEG with an EXIF segment that holds an orientation, followed by a remark. */
function withExif({ buffer }, orientation, remark) {
  const tiff = `4d4d002a 00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  const body = Buffer.concat([
    Buffer.from("Exif\0\0"),
    Buffer.from(tiff.replaceAll(" ", ""), "hex"),
    Buffer.from(remark),
  ]);
  const head = Buffer.from([0xff, 0xd8, 0xff, 0xe1, 0, body.length + 2]);
  return fileOf("photo.jpg", Buffer.concat([head, body, buffer.subarray(2)]));
}

/** One triangle, made as large as wanted by bytes that cannot be compressed. */
function triangle(padding = 0, uri = null) {
  const corners = Buffer.from(new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0.2]).buffer);
  const bytes = Buffer.concat([corners, randomBytes(padding)]);
  const gltf = {
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3" }],
    bufferViews: [{ buffer: 0, byteLength: corners.length }],
    buffers: [
      {
        byteLength: bytes.length,
        uri: uri ?? `data:application/octet-stream;base64,${bytes.toString("base64")}`,
      },
    ],
  };
  return fileOf("Kite.gltf", JSON.stringify(gltf));
}

/** In the page: leaves about 300 KB of the quota. */
async function fillStorage() {
  const opening = indexedDB.open("ballast");
  opening.onupgradeneeded = () => opening.result.createObjectStore("sand");
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const commits = (change) =>
    new Promise((resolve) => {
      const transaction = opening.result.transaction("sand", "readwrite");
      change(transaction.objectStore("sand"));
      transaction.oncomplete = transaction.onabort = ({ type }) => resolve(type === "complete");
    });
  const sand = crypto.getRandomValues(new Uint8Array(60_000));
  for (let key = 0; await commits((store) => store.put(sand, key)); ) key++;
  await commits((store) => store.delete(IDBKeyRange.upperBound(3)));
}

async function addFromModel(arcade, file) {
  await arcade.press("Roster", "From a model");
  await chooseFile(arcade, "Choose a model", file);
  await expect(notice(arcade.page)).toContainText("triangles");
  await arcade.press("Add to roster");
}

test.beforeEach(({ arcade }) => openMenu(arcade));

test("a fighter made from a picture outlasts a reload and wears its crest", async ({
  arcade,
  page,
}) => {
  await arcade.press(TOOL.picture, "Add to roster");
  await expect(notice(page)).toContainText("Choose a picture first");
  await field(page, "Name").fill("Ruby");
  await chooseFile(arcade, "Choose a picture", await paintEmblem(page));
  await expect(page.getByText("Hue skill: Crimson Burst")).toBeVisible();
  await expect(page.getByRole("img", { name: /^Swatch/ }).first()).toHaveAccessibleName(/#d0202a/);
  await arcade.press("Add to roster");
  await expect(notice(page)).toContainText("joins the roster");

  await arcade.reload();
  await arcade.press("Roster");
  expect(await fightAs(arcade, "Ruby")).toMatchObject({ name: "Ruby", crest: true });
});

test("plain, tiny and clear pictures work, and bad ones are refused", async ({ arcade, page }) => {
  await arcade.press(TOOL.picture);
  for (const [picture, skill] of [
    [await paint(page, 64, 64, [["#fff"]]), "Silver Gale"],
    [await paint(page, 1, 1, [["#2050e0"]]), "Azure Wave"],
    [await paint(page, 64, 64, []), "Silver Gale"],
    [await paint(page, 4000, 2, [["#20b040", 0.4, 0, 0.2, 1]]), "Verdant Rush"],
  ]) {
    await chooseFile(arcade, "Choose a picture", picture);
    await expect(page.getByText(`Hue skill: ${skill}`)).toBeVisible();
  }
  const vast = '<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="9000"/>';
  for (const [file, cause] of [
    [fileOf("notes.png", "hello"), "not a picture"],
    [fileOf("empty.png", ""), "empty"],
    [{ ...fileOf("vast.svg", vast), mimeType: "image/svg+xml" }, "64 megapixels"],
  ]) {
    await chooseFile(arcade, "Choose a picture", file);
    await expect(notice(page)).toContainText(cause);
  }
  await expect(field(page, "Name")).toHaveValue("Verdant Spirit");
});

test("a drawing is lifted off its paper, is corrected by a swatch, and outlasts a reload", async ({
  arcade,
  page,
}) => {
  const photo = await paint(page, 300, 400, [
    ["#6b4423"],
    ["#d8c090", 0.1, 0.1, 0.8, 0.8],
    ["#204080", 0.35, 0.4, 0.3, 0.3],
    ["#b82018", 0.4, 0.25, 0.2, 0.15],
  ]);
  await arcade.press(TOOL.picture);
  await chooseFile(arcade, "Choose a picture", photo);
  await expect(page.getByText("Hue skill: Azure Wave")).toBeVisible();
  await page
    .getByRole("button", { name: /^Swatch/ })
    .nth(1)
    .click();
  await arcade.press("Make main");
  await expect.poll(async () => (await stored(page)).files.length).toBe(2);

  await arcade.reload();
  await arcade.press(TOOL.picture);
  await expect(page.getByText("Hue skill: Crimson Burst")).toBeVisible();
  await expect(page.getByAltText("Crest")).not.toHaveJSProperty("naturalHeight", 384);
  await arcade.press("Use the whole picture");
  await expect(page.getByAltText("Crest")).toHaveJSProperty("naturalHeight", 384);
  await arcade.press("Use only the drawing", "Add to roster");
  await expect.poll(async () => (await stored(page)).files.length).toBe(1);
});

test("a draft keeps its model through a deletion, until it is reset", async ({ arcade, page }) => {
  const model = triangle();
  await addFromModel(arcade, model);
  await arcade.press("From a model");
  await chooseFile(arcade, "Choose a model", model);
  await expect(notice(page)).toContainText("triangles");
  await arcade.press("Back", "Back", TOOL.delete, "Delete Kite");
  await expect(notice(page)).toContainText("is deleted");
  await arcade.reload();
  expect((await stored(page)).files).toHaveLength(1);
  await arcade.press("Roster", "From a model", "Reset");
  await expect.poll(async () => (await stored(page)).files).toEqual([]);
});

test("a photograph of 24 megapixels is turned upright, and kept small and bare", async ({
  arcade,
  page,
}) => {
  const photo = await paint(
    page,
    6000,
    4000,
    [["#2050e0"], ["#e02020", 0, 0, 0.3, 1]],
    "image/jpeg",
  );
  await arcade.press(TOOL.picture);
  await chooseFile(arcade, "Choose a picture", withExif(photo, 6, "Taken at home"));
  await expect(page.getByAltText("Crest")).toHaveJSProperty("naturalWidth", 256);
  const [redAtTop] = await page.getByAltText("Crest").evaluate((image) => {
    const pen = new OffscreenCanvas(256, 384).getContext("2d");
    pen.drawImage(image, 0, 0);
    return [...pen.getImageData(240, 20, 1, 1).data];
  });
  expect(redAtTop).toBeGreaterThan(200);
  await field(page, "Name").fill("Snap");
  await arcade.press("Add to roster");
  const crest = Buffer.from(JSON.parse(await exportFighter(page, "Snap")).crest, "base64");
  expect(crest.length).toBeLessThan(20_000);
  expect(crest.includes("Taken at home")).toBe(false);
});

test("a fighter's file carries its model and crest, and both are checked", async ({
  arcade,
  page,
}) => {
  await arcade.press("Roster", "From a model");
  await chooseFile(arcade, "Choose a model", triangle(0, "corners.bin"));
  await expect(notice(page)).toHaveRole("alert");
  const kite = triangle(1000);
  await chooseFile(arcade, "Choose a model", kite);
  await expect(notice(page)).toContainText("the game supplies its motion");
  await arcade.press("Crest & model");
  await chooseFile(arcade, "Choose a crest", await paintEmblem(page));
  await expect(page.getByAltText("Crest")).toBeVisible();
  await arcade.press("Add to roster");
  const fighter = JSON.parse(await exportFighter(page, "Kite"));
  expect(fighter.model).toBe(kite.buffer.toString("base64"));

  await pressOn(page, "Kite", "Edit");
  await arcade.press("Crest & model", "Remove model", "Remove crest", "Save changes");
  await expect(notice(page)).toContainText("is saved");
  expect((await stored(page)).files).toEqual([]);

  const copy = (change) =>
    fileOf("twin.json", JSON.stringify({ ...fighter, sheet: { name: "Twin" }, ...change }));
  for (const [change, said] of [
    [{ model: btoa("no model") }, /glTF/],
    [{ crest: btoa("no picture") }, /not a picture/],
    [{}, /joins the roster/],
  ]) {
    await expect(card(page, "Twin")).toHaveCount(0);
    await chooseFile(arcade, "Import a fighter", copy(change));
    await expect(notice(page)).toContainText(said);
  }
  await arcade.reload();
  await arcade.press("Roster");
  expect(await fightAs(arcade, "Twin")).toMatchObject({ body: "own", crest: true });
});

test("a save of format 2 comes in with its files, and goes out as it came", async ({
  arcade,
  page,
}) => {
  const save = JSON.parse(readFileSync(TUBBY_SAVE, "utf8"));
  const [id] = Object.keys(save.files);
  const damaged = fileOf("save.json", JSON.stringify({ ...save, files: { [id]: "AAAA" } }));
  expect(await arcade.importSave(damaged)).toMatch(/damaged.*Nothing was changed/);
  expect(await arcade.importSave(TUBBY_SAVE)).toMatch(/^Imported/);
  await arcade.reload();
  expect(await arcade.exportSave()).toEqual(save);
  for (const { version } of (await stored(page)).rows) expect(version).toBe(2);
  await arcade.press("Roster");
  await expect(card(page, "Ruby")).toContainText("Golden Guard");
  expect((await fightAs(arcade, "Ruby")).crest).toBe(true);
});

test("a fighter whose model no longer loads can still be deleted", async ({ arcade, page }) => {
  await addFromModel(arcade, triangle());
  await expect(notice(page)).toContainText("joins the roster");
  await page.evaluate(() => void indexedDB.deleteDatabase("pentacade-files"));
  await arcade.reload();
  await expect(page.getByText("could not be shown")).toBeVisible();
  await arcade.press(TOOL.delete, "Delete Kite");
  await expect(notice(page)).toContainText("is deleted");
});

test("deleting frees a file, and undoing it stores the file again", async ({ arcade, page }) => {
  await addFromModel(arcade, triangle());
  await expect(notice(page)).toContainText("joins the roster");
  await arcade.reload();
  await arcade.press(TOOL.delete, "Delete Kite");
  await expect(notice(page)).toContainText("is deleted");
  expect((await stored(page)).files).toEqual([]);
  await arcade.press("Undo");
  await expect(notice(page)).toContainText("is back");
  await arcade.reload();
  await arcade.press("Roster");
  expect((await fightAs(arcade, "Kite")).body).toBe("own");
});

test("two tabs make fighters side by side", async ({ arcade, page, context }) => {
  await arcade.press(TOOL.text);
  await field(page, "Prompt").fill("Name: First");
  const other = await Arcade.on(await context.newPage());
  await other.open(TUBBY_MENU);
  await createByText(other);
  await arcade.press("Add to roster");
  for (const tab of [page, other.page]) {
    await expect(tab.getByRole("article").getByRole("heading")).toContainText([
      "Pim Ashtail",
      "First",
    ]);
  }
});

test("full storage is named, keeps what was saved, and is freed by deleting", async ({
  arcade,
  page,
  server,
}) => {
  const { origin } = new URL(server);
  await arcade.cdp.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 4_000_000 });
  await addFromModel(arcade, triangle(1_200_000));
  await expect(notice(page)).toContainText("joins the roster");
  await page.evaluate(fillStorage);

  await pressOn(page, "Aki Lanternpaw", "Edit");
  await field(page, "Name").fill("Aki the First");
  await arcade.press("Save changes");
  await pressOn(page, "Aki the First", "Edit");
  await field(page, "Name").fill("Aki the Second");
  await arcade.press("Crest & model");
  await chooseFile(arcade, "Choose a model", triangle(450_000));
  await expect(notice(page)).toContainText("triangles");
  await arcade.press("Save changes");
  await expect(notice(page)).toContainText("Storage is full");
  const names = async () =>
    (await stored(page)).rows.flatMap(({ entry }) => entry.character?.sheet.name ?? []);
  expect(await names()).toEqual(["Kite", "Aki the First"]);

  await arcade.press("Back", "Back", TOOL.delete, "Delete Kite");
  await expect(notice(page)).toContainText("is deleted");
  expect(await names()).toContain("Aki the Second");
  expect((await stored(page)).files).toHaveLength(1);
  await arcade.cdp.send("Storage.overrideQuotaForOrigin", { origin });
});

test("with storage denied, a fighter lasts for the visit and its draft beyond", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await arcade.reload();
  await arcade.press(TOOL.text);
  await field(page, "Prompt").fill(SHEET);
  await expect(field(page, "Name")).toHaveValue("Pim Ashtail");
  await arcade.press("Add to roster");
  await expect(notice(page)).toContainText("refuses to store");
  await arcade.press("Add to roster", "Back", "Roster");
  await expect(card(page, "Pim Ashtail")).toHaveCount(1);
  await arcade.reload();
  await arcade.press(TOOL.text);
  await expect(field(page, "Prompt")).toHaveValue(SHEET);
});
