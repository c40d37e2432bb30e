// A room's panel, and the menu that stands in for pausing while its match is on.
import { useGraphicsLost } from "../../play/hooks.ts";
import { ResumeButton } from "../../play/pause.tsx";
import { SettingsButton } from "../../settings/dialog.tsx";
import { Button, classes } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { counted } from "../../words.ts";
import type { RoomView } from "../messages.gen.ts";
import type { RoomProps } from "../online.ts";
import { EmoteRow, EmoteTray } from "./emotes.tsx";
import * as icons from "./icons.ts";
import { Invite } from "./invite.tsx";
import { Members } from "./members.tsx";
import { LeaveButton, Ping } from "./parts.tsx";
import { Setup } from "./setup.tsx";

interface PanelProps extends RoomProps {
  room: RoomView;
  /** Folds it away. A room with no scene has nothing to fold away to. */
  onClose?(): void;
}

export function RoomPanel({ online, session, room, onClose }: PanelProps) {
  const { members, quick } = room;
  const folds = onClose && room.phase === "waiting";
  return (
    <Dialog
      title={quick ? "Quick match" : "Room"}
      class={classes("on-room", quick && "on-quick", folds && "pausable")}
      corner={<Ping session={session} />}
      onClose={onClose}
    >
      {!quick && <Invite online={online} session={session} code={room.code} />}
      <section class="on-people" aria-label={counted(members.length, "player")}>
        <Members online={online} session={session} room={room} />
        <div class="on-tools">
          <LeaveButton online={online} />
          <SettingsButton />
          <EmoteTray online={online} />
        </div>
      </section>
      {!quick && <Setup online={online} session={session} room={room} />}
    </Dialog>
  );
}

export function RoomButton({
  online,
  ...look
}: Pick<RoomProps, "online"> & { round?: boolean; back?: boolean }) {
  return (
    <Button
      label="Room"
      tone="purple"
      {...look}
      icon={icons.people}
      onPress={() => online.show("room")}
    >
      {!look.round && "Room"}
    </Button>
  );
}

export function MatchMenu({ online, session }: RoomProps) {
  const lost = useGraphicsLost().value;
  return (
    <Dialog title="Menu" class="pause" corner={<Ping session={session} />}>
      <p role={lost ? "alert" : undefined}>
        {lost && "The browser took the graphics away. Wait a moment, or reload the page. "}
        The match goes on while you are here.
      </p>
      <EmoteRow online={online} onSaid={() => online.host.match.resume()} />
      <ResumeButton />
      <div class="button-row">
        <RoomButton online={online} />
        <SettingsButton worded />
        <LeaveButton online={online} />
      </div>
    </Dialog>
  );
}
