#include "apps/server/store/sqlite.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <thread>
#include <unordered_map>
#include <utility>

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
    Rows rows;
    execute(statement, values, [&](Row& row) { rows.push_back(std::move(row)); });
    return rows;
  }

  void each(const std::string& query, const std::function<void(const Row&)>& take) override {
    execute(query, {}, take);
  }

  void defer_syncs() override { run("PRAGMA synchronous = NORMAL", {}); }

  /// What FULL does at each commit, and NORMAL leaves out.
  void sync() override {
    sqlite3_file* log = nullptr;
    check(sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_JOURNAL_POINTER,
                               static_cast<void*>(&log)));
    if (log->pMethods && log->pMethods->xSync(log, SQLITE_SYNC_NORMAL) != SQLITE_OK) {
      throw SqlDown("the disk failed to sync");
    }
  }

  bool empty_log() override {
    const auto usual = std::exchange(patience_, std::chrono::milliseconds(20));
    const int code = sqlite3_wal_checkpoint_v2(handle_.get(), "main", SQLITE_CHECKPOINT_TRUNCATE,
                                               nullptr, nullptr);
    patience_ = usual;
    return code != SQLITE_BUSY && check(code) == SQLITE_OK;
  }

  bool is_postgres() const override { return false; }

  /// What is written to a file that was removed or replaced is lost.
  bool has_hung_up() override {
    int moved = 0;
    sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
  }

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

  Statement prepare(const std::string& statement) {
    if (auto kept = prepared_.extract(statement)) return std::move(kept.mapped());
    // SQLite would number $2 by where it first stands.
    std::string text = statement;
    std::replace(text.begin(), text.end(), '$', '?');
    sqlite3_stmt* made = nullptr;
    check(sqlite3_prepare_v2(handle_.get(), text.c_str(), -1, &made, nullptr));
    return {made, sqlite3_finalize};
  }

  void execute(const std::string& statement, const std::vector<SqlValue>& values,
               const std::function<void(Row&)>& take) {
    Statement held = prepare(statement);
    sqlite3_stmt* step = held.get();
    int place = 0;
    for (const SqlValue& value : values) {
      ++place;
      if (const auto* words = std::get_if<std::string>(&value)) {
        check(sqlite3_bind_text(step, place, words->data(), words->size(), nullptr));
      } else if (const auto* number = std::get_if<std::int64_t>(&value)) {
        check(sqlite3_bind_int64(step, place, *number));
      }
    }
    while (check(sqlite3_step(step)) == SQLITE_ROW) {
      Row row(sqlite3_column_count(step));
      for (int column = 0; column < std::ssize(row); ++column) {
        const auto* letters = reinterpret_cast<const char*>(sqlite3_column_text(step, column));
        if (letters) row[column] = letters;
      }
      take(row);
    }
    sqlite3_reset(step);
    sqlite3_clear_bindings(step);
    constexpr std::size_t most_prepared = 100;
    if (prepared_.size() >= most_prepared) prepared_.clear();
    // Some pragmas do their work as they are prepared.
    if (!statement.starts_with("PRAGMA")) prepared_.emplace(statement, std::move(held));
  }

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
    // A quota or a limit on a file's size gives the last two.
    const int exact = sqlite3_extended_errcode(handle_.get());
    if (code == SQLITE_FULL || exact == SQLITE_IOERR_WRITE || exact == SQLITE_IOERR_SHMSIZE) {
      throw SqlFull(cause);
    }
    if (code == SQLITE_BUSY || code == SQLITE_CANTOPEN || code == SQLITE_IOERR)
      throw SqlDown(cause);
    throw SqlError(cause);
  }

  std::unique_ptr<sqlite3, decltype(&sqlite3_close)> handle_{nullptr, sqlite3_close};
  std::unordered_map<std::string, Statement> prepared_;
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
       {"journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON",
        // In KiB. A link of a long save writes all over its index.
        "cache_size = -16000",
        // In pages. Each checkpoint costs three syncs.
        "wal_autocheckpoint = 4000"}) {
    sql->run(std::string("PRAGMA ") + setting);
  }
  return sql;
}

std::unique_ptr<Sql> build_sqlite(const std::filesystem::path& file) {
  std::unique_ptr<Sql> sql =
      std::make_unique<Sqlite>(file.empty() ? ":memory:" : file_uri(file),
                               SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI, usual_patience);
  for (const char* setting :
       {"journal_mode = MEMORY", "synchronous = OFF", "foreign_keys = ON", "cache_size = -16000"}) {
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
