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
  bool won = false;
};

class Ledger {
 public:
  /// Makes something small of all of an account's entries. It runs on the database's thread.
  using Digest = std::function<sim::Json(const std::vector<sim::Json>&)>;

  virtual ~Ledger() = default;

  /// Answers with nothing for an unknown token, or while the database is down. Rewards that have
  /// been answered as `stored` are among the entries.
  virtual void read(const std::string& token, const std::string& game, Digest digest,
                    std::function<void(std::optional<sim::Json>)> done) = 0;

  /// Answers `stored` or `unkept` once, and before that `pending` if the database is down or
  /// slow. After `pending` or `stored` the reward survives `kill -9`, and counts exactly once.
  virtual void award(Reward reward, std::function<void(net::Keeping)> told) = 0;
};

}  // namespace server
