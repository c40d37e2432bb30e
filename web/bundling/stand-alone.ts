// Copies out, for each game, the part of the site that it needs, under a page that opens it.
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Plugin, Rollup } from "vite";

type File = Rollup.OutputAsset | Rollup.OutputChunk;

/** The games whose sources, modules or data a file was made from. */
function ownersOf(file: File, games: readonly string[]): string[] {
  const sources = file.type === "chunk" ? file.moduleIds : file.originalFileNames;
  if (file.type === "chunk" && file.isEntry) return [];
  const owns = (id: string): boolean => {
    const own = new RegExp(`games/${id}/ui/|/wasm/(data/${id}/|${id}(-tools)?\\.wasm)`);
    return sources.some((path) => own.test(path));
  };
  return games.filter(owns);
}

function textOf(file: File): string {
  if (file.type === "chunk") return file.code;
  return /\.(html|css|js)$/.test(file.fileName) ? Buffer.from(file.source).toString() : "";
}

/** What the page leads to, other games' files apart. Files name each other by their base names. */
function filesOf(id: string, bundle: Rollup.OutputBundle, games: readonly string[]): File[] {
  const files = Object.values(bundle);
  const foreign = files.filter((file) => {
    const owners = ownersOf(file, games);
    return owners.length > 0 && !owners.includes(id);
  });
  const theirStyles = foreign.flatMap((file) =>
    file.type === "chunk" ? [...(file.viteMetadata?.importedCss ?? [])] : [],
  );
  const offered = files.filter(
    (file) => !foreign.includes(file) && !theirStyles.includes(file.fileName),
  );
  const needed = new Set(offered.filter(({ fileName }) => fileName === "index.html"));
  for (const file of needed) {
    const text = textOf(file);
    for (const other of offered) {
      const { fileName } = other;
      if (fileName.startsWith("assets/") && text.includes(basename(fileName))) needed.add(other);
    }
  }
  return [...needed];
}

/** Such a copy is not installed, and has no hub. */
function pageOf(id: string, html: string): string {
  return html
    .replace(/\s*<link rel="(manifest|apple-touch-icon)".*?>/g, "")
    .replace("<title>", `<meta name="pentacade-game" content="${id}">\n    <title>`);
}

/** Writes the folders `<id>/` in `<site>-games/`. `list` is the file that names the games. */
export function standAloneCopies(list: string): Plugin {
  return {
    name: "stand-alone-copies",
    async writeBundle({ dir = "." }, bundle) {
      const games = (await readFile(list, "utf8")).split(/\s+/).filter(Boolean);
      const html = await readFile(join(dir, "index.html"), "utf8");
      await rm(`${dir}-games`, { recursive: true, force: true });
      for (const id of games) {
        const folder = join(`${dir}-games`, id);
        await mkdir(join(folder, "assets"), { recursive: true });
        for (const { fileName } of filesOf(id, bundle, games)) {
          await cp(join(dir, fileName), join(folder, fileName));
        }
        await writeFile(join(folder, "index.html"), pageOf(id, html));
      }
    },
  };
}
