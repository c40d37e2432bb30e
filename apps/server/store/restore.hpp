// `pentacade restore`: puts a backup in a database's place, or changes nothing.
#pragma once

#include "apps/server/store/backup.hpp"

namespace server {

struct Restored {
  BackupContents contents;
  /// A sentence on where the replaced database is kept. It is empty if there was none.
  std::string kept;
};

/// `path` may also be a copy of an SQLite database. Throws std::runtime_error, naming the cause, if
/// the backup is unfit, or the database is in use or another program's.
Restored restore(const Location& location, const std::filesystem::path& path);

}  // namespace server
