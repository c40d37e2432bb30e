// The six things that players can say to each other.
import { useState } from "preact/hooks";
import { Button, type Tone } from "../../widgets/button.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { type Emote, EmoteValues } from "../messages.gen.ts";
import type { Online } from "../online.ts";
import * as icons from "./icons.ts";

const EMOTES: Record<Emote, { words: string; icon: string; tone: Tone }> = {
  hello: { words: "Hello!", icon: icons.wave, tone: "blue" },
  well_played: { words: "Well played!", icon: icons.thumb, tone: "green" },
  laugh: { words: "Ha ha!", icon: icons.smile, tone: "gold" },
  oops: { words: "Oops!", icon: icons.dazed, tone: "red" },
  wow: { words: "Wow!", icon: icons.star, tone: "purple" },
  hurry: { words: "Hurry up!", icon: icons.hourglass, tone: "blue" },
};

export function EmoteRow({ online, onSaid }: { online: Online; onSaid?(): void }) {
  const say = (emote: Emote): void => {
    online.emote(emote);
    onSaid?.();
  };
  return (
    <fieldset class="on-emotes" aria-label="Emotes">
      {EmoteValues.map((emote) => {
        const { words, icon, tone } = EMOTES[emote];
        return (
          <Button
            key={emote}
            label={words}
            tone={tone}
            round
            icon={icon}
            onPress={() => say(emote)}
          />
        );
      })}
    </fieldset>
  );
}

/** One button, which opens the row beside it. */
export function EmoteTray({ online }: { online: Online }) {
  const [open, setOpen] = useState(false);
  return (
    <div class="on-tray">
      <Button
        label="Emote"
        tone="gold"
        round
        pressed={open}
        icon={icons.smile}
        onPress={() => setOpen(!open)}
      />
      {open && <EmoteRow online={online} onSaid={() => setOpen(false)} />}
    </div>
  );
}

export function Bubble({ emote }: { emote: Emote }) {
  const { words, icon, tone } = EMOTES[emote];
  return (
    <span class={`on-bubble tone-${tone}`}>
      <Icon shape={icon} /> {words}
    </span>
  );
}

export function EmoteFeed({ online }: { online: Online }) {
  return (
    <div class="on-feed" role="log" aria-label="Emotes">
      {online.emotes.value.map(({ serial, name, emote }) => (
        <p key={serial}>
          <bdi>{name}</bdi> <Bubble emote={emote} />
        </p>
      ))}
    </div>
  );
}
