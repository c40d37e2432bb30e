// What floats over the fighters: each foe's health and next move, and what they come to for him.
import { useRef } from "preact/hooks";
import { Button, classes } from "../../../../web/widgets/button.tsx";
import { Bar, shortNumber } from "../../../../web/widgets/readouts.tsx";
import {
  alarm,
  bow,
  burst,
  CONDITIONS,
  dagger,
  eye,
  flame,
  fury,
  heart,
  shield,
  skull,
  swap,
  thrust,
} from "../art/emblems.ts";
import { type Drawing, Picture } from "../art/picture.tsx";
import type { PanelProps } from "../hooks.tsx";
import type { Badge, FoePlate, HeroPlate, Intent, Move, Reach } from "../messages.gen.ts";
import { placer } from "./placing.ts";

const REACHES: Record<Reach, Drawing> = { none: alarm, close: dagger, shot: bow, counter: eye };

const GESTURES: Partial<Record<Move, Drawing>> = {
  blast: flame,
  firepot: flame,
  pyre: flame,
  wail: skull,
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
  stunned: CONDITIONS.stun,
};

function BadgeMark({ badge }: { badge: Badge }) {
  return (
    <span class="gl-badge" title={`${badge.name}: ${badge.text}`}>
      <Picture of={CONDITIONS[badge.condition]} />
      {badge.count}
    </span>
  );
}

function Badges({ badges }: { badges: readonly Badge[] }) {
  if (badges.length === 0) return null;
  return (
    <span class="gl-badges">
      {badges.map((badge) => (
        <BadgeMark key={badge.condition} badge={badge} />
      ))}
    </span>
  );
}

function NextMove({ intent }: { intent: Intent }) {
  const { damage, reach, drags, inflicts } = intent;
  const misses = damage > 0 && !intent.reaches && reach !== "counter";
  return (
    <>
      <span class={classes("gl-intent", misses && "misses")}>
        <Picture of={GESTURES[intent.move] ?? REACHES[reach]} />
        {damage > 0 && <b>{shortNumber(damage)}</b>}
        {misses ? "miss" : reach === "counter" && !intent.reaches && "if hit"}
        {!misses && drags !== 0 && (
          <span class={classes("gl-drag", drags > 0 && "pulls")}>
            <Picture of={thrust} />
          </span>
        )}
        {!misses && inflicts && <BadgeMark badge={inflicts} />}
      </span>
      <span class="gl-move">
        {intent.name}
        {intent.breakable && <Picture of={burst} />}
        {intent.sidles !== 0 && <Picture of={swap} />}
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
        {foe.from_friends > 0 && <em class="gl-stray">−{shortNumber(foe.from_friends)}</em>}
      </Bar>
      <Badges badges={foe.badges} />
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
      <Badges badges={hero.badges} />
      {(incoming > 0 || defending) && (
        <b role="img" aria-label={`Incoming: ${incoming}`}>
          <Picture of={incoming >= hero.health ? skull : defending ? shield : heart} />
          {incoming > 0 && `−${shortNumber(incoming)}`}
        </b>
      )}
    </>
  );
}

function nameOf({ name, health, intent, badges }: FoePlate): string {
  const blow = intent?.reaches ? ` for ${intent.damage}` : "";
  const marks = badges.map((badge) => `, ${badge.name} ${badge.count}`.trimEnd()).join("");
  return `${name}, ${health} health${marks}${intent ? `: ${intent.name}${blow}` : ""}`;
}

/** How long plates glide after a foe has changed its cell; see plates.css. */
const GLIDE_MS = 900;

/** A glide in every frame of a camera move would cost time, so there is one only after a change. */
function useGliding(foes: readonly FoePlate[]): boolean {
  const cells = foes.map(({ mark, cell }) => `${mark}@${cell}`).join();
  const last = useRef({ cells, changed: -Infinity }).current;
  if (last.cells !== cells) Object.assign(last, { cells, changed: performance.now() });
  return performance.now() - last.changed < GLIDE_MS;
}

interface PlatesProps extends PanelProps {
  margin: number;
  rem: number;
  onPick(foe: FoePlate): void;
}

export function Plates({ panel, margin, rem, onPick }: PlatesProps) {
  const { hero, foes } = panel;
  const place = placer(panel, margin, rem);
  const gliding = useGliding(foes);
  // Moving an element in the page would end its glide.
  const byMark = [...foes].sort((one, other) => one.mark - other.mark);
  return (
    <>
      <div class="gl-plate gl-hero inked" style={place(hero)}>
        <Hero hero={hero} />
      </div>
      {byMark.map((foe) => (
        <div
          key={foe.mark}
          class={classes(
            "gl-plate",
            foe.acting && "acting",
            foe.boss && "boss",
            gliding && "gliding",
          )}
          style={place(foe)}
        >
          <Button
            bare
            class="gl-foe"
            label={nameOf(foe)}
            pressed={foe.targeted}
            onPress={() => onPick(foe)}
          >
            <Foe foe={foe} />
          </Button>
        </div>
      ))}
    </>
  );
}
