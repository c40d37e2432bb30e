// One running copy of a game's wasm module. It works alike in a page, a worker and Node.
import { Frame, Words } from "./frame";
import { ClipHeaderLayout } from "./layouts.gen";
import type {
  About,
  ActArguments,
  AutoplayArguments,
  BackdropArguments,
  Begun,
  HoldArguments,
  MatchState,
  Previewed,
  ReadArguments,
  Reading,
  Searched,
  SeatArguments,
  StartArguments,
  Suspended,
} from "./messages.gen";

/** One fact in a save. Its other fields are the game's own. */
export interface Entry {
  readonly id: string;
  readonly kind: string;
  readonly [field: string]: unknown;
}

/** Each call's arguments and answer. */
export interface Calls {
  about: [undefined, About];
  /** The module keeps the fold of the save. False if it must be given all the entries anew. */
  hold: [Partial<HoldArguments>, boolean];
  read: [Partial<ReadArguments>, Reading];
  /** `preview` tells what the entries that are held after this call change. */
  begin_import: [undefined, null];
  preview: [undefined, Previewed];
  act: [ActArguments, Entry];
  start: [Partial<StartArguments>, Begun];
  backdrop: [Partial<BackdropArguments>, null];
  /** A game's own `Command`, and the seat that it comes from if that is not the first. */
  command: [object, null];
  autoplay: [AutoplayArguments, null];
  state: [undefined, MatchState | null];
  result: [Partial<SeatArguments>, Entry | null];
  /** A running match as an entry, unless it is practice. */
  checkpoint: [undefined, Entry | null];
  suspend: [undefined, Suspended];
  resume: [Pick<Suspended, "snapshot">, Begun];
  /** What a slow bot or the view waits to know. After this call the module answers none itself. */
  question: [undefined, string | null];
  /** Slow: call it in a worker. */
  search: [Pick<Searched, "question">, string];
  tell: [Searched, null];
  /** What a server must be told in `Hello`. Only a game with rooms has the rest. */
  version: [undefined, string];
  /** What the player brings to a room, or null for a game in which that is nothing. */
  kit: [undefined, unknown];
  /** Shows an emote on the player in a seat, as the room numbers them. */
  emote: [{ seat: number; emote: string }, null];
}

export interface DeviceState {
  readonly moveX: number;
  /** Positive is up the screen. */
  readonly moveY: number;
  readonly lookX: number;
  readonly lookY: number;
  readonly pointerX: number;
  readonly pointerY: number;
  /** One bit for each of the game's actions. */
  readonly held: number;
  readonly pressed: number;
}

export interface Viewport {
  /** CSS pixels. */
  readonly width: number;
  readonly height: number;
  readonly reducedMotion: boolean;
  /** The left, top, width and height of what a result leaves free, in shares of the screen. */
  readonly besideResult?: readonly number[];
}

export interface Clip {
  readonly rate: number;
  readonly channels: number;
  /** Interleaved. */
  readonly samples: Float32Array<ArrayBuffer>;
}

/** The functions of apps/wasm. A tools module has only those that a call needs. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  pc_request(bytes: number): number;
  pc_call(): number;
  pc_devices(seat: number, ...devices: number[]): void;
  pc_advance(seconds: number): void;
  pc_step(ticks: number): void;
  pc_draw(width: number, height: number, reducedMotion: number, ...window: number[]): number;
  pc_panel(seat: number): number;
  pc_asking(): number;
  pc_outgoing(): number;
  pc_bytes_in_use(): number;
  pc_sound(index: number): number;
}

interface Answer {
  value: unknown;
  error?: string;
  lacks?: string;
}

/** The module has given up, and takes no more calls. */
export class GameFault extends Error {}

/** The call can be made again once the module has been given this data file. */
export class MissingFile extends Error {
  constructor(
    message: string,
    readonly file: string,
  ) {
    super(message);
  }
}

/** Runs a job on a module, and stops its game with a message if that fails. */
export type Guard = (job: () => unknown) => void;

const mostTicks = 2 ** 31 - 1;
const encoder = new TextEncoder();

/** The C library imports a few system calls. Games use none, except to give up. */
function systemImports(module: WebAssembly.Module): WebAssembly.Imports {
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    const answer = (): number => {
      if (name !== "proc_exit" && name !== "fd_write") return 0;
      throw new GameFault("The game stopped on an internal fault.");
    };
    imports[group] = { ...imports[group], [name]: answer };
  }
  return imports;
}

export class Machine {
  private viewed = new Words(new ArrayBuffer(0));

  private constructor(private readonly exports: Exports) {}

  static async create(module: WebAssembly.Module): Promise<Machine> {
    const instance = await WebAssembly.instantiate(module, systemImports(module));
    const exports = instance.exports as unknown as Exports;
    exports._initialize();
    return new Machine(exports);
  }

  get memoryBytes(): number {
    return this.exports.memory.buffer.byteLength;
  }

  get bytesInUse(): number {
    return this.exports.pc_bytes_in_use();
  }

  /** Whether `question` has one. Unlike a call, it costs next to nothing in each frame. */
  get asking(): boolean {
    return this.exports.pc_asking() !== 0;
  }

  /** Throws an error whose message a player can read. */
  call<Name extends keyof Calls>(
    name: Name,
    ...args: Calls[Name][0] extends undefined ? [object?] : [Calls[Name][0]]
  ): Calls[Name][1] {
    return this.callOwn(name, args[0]) as Calls[Name][1];
  }

  /** Throws if the bytes are not the whole file. */
  give(name: string, bytes: Uint8Array): void {
    this.callOwn("give", name, bytes);
  }

  /** A call that only this game's view or tools have. */
  callOwn(
    name: string,
    args: object | string = {},
    attached: Uint8Array = new Uint8Array(),
  ): unknown {
    // Half of a surrogate pair is the one thing that JSON may hold and UTF-8 may not.
    const json = JSON.stringify(args).replace(/\\\\|\\ud[89a-f]../g, (found) =>
      found.length > 2 ? "\ufffd" : found,
    );
    const request = encoder.encode(`${name} ${json}\0`);
    const address = this.exports.pc_request(request.length + attached.length);
    const memory = new Uint8Array(this.exports.memory.buffer);
    memory.set(request, address);
    memory.set(attached, address + request.length);
    const answer = this.json(this.exports.pc_call()) as Answer;
    const { value, error, lacks } = answer;
    if (error === undefined) return value;
    throw lacks ? new MissingFile(error, lacks) : new Error(error);
  }

  /**
   * Takes a binary frame from the server, and tells whether it began a new scene. From then until
   * the next `start` or `backdrop`, the server runs the match and `advance` only predicts it.
   */
  receive(frame: Uint8Array): boolean {
    return this.callOwn("receive", {}, frame) === true;
  }

  /** The binary frame that is due to the server, if any. Ask after each `advance`. */
  outgoing(): Uint8Array<ArrayBuffer> | null {
    const run = this.exports.pc_outgoing() / 4;
    if (run === 0) return null;
    const words = this.words();
    const { buffer } = this.exports.memory;
    return new Uint8Array(buffer, words.integer(run), words.integer(run + 1)).slice();
  }

  /** Presses are kept until a tick has seen them. */
  setDevices(seat: number, devices: DeviceState): void {
    const { moveX, moveY, lookX, lookY, pointerX, pointerY, held, pressed } = devices;
    this.exports.pc_devices(seat, moveX, moveY, lookX, lookY, pointerX, pointerY, held, pressed);
  }

  /** Lets real time pass. Catch-up after a long frame is bounded. */
  advance(seconds: number): void {
    this.exports.pc_advance(seconds);
  }

  /** Runs exactly this many ticks, or fewer if the match ends among them. */
  step(ticks: number): void {
    this.exports.pc_step(Math.min(ticks, mostTicks));
  }

  draw(viewport: Viewport): Frame {
    const { width, height, reducedMotion, besideResult = [0, 0, 1, 1] } = viewport;
    const header = this.exports.pc_draw(width, height, Number(reducedMotion), ...besideResult);
    return new Frame(this.words(), header / 4);
  }

  /** A seat's HUD data, or undefined when it has not changed. */
  panel(seat = 0): unknown {
    const run = this.exports.pc_panel(seat);
    return run === 0 ? undefined : this.json(run);
  }

  /** Slow: call it in a worker. */
  sound(index: number): Clip {
    const header = this.exports.pc_sound(index) / 4;
    if (header === 0) throw new Error(`The game has no sound number ${index}.`);
    const words = this.words();
    return {
      rate: words.integer(header + ClipHeaderLayout.rate),
      channels: words.integer(header + ClipHeaderLayout.channels),
      samples: words.floatRun(header + ClipHeaderLayout.samples, 1).slice(),
    };
  }

  private words(): Words {
    // Growing the memory empties its views.
    if (this.viewed.floats.length === 0) this.viewed = new Words(this.exports.memory.buffer);
    return this.viewed;
  }

  private json(run: number): unknown {
    return JSON.parse(this.words().text(run / 4));
  }
}
