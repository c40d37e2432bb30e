// Every rank, and the record against each level under each rule set.

import { useMatch } from "../../../../web/play/hooks.ts";
import type { Match } from "../../../../web/play/match.ts";
import { classes } from "../../../../web/widgets/button.tsx";
import { Dialog } from "../../../../web/widgets/dialog.tsx";
import { Star } from "../../../../web/widgets/icon.tsx";
import { titled } from "../../../../web/words.ts";
import { Medal } from "../art.tsx";
import { graph } from "../icons.ts";
import type { Finished, LevelRecord, Menu, Side } from "../messages.gen.ts";
import { figure, LEVELS, MODES } from "../names.ts";
import { recordOf } from "../rank.tsx";
import { openReview } from "../review/open.ts";
import { Tool } from "../tool.tsx";

function RecordCell({ record }: { record: LevelRecord | undefined }) {
  if (!record) return <td class="rv-unplayed">No games</td>;
  return (
    <td>
      {record.wins} – {record.draws} – {record.losses}{" "}
      <small>
        <Star /> {figure(record.best_points)}
      </small>
    </td>
  );
}

function reviewAgain(match: Match, game: Finished): void {
  const name = (side: Side): string =>
    game.two_players ? "" : side === game.side ? "Player" : titled(game.level);
  openReview(match, game, { yellow: name("yellow"), blue: name("blue") });
}

export function RecordDialog({ menu, onClose }: { menu: Menu; onClose(): void }) {
  const match = useMatch();
  const last = menu.last_finished;
  const review = last && (
    <Tool name="Last game" icon={graph} onPress={() => reviewAgain(match, last)} />
  );
  return (
    <Dialog title="Your record" class="rv-record" corner={review} onClose={onClose}>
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
          {LEVELS.map((level) => (
            <tr key={level}>
              <th scope="row">{titled(level)}</th>
              {MODES.map((mode) => (
                <RecordCell key={mode} record={recordOf(menu, mode, level)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
