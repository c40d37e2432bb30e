// What the menu remembers, held to what exists now, and the match that it starts.
import { MOST_LOCAL_SEATS } from "../../../web/engine/messages.gen.ts";
import { connectedPads } from "../../../web/input/gamepad.ts";
import type { Match } from "../../../web/play/match.ts";
import { isRecord } from "../../../web/saves/entry.ts";
import { MenuPicks } from "../../../web/settings/picks.ts";
import type { Arena, CharacterCard, Hint, Level, Menu, Mode } from "./messages.gen.ts";
import { ArenaValues, HintValues, LevelValues } from "./messages.gen.ts";

/** Fighters past these seats are left to chance. */
const PICKED_SEATS = 4;

export interface Choices {
  mode: Mode;
  level: Level;
  /** For every mode but the ladder. */
  arena: Arena;
  /** Keys for the picked seats. Any but the first may be empty, for chance. */
  fighters: readonly string[];
  people: number;
  /** One of the first fighter's, or empty for the next that is not done. */
  chapter: string;
  speech: boolean;
}

interface Picks extends Choices {
  /** The lessons that are not given again. */
  learnt: readonly Hint[];
  /** By fighter: the rung that it has come to, which counts once it has won them all. */
  rungs: Record<string, unknown>;
}

const picks = new MenuPicks<Picks>("tubbyverse");

export function choose(change: Partial<Picks>): void {
  picks.change(change);
}

export function speechOn(): boolean {
  return picks.read("speech") === true;
}

export function lessonsLearnt(): Hint[] {
  const names = picks.read("learnt");
  return HintValues.filter((hint) => Array.isArray(names) && names.includes(hint));
}

function notedRungs(): Record<string, unknown> {
  const rungs = picks.read("rungs");
  return isRecord(rungs) ? rungs : {};
}

export function noteRung(fighter: string, rung: number): void {
  choose({ rungs: { ...notedRungs(), [fighter]: rung } });
}

/** The save holds only a fighter's highest rung, so the place in a second climb is a pick. */
export function nextRung(menu: Menu, { key, climbed, next_rung }: CharacterCard): number {
  const noted = menu.rungs.findIndex((_, at) => at + 1 === notedRungs()[key]) + 1;
  return climbed === menu.rungs.length && noted > 0 ? noted : next_rung;
}

/** The rung is always named, so that a restart or a retry is the same fight whatever is won since. */
export function startRung(match: Match, level: Level, fighter: string, rung: number): void {
  match.start("ladder", level, { fighters: fighter, rung: String(rung) });
}

/** Starts the picked fighter on a rung, or on its next. */
export function climb(match: Match, menu: Menu, wanted?: number): void {
  const { level, fighters } = choicesOf(menu);
  const hero = menu.characters.find(({ key }) => key === fighters[0]);
  if (!hero) return;
  const rung = wanted ?? nextRung(menu, hero);
  choose({ mode: "ladder" });
  if (hero.climbed === menu.rungs.length) noteRung(hero.key, rung);
  startRung(match, level, hero.key, rung);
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
  // Normal needs the guard and the charge, which take a few fights to learn.
  const seasoned = menu.characters.reduce((total, { wins }) => total + wins, 0) >= 3;
  return {
    mode: menu.modes.find(({ mode }) => mode === picks.read("mode"))?.mode ?? "duel",
    level: picks.oneOf("level", LevelValues) ?? (seasoned ? "normal" : "easy"),
    arena: picks.oneOf("arena", ArenaValues) ?? "grove",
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
  if (mode === "ladder") {
    climb(match, menu);
    return;
  }
  const seats = menu.modes.find((card) => card.mode === mode)?.fighters ?? 2;
  const hero = menu.characters.find(({ key }) => key === choices.fighters[0]);
  // It is named even if it is the next one, so that a rematch tells it again.
  const chapter = mode === "mission" && (choices.chapter || hero?.next_chapter);
  // A chapter is picked for one telling; after it the story goes on.
  choose({ mode, ...(chapter && { chapter: "" }) });
  match.start(mode, choices.level, {
    fighters: choices.fighters.slice(0, seats).join(),
    people: String(Math.min(choices.people, seats)),
    arena: choices.arena,
    ...(chapter && { chapter, opponent: justPicked || choices.people > 1 ? "picked" : "story" }),
  });
}
