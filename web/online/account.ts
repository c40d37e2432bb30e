// The player's guest account on one server, which keeps a game's progress in step with the save.

import type { Signal } from "@preact/signals";
import { framedCopy } from "../catalog.ts";
import type {
  AccountInfo,
  Coded,
  Leaderboard,
  LinkCode,
  Named,
  NewAccount,
  Synced,
} from "./api.gen.ts";
import { playerName, setPlayerName } from "./names.ts";
import { type Call, Refused, type Server } from "./server.ts";
import { exchange, hasNews, type Mark, NO_MARK } from "./sync.ts";
import { type Holding, isLoss, type Loss, Tokens } from "./tokens.ts";

const RETRY_SECONDS = [3, 10, 30, 120];
const SYNC_PATIENCE_MS = 15_000;
const NOT_ERASED = "The server does not know this account just now, so nothing was deleted.";

export class Account {
  /** Counts changes of what its getters tell. */
  readonly changes: Signal<number>;
  private readonly tokens: Tokens;
  /** Jobs run one after another, so that no sync outlives a link or a deletion. */
  private queue: Promise<unknown> = Promise.resolve();
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private closed = false;

  constructor(
    private readonly server: Server,
    private readonly game: string,
  ) {
    this.tokens = new Tokens(server.home);
    this.changes = this.tokens.changes;
  }

  get holding(): Holding {
    return this.tokens.holding;
  }

  /** Empty unless it is thought to open an account. */
  get token(): string {
    return this.holding === "held" ? this.tokens.value.token : "";
  }

  /** Some progress is on this device alone, since the server takes no more. */
  get full(): boolean {
    return this.tokens.value.full;
  }

  /** A loss that the player has yet to hear of. */
  get untoldLoss(): Loss | null {
    const { holding } = this;
    return isLoss(holding) && !this.tokens.value.told ? holding : null;
  }

  /** There is something to lose, and the player has not yet been told how to keep it. */
  get offersRecovery(): boolean {
    return this.token !== "" && !this.tokens.value.offered && this.mark.count > 0;
  }

  noteLossTold(): void {
    this.tokens.change({ told: true });
  }

  noteOffered(): void {
    if (this.offersRecovery) this.tokens.change({ offered: true });
  }

  close(): void {
    this.closed = true;
    this.dropRetry();
  }

  /**
   * Never fails: it tries again later. With `news` it calls only if the save has some, `both` also
   * asks for the account's, and `playing` makes a first account even with nothing to keep.
   */
  sync(why: "news" | "both" | "playing"): Promise<void> {
    return this.enqueue(async () => {
      if (this.closed) return;
      const news = await hasNews(this.game, this.mark);
      // After a failure, news waits for the retry that is already due.
      if (why === "news" && (!news || this.retry || isLoss(this.holding))) return;
      if (why === "both" && !news && this.holding === "none") return;
      this.dropRetry();
      try {
        await this.catchUp();
      } catch {
        const wait = RETRY_SECONDS[this.failures++] ?? RETRY_SECONDS.at(-1) ?? 0;
        const again = (): void => {
          this.dropRetry();
          void this.sync("both");
        };
        if (!this.closed) this.retry = setTimeout(again, 1000 * wait);
      }
    });
  }

  /** Brings the account up to date first. Null where there is none. */
  info(): Promise<AccountInfo | null> {
    return this.enqueue(() => this.catchUp());
  }

  /** For when the player asks: makes an account, unless there is one after all. */
  start(): Promise<AccountInfo | null> {
    return this.enqueue(async () => {
      if (!(await this.open())) await this.acquire("api/account", {});
      return this.catchUp();
    });
  }

  linkCode(): Promise<LinkCode> {
    return this.enqueue(() => this.call<LinkCode>("api/account/link-code", { body: {} }));
  }

  recoveryCode(): Promise<string> {
    return this.enqueue(async () => {
      const { code } = await this.call<Coded>("api/account/recovery-code", { body: {} });
      this.tokens.noteRecoveryCode();
      return code;
    });
  }

  /** Takes a link code or a recovery code. */
  link(code: string): Promise<AccountInfo> {
    return this.enqueue(async () => {
      if (await this.open()) await this.call("api/account/link", { body: { code } });
      else await this.acquire("api/account/enter", { code });
      // The code's account keeps its name, which the next sync takes.
      this.tokens.change({ marks: {}, named: playerName() });
      // The code is spent, so a failure from here on is only a sync to repeat.
      void this.sync("both");
      const info = await this.call<AccountInfo>("api/account");
      if (info.has_recovery_code) this.tokens.change({ offered: true });
      return info;
    });
  }

  /** Fails if the server is not on the account's database, where nothing would be erased. */
  erase(): Promise<void> {
    return this.enqueue(async () => {
      if (await this.open()) await this.call("api/account/delete", { body: {} });
      else if (this.holding !== "gone" && this.holding !== "deleted") throw new Error(NOT_ERASED);
      this.tokens.noteDeletion();
    });
  }

  leaders(): Promise<Leaderboard> {
    return this.call<Leaderboard>(`api/leaderboard/${this.game}`);
  }

  private dropRetry(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
  }

  private get mark(): Mark {
    return { ...NO_MARK, ...this.tokens.value.marks[this.game] };
  }

  private call<Answer>(path: string, call: Call = {}): Promise<Answer> {
    return this.server.call<Answer>(path, { ...call, token: this.token });
  }

  /** Null if the server does not know the token. */
  private describe(token: string): Promise<AccountInfo | null> {
    return this.server.call<AccountInfo>("api/account", { token }).catch((error: unknown) => {
      if (error instanceof Refused && error.status === 401) return null;
      throw error;
    });
  }

  /** Finds the account that one of this device's tokens opens, and has that token in hand. */
  private async open(): Promise<AccountInfo | null> {
    const { server, tokens } = this;
    const { token, database, lost } = tokens.value;
    const info = token ? await this.describe(token) : null;
    if (info && database && !lost) return info;
    if (token) await server.find();
    // Another tab has made or deleted one meanwhile.
    if (token !== tokens.value.token) return this.open();
    if (info) {
      tokens.change({ database: server.database, lost: "" });
      return info;
    }
    for (const spare of tokens.sparesFor(server.database)) {
      const found = await this.describe(spare.token);
      if (!found) continue;
      tokens.take({ ...spare, database: server.database });
      return found;
    }
    if (token) tokens.noteLoss(server.database);
    return null;
  }

  private async acquire(path: string, body: object): Promise<void> {
    const before = this.tokens.value.token;
    const { token } = await this.server.call<NewAccount>(path, { body });
    // Of two tabs that each made one, the first stands. One that a code has opened always does.
    if (this.tokens.value.token === before || "code" in body) this.tokens.take({ token });
  }

  /** Only a device's first account is made unasked, and on a portal not even that. */
  private async catchUp(): Promise<AccountInfo | null> {
    if (this.holding === "none" && !framedCopy) await this.acquire("api/account", {});
    const info = await this.open();
    if (info) {
      await this.exchangeName(info.name);
      await this.exchangeEntries();
    }
    this.failures = 0;
    return info;
  }

  /** A name that was changed here goes up. Otherwise one from another device comes down. */
  private async exchangeName(theirs: string): Promise<void> {
    const own = playerName();
    const sent = own !== theirs && (theirs === "" || own !== this.tokens.value.named);
    const { name } = sent
      ? await this.call<Named>("api/account/name", { body: { name: own } }).catch(
          (error: unknown) => {
            // A name that the server will not have must not hold up the progress.
            if (error instanceof Refused && error.status === 400) return { name: own };
            throw error;
          },
        )
      : { name: theirs };
    if (own === playerName()) setPlayerName(name);
    this.tokens.change({ named: name });
  }

  private async exchangeEntries(): Promise<void> {
    const { game, token, tokens } = this;
    const whole = await exchange(
      game,
      this.mark,
      (body) =>
        this.server.call<Synced>("api/account/sync", { body, token, patienceMs: SYNC_PATIENCE_MS }),
      (mark) => {
        if (token === this.token) tokens.change({ marks: { ...tokens.value.marks, [game]: mark } });
      },
    );
    if (token === this.token) tokens.change({ full: !whole });
  }

  private enqueue<Answer>(job: () => Promise<Answer>): Promise<Answer> {
    const done = this.queue.then(job);
    this.queue = done.catch(() => {});
    return done;
  }
}
