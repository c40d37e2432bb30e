// How to play.
import { Dialog, DialogButton } from "../../../../web/widgets/dialog.tsx";
import { titled } from "../../../../web/words.ts";
import { Diagram } from "../art.tsx";
import { help } from "../icons.ts";
import type { Mode } from "../messages.gen.ts";
import { MODES } from "../names.ts";

const RULES: Record<Mode, string> = {
  fight: "Only the marble next to yours flips. With several lines, drag toward the one you want.",
  brawl: "The marble next to yours flips on every line that you close.",
  classic: "Othello: every trapped marble flips.",
};

function Help({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="How to play" class="rv-help" onClose={onClose}>
      <p>
        Place a marble so that it traps a line of the other colour against one of yours. A side with
        no move must pass. When neither can move, more marbles wins. A hint or an undo halves your
        points.
      </p>
      <ul>
        {MODES.map((mode) => (
          <li key={mode}>
            <Diagram mode={mode} />
            <b>{titled(mode)}</b>
            <small>{RULES[mode]}</small>
          </li>
        ))}
      </ul>
      <p class="rv-advice">
        In a fight every move gains the same, so you win marbles by making the other side pass. If
        marbles end level, more corners wins, and then more marbles on the edge.
      </p>
    </Dialog>
  );
}

export function HelpButton() {
  return (
    <DialogButton class="rv-tool" icon={help} opens={(onClose) => <Help onClose={onClose} />}>
      <small>Rules</small>
    </DialogButton>
  );
}
