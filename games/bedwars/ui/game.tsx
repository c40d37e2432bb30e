import type { GameUi } from "../../../web/game.ts";
import { counted } from "../../../web/words.ts";
import { Hud } from "./hud.tsx";
import { onward } from "./levels.tsx";
import { backdropOf, MainMenu } from "./menu.tsx";
import type { Menu, Panel } from "./messages.gen.ts";
import { Book } from "./recipes.tsx";
import { Result } from "./result.tsx";
import "./hud.css";
import "./menu.css";
import "./perks.css";

export default {
  orientation: "landscape",
  stick: "lower_half",
  standing: ({ next_level, stars, max_stars, gold }) => ({
    brief: stars > 0 ? `${stars}/${max_stars} stars` : `Level ${next_level}`,
    summary: `Level ${next_level}, ${counted(stars, "star")}, ${gold} gold`,
  }),
  carryOn: (match, menu) => {
    const { mode, level } = onward(menu);
    match.start(mode, level);
  },
  backdrop: backdropOf,
  Menu: MainMenu,
  Hud,
  Result,
  Paused: Book,
} satisfies GameUi<Panel, Menu>;
