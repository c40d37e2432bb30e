// What the menu remembers, held to what exists now, and the match that it starts.
import { MOST_LOCAL_SEATS } from "../../../web/engine/messages.gen.ts";
import { connectedPads } from "../../../web/input/gamepad.ts";
import type { Match } from "../../../web/play/match.ts";
import { MenuPicks } from "../../../web/settings/picks.ts";
import type { Level, Menu, Mode } from "./messages.gen.ts";
import { LevelValues } from "./messages.gen.ts";

/** Fighters past these seats are left to chance. */
const PICKED_SEATS = 4;

export interface Choices {
  mode: Mode;
  level: Level;
  /** Keys for the picked seats. Any but the first may be empty, for chance. */
  fighters: readonly string[];
  people: number;
  /** One of the first fighter's, or empty for the next that is not done. */
  chapter: string;
  speech: boolean;
}

const picks = new MenuPicks<Choices>("tubbyverse");

export function choose(change: Partial<Choices>): void {
  picks.change(change);
}

export function speechOn(): boolean {
  return picks.read("speech") === true;
}

/** One has the keys or the screen, and each of the others needs a gamepad. */
export function peopleAllowed(): number {
  return Math.min(MOST_LOCAL_SEATS, connectedPads().length + 1);
}

export function choicesOf(menu: Menu): Choices {
  const keys = picks.read("fighters");
  const fighters = Array.from({ length: PICKED_SEATS }, (_, seat) => {
    const card = menu.characters.find(({ key }) => Array.isArray(keys) && key === keys[seat]);
    return (seat === 0 ? (card ?? menu.characters[0]) : card)?.key ?? "";
  });
  const chapter = menu.chapters.find(
    ({ key, chapter }) => key === picks.read("chapter") && chapter.fighter === fighters[0],
  );
  const hasWon = menu.characters.some(({ wins }) => wins > 0);
  return {
    mode: menu.modes.find(({ mode }) => mode === picks.read("mode"))?.mode ?? "duel",
    level: picks.oneOf("level", LevelValues) ?? (hasWon ? "normal" : "easy"),
    fighters,
    people: Math.max(1, Math.min(Math.trunc(Number(picks.read("people"))) || 1, peopleAllowed())),
    chapter: chapter?.key ?? "",
    speech: speechOn(),
  };
}

/**
 * Starts a match from the remembered picks, in `wanted` or else the remembered mode. A chapter's own
 * opponent goes before a remembered CPU, but not before one that was `justPicked`.
 */
export function startChosen(match: Match, menu: Menu, wanted?: Mode, justPicked = false): void {
  const choices = choicesOf(menu);
  const mode = wanted ?? choices.mode;
  const seats = menu.modes.find((card) => card.mode === mode)?.fighters ?? 2;
  const hero = menu.characters.find(({ key }) => key === choices.fighters[0]);
  // It is named even if it is the next one, so that a rematch tells it again.
  const chapter = mode === "mission" && (choices.chapter || hero?.next_chapter);
  // A chapter is picked for one telling; after it the story goes on.
  choose({ mode, ...(chapter && { chapter: "" }) });
  match.start(mode, choices.level, {
    fighters: choices.fighters.slice(0, seats).join(),
    people: String(Math.min(choices.people, seats)),
    ...(chapter && { chapter, opponent: justPicked || choices.people > 1 ? "picked" : "story" }),
  });
}
