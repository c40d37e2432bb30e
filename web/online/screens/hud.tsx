// The pieces of a room that a game places in its HUD and on its result screen.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../widgets/button.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { again, disk, home } from "../../widgets/icons.ts";
import { usePageFlag } from "../../widgets/page-flag.ts";
import { counted } from "../../words.ts";
import type { Keeping, RoomView } from "../messages.gen.ts";
import type { RoomProps } from "../online.ts";
import type { RoomSession } from "../room-session.ts";
import { isHost, isVoting } from "../room-view.ts";
import * as icons from "./icons.ts";
import { LeaveButton, Ping } from "./parts.tsx";
import { RoomButton } from "./room.tsx";
import { SeriesButton } from "./series.tsx";
import { StartButton, sequelLine, waitingLine } from "./setup.tsx";

/** The room's panel folded away: it shows the code and the count, and opens the panel again. */
export function RoomBar({ online, session, room }: RoomProps & { room: RoomView }) {
  const { code, members, phase } = room;
  const open = (): unknown =>
    phase === "waiting" ? online.host.match.pause() : online.show("room");
  const line = waitingLine(room);
  usePageFlag("room-bar");
  return (
    <div class="on-bar">
      <Button
        tone="purple"
        label={`Room ${code}, ${counted(members.length, "player")}`}
        onPress={open}
      >
        {code}
        <small key={members.length}>
          <Icon shape={icons.people} />
          {members.length}
        </small>
      </Button>
      {(isVoting(room) || !!room.series?.played) && <SeriesButton online={online} room={room} />}
      {isHost(room) && <StartButton session={session} room={room} />}
      {line && (
        <p class="on-line" role="status">
          {line}
        </p>
      )}
    </div>
  );
}

/** Says so where no one can miss it, since the picture stands still meanwhile. */
export function Interruption({ session }: Pick<RoomProps, "session">) {
  if (session.connection.value !== "reconnecting") return null;
  return (
    <p class="on-interruption" role="alert">
      <Icon shape={icons.hourglass} />
      Connection lost. Reconnecting…
    </p>
  );
}

/** Queues again, or has the host's rematch. */
export function AgainButton({ online, session }: RoomProps) {
  const room = session.room.value;
  if (!room) return null;
  if (!room.quick) return <StartButton session={session} room={room} first={isHost(room)} />;
  return (
    <Button
      class="on-start"
      tone="green"
      first
      icon={again}
      onPress={() => void online.quick(room.choice.mode)}
    >
      Again
    </Button>
  );
}

/** Escape opens a private room's panel, so that no slip of a finger leaves the party. */
export function WaysOut({ online, session }: RoomProps) {
  if (session.connection.value === "ended" || session.room.value?.quick) {
    return <Button label="Menu" round back icon={home} onPress={() => online.host.match.quit()} />;
  }
  return (
    <>
      <RoomButton online={online} round back />
      <LeaveButton online={online} round />
    </>
  );
}

const REWARD: Record<Keeping, { words: string; icon: string }> = {
  pending: {
    words: "Reward pending: it is safe, and will reach your account",
    icon: icons.hourglass,
  },
  stored: { words: "Reward saved to your account", icon: icons.cloud },
  unkept: { words: "Reward saved on this device", icon: disk },
};

const RECORD = { words: "Saved for review", icon: disk };

function rematchLine(room: RoomView): string {
  if (room.quick) return "";
  if (room.phase === "playing") return "Others are still playing";
  if (isHost(room) || room.sequel) return waitingLine(room);
  if (room.series) return "Waiting for the host";
  return `Waiting for the host to start ${room.in_series ? "the next game" : "a rematch"}`;
}

/** Whether the player is in a review of the match, for whose end the room's next one waits. */
export function useReviewing(session: RoomSession): [boolean, (reviewing: boolean) => void] {
  const [reviewing, setReviewing] = useState(false);
  const connection = session.connection.value;
  useEffect(() => {
    if (!reviewing) return;
    session.ask({ attend: "review" });
    return () => session.ask({ attend: "result" });
  }, [session, reviewing, connection]);
  return [reviewing, setReviewing];
}

/** In a review: the connection, or that the room is waiting. */
export function ReviewStatus({ session }: Pick<RoomProps, "session">) {
  const room = session.room.value;
  const line = room && sequelLine(room);
  if (!line) return <Ping session={session} />;
  return (
    <p class="on-line" role="status">
      {line}
    </p>
  );
}

/** Beside a result: the connection, what has become of the reward, and what comes next. */
export function Aftermath({ online, session }: RoomProps) {
  const room = session.room.value;
  const keeping = online.keeping.value;
  const ended = session.connection.value === "ended";
  const next = ended ? "The room has closed" : room && rematchLine(room);
  const reward = keeping && (online.account ? REWARD[keeping] : RECORD);
  return (
    <div class="on-aftermath" role="status">
      {!ended && room && <SeriesButton online={online} room={room} />}
      {!ended && <Ping session={session} />}
      {reward && (
        <p key={keeping} class={`on-line on-${keeping}`}>
          <Icon shape={reward.icon} />
          {reward.words}
        </p>
      )}
      {reward && online.account && room?.twin && (
        <p class="on-line">You had two seats, so this is not ranked</p>
      )}
      {next && <p class="on-line">{next}</p>}
    </div>
  );
}
