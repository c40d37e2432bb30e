// What visitors take from a match to their accounts.
#pragma once

#include "apps/server/rooms/visitor.hpp"
#include "apps/server/store/ledger.hpp"

namespace server {

/// One seat's result on its way to the database, and who is to hear of it.
struct Payout {
  std::weak_ptr<Visitor> to;
  std::optional<net::Awarded> told;
  /// Its room has gone on to another scene.
  bool belated = false;

  /// Tells as much as is known by now.
  void announce() const;
};

class Payouts {
 public:
  explicit Payouts(Ledger& ledger) : ledger_(ledger) {}

  void pay(Reward reward, const std::shared_ptr<Payout>& payout);
  /// Whether every reward is safe, or known not to be.
  bool settled() const { return unanswered_ == 0; }

 private:
  Ledger& ledger_;
  int unanswered_ = 0;
};

}  // namespace server
