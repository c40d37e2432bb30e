#include "apps/server/store/restore.hpp"

#include <fcntl.h>

#include <thread>

#include "apps/server/store/backup_loader.hpp"
#include "apps/server/store/draft.hpp"
#include "apps/server/store/kept_copies.hpp"
#include "apps/server/store/schema.hpp"
#include "apps/server/store/sqlite.hpp"

namespace server {
namespace {

namespace fs = std::filesystem;

/// A server that has just been stopped is given a moment to go.
void require_unused(const std::function<bool()>& is_in_use) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  while (is_in_use()) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw UnfitDatabase("is in use. Stop every server and backup that runs on it, and try again");
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
}

/// Backs up the database that is to be replaced, and gives the path, which is empty if the database
/// is. It gives nothing for one that is damaged or newer, which has to be set aside as it is.
std::optional<fs::path> keep_if_readable(const Location& location,
                                         const std::function<Sql&()>& open) {
  try {
    Sql& sql = open();
    return schema_version(sql) == 0 ? fs::path() : keep_backup(sql, location, "before-restore");
  } catch (const ForeignDatabase&) {
    throw;
  } catch (const UnfitDatabase&) {
    return std::nullopt;
  } catch (const SqlError&) {
    return std::nullopt;
  }
}

/// The file itself stays until the new one takes its place, so that there is never none.
fs::path set_files_aside(const Location& location) {
  const std::string aside = name_kept_copy(location, "unreadable.db");
  for (const char* ending : {"", "-wal", "-journal"}) {
    const fs::path from = location.file.string() + ending;
    if (!fs::exists(from)) continue;
    std::error_code no_links;
    fs::create_hard_link(from, aside + ending, no_links);
    if (no_links) fs::copy_file(from, aside + ending);
  }
  return fs::exists(aside) ? aside : aside + "-wal";
}

/// Leaves the file ready to be replaced, and says where its contents are.
fs::path keep_sqlite(const Location& location) {
  const fs::path& file = location.file;
  if (!fs::exists(file)) {
    return fs::exists(file.string() + "-wal") ? set_files_aside(location) : fs::path();
  }
  std::unique_ptr<Sql> sql;
  const auto kept =
      keep_if_readable(location, [&]() -> Sql& { return *(sql = check_sqlite(file)); });
  sql.reset();
  if (!kept) return set_files_aside(location);
  // The log is removed a moment before the file is replaced, and a crash may come between.
  if (!open_sqlite(file, opening_patience)->empty_log()) throw SqlDown("it has come into use");
  return *kept;
}

bool is_sqlite_file(const fs::path& path) {
  std::error_code unreadable;
  if (!fs::is_regular_file(path, unreadable)) return false;
  constexpr std::string_view mark = "SQLite format 3";
  std::string opening(mark.size(), '\0');
  std::ifstream(path, std::ios::binary).read(opening.data(), std::ssize(opening));
  return opening == mark;
}

/// A damaged database may have lost its mark, so the name that a server gives one counts too.
void require_database(const fs::path& file) {
  if (!fs::is_regular_file(file) || fs::is_empty(file) || is_sqlite_file(file) ||
      file.filename() == "pentacade.db") {
    return;
  }
  throw ForeignDatabase(
      "is not an SQLite file. The backup comes first, and the database after --database; "
      "if this is a damaged database, move it away");
}

Restored restore_sqlite(const Location& location, BackupReader& reader) {
  const fs::path& file = location.file;
  require_database(file);
  make_private_folder(file.parent_path());
  const auto turn = take_turn_at(file);
  const auto is_in_use = [&] {
    const auto is_locked = [](const fs::path& path) {
      return fs::is_regular_file(path) && File(path, O_RDWR).has_record_locks();
    };
    // The index of the log still tells when the file itself has been removed.
    return is_locked(file) || is_locked(file.string() + "-shm");
  };
  require_unused(is_in_use);

  const Draft draft(file.parent_path());
  draft.file().give_to_owner_of(fs::exists(file) ? file : file.parent_path());
  Restored restored;
  {
    const auto sql = build_sqlite(draft.file().path());
    transaction(*sql, [&] { restored.contents = load_backup(reader, *sql); });
  }
  draft.file().sync();

  // A server that has lost its connection tries again several times a second.
  require_unused(is_in_use);
  if (const fs::path kept = keep_sqlite(location); !kept.empty()) {
    restored.kept = describe_kept(kept.string());
  }
  for (const char* ending : {"-wal", "-shm", "-journal"}) fs::remove(file.string() + ending);
  turn->sync();
  draft.publish(file);
  return restored;
}

/// Whoever the servers log in as, if this user may give tables to him. So an administrator's
/// restore does not lock them out.
std::string postgres_owner(Sql& sql) {
  const Rows rows = sql.run(
      "SELECT quote_ident(pg_get_userbyid(owner)) FROM (SELECT coalesce("
      " (SELECT relowner FROM pg_class WHERE oid = to_regclass('pentacade')), datdba) AS owner"
      " FROM pg_database WHERE datname = current_database()) AS found"
      " WHERE pg_has_role(owner, 'MEMBER')");
  return rows.empty() ? "CURRENT_USER" : rows[0][0];
}

/// A newer release's tables are known by their reference to `accounts`. Gives the schema's name.
std::string set_tables_aside(Sql& sql, const std::string& owner) {
  std::string schema = name_kept_schema();
  std::set<std::string> tables;
  for (const std::string& table : all_tables(newest_schema())) tables.insert(table);
  for (const Row& row : sql.run("SELECT conrelid::regclass FROM pg_constraint"
                                " WHERE confrelid = to_regclass('accounts')")) {
    tables.insert(row[0]);
  }
  sql.run("CREATE SCHEMA " + schema + " AUTHORIZATION " + owner);
  for (const std::string& table : tables) {
    sql.run(("ALTER TABLE IF EXISTS " + table).append(" SET SCHEMA ").append(schema));
  }
  return schema;
}

Restored restore_postgres(const Location& location, BackupReader& reader) {
  const auto connection = take_turn_at_postgres(location.url);
  Sql& sql = *connection;
  // A node that is starting waits for its turn, and is no user yet.
  const auto is_in_use = [&] {
    sql.run("SELECT pg_stat_clear_snapshot()");
    return !sql.run(
                   "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
                   " AND application_name IN ('pentacade', current_setting('application_name'))"
                   " AND pid NOT IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')")
                .empty();
  };
  require_unused(is_in_use);

  const auto kept = keep_if_readable(location, [&]() -> Sql& { return sql; });
  Restored restored{.kept = kept && !kept->empty() ? describe_kept(kept->string()) : ""};
  try {
    transaction(sql, [&] {
      const std::string owner = postgres_owner(sql);
      if (!kept) restored.kept = describe_kept("its schema " + set_tables_aside(sql, owner));
      for (const std::string& table : all_tables(kept ? schema_version(sql) : 0)) {
        sql.run("DROP TABLE " + table);
      }
      restored.contents = load_backup(reader, sql);
      for (const std::string& table : all_tables(reader.heading().schema)) {
        sql.run("ANALYZE " + table);
        sql.run(("ALTER TABLE " + table).append(" OWNER TO ").append(owner));
      }
      require_unused(is_in_use);
    });
  } catch (const SqlDown&) {
    // It may have been committed.
    throw;
  } catch (const std::exception&) {
    if (kept && !kept->empty()) fs::remove(*kept);
    throw;
  }
  return restored;
}

/// A copy of an SQLite database is made into a backup first, so that it takes the same road.
BackupReader open_backup(const Location& location, const fs::path& path) {
  if (!is_sqlite_file(path)) return BackupReader(path);
  const Location copy{path.string(), "", behind_links(path), location.data_folder};
  if (copy.file == location.file) throw UnfitBackup("is the database itself");
  try {
    const Draft draft(fs::temp_directory_path());
    write_backup(copy, draft.file());
    return BackupReader(draft.file().path());
  } catch (const UnfitDatabase& fault) {
    throw UnfitBackup(fault.what());
  } catch (const SqlError& fault) {
    throw UnfitBackup("is damaged: " + std::string(fault.what()));
  }
}

}  // namespace

Restored restore(const Location& location, const fs::path& path) {
  try {
    BackupReader reader = open_backup(location, path);
    // All of it is checked before anything is touched.
    reader.each_line([](std::string_view) {});
    return location.is_postgres() ? restore_postgres(location, reader)
                                  : restore_sqlite(location, reader);
  } catch (const UnfitBackup& fault) {
    throw std::runtime_error(path.string() + " " + fault.what() + ". Nothing was changed");
  } catch (const std::exception&) {
    explain_fault(location, "cannot be restored from " + path.string());
  }
}

}  // namespace server
