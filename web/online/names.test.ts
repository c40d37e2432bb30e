import { expect, test } from "vitest";
import table from "../../apps/server/names/tests/typed.json";
import { shortened } from "../characters.ts";
import { preferences } from "./kept.ts";
import { playerName, tidyName } from "./names.ts";

test.each(table)("the page tidies %j as the server does", (typed, name) => {
  expect(tidyName(typed)).toBe(name);
});

test("an invisible name that an earlier release stored gives way to a made-up one", () => {
  preferences.change({ name: "\u200d" });
  expect(playerName()).toMatch(/^\w+ \w+$/);
});

test("a shortened name keeps its characters whole", () => {
  expect(shortened("Ana🇧🇷", 4)).toBe("Ana🇧🇷");
  expect(shortened("Ana🇧🇷🇵🇹!", 5)).toBe("Ana🇧🇷…");
});
