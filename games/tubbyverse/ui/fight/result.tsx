// The rematch menu, beside the winner.
import { useLayoutEffect, useState } from "preact/hooks";
import { guardAgainstMashing } from "../../../../web/input/tap-guard.ts";
import { Button, classes } from "../../../../web/widgets/button.tsx";
import { Modal } from "../../../../web/widgets/dialog.tsx";
import { again, home, next } from "../../../../web/widgets/icons.ts";
import "../../../../web/widgets/result.css";
import { useMatch } from "../../../../web/play/hooks.ts";
import type { Match } from "../../../../web/play/match.ts";
import { Icon } from "../../../../web/widgets/icon.tsx";
import { noteRung, startChosen, startRung } from "../choices.ts";
import { announceResult } from "../discord/announce.ts";
import { reopenAt } from "../menu/places.ts";
import type { Menu, Panel, ResultCard } from "../messages.gen.ts";
import { gift, mountain } from "./icons.ts";
import { withNewFoes } from "./new-foes.ts";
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

function MenuButton() {
  const match = useMatch();
  return (
    <Button label="Menu" back icon={home} onPress={() => match.quit()}>
      Menu
    </Button>
  );
}

function Rematch({ children }: { children: string }) {
  const match = useMatch();
  return (
    <Button tone="green" first icon={again} onPress={() => match.restart()}>
      {children}
    </Button>
  );
}

function toLadder(match: Match): void {
  reopenAt({ name: "ladder" });
  match.quit();
}

/** The fighter's own ending, a line at a time. */
function Ending({ lines }: { lines: readonly string[] }) {
  const match = useMatch();
  const [page, turn] = useState(0);
  return (
    <Modal label="The wish" class="result tf-result won">
      <h2 class="ribbon inked">
        <span>The wish</span>
      </h2>
      <div class="result-sheet tf-ending">
        <p key={page} role="status" dir="auto">
          {lines[page]}
        </p>
        <small>
          {page + 1} of {lines.length}
        </small>
      </div>
      <div class="button-row">
        <MenuButton />
        <Button
          tone="green"
          first
          icon={next}
          onPress={() => (page + 1 < lines.length ? turn(page + 1) : toLadder(match))}
        >
          {page + 1 < lines.length ? "Next" : "The end"}
        </Button>
      </div>
    </Modal>
  );
}

export function Result({ panel, menu }: { panel: Panel; menu: Menu | null }) {
  const match = useMatch();
  const [ending, showEnding] = useState(false);
  const { result, rung, mode, level } = panel;
  const hero = panel.fighters[0]?.key ?? "";
  const won = panel.outcome === "win";
  useLayoutEffect(() => {
    guardAgainstMashing();
    if (match.unsaved) return;
    announceResult(panel);
    if (rung !== null && won) noteRung(hero, result?.ending.length ? 1 : rung + 1);
  }, []);
  if (!result) return null;
  if (ending) return <Ending lines={result.ending} />;
  const told = menu !== null && mode === "mission" && won;
  const goesOn =
    told && menu.chapters.some(({ chapter, done }) => chapter.fighter === hero && !done);

  const onward = (label: string, onPress: () => void) => (
    <Button tone="green" first icon={next} onPress={onPress}>
      {label}
    </Button>
  );
  const firstChoice = () => {
    if (goesOn) return onward("Next mission", () => startChosen(match, menu, mode));
    if (rung === null || !won) return <Rematch>{rung === null ? "Rematch" : "Try again"}</Rematch>;
    if (result.ending.length > 0) return onward("The wish", () => showEnding(true));
    return onward("Next fight", () => startRung(match, level, hero, rung + 1));
  };
  const people = panel.fighters.filter(({ player }) => player !== null).length;
  const hasCpuFoes = panel.fighters.some(({ ally, player }) => !ally && player === null);
  const newFoes = (roster: Menu): void =>
    match.start(mode, level, {
      fighters: withNewFoes(panel, roster).join(),
      people: String(people),
      arena: panel.arena,
    });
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
        {!match.unsaved && result.rewards.length > 0 && (
          <ul class="tf-rewards" aria-label="Rewards">
            {result.rewards.map((reward) => (
              <li key={reward}>
                <Icon shape={gift} /> {reward}
              </li>
            ))}
          </ul>
        )}
        {told && !goesOn && <p>No chapter is left. Write another in the menu.</p>}
      </div>
      <div class="button-row">
        <MenuButton />
        {menu && rung !== null && (
          <Button tone="gold" icon={mountain} onPress={() => toLadder(match)}>
            Ladder
          </Button>
        )}
        {menu && rung === null && mode !== "mission" && hasCpuFoes && (
          <Button tone="gold" icon={next} onPress={() => newFoes(menu)}>
            New foes
          </Button>
        )}
        {firstChoice()}
      </div>
    </Modal>
  );
}
