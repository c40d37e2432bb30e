// The line beside the board: a first game's lessons for the device in hand, or else the news.
import type { ComponentChildren } from "preact";
import { type Device, inHand } from "../../../../web/input/in-hand.ts";
import { actionPrompt } from "../../../../web/widgets/prompt.tsx";
import card from "../card.ts";
import type { Panel, Tip } from "../messages.gen.ts";

const ActionPrompt = actionPrompt("reversi", card.actions);

export function Key({ action }: { action: string }) {
  return <ActionPrompt index={card.actions.findIndex(({ id }) => id === action)} />;
}

const LESSONS: Record<Exclude<Tip, "place" | "choose_flip">, string> = {
  one_flip: "Every move gains the same, so you get ahead by making the other side pass.",
  control: "Marbles level? More corners wins, then more on the edge.",
  mobility: "Watch the move counts. Leave the other side none, and it must pass.",
  squeeze: "They are nearly out of moves. Give them no new ones!",
  cramped: "You are low on moves. Flip marbles deep inside, not on the outside.",
  pass: "A pass is a free move, and worth more than any corner.",
  every_line: "The nearest marble flips on every line that you close.",
  whole_lines: "Every marble flips on every line that you close.",
  corners: "A corner can never be flipped. Do not open the way to one.",
};

function lesson(tip: Tip, device: Device): ComponentChildren {
  const points = device === "touch" || device === "mouse";
  if (tip === "place") {
    const verb = device === "touch" ? "Tap" : "Click";
    if (points) return `${verb} a marked tile to trap a marble between two of yours.`;
    return (
      <>
        Steer to a marked tile{device !== "pad" && " with the arrows"}, then <Key action="place" />{" "}
        to play it.
      </>
    );
  }
  if (tip !== "choose_flip") return LESSONS[tip];
  if (points) return "A choice of flips? Hold the tile and drag toward the marble you want.";
  return (
    <>
      A choice of flips? <Key action="other_flip" /> picks the next one.
    </>
  );
}

/** What this game is for, until there is news of it. */
function purposeOf({ retry, rated, points }: Panel): string | undefined {
  if (retry) return `Trying move ${retry.from + 1} again, for no points`;
  if (rated) return "A hint or an undo halves your points";
  return points === null ? undefined : "Points are halved in this game";
}

export function Coach({ panel }: { panel: Panel }) {
  const device = inHand.value;
  const { preview, news } = panel;
  // What the player has just asked for, or got wrong, comes before a lesson.
  const answers = panel.hinting || ["refusal", "hint"].includes(news.at(-1)?.kind ?? "");
  const tip = answers && panel.tip !== "place" ? null : panel.tip;
  const task = !answers && !preview && !panel.outcome && panel.puzzle?.task;
  return (
    <div class="rv-coach" aria-live="polite">
      {tip || task ? (
        <p key={tip} class="hint">
          {tip ? lesson(tip, device) : task}
        </p>
      ) : (
        <p class="rv-news" aria-hidden="true">
          {panel.hinting
            ? "Looking for a good move…"
            : preview || (news.at(-1)?.headline ?? purposeOf(panel))}
        </p>
      )}
    </div>
  );
}
