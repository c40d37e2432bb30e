import { Button, classes } from "../../../../web/widgets/button.tsx";
import { Dialog } from "../../../../web/widgets/dialog.tsx";
import { Picture } from "../art/picture.tsx";
import { PORTRAITS } from "../art/portraits.ts";
import type { BestiaryPage } from "../messages.gen.ts";

interface BestiaryProps {
  pages: readonly BestiaryPage[];
  page: BestiaryPage;
  /** Null closes the book. */
  onTurn(page: BestiaryPage | null): void;
}

export function Bestiary({ pages, page, onTurn }: BestiaryProps) {
  const { patterns } = page;
  return (
    <Dialog title="Bestiary" class="gl-book" onClose={() => onTurn(null)}>
      <div class="gl-pages">
        {pages.map((other) => (
          <Button
            key={other.kind}
            bare
            class={classes("gl-niche", !other.met && "unmet")}
            label={other.met ? other.name : "Not yet met"}
            pressed={other.kind === page.kind}
            first={other.kind === page.kind}
            onPress={() => onTurn(other)}
          >
            <Picture of={PORTRAITS[other.kind]} />
          </Button>
        ))}
      </div>
      <article>
        <h3>
          {page.met ? page.name : "Not yet met"}
          <small>{page.met && `${page.boss ? "Boss · " : ""}Slain: ${page.slain}`}</small>
        </h3>
        <p>{page.met ? page.tactic : "Face it in a fight, and this page fills."}</p>
        {patterns.map((moves, phase) => (
          <p key={moves}>
            <b>{patterns.length > 1 ? `Phase ${phase + 1}` : "Moves"}:</b> {moves}
          </p>
        ))}
        {page.met && <small>A foe may skip a move, but never a warning.</small>}
      </article>
    </Dialog>
  );
}
