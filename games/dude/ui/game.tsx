import type { GameUi } from "../../../web/game.ts";
import { counted } from "../../../web/words.ts";
import { Hud } from "./hud.tsx";
import { playAlone } from "./match-picker.tsx";
import { MainMenu } from "./menu.tsx";
import type { Menu, Panel } from "./messages.gen.ts";
import { Result } from "./result.tsx";
import "./theme.css";
import "./menu.css";
import "./hud.css";
import "./cards.css";
import "./controls.css";
import "./result.css";

export default {
  orientation: "landscape",
  stick: "lower_left",
  again: () => ({ lobby: "off" }),
  online: { accounts: true, load: () => import("./online/online.tsx") },
  standing: ({ rank, wins, coins }) => ({
    brief: `Rank ${rank}`,
    summary: `Rank ${rank}, ${counted(wins, "win")}, ${counted(coins, "coin")}`,
  }),
  carryOn: playAlone,
  backdrop: (menu) => menu.level,
  Menu: MainMenu,
  Hud,
  Result,
} satisfies GameUi<Panel, Menu>;
