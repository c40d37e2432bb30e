// What a game gives its rooms: the default export of the module that `GameUi.online` loads.
import type { ComponentChildren, FunctionComponent } from "preact";
import type { BasePanel } from "../game.ts";
import type { Choice } from "./messages.gen.ts";
import type { Online } from "./online.ts";
import type { Stay } from "./stay.ts";

export interface Option {
  id: string;
  name: string;
  picture?: ComponentChildren;
  /** Gives its tile the game's colours. */
  class?: string;
}

export interface RoomProps {
  online: Online;
  stay: Stay;
}

export interface Dress<Panel extends BasePanel = BasePanel> {
  /** A waiting room is a scene to run about in, so its panel folds away. */
  lobby: boolean;
  modes: readonly Option[];
  /** Empty where a level means nothing between people. */
  levels: readonly Option[];
  /** What the game's menu has picked, for a new room. */
  picked(): Choice;
  /** For a game with quick matches: plays the picked match here, when there is no server. */
  playAlone?(): void;
  Hud: FunctionComponent<RoomProps & { panel: Panel }>;
  Result: FunctionComponent<RoomProps & { panel: Panel }>;
}
