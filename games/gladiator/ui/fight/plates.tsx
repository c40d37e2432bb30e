// What floats over the fighters: each foe's health and next move, and what they come to for him.
import { Button, classes } from "../../../../web/widgets/button.tsx";
import { Bar, shortNumber } from "../../../../web/widgets/readouts.tsx";
import {
  alarm,
  bow,
  burst,
  dagger,
  eye,
  flame,
  fury,
  heart,
  lunge,
  shield,
  skull,
} from "../art/emblems.ts";
import { type Drawing, Picture } from "../art/picture.tsx";
import { type PanelProps, useTell } from "../hooks.tsx";
import type { FoePlate, HeroPlate, Intent, Move, Reach } from "../messages.gen.ts";
import { placer } from "./placing.ts";

const REACHES: Record<Reach, { word: string; sign: Drawing }> = {
  none: { word: "", sign: alarm },
  close: { word: "close", sign: dagger },
  far: { word: "long", sign: lunge },
  shot: { word: "long", sign: bow },
  counter: { word: "if hit", sign: eye },
};

const GESTURES: Partial<Record<Move, Drawing>> = {
  blast: flame,
  boulder: alarm,
  hex: skull,
  drain: skull,
  doom: skull,
  guard: shield,
  fade: eye,
  howl: fury,
  mend: heart,
  regrow: heart,
  summon: skull,
  stunned: burst,
};

function NextMove({ intent }: { intent: Intent }) {
  const { damage, hits, reach } = intent;
  const misses = damage > 0 && !intent.reaches && reach !== "counter";
  return (
    <>
      <span class={classes("gl-intent", misses && "misses")}>
        <Picture of={GESTURES[intent.move] ?? REACHES[reach].sign} />
        {damage > 0 && <b>{(hits > 1 ? `${hits}×` : "") + shortNumber(damage)}</b>}
        {misses ? "miss" : REACHES[reach].word}
      </span>
      <span class="gl-move">
        {intent.name}
        {intent.breakable && <Picture of={burst} />}
      </span>
    </>
  );
}

function Foe({ foe }: { foe: FoePlate }) {
  const { intent, health, most_health } = foe;
  return (
    <>
      {intent && <NextMove intent={intent} />}
      <Bar
        label={`${foe.name}'s health`}
        tone={foe.boss || foe.elite ? "purple" : "red"}
        fill={health / most_health}
      >
        {foe.boss && <small>{foe.name}</small>}
        {intent?.shields && <Picture of={shield} />}
        {shortNumber(health)}
        {foe.burning && <Picture of={flame} />}
        {foe.enraged && <Picture of={fury} />}
      </Bar>
      {foe.phases > 1 && (
        <span class="gl-phases">
          {Array.from({ length: foe.phases }, (_, phase) => (
            <i key={phase} class={classes(phase <= foe.phase && "won")} />
          ))}
        </span>
      )}
    </>
  );
}

function Hero({ hero }: { hero: HeroPlate }) {
  const { incoming, defending } = hero;
  return (
    <>
      {hero.weakened && <small>Weakened</small>}
      {hero.primed > 0 && <small>Blow +{hero.primed}%</small>}
      {(incoming > 0 || defending) && (
        <b
          class={classes(defending && "defending")}
          role="img"
          aria-label={`Incoming: ${incoming}`}
        >
          <Picture of={defending ? shield : incoming >= hero.health ? skull : heart} />
          {!defending && `−${shortNumber(incoming)}`}
        </b>
      )}
    </>
  );
}

function nameOf({ name, health, intent }: FoePlate): string {
  const blow = intent?.reaches ? ` for ${intent.damage * intent.hits}` : "";
  return `${name}, ${health} health${intent ? `: ${intent.name}${blow}` : ""}`;
}

export function Plates({ panel, margin, rem }: PanelProps & { margin: number; rem: number }) {
  const tell = useTell();
  const { hero, foes } = panel;
  const place = placer(panel, margin, rem);
  return (
    <>
      <div class="gl-plate gl-hero inked" style={place(hero)}>
        <Hero hero={hero} />
      </div>
      {foes.map((foe) => (
        <div
          key={foe.mark}
          class={classes("gl-plate", foe.acting && "acting", foe.boss && "boss")}
          style={place(foe)}
        >
          <Button
            bare
            class="gl-foe"
            label={nameOf(foe)}
            pressed={foe.targeted}
            onPress={() => tell({ target: foe.mark })}
          >
            <Foe foe={foe} />
          </Button>
        </div>
      ))}
    </>
  );
}
