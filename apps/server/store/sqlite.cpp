#include "apps/server/store/sqlite.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <thread>

namespace server {
namespace {

class Sqlite final : public Sql {
 public:
  Sqlite(const std::string& name, int flags, std::chrono::milliseconds patience)
      : patience_(patience) {
    sqlite3* opened = nullptr;
    const int code = sqlite3_open_v2(name.c_str(), &opened, flags, nullptr);
    handle_.reset(opened);
    check(code);
    sqlite3_busy_handler(opened, wait_for_lock, this);
  }

  Rows run(const std::string& statement, const std::vector<SqlValue>& values) override {
    // SQLite would number $2 by where it first stands.
    std::string text = statement;
    std::replace(text.begin(), text.end(), '$', '?');
    sqlite3_stmt* step = nullptr;
    check(sqlite3_prepare_v2(handle_.get(), text.c_str(), -1, &step, nullptr));
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> held(step, sqlite3_finalize);

    int place = 0;
    for (const SqlValue& value : values) {
      const auto* words = std::get_if<std::string>(&value);
      check(words ? sqlite3_bind_text(step, ++place, words->data(), words->size(), nullptr)
                  : sqlite3_bind_int64(step, ++place, std::get<std::int64_t>(value)));
    }
    Rows rows;
    while (check(sqlite3_step(step)) == SQLITE_ROW) {
      Row& row = rows.emplace_back();
      for (int column = 0; column < sqlite3_column_count(step); ++column) {
        const auto* letters = reinterpret_cast<const char*>(sqlite3_column_text(step, column));
        row.emplace_back(letters ? letters : "");
      }
    }
    return rows;
  }

  bool is_postgres() const override { return false; }

 private:
  /// SQLite's own handler backs off, and so seldom finds the gaps of a busy neighbour.
  static int wait_for_lock(void* self, int tries) {
    auto& sqlite = *static_cast<Sqlite*>(self);
    const auto now = std::chrono::steady_clock::now();
    if (tries == 0) sqlite.waiting_since_ = now;
    if (now - sqlite.waiting_since_ > sqlite.patience_) return 0;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return 1;
  }

  int check(int code) const {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return code;
    const std::string cause = sqlite3_errmsg(handle_.get());
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) throw SqlDamaged(cause);
    if (code == SQLITE_BUSY || code == SQLITE_CANTOPEN || code == SQLITE_IOERR)
      throw SqlDown(cause);
    throw SqlError(cause);
  }

  std::unique_ptr<sqlite3, decltype(&sqlite3_close)> handle_{nullptr, sqlite3_close};
  std::chrono::milliseconds patience_;
  std::chrono::steady_clock::time_point waiting_since_;
};

std::string file_uri(const std::filesystem::path& file) {
  std::string uri = "file://";
  for (const char letter : std::filesystem::absolute(file).string()) {
    switch (letter) {
      case '%': uri += "%25"; break;
      case '?': uri += "%3F"; break;
      case '#': uri += "%23"; break;
      default: uri += letter;
    }
  }
  return uri;
}

}  // namespace

std::unique_ptr<Sql> open_sqlite(const std::filesystem::path& file,
                                 std::chrono::milliseconds patience) {
  std::unique_ptr<Sql> sql =
      std::make_unique<Sqlite>(file_uri(file), SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI, patience);
  for (const char* setting :
       {"journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"}) {
    sql->run(std::string("PRAGMA ") + setting);
  }
  return sql;
}

std::unique_ptr<Sql> inspect_sqlite(const std::filesystem::path& file) {
  // Even a reader would leave a new log and its index beside a file that has none.
  const bool logged = std::filesystem::exists(std::filesystem::canonical(file).string() + "-wal");
  return std::make_unique<Sqlite>(file_uri(file) + (logged ? "" : "?immutable=1"),
                                  SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, opening_patience);
}

}  // namespace server
