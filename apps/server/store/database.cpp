#include "apps/server/store/database.hpp"

#include <fcntl.h>
#include <strings.h>

#include <thread>

#include "apps/server/store/files.hpp"
#include "apps/server/store/postgres.hpp"
#include "apps/server/store/schema.hpp"
#include "apps/server/store/sqlite.hpp"

namespace server {
namespace {

std::string prepare_postgres(const std::string& url) {
  const auto sql = open_postgres(url, opening_patience);
  const std::string encoding = sql->run("SHOW server_encoding").at(0)[0];
  if (encoding != "UTF8" && encoding != "SQL_ASCII") {
    throw UnfitDatabase("has the encoding " + encoding + ", and players' names need UTF8");
  }
  return migrate(*sql);
}

void check_sqlite(const std::filesystem::path& file) {
  if (!std::filesystem::is_regular_file(file)) throw UnfitDatabase("is not a file");
  const auto size = std::filesystem::file_size(file);
  if (size == 0) return;
  // SQLite takes a file of one byte for an empty one, and reads a cut page as if it ended in zeros.
  constexpr int smallest_page = 512;
  if (size % smallest_page != 0) throw SqlDamaged("it is cut short, or is not an SQLite file");
  const auto sql = inspect_sqlite(file);
  if (sql->run("PRAGMA application_id").at(0)[0] != "0") {
    throw UnfitDatabase("is another program's: it bears that program's mark");
  }
  schema_version(*sql);
  const std::string verdict = sql->run("PRAGMA quick_check(1)").at(0)[0];
  if (verdict != "ok") throw SqlDamaged(verdict.substr(verdict.rfind('\n') + 1));
}

std::string prepare_sqlite(const std::filesystem::path& file) {
  make_private_folder(file.parent_path());
  // Processes that start together take turns. The lock is on the folder, because to close a
  // descriptor of the file itself would drop SQLite's own locks.
  const File turn(file.parent_path(), O_RDONLY);
  const auto deadline = std::chrono::steady_clock::now() + opening_patience;
  while (!turn.try_lock()) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw SqlDown("another process keeps its folder locked");
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  if (std::filesystem::exists(file)) {
    check_sqlite(file);
  } else {
    // SQLite gives its other files the permissions of this one.
    File(file, O_WRONLY | O_CREAT).sync();
    turn.sync();
  }
  return migrate(*open_sqlite(file, opening_patience));
}

}  // namespace

bool names_postgres(const std::string& flag) {
  const auto has_scheme = [&](std::string_view scheme) {
    return strncasecmp(flag.c_str(), scheme.data(), scheme.size()) == 0;
  };
  return has_scheme("postgres://") || has_scheme("postgresql://");
}

Database open_database(const std::string& flag) {
  Database database{.postgres = names_postgres(flag)};
  std::function<std::string()> prepare;
  if (database.postgres) {
    const std::string url = "postgres" + flag.substr(flag.find("://"));
    database.place = describe_postgres(url);
    database.connect = [url] { return open_postgres(url, usual_patience); };
    prepare = [url] { return prepare_postgres(url); };
  } else if (flag.find(":/") != std::string::npos || flag.find("password=") != std::string::npos) {
    // It is not quoted, since it may hold a password.
    throw std::runtime_error("--database takes a file's path or a URL that starts postgres://");
  } else {
    const auto file = std::filesystem::absolute(flag);
    database.place = file.string();
    database.connect = [file] { return open_sqlite(file, usual_patience); };
    prepare = [file] { return prepare_sqlite(file); };
  }

  const std::string named = "the database " + database.place;
  const std::string untouched = ". It was left untouched";
  try {
    database.identity = prepare();
  } catch (const UnfitDatabase& fault) {
    throw std::runtime_error(named + " " + fault.what() + untouched);
  } catch (const SqlDamaged& fault) {
    throw std::runtime_error(named + " is damaged: " + fault.what() + untouched);
  } catch (const std::exception& fault) {
    throw std::runtime_error(named + " cannot be opened: " + fault.what());
  }
  return database;
}

}  // namespace server
