// What the screens ask of the game, held to the generated types.
import type { Play } from "../../../web/play/play.ts";
import type { Action, Command, Menu } from "./messages.gen.ts";

/** What the menu's screens are given. */
export interface MenuProps {
  play: Play;
  menu: Menu;
}

/** A dialog that the menu opens. */
export interface RoomProps extends MenuProps {
  onClose(): void;
}

export function tell(play: Play, command: Partial<Command>): void {
  play.command(command);
}

/** Resolves, once the entry is stored or refused, to the menu as it then is. */
export async function act(play: Play, action: Partial<Action>): Promise<Menu> {
  // It turns the wheel, and tells apart what two devices do under one number.
  const [luck] = crypto.getRandomValues(new Uint32Array(1));
  await play.progress.act({ luck, ...action });
  return play.progress.menu.value as Menu;
}
