// Named fields in the browser's own storage, which may be denied. docs/saves.md lists them.
import { isRecord } from "./saves/entry.ts";
import { attempt } from "./tasks.ts";

type Shelf = "localStorage" | "sessionStorage";

/** `visit` writes only to memory. It starts from what `localStorage` may already hold. */
type Area = Shelf | "visit";

/** Undefined if it is missing or damaged. */
export function storedRecord(shelf: Shelf, key: string): Record<string, unknown> | undefined {
  const stored: unknown = attempt(() => JSON.parse(globalThis[shelf].getItem(key) ?? ""));
  return isRecord(stored) ? stored : undefined;
}

/** Tells whether the browser took it. */
export function storeJson(shelf: Shelf, key: string, value: object): boolean {
  try {
    globalThis[shelf].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** What storage refused or was not given, which lasts for this visit. */
const unstored = new Map<string, Record<string, unknown>>();

/** It is read afresh each time, since another tab may have written. */
export class StoredFields<Fields extends object> {
  /** A field that is missing, or not of its default's type, takes the default. */
  constructor(
    private readonly area: Area,
    private readonly key: string,
    private readonly defaults: Fields,
  ) {}

  get value(): Fields {
    const stored = this.read();
    const fits = ([name, usual]: [string, unknown]): [string, unknown] => {
      const found = stored[name] ?? usual;
      const alike = typeof found === typeof usual && Array.isArray(found) === Array.isArray(usual);
      return [name, alike ? found : usual];
    };
    return Object.fromEntries(Object.entries(this.defaults).map(fits)) as Fields;
  }

  /** Tells whether the change will outlast a reload. A later release's fields are written back. */
  change(fields: Partial<Fields>): boolean {
    const whole = { version: 1, ...this.read(), ...fields };
    unstored.set(this.key, whole);
    return (
      this.area !== "visit" && storeJson(this.area, this.key, whole) && unstored.delete(this.key)
    );
  }

  forget(): void {
    unstored.delete(this.key);
    attempt(() => globalThis[this.shelf].removeItem(this.key));
  }

  /** For `visit`: takes out of storage what was there, which then lasts only for this one. */
  unstore(): void {
    if (this.area !== "visit") return;
    const whole = this.read();
    this.forget();
    unstored.set(this.key, whole);
  }

  private get shelf(): Shelf {
    return this.area === "visit" ? "localStorage" : this.area;
  }

  private read(): Record<string, unknown> {
    return unstored.get(this.key) ?? storedRecord(this.shelf, this.key) ?? {};
  }
}
