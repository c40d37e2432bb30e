// What one who is out can do, and the list of how everyone has done.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useMatch } from "../../../web/play/hooks.ts";
import { Button, classes } from "../../../web/widgets/button.tsx";
import { Coin, Icon } from "../../../web/widgets/icon.tsx";
import { next, sparkle, timer } from "../../../web/widgets/icons.ts";
import { Sticker } from "./art/sticker.tsx";
import { crown } from "./art/things.ts";
import { ACTION, ActionPrompt } from "./controls.tsx";
import { useSave, useTell } from "./hooks.ts";
import type { BackingCard, Panel, PlacingsCard } from "./messages.gen.ts";
import "./sidelines.css";

/** Stores what a right pick pays. The rules refuse it the second time, as after a reload. */
export function useCollecting({ sidelines: { backing } }: Panel): void {
  const save = useSave();
  const { unsaved } = useMatch();
  useEffect(() => {
    if (!backing?.won || unsaved) return;
    const { match: number, coins } = backing;
    save.apply({ deed: "collect", number, coins }, [], () => new Set()).catch(() => {});
  }, [backing?.won]);
}

function Pick({ backing: { name, coins, won } }: { backing: BackingCard }) {
  return (
    <p class="dd-pick" role="status">
      <Coin />
      <span>
        You backed <bdi>{name}</bdi>
        {won !== null && (won ? `: +${coins}` : ", in vain")}
      </span>
    </p>
  );
}

export function SidelineButtons({ panel }: { panel: Panel }) {
  const tell = useTell();
  const { cheers, rested, offer, backing, can_skip } = panel.sidelines;
  if (!cheers) return null;
  return (
    <span class="dd-sidelines">
      <Button label="Cheer" icon={sparkle} disabled={!rested} onPress={() => tell({ cheer: true })}>
        Cheer
        <ActionPrompt index={ACTION.cheer} />
      </Button>
      {offer !== null && (
        <Button tone="gold" onPress={() => tell({ back: true })}>
          Back to win <Coin />
          {offer}
        </Button>
      )}
      {backing && <Pick backing={backing} />}
      {can_skip && (
        <Button label="Skip" tone="red" icon={next} onPress={() => tell({ skip: true })}>
          Skip
          {!panel.outcome && <ActionPrompt index={ACTION.use} />}
        </Button>
      )}
    </span>
  );
}

export function Placings({ card, backing }: { card: PlacingsCard; backing: BackingCard | null }) {
  const list = useRef<HTMLOListElement>(null);
  const playing = card.rows.filter(({ place }) => place === null).length;
  // The list may be longer than the screen, and the player's own row matters most.
  useLayoutEffect(() => {
    const own = list.current?.querySelector<HTMLElement>(".own");
    if (own) list.current?.scrollTo(0, own.offsetTop - list.current.clientHeight / 2);
  }, []);
  return (
    <section class="dd-placings" aria-label="Places">
      <h3 aria-live="polite">
        {card.rows[0]?.place === 1 && <Sticker of={crown} />}
        <bdi>{card.verdict}</bdi>
      </h3>
      <ol ref={list}>
        {card.rows.map(({ name, place, own }, index) => (
          <li key={index} class={classes(own && "own")}>
            <b>{place ?? <Icon shape={timer} />}</b> <bdi>{name}</bdi>
            {place === null && <span class="unseen"> is still playing</span>}
          </li>
        ))}
      </ol>
      {playing > 0 && <small>{playing} still playing</small>}
      {backing && <Pick backing={backing} />}
    </section>
  );
}
