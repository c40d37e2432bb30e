// The results of matches that a server ran, and the leaderboard that is made of them alone.
#pragma once

#include "apps/server/store/account.hpp"
#include "apps/server/store/api.hpp"
#include "apps/server/store/store.hpp"

namespace server {

/// A reward as it waits on disk. These fields are a stored format.
struct Due {
  std::string token_hash;
  std::string game;
  std::string name;
  sim::Json entry;
  bool won = false;
  /// Since 1970. JSON's numbers are read as doubles.
  double decided_ms = 0;
  PENTACADE_FIELDS(Due, token_hash, game, name, entry, won, decided_ms)
};

enum class Payment : std::uint8_t { made, made_before, no_account };

/// Call it in a transaction. However often it is called for one reward, that counts once.
Payment pay(Sql& sql, const Due& due);

/// It is stored already, or its account is gone.
bool is_settled(Sql& sql, const Due& due);

void move_results(Sql& sql, const Account& from, const Account& to);

/// The token may be unknown.
Leaderboard read_leaderboard(Sql& sql, const std::string& game, const std::string& token_hash);

}  // namespace server
