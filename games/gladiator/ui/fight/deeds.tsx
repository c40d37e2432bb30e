// The gladiator's buttons. None is ever disabled, since each is also the press for a timed blow.
import { ActionButton } from "../../../../web/widgets/action-button.tsx";
import { classes, type Tone } from "../../../../web/widgets/button.tsx";
import { shortNumber } from "../../../../web/widgets/readouts.tsx";
import { arrow, bolt, burst, flask, heart, shield, skull } from "../art/emblems.ts";
import { WEAPONS } from "../art/gear.tsx";
import { type Drawing, Picture } from "../art/picture.tsx";
import { actionOf, Key } from "../hints.tsx";
import type { PanelProps } from "../hooks.tsx";
import type { Deed, DeedButton } from "../messages.gen.ts";

const LOOKS: Record<Deed, { name: string; tone: Tone; drawing: Drawing; sign: string }> = {
  attack: { name: "Attack", tone: "red", drawing: WEAPONS.iron_sword, sign: "" },
  heavy: { name: "Heavy", tone: "gold", drawing: WEAPONS.war_hammer, sign: "" },
  defend: { name: "Defend", tone: "blue", drawing: shield, sign: "" },
  heal: { name: "Heal", tone: "green", drawing: flask, sign: "+" },
};

function Cost({ stamina }: { stamina: number }) {
  return (
    <span class="gl-cost">
      {stamina}
      <Picture of={bolt} />
    </span>
  );
}

function Face({ button }: { button: DeedButton }) {
  const { deed, amount, wait, kills } = button;
  const { name, drawing, sign } = LOOKS[deed];
  const strikes = deed === "attack" || deed === "heavy";
  return (
    <>
      <Picture of={drawing} slanted={strikes} />
      {wait > 0 && (
        <span class="gl-wait" style={{ "--left": `${wait / button.longest_wait}turn` }}>
          {wait}
        </span>
      )}
      <Key action={deed} />
      {button.stamina < 0 && <Cost stamina={-button.stamina} />}
      <span class="gl-amount">
        <small>{name}</small>
        {deed === "defend" && amount > 0 && <Picture of={shield} />}
        {amount > 0 ? sign + shortNumber(amount) : button.misses && "miss"}
      </span>
      {button.provokes > 0 && (
        <span class="gl-omen" role="img" aria-label={`Provokes a counter of ${button.provokes}`}>
          <Picture of={heart} />−{shortNumber(button.provokes)}
        </span>
      )}
      {(kills || button.breaks) && (
        <span class="gl-omen">
          <Picture of={kills ? skull : burst} />
          {kills ? "Kill" : "Break"}
        </span>
      )}
    </>
  );
}

export function Deeds({ panel }: PanelProps) {
  return (
    <div class="gl-deeds">
      {panel.buttons.map((button) => (
        <ActionButton
          key={button.deed}
          action={actionOf(button.deed)}
          label={button.deed === "heavy" ? "Heavy Strike" : LOOKS[button.deed].name}
          tone={LOOKS[button.deed].tone}
          class={classes("gl-deed", button.deed, !button.ready && "unready")}
        >
          <Face button={button} />
        </ActionButton>
      ))}
    </div>
  );
}

export function StepButton({ panel: { hero } }: PanelProps) {
  const name = hero.near ? "Step back" : "Step in";
  return (
    <ActionButton
      action={actionOf("step")}
      label={name}
      tone="plain"
      class={classes("gl-deed step", hero.near && "back", !hero.can_step && "unready")}
    >
      <Picture of={arrow} />
      <Key action="step" />
      {hero.step_stamina > 0 && <Cost stamina={hero.step_stamina} />}
      <span class="gl-amount">
        <small>{name}</small>
      </span>
    </ActionButton>
  );
}
