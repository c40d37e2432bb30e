// The match that a room will play, which its host sets up and starts.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button, classes } from "../../widgets/button.tsx";
import { again, play } from "../../widgets/icons.ts";
import { counted } from "../../words.ts";
import type { Choice, RoomView } from "../messages.gen.ts";
import type { RoomProps } from "../online.ts";
import type { Option } from "../options.ts";
import { isHost, ownMember } from "../room-view.ts";
import * as icons from "./icons.ts";
import { hostName } from "./parts.tsx";

interface StepperProps {
  labels: readonly [back: string, forth: string];
  class?: string;
  /** Left out for those who only look. */
  step?(by: number): void;
  stuck?: readonly [back: boolean, forth: boolean];
  children: ComponentChildren;
}

function Stepper({ labels, step, stuck, children, ...rest }: StepperProps) {
  const arrow = (side: 0 | 1): ComponentChildren =>
    step && (
      <Button
        bare
        class="on-tool"
        label={labels[side]}
        disabled={stuck?.[side]}
        icon={side ? icons.next : icons.previous}
        onPress={() => step(2 * side - 1)}
      />
    );
  return (
    <div class={classes("on-stepper", rest.class)}>
      {arrow(0)}
      <output class="inked">{children}</output>
      {arrow(1)}
    </div>
  );
}

interface OptionsProps {
  what: string;
  options: readonly Option[];
  chosen: string | undefined;
  choose?(id: string): void;
}

function Options({ what, options, chosen, choose }: OptionsProps) {
  const index = options.findIndex(({ id }) => id === chosen);
  const option = options[index];
  if (!option) return null;
  return (
    <Stepper
      labels={[`Previous ${what}`, `Next ${what}`]}
      class={classes(`on-${what}`, option.class)}
      step={choose && ((by) => choose((options.at((index + by) % options.length) ?? option).id))}
    >
      {option.picture}
      {option.name}
    </Stepper>
  );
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
  const next = room.in_series ? "Next game" : "Rematch";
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
  // A mode with a fixed number of bots must not leave that number to the next one.
  const wanted = useRef(choice.bots);
  if (fewest_bots < most_bots) wanted.current = choice.bots;
  const change = (to: Partial<Choice>): void =>
    session.ask({ choose: { ...choice, bots: wanted.current, ...to } });
  const choose = hosting && phase === "waiting" ? change : undefined;
  const settingsWith = (key: string, value: string): Choice["settings"] =>
    choice.settings.map((one) => (one.key === key ? { key, value } : one));
  return (
    <section class="on-setup" aria-label="Match">
      <Options
        what="mode"
        options={online.options.modes(online.host.progress.menu.value)}
        chosen={choice.mode}
        choose={choose && ((mode) => choose({ mode }))}
      />
      {(phase !== "over" || !hosting) && (
        <>
          <Options
            what="level"
            options={online.options.levels}
            chosen={choice.level}
            choose={choose && ((level) => choose({ level }))}
          />
          {online.options.settings?.map(({ key, name, options }) => (
            <Options
              key={key}
              what={name}
              options={options}
              chosen={choice.settings.find((one) => one.key === key)?.value}
              choose={choose && ((value) => choose({ settings: settingsWith(key, value) }))}
            />
          ))}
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
