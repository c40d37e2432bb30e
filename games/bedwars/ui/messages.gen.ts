// Generated from the C++ declarations by `./arcade regenerate`.

export const BiomeValues = ["meadow", "frost", "ember", "starlight"] as const;
export type Biome = (typeof BiomeValues)[number];

export const QuestValues = ["conquer", "hold_out", "escort"] as const;
export type Quest = (typeof QuestValues)[number];

export interface LevelCard {
  readonly id: string;
  readonly name: string;
  readonly stars: number;
  readonly unlocked: boolean;
  readonly boss: boolean;
  readonly quest: Quest;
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

export const HeroKindValues = ["swordsman", "archer", "spinner", "commander"] as const;
export type HeroKind = (typeof HeroKindValues)[number];

export interface HeroCard {
  readonly id: HeroKind;
  readonly name: string;
  readonly text: string;
  readonly won_at: number;
  readonly unlocked: boolean;
}

export interface NightmareCard {
  readonly stars: number;
  readonly next_level: string;
  readonly biomes: readonly BiomeCard[];
}

export interface Menu {
  readonly gold: number;
  readonly stars: number;
  readonly max_stars: number;
  readonly next_level: string;
  readonly endless_best: number;
  readonly biomes: readonly BiomeCard[];
  readonly upgrades: readonly UpgradeCard[];
  readonly saw_dawn: boolean;
  readonly hero: HeroKind;
  readonly heroes: readonly HeroCard[];
  readonly nightmare: NightmareCard | null;
}

export interface Action {
  readonly upgrade: Upgrade | null;
  readonly rank: number | null;
  readonly hero: HeroKind | null;
}

export const ModeValues = ["campaign", "endless", "nightmare"] as const;
export type Mode = (typeof ModeValues)[number];

export const OutcomeValues = ["win", "draw", "loss"] as const;
export type Outcome = (typeof OutcomeValues)[number];

export const ArmsValues = ["swords", "bows", "shields"] as const;
export type Arms = (typeof ArmsValues)[number];

export interface SquadCount {
  readonly arms: Arms;
  readonly name: string;
  readonly count: number;
}

export interface BossBar {
  readonly name: string;
  readonly health: number;
}

export const QuestKindValues = ["hold_out", "escort", "dawn"] as const;
export type QuestKind = (typeof QuestKindValues)[number];

export interface QuestBar {
  readonly kind: QuestKind;
  readonly text: string;
  readonly done: number;
  readonly halted: boolean;
}

export const DangerValues = ["raid_home", "raid_outpost", "drop", "outpost_hit", "horde"] as const;
export type Danger = (typeof DangerValues)[number];

export interface Warning {
  readonly danger: Danger;
  readonly text: string;
  readonly count: number | null;
  readonly urgent: boolean;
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

export const EvolutionValues = ["fire_twister", "glacier", "thunderstorm", "moon_cleaver", "bolster_ring", "bat_swarm", "meteors", "lullaby", "bombardment"] as const;
export type Evolution = (typeof EvolutionValues)[number];

export interface HeldPerk {
  readonly id: Perk;
  readonly name: string;
  readonly rank: number;
}

export interface Recipe {
  readonly id: Evolution;
  readonly name: string;
  readonly text: string;
  readonly pair: readonly HeldPerk[];
  readonly max_rank: number;
  readonly picks_left: number | null;
}

export interface PerkCard {
  readonly id: Perk;
  readonly name: string;
  readonly text: string;
  readonly rank: number;
  readonly max_rank: number;
  readonly leads_to: readonly Recipe[];
  readonly evolves: boolean;
}

export interface OfferCard {
  readonly number: number;
  readonly perks: readonly PerkCard[];
  readonly rerolls: number;
}

export interface HeldWeapon {
  readonly id: Evolution;
  readonly name: string;
}

export const ToneValues = ["good", "bad"] as const;
export type Tone = (typeof ToneValues)[number];

export interface Notice {
  readonly number: number;
  readonly text: string;
  readonly tone: Tone;
  readonly weapon: Evolution | null;
}

export const TopicValues = ["move", "fight", "gate", "buy", "attack_bed", "defend", "lesson", "stance", "dodge", "build", "price", "peace", "raid", "squad_kind", "escort", "reroll", "evolve"] as const;
export type Topic = (typeof TopicValues)[number];

export interface Hint {
  readonly topic: Topic;
  readonly text: string;
}

export interface Goal {
  readonly text: string;
  readonly met: boolean;
}

export const PrizeKindValues = ["hero", "nightmare", "crown"] as const;
export type PrizeKind = (typeof PrizeKindValues)[number];

export interface Prize {
  readonly kind: PrizeKind;
  readonly text: string;
  readonly hero: HeroKind | null;
}

export interface ResultCard {
  readonly won: boolean;
  readonly dawn: boolean;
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
  readonly prize: Prize | null;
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
  readonly squad: readonly SquadCount[];
  readonly seconds: number;
  readonly wave: number;
  readonly score: number;
  readonly boss: BossBar | null;
  readonly quest: QuestBar | null;
  readonly warnings: readonly Warning[];
  readonly shop: readonly WareCard[];
  readonly offer: OfferCard | null;
  readonly perks: readonly HeldPerk[];
  readonly weapons: readonly HeldWeapon[];
  readonly notice: Notice | null;
  readonly hint: Hint | null;
  readonly result: ResultCard | null;
}

export interface Command {
  readonly buy: number | null;
  readonly rank: number | null;
  readonly perk: number | null;
  readonly offer: number | null;
  readonly reroll: number | null;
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
  readonly hero: HeroKind;
  readonly pad: Spot | null;
  readonly tiers: number;
  readonly marks: number;
  readonly spells: number;
}

export interface RecipeBook {
  readonly rule: string;
  readonly recipes: readonly Recipe[];
}
