// Generated from the C++ declarations by `./arcade regenerate`.

export const LevelValues = ["easy", "normal", "hard"] as const;
export type Level = (typeof LevelValues)[number];

export const ActValues = ["forest", "camp", "castle"] as const;
export type Act = (typeof ActValues)[number];

export const GearValues = ["wooden_sword", "iron_sword", "magic_sword", "sun_sword", "mace", "war_hammer", "titan_maul", "spear", "glaive", "storm_lance", "tunic", "leather", "lion_pelt", "bronze", "steel", "aegis"] as const;
export type Gear = (typeof GearValues)[number];

export interface Unfinished {
  readonly level: Level;
  readonly act: Act;
  readonly fight: number;
  readonly health: number;
  readonly most_health: number;
  readonly gold: number;
  readonly weapon: Gear;
  readonly armour: Gear;
}

export interface Honours {
  readonly level: Level;
  readonly campaigns_won: number;
  readonly furthest: number;
  readonly best_waves: number;
}

export const KindValues = ["goblin", "archer", "skeleton", "wolf", "orc", "shaman", "sapper", "knight", "wraith", "goblin_king", "troll", "bone_king"] as const;
export type Kind = (typeof KindValues)[number];

export interface BestiaryPage {
  readonly kind: Kind;
  readonly met: boolean;
  readonly boss: boolean;
  readonly name: string;
  readonly tactic: string;
  readonly patterns: readonly string[];
  readonly slain: number;
}

export interface Menu {
  readonly campaign: Unfinished | null;
  readonly endless: Unfinished | null;
  readonly endless_open: boolean;
  readonly honours: readonly Honours[];
  readonly bestiary: readonly BestiaryPage[];
  readonly obsolete: readonly string[];
}

export interface NoAction {
}

export const OutcomeValues = ["win", "draw", "loss"] as const;
export type Outcome = (typeof OutcomeValues)[number];

export interface RunResult {
  readonly won: boolean;
  readonly fights_won: number;
  readonly slain: number;
  readonly gold: number;
  readonly well_timed: number;
  readonly seconds: number;
  readonly cause: string;
  readonly advice: string;
}

export const ModeValues = ["campaign", "endless"] as const;
export type Mode = (typeof ModeValues)[number];

export const PhaseValues = ["road", "fork", "halt", "armory", "muster", "orders", "deed", "reply", "cheer", "spoils", "won", "lost"] as const;
export type Phase = (typeof PhaseValues)[number];

export interface Spot {
  readonly x: number;
  readonly head: number;
  readonly feet: number;
  readonly width: number;
}

export interface HeroPlate {
  readonly health: number;
  readonly most_health: number;
  readonly stamina: number;
  readonly most_stamina: number;
  readonly near: boolean;
  readonly can_step: boolean;
  readonly step_stamina: number;
  readonly defending: boolean;
  readonly weakened: boolean;
  readonly primed: number;
  readonly incoming: number;
  readonly weapon: Gear;
  readonly armour: Gear;
  readonly spot: Spot;
}

export const RelicValues = ["spiked_shield", "vampire_fang", "war_drum", "echo_blade", "quake_ring", "ember_oil", "winged_sandals", "bitter_flask", "hourglass", "phoenix_feather", "berserker_mask", "laurel", "golden_purse", "headsman_hood", "mirror_shield", "throwing_knives", "bull_horns", "grudge_stone"] as const;
export type Relic = (typeof RelicValues)[number];

export interface RelicCard {
  readonly relic: Relic;
  readonly name: string;
  readonly text: string;
  readonly uses: number;
  readonly spent: boolean;
}

export const MoveValues = ["stab", "flurry", "slash", "sweep", "thrust", "bash", "bite", "smash", "shoot", "volley", "hex", "drain", "boulder", "doom", "blast", "aim", "wind_up", "fuse", "guard", "riposte", "fade", "howl", "mend", "regrow", "summon", "stunned"] as const;
export type Move = (typeof MoveValues)[number];

export const ReachValues = ["none", "close", "far", "shot", "counter"] as const;
export type Reach = (typeof ReachValues)[number];

export interface Intent {
  readonly move: Move;
  readonly name: string;
  readonly reach: Reach;
  readonly damage: number;
  readonly hits: number;
  readonly reaches: boolean;
  readonly breakable: boolean;
  readonly shields: boolean;
  readonly note: string;
}

export interface FoePlate {
  readonly mark: number;
  readonly kind: Kind;
  readonly name: string;
  readonly elite: boolean;
  readonly boss: boolean;
  readonly health: number;
  readonly most_health: number;
  readonly phase: number;
  readonly phases: number;
  readonly intent: Intent | null;
  readonly targeted: boolean;
  readonly acting: boolean;
  readonly burning: boolean;
  readonly enraged: boolean;
  readonly tactic: string;
  readonly spot: Spot;
}

export const DeedValues = ["attack", "heavy", "defend", "heal"] as const;
export type Deed = (typeof DeedValues)[number];

export interface DeedButton {
  readonly deed: Deed;
  readonly ready: boolean;
  readonly amount: number;
  readonly misses: boolean;
  readonly stamina: number;
  readonly wait: number;
  readonly longest_wait: number;
  readonly kills: boolean;
  readonly breaks: boolean;
  readonly provokes: number;
}

export const LineValues = ["sword", "mace", "spear", "light", "plate"] as const;
export type Line = (typeof LineValues)[number];

export interface GearCard {
  readonly gear: Gear;
  readonly name: string;
  readonly strength: number;
  readonly enchanted: boolean;
  readonly legendary: boolean;
}

export interface Stall {
  readonly line: Line;
  readonly weapon: boolean;
  readonly virtue: string;
  readonly owned: GearCard | null;
  readonly worn: boolean;
  readonly offered: GearCard | null;
  readonly price: number;
  readonly affordable: boolean;
  readonly suits: boolean;
}

export interface NextFoe {
  readonly kind: Kind;
  readonly name: string;
  readonly elite: boolean;
  readonly boss: boolean;
  readonly health: number;
  readonly tactic: string;
}

export const PathValues = ["elite", "rest", "treasure"] as const;
export type Path = (typeof PathValues)[number];

export interface PathCard {
  readonly path: Path;
  readonly amount: number;
  readonly foes: readonly NextFoe[];
}

export const HintValues = ["walk", "coins", "attack", "critical", "parry", "step_back", "step_in", "target", "heavy", "shatter", "defend", "heal", "stamina", "crowd"] as const;
export type Hint = (typeof HintValues)[number];

export const ToneValues = ["plain", "good", "danger"] as const;
export type Tone = (typeof ToneValues)[number];

export interface Announcement {
  readonly id: number;
  readonly text: string;
  readonly detail: string;
  readonly tone: Tone;
}

export interface Panel {
  readonly outcome: Outcome | null;
  readonly result: RunResult | null;
  readonly checkpoint: number;
  readonly mode: Mode;
  readonly level: Level;
  readonly act: Act;
  readonly fights_won: number;
  readonly fights_in_act: number;
  readonly scene: Phase;
  readonly decision: number;
  readonly asking: boolean;
  readonly timing: boolean;
  readonly gold: number;
  readonly favour: number;
  readonly hero: HeroPlate;
  readonly relics: readonly RelicCard[];
  readonly foes: readonly FoePlate[];
  readonly buttons: readonly DeedButton[];
  readonly stalls: readonly Stall[];
  readonly next: readonly NextFoe[];
  readonly paths: readonly PathCard[];
  readonly offer: readonly RelicCard[];
  readonly hint: Hint | null;
  readonly lesson: string;
  readonly announcement: Announcement | null;
}

export interface Window {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Exhibit {
  readonly foe: Kind | null;
  readonly weapon: Gear;
  readonly armour: Gear;
  readonly act: Act;
}

export interface Command {
  readonly decision: number | null;
  readonly pick: number | null;
  readonly buy: Line | null;
  readonly equip: Line | null;
  readonly armory: boolean | null;
  readonly target: number | null;
  readonly timing_off: boolean | null;
  readonly fast: boolean | null;
  readonly window: Window | null;
  readonly exhibit: Exhibit | null;
}

export interface FoeProbe {
  readonly mark: number;
  readonly kind: Kind;
  readonly health: number;
  readonly move: Move;
}

export interface Probe {
  readonly scene: Phase;
  readonly asking: boolean;
  readonly fights_won: number;
  readonly round: number;
  readonly health: number;
  readonly stamina: number;
  readonly gold: number;
  readonly coins: number;
  readonly well_timed: number;
  readonly near: boolean;
  readonly target: number;
  readonly impact: number | null;
  readonly weapon: Gear;
  readonly armour: Gear;
  readonly loose_bones: number;
  readonly foes: readonly FoeProbe[];
}
