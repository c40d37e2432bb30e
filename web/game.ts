// What the shell needs from a game: `ui/card.ts` for the hub, and `ui/game.tsx` once it is opened.
import type { FunctionComponent } from "preact";
import type { BasePanel, Match, MatchSettings } from "./play/match.ts";
import type { RoomsOffer } from "./play/rooms.ts";
import type { Pictures } from "./stage/pictures.ts";

/** A button of the game. Its place in `GameCard.actions` is its bit in `held` and `pressed`. */
export interface Action {
  /** Names the player's remapping in the stored settings, so it never changes. */
  id: string;
  label: string;
  /** Default keys, as `KeyboardEvent.code`. */
  keys: readonly string[];
  /** Button index in the standard gamepad layout. */
  pad: number;
}

/** The default export of `ui/card.ts`. It is part of the hub's download, so it stays light. */
export interface GameCard {
  title: string;
  subtitle: string;
  /** URL of the cabinet's screen, 4:3. */
  picture: string;
  /** URL of the game's module. */
  wasm: string;
  /** CSS colours of the cabinet; `body` also tints the game's dialogs. */
  colours: { body: string; trim: string; marquee: string };
  actions: readonly Action[];
}

/**
 * Where a touch becomes a stick. In the `lower_half` it is drawn under the thumb, and the mouse
 * works it too. In the `lower_left` it is invisible, and the right half and the mouse look around.
 */
export type StickZone = "lower_half" | "lower_left" | "none";

/** How far the player has come. */
export interface ProgressLines {
  /** For the hub's cabinet: at most 14 letters. */
  brief: string;
  /** For the preview of an import. */
  summary: string;
}

/** The calls that only one game's view takes, and the pictures that its batches may wear. */
export interface ViewCalls<Calls extends CallTable = CallTable> {
  /** Throws an error that a player can read. */
  call<Name extends keyof Calls & string>(
    name: Name,
    args: Calls[Name][0],
    attached?: Uint8Array,
  ): Calls[Name][1];
  pictures: Pictures;
}

/** Each call's arguments and answer. */
export type CallTable = Record<string, [object, unknown]>;

/** The default export of `ui/game.tsx`. */
export interface GameUi<Panel extends BasePanel = BasePanel, MenuData = unknown> {
  orientation: "landscape" | "portrait";
  stick: StickZone;
  /** Replaces a match's settings when it is restarted or played again. */
  again?(panel: Panel): MatchSettings;
  /** Ids of entries that later ones have replaced. A checkpoint deletes them, and an import skips them. */
  obsolete?(menu: MenuData): readonly string[];
  /**
   * For a game that is saved as it goes, whose Quit costs nothing: what Restart would cost, where
   * that is worth a second question. Other games' matches are forfeited by both, and both ask.
   */
  restartWarning?(panel: Panel): string | undefined;
  /** Hands the view whatever files it now wants. It is called after each new scene and command. */
  supply?(view: ViewCalls): Promise<void>;
  /** The URLs of the module's data files: `import.meta.glob` of its folder in build/wasm/data. */
  data?: Readonly<Record<string, string>>;
  /** The names of those that this match is likely to need, which are then fetched ahead. */
  dataAhead?(panel: Panel): readonly string[];
  online?: RoomsOffer;
  standing(menu: MenuData): ProgressLines;
  /** Starts what the hub's Continue leads to: an unfinished match, or else the next one. */
  carryOn(match: Match, menu: MenuData): void;
  /** The level whose scene stands behind the menu, and after a space any words for the view. */
  backdrop(menu: MenuData): string;
  Menu: FunctionComponent<{ menu: MenuData }>;
  Hud: FunctionComponent<{ panel: Panel }>;
  /** `menu` is null in practice, which never reads the save. */
  Result: FunctionComponent<{ panel: Panel; menu: MenuData | null }>;
  /** Shown in the pause dialog, above its buttons. */
  Paused?: FunctionComponent<{ panel: Panel }>;
}
