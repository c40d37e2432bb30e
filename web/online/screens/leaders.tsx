import { useEffect, useRef, useState } from "preact/hooks";
import { Button, classes } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { trophy } from "../../widgets/icons.ts";
import { useJobs } from "../../widgets/jobs.ts";
import { counted } from "../../words.ts";
import type { Account } from "../account.ts";
import type { Leader } from "../api.gen.ts";
import { NO_SERVER } from "../server.ts";
import type { DialogProps } from "./friends.tsx";
import * as icons from "./icons.ts";
import { Avatar, Fault } from "./parts.tsx";

/** More than this may not fit, and a gamepad cannot scroll a list without buttons. */
const ROWS_THAT_FIT = 4;

function Board({ leaders }: { leaders: readonly Leader[] }) {
  const list = useRef<HTMLOListElement>(null);
  const scroll = (pages: number): void =>
    list.current?.scrollBy({ top: 0.8 * pages * list.current.clientHeight });
  return (
    <div class="on-board">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ol ref={list} class="scrolls" tabIndex={0} aria-label="Most wins">
        {leaders.map(({ rank, name, wins, you }, index) => (
          <li key={index} class={classes("on-member", `on-rank-${rank}`, you && "on-you")}>
            <b class="on-rank inked">{rank}</b>
            <Avatar name={name || "Guest"} />
            <p>
              <bdi>{name || "Guest"}</bdi> <small>{you && "You"}</small>
            </p>
            <b class="on-wins">{counted(wins, "win")}</b>
          </li>
        ))}
      </ol>

      {leaders.length > ROWS_THAT_FIT && (
        <div>
          <Button
            label="Scroll up"
            tone="purple"
            round
            icon={icons.previous}
            onPress={() => scroll(-1)}
          />
          <Button
            label="Scroll down"
            tone="purple"
            round
            icon={icons.next}
            onPress={() => scroll(1)}
          />
        </div>
      )}
    </div>
  );
}

export function LeadersDialog({ online, account, onClose }: DialogProps & { account: Account }) {
  const [leaders, setLeaders] = useState<readonly Leader[] | null>(null);
  const { fault, run } = useJobs();
  const load = async (): Promise<void> => {
    const presence = await online.look();
    if ("fault" in presence) throw new Error(presence.fault || NO_SERVER);
    setLeaders((await account.leaders()).leaders);
  };
  useEffect(() => void run(load), []);
  return (
    <Dialog title="Leaderboard" class="on-leaders" onClose={onClose}>
      {leaders?.length ? (
        <Board leaders={leaders} />
      ) : (
        <p class="on-empty" role="status">
          <Icon shape={trophy} />
          {leaders ? "No one has won yet. Be the first!" : !fault && "Asking the server…"}
        </p>
      )}
      <Fault text={fault} />
      <p class="on-aside">Only wins in online matches count.</p>
    </Dialog>
  );
}
