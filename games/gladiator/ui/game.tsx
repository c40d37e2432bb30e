import type { GameUi } from "../../../web/game.ts";
import { Hud } from "./hud.tsx";
import { MainMenu, RUN_IS_LOST } from "./menu/menu.tsx";
import type { Menu, Panel } from "./messages.gen.ts";
import { Paused } from "./paused.tsx";
import { Result } from "./result.tsx";
import { carryOn, standing } from "./standing.ts";
import "./theme.css";
import "./hud.css";
import "./fight/fight.css";
import "./journey/journey.css";
import "./menu/menu.css";
import "./result.css";

export default {
  orientation: "landscape",
  stick: "lower_half",
  obsolete: (menu) => menu.obsolete,
  again: () => ({ run: "new" }),
  restartWarning: () => RUN_IS_LOST,
  standing,
  carryOn,
  backdrop: (menu) => menu.campaign?.level ?? "normal",
  Menu: MainMenu,
  Hud,
  Paused,
  Result,
} satisfies GameUi<Panel, Menu>;
