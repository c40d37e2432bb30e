import { chmodSync, copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cleanUp, tempFolder } from "./support/machine";
import { type Postgres, startPostgres } from "./support/postgres";
import { newToken, program, startServer } from "./support/server";

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres({ tls: true });
}, 120_000);
afterAll(cleanUp, 120_000);

/** Root may look into any folder, so under root the node is another user's. */
function startAtHome(url: string, HOME: string) {
  const folder = tempFolder();
  chmodSync(folder, 0o777);
  copyFileSync(program, join(folder, "pentacade"));
  writeFileSync(join(folder, "index.html"), "");
  return startServer({
    program: join(folder, "pentacade"),
    uid: process.getuid?.() === 0 ? 65534 : undefined,
    env: { HOME },
    data: join(folder, "data"),
    flags: ["--site", folder, "--database", url, "--public-url", "http://127.0.0.1:1"],
  });
}

const encrypted = (url: string) =>
  postgres.query(
    url,
    `SELECT bool_and(ssl) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
     WHERE application_name = 'pentacade' AND datname = current_database()`,
  );

test.each(["", "?sslmode=prefer", "?sslmode=require"])(
  "a node that may not look into its home still has TLS, with the settings '%s'",
  async (settings) => {
    const [url, home] = [await postgres.newDatabase(), join(tempFolder(), "home")];
    mkdirSync(home, { mode: 0 });
    await newToken(await startAtHome(url + settings, home));
    expect(await encrypted(url)).toBe("t");
  },
);

test("TLS that fails is an error, unless the host has chosen to do without", async () => {
  const [url, home] = [await postgres.newDatabase(), tempFolder()];
  chmodSync(home, 0o755);
  mkdirSync(join(home, ".postgresql"));
  writeFileSync(join(home, ".postgresql/root.crt"), "no certificate");
  await expect(startAtHome(url, home)).rejects.toThrow("root certificate");
  await newToken(await startAtHome(`${url}?sslmode=disable`, home));
  expect(await encrypted(url)).toBe("f");
});
