// What a frame of Gladiator costs, over a whole campaign.
import {
  type Benchmark,
  mean,
  most,
  openGame,
  peaks,
  play,
  type Row,
  type Scene,
  times,
} from "../../../bench/measure";
import { weighBalance, weighRelics } from "./balance";

async function measure(): Promise<Row[]> {
  const machine = await openGame("gladiator");
  const samples = play(machine, {
    start: { mode: "campaign", level: "normal", seed: 1 },
    skill: "expert",
    warmUp: 600,
    frames: 60 * 60 * 30,
  });
  return [
    { measure: "Campaign, mean frame", value: mean(times(samples)), unit: "ms" },
    { measure: "Campaign, longest frame", value: most(times(samples)), unit: "ms" },
    ...peaks("Campaign", samples, 2),
    { measure: "Memory in use at the ending", value: machine.bytesInUse / 1000, unit: "KB" },
  ];
}

export const busiest: Scene = { link: "#/gladiator?level=normal&seed=1", ticks: 14400 };

export default [
  { name: "gladiator", title: "Gladiator", measure },
  {
    name: "gladiator-balance",
    title: "Gladiator's campaigns won",
    measure: weighBalance,
    slow: true,
  },
  { name: "gladiator-relics", title: "What each relic adds", measure: weighRelics, slow: true },
] satisfies Benchmark[];
