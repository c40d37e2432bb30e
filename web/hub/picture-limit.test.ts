import { readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { MOST_PICTURE_BYTES } from "./picture-limit.ts";

const GAMES = readFileSync("games/list.txt", "utf8").split(/\s+/).filter(Boolean);

test.each(GAMES)("the picture on %s's cabinet keeps to its share of the download", (game) => {
  expect(statSync(`games/${game}/ui/cabinet.avif`).size).toBeLessThanOrEqual(MOST_PICTURE_BYTES);
});
