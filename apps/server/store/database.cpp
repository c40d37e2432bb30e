#include "apps/server/store/database.hpp"

#include <fcntl.h>

#include "apps/server/http/log.hpp"
#include "apps/server/store/kept_copies.hpp"
#include "apps/server/store/postgres.hpp"
#include "apps/server/store/schema.hpp"
#include "apps/server/store/sqlite.hpp"

namespace server {
namespace {

/// Call it in turn. Returns the database's identity.
std::string bring_up_to_date(Sql& sql, const Location& location) {
  const int version = schema_version(sql);
  if (version == 0 || version == newest_schema()) return migrate(sql);

  std::filesystem::path copy;
  try {
    copy = keep_backup(sql, location, "before-migration");
  } catch (const std::system_error& fault) {
    throw UnfitDatabase("must be migrated, and the backup that comes first cannot be written (" +
                        std::string(fault.what()) + ")");
  }
  try {
    std::string identity = migrate(sql);
    log_info("migrated the database from schema " + std::to_string(version) + ". " +
             describe_kept(copy.string()));
    return identity;
  } catch (const SqlDown&) {
    throw;
  } catch (const SqlError&) {
    // Nothing has changed, and a service that restarts would fill the disk with copies.
    std::filesystem::remove(copy);
    throw;
  }
}

std::string prepare_sqlite(const Location& location) {
  const std::filesystem::path& file = location.file;
  make_private_folder(file.parent_path());
  const auto turn = take_turn_at(file);
  if (std::filesystem::exists(file)) {
    check_sqlite(file);
  } else {
    // SQLite gives its other files the permissions of this one.
    File(file, O_WRONLY | O_CREAT).sync();
    turn->sync();
  }
  return bring_up_to_date(*open_sqlite(file, opening_patience), location);
}

}  // namespace

Database open_database(const Location& location) {
  Database database{.place = location.place, .postgres = location.is_postgres()};
  database.connect = [location] {
    return location.is_postgres() ? open_postgres(location.url, usual_patience)
                                  : open_sqlite(location.file, usual_patience);
  };
  try {
    database.identity = database.postgres
                            ? bring_up_to_date(*take_turn_at_postgres(location.url), location)
                            : prepare_sqlite(location);
  } catch (const std::exception&) {
    explain_fault(location, "cannot be opened");
  }
  return database;
}

}  // namespace server
