// The menu's screens, and what each is given.
import bell from "@phosphor-icons/core/fill/bell-ringing-fill.svg?raw";
import image from "@phosphor-icons/core/fill/image-fill.svg?raw";
import brush from "@phosphor-icons/core/fill/paint-brush-fill.svg?raw";
import scroll from "@phosphor-icons/core/fill/scroll-fill.svg?raw";
import sword from "@phosphor-icons/core/fill/sword-fill.svg?raw";
import trash from "@phosphor-icons/core/fill/trash-fill.svg?raw";
import type { Menu } from "../messages.gen.ts";

export const TOOLS = {
  text: { title: "Text-to-create 3D Character", icon: brush, tone: "red" },
  picture: { title: "Convert Image to 3D Character", icon: image, tone: "green" },
  items: { title: "Text-to-create Item / Weapon / Accessory", icon: sword, tone: "gold" },
  chapters: { title: "Chapter & Mission Manager", icon: scroll, tone: "blue" },
  delete: { title: "Delete Content", icon: trash, tone: "plain" },
  discord: { title: "Discord Notification Setup", icon: bell, tone: "purple" },
} as const;

export type ToolName = keyof typeof TOOLS | "roster" | "edit" | "model";

export interface Place {
  name: "title" | "battle" | "ladder" | ToolName;
  /** The fighter to edit or to show, or on the title screen the button to come back to. */
  key?: string;
  /** What has just been done, for the new screen to say. */
  news?: string;
}

let reopening: Place | null = null;

/** Has the menu open there when the match is left, rather than on the title screen. */
export function reopenAt(place: Place): void {
  reopening = place;
}

export function openingPlace(): Place {
  const place = reopening ?? { name: "title" };
  reopening = null;
  return place;
}

export interface MenuProps {
  menu: Menu;
}

export interface PlaceProps extends MenuProps {
  place: Place;
  go(place: Place): void;
}
