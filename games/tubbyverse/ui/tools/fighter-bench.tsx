// The form and the live preview that every way of making or editing a fighter shares.
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { messageOf } from "../../../../web/errors.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import type { Jobs } from "../../../../web/widgets/jobs.ts";
import type { Place, PlaceProps } from "../menu/places.ts";
import type { Character, CharacterSheet, MoveCard } from "../messages.gen.ts";
import { AlignmentValues } from "../messages.gen.ts";
import { type Creator, checkLength, type Reading, useCreator } from "./creator.ts";
import type { Drafting } from "./drafts.ts";
import { place, withPlaced } from "./edits.ts";
import { optionsOf, SelectField, Tabs, worded } from "./fields.tsx";
import { BLANK_SHEET, compose, type FighterDraft, withModel } from "./fighter-draft.ts";
import { FilesForm } from "./files-form.tsx";
import { keyFor, useLibrary } from "./library.ts";
import { LookForm } from "./look-form.tsx";
import { MovesForm, Overruled, useStyle } from "./moves-form.tsx";
import { SheetForm } from "./sheet-form.tsx";
import { Leftovers, Understood } from "./understood.tsx";
import { ClearButton, DownloadNote, DraftNote, quoted, Workbench } from "./workbench.tsx";

const PAGES = ["Sheet", "Moves", "Look", "Crest & model"] as const;
const FIELDS = (Object.keys(BLANK_SHEET) as (keyof CharacterSheet)[]).filter(
  (name) => name !== "type",
);
const PLACES = [
  "name",
  "species",
  "powers",
  "appearance",
  "occupation",
  "goals",
  "allies",
  "enemies",
  "lore",
];
const UNREAD: Reading<CharacterSheet> = { ...BLANK_SHEET, guesses: [], suggested_name: "" };

interface FighterBenchProps {
  of: PlaceProps;
  title: string;
  jobs: Jobs;
  drafting: Drafting<FighterDraft>;
  /** The saved fighter that is being edited. */
  saved?: { key: string; character: Character };
  from?: Place;
  /** Why there is nothing to save yet. */
  lack: string;
  /** Stands at the top of the first page. */
  children?: ComponentChildren;
}

function readText(creator: Creator | null, text: string): { read: typeof UNREAD; fault: string } {
  try {
    return { read: creator && text.trim() ? creator.character(text) : UNREAD, fault: "" };
  } catch (error) {
    return { read: UNREAD, fault: messageOf(error) };
  }
}

function factsOf(
  { sheet, element }: Character,
  moves: MoveCard,
): Record<string, string | readonly string[]> {
  const { name: _, unplaced: __, type, species, powers, ...rest } = sheet;
  return {
    type: worded(type),
    species,
    powers,
    family: worded(moves.family),
    skill: worded(`${element} ${moves.shape}`),
    finisher: `${moves.finisher} (${moves.finisher_shape})`,
    ...rest,
  };
}

export function FighterBench(props: FighterBenchProps) {
  const { of, title, jobs, drafting, saved, from, lack, children } = props;
  const library = useLibrary();
  const { menu, go } = of;
  const { draft, change } = drafting;
  const download = useCreator();
  const { creator } = download;
  const [page, setPage] = useState<(typeof PAGES)[number]>("Sheet");
  const base = saved?.character ?? draft.base;
  const parsed = useMemo(() => readText(creator, draft.text), [creator, draft.text]);
  const { guesses, suggested_name, ...given } = parsed.read;
  const sheet = withPlaced(base?.sheet ?? given, draft.placed, base ? null : draft.text);
  const read = { ...sheet, name: sheet.name || suggested_name };
  const composed = useMemo(
    () => creator && compose(creator, read, base, draft, suggested_name),
    [creator, parsed, base, draft],
  );
  const character = composed?.character;
  const style = useStyle(composed);
  const suggested = suggested_name !== "" && !(draft.edits.name ?? sheet.name).trim();

  const submit = async (): Promise<void> => {
    if (lack || parsed.fault) throw new Error(lack || parsed.fault);
    if (!character) throw new Error(download.failure || "The creator is still downloading.");
    if (!character.sheet.name) {
      setPage("Sheet");
      throw new Error("This fighter has no name yet. Type one under Name.");
    }
    checkLength(Object.values(character.sheet).flat().join(""));
    const key = saved?.key ?? keyFor(menu, draft.key, character.sheet.name);
    change({ key });
    await library.save(key, { character });
    drafting.forget();
    const name = quoted(character.sheet.name);
    go({ name: "roster", key, news: saved ? `${name} is saved.` : `${name} joins the roster.` });
  };

  const handSet = Object.keys(draft.look).length > 0;
  return (
    <Workbench
      of={of}
      title={title}
      jobs={jobs}
      from={from}
      showing={{ characters: character ? [character] : base ? [base] : [], turning: true }}
      caption={character?.sheet ?? BLANK_SHEET}
      actions={
        <>
          <ClearButton drafting={drafting} />
          <Button tone="gold" onPress={() => jobs.run(submit)}>
            {saved ? "Save changes" : "Add to roster"}
          </Button>
        </>
      }
    >
      <Tabs names={PAGES} value={page} onChange={setPage} />
      <DownloadNote download={download} />
      <DraftNote kept={drafting.kept} />
      {page === "Sheet" && (
        <>
          {children}
          {parsed.fault && <p class="tv-tool-warning">{parsed.fault}</p>}
          {character && style && suggested_name && (
            <Understood
              name={character.sheet.name}
              suggested={suggested}
              facts={factsOf(character, style.moves)}
            />
          )}
          {style && <Overruled style={style} drafting={drafting} />}
          <Leftovers
            unplaced={character?.sheet.unplaced ?? []}
            guesses={guesses}
            fields={PLACES}
            onPlace={(guess) => change(place(read, draft, guess))}
          />
          <SheetForm
            read={read}
            names={FIELDS}
            always={["name"]}
            notes={suggested ? { name: "suggested" } : {}}
            corrections={draft}
            onChange={change}
          >
            <SelectField
              label="Character type"
              note={!base && read.type && !draft.edits.type ? "as read" : ""}
              options={optionsOf(AlignmentValues)}
              value={AlignmentValues.find((type) => type === character?.sheet.type) ?? draft.type}
              // A type chosen before the text gives its own is only a default.
              onChange={(type) =>
                change({
                  type,
                  edits: read.type || draft.edits.type ? { ...draft.edits, type } : draft.edits,
                })
              }
            />
          </SheetForm>
        </>
      )}
      {page === "Moves" && character && style && (
        <MovesForm menu={menu} element={character.element} style={style} drafting={drafting} />
      )}
      {page === "Look" && character && (
        <>
          {character.model && (
            <p>Its own model is shown. This look returns if the model is removed.</p>
          )}
          <LookForm
            character={character}
            menu={menu}
            owned={base?.look.worn ?? []}
            set={draft.look}
            onLook={(look) => change({ look: { ...draft.look, ...look } })}
          />
          <p>What you set here stays as you set it, whatever the words say.</p>
          {(handSet || (base && !draft.reshaped)) && (
            <Button tone="plain" onPress={() => change({ look: {}, reshaped: true })}>
              Follow the words
            </Button>
          )}
        </>
      )}
      {page === "Crest & model" && character && (
        <FilesForm
          jobs={jobs}
          character={character}
          onChange={(file) => change({ chosen: { ...draft.chosen, ...file } })}
          onModel={(model, file) => change(withModel(draft, model, file, false))}
        />
      )}
    </Workbench>
  );
}
