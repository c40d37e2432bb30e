// What a prompt gave at a glance, and the chips that place what it left over.
import { useState } from "preact/hooks";
import { shortened } from "../../../../web/characters.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import type { Guess } from "./creator.ts";
import { PROSE } from "./edits.ts";
import { worded } from "./fields.tsx";

const MOST_CHIPS = 6;

interface UnderstoodProps {
  name: string;
  suggested: boolean;
  /** By field. Empty ones are left out. */
  facts: Record<string, string | readonly string[]>;
}

export function Understood({ name, suggested, facts }: UnderstoodProps) {
  return (
    <section class="tv-tool-understood" aria-label="What it understood">
      <h2 dir="auto">
        {shortened(name, 40)} {suggested && <small>suggested name</small>}
      </h2>
      <dl>
        {Object.entries(facts)
          .filter(([, value]) => value.length > 0)
          .map(([field, value]) => (
            <div key={field}>
              <dt>{worded(field)}</dt>{" "}
              <dd dir="auto">{shortened([value].flat().join(", "), 70)}</dd>
            </div>
          ))}
      </dl>
    </section>
  );
}

interface LeftoversProps {
  unplaced: readonly string[];
  guesses: readonly Guess[];
  /** The fields that are offered. */
  fields: readonly string[];
  onPlace(guess: Guess): void;
}

/** One entry is always in hand, so that a tap on a field places it. */
export function Leftovers({ unplaced, guesses, fields, onPlace }: LeftoversProps) {
  const [chosen, choose] = useState("");
  const words = unplaced.includes(chosen) ? chosen : unplaced[0];
  if (words === undefined) return null;
  // Prose keeps a label, as in "Likes: plums".
  const valueFor = (field: string): string =>
    PROSE.includes(field) ? words : words.replace(/^[^:]{1,30}:\s+(?=\S)/, "");
  const offered = guesses.filter((guess) => unplaced.includes(guess.words)).slice(0, MOST_CHIPS);
  return (
    <>
      <div class="tv-tool-row">
        {offered.map((guess, at) => (
          <Button key={at} bare class="tv-tool-chip guess" onPress={() => onPlace(guess)}>
            {worded(guess.field)}: {shortened(guess.value, 30)}?
          </Button>
        ))}
      </div>
      <div class="tv-tool-row">
        <p>Where does this go?</p>
        {unplaced.slice(0, MOST_CHIPS).map((entry, at) => (
          <Button
            key={at}
            bare
            class="tv-tool-chip words"
            pressed={entry === words}
            onPress={() => choose(entry)}
          >
            {shortened(entry, 30)}
          </Button>
        ))}
      </div>
      <div class="tv-tool-row">
        {fields.map((field) => (
          <Button
            key={field}
            bare
            class="tv-tool-chip"
            label={`Put in ${worded(field)}`}
            onPress={() => onPlace({ field, value: valueFor(field), words })}
          >
            {worded(field)}
          </Button>
        ))}
      </div>
    </>
  );
}
