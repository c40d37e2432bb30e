// Mr. Dude's rooms: the plaza's bar and queue, and what a match's HUD and result gain online.

import type { RoomView } from "../../../../web/online/messages.gen.ts";
import type { RoomProps } from "../../../../web/online/online.ts";
import { openRooms } from "../../../../web/online/open.tsx";
import { EmoteFeed, EmoteTray } from "../../../../web/online/screens/emotes.tsx";
import { Aftermath, AgainButton, RoomBar, WaysOut } from "../../../../web/online/screens/hud.tsx";
import { Ping } from "../../../../web/online/screens/parts.tsx";
import { SERIES_RULES } from "../../../../web/online/screens/series.tsx";
import { usePageFlag } from "../../../../web/widgets/page-flag.ts";
import { Seats } from "../arena-cards.tsx";
import { Sticker } from "../art/sticker.tsx";
import { MODES } from "../art/things.ts";
import { useSave } from "../hooks.ts";
import { Hud } from "../hud.tsx";
import { LEVELS, picked, playAlone } from "../match-picker.tsx";
import type { Menu, Panel } from "../messages.gen.ts";
import { Result } from "../result.tsx";
import "./online.css";

/** The queue shows the latest of its names. */
const NAMES_SHOWN = 4;

function QuickQueue({ room: { members, seats, starts_in, choice } }: { room: RoomView }) {
  const menu = useSave().menu.value;
  const unnamed = members.length - NAMES_SHOWN;
  return (
    <section class="dd-card dd-queue" aria-label="Queue">
      <p class="inked">
        {menu?.modes.find(({ id }) => id === choice.mode)?.name}{" "}
        <b>
          {members.length} of {seats}
        </b>
      </p>
      <Seats taken={members.length} seats={seats} />
      <small class="dd-queued">
        {members.slice(-NAMES_SHOWN).map(({ id, name }) => (
          <bdi key={id}>{name}</bdi>
        ))}
        {unnamed > 0 && `+${unnamed}`}
      </small>
      <small>{starts_in ? `Bots join in ${starts_in} s` : "Starting…"}</small>
    </section>
  );
}

function Between({ online, session, room }: RoomProps & { room: RoomView }) {
  usePageFlag("room-bar");
  if (!room.quick) return <RoomBar {...{ online, session, room }} />;
  if (room.phase === "waiting") return <QuickQueue room={room} />;
  return (
    <div class="on-bar">
      <AgainButton online={online} session={session} />
    </div>
  );
}

function RoomHud({ online, session, panel }: RoomProps & { panel: Panel }) {
  const room = session.room.value;
  // An onlooker gets no result screen, so the bar takes its place.
  const between = room?.phase === "waiting" || (room?.phase === "over" && panel.onlooking);
  const notice = room?.phase === "waiting" ? panel.notice : null;
  return (
    <Hud panel={between ? { ...panel, ...NO_CARDS, notice } : panel}>
      {between && <Between {...{ online, session, room }} />}
      <div class="dd-wire">
        <EmoteTray online={online} />
        <Ping session={session} />
      </div>
      <EmoteFeed online={online} />
      {panel.onlooking && !between && !room?.quick && (
        <p class="on-line dd-onlooker" role="status">
          You play in the next match
        </p>
      )}
    </Hud>
  );
}

const NO_CARDS = { seconds_left: null, intro: null, call: null, race: null, hunt: null, tally: "" };

function RoomResult({ online, session, panel }: RoomProps & { panel: Panel }) {
  const menu = useSave().menu.value;
  // Until the server's entry is in the save, the menu does not count this match.
  const awarded = online.keeping.value !== null;
  const out = <WaysOut online={online} session={session} />;
  const on = <AgainButton online={online} session={session} />;
  return (
    <Result panel={panel} menu={awarded ? menu : null} ways={{ out, on }}>
      <div class="dd-aftermath">
        <EmoteFeed online={online} />
        <Aftermath online={online} session={session} />
      </div>
    </Result>
  );
}

export default openRooms<Panel, Menu>(
  {
    lobby: true,
    modes: (menu) =>
      menu.modes.map(({ id, name }) => ({
        id,
        name,
        picture: <Sticker of={MODES[id]} />,
        class: `dd-${id}`,
      })),
    levels: LEVELS,
    rules: [
      ...SERIES_RULES,
      {
        key: "falls",
        name: "rule for falls",
        options: [
          { id: "out", name: "A fall puts you out" },
          { id: "return", name: "Races: a fall sends you back" },
        ],
      },
      {
        key: "kits",
        name: "rule for kit",
        options: [
          { id: "same", name: "The same kit for all" },
          { id: "own", name: "Bring your own kit" },
        ],
      },
    ],
    picked,
    playAlone,
  },
  { Hud: RoomHud, Result: RoomResult },
);
