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

export interface RoomOptions<Menu = unknown> {
  /** A waiting room is a scene to run about in, so its panel folds away. */
  lobby: boolean;
  modes(menu: Menu): readonly Option[];
  /** Empty where a level means nothing between people. */
  levels: readonly Option[];
  /** What the game's menu has picked, for a new room. */
  picked(menu: Menu): Choice;
  /** For a game with quick matches: plays the picked match here, when there is no server. */
  playAlone?(match: Match, menu: Menu): void;
}
