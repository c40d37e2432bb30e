import type { GameUi } from "../../../web/game.ts";
import { data, dataAhead } from "./data.ts";
import { isWorthAsking, movesLost, newGame } from "./hooks.tsx";
import { Paused } from "./hud/controls.tsx";
import { Hud } from "./hud/hud.tsx";
import { MainMenu } from "./menu/menu.tsx";
import type { Menu, Panel } from "./messages.gen.ts";
import { puzzleSettings } from "./puzzles/start.ts";
import { Result } from "./result/result.tsx";
import { carryOn, standing } from "./standing.ts";
import "./theme.css";
import "./parts.css";
import "./hud/hud.css";
import "./hud/score.css";
import "./menu/menu.css";
import "./menu/dialogs.css";
import "./ladder/ladder.css";
import "./result/result.css";
import "./review/review.css";

export default {
  orientation: "portrait",
  stick: "none",
  obsolete: (menu) => menu.obsolete,
  again: (panel) => (panel.puzzle ? puzzleSettings("again", panel.puzzle.moves) : newGame(panel)),
  restartWarning: (panel) => (isWorthAsking(panel) ? movesLost(panel) : undefined),
  data,
  dataAhead,
  online: { accounts: false, load: () => import("./online/online.tsx") },
  standing,
  carryOn,
  backdrop: () => "beginner",
  Menu: MainMenu,
  Hud,
  Paused,
  Result,
} satisfies GameUi<Panel, Menu>;
