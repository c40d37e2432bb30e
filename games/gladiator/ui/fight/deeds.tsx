// The gladiator's buttons. None is ever disabled, since each is also the press for a timed blow.
import { ActionButton } from "../../../../web/widgets/action-button.tsx";
import { classes, type Tone } from "../../../../web/widgets/button.tsx";
import { shortNumber } from "../../../../web/widgets/readouts.tsx";
import { bolt, burst, flask, heart, shield, skull } from "../art/emblems.ts";
import { GearPicture } from "../art/gear.tsx";
import { Picture } from "../art/picture.tsx";
import { actionOf, Key } from "../hints.tsx";
import type { PanelProps } from "../hooks.tsx";
import type { Deed, DeedButton, Gear } from "../messages.gen.ts";

const TONES: Record<Deed, Tone> = { attack: "red", heavy: "gold", defend: "blue", heal: "green" };

function Cost({ stamina }: { stamina: number }) {
  return (
    <span class="gl-cost">
      {stamina}
      <Picture of={bolt} />
    </span>
  );
}

function Outlook({ button }: { button: DeedButton }) {
  const { kills, provokes } = button;
  if (provokes > 0) {
    return (
      <span class="gl-omen" role="img" aria-label={`You would lose ${provokes}`}>
        <Picture of={heart} />−{shortNumber(provokes)}
      </span>
    );
  }
  if (kills === 0 && !button.stuns) return null;
  return (
    <span class="gl-omen">
      <Picture of={kills > 0 ? skull : burst} />
      {kills > 1 ? `Kill ${kills}` : kills > 0 ? "Kill" : "Stun"}
    </span>
  );
}

function Face({ button, weapon }: { button: DeedButton; weapon: Gear }) {
  const { deed, amount, hits, beyond, wait } = button;
  const strikes = deed === "attack" || deed === "heavy";
  const figure = (hits > 1 ? `${hits}×` : deed === "heal" ? "+" : "") + shortNumber(amount / hits);
  return (
    <>
      {deed === "heavy" && (
        <span class="gl-flare">
          <Picture of={burst} />
        </span>
      )}
      {strikes ? (
        <GearPicture gear={deed === "heavy" ? weapon : "iron_sword"} />
      ) : (
        <Picture of={deed === "heal" ? flask : shield} />
      )}
      {wait > 0 && (
        <span class="gl-wait" style={{ "--left": `${wait / button.longest_wait}turn` }}>
          {wait}
        </span>
      )}
      <Key action={deed} />
      {button.cost > 0 && <Cost stamina={button.cost} />}
      {(amount > 0 || button.misses) && (
        <span class="gl-amount">
          {deed === "defend" && <Picture of={shield} />}
          {amount > 0 ? figure : "miss"}
          {beyond > 0 && strikes && <small>+{shortNumber(beyond)}</small>}
        </span>
      )}
      <small class="gl-caption">{button.name}</small>
      <Outlook button={button} />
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
          label={button.deed === "heavy" ? "Heavy Strike" : button.name}
          tone={TONES[button.deed]}
          class={classes("gl-deed", button.deed, !button.ready && "unready")}
        >
          <Face button={button} weapon={panel.hero.weapon} />
        </ActionButton>
      ))}
    </div>
  );
}
