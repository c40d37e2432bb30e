// What a game's screens can reach. Each takes only the part that it uses.
import type { ReadonlySignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { CallTable, ViewCalls } from "../game.ts";
import type { BuiltInInput } from "../input/built-in.ts";
import type { PadSeats } from "../input/pad-seats.ts";
import type { DataLoader } from "./data-loader.ts";
import type { Match } from "./match.ts";
import type { Progress } from "./progress.ts";
import type { Rooms } from "./rooms.ts";

/** A record as the module reads it: a field that is left out keeps its default. */
export type Sparse<T> = { [Field in keyof T]?: Sparse<T[Field]> };

/** Passes a tap on to the view, from the first seat or the one named. */
export type Tell<Command> = (command: Sparse<Command>, seat?: number) => void;
/** Plays one of the game's effects. */
export type PlaySound = (name: string, pitch?: number) => void;

export interface Services {
  match: Match;
  command: Tell<object>;
  sound: PlaySound;
  progress: Progress;
  input: BuiltInInput;
  data: DataLoader;
  pads: PadSeats;
  view: ViewCalls;
  /** The browser has taken the WebGL context away. */
  graphicsLost: ReadonlySignal<boolean>;
  /** Downloads online play if need be, and runs the job. */
  rooms(job: (rooms: Rooms) => unknown): Promise<void>;
}

export const OpenGame = createContext<Services | null>(null);

function hook<Name extends keyof Services>(name: Name): () => Services[Name] {
  return () => {
    const services = useContext(OpenGame);
    if (!services) throw new Error("This screen belongs inside an open game.");
    return services[name];
  };
}

export const useMatch = hook("match");
export const useSound = hook("sound");
export const useInput = hook("input");
export const useData = hook("data");
export const usePads = hook("pads");
export const useGraphicsLost = hook("graphicsLost");
export const useRooms = hook("rooms");

// A game gives these its generated types, once, in its `hooks.ts`.
export const useCommand = hook("command") as <Command = never>() => Tell<Command>;
export const useProgress = hook("progress") as <Menu = never, Action = never>() => Progress<
  Menu,
  Action
>;
export const useViewCalls = hook("view") as <Calls extends CallTable = never>() => ViewCalls<Calls>;
