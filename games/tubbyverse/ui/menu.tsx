import { useState } from "preact/hooks";
import { BattleSetup } from "./menu/battle-setup.tsx";
import type { MenuProps, Place } from "./menu/places.ts";
import { Title } from "./menu/title.tsx";
import { ToolDoor } from "./menu/tool-door.tsx";
import "./menu/menu.css";

export function MainMenu({ menu }: MenuProps) {
  const [place, go] = useState<Place>({ name: "title" });
  const props = { menu, place, go };
  if (place.name === "title") return <Title {...props} />;
  if (place.name === "battle") return <BattleSetup {...props} />;
  return <ToolDoor {...props} />;
}
