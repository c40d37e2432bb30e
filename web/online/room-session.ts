// A session in one room, from asking for it to leaving it, over as many sockets as that takes.
import { Signal } from "@preact/signals";
import { folderOf } from "./address.ts";
import type {
  Address,
  Ask,
  Awarded,
  Choice,
  Emoted,
  Hello,
  Join,
  Reason,
  Refusal,
  RoomView,
  Tell,
} from "./messages.gen.ts";
import { RoomSocket, SILENCE_MS } from "./room-socket.ts";
import { type Server, UNREACHABLE } from "./server.ts";

export type RoomRequest = { quick: string } | { create: Choice } | { join: Join };
export type Connection = "connecting" | "connected" | "reconnecting" | "ended";

export interface Ending {
  /** `lost` is for a room that could not be reached again, and `missed` for one that ended first. */
  reason: Reason | "lost" | "missed" | "unreachable";
  message: string;
}

export interface SessionListener {
  hello(): Hello;
  frame(bytes: Uint8Array): void;
  emoted(emoted: Emoted): void;
  awarded(awarded: Awarded): void;
  /** Something was refused, and the session goes on. */
  refused(message: string): void;
  ended(ending: Ending): void;
}

/** How long to keep trying. The first outlasts a dead node's lease; the others, a place's keep. */
const PATIENCE_MS = { entering: 12_000, match: 45_000, waiting: 600_000 };
const RETRY_MS = { first: 200, soon: 800, later: 3000 };
/** Retries come `soon` for this long. */
const EAGER_MS = 30_000;
/** How long a line that has said `leave` waits for the result that this costs. */
const LINGER_MS = 2000;
const ROOM_GONE =
  "Your room is gone: it closed while you were away, or the server that held it has stopped.";
const ENDS_SESSION: readonly Reason[] = [
  "version",
  "malformed",
  "too_fast",
  "crowded",
  "replaced",
  "removed",
  "closed",
];
const TRIES_ELSEWHERE: readonly Reason[] = ["draining", "crowded", "busy"];

export class RoomSession {
  readonly room = new Signal<RoomView | null>(null);
  readonly connection = new Signal<Connection>("connecting");
  readonly ping = new Signal<number | null>(null);
  addresses: readonly Address[] = [];
  /** The node that has the room, or is being asked for it. */
  node = "";
  /** A mode with a fixed number of bots must not leave that number to the next one. */
  private wantedBots: number | undefined;
  private socket: RoomSocket | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private trouble: { since: number; tries: number } | null = null;
  /** Nodes that take no more players. */
  private readonly shunned = new Set<string>();
  private readonly life = new AbortController();

  constructor(
    private readonly server: Server,
    readonly request: RoomRequest,
    private readonly listener: SessionListener,
  ) {}

  /** Whether this is a place being taken back, rather than a new one. */
  get returning(): boolean {
    const join = "join" in this.request ? this.request.join : null;
    return this.room.value !== null || !!join?.ticket || !!join?.only_back;
  }

  begin(node: string): void {
    const { signal } = this.life;
    if (signal.aborted) return;
    const wake = (): void => this.wake();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("pageshow", wake, { signal });
    this.dial(node);
  }

  ask(ask: Partial<Ask>): void {
    if (this.connection.value === "connected") this.socket?.ask(ask);
  }

  /** For the host: changes part of the room's choice. */
  readonly choose = (to: Partial<Choice>): void => {
    const choice = this.room.value?.choice;
    if (choice) this.ask({ choose: { ...choice, bots: this.wantedBots ?? choice.bots, ...to } });
  };

  sendFrame(bytes: Uint8Array<ArrayBuffer>): void {
    if (this.connection.value === "connected") this.socket?.sendInputs(bytes);
  }

  leave(): void {
    const { socket, listener } = this;
    this.socket = null;
    this.stop();
    if (!socket) return;
    socket.listener = { told: ({ awarded }) => awarded && listener.awarded(awarded) };
    socket.ask({ leave: true });
    setTimeout(() => socket.close(), LINGER_MS);
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.socket?.close();
    this.socket = null;
  }

  private stop(): void {
    this.hangUp();
    this.life.abort();
    this.connection.value = "ended";
  }

  private end(ending: Ending): void {
    this.stop();
    this.listener.ended(ending);
  }

  private dial(node: string): void {
    this.hangUp();
    if (!this.room.value) this.node = node;
    else this.connection.value = "reconnecting";
    this.socket = new RoomSocket(node, this.listener.hello(), {
      told: (tell) => this.hear(node, tell),
      frame: (bytes) => this.listener.frame(bytes),
      pinged: (ms) => {
        this.ping.value = ms;
      },
      lost: () => this.tryAgain(this.nodeAfter(node)),
    });
  }

  /** A page that was frozen or offline has waited long enough, and none of that was trying. */
  private wake(): void {
    if (document.hidden) return;
    this.trouble = null;
    if (!this.socket || this.socket.silentMs > SILENCE_MS) this.dial(this.node);
  }

  /** A dropped line is tried again where it was. After that, the nodes take turns. */
  private nodeAfter(failed: string): string {
    if (this.connection.value === "connected") return failed;
    const all = [...new Set([this.node, ...this.server.nodes])].sort();
    const open = all.filter((node) => !this.shunned.has(node));
    return open[(open.indexOf(failed) + 1) % open.length] ?? failed;
  }

  private tryAgain(node: string): void {
    this.hangUp();
    const room = this.room.value;
    if (room) this.connection.value = "reconnecting";
    this.trouble ??= { since: performance.now(), tries: 0 };
    const spent = performance.now() - this.trouble.since;
    const stage = room
      ? room.phase === "waiting" || room.by_turns
        ? "waiting"
        : "match"
      : "entering";
    const tries = ++this.trouble.tries;
    // Few tries in a long time mean that the page was asleep.
    if (spent > PATIENCE_MS[stage] && tries > 3) {
      this.end({
        reason: this.returning ? "lost" : "unreachable",
        message: UNREACHABLE,
      });
      return;
    }
    const pace = tries <= 2 ? "first" : spent < EAGER_MS ? "soon" : "later";
    this.retry = setTimeout(() => this.dial(node), RETRY_MS[pace]);
  }

  private hear(node: string, tell: Partial<Tell>): void {
    const { welcome, room, moved, refusal, emoted, awarded } = tell;
    if (welcome) {
      this.server.heardFrom(node, welcome.nodes);
      this.addresses = welcome.addresses;
      const held = this.room.value;
      this.socket?.ask(
        held ? { join: { code: held.code, ticket: held.ticket, only_back: null } } : this.request,
      );
    }
    if (room) {
      this.node = node;
      this.trouble = null;
      this.shunned.clear();
      this.connection.value = "connected";
      if (room.fewest_bots < room.most_bots) this.wantedBots = room.choice.bots;
      this.room.value = room;
    }
    if (moved) this.tryAgain(folderOf(moved.url));
    if (refusal) this.takeRefusal(node, refusal);
    if (emoted) this.listener.emoted(emoted);
    if (awarded) this.listener.awarded(awarded);
  }

  private takeRefusal(node: string, { reason, message }: Refusal): void {
    const inRoom = this.connection.value === "connected";
    if (reason === "silent") {
      this.tryAgain(node);
    } else if (inRoom && !ENDS_SESSION.includes(reason)) {
      this.listener.refused(message);
    } else if (reason === "no_room" && this.returning) {
      this.end({ reason: this.room.value ? "lost" : "missed", message: ROOM_GONE });
    } else if (!inRoom && TRIES_ELSEWHERE.includes(reason)) {
      this.shunned.add(node);
      const other = this.server.nodes.find((url) => !this.shunned.has(url));
      if (other) this.tryAgain(other);
      else this.end({ reason, message });
    } else {
      this.end({ reason, message });
    }
  }
}
