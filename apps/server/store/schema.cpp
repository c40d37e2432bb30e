#include "apps/server/store/schema.hpp"

#include <set>

#include "apps/server/http/secrets.hpp"
#include "apps/server/store/sqlite.hpp"

namespace server {
namespace {

struct Migration {
  /// All that exist once it has run, but `pentacade`. Each follows those that it refers to.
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

void run_migrations(Sql& sql, int from, int to) {
  for (int version = from; version < to; ++version) {
    for (const char* statement : migrations()[version].statements) sql.run(statement);
  }
}

}  // namespace

int newest_schema() { return static_cast<int>(migrations().size()); }

int schema_version(Sql& sql) {
  const auto tables = table_names(sql);
  if (tables.empty()) return 0;
  if (!tables.contains("pentacade")) {
    if (tables.contains("link_codes") && tables.contains("standings")) {
      throw UnfitDatabase("is damaged: it has no table 'pentacade'");
    }
    throw ForeignDatabase("is another program's: it has the table '" + *tables.begin() +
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

bool is_identity(const std::string& text) {
  return !text.empty() && text.find_first_not_of("0123456789abcdef") == std::string::npos;
}

std::string read_identity(Sql& sql) {
  std::string identity = sql.run("SELECT identity FROM pentacade").at(0)[0];
  if (!is_identity(identity)) {
    throw UnfitDatabase("is damaged: its table 'pentacade' gives no identity");
  }
  return identity;
}

std::string migrate(Sql& sql) {
  transaction(sql, [&] {
    const int version = schema_version(sql);
    if (version == newest_schema()) return;
    if (version == 0) return make_tables(sql, newest_schema(), random_hex(8));
    run_migrations(sql, version, newest_schema());
    sql.run("UPDATE pentacade SET version = $1", {newest_schema()});
  });
  return read_identity(sql);
}

void make_tables(Sql& sql, int version, const std::string& identity) {
  run_migrations(sql, 0, version);
  sql.run("INSERT INTO pentacade VALUES ($1, $2)", {version, identity});
}

std::vector<std::string> all_tables(int version) {
  if (version == 0) return {};
  const auto& tables = migrations()[version - 1].tables;
  std::vector<std::string> names(tables.rbegin(), tables.rend());
  names.emplace_back("pentacade");
  return names;
}

std::string Table::column_list() const {
  std::string list;
  for (const Column& column : columns) list += (list.empty() ? "" : ", ") + column.name;
  return list;
}

std::vector<Table> account_tables(int version) {
  // SQLite reads the columns out of the migrations, so that they are written once.
  const auto model = build_sqlite();
  run_migrations(*model, 0, version);
  std::vector<Table> tables;
  for (const std::string name : migrations()[version - 1].tables) {
    Table table{name};
    bool of_accounts = name == "accounts";
    for (const Row& row :
         model->run(R"(SELECT name, type, "notnull" FROM pragma_table_info($1))", {name})) {
      table.columns.push_back({row[0], row[1] == "BIGINT", row[2] == "0"});
      of_accounts = of_accounts || row[0] == "account";
    }
    if (of_accounts) tables.push_back(std::move(table));
  }
  return tables;
}

sim::Json table_heading(const Table& table) {
  sim::Json columns = sim::Json::array();
  for (const Column& column : table.columns) columns.push_back(column.name);
  return {{"table", table.name}, {"columns", std::move(columns)}};
}

}  // namespace server
