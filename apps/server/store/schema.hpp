// The database's tables, as numbered migrations. docs/database.md describes them.
#pragma once

#include "apps/server/store/sql.hpp"
#include "engine/sim/json.hpp"

namespace server {

/// The database is not one that this release may use. The text goes on from "the database X".
struct UnfitDatabase : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// It is not Pentacade's at all, so not even a restore may replace it.
struct ForeignDatabase : UnfitDatabase {
  using UnfitDatabase::UnfitDatabase;
};

int newest_schema();
/// Only reads. An empty database has version 0. Throws `UnfitDatabase`.
int schema_version(Sql& sql);

/// The random name that a database has had from its start. It becomes a folder's name.
bool is_identity(const std::string& text);
std::string read_identity(Sql& sql);

/// Brings the database up to date in one transaction, and returns its identity. Call it in turn.
std::string migrate(Sql& sql);
/// Makes the empty tables of any version, where there are none.
void make_tables(Sql& sql, int version, const std::string& identity);

/// Each stands before those that it refers to. Version 0 has none.
std::vector<std::string> all_tables(int version);

struct Column {
  std::string name;
  /// It holds whole numbers, and not text.
  bool whole = false;
  bool nullable = false;
};

struct Table {
  std::string name;
  std::vector<Column> columns;

  /// For a statement.
  std::string column_list() const;
};

/// Those that a backup holds: `accounts`, and then each that has the column `account`.
std::vector<Table> account_tables(int version);
/// The line that opens a table in a backup.
sim::Json table_heading(const Table& table);

}  // namespace server
