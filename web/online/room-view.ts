// What a room's view says of the player.
import type { MemberView, RoomView } from "./messages.gen.ts";

export function isHost(room: RoomView): boolean {
  return room.host === room.you;
}

export function ownMember({ members, you }: RoomView): MemberView | undefined {
  return members.find(({ id }) => id === you);
}

export function settingOf({ choice }: RoomView, key: string): string | undefined {
  return choice.settings.find((one) => one.key === key)?.value;
}

export function isVoting(room: RoomView): boolean {
  return settingOf(room, "rounds") === "vote";
}

/** The player has a seat in a match that is on. */
export function isPlaying(room: RoomView): boolean {
  return room.phase === "playing" && typeof ownMember(room)?.seat === "number";
}
