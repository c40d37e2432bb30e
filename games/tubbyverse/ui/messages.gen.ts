// Generated from the C++ declarations by `./arcade regenerate`.

export const ModeValues = ["duel", "team", "survival", "ffa", "chaos", "mission", "ladder"] as const;
export type Mode = (typeof ModeValues)[number];

export interface ModeCard {
  readonly mode: Mode;
  readonly title: string;
  readonly fighters: number;
}

export interface CharacterSheet {
  readonly name: string;
  readonly full_name: string;
  readonly species: string;
  readonly gender: string;
  readonly age: string;
  readonly height: string;
  readonly occupation: string;
  readonly type: string;
  readonly archetype: string;
  readonly lore: string;
  readonly appearance: string;
  readonly aliases: readonly string[];
  readonly romantic_interests: readonly string[];
  readonly allies: readonly string[];
  readonly enemies: readonly string[];
  readonly crimes: readonly string[];
  readonly powers: readonly string[];
  readonly goals: readonly string[];
  readonly unplaced: readonly string[];
}

export const BuildValues = ["plain", "tubby", "brawny", "slender"] as const;
export type Build = (typeof BuildValues)[number];

export const FaceValues = ["plain", "whiskers", "snout", "beak", "tusks", "frog", "pig", "skull", "robot"] as const;
export type Face = (typeof FaceValues)[number];

export const EarsValues = ["none", "small", "round", "cat", "fox", "rabbit", "floppy", "pointed", "fins"] as const;
export type Ears = (typeof EarsValues)[number];

export const HornsValues = ["none", "oni", "bull", "ram", "antlers", "dragon", "unicorn", "antennae"] as const;
export type Horns = (typeof HornsValues)[number];

export const TailValues = ["none", "cat", "brush", "puff", "ringed", "reptile", "thin", "feathers", "devil", "fish"] as const;
export type Tail = (typeof TailValues)[number];

export const WingsValues = ["none", "feathered", "bat", "insect"] as const;
export type Wings = (typeof WingsValues)[number];

export const MarkingsValues = ["none", "stripes", "spots", "patches"] as const;
export type Markings = (typeof MarkingsValues)[number];

export const HairValues = ["none", "topknot", "mane", "flowing", "spiky"] as const;
export type Hair = (typeof HairValues)[number];

export const HatValues = ["none", "straw", "helmet", "crown", "hood", "headband", "wizard", "top_hat", "halo", "flower"] as const;
export type Hat = (typeof HatValues)[number];

export const WeaponValues = ["katana", "club", "staff", "spear", "axe", "hammer", "scythe", "fan", "lantern", "bell", "none", "bow"] as const;
export type Weapon = (typeof WeaponValues)[number];

export const WearValues = ["scarf", "cape", "armor", "robe", "mask", "glasses", "eyepatch", "beard", "beads", "bell", "backpack", "shell", "shield", "sash", "wisps", "banner", "belt"] as const;
export type Wear = (typeof WearValues)[number];

export interface Look {
  readonly build: Build;
  readonly face: Face;
  readonly ears: Ears;
  readonly horns: Horns;
  readonly tail: Tail;
  readonly tails: number;
  readonly wings: Wings;
  readonly markings: Markings;
  readonly hair: Hair;
  readonly hat: Hat;
  readonly weapon: Weapon;
  readonly worn: readonly Wear[];
  readonly coat: string;
  readonly cloth: string;
  readonly trim: string;
  readonly hair_color: string;
  readonly eyes: string;
  readonly size: number;
}

export const ElementValues = ["spirit", "fire", "ice", "lightning", "water", "wind", "earth", "nature", "light", "shadow", "poison", "sound", "charm"] as const;
export type Element = (typeof ElementValues)[number];

export const ShapeValues = ["burst", "projectile", "rush", "trap"] as const;
export type Shape = (typeof ShapeValues)[number];

export interface Character {
  readonly sheet: CharacterSheet;
  readonly look: Look;
  readonly element: Element;
  readonly shape: Shape | null;
  readonly finisher_shape: Shape | null;
  readonly swatches: readonly string[];
  readonly crest: string;
  readonly model: string;
}

export const AlignmentValues = ["heroic", "neutral", "villainous", "enemy"] as const;
export type Alignment = (typeof AlignmentValues)[number];

export const FamilyValues = ["blade", "heavy", "polearm", "fists", "ranged"] as const;
export type Family = (typeof FamilyValues)[number];

export interface MoveCard {
  readonly family: Family;
  readonly skill: string;
  readonly shape: Shape;
  readonly finisher: string;
  readonly finisher_shape: Shape;
}

export interface CharacterCard {
  readonly key: string;
  readonly character: Character;
  readonly type: Alignment;
  readonly moves: MoveCard;
  readonly wins: number;
  readonly climbed: number;
  readonly next_rung: number;
  readonly next_chapter: string | null;
}

export const ItemTypeValues = ["item", "weapon", "accessory", "armor"] as const;
export type ItemType = (typeof ItemTypeValues)[number];

export const StatValues = ["attack", "defense", "speed", "healing"] as const;
export type Stat = (typeof StatValues)[number];

export interface ItemSheet {
  readonly name: string;
  readonly type: ItemType;
  readonly lore: string;
  readonly powers: readonly string[];
  readonly skills: readonly string[];
  readonly abilities: readonly string[];
  readonly stat: Stat;
  readonly amount: number | null;
  readonly percent: boolean;
  readonly unplaced: readonly string[];
}

export interface ItemCard {
  readonly key: string;
  readonly item: ItemSheet;
  readonly bonus: string;
  readonly laid: number;
}

export interface Chapter {
  readonly fighter: string;
  readonly title: string;
  readonly text: string;
}

export interface ChapterCard {
  readonly key: string;
  readonly chapter: Chapter;
  readonly done: boolean;
}

export interface Named {
  readonly key: string;
  readonly name: string;
}

export interface FamilyCard {
  readonly family: Family;
  readonly summary: string;
  readonly weapon: Weapon;
}

export const ArenaValues = ["grove", "crater", "lake"] as const;
export type Arena = (typeof ArenaValues)[number];

export interface ArenaCard {
  readonly arena: Arena;
  readonly title: string;
  readonly hazard: string;
}

export interface RungCard {
  readonly title: string;
  readonly rival: Character | null;
  readonly mirror: boolean;
  readonly arena: Arena;
  readonly twist: string;
  readonly prize: Wear | null;
  readonly prize_name: string;
}

export const EntryKindValues = ["character", "item", "chapter", "deleted", "restored", "laid", "match"] as const;
export type EntryKind = (typeof EntryKindValues)[number];

export interface Removal {
  readonly kind: EntryKind;
  readonly key: string;
  readonly name: string;
  readonly detail: string;
  readonly takes: readonly string[];
  readonly needs: string | null;
}

export interface Menu {
  readonly modes: readonly ModeCard[];
  readonly characters: readonly CharacterCard[];
  readonly items: readonly ItemCard[];
  readonly chapters: readonly ChapterCard[];
  readonly elements: readonly Named[];
  readonly shapes: readonly Named[];
  readonly families: readonly FamilyCard[];
  readonly arenas: readonly ArenaCard[];
  readonly rungs: readonly RungCard[];
  readonly highest_rung: number;
  readonly item_limits: string;
  readonly removals: readonly Removal[];
  readonly can_delete_character: boolean;
  readonly missing: readonly Named[];
  readonly obsolete: readonly string[];
  readonly matches: number;
}

export const ActionKindValues = ["save", "remove", "restore", "lay"] as const;
export type ActionKind = (typeof ActionKindValues)[number];

export interface Action {
  readonly kind: ActionKind;
  readonly key: string;
  readonly character: Character | null;
  readonly item: ItemSheet | null;
  readonly chapter: Chapter | null;
  readonly count: number | null;
}

export const LevelValues = ["easy", "normal", "hard"] as const;
export type Level = (typeof LevelValues)[number];

export const OutcomeValues = ["win", "draw", "loss"] as const;
export type Outcome = (typeof OutcomeValues)[number];

export const ToyValues = ["jar", "bomb", "snowball"] as const;
export type Toy = (typeof ToyValues)[number];

export const StatusValues = ["burning", "poisoned", "chilled", "guarded", "hasted"] as const;
export type Status = (typeof StatusValues)[number];

export interface FighterPanel {
  readonly seat: number;
  readonly key: string;
  readonly name: string;
  readonly type: Alignment;
  readonly color: string;
  readonly player: number | null;
  readonly ally: boolean;
  readonly health: number;
  readonly energy: number;
  readonly skill: string;
  readonly finisher: string;
  readonly skill_wait: number;
  readonly dash_wait: number;
  readonly charged: boolean;
  readonly smash: number | null;
  readonly guarding: boolean;
  readonly carrying: Toy | null;
  readonly attack: number;
  readonly defense: number;
  readonly speed: number;
  readonly statuses: readonly Status[];
}

export const ToneValues = ["good", "bad", "plain"] as const;
export type Tone = (typeof ToneValues)[number];

export interface Message {
  readonly number: number;
  readonly text: string;
  readonly tone: Tone;
}

export interface StoryCard {
  readonly title: string;
  readonly line: number;
  readonly lines: number;
  readonly speaker: string;
  readonly text: string;
  readonly seat: number | null;
}

export const HintValues = ["move", "strike", "dash", "skill", "finisher", "guard", "charge", "interrupt", "toy", "ring"] as const;
export type Hint = (typeof HintValues)[number];

export interface LootCard {
  readonly name: string;
  readonly type: ItemType;
  readonly bonus: string;
}

export interface ResultRow {
  readonly seat: number;
  readonly won: boolean;
  readonly damage: number;
  readonly knockouts: number;
  readonly dodges: number;
}

export interface ResultCard {
  readonly headline: string;
  readonly reason: string;
  readonly cheers: boolean;
  readonly seconds: number;
  readonly standings: readonly ResultRow[];
  readonly chapter: string | null;
  readonly rewards: readonly string[];
  readonly ending: readonly string[];
}

export interface Panel {
  readonly mode: Mode;
  readonly level: Level;
  readonly title: string;
  readonly arena: Arena;
  readonly chapter: string | null;
  readonly rung: number | null;
  readonly outcome: Outcome | null;
  readonly seconds_left: number;
  readonly fighters: readonly FighterPanel[];
  readonly seat: number;
  readonly rival: number;
  readonly messages: readonly Message[];
  readonly banner: Message | null;
  readonly shout: Message | null;
  readonly story: StoryCard | null;
  readonly hint: Hint | null;
  readonly learnt: readonly Hint[];
  readonly watching: boolean;
  readonly loot: readonly LootCard[];
  readonly can_spawn: boolean;
  readonly result: ResultCard | null;
}

export interface Window {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Exhibit {
  readonly characters: readonly Character[];
  readonly items: readonly ItemType[];
  readonly window: Window;
  readonly turning: boolean;
  readonly arena: Arena;
}

export const PressValues = ["none", "strike", "skill", "dash"] as const;
export type Press = (typeof PressValues)[number];

export interface Command {
  readonly spawn: number | null;
  readonly line: number | null;
  readonly exhibit: Exhibit | null;
  readonly demonstrate: Press | null;
  readonly spar: Character | null;
  readonly learnt: readonly Hint[];
}

export const DoingValues = ["free", "attacking", "charging", "dash", "guard", "stunned", "dazed", "flying", "down", "rising", "out"] as const;
export type Doing = (typeof DoingValues)[number];

export const AttackValues = ["strike", "ender", "smash", "skill", "finisher", "thrown", "hazard"] as const;
export type Attack = (typeof AttackValues)[number];

export const BodyValues = ["none", "warrior", "capsule", "own"] as const;
export type Body = (typeof BodyValues)[number];

export interface FighterProbe {
  readonly name: string;
  readonly x: number;
  readonly z: number;
  readonly health: number;
  readonly energy: number;
  readonly team: number;
  readonly doing: Doing;
  readonly attack: Attack | null;
  readonly body: Body;
  readonly crest: boolean;
  readonly ragdoll: boolean;
}

export interface PickupProbe {
  readonly name: string;
  readonly x: number;
  readonly z: number;
}

export interface Probe {
  readonly fighters: readonly FighterProbe[];
  readonly pickups: readonly PickupProbe[];
  readonly waves: number;
}

export const FileKindValues = ["warrior", "model", "crest"] as const;
export type FileKind = (typeof FileKindValues)[number];

export interface Wanted {
  readonly name: string;
  readonly kind: FileKind;
  readonly picture: number;
}

export interface ImportReport {
  readonly triangles: number;
  readonly limbs: number;
  readonly clips: readonly string[];
  readonly spare_clips: readonly string[];
  readonly spare_props: readonly string[];
  readonly all_clear: boolean;
}

export const DrillValues = ["stands", "guards", "strikes", "charges"] as const;
export type Drill = (typeof DrillValues)[number];

export interface SparringPanel {
  readonly fighter: FighterPanel;
  readonly drill: Drill;
  readonly hits: number;
  readonly damage: number;
  readonly news: Message | null;
}

export interface SparringDevices {
  readonly x: number;
  readonly y: number;
  readonly held: number;
  readonly pressed: number;
}
