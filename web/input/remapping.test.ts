import { expect, test } from "vitest";
import { allControls, keysOf, MOVE, PAUSE } from "./bindings.ts";
import { isBindable, mended, menusNeed, rebind } from "./remapping.ts";

const action = (id, ...keys) => ({ id, label: id, keys, pad: 0 });
const controls = allControls([
  { id: "one", actions: [action("jump", "Space"), action("strike", "KeyJ")] },
  { id: "two", actions: [action("jump", "Space"), action("attack", "KeyJ", "Digit1")] },
]);
const named = (id) => controls.find((control) => control.id === id);

function faults(keys) {
  return ["one", "two"].flatMap((game) => {
    const together = controls.filter((control) => !control.game || control.game === game);
    const used = together.flatMap((control) => keysOf(keys, control).filter(Boolean));
    return [
      ...used.filter((code, place) => used.indexOf(code) !== place),
      ...together.filter((control) => !keysOf(keys, control).some(Boolean)),
      ...together.filter((control) => keysOf(keys, control).some((key) => menusNeed(key, control))),
    ];
  });
}

test("taking a key that is in use swaps the two", () => {
  const { keys, swapped } = rebind({}, controls, MOVE.up, 0, "KeyP");
  expect([keysOf(keys, MOVE.up), keysOf(keys, PAUSE)]).toEqual([["KeyP", "ArrowUp"], ["KeyW"]]);
  expect(swapped).toEqual([PAUSE]);
});

test("a swap does not hand over a key that another game or the menus use", () => {
  for (const id of ["one.strike", "one.jump"]) {
    const { keys, losing } = rebind({}, controls, named(id), 0, "KeyA");
    expect(keysOf(keys, MOVE.left)).toEqual(["", "ArrowLeft"]);
    expect(losing).toEqual([MOVE.left]);
  }
});

test("a control's last key cannot be taken for nothing", () => {
  expect(rebind({}, controls, PAUSE, 1, "KeyJ")).toEqual({
    keys: {},
    swapped: [],
    losing: [named("two.attack")],
    stranded: [named("one.strike")],
  });
});

test("two games may use one key", () => {
  const { keys } = rebind({ "one.jump": ["KeyK"] }, controls, named("one.jump"), 0, "Space");
  expect(keysOf(keys, named("two.jump"))).toEqual(["Space"]);
});

test("a control's own two keys swap places", () => {
  expect(rebind({}, controls, MOVE.up, 0, "ArrowUp").keys.up).toEqual(["ArrowUp", "KeyW"]);
});

test("the keys that leave menus cannot be taken", () => {
  expect(["Escape", "Tab", "F5", "ControlLeft", "KeyF"].filter(isBindable)).toEqual(["KeyF"]);
});

test("stored keys that clash are mended, and the rest are left alone", () => {
  const stored = {
    pause: ["KeyP", "Space"],
    "one.jump": [""],
    up: ["KeyI"],
    "later.fly": ["KeyI"],
  };
  expect(mended(stored, controls)).toEqual({
    ...stored,
    pause: ["KeyP", ""],
    "one.jump": ["Space"],
  });
});

test("no history of changes, and no stored keys, leave a control keyless or a key two jobs", () => {
  const codes = [...new Set(controls.flatMap((control) => control.keys)), "Enter", "KeyM"];
  let seed = 1;
  const pick = (from) => {
    seed = (seed * 48271) % 2147483647;
    return from[seed % from.length];
  };
  let keys = {};
  let stored = {};
  for (let change = 0; change < 2000; change++) {
    const [control, code] = [pick(controls), pick(codes)];
    if (!menusNeed(code, control)) keys = rebind(keys, controls, control, pick([0, 1]), code).keys;
    expect(faults(keys)).toEqual([]);
    expect(mended(keys, controls)).toEqual(keys);
    stored = { ...stored, [control.id]: [pick([code, ""]), pick([...codes, ""])] };
    expect(faults(mended(stored, controls))).toEqual([]);
  }
});
