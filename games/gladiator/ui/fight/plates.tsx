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
import type { FoePlate, HeroPlate, Intent, Move, Reach, Spot } from "../messages.gen.ts";
import { type PanelProps, tell } from "../requests.tsx";
import { spread } from "./spread.ts";

/** In rem, with the gap to the next. */
const WIDTHS = { foe: 6.7, hero: 5 };

const REACHES: Record<Reach, { word: string; sign: Drawing }> = {
  none: { word: "", sign: alarm },
  close: { word: "close", sign: dagger },
  far: { word: "long", sign: lunge },
  shot: { word: "shot", sign: bow },
  counter: { word: "if hit", sign: eye },
};

const GESTURES: Partial<Record<Move, Drawing>> = {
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

export function Plates({ play, panel: { hero, foes } }: PanelProps) {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  // An upright screen is too narrow for one row, so the middle foe's plate stands above the others.
  const raised = innerWidth < innerHeight && foes.length > 1 && foes.find(({ mark }) => mark === 1);
  const row = [hero, ...foes].filter((fighter) => fighter !== raised);
  const margin = (innerWidth > innerHeight ? 3 : 0.6) * rem;
  const centres = spread(
    row.map((fighter) => ({
      centre: fighter.spot.x,
      width: rem * WIDTHS[fighter === hero ? "hero" : "foe"],
    })),
    margin,
    innerWidth - margin,
  );
  const place = (fighter: HeroPlate | FoePlate, { x, head }: Spot = fighter.spot) => {
    const centre = centres[row.indexOf(fighter)] ?? x;
    const over = Math.min(head, ...row.map(({ spot }) => spot.head - 4.4 * rem));
    const bottom = fighter === raised ? over : head;
    return {
      "--x": `${centre}px`,
      "--y": `${bottom}px`,
      "--aside": `${x - centre}px`,
      "--stem": `${head - bottom}px`,
    };
  };
  return (
    <>
      <div class="gl-plate gl-hero inked" style={place(hero)}>
        <Hero hero={hero} />
      </div>
      {foes.map((foe) => (
        <div key={foe.mark} class={classes("gl-plate", foe.acting && "acting")} style={place(foe)}>
          <Button
            bare
            class="gl-foe"
            label={nameOf(foe)}
            pressed={foe.targeted}
            onPress={() => tell(play, { target: foe.mark })}
          >
            <Foe foe={foe} />
          </Button>
        </div>
      ))}
    </>
  );
}
