import type { GameUi } from "../../../web/game.ts";
import type { MatchSettings } from "../../../web/play/match.ts";
import { counted } from "../../../web/words.ts";
import { startChosen } from "./choices.ts";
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
  again: ({ fighters, rung }): MatchSettings =>
    rung === null ? { fighters: fighters.map(({ key }) => key).join() } : {},
  supply,
  obsolete: (menu) => menu.obsolete,
  standing: ({ matches, characters, items, chapters }) => ({
    brief: matches > 0 ? counted(matches, "fight") : counted(characters.length, "fighter"),
    summary: [
      counted(characters.length, "fighter"),
      counted(items.length, "item"),
      counted(chapters.length, "chapter"),
      counted(matches, "fight"),
    ].join(", "),
  }),
  carryOn: (match, menu) => startChosen(match, menu),
  backdrop: () => "normal",
  Menu: MainMenu,
  Hud,
  Paused,
  Result,
} satisfies GameUi<Panel, Menu>;
