// Gathers modules that would otherwise each be a file smaller than the headers of its request.
import type { Rollup } from "vite";

/** What most games use and the hub does not. */
const KIT = [
  /web\/widgets\/(action-button|arcade-button|coaching|prompt|readouts|result|scene-window|shop-card)\./,
  /web\/(device\/date|input\/lost-pads|play\/(clock|hooks|pause)|settings\/picks)\./,
  /\/(check-bold|(crown|fast-forward|hand-pointing|house|lock-key|pause|play|sword|timer|trash|trophy|users-three)-fill)\.svg/,
];
const MACHINE = /web\/(engine\/(frame|layouts\.gen|machine|start-worker)|saves\/fold)\.ts/;

function loadsWithPage(
  id: string,
  graph: Rollup.ManualChunkMeta,
  seen = new Set<string>(),
): boolean {
  const module = seen.has(id) ? null : graph.getModuleInfo(id);
  seen.add(id);
  return (
    !!module && (module.isEntry || module.importers.some((by) => loadsWithPage(by, graph, seen)))
  );
}

export function chunkOf(id: string, graph: Rollup.ManualChunkMeta): string | undefined {
  // Once other chunks are named, the bundler would split what the page itself needs.
  if (loadsWithPage(id, graph)) return "index";
  if (MACHINE.test(id)) return "machine";
  return KIT.some((part) => part.test(id)) ? "kit" : undefined;
}
