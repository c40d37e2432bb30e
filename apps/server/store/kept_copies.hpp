// The copies that a migration or a restore keeps of what it changes. They hold accounts that their
// players may delete later, so a server removes them after a month.
#pragma once

#include "apps/server/store/location.hpp"

namespace server {

/// An unused name beside SQLite's file, or for PostgreSQL in the data folder.
std::filesystem::path name_kept_copy(const Location& location, const std::string& ending);
/// For tables that cannot be read out of PostgreSQL.
std::string name_kept_schema();

/// Writes a backup under such a name, for the user whose data it is. Throws as `write_backup` does.
std::filesystem::path keep_backup(Sql& sql, const Location& location, const std::string& occasion);

/// A sentence for the host.
std::string describe_kept(const std::string& place);

/// Also removes damaged files of rewards of the same age. `now_ms` is since 1970.
void expire_kept_copies(Sql& sql, const Location& location, const std::string& identity,
                        std::int64_t now_ms);

}  // namespace server
