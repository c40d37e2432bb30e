// Generated from the C++ declarations by `./arcade regenerate`.

export interface GameInfo {
  readonly id: string;
  readonly title: string;
  readonly modes: readonly string[];
  readonly levels: readonly string[];
  readonly default_level: string;
}

export const SoundKindValues = ["music", "effect"] as const;
export type SoundKind = (typeof SoundKindValues)[number];

export interface SoundInfo {
  readonly name: string;
  readonly kind: SoundKind;
}

export interface About {
  readonly info: GameInfo;
  readonly sounds: readonly SoundInfo[];
  readonly searches: boolean;
}

export interface SeatArguments {
  readonly seat: number;
}

export interface Begun {
  readonly seats: number;
}

export interface Setting {
  readonly key: string;
  readonly value: string;
}

export interface StartArguments {
  readonly mode: string | null;
  readonly level: string | null;
  readonly seed: number | null;
  readonly settings: readonly Setting[] | null;
  readonly token: string | null;
}

export interface HoldArguments {
  readonly anew: boolean;
  readonly entries: readonly unknown[];
  readonly dropped: readonly string[];
}

export interface ReadArguments {
  readonly entries: readonly unknown[] | null;
  readonly today: string | null;
}

export interface Reading {
  readonly menu: unknown;
  readonly mends: readonly unknown[];
}

export interface ActArguments {
  readonly action: unknown;
}

export interface Previewed {
  readonly left_out: readonly string[];
  readonly notes: readonly string[];
  readonly safeguards: readonly unknown[];
  readonly revivals: readonly unknown[];
}

export interface BackdropArguments {
  readonly level: string | null;
}

export const SkillValues = ["idle", "random", "novice", "expert", "thumb"] as const;
export type Skill = (typeof SkillValues)[number];

export interface AutoplayArguments {
  readonly skill: Skill;
}

export interface Suspended {
  readonly snapshot: string;
  readonly tick: number;
  readonly entry: unknown;
}

export interface Searched {
  readonly question: string;
  readonly answer: string;
}

export const OutcomeValues = ["win", "draw", "loss"] as const;
export type Outcome = (typeof OutcomeValues)[number];

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface MatchState {
  readonly tick: number;
  readonly hash: string;
  readonly outcome: Outcome | null;
  readonly player: Point;
}

export const MOST_LOCAL_SEATS = 8;
