#include "apps/server/store/backup.hpp"

#include <charconv>

#include "apps/server/store/backup_file.hpp"
#include "apps/server/store/draft.hpp"
#include "apps/server/store/outbox.hpp"
#include "apps/server/store/postgres.hpp"
#include "apps/server/store/schema.hpp"

namespace server {
namespace {

sim::Json value_of(const Column& column, const std::string& text) {
  if (column.nullable && text.empty()) return nullptr;
  if (!column.whole) return text;
  std::int64_t number = 0;
  const char* end = text.data() + text.size();
  if (const auto read = std::from_chars(text.data(), end, number);
      read.ec != std::errc() || read.ptr != end) {
    throw SqlDamaged("its column '" + column.name + "' holds what is not a whole number");
  }
  return number;
}

void write_table(Sql& sql, const Table& table, BackupWriter& writer, BackupContents& contents) {
  writer.add(table_heading(table));
  std::string query = "SELECT " + table.column_list() + " FROM " + table.name;
  // The sqlite3 shell does not cascade, so an account that a host deleted there leaves rows behind.
  if (table.name != "accounts") {
    query += " WHERE EXISTS (SELECT 1 FROM accounts WHERE accounts.id = account)";
    // A restore then fills each index from one end, and not all over a file too large to cache.
    query += " ORDER BY account";
  }
  sim::Json values = sim::Json::array();
  sql.each(query, [&](const Row& row) {
    for (std::size_t at = 0; at < row.size(); ++at)
      values[at] = value_of(table.columns[at], row[at]);
    writer.add(values);
    contents.count_row(table.name);
  });
}

/// The identity of the backup that is there, or nothing if there is nothing to lose.
std::optional<std::string> check_destination(const Location& location,
                                             const std::filesystem::path& path) {
  for (const char* ending : {"", "-wal", "-shm", "-journal"}) {
    if (!location.is_postgres() && path == location.file.string() + ending) {
      throw UnfitBackup("is the database itself");
    }
  }
  if (!std::filesystem::exists(path)) return std::nullopt;
  if (std::filesystem::is_regular_file(path) && std::filesystem::is_empty(path))
    return std::nullopt;
  const BackupHeading earlier = BackupReader(path).heading();
  // The SQLite file that a host has moved up from stays behind, with the same identity.
  if (earlier.postgres && !location.is_postgres()) {
    throw UnfitBackup("is a PostgreSQL database's backup, which --database does not name");
  }
  return earlier.identity;
}

}  // namespace

BackupContents write_backup(Sql& sql, const Location& location, const File& file) {
  if (schema_version(sql) == 0) throw UnfitDatabase("is empty: no server has used it");
  BackupContents contents{.identity = read_identity(sql)};
  // A reward leaves its file only after it is in the database, so in this order none is missed.
  const std::vector<Due> dues = read_outboxes(location.rewards_folder(contents.identity));

  snapshot(sql, [&] {
    const int schema = schema_version(sql);
    BackupWriter writer(file, schema, contents.identity, sql.is_postgres());
    for (const Table& table : account_tables(schema)) write_table(sql, table, writer, contents);
    for (const Due& due : dues) {
      if (is_settled(sql, due)) continue;
      writer.add({{"reward", sim::to_json(due)}});
      ++contents.pending_rewards;
    }
    writer.finish();
  });
  return contents;
}

BackupContents write_backup(const Location& location, const File& file) {
  if (location.is_postgres()) {
    return write_backup(*open_postgres(location.url, opening_patience), location, file);
  }
  if (!std::filesystem::exists(location.file)) {
    throw std::runtime_error("it does not exist. Give the server's --data or --database");
  }
  const auto turn = take_turn_at(location.file);
  return write_backup(*check_sqlite(location.file), location, file);
}

BackupContents back_up(const Location& location, const std::filesystem::path& path) {
  try {
    const auto destination = behind_links(path);
    const auto earlier = check_destination(location, destination);
    const Draft draft(destination.parent_path());
    const BackupContents contents = write_backup(location, draft.file());
    // A nightly backup of a folder that was wiped must not replace the last good one.
    if (earlier && *earlier != contents.identity) throw UnfitBackup("is another database's backup");
    draft.publish(destination);
    return contents;
  } catch (const UnfitBackup& fault) {
    throw std::runtime_error(path.string() + " " + fault.what() +
                             ", and was left untouched. Give the backup another name");
  } catch (const std::exception&) {
    explain_fault(location, "cannot be backed up to " + path.string());
  }
}

}  // namespace server
