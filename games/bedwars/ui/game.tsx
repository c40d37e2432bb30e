import type { GameUi } from "../../../web/game.ts";
import { Hud } from "./hud.tsx";
import { MainMenu } from "./menu.tsx";
import type { Menu, Panel } from "./messages.gen.ts";
import { HeldPerks } from "./perks.tsx";
import { Result } from "./result.tsx";
import "./hud.css";
import "./menu.css";
import "./perks.css";

export default {
  orientation: "landscape",
  stick: "lower_half",
  backdrop: (menu) => menu.next_level,
  Menu: MainMenu,
  Hud,
  Result,
  Paused: HeldPerks,
} satisfies GameUi<Panel, Menu>;
