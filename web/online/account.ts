// The player's guest account on one server, which keeps a game's progress in step with the save.

import { Kept } from "../kept.ts";
import { Signal } from "../signal.ts";
import type {
  AccountInfo,
  Coded,
  Leaderboard,
  LinkCode,
  Named,
  NewAccount,
  Synced,
} from "./api.gen.ts";
import { preferences } from "./kept.ts";
import { playerName } from "./names.ts";
import { type Call, Refused, type Server } from "./server.ts";
import { exchange, holds, type Mark, NO_MARK, savedEntries } from "./sync.ts";

const RETRY_SECONDS = [3, 10, 30, 120];
const SYNC_PATIENCE_MS = 15_000;

const NO_ACCOUNT = {
  token: "",
  /** The name that the server has. */
  named: "",
  /** The player deleted it, so no other is made until he asks. */
  deleted: false,
  /** A recovery code has been offered. */
  offered: false,
  marks: {} as Record<string, Partial<Mark>>,
};

export class Account {
  /** Counts changes of what `token`, `deleted` and `offersRecovery` tell. */
  readonly changes = new Signal(0);
  /** Counts the times that the account has been brought up to date. */
  readonly syncs = new Signal(0);
  private readonly kept: Kept<typeof NO_ACCOUNT>;
  /** Jobs run one after another, so that no sync outlives a link or a deletion. */
  private queue: Promise<unknown> = Promise.resolve();
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private closed = false;

  constructor(
    private readonly server: Server,
    private readonly game: string,
  ) {
    this.kept = new Kept("localStorage", `pentacade.account.${server.home}`, NO_ACCOUNT);
  }

  get token(): string {
    return this.kept.value.token;
  }

  get deleted(): boolean {
    return this.kept.value.deleted;
  }

  /** There is something to lose, and the player has not yet been told how to keep it. */
  get offersRecovery(): boolean {
    return !this.kept.value.offered && this.mark.count > 0;
  }

  noteOffered(): void {
    if (this.offersRecovery) this.change({ offered: true });
  }

  close(): void {
    this.closed = true;
    this.dropRetry();
  }

  /**
   * Never fails: it tries again later. With `news` it calls only if the save has some, `both` also
   * asks for the account's, and `playing` makes an account even with nothing to keep.
   */
  sync(why: "news" | "both" | "playing"): Promise<void> {
    return this.enqueue(async () => {
      if (this.closed || this.deleted) return;
      const entries = await savedEntries(this.game);
      const news = entries.length > this.mark.count || !holds(this.mark, entries);
      // After a failure, news waits for the retry that is already due.
      if (why === "news" && (!news || this.retry)) return;
      if (why === "both" && !news && !this.token) return;
      this.dropRetry();
      try {
        await this.renewing(() => this.exchange());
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

  /** Brings the account up to date first. */
  info(): Promise<AccountInfo> {
    return this.run(async () => {
      await this.exchange();
      return this.takeName(await this.call<AccountInfo>("api/account"));
    });
  }

  linkCode(): Promise<LinkCode> {
    return this.run(() => this.call<LinkCode>("api/account/link-code", { body: {} }));
  }

  async recoveryCode(): Promise<string> {
    const made = await this.run(() => this.call<Coded>("api/account/recovery-code", { body: {} }));
    this.change({ offered: true });
    return made.code;
  }

  /** Takes a link code or a recovery code. */
  link(code: string): Promise<AccountInfo> {
    const wasDeleted = this.deleted;
    return this.run(async () => {
      const info = await this.call<AccountInfo>("api/account/link", { body: { code } }).catch(
        (error: unknown) => {
          if (wasDeleted) this.change({ ...NO_ACCOUNT, deleted: true });
          throw error;
        },
      );
      this.change({ marks: {}, ...(info.has_recovery_code && { offered: true }) });
      this.takeName(info);
      // The code is spent, so a failure from here on is only a sync to repeat.
      void this.sync("both");
      return info;
    });
  }

  erase(): Promise<void> {
    return this.enqueue(async () => {
      await this.call("api/account/delete", { body: {} }).catch((error: unknown) => {
        if (!isUnknown(error)) throw error;
      });
      this.change({ ...NO_ACCOUNT, deleted: true });
    });
  }

  async leaders(): Promise<Leaderboard> {
    const path = `api/leaderboard/${this.game}`;
    return this.call<Leaderboard>(path).catch((error: unknown) => {
      if (isUnknown(error)) return this.server.call<Leaderboard>(path);
      throw error;
    });
  }

  private dropRetry(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
  }

  private get mark(): Mark {
    return { ...NO_MARK, ...this.kept.value.marks[this.game] };
  }

  private change(fields: Partial<typeof NO_ACCOUNT>): void {
    this.kept.change(fields);
    this.changes.set(this.changes.value + 1);
  }

  private takeName(info: AccountInfo): AccountInfo {
    if (info.name) preferences.change({ name: info.name });
    this.change({ named: info.name });
    return info;
  }

  private call<Answer>(path: string, call: Call = {}): Promise<Answer> {
    return this.server.call<Answer>(path, { ...call, token: this.token });
  }

  private async exchange(): Promise<void> {
    const name = playerName();
    if (name !== this.kept.value.named) {
      await this.call<Named>("api/account/name", { body: { name } }).catch((error: unknown) => {
        // A name that the server will not have must not hold up the progress.
        if (!(error instanceof Refused && error.status === 400)) throw error;
      });
      this.change({ named: name });
    }
    const { game, token } = this;
    await exchange(
      game,
      this.mark,
      (body) =>
        this.server.call<Synced>("api/account/sync", { body, token, patienceMs: SYNC_PATIENCE_MS }),
      (mark) => {
        if (token === this.token)
          this.change({ marks: { ...this.kept.value.marks, [game]: mark } });
      },
    );
    this.failures = 0;
    this.syncs.set(this.syncs.value + 1);
  }

  /** Does the job with an account, making one where there is none or the server has forgotten it. */
  private async renewing<Answer>(job: () => Promise<Answer>): Promise<Answer> {
    const known = this.token;
    try {
      if (known) return await job();
    } catch (error) {
      // Another tab may have just deleted it.
      if (!isUnknown(error) || this.deleted) throw error;
    }
    const { token } = await this.server.call<NewAccount>("api/account", { body: {} });
    // Of two tabs that each made one, the first stands.
    if (this.token === known) this.change({ ...NO_ACCOUNT, token });
    return job();
  }

  private run<Answer>(job: () => Promise<Answer>): Promise<Answer> {
    return this.enqueue(() => this.renewing(job));
  }

  private enqueue<Answer>(job: () => Promise<Answer>): Promise<Answer> {
    const done = this.queue.then(job);
    this.queue = done.catch(() => {});
    return done;
  }
}

function isUnknown(error: unknown): boolean {
  return error instanceof Refused && error.status === 401;
}
