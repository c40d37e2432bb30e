// The nine opponents under one rule set, below the player's rating.
import { Button } from "../../../../web/widgets/button.tsx";
import { Dialog } from "../../../../web/widgets/dialog.tsx";
import { titled } from "../../../../web/words.ts";
import type { Ladder } from "../messages.gen.ts";
import { pick, picked, rivalOf } from "../picks.ts";
import { shortRecord } from "../rank.tsx";
import { Face } from "./face.tsx";
import { RatingGraph } from "./rating.tsx";

export function LadderDialog({ ladder, onClose }: { ladder: Ladder; onClose(): void }) {
  const { level, opponent, two_players } = picked();
  return (
    <Dialog title="Opponents" class="rv-ladder" onClose={onClose}>
      <RatingGraph label={`Your ${ladder.mode} rating`} rating={ladder.rating} unit="game" />
      <ol class="scrolls">
        {ladder.opponents.map((card) => (
          <li key={card.rung}>
            <Button
              bare
              first={card.rung === ladder.fits}
              pressed={!two_players && (opponent ? card.rung === opponent : card.level === level)}
              onPress={() => {
                pick({ ...rivalOf(card), two_players: false });
                onClose();
              }}
            >
              <Face rung={card.rung} />
              <span>
                <b>{card.name}</b> {card.rating}{" "}
                {card.rung === ladder.fits && <mark>Fits you</mark>}
              </span>{" "}
              <small>{card.habit}</small>{" "}
              <small>
                {[card.level && titled(card.level), shortRecord(card.record)]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </Button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
