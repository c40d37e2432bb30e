import type { GameUi } from "../../../web/game.ts";
import { Hud } from "./fight/hud.tsx";
import { Paused } from "./fight/paused.tsx";
import { Result } from "./fight/result.tsx";
import { MainMenu } from "./menu.tsx";
import type { Menu, Panel } from "./messages.gen.ts";
import { supply } from "./supplies.ts";
import "./theme.css";

export default {
  orientation: "landscape",
  stick: "none",
  people: (panel) => panel.people,
  again: (panel) => ({ fighters: panel.fighters.map(({ key }) => key).join() }),
  supply,
  backdrop: () => "normal",
  Menu: MainMenu,
  Hud,
  Paused,
  Result,
} satisfies GameUi<Panel, Menu>;
