// A pad on each cell that he can step to, with what he would take and deal from there.
import { Button, classes } from "../../../../web/widgets/button.tsx";
import { shortNumber } from "../../../../web/widgets/readouts.tsx";
import { arrow, bolt, dagger, heart, skull, swap } from "../art/emblems.ts";
import { Picture } from "../art/picture.tsx";
import { StepKey } from "../hints.tsx";
import { type PanelProps, useAnswer } from "../hooks.tsx";
import type { StepPad } from "../messages.gen.ts";

function Forecast({ pad, health }: { pad: StepPad; health: number }) {
  const { ready, incoming, dealt, stamina } = pad;
  return (
    <span class="gl-forecast">
      {pad.shoves && <span>Shove</span>}
      {ready && (
        <b class={classes(incoming === 0 && "safe")}>
          {incoming > 0 && <Picture of={incoming >= health ? skull : heart} />}
          {incoming > 0 ? `−${shortNumber(incoming)}` : "Safe"}
        </b>
      )}
      {dealt > 0 && <span class="safe">Foes −{shortNumber(dealt)}</span>}
      <span>
        {ready && !pad.shoves && (
          <>
            <Picture of={dagger} />
            {shortNumber(pad.attack)}
          </>
        )}
        {stamina > 0 && (
          <>
            <Picture of={bolt} />
            {stamina}
          </>
        )}
      </span>
    </span>
  );
}

function titleOf({ ready, incoming, attack, dealt, stamina }: StepPad): string {
  if (!ready) return `Needs ${stamina} stamina`;
  const parts = [
    `You would take ${incoming}, and Attack for ${attack}.`,
    dealt > 0 && `Foes would lose ${dealt}.`,
    stamina > 0 && `It costs ${stamina} stamina.`,
  ];
  return parts.filter(Boolean).join(" ");
}

export function Pads({ panel }: PanelProps) {
  const answer = useAnswer({ panel });
  const { hero, lesson } = panel;
  return (
    <>
      {panel.pads.map((pad) => {
        const { way, shoves, spot } = pad;
        // A shove's pad keeps off the foe, who is a target too.
        const x = shoves ? Math.round(spot.x - spot.width * 0.6) : spot.x;
        const place = {
          "--x": `${x}px`,
          "--y": `${spot.feet}px`,
          "--aside": `${spot.x - x}px`,
          "--cell": `${spot.width}px`,
        };
        return (
          <div key={way} class="gl-step" style={place}>
            <Button
              bare
              class={classes(
                "gl-pad",
                way < 0 && "back",
                shoves && "shove",
                pad.ready && pad.incoming < hero.incoming && "safer",
                lesson?.way === way && "taught",
              )}
              label={shoves ? "Shove" : way < 0 ? "Step back" : "Step in"}
              title={titleOf(pad)}
              disabled={!pad.ready}
              onPress={() => answer({ step: way })}
            >
              <Forecast pad={pad} health={hero.health} />
              <Picture of={shoves ? swap : arrow} />
              <StepKey way={way} />
            </Button>
          </div>
        );
      })}
    </>
  );
}
