// Generated from the C++ declarations by `./arcade regenerate`.

export const BiomeValues = ["meadow", "frost", "ember"] as const;
export type Biome = (typeof BiomeValues)[number];

export interface LevelCard {
  readonly id: string;
  readonly name: string;
  readonly stars: number;
  readonly unlocked: boolean;
  readonly boss: boolean;
}

export interface BiomeCard {
  readonly id: Biome;
  readonly name: string;
  readonly levels: readonly LevelCard[];
}

export const UpgradeValues = ["blade", "armour", "boots", "bed", "drill", "banner"] as const;
export type Upgrade = (typeof UpgradeValues)[number];

export interface UpgradeCard {
  readonly id: Upgrade;
  readonly name: string;
  readonly text: string;
  readonly rank: number;
  readonly max_rank: number;
  readonly price: number;
  readonly enabled: boolean;
}

export interface Menu {
  readonly gold: number;
  readonly stars: number;
  readonly max_stars: number;
  readonly next_level: string;
  readonly endless_best: number;
  readonly biomes: readonly BiomeCard[];
  readonly upgrades: readonly UpgradeCard[];
}

export interface Action {
  readonly upgrade: Upgrade;
  readonly rank: number;
}

export const ModeValues = ["campaign", "endless"] as const;
export type Mode = (typeof ModeValues)[number];

export const OutcomeValues = ["win", "draw", "loss"] as const;
export type Outcome = (typeof OutcomeValues)[number];

export interface BossBar {
  readonly name: string;
  readonly health: number;
}

export const WareValues = ["damage", "health", "squad_power", "squad_speed"] as const;
export type Ware = (typeof WareValues)[number];

export interface WareCard {
  readonly id: Ware;
  readonly name: string;
  readonly rank: number;
  readonly price: number;
  readonly enabled: boolean;
  readonly maxed: boolean;
}

export const PerkValues = ["whirlwind", "long_blade", "quick_hands", "shockwave", "fire_blade", "frost_blade", "lightning", "pillow_orbit", "vampire", "popcorn", "turncoat", "bed_turret"] as const;
export type Perk = (typeof PerkValues)[number];

export interface PerkCard {
  readonly id: Perk;
  readonly name: string;
  readonly text: string;
  readonly rank: number;
  readonly max_rank: number;
}

export interface OfferCard {
  readonly number: number;
  readonly perks: readonly PerkCard[];
}

export interface HeldPerk {
  readonly id: Perk;
  readonly name: string;
  readonly rank: number;
}

export const ToneValues = ["good", "bad"] as const;
export type Tone = (typeof ToneValues)[number];

export interface Notice {
  readonly number: number;
  readonly text: string;
  readonly tone: Tone;
}

export const HintValues = ["move", "fight", "gate", "buy", "attack_bed", "defend"] as const;
export type Hint = (typeof HintValues)[number];

export interface Goal {
  readonly text: string;
  readonly met: boolean;
}

export interface ResultCard {
  readonly won: boolean;
  readonly headline: string;
  readonly reason: string;
  readonly stars: number;
  readonly goals: readonly Goal[];
  readonly gold_home: number;
  readonly defeated: number;
  readonly seconds: number;
  readonly score: number;
  readonly best: boolean;
  readonly next_level: string | null;
}

export interface Panel {
  readonly mode: Mode;
  readonly level: string;
  readonly title: string;
  readonly outcome: Outcome | null;
  readonly gold: number;
  readonly hero_level: number;
  readonly xp: number;
  readonly health: number;
  readonly max_health: number;
  readonly bed: number;
  readonly bed_alarm: boolean;
  readonly beds_left: number;
  readonly beds_total: number;
  readonly squad: number;
  readonly seconds: number;
  readonly wave: number;
  readonly score: number;
  readonly boss: BossBar | null;
  readonly shop: readonly WareCard[];
  readonly offer: OfferCard | null;
  readonly perks: readonly HeldPerk[];
  readonly notice: Notice | null;
  readonly hint: Hint | null;
  readonly result: ResultCard | null;
}

export interface Command {
  readonly buy: number | null;
  readonly rank: number | null;
  readonly perk: number | null;
  readonly offer: number | null;
}

export interface Spot {
  readonly x: number;
  readonly z: number;
}

export interface Probe {
  readonly goal: Spot;
  readonly gold: number;
  readonly foes: number;
  readonly squad: number;
  readonly beds_left: number;
  readonly ragdolls: number;
  readonly picking: boolean;
  readonly swinging: boolean;
  readonly boss: boolean;
}
