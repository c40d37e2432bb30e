// What the screens call the rule sets, levels and sides.
import type { Mode, Panel, Side } from "./messages.gen.ts";

export { LevelValues as LEVELS, ModeValues as MODES, SideValues as SIDES } from "./messages.gen.ts";

export const RULE_LINES: Record<Mode, string> = {
  fight: "One marble flips",
  brawl: "One on each line",
  classic: "Whole lines flip",
};

export function nameOf(panel: Panel, side: Side): string {
  return panel[side].name;
}

export function figure(value: number): string {
  return value.toLocaleString("en").replace("-", "−");
}

export function signed(value: number): string {
  return value > 0 ? `+${figure(value)}` : figure(value || 0);
}
