import { PauseButton } from "../../../web/play/pause.tsx";
import { Button, classes } from "../../../web/widgets/button.tsx";
import { Banner } from "../../../web/widgets/coaching.tsx";
import { Coin, Icon } from "../../../web/widgets/icon.tsx";
import { check, trophy, warning } from "../../../web/widgets/icons.ts";
import { Bar, Counter, clockText } from "../../../web/widgets/readouts.tsx";
import { Price } from "../../../web/widgets/shop-card.tsx";
import { WARES } from "./emblems.ts";
import { useTell } from "./hooks.ts";
import * as icons from "./icons.ts";
import { BedIcon } from "./logo.tsx";
import type { Panel, WareCard } from "./messages.gen.ts";
import { PerkOffer } from "./perks.tsx";
import { ActionPrompt, HintLine } from "./prompts.tsx";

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

function BedsToTake({ left, total }: { left: number; total: number }) {
  return (
    <div class="bw-beds" role="img" aria-label={`${left} of ${total} red beds left`}>
      {Array.from({ length: total }, (_, index) => {
        const taken = index < total - left;
        return (
          <span key={index} class={classes(taken && "taken")}>
            {taken ? <Icon shape={check} /> : <BedIcon />}
          </span>
        );
      })}
    </div>
  );
}

function Objective({ panel }: { panel: Panel }) {
  const { boss } = panel;
  const endless = panel.mode === "endless";
  return (
    <div class="bw-objective">
      <p class="inked">
        {endless ? `Wave ${panel.wave}` : panel.title}
        <small>{clockText(panel.seconds)}</small>
      </p>
      {boss && (
        <div class="bw-boss">
          <Icon shape={icons.skull} />
          <Bar label={boss.name} tone="purple" fill={boss.health}>
            {boss.name}
          </Bar>
        </div>
      )}
      {!boss && endless && (
        <Counter label="Score" icon={<Icon shape={trophy} />} value={panel.score} />
      )}
      {!boss && !endless && <BedsToTake left={panel.beds_left} total={panel.beds_total} />}
    </div>
  );
}

function SideButton({ ware, index }: { ware: WareCard; index: number }) {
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
}

export function Hud({ panel }: { panel: Panel }) {
  const { offer, notice, hint } = panel;
  return (
    <>
      {offer && <div class="bw-dusk rays" />}
      <div class={classes("overlay bw-hud", offer && "offering", panel.outcome && "over")}>
        <Vitals panel={panel} />
        <Objective panel={panel} />
        <div class="bw-purse">
          <div>
            <Counter label="Gold" icon={<Coin />} value={panel.gold} />
            <Counter label="Squad" icon={<Icon shape={icons.squad} />} value={panel.squad} />
          </div>
          <PauseButton />
        </div>
        {panel.shop.map((ware, index) => (
          <SideButton key={ware.id} ware={ware} index={index} />
        ))}
        {notice && (
          <Banner
            key={`notice ${notice.number}`}
            class={`bw-banner ${notice.tone}`}
            text={notice.text}
          />
        )}
        {hint && !offer && <HintLine hint={hint} />}
        {offer && <PerkOffer key={`offer ${offer.number}`} offer={offer} />}
      </div>
    </>
  );
}
