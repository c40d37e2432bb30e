// Finds the game of a room's code.
import { findGame } from "../catalog.ts";
import { messageOf } from "../errors.ts";
import { place } from "./kept.ts";
import type { RoomInfo } from "./messages.gen.ts";
import { Server } from "./server.ts";
import { updateOnce } from "./update.ts";

export async function gameOfRoom(server: Server, code: string): Promise<string> {
  return (await server.call<RoomInfo>(`api/rooms/${code}`)).game;
}

export async function followRoomLink(code: string): Promise<{ id?: string; failure?: string }> {
  try {
    const held = place.value;
    const id = held.code === code ? held.game : await gameOfRoom(Server.chosen(), code);
    if (findGame(id)) return { id };
    if (await updateOnce()) return {};
    return { failure: `Room ${code} is playing a game that this copy of the arcade lacks.` };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}
