// The match that a room will play, which its host sets up and starts.
import { Button } from "../../widgets/button.tsx";
import { again, play } from "../../widgets/icons.ts";
import { counted } from "../../words.ts";
import type { RoomView } from "../messages.gen.ts";
import type { RoomProps } from "../online.ts";
import { isHost, isVoting, ownMember } from "../room-view.ts";
import { hostName } from "./parts.tsx";
import { RulesButton, SeriesButton } from "./series.tsx";
import { Options, Settings, Stepper } from "./stepper.tsx";

function rematchName({ in_series, series, choice }: RoomView): string {
  if (series?.finished) return "New series";
  if (series && series.mode !== choice.mode) return "Next round";
  return in_series ? "Next game" : "Rematch";
}

/** What the host has asked for after a match, and who or what it waits for. */
export function sequelLine({ sequel, starts_in, members, you, in_series }: RoomView): string {
  if (!sequel) return "";
  const next = in_series ? "The next game" : "The rematch";
  const what = sequel === "rematch" ? next : "A change of match";
  const reviewers = members.filter(({ attention }) => attention === "review");
  if (reviewers.some(({ id }) => id === you)) return `${what} waits for you`;
  const [reviewer] = reviewers;
  return reviewer ? `${reviewer.name} is reviewing the game` : `${what} comes in ${starts_in} s`;
}

/** What the room is waiting for, where the player cannot bring it about. */
export function waitingLine(room: RoomView): string {
  if (room.phase === "playing") return "The match is on";
  if (room.sequel) return sequelLine(room);
  if (!isHost(room)) return `Waiting for ${hostName(room)} to start`;
  return room.can_start ? "" : "Waiting for another player";
}

export function StartButton({
  session,
  room,
  first,
}: Pick<RoomProps, "session"> & { room: RoomView; first?: boolean }) {
  const up = session.connection.value === "connected";
  const rematch = room.phase !== "waiting";
  const next = rematchName(room);
  const awaited = ownMember(room)?.attention !== "ready";
  const mayStart = isHost(room) && room.can_start && room.sequel !== "rematch";
  return (
    <Button
      class="on-start"
      tone="green"
      first={first}
      disabled={!up || !(awaited || mayStart)}
      icon={rematch ? again : play}
      onPress={() => session.ask(awaited ? { attend: "ready" } : { start: true })}
    >
      {awaited && room.sequel === "reopen" ? "Ready" : rematch ? next : "Start"}
    </Button>
  );
}

export function Setup({ online, session, room }: RoomProps & { room: RoomView }) {
  const { choice, phase, fewest_bots, most_bots } = room;
  const hosting = isHost(room) && phase !== "playing";
  const choose = hosting && phase === "waiting" ? session.choose : undefined;
  return (
    <section class="on-setup" aria-label="Match">
      <Options
        what="mode"
        options={online.options.modes(online.host.progress.menu.value)}
        chosen={choice.mode}
        choose={choose && !isVoting(room) ? (mode) => choose({ mode }) : undefined}
      />
      {(phase !== "over" || !hosting) && (
        <>
          <Options
            what="level"
            options={online.options.levels}
            chosen={choice.level}
            choose={choose && ((level) => choose({ level }))}
          />
          <Settings room={room} settings={online.options.settings} choose={choose} />
        </>
      )}
      {(most_bots > 0 || choice.bots > 0) && (
        <Stepper
          labels={["Fewer bots", "More bots"]}
          step={choose && ((by) => choose({ bots: choice.bots + by }))}
          stuck={[choice.bots <= fewest_bots, choice.bots >= most_bots]}
        >
          {counted(choice.bots, "bot")}
        </Stepper>
      )}
      {room.series && (
        <div class="on-tools">
          <SeriesButton online={online} room={room} />
          <RulesButton {...{ online, session, room }} />
        </div>
      )}
      {hosting && phase === "over" && room.sequel !== "reopen" && (
        <Button tone="purple" onPress={() => session.ask({ reopen: true })}>
          Change the match
        </Button>
      )}
      {hosting && !room.sequel ? (
        <StartButton session={session} room={room} first />
      ) : (
        <p class="on-waiting" role="status">
          {waitingLine(room)}
        </p>
      )}
    </section>
  );
}
