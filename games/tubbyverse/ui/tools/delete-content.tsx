import { useState } from "preact/hooks";
import { guardTaps } from "../../../../web/input/tap-guard.ts";
import { Button, type Tone } from "../../../../web/widgets/button.tsx";
import { counted } from "../../../../web/words.ts";
import { type PlaceProps, TOOLS } from "../menu/places.ts";
import type { Menu, Named } from "../messages.gen.ts";
import { Tabs, worded } from "./fields.tsx";
import { remove, restore, undoable } from "./library.ts";
import { quoted, useJobs, Workbench } from "./workbench.tsx";

const PAGES = ["Characters", "Items", "Chapters", "Deleted"] as const;
type Page = (typeof PAGES)[number];

interface Row extends Named {
  detail: string;
}

function rowsOf(menu: Menu): Record<Page, Row[]> {
  const recent = undoable(menu);
  const builtIn = menu.missing.filter(({ key }) => !recent.some((other) => other.key === key));
  return {
    Characters: menu.characters.map(({ key, character, type }) => {
      const count = menu.chapters.filter(({ chapter }) => chapter.fighter === key).length;
      const detail = `${worded(type)} · ${counted(count, "chapter")}`;
      return { key, name: character.sheet.name, detail };
    }),
    Items: menu.items.map(({ key, item, bonus }) => ({ key, name: item.name, detail: bonus })),
    Chapters: menu.chapters.map(({ key, chapter }) => ({
      key,
      name: chapter.title,
      detail:
        menu.characters.find((card) => card.key === chapter.fighter)?.character.sheet.name ?? "",
    })),
    Deleted: [
      ...recent.map(({ key, name }) => ({ key, name, detail: "Until this page is closed" })),
      ...builtIn.map((named) => ({ ...named, detail: "Built in" })),
    ],
  };
}

const NOTES: Record<Page, string> = {
  Characters:
    "A character's chapters, crest and model go with it, and come back if it is restored: a built-in one at any time, your own until this page is closed.",
  Items: "A deleted item leaves the arena too.",
  Chapters: "A deleted chapter is no longer told in Mission Mode.",
  Deleted: "Your own things can be restored until this page is closed; built-in ones, always.",
};

export function DeleteContent(props: PlaceProps) {
  const { play, menu } = props;
  const jobs = useJobs();
  const [page, setPage] = useState<Page>("Characters");
  const rows = rowsOf(menu)[page];
  const [latest] = undoable(menu);
  const atFloor = page === "Characters" && !menu.can_delete_character;

  const act = (named: Named, undo: boolean): Promise<void> =>
    jobs.run(async () => {
      await (undo ? restore(play, named.key) : remove(play, named));
      // The next row has moved under the finger.
      guardTaps();
      return `${quoted(named.name)} is ${undo ? "back" : "deleted. Undo works until the page is closed or reloaded"}.`;
    });
  const restoring = page === "Deleted";
  const verb = restoring ? "Restore" : "Delete";
  const tone: Tone = restoring ? "green" : atFloor ? "plain" : "red";
  return (
    <Workbench
      of={props}
      title={TOOLS.delete.title}
      jobs={jobs}
      showing={
        page === "Items"
          ? { items: menu.items.slice(-4).map(({ item }) => item.type) }
          : { characters: menu.characters.slice(-3).map(({ character }) => character) }
      }
      actions={
        <Button tone="green" disabled={!latest} onPress={() => latest && act(latest, true)}>
          Undo
        </Button>
      }
    >
      <Tabs names={PAGES} value={page} onChange={setPage} />
      {atFloor && (
        <p class="tv-tool-warning">
          A fight needs two characters, so the last two cannot be deleted.
        </p>
      )}
      {rows.map(({ key, name, detail }) => (
        <div key={key} class="tv-tool-line">
          <span>
            <b dir="auto">{name.slice(0, 200)}</b>
            <small>{detail.slice(0, 200)}</small>
          </span>
          <Button
            label={`${verb} ${name.slice(0, 200)}`}
            tone={tone}
            onPress={() => act({ key, name }, restoring)}
          >
            {verb}
          </Button>
        </div>
      ))}
      {rows.length === 0 && <h2>Nothing here.</h2>}
      <p>{NOTES[page]}</p>
    </Workbench>
  );
}
