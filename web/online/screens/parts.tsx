// Small pieces that the online screens share.
import type { ComponentChildren, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { charactersOf } from "../../characters.ts";
import { inHand } from "../../input/in-hand.ts";
import { forfeits, QuitQuestion } from "../../play/pause.tsx";
import { Button, classes } from "../../widgets/button.tsx";
import { useJobs } from "../../widgets/jobs.ts";
import type { RoomView } from "../messages.gen.ts";
import type { RoomProps } from "../online.ts";
import type { RoomSession } from "../room-session.ts";
import * as icons from "./icons.ts";

export function hostName({ members, host }: RoomView): string {
  return members.find(({ id }) => id === host)?.name ?? "the host";
}

const TONES = ["red", "blue", "gold", "green", "purple"];

/** A disc with the name's first letter, in a colour that goes with the name. */
export function Avatar({ name }: { name: string }) {
  const letters = charactersOf(name);
  const sum = letters.reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return (
    <i class={`on-avatar inked tone-${TONES[sum % TONES.length]}`} aria-hidden="true">
      {letters[0]?.toUpperCase()}
    </i>
  );
}

/** A code to read out, a tile for each letter. */
export function Code({ code, label }: { code: string; label: string }) {
  return (
    <p class="on-code" role="img" aria-label={`${label} ${code}`}>
      {[...code].map((letter, index) => (
        <b key={index} class={classes(letter === "-" && "on-dash")}>
          {letter}
        </b>
      ))}
    </p>
  );
}

const CONNECTION_WORDS = {
  connecting: "Connecting…",
  reconnecting: "Reconnecting…",
  ended: "Offline",
};
/** A ping under each of these lights one more bar. */
const PING_STEPS_MS = [Infinity, 200, 100];

export function Ping({ session }: { session: RoomSession }) {
  const connection = session.connection.value;
  const ping = session.ping.value;
  const up = connection === "connected";
  const bars = up ? PING_STEPS_MS.filter((step) => (ping ?? 0) < step).length : 0;
  const words = up ? (ping === null ? "Connected" : `${ping} ms`) : CONNECTION_WORDS[connection];
  const label = up && ping !== null ? `Connected, ping ${words}` : words;
  return (
    <p class={`on-ping on-bars-${bars}`} role="img" aria-label={label}>
      <span>
        <i />
        <i />
        <i />
      </span>
      {words}
    </p>
  );
}

/** It asks first where leaving would lose a match. A seat at a board can be taken back. */
export function LeaveButton({ online, ...look }: Pick<RoomProps, "online"> & { round?: boolean }) {
  const { match } = online.host;
  const [asking, setAsking] = useState(false);
  const leave = (): void => {
    const room = online.session.value?.room.value;
    const seated = room?.members.some(({ id, seat }) => id === room.you && seat !== null);
    if (seated && room?.phase === "playing" && forfeits(match)) setAsking(true);
    else match.quit();
  };
  return (
    <>
      <Button label="Leave" tone="red" {...look} icon={icons.leave} onPress={leave}>
        {!look.round && "Leave"}
      </Button>
      {asking && <QuitQuestion way="Leave" onClose={() => setAsking(false)} />}
    </>
  );
}

export function Fault({ text }: { text: string }) {
  return text ? (
    <p class="on-fault" role="alert">
      {text}
    </p>
  ) : null;
}

interface FieldProps {
  label: string;
  placeholder: string;
  /** The word on its button. */
  verb: string;
  kind: "code" | "name" | "url";
  value?: string;
  first?: boolean;
  /** What it throws is shown under the field. */
  onEnter(text: string): unknown;
  /** Further buttons, which may replace the text. */
  extra?(setText: (text: string) => void): ComponentChildren;
}

/** A gamepad has no keyboard to call up. */
function PadKeys({ text, onText }: { text: string; onText(text: string): void }) {
  if (inHand.value !== "pad") return null;
  return (
    <div class="on-keys" data-group>
      {[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"].map((key) => (
        <Button key={key} bare onPress={() => onText(text + key)}>
          {key}
        </Button>
      ))}
      <Button bare onPress={() => onText(text.slice(0, -1))}>
        Erase
      </Button>
    </div>
  );
}

const LONGEST_TEXT = 300;

export function Field({ label, placeholder, verb, kind, first, onEnter, ...rest }: FieldProps) {
  const [text, setText] = useState(rest.value ?? "");
  const { busy, fault, run } = useJobs();
  const enter = (): void => void run(() => onEnter(text));
  const onSubmit = (event: TargetedEvent): void => {
    event.preventDefault();
    enter();
  };
  return (
    <form class={`on-field on-field-${kind}`} onSubmit={onSubmit}>
      <input
        aria-label={label}
        placeholder={placeholder}
        value={text}
        maxLength={LONGEST_TEXT}
        inputMode={kind === "url" ? "url" : "text"}
        enterKeyHint="go"
        autocapitalize={({ code: "characters", name: "words", url: "none" } as const)[kind]}
        autocomplete="off"
        spellcheck={false}
        data-first={first || undefined}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {rest.extra?.(setText)}
      <Button tone="green" disabled={busy} onPress={enter}>
        {verb}
      </Button>
      <Fault text={fault} />
      {kind === "code" && <PadKeys text={text} onText={setText} />}
    </form>
  );
}
