// Every rank, and the record against each opponent under each rule set.

import { useMatch } from "../../../../web/play/hooks.ts";
import { Button, classes } from "../../../../web/widgets/button.tsx";
import { Dialog } from "../../../../web/widgets/dialog.tsx";
import { Star } from "../../../../web/widgets/icon.tsx";
import { titled } from "../../../../web/words.ts";
import { Medal } from "../art.tsx";
import { globe, graph, puzzle } from "../icons.ts";
import type { Menu, Results } from "../messages.gen.ts";
import { figure, MODES } from "../names.ts";
import { shortRecord } from "../rank.tsx";
import { openReview } from "../review/open.ts";
import { Tool } from "../tool.tsx";

function RecordCell({ record }: { record: Results | undefined }) {
  if (!record || !shortRecord(record)) return <td class="rv-unplayed">No games</td>;
  return (
    <td>
      {record.wins} – {record.draws} – {record.losses}{" "}
      <small>
        <Star /> {figure(record.best_points)}
      </small>
    </td>
  );
}

export type RecordPart = "ladder" | "puzzles" | "friendlies";

interface RecordProps {
  menu: Menu;
  onOpen(dialog: RecordPart): void;
  onClose(): void;
}

export function RecordDialog({ menu, onOpen, onClose }: RecordProps) {
  const match = useMatch();
  const last = menu.last_finished;
  const review = last && (
    <Tool name="Last game" icon={graph} onPress={() => openReview(match, last)} />
  );
  const met = (rung: number): boolean =>
    menu.ladders.some(({ opponents }) =>
      opponents.some((one) => one.rung === rung && shortRecord(one.record)),
    );
  const rows = menu.ladders[0]?.opponents.filter(({ level, rung }) => level || met(rung)) ?? [];
  return (
    <Dialog title="Your record" class="rv-record" corner={review} onClose={onClose}>
      <div class="rv-row">
        <Button onPress={() => onOpen("ladder")}>Opponents and rating</Button>
        <Button icon={puzzle} onPress={() => onOpen("puzzles")}>
          Puzzles
        </Button>
        {menu.with_friends.length > 0 && (
          <Button icon={globe} onPress={() => onOpen("friendlies")}>
            With friends
          </Button>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <section class="scrolls" tabIndex={0} aria-label="Ranks and results">
        <ul aria-label="Ranks">
          {menu.ranks.map(({ number, title, points }) => (
            <li
              key={number}
              class={classes(number > menu.rank && "rv-ahead")}
              aria-current={number === menu.rank}
            >
              <Medal number={number} of={menu.ranks.length} />
              <b>{title}</b> <small>{figure(points)}</small>
            </li>
          ))}
        </ul>
        <table>
          <caption>Wins – draws – losses, and best points</caption>
          <thead>
            <tr>
              <td />
              {MODES.map((mode) => (
                <th key={mode} scope="col">
                  {titled(mode)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ rung, name, level }) => (
              <tr key={rung}>
                <th scope="row">{level ? titled(level) : name}</th>
                {menu.ladders.map(({ mode, opponents }) => (
                  <RecordCell key={mode} record={opponents[rung - 1]?.record} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </Dialog>
  );
}
