// The ways to a fighter: from text, a picture, a model, or one already in the roster.
import { useLayoutEffect, useRef } from "preact/hooks";
import { readFile } from "../../../../web/saves/files.ts";
import { FileButton } from "../../../../web/widgets/file-button.tsx";
import { type Jobs, useJobs } from "../../../../web/widgets/jobs.ts";
import { useView } from "../hooks.ts";
import { type PlaceProps, TOOLS } from "../menu/places.ts";
import { attachModel, MODEL_LIMITS_TEXT } from "./attachments.ts";
import { type Drafting, useDraft } from "./drafts.ts";
import { FIGHTER_EXAMPLES } from "./examples.ts";
import { FighterBench } from "./fighter-bench.tsx";
import { BLANK_FIGHTER, type FighterDraft, withModel } from "./fighter-draft.ts";
import { PictureForm } from "./picture-form.tsx";
import { Prompt } from "./prompt.tsx";

/** The draft, with the last message taken down at each change, and word of a file that storage lost. */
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
      <Prompt
        draft={draft}
        placeholder="Describe a fighter in your own words, or paste a character sheet."
        examples={FIGHTER_EXAMPLES}
        onChange={change}
      />
    </FighterBench>
  );
}

export function FromPicture(props: PlaceProps) {
  const { jobs, drafting } = useFighterDraft("picture");
  const { base, chosen } = drafting.draft;
  return (
    <FighterBench
      of={props}
      title={TOOLS.picture.title}
      jobs={jobs}
      drafting={drafting}
      lack={base && chosen.crest !== undefined ? "" : "Choose a picture first."}
    >
      <PictureForm jobs={jobs} drafting={drafting} />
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
