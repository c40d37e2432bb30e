import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("no style sheet puts :has() on an element that holds a whole HUD", () => {
  const sheets = ["web", "games"].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".css"))
      .map((name) => `${folder}/${name}`),
  );
  const wide = /(:root|html|body|#app|\[data-game[^\]]*\]|\.game|\.overlay|-hud):has\(/;
  expect(sheets).toContain("web/scale.css");
  expect(sheets.filter((sheet) => wide.test(readFileSync(sheet, "utf8")))).toEqual([]);
});
