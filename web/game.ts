// What the shell needs from a game: `ui/card.ts` for the hub, and `ui/game.tsx` once it is opened.
import type { FunctionComponent } from "preact";
import type { Online } from "./online/online.ts";
import type { Play } from "./play/play.ts";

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

/** The fields of every game's panel that the shell itself reads. */
export interface BasePanel {
  outcome: string | null;
  /** Set once the finale has played. */
  result: unknown;
  /** In a game that saves a match as it goes, the match is stored whenever this changes. */
  checkpoint?: number;
}

/** A match's set-up beyond its mode and level, as `pentacade sim --set` takes it. */
export type MatchSettings = Readonly<Record<string, string>>;

/**
 * Where a touch becomes a stick. In the `lower_half` it is drawn under the thumb, and the mouse
 * works it too. In the `lower_left` it is invisible, and the right half and the mouse look around.
 */
export type StickZone = "lower_half" | "lower_left" | "none";

/** How far the player has come. */
export interface Standing {
  /** For the hub's cabinet: at most 14 letters. */
  brief: string;
  /** For the preview of an import. */
  summary: string;
}

/** The default export of `ui/game.tsx`. */
export interface GameUi<Panel extends BasePanel = BasePanel, MenuData = unknown> {
  orientation: "landscape" | "portrait";
  stick: StickZone;
  /** Whether a click on the scene now captures the mouse, for looking around. */
  capturesMouse?(panel: Panel): boolean;
  /** Tab pauses a running match. Menus keep it for moving the focus. */
  tabPauses?: boolean;
  /** Replaces a match's settings when it is restarted or played again. */
  again?(panel: Panel): MatchSettings;
  /** Ids of entries that later ones have replaced. A checkpoint deletes them, and an import skips them. */
  obsolete?(menu: MenuData): readonly string[];
  /**
   * For a game that is saved as it goes, whose Quit costs nothing: what Restart would cost, where
   * that is worth a second question. Other games' matches are forfeited by both, and both ask.
   */
  restartWarning?(panel: Panel): string | undefined;
  /** The game has slow questions, which a worker answers. */
  ponders?: boolean;
  /** How many play at this screen, where that can be more than one. */
  people?(panel: Panel): number;
  /** Hands the view whatever files it now wants. It is called after each new scene and command. */
  supply?(play: Play): Promise<void>;
  /** For a game with rooms. With `accounts` its progress follows the player, so it loads unasked. */
  online?: { accounts: boolean; load(): Promise<{ default(play: Play): Online }> };
  standing(menu: MenuData): Standing;
  /** Starts what the hub's Continue leads to: an unfinished match, or else the next one. */
  carryOn(play: Play, menu: MenuData): void;
  /** The level whose scene stands behind the menu. */
  backdrop(menu: MenuData): string;
  Menu: FunctionComponent<{ play: Play; menu: MenuData }>;
  Hud: FunctionComponent<{ play: Play; panel: Panel }>;
  /** `menu` is null in practice, which never reads the save. */
  Result: FunctionComponent<{ play: Play; panel: Panel; menu: MenuData | null }>;
  /** Shown in the pause dialog, above its buttons. */
  Paused?: FunctionComponent<{ play: Play; panel: Panel }>;
}
