// Copies a database, with the rewards that wait for it, into one file while servers use it.
#pragma once

#include "apps/server/store/location.hpp"

namespace server {

struct BackupContents {
  std::string identity;
  std::int64_t accounts = 0;
  std::int64_t entries = 0;
  std::int64_t pending_rewards = 0;

  void count_row(const std::string& table) {
    accounts += table == "accounts" ? 1 : 0;
    entries += table == "entries" ? 1 : 0;
  }
};

/// Fills an empty file, in the database's own schema. Throws `UnfitDatabase` or `SqlError` for the
/// database, and std::system_error for files.
BackupContents write_backup(Sql& sql, const Location& location, const File& file);
/// The same, opening and checking the database first.
BackupContents write_backup(const Location& location, const File& file);

/// `pentacade backup`. It replaces no file but an empty one or an earlier backup of the same
/// database. Throws std::runtime_error, naming the cause and leaving `path` as it was.
BackupContents back_up(const Location& location, const std::filesystem::path& path);

}  // namespace server
