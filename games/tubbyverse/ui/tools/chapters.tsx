import { useState } from "preact/hooks";
import { useMatch } from "../../../../web/play/hooks.ts";
import { Button } from "../../../../web/widgets/button.tsx";
import { Icon } from "../../../../web/widgets/icon.tsx";
import { check } from "../../../../web/widgets/icons.ts";
import { useJobs } from "../../../../web/widgets/jobs.ts";
import { choicesOf, choose, startChosen } from "../choices.ts";
import { type PlaceProps, TOOLS } from "../menu/places.ts";
import type { ChapterCard } from "../messages.gen.ts";
import { Card } from "./card.tsx";
import { checkLength } from "./creator.ts";
import { useDraft } from "./drafts.ts";
import { SelectField, Tabs, TextField } from "./fields.tsx";
import { keyFor, useLibrary } from "./library.ts";
import { ClearButton, DraftNote, quoted, Workbench } from "./workbench.tsx";

export function Chapters(props: PlaceProps) {
  const match = useMatch();
  const library = useLibrary();
  const { menu } = props;
  const jobs = useJobs();
  const { fighters } = choicesOf(menu);
  const [listing, setListing] = useState(false);
  const [editing, setEditing] = useState<ChapterCard | null>(null);
  const [shownKey, show] = useState("");
  const blank = { key: "", fighter: "", title: "", text: "", ...editing?.chapter };
  const drafting = useDraft(editing?.key ?? "chapter", blank);
  const { draft } = drafting;
  const change = (changed: Partial<typeof blank>): void => {
    jobs.hush();
    drafting.change(changed);
  };
  const fighterOf = (wanted?: string) => menu.characters.find(({ key }) => key === wanted);
  const owner = fighterOf(draft.fighter) ?? fighterOf(fighters[0]);
  const listed = fighterOf(menu.chapters.find(({ key }) => key === shownKey)?.chapter.fighter);
  const shown = (listing && listed) || owner;

  const showList = (): void => {
    setEditing(null);
    setListing(true);
  };
  const submit = async (): Promise<string> => {
    checkLength(draft.title + draft.text);
    const key = editing?.key ?? keyFor(menu, draft.key, draft.title.trim());
    const chapter = { fighter: owner?.key ?? "", title: draft.title.trim(), text: draft.text };
    drafting.change({ key });
    await library.save(key, { chapter });
    drafting.forget();
    show(key);
    showList();
    return `${quoted(chapter.title)} is saved.`;
  };
  const tell = ({ key, chapter }: ChapterCard): void => {
    choose({ fighters: [chapter.fighter, ...fighters.slice(1)], chapter: key });
    startChosen(match, menu, "mission");
  };
  const edit = (card: ChapterCard): void => {
    jobs.hush();
    setEditing(card);
    setListing(false);
  };

  const pages = [editing ? "Edit chapter" : "New chapter", "All chapters"] as const;
  return (
    <Workbench
      of={props}
      title={TOOLS.chapters.title}
      jobs={jobs}
      showing={{ characters: shown ? [shown.character] : [] }}
      actions={
        listing ? (
          <Button tone="green" onPress={() => setListing(false)}>
            Write another
          </Button>
        ) : (
          <>
            {" "}
            <ClearButton key={editing?.key} drafting={drafting} />
            <Button tone="gold" onPress={() => jobs.run(submit)}>
              {editing ? "Save changes" : "Save chapter"}
            </Button>
          </>
        )
      }
    >
      <Tabs
        names={pages}
        value={pages[listing ? 1 : 0]}
        onChange={(page) => (page === "All chapters" ? showList() : setListing(false))}
      />
      {!listing && (
        <>
          <DraftNote kept={drafting.kept} />
          <div class="tv-tool-grid">
            <SelectField
              label="Character"
              options={menu.characters.map(({ key, character }) => [key, character.sheet.name])}
              value={owner?.key ?? ""}
              onChange={(fighter) => change({ fighter })}
            />
            <TextField
              label="Chapter title"
              value={draft.title}
              onChange={(title) => change({ title })}
            />
          </div>
          <TextField
            label="Mission and dialogue"
            rows={4}
            placeholder={"Win back the stolen bell.\nKuro: Finders keepers!\nAki: We shall see."}
            value={draft.text}
            onChange={(text) => change({ text })}
          />
          <p>
            A line that opens with a name and a colon is spoken. The first other fighter who speaks
            is the opponent. Win in Mission Mode to mark the chapter done.
          </p>
        </>
      )}
      {listing &&
        menu.chapters.map((card) => (
          <Card
            key={card.key}
            name={card.chapter.title}
            tag={card.done ? "Done" : "Not done"}
            tone={card.done ? "green" : "blue"}
            emblem={<Icon shape={card.done ? check : TOOLS.chapters.icon} />}
            facts={{
              Fighter: fighterOf(card.chapter.fighter)?.character.sheet.name ?? "",
              Mission: card.chapter.text,
            }}
            current={card.key === shownKey}
            onNotice={() => show(card.key)}
          >
            <Button tone="gold" onPress={() => tell(card)}>
              Play
            </Button>
            <Button onPress={() => edit(card)}>Edit</Button>
          </Card>
        ))}
      {listing && <p>{menu.chapters.length} of 200 chapters are written.</p>}
    </Workbench>
  );
}
