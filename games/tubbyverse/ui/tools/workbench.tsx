// What every tool is made of: the live scene, a sheet of paper beside it, and a line for news.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { shortened } from "../../../../web/characters.ts";
import { Button, classes } from "../../../../web/widgets/button.tsx";
import { Icon } from "../../../../web/widgets/icon.tsx";
import { check, warning } from "../../../../web/widgets/icons.ts";
import type { Jobs } from "../../../../web/widgets/jobs.ts";
import { useTell } from "../hooks.ts";
import type { Place, PlaceProps } from "../menu/places.ts";
import { Screen } from "../menu/screen.tsx";
import { type Showing, Stage } from "../menu/stage.tsx";
import type { Character, CharacterSheet } from "../messages.gen.ts";
import type { Download } from "./creator.ts";
import type { Drafting } from "./drafts.ts";
import { worded } from "./fields.tsx";
import { Sparring } from "./sparring.tsx";

/** A player's name for something, short enough for a sentence. */
export function quoted(name: string): string {
  return `“${shortened(name, 40)}”`;
}

const MOVES = [
  ["strike", "Combo", "red"],
  ["skill", "Skill", "purple"],
] as const;

interface WorkbenchProps {
  of: PlaceProps;
  title: string;
  jobs: Jobs;
  showing: Showing;
  /** Stands under a lone fighter, with the buttons that show its moves and try them. */
  caption?: CharacterSheet;
  /** Where Back leads, if not to the title screen. */
  from?: Place;
  /** Buttons that stay in view under the sheet. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Workbench({ of, title, jobs, showing, caption, from, ...parts }: WorkbenchProps) {
  const tell = useTell();
  const { place, go } = of;
  const bad = jobs.fault !== "";
  const text = jobs.fault || jobs.news;
  const [tried, setTried] = useState<Character | null>(null);
  const fighter = showing.characters?.[0];
  if (tried) return <Sparring character={tried} onBack={() => setTried(null)} />;
  return (
    <Screen
      title={title}
      class="tv-tool"
      onBack={() => go(from ?? { name: "title", key: place.name })}
    >
      <Stage {...showing}>
        {caption && (
          <div class="tv-tool-moves">
            <p class="inked">{shortened(caption.name, 80)}</p>
            <p class="inked">
              <small>
                {[worded(caption.type), caption.species, caption.powers[0]]
                  .filter(Boolean)
                  .join(" · ")
                  .slice(0, 120)}
              </small>
            </p>
            {MOVES.map(([press, name, tone]) => (
              <Button
                key={press}
                label={`Show ${name}`}
                tone={tone}
                onPress={() => tell({ demonstrate: press })}
              >
                {name}
              </Button>
            ))}
            <Button tone="green" disabled={!fighter} onPress={() => setTried(fighter ?? null)}>
              Try it
            </Button>
          </div>
        )}
      </Stage>
      <section class="tv-tool-sheet" aria-label={title} aria-busy={jobs.busy}>
        <div class="tv-tool-page scrolls" data-group>
          {parts.children}
        </div>
        <p class={classes("tv-tool-notice", bad && "bad")} role={bad ? "alert" : "status"}>
          {text && <Icon shape={bad ? warning : check} />}
          {text}
        </p>
        {parts.actions && <footer>{parts.actions}</footer>}
      </section>
    </Screen>
  );
}

export function DownloadNote({ download }: { download: Download }) {
  if (!download.failure) return null;
  return (
    <div class="tv-tool-warning">
      <span role="alert">{download.failure}</span>
      <Button tone="green" onPress={download.retry}>
        Try again
      </Button>
    </div>
  );
}

export function DraftNote({ kept }: { kept: boolean }) {
  if (kept) return null;
  return (
    <p class="tv-tool-warning">
      This browser's storage is full or denied, so a reload would lose this draft.
    </p>
  );
}

/** Empties a draft, and can put it back until something new is typed. */
export function ClearButton<T>({ drafting }: { drafting: Drafting<T> }) {
  const [cleared, setCleared] = useState<T | null>(null);
  const undoes = drafting.untouched && cleared !== null;
  const press = (): void => {
    setCleared(undoes ? null : drafting.draft);
    if (undoes) drafting.change(cleared);
    else drafting.forget();
  };
  return (
    <Button tone="plain" disabled={drafting.untouched && !undoes} onPress={press}>
      {undoes ? "Undo reset" : "Reset"}
    </Button>
  );
}
