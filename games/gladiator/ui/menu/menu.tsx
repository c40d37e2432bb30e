// The first screen: the gladiator as his run left him, and the ways into a fight.

import { useLayoutEffect, useState } from "preact/hooks";
import { useMatch } from "../../../../web/play/hooks.ts";
import { RestartQuestion } from "../../../../web/play/pause.tsx";
import { SettingsButton } from "../../../../web/settings/dialog.tsx";
import { ArcadeButton } from "../../../../web/widgets/arcade-button.tsx";
import { Button, classes } from "../../../../web/widgets/button.tsx";
import { Coin, Icon } from "../../../../web/widgets/icon.tsx";
import { again, lock } from "../../../../web/widgets/icons.ts";
import { Menu } from "../../../../web/widgets/menu.tsx";
import { book, heart, helmet, laurel, shield, skull } from "../art/emblems.ts";
import { WEAPONS } from "../art/gear.tsx";
import { Picture } from "../art/picture.tsx";
import { SceneWindow, useTell } from "../hooks.tsx";
import type {
  BestiaryPage,
  Honours,
  Kind,
  Menu as MenuData,
  Mode,
  RankPage,
} from "../messages.gen.ts";
import { options, Switches, setOption } from "../options.tsx";
import { beginRun, enterRun, levelName, nextStart } from "../standing.ts";
import { ACT_NAMES } from "../top-bar.tsx";
import { Bestiary } from "./bestiary.tsx";
import { type Book, Legacy, OpenBook } from "./renown.tsx";

export const RUN_IS_LOST = "The run under way ends here, with its gold, gear and relics.";

const HOMES: Partial<Record<Kind, "camp" | "castle">> = {
  orc: "camp",
  shaman: "camp",
  sapper: "camp",
  troll: "camp",
  warlord: "camp",
  pale_queen: "castle",
  knight: "castle",
  wraith: "castle",
  bone_king: "castle",
};

const CRESTS = { easy: shield, normal: helmet, hard: skull };

function LevelButton({ honours, rank }: { honours: Honours; rank?: RankPage }) {
  const { level } = honours;
  const { campaigns_won, furthest } = rank ? { campaigns_won: rank.wins, furthest: 0 } : honours;
  const picked = options().level === level;
  return (
    <Button
      class="gl-level"
      tone={picked ? "gold" : "plain"}
      pressed={picked}
      onPress={() => setOption("level", level)}
    >
      <Picture of={CRESTS[level]} />
      {levelName(level, rank?.rank ?? 0)}{" "}
      {campaigns_won > 0 ? (
        <small>
          <Picture of={laurel} /> Won {campaigns_won}
        </small>
      ) : (
        furthest > 0 && <small>Best: {furthest} won</small>
      )}
    </Button>
  );
}

function Runs({ menu }: { menu: MenuData }) {
  const match = useMatch();
  const { level } = options();
  const [replacing, setReplacing] = useState<Mode | null>(null);
  const { campaign, endless, endless_open } = menu;
  const best = menu.honours.find((honours) => honours.level === level)?.best_waves ?? 0;
  const enter = (mode: Mode): void => enterRun(match, menu, mode);
  return (
    <>
      <Button class="gl-play" tone="gold" first onPress={() => enter("campaign")}>
        {campaign ? "Continue" : "Fight!"}
        {campaign && (
          <small>
            {levelName(campaign.level, campaign.rank)} · {ACT_NAMES[campaign.act]}, fight{" "}
            {campaign.fight}
            <Picture of={heart} />
            {campaign.health}/{campaign.most_health}
            <Coin />
            {campaign.gold}
          </small>
        )}
      </Button>
      <div class="gl-row">
        {campaign && <Button onPress={() => setReplacing("campaign")}>New run</Button>}
        <Button tone="purple" disabled={!endless_open} onPress={() => enter("endless")}>
          Endless
          <small>
            {!endless_open && <Icon shape={lock} />}
            {endless_open
              ? `${endless ? `Wave ${endless.fight} · ` : ""}Best: ${best}`
              : "Win the campaign"}
          </small>
        </Button>
        {endless && (
          <Button
            label="New endless run"
            tone="purple"
            round
            icon={again}
            onPress={() => setReplacing("endless")}
          />
        )}
      </div>
      {replacing && (
        <RestartQuestion
          warning={RUN_IS_LOST}
          onRestart={() => beginRun(match, menu, replacing)}
          onClose={() => setReplacing(null)}
        />
      )}
    </>
  );
}

export function MainMenu({ menu }: { menu: MenuData }) {
  const tell = useTell();
  const [page, setPage] = useState<BestiaryPage | null>(null);
  const foe = page?.met ? page.kind : null;
  const [open, setOpen] = useState<Book | null>(null);
  const start = nextStart(menu);
  const run = open === "gladiators" ? null : (menu.campaign ?? menu.endless);
  const {
    champion = "veteran",
    weapon = "wooden_sword",
    armour = "tunic",
  } = run ?? menu.champions.find((one) => one.champion === start.champion) ?? {};
  const act = run?.act ?? "forest";
  useLayoutEffect(
    () =>
      tell({
        exhibit: { foe, champion, weapon, armour, act: foe ? (HOMES[foe] ?? "forest") : act },
      }),
    [foe, champion, weapon, armour, act],
  );
  const met = menu.bestiary.filter((known) => known.met);
  return (
    <Menu class={classes("overlay gl-menu", (page || open) && "reading")}>
      <ArcadeButton />
      <header class="gl-title inked">
        <Picture of={WEAPONS.iron_sword} />
        <h1>Gladiator</h1>
        <Picture of={WEAPONS.iron_sword} />
        <small class="ribbon tone-red">
          <span>Castle Wars</span>
        </small>
      </header>
      <SceneWindow />
      <nav>
        <Runs menu={menu} />
        <div class="gl-row">
          {menu.honours.map((honours) => (
            <LevelButton
              key={honours.level}
              honours={honours}
              rank={honours.level === "hard" ? menu.ranks[start.rank - 1] : undefined}
            />
          ))}
        </div>
        <Switches />
      </nav>
      <div class="gl-shelf">
        <SettingsButton />
        <Button
          bare
          class="gl-tome inked"
          onPress={() => setPage(met[0] ?? menu.bestiary[0] ?? null)}
        >
          <Picture of={book} />
          Bestiary{" "}
          <small>
            {met.length}/{menu.bestiary.length}
          </small>
        </Button>
      </div>
      {(menu.renown > 0 || menu.history.length > 0) && <Legacy menu={menu} onOpen={setOpen} />}
      {open && <OpenBook book={open} menu={menu} onClose={() => setOpen(null)} />}
      {page && <Bestiary pages={menu.bestiary} page={page} onTurn={setPage} />}
    </Menu>
  );
}
