// The limits of a player's model, and the words that it is refused in.
export const MODEL_LIMITS = { megabytes: 16, triangles: 60_000, nodes: 1_000, textures: 32 };

/** Of all that one file may unpack to, so that a small file cannot claim a huge one. */
export const MOST_NUMBERS = 24_000_000;

/** Its message is worded for the player. */
export class ModelError extends Error {}

/** What a file has and the game does not draw, each worded to stand in a list. */
export type LeftOut = Set<string>;

export const damaged = (how: string): ModelError =>
  new ModelError(`This model is damaged: ${how}.`);

export const tooMuchData = (): ModelError => new ModelError("This model unpacks to too much data.");

export function overLimit(what: "triangles" | "nodes" | "textures"): ModelError {
  const most = MODEL_LIMITS[what].toLocaleString("en");
  return new ModelError(`This model has more than ${most} ${what}. Simplify it and try again.`);
}

/** For the code that is fetched on first use. A browser remembers a failed import until a reload. */
export function downloaded<T>(what: string, loading: Promise<T>): Promise<T> {
  return loading.catch(() => {
    throw new ModelError(`${what} did not download. Check your connection, and reload the page.`);
  });
}
