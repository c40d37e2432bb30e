// Small pieces that the menu, the rewards and the result share.
import { Coin } from "../../../web/widgets/icon.tsx";
import { Bar, Counter } from "../../../web/widgets/readouts.tsx";
import { OUTFITS, SHOES } from "./art/clothes.ts";
import { type Drawing, Sticker } from "./art/sticker.tsx";
import { ABILITIES, GOODS } from "./art/things.ts";
import type { Menu, PrizeCard, UnlockCard } from "./messages.gen.ts";

export function prizeDrawing({ good, shoes }: PrizeCard): Drawing {
  return good ? GOODS[good] : SHOES[shoes ?? "racers"];
}

export function unlockDrawing({ outfit, shoes, ability }: UnlockCard): Drawing {
  if (ability) return ABILITIES[ability];
  return shoes ? SHOES[shoes] : OUTFITS[outfit ?? "dude"];
}

export function Prizes({ prizes }: { prizes: readonly PrizeCard[] }) {
  return (
    <ul class="dd-prizes" aria-label="You got">
      {prizes.map((prize, order) => (
        <li key={prize.name} class="inked" style={{ "--order": order }}>
          <Sticker of={prizeDrawing(prize)} />
          {prize.good && <b>+{prize.amount} </b>}
          {prize.name}
        </li>
      ))}
    </ul>
  );
}

export function Purse({ coins }: { coins: number }) {
  return <Counter label="Coins" icon={<Coin />} value={coins} />;
}

/** The player's level, and the way to what the next ones unlock. */
export function RankPlate({ menu }: { menu: Menu }) {
  const next = menu.unlocks.find(({ rank }) => rank > menu.rank);
  return (
    <div class="dd-rank">
      <b class="inked" role="img" aria-label={`Level ${menu.rank}`}>
        {menu.rank}
      </b>
      <small>{next ? `Next: ${next.name}` : "Next: a free spin"}</small>
      <Bar label="Experience" tone="blue" fill={menu.xp / menu.xp_needed}>
        {menu.xp} / {menu.xp_needed} XP
      </Bar>
      <Sticker of={next ? unlockDrawing(next) : GOODS.spins} />
    </div>
  );
}
