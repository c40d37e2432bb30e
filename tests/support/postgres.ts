// Runs a real PostgreSQL of its own, in a temporary folder and on a free loopback port.
import { execFile } from "node:child_process";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { atCleanUp, findProgram, freePort, tempFolder, UNPACKED } from "./machine";

const execute = promisify(execFile);

export const password = "open-sesame";

/** Debian keeps the server's programs off PATH, in a folder for each version. */
function programFolders(root: string) {
  const library = join(root, "usr/lib/postgresql");
  const versions = existsSync(library) ? readdirSync(library) : [];
  return versions.sort((a, b) => Number(b) - Number(a)).map((name) => join(library, name, "bin"));
}

/** The project may lie in root's home, which the user that runs the server cannot enter. */
function copyUnpacked(folder: string) {
  for (const part of ["usr/lib/postgresql", "usr/share/postgresql"]) {
    if (existsSync(join(UNPACKED, part))) {
      cpSync(join(UNPACKED, part), join(folder, part), { recursive: true, verbatimSymlinks: true });
    }
  }
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

/** `cleanUp` stops it. */
export async function startPostgres({ tls = false } = {}) {
  const folder = tempFolder();
  const cluster = join(folder, "cluster");
  const port = await freePort();
  // The server refuses to run as root.
  const asRoot = process.getuid?.() === 0;
  const runner = asRoot ? [findProgram("runuser"), "-u", "nobody", "--"] : [];
  if (asRoot) copyUnpacked(folder);
  const folders = [asRoot ? folder : UNPACKED, "/"].flatMap(programFolders);
  const postgresProgram = (name: string) => findProgram(name, folders);
  const manage = (name: string, ...flags: string[]) => {
    const [command = "", ...rest] = [...runner, postgresProgram(name), "-D", cluster, ...flags];
    return execute(command, rest, { cwd: folder, env: { ...process.env, LC_ALL: "C" } });
  };
  const passwordFile = join(folder, "password");
  writeFileSync(passwordFile, password);
  chmodSync(passwordFile, 0o644);
  if (asRoot) await execute("chown", ["nobody", folder]);
  const login = ["-U", "arcade", "-A", "scram-sha-256", "--pwfile", passwordFile];
  await manage("initdb", ...login, "-E", "UTF8", "--no-sync");

  if (tls) {
    const [key, certificate] = [join(cluster, "server.key"), join(cluster, "server.crt")];
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db";
    await execute("openssl", [...request.split(" "), "-keyout", key, "-out", certificate]);
    if (asRoot) await execute("chown", ["nobody", key, certificate]);
  }

  const settings = `-p ${port} -c ssl=${tls} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const urlOf = (name: string) => `postgres://arcade:${password}@127.0.0.1:${port}/${name}`;
  const client = async (name: string, ...flags: string[]) =>
    (await execute(postgresProgram(name), flags)).stdout.trim();
  const query = (url: string, sql: string) => client("psql", "-XAtq", "-d", url, "-c", sql);
  let running = false;
  let frozen: number[] = [];
  let databases = 0;

  const signal = (name: NodeJS.Signals) => {
    for (const pid of frozen) {
      try {
        process.kill(pid, name);
      } catch {
        // That backend has ended meanwhile.
      }
    }
  };

  const postgres = {
    /** Runs one of PostgreSQL's client programs, and gives its output. */
    client,
    /** Gives a line for each row, with `|` between columns. */
    query,

    /** Gives the URL of a new, empty database. */
    async newDatabase(options = "") {
      const name = `arcade${++databases}`;
      await query(urlOf("postgres"), `CREATE DATABASE ${name} ${options}`);
      return urlOf(name);
    },

    async start() {
      if (running) return;
      await manage("pg_ctl", "start", "-w", "-l", join(folder, "log"), "-o", settings);
      running = true;
    },

    /** As in a crash: the next start recovers from the log. */
    async stop() {
      postgres.thaw();
      if (running) await manage("pg_ctl", "stop", "-w", "-m", "immediate");
      running = false;
    },

    /** Its connections stay open, and nothing answers on them. */
    async freeze() {
      const backends = await query(
        urlOf("postgres"),
        "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()",
      );
      const [postmaster] = readFileSync(join(cluster, "postmaster.pid"), "utf8").split("\n");
      frozen = [postmaster, ...backends.split("\n")].map(Number).filter((pid) => pid > 1);
      signal("SIGSTOP");
    },

    thaw() {
      signal("SIGCONT");
      frozen = [];
    },
  };
  atCleanUp(postgres.stop);
  await postgres.start();
  return postgres;
}
