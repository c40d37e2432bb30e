// Makes a backup's tables, and fills them.
#pragma once

#include "apps/server/store/backup.hpp"
#include "apps/server/store/backup_file.hpp"

namespace server {

/// Call it in a transaction, on a database with none of our tables. It is left at the backup's
/// schema, with the pending rewards stored. Throws `UnfitBackup` or `SqlError`.
BackupContents load_backup(BackupReader& reader, Sql& sql);

}  // namespace server
