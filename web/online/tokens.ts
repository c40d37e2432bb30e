// What a device holds of its accounts at one address. A token belongs to the database that made it,
// and is dropped only when its player deletes the account.

import { Signal } from "@preact/signals";
import { framedCopy } from "../catalog.ts";
import { isRecord } from "../saves/entry.ts";
import { StoredFields } from "../stored-fields.ts";
import type { Mark } from "./sync.ts";

/**
 * Why the server does not know the token: its own database has lost it, the server is on another
 * database, or the token is from before databases were told apart.
 */
const LOSSES = ["gone", "elsewhere", "unknown"] as const;
export type Loss = (typeof LOSSES)[number];
export type Holding = "none" | "held" | "deleted" | Loss;

const NO_TOKEN = {
  token: "",
  /** The identity of the database that made it. Empty until that has been seen to know it. */
  database: "",
  /** The name that the server had at the last sync. */
  named: "",
  /** A recovery code has been offered. */
  offered: false,
};
export type Token = typeof NO_TOKEN;

const NO_ACCOUNT = {
  ...NO_TOKEN,
  /** The player deleted it, so no other is made until he asks. */
  deleted: false,
  /** A `Loss`, or empty. */
  lost: "",
  /** The player has been told of that loss. */
  told: false,
  /** The last sync left entries that the server would not take. */
  full: false,
  marks: {} as Record<string, Partial<Mark>>,
};

type Fields = typeof NO_ACCOUNT & { spares: unknown[] };

export function isLoss(holding: string): holding is Loss {
  return LOSSES.some((loss) => loss === holding);
}

function isToken(stored: unknown): stored is Token {
  const fields = Object.entries(NO_TOKEN);
  return isRecord(stored) && fields.every(([name, usual]) => typeof stored[name] === typeof usual);
}

export class Tokens {
  /** Counts changes of `value`. */
  readonly changes = new Signal(0);
  private readonly kept: StoredFields<Fields>;

  /** By the address too, so that no server gets another's token by claiming its identity. */
  constructor(address: string) {
    const area = framedCopy ? "visit" : "localStorage";
    this.kept = new StoredFields<Fields>(area, `pentacade.account.${address}`, {
      ...NO_ACCOUNT,
      spares: [],
    });
  }

  get value(): Fields {
    return this.kept.value;
  }

  get holding(): Holding {
    const { token, deleted, lost } = this.value;
    if (!token) return deleted ? "deleted" : "none";
    return isLoss(lost) ? lost : "held";
  }

  change(fields: Partial<Fields>): void {
    this.kept.change(fields);
    this.changes.value++;
  }

  /** Those that were put aside, and that this database may know. */
  sparesFor(database: string): Token[] {
    return this.spares.filter((spare) => [database, ""].includes(spare.database));
  }

  /** Puts the one in hand aside. */
  take(next: Partial<Token>): void {
    const { token, database, named, offered } = this.value;
    const all = [...this.spares, { token, database, named, offered }];
    const spares = all.filter((spare) => spare.token !== "" && spare.token !== next.token);
    this.change({ ...NO_ACCOUNT, ...next, spares });
  }

  /** This database does not know the one in hand. */
  noteLoss(database: string): void {
    const own = this.value.database;
    const lost: Loss = own === "" ? "unknown" : own === database ? "gone" : "elsewhere";
    if (lost !== this.value.lost) this.change({ lost, told: false });
  }

  noteDeletion(): void {
    this.change({ ...NO_ACCOUNT, deleted: true });
    this.kept.unstore();
  }

  /** With a way back in hand, a portal need no longer hold a token that was stored there before. */
  noteRecoveryCode(): void {
    this.change({ offered: true });
    this.kept.unstore();
  }

  private get spares(): Token[] {
    return this.value.spares.filter(isToken);
  }
}
