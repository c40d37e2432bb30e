// The accounts' HTTP calls. Bodies are JSON, and a token goes in `Authorization: Bearer TOKEN`.
//
//   POST api/account                          -> NewAccount
//   GET  api/account                          -> AccountInfo
//   POST api/account/name           Named     -> Named, as it was cleaned
//   POST api/account/sync           Sync      -> Synced
//   POST api/account/link-code                -> LinkCode
//   POST api/account/recovery-code            -> Coded; the earlier ones stop working
//   POST api/account/link           Coded     -> AccountInfo
//   POST api/account/enter          Coded     -> NewAccount; it needs no token
//   POST api/account/delete                   -> {}
//   GET  api/leaderboard/GAME                 -> Leaderboard; a token is optional
//
// `link` takes a link code or a recovery code. It merges the caller's account into the code's,
// whose name stands. Every token and recovery code of either then opens the merged account. A code
// of the caller's own account is refused. `enter` takes the same codes from a device with no
// account.
//
// A failure is `Failure`, with status 400, 401 (the token is unknown, as after a deletion), 404 (a
// wrong or expired code, or an unknown game), 413, 429, or 503 while the database is down.
#pragma once

#include "engine/sim/json.hpp"

namespace server {

struct Failure {
  /// A sentence for the player.
  std::string error;
  PENTACADE_FIELDS(Failure, error)
};

struct NewAccount {
  std::string token;
  PENTACADE_FIELDS(NewAccount, token)
};

struct AccountInfo {
  /// Empty until one is given.
  std::string name;
  int devices = 0;
  bool has_recovery_code = false;
  PENTACADE_FIELDS(AccountInfo, name, devices, has_recovery_code)
};

struct Named {
  std::string name;
  PENTACADE_FIELDS(Named, name)
};

/// Adds entries, and asks for those that the client has not had. Doing it twice changes nothing.
struct Sync {
  std::string game;
  /// From the last `Synced`. An empty one, or one of another account, starts from the beginning.
  std::string cursor;
  /// Flat objects with an `id` and a `kind`, each of at most 1,024 bytes.
  std::vector<sim::Json> entries;
  PENTACADE_FIELDS(Sync, game, cursor, entries)
};

struct Synced {
  /// Up to 500 that follow the cursor, those just sent included, and the account's own version of
  /// any that was sent with other contents. Each replaces the client's entry of the same id.
  std::vector<sim::Json> entries;
  std::string cursor;
  bool more = false;
  /// The ids of sent entries that were too large or not flat. They stay on the device.
  std::vector<std::string> refused;
  /// The cursor was not this account's, as after a link or a restored backup, so these entries are
  /// from the beginning. The account may lack some that the client sent before: send them again.
  bool restarted = false;
  PENTACADE_FIELDS(Synced, entries, cursor, more, refused, restarted)
};

/// It works once.
struct LinkCode {
  std::string code;
  int seconds = 0;
  PENTACADE_FIELDS(LinkCode, code, seconds)
};

/// Codes are given in groups with dashes, and read however they are typed.
struct Coded {
  std::string code;
  PENTACADE_FIELDS(Coded, code)
};

struct Leader {
  /// From 1. Those with equal wins share one.
  int rank = 0;
  std::string name;
  int wins = 0;
  bool you = false;
  PENTACADE_FIELDS(Leader, rank, name, wins, you)
};

/// The best 20, and then the caller if he has a win and is not among them.
struct Leaderboard {
  std::vector<Leader> leaders;
  PENTACADE_FIELDS(Leaderboard, leaders)
};

}  // namespace server
