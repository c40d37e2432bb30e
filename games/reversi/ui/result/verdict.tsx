// The headline and the final board, over a sheet that begins with the reason.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { guardAgainstMashing } from "../../../../web/input/tap-guard.ts";
import { classes } from "../../../../web/widgets/button.tsx";
import { Icon } from "../../../../web/widgets/icon.tsx";
import { trophy } from "../../../../web/widgets/icons.ts";
import { Menu } from "../../../../web/widgets/menu.tsx";
import { Marble } from "../art.tsx";
import { BoardWindow, type PanelProps } from "../hooks.tsx";
import type { Panel, Summary } from "../messages.gen.ts";
import { nameOf } from "../names.ts";

interface Ending {
  headline: string;
  won: boolean;
  reason: string;
}

export function endingOf(panel: Panel, { winner, reason }: Summary): Ending {
  if (!winner) return { headline: "Draw", won: false, reason };
  const name = nameOf(panel, winner);
  if (panel.two_players) return { headline: `${name} wins!`, won: true, reason };
  const won = winner === panel.side && !panel.online?.onlooking;
  return { headline: won ? "You win!" : `${name} wins`, won, reason };
}

type VerdictProps = PanelProps & Ending & { children: ComponentChildren };

export function Verdict({ panel, headline, won, reason, children }: VerdictProps) {
  useLayoutEffect(guardAgainstMashing, []);
  const own = panel.two_players || panel.online?.onlooking ? "yellow" : panel.side;
  const other = own === "yellow" ? "blue" : "yellow";
  return (
    <Menu class={classes("overlay rv-split rv-result", won && "rv-won")}>
      <header class="rv-verdict">
        <h1>
          {won && <Icon shape={trophy} />}
          <span>{headline}</span>
        </h1>
        <p
          class="rv-final"
          role="img"
          aria-label={`Yellow ${panel.yellow.discs}, blue ${panel.blue.discs}`}
        >
          <Marble side={own} />
          {panel[own].discs} – {panel[other].discs}
          <Marble side={other} />
        </p>
      </header>
      <BoardWindow />
      <div class="rv-sheet">
        <p class="rv-reason" aria-live="polite">
          {reason}
        </p>
        {children}
      </div>
    </Menu>
  );
}
