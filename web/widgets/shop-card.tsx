import { Button, classes, type Tone } from "./button.tsx";
import { Coin, Icon } from "./icon.tsx";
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
  rank: number;
  max_rank: number;
  price: number;
  enabled: boolean;
}

interface ShopCardProps {
  ware: Ware;
  icon: string;
  tone: Tone;
  first?: boolean;
  onBuy(): void;
}

/** Something bought rank by rank. The whole card is the button. */
export function ShopCard({ ware, icon, tone, first, onBuy }: ShopCardProps) {
  return (
    <Button
      bare
      class="card shop-card"
      tone={tone}
      first={first}
      disabled={!ware.enabled}
      onPress={onBuy}
    >
      <span key={ware.rank} class="emblem">
        <Icon shape={icon} />
      </span>
      <span class="card-name">{ware.name}</span>
      <span class="card-text">{ware.text}</span>
      <Pips rank={ware.rank} of={ware.max_rank} />
      <Price price={ware.price} maxed={ware.rank >= ware.max_rank} />
    </Button>
  );
}
