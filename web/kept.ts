// Named fields in the browser's own storage, which may be denied. docs/saves.md lists them.
import { isRecord } from "./saves/entry.ts";

type Area = "localStorage" | "sessionStorage";

/** What storage refused, which then lasts for this visit. */
const unstored = new Map<string, Record<string, unknown>>();

/** It is read afresh each time, since another tab may have written. */
export class Kept<Fields extends object> {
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
    try {
      globalThis[this.area].setItem(this.key, JSON.stringify(whole));
      unstored.delete(this.key);
      return true;
    } catch {
      unstored.set(this.key, whole);
      return false;
    }
  }

  forget(): void {
    unstored.delete(this.key);
    try {
      globalThis[this.area].removeItem(this.key);
    } catch {
      // Then nothing was stored either.
    }
  }

  private read(): Record<string, unknown> {
    try {
      const stored: unknown =
        unstored.get(this.key) ?? JSON.parse(globalThis[this.area].getItem(this.key) ?? "{}");
      return isRecord(stored) ? stored : {};
    } catch {
      return {};
    }
  }
}
