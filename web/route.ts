// What a link asks for. Everything is after the `#`, so the site runs from any folder.

/** A practice match. The game supplies whatever the link leaves out. */
export interface Practice {
  mode: string | null;
  level: string | null;
  seed: number;
}

export type Route =
  | { page: "hub" }
  | { page: "game"; id: string; practice: Practice | null; continues?: true }
  | { page: "join"; code: string }
  | { page: "bad"; reason: string };

const MAX_SEED = 2 ** 32 - 1;

export const CODE_LENGTH = 5;
/** In the tab's own storage: the room that a reload comes back to. */
export const PLACE_KEY = "pentacade.room";
/** In the browser's storage, before a game's id: the match that a new tab comes back to. */
export const SEAT_KEY = "pentacade.seat.";

/** The code in a room's link or in what was typed, less whatever a chat app or a thumb has added. */
export function roomCode(text: string): string {
  const code = text.normalize("NFKC").replace(/^.*join\/|%[\da-f]{2}/gis, "");
  return code
    .replace(/[^a-z\d]/gi, "")
    .slice(0, CODE_LENGTH)
    .toUpperCase();
}

export function parseRoute(hash: string, gameIds: readonly string[]): Route {
  const [, path = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  if (path === "") return { page: "hub" };
  const id = path.toLowerCase();
  if (/^join(\/|$)/.test(id)) {
    const code = roomCode(`${id}/`);
    if (code.length === CODE_LENGTH) return { page: "join", code };
    return {
      page: "bad",
      reason: `A room's link ends in a code of ${CODE_LENGTH} letters or digits.`,
    };
  }
  if (!gameIds.includes(id)) {
    return { page: "bad", reason: `This arcade has no game called “${path.slice(0, 40)}”.` };
  }
  const fields = new URLSearchParams(query);
  const field = (name: string): string | null => fields.get(name)?.trim() || null;
  const [mode, level, seed] = [field("mode"), field("level"), field("seed")];
  if (mode === null && level === null && seed === null) {
    return { page: "game", id, practice: null, ...(fields.has("continue") && { continues: true }) };
  }
  if (seed !== null && (!/^\d+$/.test(seed) || Number(seed) > MAX_SEED)) {
    const reason = `The seed “${seed.slice(0, 40)}” is not a whole number from 0 to ${MAX_SEED}.`;
    return { page: "bad", reason };
  }
  return { page: "game", id, practice: { mode, level, seed: Number(seed ?? 1) } };
}

export const HUB_LINK = "#/";

export function gameLink(id: string): string {
  return `#/${id}`;
}

/** Goes past the menu, as its main button would. */
export function continueLink(id: string): string {
  return `${gameLink(id)}?continue`;
}

export function joinLink(code: string): string {
  return `#/join/${code}`;
}

export function practiceLink(id: string, { mode, level, seed }: Practice): string {
  const fields = { ...(mode && { mode }), ...(level && { level }), seed: String(seed) };
  return `${gameLink(id)}?${new URLSearchParams(fields)}`;
}

/** A link that the game refuses, so that trying again cannot help. */
export class BadLink extends Error {}
