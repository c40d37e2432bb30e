// Fighters on the HUD: a full plate in each top corner, and a small one for everyone else.
import { classes } from "../../../../web/widgets/button.tsx";
import { Bar } from "../../../../web/widgets/readouts.tsx";
import type { FighterPanel } from "../messages.gen.ts";

const FULL = 100;

export function Badge({ fighter }: { fighter: FighterPanel }) {
  return (
    <i class="tf-badge inked own-colours" style={{ background: fighter.color }}>
      {fighter.player !== null && `P${fighter.player}`}
    </i>
  );
}

function perksOf(fighter: FighterPanel): string[] {
  const stats = (["attack", "defense", "speed"] as const).filter((stat) => fighter[stat] !== 0);
  return [
    ...stats.map((stat) => `${fighter[stat] > 0 ? "+" : ""}${fighter[stat]} ${stat}`),
    // A guard is what Dash raises.
    ...fighter.statuses.map((status) => (status === "guarded" ? "shielded" : status)),
  ];
}

export function Plate({ fighter, side }: { fighter: FighterPanel; side: "left" | "right" }) {
  const { name, health, energy } = fighter;
  return (
    <section
      class={`tf-plate tf-on-${side}`}
      aria-label={side === "left" ? "Player 1" : "Opponent"}
    >
      <h2>
        <Badge fighter={fighter} />
        <b class="inked">{name}</b>
      </h2>
      <Bar label={`${name}'s HP`} fill={health / FULL} tone={side === "left" ? "green" : "red"}>
        {health} HP
      </Bar>
      <div class={classes("tf-energy", fighter.charged && "tf-charged")}>
        <span class="tf-type inked">{fighter.type}</span>
        <Bar
          label={`${name}'s energy`}
          fill={energy / FULL}
          tone={fighter.charged ? "gold" : "blue"}
        >
          Energy {energy}
        </Bar>
      </div>
      <ul class="tf-perks inked">
        {perksOf(fighter).map((perk) => (
          <li key={perk}>{perk}</li>
        ))}
      </ul>
    </section>
  );
}

/** The other people at the screen. A CPU's bar is over its head. */
export function Company({ fighters }: { fighters: readonly FighterPanel[] }) {
  return (
    <ul class={classes("tf-company", fighters.length > 3 && "tf-crowd")}>
      {fighters.map((fighter) => (
        <li key={fighter.seat} class={classes(fighter.health === 0 && "tf-out")}>
          <Badge fighter={fighter} />
          <Bar label={`${fighter.name}'s HP`} fill={fighter.health / FULL} tone="green">
            {fighter.health === 0 ? "K.O." : `${fighter.health} HP`}
          </Bar>
          <Bar
            label={`${fighter.name}'s energy`}
            fill={fighter.energy / FULL}
            tone={fighter.charged ? "gold" : "blue"}
          >
            {fighter.charged ? "Finisher" : fighter.skill_wait === 0 && "Skill ready"}
          </Bar>
        </li>
      ))}
    </ul>
  );
}
