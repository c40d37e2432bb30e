// One connection to SQLite or PostgreSQL. Values travel as bound parameters: $1, $2 and so on.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace server {

/// Text must be UTF-8 with no NUL, which PostgreSQL refuses.
using SqlValue = std::variant<std::int64_t, std::string, std::nullptr_t>;
/// Every column comes as text, and NULL as empty text.
using Row = std::vector<std::string>;
using Rows = std::vector<Row>;

inline std::int64_t whole(const std::string& column) { return std::stoll(column); }

/// A statement failed, and the connection is still good.
struct SqlError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The database is gone, silent or locked. The connection is of no more use.
struct SqlDown : SqlError {
  using SqlError::SqlError;
};

/// The database says that its own files are unsound.
struct SqlDamaged : SqlError {
  using SqlError::SqlError;
};

/// The disk has no room for a write. Reading still works.
struct SqlFull : SqlError {
  using SqlError::SqlError;
};

/// Another transaction got in between. `transaction` starts again.
struct SqlOvertaken : SqlError {
  using SqlError::SqlError;
};

/// How long a database may be silent or locked before it counts as down.
inline constexpr std::chrono::milliseconds usual_patience{1500};
/// The same while a node starts, when another may be migrating.
inline constexpr std::chrono::milliseconds opening_patience{60000};

/// For one thread at a time.
class Sql {
 public:
  virtual ~Sql() = default;

  virtual Rows run(const std::string& statement, const std::vector<SqlValue>& values) = 0;
  Rows run(const std::string& statement) { return run(statement, {}); }
  /// For more rows than memory should hold. Call it in a transaction.
  virtual void each(const std::string& query, const std::function<void(const Row&)>& take) = 0;

  /// From now on a commit does not wait for the disk, and a power cut may undo it until `sync`.
  virtual void defer_syncs() = 0;
  virtual void sync() = 0;
  /// Moves SQLite's log into its file, and cuts it to nothing. It fails at once while others read.
  virtual bool empty_log() { return true; }

  virtual bool is_postgres() const = 0;
  /// Between statements, tells at once whether the other end has hung up.
  virtual bool has_hung_up() { return false; }

  /// How many of `transaction` have succeeded.
  std::int64_t commits = 0;
};

/// All or nothing. `work` may be run more than once. SQLite lets one transaction in at a time;
/// with PostgreSQL, `work` locks the rows that it depends on.
void transaction(Sql& sql, const std::function<void()>& work);

/// `work` only reads, and sees the database as it was at one moment. Writers do not wait for it.
void snapshot(Sql& sql, const std::function<void()>& work);

}  // namespace server
