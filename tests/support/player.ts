// A client of rooms that speaks their JSON messages, and only counts a match's binary frames.
import { type ClientOptions, WebSocket } from "ws";
import type { Ask, Tell } from "../../web/online/messages.gen";
import { atCleanUp } from "./machine";
import type { Server } from "./server";

interface Arrival {
  token?: string;
  name?: string;
  game?: string;
  /** Where to connect, if not straight to the server. */
  url?: string;
  socket?: ClientOptions;
  pingMs?: number;
}

export class Player {
  /** Every message so far. */
  readonly told: Partial<Tell>[] = [];
  /** Binary frames so far. */
  snapshots = 0;
  closed = false;
  private unread: Partial<Tell>[] = [];
  private readonly watchers = new Set<() => void>();

  private constructor(
    private readonly socket: WebSocket,
    pingMs: number,
  ) {
    const pings = setInterval(() => this.ask({ ping: 0 }), pingMs);
    socket.on("message", (data, binary) => {
      if (binary) this.snapshots += 1;
      else this.hear(JSON.parse(`${data}`));
      for (const watch of this.watchers) watch();
    });
    socket.on("error", () => {});
    socket.on("close", () => {
      clearInterval(pings);
      this.closed = true;
      for (const watch of this.watchers) watch();
    });
    atCleanUp(() => this.hangUp());
  }

  /** Connects and says hello. The answer, a welcome or a refusal, has come and is unread. */
  static async arrive(server: Server, arrival: Arrival = {}) {
    const { token = "", name = "Ada", game = "dude", url = server.url } = arrival;
    const { version } = (await server.api("GET", "server")).body;
    const socket = new WebSocket(`${url.replace(/^http/, "ws")}socket`, arrival.socket);
    const player = new Player(socket, arrival.pingMs ?? 5000);
    socket.on("open", () =>
      player.ask({ hello: { version, game, name, token, device: "", kit: null } }),
    );
    await player.when("an answer to hello", () => player.told.length > 0);
    return player;
  }

  ask(message: Partial<Ask>) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** Takes the first unread message of this kind that `fits`, and drops earlier ones. */
  next<Kind extends keyof Tell>(
    kind: Kind,
    fits: (told: NonNullable<Tell[Kind]>) => boolean = () => true,
  ) {
    return this.when(`a message "${kind}"`, () => {
      const found = this.unread.findIndex((told) => told[kind] && fits(told[kind]));
      const told = this.unread[found]?.[kind];
      this.unread = this.unread.filter((other, index) => index > found || !other[kind]);
      return told;
    });
  }

  /** Asks for a room or a queue, and gives whichever of the three answers comes. */
  enter(message: Partial<Ask>) {
    this.unread = [];
    this.ask(message);
    return this.when("an answer", () =>
      this.unread.find((told) => told.room ?? told.moved ?? told.refusal),
    );
  }

  /** Makes a private room, starts a match against a bot, and waits for its first snapshot. */
  async startMatch(mode = "bridge") {
    const answer = await this.enter({ create: { mode, level: "", bots: 1, settings: [] } });
    if (!answer.room) throw new Error(`no room: ${JSON.stringify(answer)}`);
    this.ask({ start: true });
    const room = await this.next("room", ({ phase }) => phase === "playing");
    await this.moreSnapshots(1);
    return room;
  }

  moreSnapshots(count: number) {
    const wanted = this.snapshots + count;
    return this.when("snapshots", () => this.snapshots >= wanted);
  }

  hangUp() {
    this.socket.terminate();
  }

  /** Gives what `find` finds. Rejects if the connection closes first, or after 30 s. */
  when<T>(what: string, find: () => T) {
    return new Promise<NonNullable<T>>((resolve, reject) => {
      const end = (found: T | undefined, cause: string) => {
        clearTimeout(timer);
        this.watchers.delete(watch);
        if (found) resolve(found);
        else reject(new Error(`${cause} before ${what}: ${JSON.stringify(this.told.slice(-3))}`));
      };
      const watch = () => {
        const found = find();
        if (found || this.closed) end(found, "the connection closed");
      };
      const timer = setTimeout(() => end(undefined, "30 s passed"), 30_000);
      this.watchers.add(watch);
      watch();
    });
  }

  private hear(told: Partial<Tell>) {
    this.told.push(told);
    this.unread.push(told);
  }
}
