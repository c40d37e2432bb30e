#include "apps/server/store/location.hpp"

#include <fcntl.h>
#include <strings.h>

#include <thread>

#include "apps/server/store/postgres.hpp"
#include "apps/server/store/schema.hpp"
#include "apps/server/store/sqlite.hpp"

namespace server {

bool names_postgres(const std::string& flag) {
  const auto has_scheme = [&](std::string_view scheme) {
    return strncasecmp(flag.c_str(), scheme.data(), scheme.size()) == 0;
  };
  return has_scheme("postgres://") || has_scheme("postgresql://");
}

Location locate(const std::string& database_flag, const std::filesystem::path& data_flag) {
  Location location{.data_folder = data_folder_of(data_flag)};
  if (names_postgres(database_flag)) {
    location.url = "postgres" + database_flag.substr(database_flag.find("://"));
    location.place = describe_postgres(location.url);
    return location;
  }
  const auto has = [&](const char* sign) { return database_flag.find(sign) != std::string::npos; };
  if (has(":/") || has("password=") || has("host=") || has("dbname=")) {
    // It is not quoted, since it may hold a password.
    throw std::runtime_error("--database takes a file's path or a URL that starts postgres://");
  }
  const auto file = database_flag.empty() ? location.data_folder / "pentacade.db"
                                          : std::filesystem::absolute(database_flag);
  location.place = file.string();
  location.file = behind_links(file);
  return location;
}

std::unique_ptr<File> take_turn_at(const std::filesystem::path& file) {
  // The lock is on the folder, because to close a descriptor of the file itself would drop
  // SQLite's own locks.
  auto turn = std::make_unique<File>(file.parent_path(), O_RDONLY);
  const auto deadline = std::chrono::steady_clock::now() + opening_patience;
  while (!turn->try_lock()) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw SqlDown("another process keeps its folder locked");
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return turn;
}

std::unique_ptr<Sql> take_turn_at_postgres(const std::string& url) {
  auto sql = open_postgres(url, opening_patience);
  const std::string encoding = sql->run("SHOW server_encoding").at(0)[0];
  if (encoding != "UTF8" && encoding != "SQL_ASCII") {
    throw UnfitDatabase("has the encoding " + encoding + ", and players' names need UTF8");
  }
  // The number is any that all releases agree on.
  sql->run("SELECT pg_advisory_lock(5505)");
  return sql;
}

std::unique_ptr<Sql> check_sqlite(const std::filesystem::path& file) {
  if (!std::filesystem::is_regular_file(file)) throw ForeignDatabase("is not a file");
  // SQLite takes a file of one byte for an empty one, and reads a cut page as if it ended in zeros.
  constexpr int smallest_page = 512;
  if (std::filesystem::file_size(file) % smallest_page != 0) {
    throw SqlDamaged("it is cut short, or is not an SQLite file");
  }
  auto sql = inspect_sqlite(file);
  if (sql->run("PRAGMA application_id").at(0)[0] != "0") {
    throw ForeignDatabase("is another program's: it bears that program's mark");
  }
  schema_version(*sql);
  const std::string verdict = sql->run("PRAGMA quick_check(1)").at(0)[0];
  if (verdict != "ok") throw SqlDamaged(verdict.substr(verdict.rfind('\n') + 1));
  return sql;
}

void explain_fault(const Location& location, const std::string& failure) {
  const std::string named = "the database " + location.place;
  const std::string untouched = ". It was left untouched";
  try {
    throw;
  } catch (const UnfitDatabase& fault) {
    throw std::runtime_error(named + " " + fault.what() + untouched);
  } catch (const SqlDamaged& fault) {
    throw std::runtime_error(named + " is damaged: " + fault.what() + untouched);
  } catch (const std::exception& fault) {
    throw std::runtime_error(named + " " + failure + ": " + fault.what());
  }
}

}  // namespace server
