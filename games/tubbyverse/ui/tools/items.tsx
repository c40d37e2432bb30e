// The items' cards, and the way into the form that makes and edits them.
import food from "@phosphor-icons/core/fill/bowl-food-fill.svg?raw";
import diamond from "@phosphor-icons/core/fill/diamond-fill.svg?raw";
import shield from "@phosphor-icons/core/fill/shield-fill.svg?raw";
import { useMemo, useState } from "preact/hooks";
import { Button, type Tone } from "../../../../web/widgets/button.tsx";
import { Icon } from "../../../../web/widgets/icon.tsx";
import { useJobs } from "../../../../web/widgets/jobs.ts";
import { useSave } from "../hooks.ts";
import { type PlaceProps, TOOLS } from "../menu/places.ts";
import type { ItemCard, ItemType } from "../messages.gen.ts";
import { Card } from "./card.tsx";
import { checkLength, useCreator } from "./creator.ts";
import { useDraft } from "./drafts.ts";
import { withPlaced } from "./edits.ts";
import { Tabs, worded } from "./fields.tsx";
import { BLANK_ITEM, composeItem, ItemForm, readItem } from "./item-form.tsx";
import { keyFor, useLibrary } from "./library.ts";
import { ClearButton, DownloadNote, DraftNote, quoted, Workbench } from "./workbench.tsx";

const EMBLEMS: Record<ItemType, { icon: string; tone: Tone }> = {
  item: { icon: food, tone: "purple" },
  weapon: { icon: TOOLS.items.icon, tone: "gold" },
  accessory: { icon: diamond, tone: "blue" },
  armor: { icon: shield, tone: "plain" },
};

export function Items(props: PlaceProps) {
  const save = useSave();
  const library = useLibrary();
  const { menu } = props;
  const jobs = useJobs();
  const download = useCreator();
  const [listing, setListing] = useState(false);
  const [editing, setEditing] = useState<ItemCard | null>(null);
  const [shownKey, show] = useState("");
  const drafting = useDraft(editing?.key ?? "item", BLANK_ITEM);
  const { draft } = drafting;
  const parsed = useMemo(
    () => readItem(download.creator, draft),
    [download.creator, draft.text, draft.type],
  );
  const { guesses: _, suggested_name, ...given } = parsed.read;
  const read = withPlaced(editing?.item ?? given, draft.placed, editing ? null : draft.text);
  const item = composeItem(read, draft, suggested_name);
  // The rules decide the bonus, so they are asked what card this would make.
  const preview = useMemo(() => {
    const entries = [{ id: "preview", kind: "item", key: "preview", item }];
    return save.menuOf(entries).items.find(({ key }) => key === "preview");
  }, [parsed, editing, draft]);

  const showList = (): void => {
    setEditing(null);
    setListing(true);
  };
  const submit = async (): Promise<string> => {
    if (!editing && !draft.text.trim() && !item.name) {
      throw new Error("The prompt is empty. Describe your item first.");
    }
    if (!editing && !download.creator) {
      throw new Error(download.failure || "The creator is still downloading.");
    }
    if (parsed.fault) throw new Error(parsed.fault);
    if (!item.name) throw new Error("This item has no name yet. Type one under Name.");
    checkLength(Object.values(item).flat().join(""));
    const key = editing?.key ?? keyFor(menu, draft.key, item.name);
    drafting.change({ key });
    await library.save(key, { item });
    drafting.forget();
    show(key);
    showList();
    return `${quoted(item.name)} is saved.`;
  };
  const setLaid = ({ key, item }: ItemCard, count: number): Promise<void> =>
    jobs.run(async () => {
      await library.lay(key, count);
      return `Each fight now starts with ${count} of ${quoted(item.name)} in the arena.`;
    });

  const shown = menu.items.find(({ key }) => key === shownKey) ?? menu.items[0];
  const pages = [editing ? "Edit item" : "New item", "All items"] as const;
  return (
    <Workbench
      of={props}
      title={TOOLS.items.title}
      jobs={jobs}
      showing={{ items: listing ? (shown ? [shown.item.type] : []) : [item.type] }}
      actions={
        listing ? (
          <Button tone="green" onPress={() => setListing(false)}>
            Create another
          </Button>
        ) : (
          <>
            {" "}
            <ClearButton key={editing?.key} drafting={drafting} />
            <Button tone="gold" onPress={() => jobs.run(submit)}>
              {editing ? "Save changes" : "Create item"}
            </Button>
          </>
        )
      }
    >
      <Tabs
        names={pages}
        value={pages[listing ? 1 : 0]}
        onChange={(page) => (page === "All items" ? showList() : setListing(false))}
      />
      {!listing && (
        <>
          <DownloadNote download={download} />
          <DraftNote kept={drafting.kept} />
          <ItemForm
            draft={draft}
            read={read}
            item={item}
            creator={download.creator}
            parsed={editing ? null : parsed}
            bonus={preview?.bonus ?? ""}
            onChange={(change) => {
              jobs.hush();
              drafting.change(change);
            }}
          />
        </>
      )}
      {listing &&
        menu.items.map((card) => {
          const { name, type, lore, powers, skills, abilities } = card.item;
          const edit = (): void => {
            jobs.hush();
            setEditing(card);
            setListing(false);
          };
          return (
            <Card
              key={card.key}
              name={name}
              tag={worded(type)}
              tone={EMBLEMS[type].tone}
              emblem={<Icon shape={EMBLEMS[type].icon} />}
              facts={{
                Bonus: card.bonus,
                Powers: powers.join(", "),
                Skills: skills.join(", "),
                Abilities: abilities.join(", "),
                Lore: lore,
                "In arena": String(card.laid),
              }}
              current={card.key === shownKey}
              onNotice={() => show(card.key)}
            >
              <Button tone="gold" onPress={() => setLaid(card, card.laid + 1)}>
                Spawn in arena
              </Button>
              <Button
                tone="plain"
                disabled={card.laid === 0}
                onPress={() => setLaid(card, card.laid - 1)}
              >
                Take one out
              </Button>
              <Button onPress={edit}>Edit</Button>
            </Card>
          );
        })}
      {listing && <p>{menu.item_limits}</p>}
    </Workbench>
  );
}
