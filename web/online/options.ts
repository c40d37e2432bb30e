// What a game's rooms offer.
import type { ComponentChildren } from "preact";
import type { Match } from "../play/match.ts";
import type { Choice } from "./messages.gen.ts";

export interface Option {
  id: string;
  name: string;
  picture?: ComponentChildren;
  /** Gives its tile the game's colours. */
  class?: string;
}

/** One of the options of the game's `Online`. */
export interface RoomSetting {
  key: string;
  /** What its arrows call it. */
  name: string;
  options: readonly Option[];
}

export interface RoomOptions<Menu = unknown> {
  /** A waiting room is a scene to run about in, so its panel folds away. */
  lobby: boolean;
  modes(menu: Menu): readonly Option[];
  /** Empty where a level means nothing between people. */
  levels: readonly Option[];
  settings?: readonly RoomSetting[];
  /** Those that the room's panel has no space for, in a dialog of their own. */
  rules?: readonly RoomSetting[];
  /** What the game's menu has picked, for a new room. */
  picked(menu: Menu): Omit<Choice, "settings">;
  /** For a game with quick matches: plays the picked match here, when there is no server. */
  playAlone?(match: Match, menu: Menu): void;
}
