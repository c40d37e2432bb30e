// A module's data files (engine/sim/data_file.hpp), each fetched when it is first wanted.
import type { Machine } from "./machine.ts";

/** A download that stalls has failed after this long. */
const PATIENCE_MS = 45_000;
/** A reload helps where the host has since moved on to another build. */
const UNDELIVERED = "Part of the game did not download. Check your connection, or reload the page.";

export class DataFiles {
  private readonly downloads = new Map<string, Promise<Uint8Array>>();
  private readonly failed = new Set<string>();

  /** `urls` is what `import.meta.glob` makes of the game's folder in build/wasm/data. */
  constructor(private readonly urls: Readonly<Record<string, string>> = {}) {}

  /**
   * Gives a module the file, and resolves to its bytes. It rejects with an error that a player can
   * read, and the next call then fetches the file anew.
   */
  async give(machine: Machine, name: string): Promise<Uint8Array> {
    const download = this.downloads.get(name) ?? this.download(name);
    this.downloads.set(name, download);
    try {
      const bytes = await download;
      machine.give(name, bytes);
      return bytes;
    } catch (cause) {
      this.downloads.delete(name);
      this.failed.add(name);
      throw new Error(UNDELIVERED, { cause });
    }
  }

  private async download(name: string): Promise<Uint8Array> {
    const [, url] = Object.entries(this.urls).find(([path]) => path.endsWith(`/${name}`)) ?? [];
    if (!url) throw new Error(`The site has no ${name}.`);
    // The browser may have cached a wrong answer.
    const cache = this.failed.has(name) ? "reload" : "default";
    const response = await fetch(url, { cache, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(`${name} came with status ${response.status}.`);
    return new Uint8Array(await response.arrayBuffer());
  }
}
