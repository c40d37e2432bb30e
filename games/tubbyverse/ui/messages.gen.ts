// Generated from the C++ declarations by `./arcade regenerate`.

export type Mode = "duel" | "team" | "survival" | "ffa" | "chaos" | "mission";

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

export type Build = "plain" | "tubby" | "brawny" | "slender";

export type Face = "plain" | "whiskers" | "snout" | "beak" | "tusks" | "frog" | "pig" | "skull" | "robot";

export type Ears = "none" | "small" | "round" | "cat" | "fox" | "rabbit" | "floppy" | "pointed" | "fins";

export type Horns = "none" | "oni" | "bull" | "ram" | "antlers" | "dragon" | "unicorn" | "antennae";

export type Tail = "none" | "cat" | "brush" | "puff" | "ringed" | "reptile" | "thin" | "feathers" | "devil" | "fish";

export type Wings = "none" | "feathered" | "bat" | "insect";

export type Markings = "none" | "stripes" | "spots" | "patches";

export type Hair = "none" | "topknot" | "mane" | "flowing" | "spiky";

export type Hat = "none" | "straw" | "helmet" | "crown" | "hood" | "headband" | "wizard" | "top_hat" | "halo" | "flower";

export type Weapon = "katana" | "club" | "staff" | "spear" | "axe" | "hammer" | "scythe" | "fan" | "lantern" | "bell";

export type Wear = "scarf" | "cape" | "armor" | "robe" | "mask" | "glasses" | "eyepatch" | "beard" | "beads" | "bell" | "backpack" | "shell" | "shield";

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

export type Element = "spirit" | "fire" | "ice" | "lightning" | "water" | "wind" | "earth" | "nature" | "light" | "shadow" | "poison" | "sound" | "charm";

export interface Character {
  readonly sheet: CharacterSheet;
  readonly look: Look;
  readonly element: Element;
  readonly swatches: readonly string[];
  readonly crest: string;
  readonly model: string;
}

export type Alignment = "heroic" | "neutral" | "villainous" | "enemy";

export interface CharacterCard {
  readonly key: string;
  readonly character: Character;
  readonly type: Alignment;
  readonly skill: string;
  readonly wins: number;
  readonly next_chapter: string | null;
}

export type ItemType = "item" | "weapon" | "accessory" | "armor";

export type Stat = "attack" | "defense" | "speed" | "healing";

export interface ItemSheet {
  readonly name: string;
  readonly type: ItemType;
  readonly lore: string;
  readonly powers: readonly string[];
  readonly skills: readonly string[];
  readonly abilities: readonly string[];
  readonly stat: Stat;
  readonly amount: number | null;
  readonly unplaced: readonly string[];
}

export interface ItemCard {
  readonly key: string;
  readonly item: ItemSheet;
  readonly bonus: string;
  readonly capped: boolean;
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

export type EntryKind = "character" | "item" | "chapter" | "deleted" | "restored" | "laid" | "match";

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
  readonly item_limits: string;
  readonly removals: readonly Removal[];
  readonly can_delete_character: boolean;
  readonly missing: readonly Named[];
  readonly obsolete: readonly string[];
  readonly matches: number;
}

export type ActionKind = "save" | "remove" | "restore" | "lay";

export interface Action {
  readonly kind: ActionKind;
  readonly key: string;
  readonly character: Character | null;
  readonly item: ItemSheet | null;
  readonly chapter: Chapter | null;
  readonly count: number | null;
}

export type Level = "easy" | "normal" | "hard";

export type Outcome = "win" | "draw" | "loss";

export type Status = "burning" | "poisoned" | "chilled" | "guarded" | "hasted";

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
  readonly skill_wait: number;
  readonly dash_wait: number;
  readonly charged: boolean;
  readonly attack: number;
  readonly defense: number;
  readonly speed: number;
  readonly statuses: readonly Status[];
}

export type Tone = "good" | "bad" | "plain";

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

export type Hint = "move" | "strike" | "dash" | "skill" | "finisher";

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
}

export interface Panel {
  readonly mode: Mode;
  readonly level: Level;
  readonly title: string;
  readonly chapter: string | null;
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
}

export type Press = "none" | "strike" | "skill" | "dash";

export interface Command {
  readonly spawn: number | null;
  readonly line: number | null;
  readonly exhibit: Exhibit | null;
  readonly demonstrate: Press | null;
}

export type Doing = "strike_1" | "strike_2" | "strike_3" | "skill" | "finisher" | "free" | "dash" | "stunned" | "dazed" | "flying" | "down" | "rising" | "out";

export type Body = "none" | "warrior" | "capsule" | "own";

export interface FighterProbe {
  readonly name: string;
  readonly x: number;
  readonly z: number;
  readonly health: number;
  readonly energy: number;
  readonly team: number;
  readonly doing: Doing;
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

export type FileKind = "warrior" | "model" | "crest";

export interface Wanted {
  readonly name: string;
  readonly kind: FileKind;
  readonly picture: number;
}

export interface ImportReport {
  readonly triangles: number;
  readonly limbs: number;
  readonly clips: readonly string[];
}
