// Named fields in the browser's own storage, which may be denied. docs/saves.md lists them.
import { isRecord } from "./saves/entry.ts";

/** `visit` writes only to memory. It starts from what `localStorage` may already hold. */
type Area = "localStorage" | "sessionStorage" | "visit";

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
    if (this.area === "visit") return false;
    try {
      this.storage.setItem(this.key, JSON.stringify(whole));
      unstored.delete(this.key);
      return true;
    } catch {
      return false;
    }
  }

  forget(): void {
    unstored.delete(this.key);
    try {
      this.storage.removeItem(this.key);
    } catch {
      // Then nothing was stored either.
    }
  }

  /** For `visit`: takes out of storage what was there, which then lasts only for this one. */
  unstore(): void {
    if (this.area !== "visit") return;
    const whole = this.read();
    this.forget();
    unstored.set(this.key, whole);
  }

  private get storage(): Storage {
    return globalThis[this.area === "visit" ? "localStorage" : this.area];
  }

  private read(): Record<string, unknown> {
    try {
      const stored: unknown =
        unstored.get(this.key) ?? JSON.parse(this.storage.getItem(this.key) ?? "{}");
      return isRecord(stored) ? stored : {};
    } catch {
      return {};
    }
  }
}
