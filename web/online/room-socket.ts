// One WebSocket to one node, with its pings. It ends for good when it closes or falls silent.
import { isRecord } from "../saves/entry.ts";
import { attempt } from "../tasks.ts";
import type { Ask, Hello, Tell } from "./messages.gen.ts";

const BEAT_MS = 500;
const PING_MS = 1000;
/** Inputs come at least this often while there are any. */
const INPUTS_MS = 250;
export const SILENCE_MS = 4000;
/** The ping that is shown is the median of this many. */
const PINGS_KEPT = 5;

/** Milliseconds that fit the server's integer. */
const stamp = (time: number): number => Math.floor(time) % 2 ** 30;

export interface Listener {
  told(tell: Partial<Tell>): void;
  frame?(bytes: Uint8Array): void;
  pinged?(ms: number): void;
  lost?(): void;
}

export class RoomSocket {
  private socket: WebSocket | null = null;
  private readonly timer = setInterval(() => this.beat(), BEAT_MS);
  private beatAt = performance.now();
  private heardAt = performance.now();
  private pingedAt = 0;
  private steeredAt = 0;
  /** Silence that the page was awake for. */
  private quietMs = 0;
  private welcomed = false;
  private pings: number[] = [];

  constructor(
    readonly node: string,
    hello: Hello,
    public listener: Listener,
  ) {
    try {
      this.socket = new WebSocket(`${node.replace(/^http/, "ws")}socket`);
    } catch {
      // As from https to plain http. The silence ends the line.
      return;
    }
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.ask({ hello });
    this.socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => this.hear(data);
    this.socket.onclose = () => this.lose();
  }

  /** By the wall, which a frozen page cannot vouch for. */
  get silentMs(): number {
    return performance.now() - this.heardAt;
  }

  ask(ask: Partial<Ask>): void {
    this.send(JSON.stringify(ask));
  }

  /** The server reads a player's socket just after inputs arrive, so a ping goes with them. */
  sendInputs(bytes: Uint8Array<ArrayBuffer>): void {
    this.send(bytes);
    this.pingIfDue(true);
  }

  private send(data: string | Uint8Array<ArrayBuffer>): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(data);
  }

  close(): void {
    clearInterval(this.timer);
    const { socket } = this;
    if (!socket) return;
    this.socket = socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  private lose(): void {
    this.close();
    this.listener.lost?.();
  }

  private hear(data: string | ArrayBuffer): void {
    this.heardAt = performance.now();
    this.quietMs = 0;
    if (typeof data === "string") this.read(data);
    else this.listener.frame?.(new Uint8Array(data));
    // A hidden page's timers may run only once a minute, but its messages still come.
    this.pingIfDue();
  }

  private read(text: string): void {
    const parsed: unknown = attempt(() => JSON.parse(text));
    if (parsed === undefined) {
      this.lose();
      return;
    }
    const tell: Partial<Tell> = isRecord(parsed) ? parsed : {};
    this.welcomed ||= !!tell.welcome;
    if (typeof tell.pong !== "number") {
      this.listener.told(tell);
    } else {
      this.pings = [...this.pings, stamp(this.heardAt - tell.pong)].slice(-PINGS_KEPT);
      const sorted = [...this.pings].sort((a, b) => a - b);
      this.listener.pinged?.(sorted[(sorted.length - 1) >> 1] ?? 0);
    }
  }

  private pingIfDue(withInputs = false): void {
    const now = performance.now();
    if (withInputs) this.steeredAt = now;
    else if (now - this.steeredAt < INPUTS_MS) return;
    if (!this.welcomed || now - this.pingedAt < PING_MS) return;
    this.pingedAt = now;
    this.ask({ ping: stamp(now) });
  }

  /** A late beat counts little: after a slow frame, messages may be queued behind it. */
  private beat(): void {
    const now = performance.now();
    this.quietMs += Math.min(now - this.beatAt, 1.5 * BEAT_MS);
    this.beatAt = now;
    if (this.quietMs > SILENCE_MS) this.lose();
    else this.pingIfDue();
  }
}
