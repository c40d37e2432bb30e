import { expect, test } from "vitest";
import { parseRoute } from "./route.ts";

const parse = (hash) => parseRoute(hash, ["chess"]);

test.each(["", "#", "#/"])("%j is the hub", (hash) => {
  expect(parse(hash)).toEqual({ page: "hub" });
});

test.each(["#/chess", "#/chess/", "#chess", "#/Chess", "#/chess?utm=x"])(
  "%s is the menu",
  (hash) => {
    expect(parse(hash)).toEqual({ page: "game", id: "chess", practice: null });
  },
);

test("a link with a mode, a level or a seed is practice", () => {
  expect(parse("#/chess?mode=blitz&level=3&seed=0").practice).toEqual({
    mode: "blitz",
    level: "3",
    seed: 0,
  });
  expect(parse("#/chess?level=3").practice).toEqual({ mode: null, level: "3", seed: 1 });
});

test.each(["-1", "1.5", "abc", "4294967296"])("the seed %s is refused by name", (seed) => {
  expect(parse(`#/chess?seed=${seed}`).reason).toContain(seed);
});

test("an unknown game is named", () => {
  expect(parse("#/go").reason).toContain("“go”");
});

test.each(["ABCDE", "abcde/", "%20abc-de).", "ABCDE%E2%80%8B", "AB CDE?utm=x", "ABCDE,%20come"])(
  "#/join/%s joins that room",
  (text) => {
    expect(parse(`#/join/${text}`)).toEqual({ page: "join", code: "ABCDE" });
  },
);

test.each(["#/join", "#/join/", "#/join/AB"])("%s says what a code is", (hash) => {
  expect(parse(hash).reason).toContain("5 letters");
});
