// An open game's online play: its server, its account, and the room that the player is in.

import { Signal } from "@preact/signals";
import { announceLink } from "../debug.ts";
import { rewriteLink } from "../history.ts";
import type { RoomDialog, RoomHost, Rooms } from "../play/rooms.ts";
import { gameLink, joinLink } from "../route.ts";
import { pause } from "../tasks.ts";
import { watch } from "../watch.ts";
import { showToast } from "../widgets/toast.tsx";
import { Account } from "./account.ts";
import { deviceSecret, place, seatIn } from "./kept.ts";
import type { Awarded, Emote, Emoted, Keeping, RoomView, ServerInfo } from "./messages.gen.ts";
import { playerName, renames, setPlayerName } from "./names.ts";
import type { RoomOptions } from "./options.ts";
import { type Ending, type RoomRequest, RoomSession } from "./room-session.ts";
import { isPlaying } from "./room-view.ts";
import { NO_SERVER, Refused, Server, UNREACHABLE } from "./server.ts";
import { adoptEntries } from "./sync.ts";
import { noteUpToDate, STILL_DIFFERS, updateOnce } from "./update.ts";

/** How long a room waits for the account, which is to get the reward. */
const ACCOUNT_WAIT_MS = 2500;
const EMOTE_MS = 4000;
const MOST_EMOTES = 4;
const SECOND_SEAT = "Your second seat: nothing is saved";

/** `fault` is a server's own reason, or empty where none answered. */
export type Presence = { info: ServerInfo } | { fault: string };

export interface Notice extends Ending {
  /** The mode of the quick match that can be queued for again. */
  quick: string | null;
}

export interface Said extends Emoted {
  name: string;
  serial: number;
}

export interface RoomProps {
  online: Online;
  session: RoomSession;
}

export class Online implements Rooms {
  /** Null until the server has been looked for. */
  readonly presence = new Signal<Presence | null>(null);
  readonly session = new Signal<RoomSession | null>(null);
  readonly dialog = new Signal<RoomDialog | null>(null);
  readonly notice = new Signal<Notice | null>(null);
  readonly updating = new Signal(false);
  /** What has become of this match's reward. */
  readonly keeping = new Signal<Keeping | null>(null);
  readonly emotes = new Signal<readonly Said[]>([]);
  server = Server.chosen();
  /** Null in a game whose progress stays on the device. */
  account: Account | null = null;
  private readonly game: string;
  private emoteSerial = 0;
  private awards: Promise<unknown> = Promise.resolve();

  constructor(
    readonly host: RoomHost,
    readonly options: RoomOptions,
    private readonly accounts: boolean,
  ) {
    const { signal, match, progress, server } = host;
    this.game = host.game.id;
    server.uplink = {
      send: (frame) => this.session.value?.sendFrame(frame),
      leave: () => this.leave(),
    };
    this.useServer(this.server);
    const catchUp = (): void => void (document.hidden || this.sync("both"));
    document.addEventListener("visibilitychange", catchUp, { signal });
    addEventListener("online", () => void this.look().then(catchUp), { signal });
    watch(match.phase, (phase) => phase === "menu" && catchUp(), signal);
    watch(
      progress.menu,
      () => {
        this.sync("news");
        this.sendKit();
      },
      signal,
    );
    watch(renames, () => this.session.value?.ask({ rename: playerName() }), signal);
    signal.addEventListener("abort", () => {
      this.leave();
      this.account?.close();
    });
  }

  get inRoom(): boolean {
    return this.session.value !== null;
  }

  useServer(server: Server): void {
    this.account?.close();
    this.server = server;
    this.account = this.accounts ? new Account(server, this.game) : null;
    this.presence.value = null;
    void this.look().then(() => this.sync("both"));
  }

  /** Asks once whether the server is there. */
  async look(): Promise<Presence> {
    const { server } = this;
    const presence = await server.find().then(
      (info) => ({ info }),
      (error: unknown) => ({ fault: error instanceof Refused ? error.message : "" }),
    );
    if (server === this.server) this.presence.value = presence;
    return presence;
  }

  async arrive(linked: string | null): Promise<void> {
    const { game, node, code, ticket, quick, mode, level, bots } = place.value;
    const held = game === this.game && (linked === null || linked === code);
    if (held && code)
      await this.enter({ join: { code, ticket, only_back: null } }, node, quick ? mode : null);
    else if (linked !== null) await this.join(linked);
    else if (held)
      await (quick
        ? this.quick(mode)
        : this.enter({ create: { mode, level, bots, settings: [] } }));
    else await this.returnToSeat();
  }

  quick(mode: string): Promise<void> {
    return this.enter({ quick: mode }, "", mode);
  }

  create(): Promise<void> {
    const picked = this.options.picked(this.host.progress.menu.value);
    return this.enter({ create: { ...picked, settings: [] } });
  }

  join(code: string): Promise<void> {
    return this.enter({ join: { code, ticket: "", only_back: null } });
  }

  show(dialog: RoomDialog | null): void {
    this.dialog.value = dialog;
  }

  rename(name: string): void {
    setPlayerName(name);
    this.sync("both");
  }

  emote(emote: Emote): void {
    this.session.value?.ask({ emote });
  }

  private leave(): void {
    const session = this.session.value;
    if (!session) return;
    this.session.value = null;
    // One that has ended by itself may yet be returned to.
    const room = session.room.value;
    if (session.connection.value !== "ended" && (!room || isPlaying(room)))
      seatIn(this.game).forget();
    session.leave();
    place.forget();
    this.dialog.value = null;
    this.emotes.value = [];
    if (!this.host.signal.aborted) this.showLink(gameLink(this.game));
  }

  report(): object | null {
    const session = this.session.value;
    if (!session?.room.value) return null;
    const { connection, ping, node } = session;
    const keeping = this.keeping.value;
    return { ...session.room.value, connection: connection.value, ping: ping.value, node, keeping };
  }

  private showLink(link: string): void {
    rewriteLink(link);
    announceLink();
  }

  /** Where no server has ever answered, nothing is sent. */
  private sync(why: "news" | "both"): void {
    const presence = this.presence.value;
    if (presence && ("info" in presence || this.account?.token)) void this.account?.sync(why);
  }

  /** The save is what the result is charged to, so the kit is made of it and not of the account. */
  private kit(): unknown {
    return this.account && this.host.progress.informed.call("kit");
  }

  private sendKit(): void {
    const session = this.session.value;
    if (this.account && session?.connection.value === "connected") session.ask({ kit: this.kit() });
  }

  /** Goes back to a match whose tab is gone. The server refuses while that tab is still there. */
  private async returnToSeat(): Promise<void> {
    place.forget();
    const { node, code } = seatIn(this.game).value;
    if (!code || "fault" in (await this.look())) return;
    if (this.session.value || this.host.match.phase.value !== "menu") return;
    await this.enter({ join: { code, ticket: "", only_back: true } }, node);
  }

  private async enter(request: RoomRequest, node = "", quick: string | null = null): Promise<void> {
    const { match, machine, server, progress } = this.host;
    if (this.session.value || match.phase.value !== "menu") match.quit();
    const version = machine.call("version");
    const session: RoomSession = new RoomSession(this.server, request, {
      hello: () => ({
        version,
        game: this.game,
        name: playerName(),
        token: this.account?.token ?? "",
        device: deviceSecret(this.server.home),
        kit: this.kit(),
      }),
      frame: (bytes) => {
        this.host.receive(bytes);
        if (this.account && session.room.value?.twin === "later")
          server.unsaved.value = SECOND_SEAT;
      },
      emoted: (emoted) => this.showEmote(session, emoted),
      awarded: (awarded) => void this.takeAward(session, awarded),
      refused: showToast,
      ended: (ending) => void this.end(session, ending, quick),
    });
    this.follow(session);
    const presence = await this.look();
    if (this.session.value !== session) return;
    if ("info" in presence) {
      if (presence.info.version !== version) {
        return this.end(session, { reason: "version", message: "" }, quick);
      }
      await Promise.race([this.account?.sync("playing"), pause(ACCOUNT_WAIT_MS)]);
    } else if ("quick" in request && this.options.playAlone) {
      showToast(`${presence.fault || NO_SERVER} You play against bots.`);
      return this.options.playAlone(match, progress.menu.value);
    } else if (!session.returning) {
      return this.end(
        session,
        { reason: "unreachable", message: presence.fault || NO_SERVER },
        null,
      );
    }
    session.begin(node || this.server.current);
    await this.shown(session);
    // Whoever makes a room wants its code first.
    if ("create" in request && this.session.value === session) match.pause();
  }

  private shown(session: RoomSession): Promise<void> {
    const done = new AbortController();
    return new Promise((resolve) => {
      const check = (): void => {
        const bare = !this.options.lobby && session.room.value?.phase === "waiting";
        if (!bare && !this.host.match.served && session.connection.value !== "ended") return;
        done.abort();
        resolve();
      };
      for (const signal of [session.room, session.connection, this.host.match.round]) {
        watch<unknown>(signal, check, done.signal);
      }
      check();
    });
  }

  private follow(session: RoomSession): void {
    this.dialog.value = null;
    this.notice.value = null;
    this.keeping.value = null;
    this.session.value = session;
    let last: RoomView | null = null;
    watch(session.connection, () => this.sendKit());
    watch(session.room, (room) => {
      if (!room) return;
      const { code, ticket, quick, phase, choice } = room;
      if (!last) noteUpToDate();
      place.change({ game: this.game, node: session.node, code, ticket, quick, mode: choice.mode });
      if (isPlaying(room)) seatIn(this.game).change({ node: session.node, code });
      else if (room.missed || (last && isPlaying(last))) seatIn(this.game).forget();
      if (this.account && room.twin === "later" && !last?.twin) showToast(SECOND_SEAT);
      if (last && phase !== last.phase && phase !== "over") {
        this.keeping.value = null;
        this.dialog.value = null;
        if (phase === "waiting" && !this.options.lobby) this.host.showBackdrop();
        else this.host.match.resume();
      }
      last = room;
    });
  }

  private async end(session: RoomSession, ending: Ending, asked: string | null): Promise<void> {
    const room = session.room.value;
    const quick = room?.quick ? room.choice.mode : asked;
    const inOtherTab = ending.reason === "in_use" || ending.reason === "replaced";
    if (!inOtherTab && ending.message !== UNREACHABLE) seatIn(this.game).forget();
    if (ending.reason === "version" && !room) {
      this.keepRequest(session);
      this.updating.value = true;
      if (await updateOnce()) return;
      this.updating.value = false;
    }
    if (this.session.value !== session) return;
    if (this.host.match.panel().value?.outcome && ending.reason !== "removed") {
      // The result stays up until it has been read.
      place.forget();
      if (!quick) showToast(ending.message);
      return;
    }
    this.host.match.quit();
    if (ending.reason === "in_use") return;
    const updated = "The server has been updated, which ended this room.";
    const differs = ending.reason === "version" && (room ? updated : STILL_DIFFERS);
    const again = differs === STILL_DIFFERS ? null : quick;
    if (differs === STILL_DIFFERS && "join" in session.request)
      this.showLink(joinLink(session.request.join.code));
    this.notice.value = { ...ending, message: differs || ending.message, quick: again };
  }

  /** So that the updated page goes on with it. */
  private keepRequest({ request }: RoomSession): void {
    place.forget();
    if ("join" in request) {
      const { code, ticket, only_back } = request.join;
      if (!only_back) place.change({ game: this.game, code, ticket });
    } else if ("quick" in request)
      place.change({ game: this.game, quick: true, mode: request.quick });
    else {
      const { mode, level, bots } = request.create;
      place.change({ game: this.game, mode, level, bots });
    }
  }

  private async takeAward(
    session: RoomSession,
    { entry, keeping, belated }: Awarded,
  ): Promise<void> {
    const keep = (): Promise<unknown> =>
      this.accounts
        ? adoptEntries(this.game, [entry])
        : this.host.progress.apply(entry as object, [], () => new Set());
    // In turn, so that `stored` cannot overtake `pending`.
    this.awards = this.awards.then(keep, keep);
    await this.awards;
    await this.host.progress.settled;
    if (this.session.value === session && !belated) this.keeping.value = keeping;
  }

  private showEmote(session: RoomSession, emoted: Emoted): void {
    const member = session.room.value?.members.find(({ id }) => id === emoted.member);
    if (!member) return;
    const said = { ...emoted, name: member.name, serial: this.emoteSerial++ };
    const others = this.emotes.value.filter((other) => other.member !== member.id);
    this.emotes.value = [...others, said].slice(-MOST_EMOTES);
    setTimeout(() => {
      this.emotes.value = this.emotes.value.filter((each) => each !== said);
    }, EMOTE_MS);
    const { seat } = member;
    if (typeof seat === "number" && this.host.match.served) {
      this.host.machine.call("emote", { seat, emote: emoted.emote });
    }
  }
}
