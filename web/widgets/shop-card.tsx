import type { ComponentChildren } from "preact";
import { Button, classes, type Tone } from "./button.tsx";
import { Coin } from "./icon.tsx";
import { Pips, shortNumber } from "./readouts.tsx";

export function Price({ price, maxed }: { price: number; maxed: boolean }) {
  return (
    <span class={classes("price inked", maxed && "maxed")}>
      {!maxed && <Coin />}
      {maxed ? "MAX" : shortNumber(price)}
    </span>
  );
}

export interface Ware {
  name: string;
  text: string;
  /** How many are held, or the rank reached. */
  rank: number;
  /** Left out for something that can be bought without end. */
  max_rank?: number;
  price: number;
  enabled: boolean;
}

interface ShopCardProps {
  ware: Ware;
  icon: ComponentChildren;
  tone: Tone;
  first?: boolean;
  onBuy(): void;
}

/** Something for sale. The whole card is the button. */
export function ShopCard({ ware, icon, tone, first, onBuy }: ShopCardProps) {
  return (
    <Button
      bare
      class="card shop-card"
      tone={tone}
      first={first}
      spends
      disabled={!ware.enabled}
      onPress={onBuy}
    >
      <span key={ware.rank} class="emblem">
        {icon}
      </span>
      <span class="card-name">{ware.name}</span>
      <span class="card-text">{ware.text}</span>
      {ware.max_rank === undefined ? (
        <span class="pips card-text">You have {ware.rank}</span>
      ) : (
        <Pips rank={ware.rank} of={ware.max_rank} />
      )}
      <Price price={ware.price} maxed={ware.rank >= (ware.max_rank ?? Infinity)} />
    </Button>
  );
}
