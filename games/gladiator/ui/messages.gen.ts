// Generated from the C++ declarations by `./arcade regenerate`.

export const LevelValues = ["easy", "normal", "hard"] as const;
export type Level = (typeof LevelValues)[number];

export const ChampionValues = ["veteran", "huntress", "titan"] as const;
export type Champion = (typeof ChampionValues)[number];

export const ActValues = ["forest", "camp", "castle"] as const;
export type Act = (typeof ActValues)[number];

export const GearValues = ["wooden_sword", "iron_sword", "magic_sword", "sun_sword", "mace", "war_hammer", "titan_maul", "spear", "glaive", "storm_lance", "tunic", "leather", "lion_pelt", "bronze", "steel", "aegis"] as const;
export type Gear = (typeof GearValues)[number];

export interface Unfinished {
  readonly level: Level;
  readonly rank: number;
  readonly champion: Champion;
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

export const KindValues = ["goblin", "archer", "skeleton", "wolf", "boar", "trapper", "orc", "shaman", "sapper", "knight", "wraith", "goblin_king", "pack_mother", "troll", "warlord", "bone_king", "pale_queen"] as const;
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

export const RelicValues = ["spiked_shield", "vampire_fang", "war_drum", "echo_blade", "quake_ring", "ember_oil", "winged_sandals", "bitter_flask", "hourglass", "phoenix_feather", "berserker_mask", "laurel", "golden_purse", "headsman_hood", "mirror_shield", "throwing_knives", "bull_horns", "grudge_stone", "serrated_edge", "butchers_hook", "leech_jar", "caltrops", "bellows", "brazier", "powder_horn", "smoke_pot", "bell_clapper", "hunters_mark", "anvil_shard", "thunder_stone", "red_cape", "spiked_pauldron", "traitors_coin", "eagle_feather", "tower_shield", "iron_boots", "sand_pouch", "victors_cup", "war_horn", "herb_pouch"] as const;
export type Relic = (typeof RelicValues)[number];

export interface Unlock {
  readonly renown: number;
  readonly champion: Champion | null;
  readonly relics: readonly Relic[];
}

export interface ChampionPage {
  readonly champion: Champion;
  readonly name: string;
  readonly rule: string;
  readonly weapon: Gear;
  readonly armour: Gear;
  readonly renown: number;
  readonly open: boolean;
}

export interface RankPage {
  readonly rank: number;
  readonly name: string;
  readonly twist: string;
  readonly open: boolean;
  readonly wins: number;
}

export const FamilyValues = ["blood", "fire", "iron", "wind", "wall", "crowd"] as const;
export type Family = (typeof FamilyValues)[number];

export interface RelicPage {
  readonly relic: Relic;
  readonly family: Family;
  readonly name: string;
  readonly text: string;
  readonly renown: number;
  readonly open: boolean;
}

export const ModeValues = ["campaign", "endless"] as const;
export type Mode = (typeof ModeValues)[number];

export const EndingValues = ["won", "lost", "given_up"] as const;
export type Ending = (typeof EndingValues)[number];

export interface PastRun {
  readonly number: number;
  readonly mode: Mode;
  readonly level: Level;
  readonly rank: number;
  readonly champion: Champion;
  readonly ending: Ending;
  readonly fights_won: number;
  readonly slayer: Kind | null;
  readonly renown: number;
  readonly seconds: number;
  readonly weapon: Gear;
  readonly armour: Gear;
  readonly relics: readonly Relic[];
}

export interface Menu {
  readonly campaign: Unfinished | null;
  readonly endless: Unfinished | null;
  readonly endless_open: boolean;
  readonly honours: readonly Honours[];
  readonly bestiary: readonly BestiaryPage[];
  readonly obsolete: readonly string[];
  readonly renown: number;
  readonly next_unlock: Unlock | null;
  readonly champions: readonly ChampionPage[];
  readonly ranks: readonly RankPage[];
  readonly relics: readonly RelicPage[];
  readonly history: readonly PastRun[];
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
  readonly renown: number;
}

export const PhaseValues = ["road", "fork", "halt", "stop", "armory", "muster", "orders", "deed", "reply", "cheer", "spoils", "won", "lost"] as const;
export type Phase = (typeof PhaseValues)[number];

export const ConditionValues = ["bleed", "burn", "stun", "exposed", "weak", "steady", "fury", "primed", "riposte"] as const;
export type Condition = (typeof ConditionValues)[number];

export interface Badge {
  readonly condition: Condition;
  readonly count: string;
  readonly name: string;
  readonly text: string;
}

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
  readonly defending: boolean;
  readonly badges: readonly Badge[];
  readonly incoming: number;
  readonly weapon: Gear;
  readonly armour: Gear;
  readonly spot: Spot;
}

export interface RelicCard {
  readonly relic: Relic;
  readonly family: Family;
  readonly name: string;
  readonly text: string;
  readonly uses: number;
  readonly spent: boolean;
}

export const MoveValues = ["stab", "flurry", "slash", "sweep", "thrust", "bash", "bite", "smash", "shoot", "volley", "hex", "drain", "boulder", "doom", "blast", "aim", "wind_up", "fuse", "guard", "riposte", "fade", "howl", "mend", "regrow", "summon", "stunned", "charge", "gore", "hook", "net", "firepot", "kick", "pounce", "cleave", "wail", "pyre"] as const;
export type Move = (typeof MoveValues)[number];

export const ReachValues = ["none", "close", "shot", "counter"] as const;
export type Reach = (typeof ReachValues)[number];

export interface Intent {
  readonly move: Move;
  readonly name: string;
  readonly reach: Reach;
  readonly damage: number;
  readonly reaches: boolean;
  readonly drags: number;
  readonly inflicts: Badge | null;
  readonly sidles: number;
  readonly breakable: boolean;
  readonly shields: boolean;
  readonly note: string;
}

export interface FoePlate {
  readonly mark: number;
  readonly cell: number;
  readonly kind: Kind;
  readonly name: string;
  readonly elite: boolean;
  readonly boss: boolean;
  readonly health: number;
  readonly most_health: number;
  readonly phase: number;
  readonly phases: number;
  readonly intent: Intent | null;
  readonly from_friends: number;
  readonly targeted: boolean;
  readonly acting: boolean;
  readonly badges: readonly Badge[];
  readonly tactic: string;
  readonly spot: Spot;
}

export const DeedValues = ["attack", "heavy", "defend", "heal"] as const;
export type Deed = (typeof DeedValues)[number];

export interface DeedButton {
  readonly deed: Deed;
  readonly name: string;
  readonly ready: boolean;
  readonly amount: number;
  readonly hits: number;
  readonly beyond: number;
  readonly misses: boolean;
  readonly cost: number;
  readonly wait: number;
  readonly longest_wait: number;
  readonly kills: number;
  readonly stuns: boolean;
  readonly provokes: number;
  readonly taken: number;
}

export interface StepPad {
  readonly way: number;
  readonly shoves: boolean;
  readonly stamina: number;
  readonly ready: boolean;
  readonly incoming: number;
  readonly attack: number;
  readonly dealt: number;
  readonly spot: Spot;
}

export const LineValues = ["sword", "mace", "spear", "light", "plate"] as const;
export type Line = (typeof LineValues)[number];

export const MeasureValues = ["gold", "health", "most_health", "damage", "heavy_damage", "far_damage", "most_stamina", "first_stamina", "step_stamina", "favour"] as const;
export type Measure = (typeof MeasureValues)[number];

export interface Change {
  readonly measure: Measure;
  readonly from: number;
  readonly to: number;
}

export const ToneValues = ["plain", "good", "danger"] as const;
export type Tone = (typeof ToneValues)[number];

export interface Remark {
  readonly text: string;
  readonly tone: Tone;
}

export interface WareCard {
  readonly line: Line;
  readonly weapon: boolean;
  readonly gear: Gear;
  readonly name: string;
  readonly enchanted: boolean;
  readonly legendary: boolean;
  readonly price: number | null;
  readonly affordable: boolean;
  readonly replaces: string;
  readonly upgrade: boolean;
  readonly changes: readonly Change[];
  readonly remarks: readonly Remark[];
  readonly answers: string;
}

export interface NextFoe {
  readonly kind: Kind;
  readonly name: string;
  readonly elite: boolean;
  readonly boss: boolean;
  readonly health: number;
  readonly tactic: string;
}

export const PathValues = ["elite", "rest", "treasure", "merchant", "event"] as const;
export type Path = (typeof PathValues)[number];

export const TaleValues = ["shrine", "smith", "dice", "challenge", "scout", "collector", "spring", "tomb", "oil_cart", "trainer", "toll", "feast"] as const;
export type Tale = (typeof TaleValues)[number];

export interface DealCard {
  readonly label: string;
  readonly changes: readonly Change[];
  readonly remarks: readonly Remark[];
  readonly gains: RelicCard | null;
  readonly gives_up: RelicCard | null;
  readonly refusal: string;
}

export interface StopCard {
  readonly path: Path;
  readonly tale: Tale | null;
  readonly title: string;
  readonly text: string;
  readonly deals: readonly DealCard[];
}

export const ProspectValues = ["trodden", "here", "open", "ahead", "missed"] as const;
export type Prospect = (typeof ProspectValues)[number];

export interface MapPoint {
  readonly row: number;
  readonly lane: number;
  readonly path: Path | null;
  readonly prospect: Prospect;
  readonly from: readonly number[];
  readonly foes: readonly NextFoe[];
}

export interface ActMap {
  readonly name: string;
  readonly lanes: number;
  readonly points: readonly MapPoint[];
  readonly boss: NextFoe;
}

export const SourceValues = ["weapon", "armour", "champion", "omen", "twist"] as const;
export type Source = (typeof SourceValues)[number];

export interface TraitCard {
  readonly source: Source;
  readonly name: string;
  readonly text: string;
}

export const HintValues = ["walk", "coins", "attack", "critical", "parry", "marks", "step_in", "shove", "status", "target", "heavy", "shatter", "defend", "heal", "stamina", "crowd"] as const;
export type Hint = (typeof HintValues)[number];

export interface Lesson {
  readonly hint: Hint;
  readonly text: string;
  readonly way: number;
}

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
  readonly rank: number;
  readonly champion: Champion;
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
  readonly pads: readonly StepPad[];
  readonly wares: readonly WareCard[];
  readonly next: readonly NextFoe[];
  readonly offer: readonly RelicCard[];
  readonly stop: StopCard | null;
  readonly map: ActMap | null;
  readonly glossary: readonly Badge[];
  readonly traits: readonly TraitCard[];
  readonly lesson: Lesson | null;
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
  readonly champion: Champion;
}

export interface Command {
  readonly decision: number | null;
  readonly step: number | null;
  readonly pick: number | null;
  readonly buy: Line | null;
  readonly equip: Line | null;
  readonly armory: boolean | null;
  readonly target: number | null;
  readonly timing_off: boolean | null;
  readonly fast: boolean | null;
  readonly reading: boolean | null;
  readonly window: Window | null;
  readonly exhibit: Exhibit | null;
}

export interface FoeProbe {
  readonly mark: number;
  readonly cell: number;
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
  readonly cell: number;
  readonly target: number;
  readonly impact: number | null;
  readonly weapon: Gear;
  readonly armour: Gear;
  readonly loose_bones: number;
  readonly foes: readonly FoeProbe[];
}
