// Generated from the C++ declarations by `./arcade regenerate`.

export type Biome = "meadow" | "frost" | "ember";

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

export type Upgrade = "blade" | "armour" | "boots" | "bed" | "drill" | "banner";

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

export type Mode = "campaign" | "endless";

export type Outcome = "win" | "draw" | "loss";

export interface BossBar {
  readonly name: string;
  readonly health: number;
}

export type Ware = "damage" | "health" | "squad_power" | "squad_speed";

export interface WareCard {
  readonly id: Ware;
  readonly name: string;
  readonly rank: number;
  readonly price: number;
  readonly enabled: boolean;
  readonly maxed: boolean;
}

export type Perk = "whirlwind" | "long_blade" | "quick_hands" | "shockwave" | "fire_blade" | "frost_blade" | "lightning" | "pillow_orbit" | "vampire" | "popcorn" | "turncoat" | "bed_turret";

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

export type Tone = "good" | "bad";

export interface Notice {
  readonly number: number;
  readonly text: string;
  readonly tone: Tone;
}

export type Hint = "move" | "fight" | "gate" | "buy" | "attack_bed" | "defend";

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
