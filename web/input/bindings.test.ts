import { expect, test } from "vitest";
import { allControls, isBindable, keysOf, MOVE, rebind } from "./bindings.ts";

const game = (id) => ({ id, actions: [{ id: "jump", label: "Jump", keys: ["Space"], pad: 0 }] });
const controls = allControls([game("one"), game("two")]);
const jump = (id) => controls.find((control) => control.id === `${id}.jump`);

test("taking a key that is in use swaps the two", () => {
  const keys = rebind({}, controls, jump("one"), 0, "KeyW");
  expect(keysOf(keys, jump("one"))).toEqual(["KeyW", ""]);
  expect(keysOf(keys, MOVE.up)).toEqual(["Space", "ArrowUp"]);
});

test("two games may use one key", () => {
  const keys = rebind({ "one.jump": ["KeyJ"] }, controls, jump("one"), 0, "Space");
  expect(keysOf(keys, jump("two"))).toEqual(["Space"]);
});

test("a control's own two keys swap places", () => {
  expect(rebind({}, controls, MOVE.up, 0, "ArrowUp").up).toEqual(["ArrowUp", "KeyW"]);
});

test("the keys that leave menus cannot be taken", () => {
  expect(["Escape", "Tab", "F5", "ControlLeft", "KeyF"].filter(isBindable)).toEqual(["KeyF"]);
});
