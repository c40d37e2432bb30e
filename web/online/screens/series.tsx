// A room's series: its points table and podium, the pick or vote for its next round, and its rules.
import { useEffect, useState } from "preact/hooks";
import { Button, classes } from "../../widgets/button.tsx";
import { Dialog, DialogButton } from "../../widgets/dialog.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { trophy } from "../../widgets/icons.ts";
import { counted } from "../../words.ts";
import type { RoomView, SeriesView } from "../messages.gen.ts";
import type { RoomProps } from "../online.ts";
import type { RoomSetting } from "../options.ts";
import { isHost, isVoting, ownMember } from "../room-view.ts";
import * as icons from "./icons.ts";
import { Avatar, hostName } from "./parts.tsx";
import { Settings } from "./stepper.tsx";
import "./series.css";

/** For a game whose `Online` lists these options. */
export const SERIES_RULES: readonly RoomSetting[] = [
  {
    key: "series",
    name: "length",
    options: ["2", "3", "5", "8"].map((id) => ({ id, name: `${id} rounds a series` })),
  },
  {
    key: "rounds",
    name: "rule for rounds",
    options: [
      { id: "host", name: "The host picks rounds" },
      { id: "vote", name: "All vote on rounds" },
    ],
  },
];

/** Long enough for the last result to have come up and been seen. */
const PODIUM_AFTER_MS = 6000;
const STEPS = [2, 1, 3];

type Props = RoomProps & { room: RoomView };

export function SeriesButton({ online, room }: Omit<Props, "session">) {
  const { series } = room;
  if (!series) return null;
  const words = series.finished ? "Podium" : isVoting(room) ? "Vote" : "Points";
  return (
    <Button
      class="on-series-button"
      tone="gold"
      icon={trophy}
      onPress={() => online.show("series")}
    >
      {words}
      {!series.finished && <small>{` ${series.played}/${series.length}`}</small>}
    </Button>
  );
}

export function RulesButton({ online, session, room }: Props) {
  const choose = isHost(room) && room.phase !== "playing" ? session.choose : undefined;
  return (
    <DialogButton
      label="Rules"
      tone="purple"
      opens={(onClose) => (
        <Dialog title="Rules" class="on-rules" onClose={onClose}>
          <Settings room={room} settings={online.options.rules} choose={choose} />
        </Dialog>
      )}
    >
      Rules
    </DialogButton>
  );
}

/** Brings the podium up for everyone when a series ends. */
export function usePodium({ online, session }: RoomProps): void {
  const room = session.room.value;
  const ended = room?.phase === "over" && room.series?.finished;
  useEffect(() => {
    if (!ended) return;
    const timer = setTimeout(() => online.show(online.dialog.value ?? "series"), PODIUM_AFTER_MS);
    return () => clearTimeout(timer);
  }, [ended]);
}

function Podium({ rows }: SeriesView) {
  return (
    <div class="on-podium">
      {STEPS.map((step) => {
        const standing = rows.filter(({ place }) => place === step);
        return (
          <div key={step} class={`on-step-${step}`}>
            {step === 1 && <Icon shape={icons.crown} />}
            {standing.slice(0, 2).map(({ member, name }) => (
              <p key={member}>
                <Avatar name={name} />
                <bdi>{name}</bdi>
              </p>
            ))}
            {standing.length > 2 && <p>and {standing.length - 2} more</p>}
            <b class="inked">{step}</b>
          </div>
        );
      })}
    </div>
  );
}

function Table({ room, series }: { room: RoomView; series: SeriesView }) {
  const isGone = (member: number): boolean => !room.members.some(({ id }) => id === member);
  const entrants = room.members.map(({ id, name }) => ({
    member: id,
    name,
    place: "–",
    points: 0,
    gained: 0,
  }));
  return (
    <ol class="on-table scrolls" aria-label="Points">
      {(series.rows.length > 0 ? series.rows : entrants).map(
        ({ member, name, place, points, gained }) => (
          <li key={member} class={classes(member === room.you && "on-you")}>
            <b>{place}</b> <bdi>{name}</bdi> {isGone(member) && <small>left</small>}
            {gained > 0 && <small>+{gained}</small>} <b>{points}</b>
          </li>
        ),
      )}
      {series.played === 0 && (
        <li class="on-scoring">
          A point for playing, two for each friend you beat, and two for first place
        </li>
      )}
    </ol>
  );
}

function Ballot({ online, session, room }: Props) {
  const voting = isVoting(room);
  const modes = online.options.modes(online.host.progress.menu.value);
  const mine = voting ? ownMember(room)?.vote : room.choice.mode;
  const open = voting || (isHost(room) && room.phase !== "playing");
  const next = modes.find(({ id }) => id === room.choice.mode)?.name;
  const who = voting ? "Vote!" : isHost(room) ? "You pick." : `${hostName(room)} picks.`;
  return (
    <section class="on-ballot" aria-label="Next round">
      <p role="status">
        {who} {room.phase === "playing" ? "Now" : "Next"}: <b>{next}</b>
      </p>
      <div class="scrolls">
        {modes.map(({ id, name, picture }) => {
          const votes = room.members.filter(({ vote }) => vote === id).length;
          return (
            <Button
              key={id}
              bare
              label={votes > 0 ? `${name}, ${counted(votes, "vote")}` : name}
              pressed={id === mine}
              disabled={!open}
              onPress={() => (voting ? session.ask({ vote: id }) : session.choose({ mode: id }))}
            >
              {picture}
              {name}
              {votes > 0 && <span class="badge" data-mark={votes} />}
            </Button>
          );
        })}
      </div>
    </section>
  );
}

export function SeriesDialog({ online, session, room }: Props) {
  const { series } = room;
  const [onward, setOnward] = useState(false);
  if (!series) return null;
  const crowning = series.finished && !onward;
  const corner = crowning && (
    <Button
      label="Next round"
      tone="green"
      round
      icon={icons.next}
      onPress={() => setOnward(true)}
    />
  );
  const title = series.finished ? "Final table" : `Round ${series.played + 1} of ${series.length}`;
  return (
    <Dialog
      title={title}
      class={classes("on-series", crowning && "on-crowning")}
      corner={corner}
      onClose={() => online.show(null)}
    >
      {crowning && <Podium {...series} />}
      <Table room={room} series={series} />
      {!crowning && <Ballot {...{ online, session, room }} />}
    </Dialog>
  );
}
