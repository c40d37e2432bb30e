// `npm run gallery [GAME]`: runs the hub's and the games' shot lists, which write to build/gallery/.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const names = ["hub", ...readFileSync("games/list.txt", "utf8").split(/\s+/).filter(Boolean)];
const [name] = process.argv.slice(2);
if (name !== undefined && !names.includes(name)) {
  console.error(`There is no gallery of "${name}". Choose from: ${names.join(", ")}.`);
  process.exit(2);
}

const only = name === undefined ? [] : [`/${name}(/e2e/.*)?.shots.ts`];
const { status } = spawnSync("npx", ["playwright", "test", "--project=gallery", ...only], {
  stdio: "inherit",
});
if (status === 0) console.log(`The pictures are in build/gallery/${name ?? ""}`);
process.exit(status ?? 1);
