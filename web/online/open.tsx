// Joins a game's room screens to online play. The result is the default export of the module that
// `GameUi.online` loads.
import type { BasePanel } from "../play/match.ts";
import type { OpenRooms } from "../play/rooms.ts";
import { Online } from "./online.ts";
import type { RoomOptions } from "./options.ts";
import { OnlineScreen, type RoomScreens } from "./screens/screen.tsx";

export function openRooms<Panel extends BasePanel, Menu>(
  options: RoomOptions<Menu>,
  screens: RoomScreens<Panel>,
): OpenRooms {
  return (host, accounts) => {
    const online = new Online(host, options, accounts);
    const Screen = () => <OnlineScreen online={online} screens={screens as RoomScreens} />;
    return Object.assign(online, { Screen });
  };
}
