import { useState } from "preact/hooks";
import { BattleSetup } from "./menu/battle-setup.tsx";
import { Ladder } from "./menu/ladder.tsx";
import { type MenuProps, openingPlace } from "./menu/places.ts";
import { Title } from "./menu/title.tsx";
import { ToolDoor } from "./menu/tool-door.tsx";
import "./menu/menu.css";

export function MainMenu({ menu }: MenuProps) {
  const [place, go] = useState(openingPlace);
  const props = { menu, place, go };
  if (place.name === "title") return <Title {...props} />;
  if (place.name === "battle") return <BattleSetup {...props} />;
  if (place.name === "ladder") return <Ladder {...props} />;
  return <ToolDoor {...props} />;
}
