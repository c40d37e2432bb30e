// The top of the HUD: what wins the match, what is coming, and the latest news.
import { classes } from "../../../web/widgets/button.tsx";
import { Icon } from "../../../web/widgets/icon.tsx";
import { check, home, timer, trophy, warning } from "../../../web/widgets/icons.ts";
import { memo } from "../../../web/widgets/memo.ts";
import { Bar, Counter, clockText } from "../../../web/widgets/readouts.tsx";
import { QUEST_ICONS } from "./emblems.ts";
import * as icons from "./icons.ts";
import { BedIcon } from "./logo.tsx";
import type { Danger, Notice, Panel, Warning } from "./messages.gen.ts";
import { WeaponIcon } from "./weapon-icons.tsx";
import "./objective.css";

const DANGER_ICONS: Record<Danger, string> = {
  raid_home: home,
  raid_outpost: icons.banner,
  drop: icons.parachute,
  outpost_hit: warning,
  horde: icons.horde,
};

const BedsToTake = memo(({ left, total }: { left: number; total: number }) => (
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
));

function Goal({ panel: { boss, quest, beds_left, beds_total } }: { panel: Panel }) {
  if (boss) {
    return (
      <div key="boss" class="bw-goal bw-boss">
        <Icon shape={icons.skull} />
        <Bar label={boss.name} tone="purple" fill={boss.health}>
          {boss.name}
        </Bar>
      </div>
    );
  }
  if (!quest) return <BedsToTake left={beds_left} total={beds_total} />;
  return (
    <div class={classes("bw-goal", quest.halted && "halted")}>
      <Icon shape={quest.halted ? warning : QUEST_ICONS[quest.kind]} />
      <Bar label="Quest" tone={quest.halted ? "red" : "gold"} fill={quest.done}>
        {quest.text}
      </Bar>
    </div>
  );
}

/** The figure that the third star, or a record, hangs on. */
function Tally({ panel }: { panel: Panel }) {
  switch (panel.quest?.kind) {
    case "dawn":
      return <Counter label="Score" icon={<Icon shape={trophy} />} value={panel.score} />;
    case "hold_out":
      return <Counter label="Red beds" icon={<BedIcon />} value={panel.beds_left} />;
    default:
      return (
        <Counter label="Time" icon={<Icon shape={timer} />} value={clockText(panel.seconds)} />
      );
  }
}

const Alert = memo(({ danger, text, count, urgent }: Warning) => (
  <li class={classes("bw-warning", urgent && "urgent")}>
    <Icon shape={DANGER_ICONS[danger]} />
    {text}
    {count !== null && <b>{count}</b>}
  </li>
));

const News = memo(({ text, tone, weapon }: Notice) => (
  <p class={classes("bw-notice inked", tone, weapon && "weapon")} role="status">
    {weapon && <WeaponIcon weapon={weapon} />}
    {text}
  </p>
));

export function Objective({ panel }: { panel: Panel }) {
  const { notice } = panel;
  return (
    <div class="bw-objective">
      <div class={classes("bw-quest", panel.quest?.kind)}>
        <Goal panel={panel} />
        <Tally panel={panel} />
      </div>
      <ul class="bw-warnings">
        {panel.warnings.map((one) => (
          <Alert key={one.danger} {...one} />
        ))}
      </ul>
      {notice && <News key={notice.number} {...notice} />}
    </div>
  );
}
