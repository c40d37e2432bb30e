// Accounts as rooms need them. No call blocks, and every answer comes later, on the loop's thread.
#pragma once

#include <functional>

#include "engine/net/messages.hpp"

namespace server {

struct Reward {
  /// The account is looked up when the reward is stored, so it may have been linked meanwhile.
  std::string token;
  std::string game;
  /// What the player was called, for the leaderboard.
  std::string name;
  /// Its `id` is unique to the match and the seat.
  sim::Json entry;
  /// It adds to the wins on the leaderboard.
  bool won = false;
};

class Ledger {
 public:
  virtual ~Ledger() = default;

  /// Answers with the id of the token's account. It is empty for an unknown token, or while the
  /// database is down.
  virtual void identify(const std::string& token, std::function<void(std::string)> done) = 0;

  /// Answers `stored` or `unkept` once, and before that `pending` if the database is down or
  /// slow. After `pending` or `stored` the reward survives `kill -9`, and counts exactly once.
  virtual void award(Reward reward, std::function<void(net::Keeping)> told) = 0;
};

}  // namespace server
