// An account's row, whose lock puts all changes to the account in one order.
#pragma once

#include <optional>

#include "apps/server/http/http.hpp"
#include "apps/server/store/sql.hpp"

namespace server {

/// The caller's own fault. It ends the transaction, and its text is a sentence for the player.
struct ApiError : std::runtime_error {
  ApiError(Status status, const std::string& sentence)
      : std::runtime_error(sentence), status(status) {}

  Status status;
};

inline ApiError unknown_token() {
  return {Status::unauthorized, "This server does not know this device's account."};
}

/// Locked until the transaction ends.
struct Account {
  std::string id;
  /// Entries are numbered under the lock, so they are committed in the order of their numbers.
  std::int64_t last_serial = 0;
  std::int64_t entry_count = 0;
};

/// The id of the account that the token opens.
std::optional<std::string> find_account(Sql& sql, const std::string& token_hash);
/// The same, or a `ApiError`.
std::string require_account(Sql& sql, const std::string& token_hash);

/// Throws `SqlOvertaken` if the account was merged or deleted since its id was read.
Account lock_account(Sql& sql, const std::string& id);

}  // namespace server
