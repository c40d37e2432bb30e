import { useState } from "preact/hooks";
import { guardTaps } from "../../../../web/input/tap-guard.ts";
import { Button, type Tone } from "../../../../web/widgets/button.tsx";
import { useJobs } from "../../../../web/widgets/jobs.ts";
import { type PlaceProps, TOOLS } from "../menu/places.ts";
import type { Menu, Named } from "../messages.gen.ts";
import { Tabs, worded } from "./fields.tsx";
import { undoable, useLibrary } from "./library.ts";
import { quoted, Workbench } from "./workbench.tsx";

const PAGES = ["Characters", "Items", "Chapters", "Deleted"] as const;
type Page = (typeof PAGES)[number];

function rowsOf(menu: Menu, page: Page): (Named & { detail: string })[] {
  if (page !== "Deleted") return menu.removals.filter(({ kind }) => `${worded(kind)}s` === page);
  const recent = undoable(menu);
  const builtIn = menu.missing.filter(({ key }) => !recent.some((other) => other.key === key));
  return [
    ...recent.map(({ key, name }) => ({ key, name, detail: "Until this page is closed" })),
    ...builtIn.map((named) => ({ ...named, detail: "Built in" })),
  ];
}

const NOTES: Record<Page, string> = {
  Characters:
    "A character's chapters, crest and model go with it, and come back if it is restored: a built-in one at any time, your own until this page is closed.",
  Items: "A deleted item leaves the arena too.",
  Chapters: "A deleted chapter is no longer told in Mission Mode.",
  Deleted: "Your own things can be restored until this page is closed; built-in ones, always.",
};

export function DeleteContent(props: PlaceProps) {
  const library = useLibrary();
  const { menu } = props;
  const jobs = useJobs();
  const [page, setPage] = useState<Page>("Characters");
  const rows = rowsOf(menu, page);
  const [latest] = undoable(menu);
  const atFloor = page === "Characters" && !menu.can_delete_character;

  const act = (named: Named, undo: boolean): Promise<void> =>
    jobs.run(async () => {
      const removal = !undo && menu.removals.find(({ key }) => key === named.key);
      await (removal ? library.remove(removal) : library.restore(named.key));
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
