/** What a page asks of a service worker. Pages of older releases send these too. */
export type Order =
  /** A game is downloading, or has done so. */
  | { order: "hold" | "go" }
  /** The player is between matches, so a waiting worker may replace the old one. */
  | { order: "take_over" }
  /** The worker answers with a `Stock`, and fetches again whatever the browser has thrown away. */
  | { order: "restock" }
  /** A page has started from this script, which tells its build. */
  | { order: "tidy"; script: string };

/** Whether the worker has every file of its build. */
export interface Stock {
  whole: boolean;
}
