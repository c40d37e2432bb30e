// The rematch menu, beside the winner.
import { useLayoutEffect } from "preact/hooks";
import { guardAgainstMashing } from "../../../../web/input/tap-guard.ts";
import { Button, classes } from "../../../../web/widgets/button.tsx";
import { Modal } from "../../../../web/widgets/dialog.tsx";
import { again, home, next } from "../../../../web/widgets/icons.ts";
import "../../../../web/widgets/result.css";
import { useMatch } from "../../../../web/play/hooks.ts";
import { startChosen } from "../choices.ts";
import { announceResult } from "../discord/announce.ts";
import type { Menu, Panel, ResultCard } from "../messages.gen.ts";
import { Badge } from "./plates.tsx";
import "./result.css";

/** The best few, and every person wherever they came. */
const SHOWN_PLACES = 4;

function Standings({ panel, result }: { panel: Panel; result: ResultCard }) {
  const rows = result.standings.flatMap((standing, index) => {
    const fighter = panel.fighters[standing.seat];
    const shown = fighter && (index < SHOWN_PLACES || fighter.player !== null);
    return shown ? { ...standing, fighter, place: index + 1 } : [];
  });
  return (
    <table class="tf-standings">
      <thead>
        <tr>
          <th>
            <span class="unseen">Place</span>
          </th>
          {["Fighter", "HP", "Damage", "K.O.s", "Dodges"].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seat, fighter, place, won, damage, knockouts, dodges }) => (
          <tr key={seat} class={classes(won && "tf-won")}>
            <td>{place}</td>
            <th>
              <Badge fighter={fighter} /> {fighter.name}
            </th>
            <td>{fighter.health}</td>
            <td>{damage}</td>
            <td>{knockouts}</td>
            <td>{dodges}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Result({ panel, menu }: { panel: Panel; menu: Menu | null }) {
  const match = useMatch();
  useLayoutEffect(() => {
    guardAgainstMashing();
    if (!match.unsaved) announceResult(panel);
  }, []);
  const { result } = panel;
  if (!result) return null;
  const told = menu !== null && panel.mode === "mission" && panel.outcome === "win";
  const hero = panel.fighters[0]?.key;
  const goesOn =
    told && menu.chapters.some(({ chapter, done }) => chapter.fighter === hero && !done);
  return (
    <Modal
      label={result.headline}
      class={classes("result tf-result", result.cheers ? "won" : "lost")}
    >
      <h2 class="ribbon inked">
        <span>{result.headline}</span>
      </h2>
      <div class="result-sheet">
        <p class="result-reason">{result.reason}</p>
        <Standings panel={panel} result={result} />
        {result.chapter && <p class="result-note">{result.chapter}</p>}
        {told && !goesOn && <p>No chapter is left. Write another in the menu.</p>}
      </div>
      <div class="button-row">
        <Button label="Menu" back icon={home} onPress={() => match.quit()}>
          Menu
        </Button>
        {menu && (goesOn || panel.mode !== "mission") && (
          <Button
            tone={goesOn ? "green" : "gold"}
            first={goesOn}
            icon={next}
            onPress={() => startChosen(match, menu, panel.mode)}
          >
            {goesOn ? "Next mission" : "New foes"}
          </Button>
        )}
        {!goesOn && (
          <Button tone="green" first icon={again} onPress={() => match.restart()}>
            Rematch
          </Button>
        )}
      </div>
    </Modal>
  );
}
