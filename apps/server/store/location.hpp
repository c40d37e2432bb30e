// Where `--database` and `--data` lead, and how a database is looked at before it is used.
#pragma once

#include <filesystem>
#include <memory>

#include "apps/server/store/files.hpp"
#include "apps/server/store/sql.hpp"

namespace server {

struct Location {
  /// For the host to read. It holds no password.
  std::string place;
  /// One of the two is empty.
  std::string url;
  std::filesystem::path file;
  std::filesystem::path data_folder;

  bool is_postgres() const { return !url.empty(); }
  std::filesystem::path rewards_folder(const std::string& identity) const {
    return data_folder / "rewards" / identity;
  }
};

bool names_postgres(const std::string& flag);

/// Either flag may be empty. It makes nothing, and throws std::runtime_error for a malformed one.
Location locate(const std::string& database_flag, const std::filesystem::path& data_flag);

/// Starting servers, backups and restores take turns at an SQLite file, for as long as they hold
/// this. Its folder must exist.
std::unique_ptr<File> take_turn_at(const std::filesystem::path& file);
/// Starting nodes and restores do so at PostgreSQL, for as long as this connection lasts.
std::unique_ptr<Sql> take_turn_at_postgres(const std::string& url);

/// Reads the whole file, changing nothing, and gives the connection. Call it in turn. Throws
/// `UnfitDatabase` or `SqlDamaged`.
std::unique_ptr<Sql> check_sqlite(const std::filesystem::path& file);

/// Call it in a `catch`: throws a std::runtime_error that names the database and the cause.
/// `failure` goes on from "the database X".
[[noreturn]] void explain_fault(const Location& location, const std::string& failure);

}  // namespace server
