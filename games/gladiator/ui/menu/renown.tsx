// What carries over between runs: renown, and the books of gladiators, ranks, relics and history.
import type { ComponentChildren, FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { Button, classes } from "../../../../web/widgets/button.tsx";
import { Dialog } from "../../../../web/widgets/dialog.tsx";
import { Icon } from "../../../../web/widgets/icon.tsx";
import { lock } from "../../../../web/widgets/icons.ts";
import { Bar, clockText } from "../../../../web/widgets/readouts.tsx";
import { counted, titled } from "../../../../web/words.ts";
import { scroll, skull } from "../art/emblems.ts";
import { GearPicture } from "../art/gear.tsx";
import { Picture } from "../art/picture.tsx";
import { FACES } from "../art/portraits.ts";
import { RELICS } from "../art/relics.ts";
import type { Menu, PastRun } from "../messages.gen.ts";
import { options, setOption } from "../options.tsx";
import { levelName, nextStart } from "../standing.ts";
import { Medallion } from "../top-bar.tsx";

interface MenuProps {
  menu: Menu;
}

function Locked({ children }: { children: ComponentChildren }) {
  return (
    <small class="gl-locked">
      <Icon shape={lock} /> {children}
    </small>
  );
}

function nextUnlock({ next_unlock: next, champions, relics, renown }: Menu): string {
  if (!next) return `Renown ${renown}. Everything is open.`;
  const names = [
    ...champions.filter(({ champion }) => champion === next.champion),
    ...relics.filter(({ relic }) => next.relics.includes(relic)),
  ].map(({ name }) => name);
  return `Fights won earn renown. At ${next.renown}: ${names.join(", ")}.`;
}

function Gladiators({ menu }: MenuProps) {
  const chosen = nextStart(menu).champion;
  return (
    <>
      {menu.champions.map(({ champion, name, rule, weapon, armour, renown, open }) => (
        <Button
          key={champion}
          bare
          class="gl-entry"
          disabled={!open}
          pressed={champion === chosen}
          first={champion === chosen}
          onPress={() => setOption("champion", champion)}
        >
          <Picture of={FACES[champion]} />
          <span>
            <b>{name}</b> {!open && <Locked>{renown} renown</Locked>}
            <small>{rule}</small>
          </span>
          <GearPicture gear={weapon} />
          <GearPicture gear={armour} />
        </Button>
      ))}
      <p>
        {menu.campaign && "Your choice is for the next new run. "}
        {nextUnlock(menu)}
      </p>
    </>
  );
}

function Ranks({ menu }: MenuProps) {
  const chosen = nextStart(menu).rank;
  const plain = { rank: 0, name: "Hard", twist: "No twist.", open: true };
  const choose = (rank: number): void => {
    setOption("level", "hard");
    setOption("rank", rank);
  };
  return (
    <>
      <p>Each rank is Hard with its twist, and those of the ranks before it.</p>
      <div class="gl-list scrolls" data-group data-list>
        {[plain, ...menu.ranks].map(({ rank, name, twist, open }) => (
          <Button
            key={rank}
            bare
            class="gl-entry"
            disabled={!open}
            pressed={rank === chosen && options().level === "hard"}
            first={rank === chosen}
            onPress={() => choose(rank)}
          >
            <strong>{rank}</strong>
            <span>
              <b>{name}</b> {!open && <Locked>Win rank {rank - 1}</Locked>}
              <small>{twist}</small>
            </span>
          </Button>
        ))}
      </div>
    </>
  );
}

function Relics({ menu }: MenuProps) {
  const relics = [...menu.relics].sort(
    (one, other) => one.family.localeCompare(other.family) || one.renown - other.renown,
  );
  const [picked, pick] = useState(0);
  const shown = relics[picked];
  return (
    <>
      <div class="gl-pages gl-list scrolls" data-group data-list>
        {relics.map((page, index) => (
          <Button
            key={page.relic}
            bare
            class={classes("gl-niche", !page.open && "unmet")}
            label={page.open ? page.name : `${page.name}, locked`}
            pressed={index === picked}
            first={index === picked}
            onPress={() => pick(index)}
          >
            <Medallion card={page} />
          </Button>
        ))}
      </div>
      {shown && (
        <article>
          <h3>
            {shown.name}
            {shown.open ? (
              <small>{titled(shown.family)}</small>
            ) : (
              <Locked>{shown.renown} renown</Locked>
            )}
          </h3>
          <p>{shown.text}</p>
        </article>
      )}
    </>
  );
}

function endingOf({ ending, slayer, mode, fights_won }: PastRun, { bestiary }: Menu): string {
  if (ending === "won") return "Champion";
  const name = bestiary.find(({ kind }) => kind === slayer)?.name;
  const how = ending === "given_up" ? "Given up" : name ? `Felled by the ${name}` : "Felled";
  return `${how} at ${mode === "endless" ? "wave" : "fight"} ${fights_won + 1}`;
}

function History({ menu }: MenuProps) {
  const [picked, pick] = useState(0);
  if (menu.history.length === 0) return <p>A run is written here once it has ended.</p>;
  return (
    <div class="gl-list scrolls" data-group data-list>
      {menu.history.map((run, index) => {
        const relics = run.relics.flatMap((one) =>
          menu.relics.filter(({ relic }) => relic === one),
        );
        return (
          <Button
            key={index}
            bare
            class="gl-entry"
            pressed={index === picked}
            first={index === 0}
            onPress={() => pick(index)}
          >
            <Picture of={FACES[run.champion]} />
            <span>
              <b>{endingOf(run, menu)}</b>
              <small>
                {levelName(run.level, run.rank)} · {clockText(run.seconds)} · +{run.renown} renown
              </small>
              <span class="gl-build">
                <GearPicture gear={run.weapon} />
                <GearPicture gear={run.armour} />
                {relics.map((page) => (
                  <Medallion key={page.relic} card={page} />
                ))}
              </span>
              {index === picked && <small>{relics.map(({ name }) => name).join(", ")}</small>}
            </span>
          </Button>
        );
      })}
    </div>
  );
}

const BOOKS = {
  gladiators: Gladiators,
  ranks: Ranks,
  relics: Relics,
  history: History,
} satisfies Record<string, FunctionComponent<MenuProps>>;

export type Book = keyof typeof BOOKS;

export function OpenBook({ book, menu, onClose }: MenuProps & { book: Book; onClose(): void }) {
  const Pages = BOOKS[book];
  const open = menu.relics.filter((page) => page.open).length;
  const counts: Partial<Record<Book, string>> = {
    relics: `${open}/${menu.relics.length}`,
    history: counted(menu.history.length, "run"),
  };
  return (
    <Dialog
      title={titled(book)}
      class="gl-book gl-ledger"
      corner={<span class="inked">{counts[book]}</span>}
      onClose={onClose}
    >
      <Pages menu={menu} />
    </Dialog>
  );
}

/** The row under the gladiator, which a player has from the first renown on. */
export function Legacy({ menu, onOpen }: MenuProps & { onOpen(book: Book): void }) {
  const { renown, next_unlock: next } = menu;
  const { champion } = nextStart(menu);
  const name = menu.champions.find((page) => page.champion === champion)?.name;
  const books = [
    ...(menu.ranks[0]?.open ? [["ranks", skull] as const] : []),
    ["relics", RELICS.quake_ring] as const,
    ["history", scroll] as const,
  ];
  return (
    <div class="gl-legacy">
      <Button bare class="gl-slab gl-plaque" onPress={() => onOpen("gladiators")}>
        <span>
          <span class="unseen">Gladiators: </span>
          <Picture of={FACES[champion]} />
          {name}
        </span>
        <Bar label="Renown" tone="purple" fill={next ? renown / next.renown : 1}>
          Renown {next ? `${renown}/${next.renown}` : renown}
        </Bar>
      </Button>
      {books.map(([book, drawing]) => (
        <Button key={book} bare class="gl-slab gl-tab" onPress={() => onOpen(book)}>
          <Picture of={drawing} />
          {titled(book)}
        </Button>
      ))}
    </div>
  );
}
