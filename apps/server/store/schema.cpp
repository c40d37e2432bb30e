#include "apps/server/store/schema.hpp"

#include <set>

#include "apps/server/http/secrets.hpp"

namespace server {
namespace {

struct Migration {
  /// All that exist once it has run.
  std::vector<const char*> tables;
  /// Each is read alike by SQLite and PostgreSQL.
  std::vector<const char*> statements;
};

/// The first makes version 1. A released one never changes: add another, and a fixture for it.
const std::vector<Migration>& migrations() {
  static const std::vector<Migration> all{
      {{"accounts", "tokens", "link_codes", "entries", "results", "standings", "nodes", "rooms"},
       {R"(CREATE TABLE pentacade (
  version BIGINT NOT NULL,
  identity TEXT NOT NULL))",
        R"(CREATE TABLE accounts (
  id TEXT NOT NULL PRIMARY KEY,
  name TEXT NOT NULL DEFAULT '',
  recovery_hash TEXT UNIQUE,
  created_ms BIGINT NOT NULL,
  last_serial BIGINT NOT NULL DEFAULT 0,
  entry_count BIGINT NOT NULL DEFAULT 0))",
        R"(CREATE TABLE tokens (
  hash TEXT NOT NULL PRIMARY KEY,
  account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE))",
        "CREATE INDEX tokens_by_account ON tokens (account)",
        R"(CREATE TABLE link_codes (
  hash TEXT NOT NULL PRIMARY KEY,
  account TEXT NOT NULL UNIQUE REFERENCES accounts ON DELETE CASCADE,
  expires_ms BIGINT NOT NULL))",
        R"(CREATE TABLE entries (
  account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
  game TEXT NOT NULL,
  id TEXT NOT NULL,
  body TEXT NOT NULL,
  awarded BIGINT NOT NULL,
  serial BIGINT NOT NULL,
  stamp BIGINT NOT NULL,
  PRIMARY KEY (account, game, id)))",
        // The condition always holds. It keeps PostgreSQL from using this to look for an id.
        "CREATE INDEX entries_in_order ON entries (account, game, serial) WHERE serial > 0",
        R"(CREATE TABLE results (
  game TEXT NOT NULL,
  id TEXT NOT NULL,
  account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
  won BIGINT NOT NULL,
  decided_ms BIGINT NOT NULL,
  PRIMARY KEY (game, id)))",
        "CREATE INDEX results_by_account ON results (account)",
        R"(CREATE TABLE standings (
  account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
  game TEXT NOT NULL,
  wins BIGINT NOT NULL,
  reached_ms BIGINT NOT NULL,
  PRIMARY KEY (account, game)))",
        "CREATE INDEX standings_in_order ON standings (game, wins DESC, reached_ms)",
        R"(CREATE TABLE nodes (
  id TEXT NOT NULL PRIMARY KEY,
  url TEXT NOT NULL,
  draining BIGINT NOT NULL,
  expires_ms BIGINT NOT NULL))",
        R"(CREATE TABLE rooms (
  code TEXT NOT NULL PRIMARY KEY,
  node TEXT NOT NULL,
  game TEXT NOT NULL,
  queue TEXT,
  UNIQUE (game, queue)))",
        "CREATE INDEX rooms_by_node ON rooms (node)"}},
      // A merged account has the recovery codes of both. SQLite cannot drop the unique column.
      {{"accounts", "tokens", "link_codes", "recovery_codes", "entries", "results", "standings",
        "nodes", "rooms"},
       {R"(CREATE TABLE recovery_codes (
  hash TEXT NOT NULL PRIMARY KEY,
  account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE))",
        "CREATE INDEX recovery_codes_by_account ON recovery_codes (account)",
        "INSERT INTO recovery_codes SELECT recovery_hash, id FROM accounts"
        " WHERE recovery_hash IS NOT NULL",
        "UPDATE accounts SET recovery_hash = NULL"}},
  };
  return all;
}

std::set<std::string> table_names(Sql& sql) {
  std::set<std::string> names;
  for (const Row& row : sql.run(
           sql.is_postgres() ? "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
                             : "SELECT tbl_name FROM sqlite_master")) {
    names.insert(row[0]);
  }
  return names;
}

}  // namespace

int schema_version(Sql& sql) {
  const auto tables = table_names(sql);
  if (tables.empty()) return 0;
  if (!tables.contains("pentacade")) {
    throw UnfitDatabase("is another program's: it has the table '" + *tables.begin() +
                        "' and no table 'pentacade'");
  }
  const Rows rows = sql.run("SELECT version FROM pentacade");
  const long long version = rows.size() == 1 ? std::strtoll(rows[0][0].c_str(), nullptr, 10) : 0;
  if (version < 1) throw UnfitDatabase("is damaged: its table 'pentacade' gives no version");
  if (version > std::ssize(migrations())) {
    throw UnfitDatabase("is from a newer release of Pentacade: it has schema " + rows[0][0] +
                        ", and this release reads up to " + std::to_string(migrations().size()));
  }
  for (const std::string table : migrations()[version - 1].tables) {
    if (!tables.contains(table)) throw UnfitDatabase("is damaged: it has no table '" + table + "'");
  }
  return static_cast<int>(version);
}

std::string migrate(Sql& sql) {
  for (bool current = false; !current;) {
    transaction(sql, [&] {
      // The number is any that all nodes agree on.
      if (sql.is_postgres()) sql.run("SELECT pg_advisory_xact_lock(5505)");
      const int version = schema_version(sql);
      current = version == std::ssize(migrations());
      if (current) return;
      for (const char* statement : migrations()[version].statements) sql.run(statement);
      if (version == 0) sql.run("INSERT INTO pentacade VALUES (0, $1)", {random_hex(8)});
      sql.run("UPDATE pentacade SET version = $1", {version + 1});
    });
  }
  const std::string identity = sql.run("SELECT identity FROM pentacade").at(0)[0];
  // It becomes a folder's name.
  if (identity.empty() || identity.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw UnfitDatabase("is damaged: its table 'pentacade' gives no identity");
  }
  return identity;
}

}  // namespace server
