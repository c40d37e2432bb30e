// The tools' one download.
import type { FunctionComponent } from "preact";
import type { PlaceProps, ToolName } from "../menu/places.ts";
import { Chapters } from "./chapters.tsx";
import { DeleteContent } from "./delete-content.tsx";
import { DiscordTool } from "./discord-tool.tsx";
import { EditFighter, FromModel, FromPicture, FromText } from "./fighter-tools.tsx";
import { Items } from "./items.tsx";
import { Roster } from "./roster.tsx";
import "./tools.css";
import "./cards.css";

const SCREENS: Record<ToolName, FunctionComponent<PlaceProps>> = {
  text: FromText,
  picture: FromPicture,
  model: FromModel,
  edit: EditFighter,
  roster: Roster,
  items: Items,
  chapters: Chapters,
  delete: DeleteContent,
  discord: DiscordTool,
};

export function Tools(props: PlaceProps) {
  const Tool = SCREENS[props.place.name as ToolName];
  return <Tool {...props} />;
}
