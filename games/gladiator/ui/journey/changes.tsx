// What a card would change, and what the statuses that it names do.
import { Coin } from "../../../../web/widgets/icon.tsx";
import { shortNumber } from "../../../../web/widgets/readouts.tsx";
import { bolt, boot, bow, burst, CONDITIONS, dagger, heart, laurel } from "../art/emblems.ts";
import { type Drawing, Picture } from "../art/picture.tsx";
import type { Badge, Change, Measure, Remark } from "../messages.gen.ts";

const MEASURES: Record<Measure, { name: string; sign?: Drawing }> = {
  gold: { name: "Gold" },
  health: { name: "Health", sign: heart },
  most_health: { name: "Max health", sign: heart },
  damage: { name: "Damage", sign: dagger },
  heavy_damage: { name: "Heavy Strike", sign: burst },
  far_damage: { name: "From far", sign: bow },
  most_stamina: { name: "Max stamina", sign: bolt },
  first_stamina: { name: "First stamina", sign: bolt },
  step_stamina: { name: "Step stamina", sign: boot },
  favour: { name: "Crowd", sign: laurel },
};

export function MeasureSign({ measure }: { measure: Measure }) {
  const { sign } = MEASURES[measure];
  return sign ? <Picture of={sign} /> : <Coin />;
}

function Row({ change: { measure, from, to } }: { change: Change }) {
  const better = measure === "step_stamina" ? to < from : to > from;
  return (
    <span class="gl-change">
      <MeasureSign measure={measure} />
      <span>{MEASURES[measure].name} </span>
      {shortNumber(from)}
      <i />
      <span class="unseen"> to </span>
      <b class={better ? "good" : "danger"}>{shortNumber(to)} </b>
    </span>
  );
}

export function Changes({
  of,
}: {
  of: { changes: readonly Change[]; remarks: readonly Remark[] };
}) {
  return (
    <>
      {of.changes.map((change) => (
        <Row key={change.measure} change={change} />
      ))}
      {of.remarks.map(({ text, tone }) => (
        <span key={text} class={`gl-remark ${tone}`}>
          {text}{" "}
        </span>
      ))}
    </>
  );
}

/** Explains the statuses that `texts` name, the first first, as far as there is room. */
export function Footnotes(props: { glossary: readonly Badge[]; texts: string[] }) {
  const words = props.texts.join(" ").toLowerCase();
  const at = ({ name }: Badge): number => words.indexOf(name.toLowerCase());
  const named = props.glossary.filter((badge) => at(badge) >= 0).sort((a, b) => at(a) - at(b));
  if (named.length === 0) return null;
  return (
    <ul class="gl-footnotes">
      {named.slice(0, 3).map(({ condition, name, text }) => (
        <li key={condition}>
          <Picture of={CONDITIONS[condition]} />
          <b>{name}:</b> {text}
        </li>
      ))}
    </ul>
  );
}
