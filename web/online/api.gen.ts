// Generated from the C++ declarations by `./arcade regenerate`.

export interface Failure {
  readonly error: string;
}

export interface NewAccount {
  readonly token: string;
}

export interface AccountInfo {
  readonly name: string;
  readonly devices: number;
  readonly has_recovery_code: boolean;
}

export interface Named {
  readonly name: string;
}

export interface Sync {
  readonly game: string;
  readonly cursor: string;
  readonly entries: readonly unknown[];
}

export interface Synced {
  readonly entries: readonly unknown[];
  readonly cursor: string;
  readonly more: boolean;
  readonly refused: readonly string[];
  readonly restarted: boolean;
}

export interface LinkCode {
  readonly code: string;
  readonly seconds: number;
}

export interface Coded {
  readonly code: string;
}

export interface Leader {
  readonly rank: number;
  readonly name: string;
  readonly wins: number;
  readonly you: boolean;
}

export interface Leaderboard {
  readonly leaders: readonly Leader[];
}
