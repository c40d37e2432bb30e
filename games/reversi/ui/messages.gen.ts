// Generated from the C++ declarations by `./arcade regenerate`.

export interface Rank {
  readonly number: number;
  readonly title: string;
  readonly points: number;
}

export const ModeValues = ["fight", "brawl", "classic"] as const;
export type Mode = (typeof ModeValues)[number];

export interface Rating {
  readonly value: number;
  readonly games: number;
  readonly history: readonly number[];
}

export const LevelValues = ["beginner", "intermediate", "advanced"] as const;
export type Level = (typeof LevelValues)[number];

export interface Results {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly best_points: number;
}

export interface OpponentCard {
  readonly rung: number;
  readonly name: string;
  readonly habit: string;
  readonly level: Level | null;
  readonly rating: number;
  readonly record: Results;
}

export interface PuzzleProgress {
  readonly rating: Rating;
  readonly solved: number;
  readonly count: number;
  readonly lessons_done: number;
  readonly lessons: number;
  readonly blunders: number;
}

export interface Ladder {
  readonly mode: Mode;
  readonly rating: Rating;
  readonly fits: number;
  readonly opponents: readonly OpponentCard[];
  readonly puzzles: PuzzleProgress;
}

export interface Unfinished {
  readonly mode: Mode;
  readonly opponent: string;
  readonly two_players: boolean;
  readonly moves: number;
  readonly moves_known: number;
  readonly yellow: number;
  readonly blue: number;
}

export interface Finished {
  readonly mode: Mode;
  readonly moves: string;
  readonly yellow: string;
  readonly blue: string;
}

export interface ListedGame {
  readonly number: number;
  readonly game: Finished;
  readonly first: number;
  readonly second: number;
}

export interface Menu {
  readonly points: number;
  readonly rank: number;
  readonly ranks: readonly Rank[];
  readonly ladders: readonly Ladder[];
  readonly unfinished: Unfinished | null;
  readonly last_finished: Finished | null;
  readonly with_friends: readonly ListedGame[];
  readonly obsolete: readonly string[];
}

export interface Blunder {
  readonly mode: Mode;
  readonly moves: string;
  readonly answers: readonly string[];
}

export const SideValues = ["yellow", "blue"] as const;
export type Side = (typeof SideValues)[number];

export interface Friendly {
  readonly seed: number;
  readonly mode: Mode;
  readonly side: Side;
  readonly moves: string;
  readonly yellow: string;
  readonly blue: string;
  readonly by_bot: boolean;
}

export interface Action {
  readonly blunder: Blunder | null;
  readonly friendly: Friendly | null;
}

export const OutcomeValues = ["win", "draw", "loss"] as const;
export type Outcome = (typeof OutcomeValues)[number];

export interface ScoreLine {
  readonly label: string;
  readonly count: number;
  readonly points: number;
}

export interface Summary {
  readonly winner: Side | null;
  readonly reason: string;
  readonly lines: readonly ScoreLine[];
  readonly points: number;
}

export interface Retry {
  readonly of: string;
  readonly from: number;
}

export interface PuzzleCard {
  readonly moves: string;
  readonly title: string;
  readonly task: string;
  readonly rated: boolean;
  readonly verdict: string;
  readonly shows_answer: boolean;
}

export interface OnlineCard {
  readonly onlooking: boolean;
  readonly match_game: number | null;
  readonly match_standing: string;
}

export interface Scoreboard {
  readonly name: string;
  readonly discs: number;
  readonly moves: number;
  readonly seconds: number | null;
}

export interface Control {
  readonly leader: Side | null;
  readonly by_corners: boolean;
  readonly lead: number;
}

export const NewsKindValues = ["move", "pass", "refusal", "undo", "redo", "hint", "end"] as const;
export type NewsKind = (typeof NewsKindValues)[number];

export interface News {
  readonly serial: number;
  readonly kind: NewsKind;
  readonly side: Side;
  readonly headline: string;
  readonly text: string;
}

export const TipValues = ["place", "one_flip", "every_line", "whole_lines", "choose_flip", "control", "mobility", "squeeze", "cramped", "pass", "corners"] as const;
export type Tip = (typeof TipValues)[number];

export const VerdictValues = ["sound", "slip", "mistake", "blunder"] as const;
export type Verdict = (typeof VerdictValues)[number];

export interface ReviewedMove {
  readonly side: Side;
  readonly name: string;
  readonly forced_pass: boolean;
  readonly lead: number | null;
  readonly exact: boolean;
  readonly margin: number;
  readonly verdict: Verdict;
  readonly better: string;
  readonly cost: number;
}

export interface Review {
  readonly at: number;
  readonly moves: readonly ReviewedMove[];
  readonly weighed: boolean;
  readonly scale: number;
  readonly noticed: readonly string[];
  readonly retry: string | null;
  readonly retry_side: Side;
  readonly blunders: readonly Blunder[] | null;
}

export interface Panel {
  readonly outcome: Outcome | null;
  readonly result: Summary | null;
  readonly checkpoint: number;
  readonly mode: Mode;
  readonly opponent: number;
  readonly level: Level | null;
  readonly side: Side;
  readonly two_players: boolean;
  readonly pasted: boolean;
  readonly tried_again: boolean;
  readonly retry: Retry | null;
  readonly puzzle: PuzzleCard | null;
  readonly online: OnlineCard | null;
  readonly yellow: Scoreboard;
  readonly blue: Scoreboard;
  readonly control: Control | null;
  readonly turn: Side;
  readonly thinking: boolean;
  readonly moves_played: number;
  readonly moves_known: number;
  readonly points: number | null;
  readonly rated: boolean;
  readonly can_undo: boolean;
  readonly can_redo: boolean;
  readonly can_hint: boolean;
  readonly hinting: boolean;
  readonly squares: string;
  readonly cursor: number;
  readonly preview: string;
  readonly news: readonly News[];
  readonly tip: Tip | null;
  readonly transcript: string;
  readonly moves: string;
  readonly review: Review | null;
}

export const CommandKindValues = ["none", "point", "press", "release", "leave", "cursor", "place", "other_flip", "undo", "redo", "hint", "review", "close_review", "answer", "window"] as const;
export type CommandKind = (typeof CommandKindValues)[number];

export interface Window {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Command {
  readonly kind: CommandKind;
  readonly x: number;
  readonly y: number;
  readonly index: number;
  readonly window: Window | null;
}

export interface Pixel {
  readonly x: number;
  readonly y: number;
}

export interface Probe {
  readonly board: string;
  readonly turn: Side;
  readonly legal: readonly string[];
  readonly tiles: readonly Pixel[];
  readonly transcript: string;
}

export const BETWEEN_LEVELS = [2,3,4,6,7,8];
