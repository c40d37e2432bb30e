// An account's entries: adding them without loss or doubling, and reading what a device lacks.
#pragma once

#include "apps/server/store/account.hpp"
#include "apps/server/store/api.hpp"
#include "apps/server/store/store.hpp"

namespace server {

struct Offer {
  /// An object whose id is text with no NUL.
  sim::Json entry;
  /// The server made it, so it stands against any other of its id.
  bool awarded = false;
};

/// Null if it is not among them.
const KeptGame* find_game(const std::vector<KeptGame>& games, std::string_view id);

/// Empty unless `entry` is an object with an id that can be stored.
std::string id_of_entry(const sim::Json& entry);

/// Returns the account's own versions of those that were offered with other contents.
std::vector<sim::Json> add_entries(Sql& sql, Account& account, const KeptGame& game,
                                   const std::vector<Offer>& offers);

/// Adds those of every game, even one that is not among `games`.
void copy_entries(Sql& sql, const Account& from, Account& to, const std::vector<KeptGame>& games);

/// Throws a `ApiError` if the account has grown past `most_entries`.
void check_growth(const Account& account, std::int64_t count_before, std::int64_t most_entries);

Synced sync_entries(Sql& sql, const std::string& token_hash, const KeptGame& game, const Sync& sync,
                    std::int64_t most_entries);

}  // namespace server
