// The icon and colour of everything that can be bought or picked.
import type { Tone } from "../../../web/widgets/button.tsx";
import { bow, pillowCannon, pillowGuard, quickSword } from "./drawn-icons.ts";
import * as icons from "./icons.ts";
import type { Arms, HeroKind, Perk, QuestKind, Upgrade, Ware } from "./messages.gen.ts";

export interface Emblem {
  icon: string;
  tone: Tone;
}

export const WARES: Record<Ware, Emblem> = {
  damage: { icon: icons.sword, tone: "gold" },
  health: { icon: icons.heart, tone: "red" },
  squad_power: { icon: icons.fist, tone: "blue" },
  squad_speed: { icon: icons.shoe, tone: "purple" },
};

export const UPGRADES: Record<Upgrade, Emblem> = {
  blade: { icon: icons.sword, tone: "gold" },
  armour: { icon: icons.shield, tone: "red" },
  boots: { icon: icons.boot, tone: "green" },
  bed: { icon: icons.bed, tone: "blue" },
  drill: { icon: icons.barbell, tone: "purple" },
  banner: { icon: icons.banner, tone: "blue" },
};

export const HERO_TONES: Record<HeroKind, Tone> = {
  swordsman: "blue",
  archer: "green",
  spinner: "purple",
  commander: "red",
};

export const ARMS_ICONS: Record<Arms, string> = {
  swords: icons.sword,
  bows: bow,
  shields: icons.shield,
};

export const QUEST_ICONS: Record<QuestKind, string> = {
  hold_out: icons.hourglass,
  escort: icons.flag,
  dawn: icons.sunrise,
};

export const PERKS: Record<Perk, Emblem> = {
  whirlwind: { icon: icons.tornado, tone: "green" },
  long_blade: { icon: icons.sword, tone: "gold" },
  quick_hands: { icon: quickSword, tone: "green" },
  shockwave: { icon: icons.shockwave, tone: "purple" },
  fire_blade: { icon: icons.fire, tone: "red" },
  frost_blade: { icon: icons.snowflake, tone: "blue" },
  lightning: { icon: icons.lightning, tone: "gold" },
  pillow_orbit: { icon: pillowGuard, tone: "purple" },
  vampire: { icon: icons.drop, tone: "red" },
  popcorn: { icon: icons.popcorn, tone: "gold" },
  turncoat: { icon: icons.mask, tone: "blue" },
  bed_turret: { icon: pillowCannon, tone: "blue" },
};
