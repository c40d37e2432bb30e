// Generated from the C++ declarations by `./arcade regenerate`.

export const ModeValues = ["disco", "bridge", "hell", "horror", "random", "show", "floors", "spinner", "crown", "ball"] as const;
export type Mode = (typeof ModeValues)[number];

export interface ModeCard {
  readonly id: Mode;
  readonly name: string;
  readonly tagline: string;
  readonly fewest_bots: number;
  readonly most_bots: number;
}

export const OutfitValues = ["dude", "miner", "guard", "ghost", "banana", "astronaut", "chicken", "robot", "ninja", "dino", "wizard", "pirate"] as const;
export type Outfit = (typeof OutfitValues)[number];

export const ShoesValues = ["sneakers", "racers", "moon_boots", "grippers", "slippers"] as const;
export type Shoes = (typeof ShoesValues)[number];

export const AbilityValues = ["magnet", "quick_rise", "nimble_fingers", "big_shove", "air_hop"] as const;
export type Ability = (typeof AbilityValues)[number];

export interface UnlockCard {
  readonly outfit: Outfit | null;
  readonly shoes: Shoes | null;
  readonly ability: Ability | null;
  readonly name: string;
  readonly text: string;
  readonly rank: number;
  readonly owned: boolean;
}

export interface LevelUp {
  readonly least_xp: number;
  readonly levels: number;
  readonly unlocks: readonly UnlockCard[];
}

export const LevelValues = ["easy", "normal", "hard"] as const;
export type Level = (typeof LevelValues)[number];

export const GoodValues = ["turbo", "springs", "bubble", "horn", "lifelines", "coins", "spins"] as const;
export type Good = (typeof GoodValues)[number];

export interface PrizeCard {
  readonly good: Good | null;
  readonly shoes: Shoes | null;
  readonly name: string;
  readonly amount: number;
}

export interface SuitcaseCard {
  readonly ready: boolean;
  readonly next_date: string;
  readonly tomorrow: boolean;
  readonly opened: number;
  readonly days: readonly (readonly PrizeCard[])[];
  readonly latest: readonly PrizeCard[];
}

export interface WheelCard {
  readonly wedges: readonly PrizeCard[];
  readonly next_number: number;
  readonly free_spins: number;
  readonly price: number;
  readonly enabled: boolean;
  readonly wedge: number | null;
  readonly latest: readonly PrizeCard[];
}

export interface WareCard {
  readonly id: Good;
  readonly name: string;
  readonly text: string;
  readonly owned: number;
  readonly price: number;
  readonly enabled: boolean;
}

export const PrizeValues = ["bow_tie", "bow", "star_jumps", "floatie", "flex", "balloon", "robot", "gloves", "belly_laugh", "tutu", "floss", "tantrum", "wings", "kicks"] as const;
export type Prize = (typeof PrizeValues)[number];

export interface Looks {
  readonly extra: Prize | null;
  readonly emote: Prize | null;
  readonly dance: Prize | null;
}

export const SlotValues = ["extra", "emote", "dance"] as const;
export type Slot = (typeof SlotValues)[number];

export interface GoalCard {
  readonly prize: Prize;
  readonly slot: Slot;
  readonly name: string;
  readonly text: string;
  readonly met: boolean;
  readonly set: boolean;
}

export interface Menu {
  readonly modes: readonly ModeCard[];
  readonly usual_bots: number;
  readonly coins: number;
  readonly rank: number;
  readonly xp: number;
  readonly xp_needed: number;
  readonly level_ups: readonly LevelUp[];
  readonly wins: number;
  readonly crowns: number;
  readonly level: Level;
  readonly outfit: Outfit;
  readonly shoes: Shoes;
  readonly suitcase: SuitcaseCard;
  readonly wheel: WheelCard;
  readonly wares: readonly WareCard[];
  readonly next_purchase: number;
  readonly unlocks: readonly UnlockCard[];
  readonly looks: Looks;
  readonly goals: readonly GoalCard[];
}

export const DeedValues = ["open_suitcase", "spin", "buy", "wear", "collect"] as const;
export type Deed = (typeof DeedValues)[number];

export interface Action {
  readonly deed: Deed;
  readonly date: string;
  readonly number: number;
  readonly luck: number;
  readonly good: Good;
  readonly outfit: Outfit | null;
  readonly shoes: Shoes | null;
  readonly looks: Looks | null;
  readonly coins: number;
}

export const ArenaValues = ["lobby", "disco", "bridge", "hell", "horror", "podium", "floors", "spinner", "crown", "ball"] as const;
export type Arena = (typeof ArenaValues)[number];

export const OutcomeValues = ["win", "draw", "loss"] as const;
export type Outcome = (typeof OutcomeValues)[number];

export interface QueueCard {
  readonly names: readonly string[];
  readonly seats: number;
}

export interface IntroCard {
  readonly title: string;
  readonly goal: string;
  readonly count: number | null;
}

export const TileColorValues = ["red", "green", "blue", "yellow"] as const;
export type TileColor = (typeof TileColorValues)[number];

export interface CallCard {
  readonly number: number;
  readonly color: TileColor;
  readonly count: number;
  readonly on_it: boolean;
}

export interface RaceCard {
  readonly place: number;
  readonly progress: number;
  readonly rivals: readonly number[];
  readonly fire: number | null;
}

export interface HuntCard {
  readonly safe_seconds: number | null;
  readonly task: string;
  readonly has_key: boolean;
  readonly hiding: boolean;
  readonly chased: boolean;
}

export interface StoreysCard {
  readonly players: readonly number[];
  readonly own: number;
}

export const BarValues = ["low", "high"] as const;
export type Bar = (typeof BarValues)[number];

export interface WearerRow {
  readonly place: number;
  readonly name: string;
  readonly seconds: number;
  readonly own: boolean;
  readonly crowned: boolean;
}

export const TeamValues = ["stars", "hearts"] as const;
export type Team = (typeof TeamValues)[number];

export interface GoalsCard {
  readonly stars: number;
  readonly hearts: number;
  readonly own: Team | null;
  readonly golden: boolean;
}

export const BoosterValues = ["turbo", "springs", "bubble", "horn"] as const;
export type Booster = (typeof BoosterValues)[number];

export interface BoosterCard {
  readonly id: Booster;
  readonly name: string;
  readonly count: number;
  readonly enabled: boolean;
  readonly running: number;
}

export interface UseCard {
  readonly label: string;
  readonly progress: number;
}

export interface OutCard {
  readonly headline: string;
  readonly reason: string;
  readonly lifeline_seconds: number | null;
}

export const ToneValues = ["good", "bad", "plain"] as const;
export type Tone = (typeof ToneValues)[number];

export interface Notice {
  readonly number: number;
  readonly text: string;
  readonly tone: Tone;
  readonly big: boolean;
}

export const HintValues = ["move", "look", "jump", "dive", "booster", "search", "duck", "kick"] as const;
export type Hint = (typeof HintValues)[number];

export interface ResultCard {
  readonly won: boolean;
  readonly crown: boolean;
  readonly headline: string;
  readonly reason: string;
  readonly place: number;
  readonly players: number;
  readonly seconds: number;
  readonly coins: number;
  readonly prize: number;
  readonly xp: number;
  readonly can_watch: boolean;
  readonly goals: readonly GoalCard[];
}

export interface Placing {
  readonly name: string;
  readonly place: number | null;
  readonly own: boolean;
}

export interface PlacingsCard {
  readonly verdict: string;
  readonly rows: readonly Placing[];
}

export interface BackingCard {
  readonly name: string;
  readonly match: number;
  readonly coins: number;
  readonly won: boolean | null;
}

export interface SidelinesCard {
  readonly can_emote: boolean;
  readonly cheers: boolean;
  readonly rested: boolean;
  readonly offer: number | null;
  readonly backing: BackingCard | null;
  readonly can_skip: boolean;
}

export interface Panel {
  readonly mode: Mode;
  readonly level: Level;
  readonly arena: Arena;
  readonly online: boolean;
  readonly onlooking: boolean;
  readonly outcome: Outcome | null;
  readonly in_control: boolean;
  readonly coins: number;
  readonly lifelines: number;
  readonly tally: string;
  readonly seconds_left: number | null;
  readonly queue: QueueCard | null;
  readonly intro: IntroCard | null;
  readonly call: CallCard | null;
  readonly race: RaceCard | null;
  readonly hunt: HuntCard | null;
  readonly storeys: StoreysCard | null;
  readonly bar: Bar | null;
  readonly wearers: readonly WearerRow[];
  readonly goals: GoalsCard | null;
  readonly boosters: readonly BoosterCard[];
  readonly use: UseCard | null;
  readonly can_shove: boolean;
  readonly out: OutCard | null;
  readonly notice: Notice | null;
  readonly hint: Hint | null;
  readonly watching: string | null;
  readonly result: ResultCard | null;
  readonly placings: PlacingsCard | null;
  readonly sidelines: SidelinesCard;
}

export const FramingValues = ["menu", "wardrobe"] as const;
export type Framing = (typeof FramingValues)[number];

export interface Command {
  readonly lifeline: boolean | null;
  readonly watch: number | null;
  readonly cheer: boolean | null;
  readonly back: boolean | null;
  readonly skip: boolean | null;
  readonly outfit: Outfit | null;
  readonly shoes: Shoes | null;
  readonly framing: Framing | null;
  readonly looks: Looks | null;
}

export interface Table {
  readonly rows: readonly number[];
}

export interface Spot {
  readonly x: number;
  readonly z: number;
}

export interface Probe {
  readonly arena: Arena;
  readonly playing: boolean;
  readonly camera_swing: number;
  readonly grounded: boolean;
  readonly diving: boolean;
  readonly out: boolean;
  readonly ragdolls: number;
  readonly coins: number;
  readonly boosters: Table;
  readonly goal: Spot;
  readonly should_jump: boolean;
  readonly should_use: boolean;
}
