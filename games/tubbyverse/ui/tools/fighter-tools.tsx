// The ways to a fighter: from text, a picture, a model, or one already in the roster.
import { useLayoutEffect, useRef } from "preact/hooks";
import { readFile } from "../../../../web/saves/files.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import { FileButton } from "../../../../web/widgets/file-button.tsx";
import { type Jobs, useJobs } from "../../../../web/widgets/jobs.ts";
import { useView } from "../hooks.ts";
import { type PlaceProps, TOOLS } from "../menu/places.ts";
import { attachModel, attachPicture, MODEL_LIMITS_TEXT, PICTURE_LIMITS } from "./attachments.ts";
import { openCreator } from "./creator.ts";
import { Crest, Swatches } from "./crest.tsx";
import { type Drafting, useDraft } from "./drafts.ts";
import { TextField } from "./fields.tsx";
import { FighterBench } from "./fighter-bench.tsx";
import { BLANK_FIGHTER, type FighterDraft, withModel } from "./fighter-draft.ts";

const EXAMPLES = {
  "A sentence":
    "Yuzu is a heroic rabbit samurai with white fur and a red scarf. Her powers are Frost Hop and Moon Kick. She wants to cook for the emperor.",
  "A sheet":
    "Name: Old Gonta\nSpecies: Dragon\nType: Villain\nHeight: 2.3 m\nPowers: Thunder Sneeze, Hoard\nLore: He slept through his own war and woke up cross.\nGoal: Collect every teapot\nAppearance: Purple scales, bat wings, a gold crown",
};

/** The draft, with the last message taken down at each change, and word of a file that a reload lost. */
function useFighterDraft(name: string): { jobs: Jobs; drafting: Drafting<FighterDraft> } {
  const jobs = useJobs();
  const drafting = useDraft(name, BLANK_FIGHTER);
  const { chosen } = drafting.draft;
  const latest = useRef(chosen);
  latest.current = chosen;
  useLayoutEffect(() => {
    for (const kind of ["crest", "model"] as const) {
      if (!chosen[kind]) continue;
      readFile(chosen[kind]).catch(() => {
        const { [kind]: _, ...rest } = latest.current;
        latest.current = rest;
        drafting.change({ chosen: rest });
        jobs.warn("Your draft is here, but not the file that it had. Choose the file again.");
      });
    }
  }, []);
  const change = (changed: Partial<FighterDraft>): void => {
    jobs.hush();
    drafting.change(changed);
  };
  return { jobs, drafting: { ...drafting, change } };
}

export function FromText(props: PlaceProps) {
  const { jobs, drafting } = useFighterDraft("text");
  const { draft, change } = drafting;
  const empty = draft.text.trim() === "";
  return (
    <FighterBench
      of={props}
      title={TOOLS.text.title}
      jobs={jobs}
      drafting={drafting}
      lack={empty && !draft.edits.name ? "The prompt is empty. Describe your character first." : ""}
    >
      <TextField
        label="Prompt"
        note="up to 100,000 bytes"
        rows={3}
        placeholder="Describe a fighter in your own words, or paste a character sheet."
        value={draft.text}
        onChange={(text) => change({ text })}
      />
      {empty && (
        <div class="tv-tool-row">
          <p>Try an example:</p>
          {Object.entries(EXAMPLES).map(([name, text]) => (
            <Button key={name} bare class="tv-tool-chip" onPress={() => change({ text })}>
              {name}
            </Button>
          ))}
        </div>
      )}
    </FighterBench>
  );
}

export function FromPicture(props: PlaceProps) {
  const { jobs, drafting } = useFighterDraft("picture");
  const { draft, change } = drafting;
  const { base, chosen } = draft;
  const take = async (file: File): Promise<void> => {
    const { crest, pixels } = await attachPicture(file);
    const made = (await openCreator()).palette(pixels);
    const name = `${made.sheet.powers[0]?.split(" ")[0]} Spirit`;
    const sheet = { ...made.sheet, name };
    change({ base: { ...made, sheet }, chosen: { ...chosen, crest }, reshaped: false });
  };
  return (
    <FighterBench
      of={props}
      title={TOOLS.picture.title}
      jobs={jobs}
      drafting={drafting}
      lack={base && chosen.crest !== undefined ? "" : "Choose a picture first."}
    >
      <div class="tv-tool-picture">
        {chosen.crest && <Crest id={chosen.crest} />}
        <div>
          <FileButton accept="image/*" tone="green" onFile={(file) => jobs.run(() => take(file))}>
            Choose a picture
          </FileButton>
          {base && <Swatches colours={base.swatches} />}
          {base && <h2>Hue skill: {base.sheet.powers[0]}</h2>}
        </div>
      </div>
      <p>{PICTURE_LIMITS} A name and a type are optional.</p>
    </FighterBench>
  );
}

export function FromModel(props: PlaceProps) {
  const view = useView();
  const { jobs, drafting } = useFighterDraft("model");
  const { draft, change } = drafting;
  const take = async (file: File): Promise<string> => {
    const { model, report } = await attachModel(view, file);
    change(withModel(draft, model, file, true));
    return report;
  };
  return (
    <FighterBench
      of={props}
      title="Fighter from a model"
      jobs={jobs}
      drafting={drafting}
      from={{ name: "roster" }}
      lack={draft.chosen.model ? "" : "Choose a model first."}
    >
      <FileButton tone="green" onFile={(file) => jobs.run(() => take(file))}>
        Choose a model
      </FileButton>
      <p>{MODEL_LIMITS_TEXT}</p>
    </FighterBench>
  );
}

export function EditFighter(props: PlaceProps) {
  const { key = "" } = props.place;
  const { jobs, drafting } = useFighterDraft(key);
  // If another tab deletes the fighter meanwhile, saving brings it back.
  const card = useRef(props.menu.characters.find((other) => other.key === key));
  card.current = props.menu.characters.find((other) => other.key === key) ?? card.current;
  return (
    <FighterBench
      of={props}
      title="Edit a fighter"
      jobs={jobs}
      drafting={drafting}
      saved={card.current}
      from={{ name: "roster", key }}
      lack=""
    />
  );
}
