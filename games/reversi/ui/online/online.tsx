// Reversi against a friend: emotes in the place of undo and hints, and a rematch after.
import type { RoomProps } from "../../../../web/online/online.ts";
import { openRooms } from "../../../../web/online/open.tsx";
import type { RoomSetting } from "../../../../web/online/options.ts";
import { EmoteFeed, EmoteRow } from "../../../../web/online/screens/emotes.tsx";
import {
  Aftermath,
  AgainButton,
  ReviewStatus,
  RoomBar,
  useReviewing,
  WaysOut,
} from "../../../../web/online/screens/hud.tsx";
import { Ping } from "../../../../web/online/screens/parts.tsx";
import { useMatch } from "../../../../web/play/hooks.ts";
import { pause } from "../../../../web/widgets/icons.ts";
import { titled } from "../../../../web/words.ts";
import { Diagram } from "../art.tsx";
import { CopyButton } from "../copy.tsx";
import { useTell } from "../hooks.tsx";
import { Below } from "../hud/controls.tsx";
import { Hud } from "../hud/hud.tsx";
import { graph } from "../icons.ts";
import type { Panel } from "../messages.gen.ts";
import { MODES } from "../names.ts";
import { picked } from "../picks.ts";
import { endingOf, Verdict } from "../result/verdict.tsx";
import { ReviewScreen } from "../review/review.tsx";
import { Tool } from "../tool.tsx";
import "./online.css";

/** As in online/online.cpp. */
const SETTINGS: readonly RoomSetting[] = [
  {
    key: "clock",
    name: "clock",
    options: [
      { id: "off", name: "No clock" },
      { id: "1+1", name: "1 min + 1 s" },
      { id: "3+2", name: "3 min + 2 s" },
      { id: "5", name: "5 min" },
      { id: "10", name: "10 min" },
      { id: "20", name: "20 min" },
    ],
  },
  {
    key: "games",
    name: "length",
    options: [
      { id: "1", name: "One game" },
      { id: "2", name: "Two games" },
    ],
  },
];

/** Why the friend does not move, or why the board takes no moves. */
function Absence({ session, panel }: Pick<RoomProps, "session"> & { panel: Panel }) {
  const room = session.room.value;
  const away = room?.members.find(({ present, seat }) => !present && typeof seat === "number");
  const line =
    away && !panel.outcome ? `${away.name} is away` : panel.online?.onlooking && "You are watching";
  return line ? (
    <p class="on-line" role="status">
      {line}
    </p>
  ) : null;
}

function RoomHud({ online, session, panel }: RoomProps & { panel: Panel }) {
  const match = useMatch();
  const room = session.room.value;
  const between = room?.phase === "over" && panel.online?.onlooking;
  return (
    <Hud panel={panel}>
      <Below>
        {between ? <RoomBar {...{ online, session, room }} /> : <EmoteRow online={online} />}
        <div class="rv-tools">
          <div class="rv-wire">
            <Ping session={session} />
            <Absence session={session} panel={panel} />
          </div>
          <CopyButton panel={panel} />
          <Tool name="Menu" back icon={pause} onPress={() => match.pause()} />
        </div>
      </Below>
      <EmoteFeed online={online} />
    </Hud>
  );
}

function RoomResult({ online, session, panel }: RoomProps & { panel: Panel }) {
  const tell = useTell();
  const { result } = panel;
  const [reviewing, setReviewing] = useReviewing(session);
  const closeReview = (): void => {
    tell({ kind: "close_review" });
    setReviewing(false);
  };
  if (!result) return null;
  if (reviewing) {
    return (
      <ReviewScreen panel={panel} menu={null} onClose={closeReview}>
        <ReviewStatus session={session} />
      </ReviewScreen>
    );
  }
  return (
    <Verdict panel={panel} {...endingOf(panel, result)}>
      {panel.online?.match_standing && <p class="rv-match">{panel.online.match_standing}</p>}
      <Aftermath online={online} session={session} />
      <EmoteRow online={online} />
      <div class="rv-row">
        <WaysOut online={online} session={session} />
        <Tool name="Review" icon={graph} onPress={() => setReviewing(true)} />
        <AgainButton online={online} session={session} />
      </div>
      <EmoteFeed online={online} />
    </Verdict>
  );
}

export default openRooms<Panel, unknown>(
  {
    lobby: false,
    modes: () => MODES.map((id) => ({ id, name: titled(id), picture: <Diagram mode={id} /> })),
    levels: [],
    settings: SETTINGS,
    picked: () => ({ mode: picked().mode, level: "", bots: 0 }),
  },
  { Hud: RoomHud, Result: RoomResult },
);
