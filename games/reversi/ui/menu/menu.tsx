// The first screen: a game plays itself beside the rule sets, levels and sides.

import { useState } from "preact/hooks";
import { useMatch, useRooms } from "../../../../web/play/hooks.ts";
import { SettingsButton } from "../../../../web/settings/dialog.tsx";
import { ArcadeButton } from "../../../../web/widgets/arcade-button.tsx";
import { Button } from "../../../../web/widgets/button.tsx";
import { play as playIcon } from "../../../../web/widgets/icons.ts";
import { Menu } from "../../../../web/widgets/menu.tsx";
import { titled } from "../../../../web/words.ts";
import { Diagram, Marble } from "../art.tsx";
import { BoardWindow, newGame } from "../hooks.tsx";
import { globe, paste, puzzle } from "../icons.ts";
import { Face } from "../ladder/face.tsx";
import { LadderDialog } from "../ladder/ladder.tsx";
import { ladderOf } from "../ladder/rating.tsx";
import { LevelToggle } from "../level-toggle.tsx";
import type { Level, Menu as MenuData } from "../messages.gen.ts";
import { MODES, RULE_LINES, SIDES } from "../names.ts";
import { pick, picked } from "../picks.ts";
import { PuzzlesDialog } from "../puzzles/dialog.tsx";
import { RankProgress, shortRecord } from "../rank.tsx";
import { useReturnToReview } from "../review/open.ts";
import { Tool } from "../tool.tsx";
import { useGuardedStart } from "../unfinished.tsx";
import { FriendliesDialog } from "./friendlies.tsx";
import { HelpButton } from "./help.tsx";
import { PasteDialog } from "./paste.tsx";
import { RecordDialog, type RecordPart } from "./record.tsx";

interface MenuProps {
  menu: MenuData;
}

function RuleSets() {
  const picks = picked();
  return (
    <fieldset class="rv-toggle rv-rules" aria-label="Rule set">
      {MODES.map((mode) => (
        <Button key={mode} bare pressed={mode === picks.mode} onPress={() => pick({ mode })}>
          <Diagram mode={mode} />
          <b>{titled(mode)}</b> <small>{RULE_LINES[mode]}</small>
        </Button>
      ))}
    </fieldset>
  );
}

function Seats() {
  const picks = picked();
  return (
    <fieldset class="rv-toggle rv-seats" aria-label="Side">
      {SIDES.map((side) => (
        <Button
          key={side}
          bare
          pressed={!picks.two_players && side === picks.side}
          label={`Play ${side === "yellow" ? "first" : "second"}, as ${side}`}
          onPress={() => pick({ side, two_players: false })}
        >
          <Marble side={side} />
          <b>{side === "yellow" ? "Play first" : "Play second"}</b>
        </Button>
      ))}
      <Button bare pressed={picks.two_players} onPress={() => pick({ two_players: true })}>
        <span class="rv-pair">
          <Marble side="yellow" />
          <Marble side="blue" />
        </span>
        <b>Two players</b>
      </Button>
    </fieldset>
  );
}

function FriendButton() {
  const rooms = useRooms();
  const open = (): Promise<void> => rooms((online) => online.show("friends"));
  return <Tool name="Play a friend" class="rv-friend" tone="green" icon={globe} onPress={open} />;
}

function Starts({ menu: { unfinished } }: MenuProps) {
  const match = useMatch();
  const picks = picked();

  const start = (): void => match.start(picks.mode, picks.level, newGame(picks));
  const { ask, question } = useGuardedStart(unfinished, start);
  if (!unfinished) {
    return (
      <div class="rv-row">
        <Button class="rv-play" tone="gold" first icon={playIcon} onPress={start}>
          Play
        </Button>
        <FriendButton />
      </div>
    );
  }
  const { mode, opponent, two_players, yellow, blue } = unfinished;
  return (
    <div class="rv-row">
      <Button
        class="rv-play rv-continue"
        tone="gold"
        first
        onPress={() => match.start(mode, null, { game: "continue" })}
      >
        Continue{" "}
        <small>
          {titled(mode)} · {two_players ? "Two players" : opponent} · {yellow}–{blue}
        </small>
      </Button>
      <Button onPress={ask}>New game</Button>
      <FriendButton />
      {question}
    </div>
  );
}

export function MainMenu({ menu }: MenuProps) {
  const match = useMatch();
  const picks = picked();
  const round = match.round.value;
  const [dialog, setDialog] = useState<"record" | "paste" | RecordPart | null>(null);
  const close = (): void => setDialog(null);
  useReturnToReview();
  const ladder = ladderOf(menu, picks.mode);
  const recordText = (level: Level): string | undefined => {
    const card = ladder?.opponents.find((one) => one.level === level);
    return card && shortRecord(card.record);
  };
  // A first-timer sees the brief's game alone, and finds the rest under the record.
  const seasoned = menu.last_finished !== null || picks.opponent > 0;
  const shown = ladder?.opponents[(picks.opponent || ladder.fits) - 1];
  return (
    <Menu class="overlay rv-menu">
      <header class="rv-head">
        <ArcadeButton />
        <h1 class="rv-logo">
          <span>Reversi</span> <span>Fight</span>
        </h1>
        <SettingsButton />
      </header>
      <BoardWindow key={round} />
      <div class="rv-sheet rv-setup">
        <RuleSets />
        <LevelToggle
          level={picks.two_players ? null : picks.level}
          note={recordText}
          onPick={(level) => pick({ level, opponent: 0, two_players: false })}
        >
          {seasoned && shown && (
            <Button
              bare
              class="rv-more"
              label={picks.opponent ? `Opponents: ${shown.name}` : "More opponents"}
              pressed={picks.opponent > 0 && !picks.two_players}
              onPress={() => setDialog("ladder")}
            >
              <Face rung={shown.rung} />
              <b>{picks.opponent ? shown.name : "More"}</b>
            </Button>
          )}
        </LevelToggle>
        <Seats />
        <Starts menu={menu} />
      </div>
      <div class="rv-row rv-shelf">
        <Button bare class="rv-sheet rv-standing" onPress={() => setDialog("record")}>
          <span class="unseen">Your record: </span>
          <RankProgress ranks={menu.ranks} points={menu.points} />
        </Button>
        {seasoned && <Tool name="Puzzles" icon={puzzle} onPress={() => setDialog("puzzles")} />}
        <HelpButton />
        <Tool name="Paste" icon={paste} onPress={() => setDialog("paste")} />
      </div>
      {dialog === "record" && <RecordDialog menu={menu} onOpen={setDialog} onClose={close} />}
      {dialog === "ladder" && ladder && <LadderDialog ladder={ladder} onClose={close} />}
      {dialog === "puzzles" && ladder && <PuzzlesDialog ladder={ladder} onClose={close} />}
      {dialog === "friendlies" && <FriendliesDialog menu={menu} onClose={close} />}
      {dialog === "paste" && <PasteDialog onClose={close} />}
    </Menu>
  );
}
