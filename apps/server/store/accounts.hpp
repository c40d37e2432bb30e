// Making, naming, linking and deleting accounts. An unknown token or code throws a `ApiError`.
#pragma once

#include "apps/server/store/account.hpp"
#include "apps/server/store/api.hpp"
#include "apps/server/store/store.hpp"

namespace server {

/// Who asks for what follows, and when.
struct Visit {
  Sql& sql;
  std::string token_hash;
  std::int64_t now_ms = 0;
  /// What the caller's account may grow to.
  std::int64_t most_entries = 0;
  const std::vector<KeptGame>& games;
};

NewAccount create_account(const Visit& visit);
NewAccount enter_account(const Visit& visit, const Coded& typed);
AccountInfo describe_account(const Visit& visit);
Named name_account(const Visit& visit, const Named& typed);
/// A new code ends the earlier ones of its kind.
LinkCode make_link_code(const Visit& visit);
Coded make_recovery_code(const Visit& visit);
AccountInfo link_account(const Visit& visit, const Coded& typed);
void delete_account(const Visit& visit);

}  // namespace server
