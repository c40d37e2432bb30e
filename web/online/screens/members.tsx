// Who is in a room.
import { Button, classes } from "../../widgets/button.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { close } from "../../widgets/icons.ts";
import { counted } from "../../words.ts";
import type { MemberView, RoomView } from "../messages.gen.ts";
import type { RoomProps } from "../online.ts";
import { isHost } from "../room-view.ts";
import { Bubble } from "./emotes.tsx";
import * as icons from "./icons.ts";
import { RenameButton } from "./name.tsx";
import { Avatar } from "./parts.tsx";

export function isWatching({ phase }: RoomView, member: MemberView | undefined): boolean {
  return phase !== "waiting" && typeof member?.seat !== "number";
}

function Member({
  online,
  session,
  room,
  member,
}: RoomProps & { room: RoomView; member: MemberView }) {
  const { id, name, present } = member;
  const said = online.emotes.value.find((each) => each.member === id);
  const watching = isWatching(room, member);
  const marks = [
    id === room.you && "You",
    id === room.host && "Host",
    !present && "Away",
    watching && "Watching",
  ];
  const badge = present ? watching && icons.eye : icons.moon;
  return (
    <li class={classes("on-member", !present && "on-away", id === room.you && "on-you")}>
      <Avatar name={name} />
      {id === room.host && (
        <span class="on-crown">
          <Icon shape={icons.crown} />
        </span>
      )}
      {badge && (
        <span class="on-mark">
          <Icon shape={badge} />
        </span>
      )}
      <p>
        <bdi>{name}</bdi>{" "}
        <small>
          {said ? (
            <Bubble key={said.serial} emote={said.emote} />
          ) : (
            marks.filter(Boolean).join(" · ")
          )}
        </small>
      </p>
      {id === room.you && <RenameButton online={online} />}
      {id !== room.you && isHost(room) && (
        <Button
          bare
          class="on-tool on-remove"
          label={`Remove ${name}`}
          icon={close}
          onPress={() => session.ask({ remove: id })}
        />
      )}
    </li>
  );
}

export function Members({ online, session, room }: RoomProps & { room: RoomView }) {
  const { members, seats, choice, phase, quick } = room;
  const bots = phase === "waiting" && !quick ? choice.bots : 0;
  return (
    <ul class="on-members scrolls" aria-label="Players" data-group>
      {members.map((member) => (
        <Member key={member.id} {...{ online, session, room, member }} />
      ))}
      {bots > 0 && (
        <li class="on-member on-vacant">
          <Icon shape={icons.robot} /> and {counted(bots, "bot")}
        </li>
      )}
      {members.length === 1 && seats > 1 && !quick && (
        <li class="on-member on-vacant">
          <Icon shape={icons.hourglass} /> Waiting for {seats > 2 ? "friends" : "a friend"}…
        </li>
      )}
    </ul>
  );
}
