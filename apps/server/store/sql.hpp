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
using SqlValue = std::variant<std::int64_t, std::string>;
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

  virtual bool is_postgres() const = 0;
  /// Between statements, tells at once whether the other end has hung up.
  virtual bool has_hung_up() { return false; }
};

/// All or nothing. `work` may be run more than once. SQLite lets one transaction in at a time;
/// with PostgreSQL, `work` locks the rows that it depends on.
void transaction(Sql& sql, const std::function<void()>& work);

}  // namespace server
