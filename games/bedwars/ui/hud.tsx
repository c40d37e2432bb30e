import { PauseButton } from "../../../web/play/pause.tsx";
import { Button, classes } from "../../../web/widgets/button.tsx";
import { Coin, Icon } from "../../../web/widgets/icon.tsx";
import { warning } from "../../../web/widgets/icons.ts";
import { memo } from "../../../web/widgets/memo.ts";
import { Bar, Counter } from "../../../web/widgets/readouts.tsx";
import { Price } from "../../../web/widgets/shop-card.tsx";
import { ARMS_ICONS, WARES } from "./emblems.ts";
import { useTell } from "./hooks.ts";
import { BedIcon } from "./logo.tsx";
import type { Panel, SquadCount, WareCard } from "./messages.gen.ts";
import { Objective } from "./objective.tsx";
import { PerkOffer } from "./perks.tsx";
import { ActionPrompt, HintLine } from "./prompts.tsx";
import { Held } from "./recipes.tsx";

function Vitals({ panel }: { panel: Panel }) {
  const health = panel.health / panel.max_health;
  return (
    <div class="bw-vitals">
      <div key={panel.hero_level} class="bw-level inked">
        <small>LV</small>
        {panel.hero_level}
      </div>
      <Bar label="Health" class="bw-life" tone={health < 0.3 ? "red" : "green"} fill={health}>
        {Math.ceil(panel.health)} / {Math.ceil(panel.max_health)}
      </Bar>
      <Bar label="Experience" class="bw-xp" tone="gold" fill={panel.xp} />
      <div class={classes("bw-bed", panel.bed_alarm && "alarm")}>
        {panel.bed_alarm ? <Icon shape={warning} /> : <BedIcon />}
        <Bar label="Your bed" tone={panel.bed_alarm ? "red" : "blue"} fill={panel.bed}>
          {panel.bed_alarm ? "Under attack!" : "Your bed"}
        </Bar>
      </div>
    </div>
  );
}

function Squad({ squad }: { squad: readonly SquadCount[] }) {
  const words = squad.map(({ name, count }) => `${name} ${count}`).join(", ");
  return (
    <div class="bw-squad" role="img" aria-label={`Squad: ${words}`}>
      {squad.map(({ arms, count }) => (
        <span key={arms} class="inked">
          <Icon shape={ARMS_ICONS[arms]} />
          {count}
        </span>
      ))}
    </div>
  );
}

const SideButton = memo(({ index, ...ware }: WareCard & { index: number }) => {
  const tell = useTell();
  const { icon, tone } = WARES[ware.id];
  return (
    <Button
      class={`bw-ware bw-${ware.id}`}
      tone={tone}
      label={`${ware.name}, rank ${ware.rank}, ${ware.maxed ? "at most" : `${ware.price} gold`}`}
      spends
      disabled={!ware.enabled}
      onPress={() => tell({ buy: index, rank: ware.rank })}
    >
      <Icon key={ware.rank} shape={icon} />
      <span class="bw-ware-name">{ware.name}</span>
      <Price price={ware.price} maxed={ware.maxed} />
      {ware.rank > 0 && <span class="badge">+{ware.rank}</span>}
      <ActionPrompt index={index} />
    </Button>
  );
});

export function Hud({ panel }: { panel: Panel }) {
  const { offer, hint } = panel;
  return (
    <>
      {offer && <div class="bw-dusk rays" />}
      <div class={classes("overlay bw-hud", offer && "offering", panel.outcome && "over")}>
        <Vitals panel={panel} />
        <Objective panel={panel} />
        <div class="bw-purse">
          <div>
            <Counter label="Gold" icon={<Coin />} value={panel.gold} />
            <Squad squad={panel.squad} />
          </div>
          <PauseButton />
        </div>
        {panel.shop.map((ware, index) => (
          <SideButton key={ware.id} {...ware} index={index} />
        ))}
        <Held panel={panel} />
        {hint && <HintLine hint={hint} />}
        {offer && <PerkOffer key={`offer ${offer.number}`} offer={offer} />}
      </div>
    </>
  );
}
