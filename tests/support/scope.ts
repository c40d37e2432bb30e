// How much a run of the tests is to cover.

/** Set by `./arcade test GAME`. */
export const ONLY_GAME = process.env.PENTACADE_GAME;

/** The size of a sweep or of long play: `full` under `./arcade bench soak`. */
export function sized<T>(short: T, full: T): T {
  return process.env.PENTACADE_SOAK ? full : short;
}
