// Generated from the C++ declarations by `./arcade regenerate`.

export interface Hello {
  readonly version: string;
  readonly game: string;
  readonly name: string;
  readonly token: string;
  readonly device: string;
  readonly kit: unknown;
}

export interface Setting {
  readonly key: string;
  readonly value: string;
}

export interface Choice {
  readonly mode: string;
  readonly level: string;
  readonly bots: number;
  readonly settings: readonly Setting[];
}

export interface Join {
  readonly code: string;
  readonly ticket: string;
  readonly only_back: boolean | null;
}

export const EmoteValues = ["hello", "well_played", "laugh", "oops", "wow", "hurry"] as const;
export type Emote = (typeof EmoteValues)[number];

export const AttentionValues = ["result", "review", "ready"] as const;
export type Attention = (typeof AttentionValues)[number];

export interface Ask {
  readonly hello: Hello | null;
  readonly quick: string | null;
  readonly create: Choice | null;
  readonly join: Join | null;
  readonly leave: boolean | null;
  readonly choose: Choice | null;
  readonly start: boolean | null;
  readonly reopen: boolean | null;
  readonly remove: number | null;
  readonly vote: string | null;
  readonly emote: Emote | null;
  readonly rename: string | null;
  readonly kit: unknown;
  readonly attend: Attention | null;
  readonly noted: boolean | null;
  readonly ping: number | null;
}

export interface Address {
  readonly adapter: string;
  readonly url: string;
}

export interface Welcome {
  readonly addresses: readonly Address[];
  readonly nodes: readonly string[];
}

export const RoomPhaseValues = ["waiting", "playing", "over"] as const;
export type RoomPhase = (typeof RoomPhaseValues)[number];

export const SequelValues = ["rematch", "reopen"] as const;
export type Sequel = (typeof SequelValues)[number];

export interface MemberView {
  readonly id: number;
  readonly name: string;
  readonly present: boolean;
  readonly seat: number | null;
  readonly attention: Attention;
  readonly vote: string | null;
}

export const TwinValues = ["first", "later"] as const;
export type Twin = (typeof TwinValues)[number];

export interface SeriesRow {
  readonly member: number;
  readonly name: string;
  readonly place: number;
  readonly points: number;
  readonly gained: number;
  readonly wins: number;
}

export interface SeriesView {
  readonly played: number;
  readonly length: number;
  readonly finished: boolean;
  readonly mode: string;
  readonly rows: readonly SeriesRow[];
}

export interface RoomView {
  readonly code: string;
  readonly quick: boolean;
  readonly by_turns: boolean;
  readonly phase: RoomPhase;
  readonly choice: Choice;
  readonly fewest_bots: number;
  readonly most_bots: number;
  readonly seats: number;
  readonly can_start: boolean;
  readonly in_series: boolean;
  readonly sequel: Sequel | null;
  readonly starts_in: number | null;
  readonly members: readonly MemberView[];
  readonly host: number | null;
  readonly you: number;
  readonly ticket: string;
  readonly twin: Twin | null;
  readonly missed: string | null;
  readonly series: SeriesView | null;
}

export interface Moved {
  readonly url: string;
}

export const ReasonValues = ["version", "malformed", "too_fast", "silent", "crowded", "replaced", "removed", "closed", "no_room", "other_game", "full", "too_many_rooms", "too_many_guesses", "draining", "not_allowed", "in_use", "busy"] as const;
export type Reason = (typeof ReasonValues)[number];

export interface Refusal {
  readonly reason: Reason;
  readonly message: string;
}

export interface Emoted {
  readonly member: number;
  readonly emote: Emote;
}

export const KeepingValues = ["pending", "stored", "unkept"] as const;
export type Keeping = (typeof KeepingValues)[number];

export interface Awarded {
  readonly entry: unknown;
  readonly keeping: Keeping;
  readonly belated: boolean;
}

export interface Tell {
  readonly welcome: Welcome | null;
  readonly room: RoomView | null;
  readonly moved: Moved | null;
  readonly refusal: Refusal | null;
  readonly emoted: Emoted | null;
  readonly awarded: Awarded | null;
  readonly pong: number | null;
  readonly nudge: boolean | null;
}

export interface ServerInfo {
  readonly version: string;
  readonly nodes: readonly string[];
  readonly players: number;
  readonly database: string;
}

export interface RoomInfo {
  readonly game: string;
}
