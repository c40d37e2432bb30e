import type { GameUi } from "../../../web/game.ts";
import { Hud } from "./hud.tsx";
import { MainMenu, RUN_IS_LOST } from "./menu/menu.tsx";
import type { Menu, Panel } from "./messages.gen.ts";
import { Paused } from "./paused.tsx";
import { Result } from "./result.tsx";
import { carryOn, standing, startingAs } from "./standing.ts";
import "./theme.css";
import "./hud.css";
import "./fight/plates.css";
import "./fight/orders.css";
import "./journey/journey.css";
import "./journey/armory.css";
import "./journey/map.css";
import "./menu/menu.css";
import "./menu/renown.css";
import "./result.css";

export default {
  orientation: "landscape",
  stick: "lower_half",
  obsolete: (menu) => menu.obsolete,
  again: (panel) => ({ run: "new", ...startingAs(panel) }),
  restartWarning: () => RUN_IS_LOST,
  standing,
  carryOn,
  backdrop: (menu) => menu.campaign?.level ?? "normal",
  Menu: MainMenu,
  Hud,
  Paused,
  Result,
} satisfies GameUi<Panel, Menu>;
