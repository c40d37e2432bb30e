// Between visitors and their accounts: what they bring to a match, and what they take from it.
#pragma once

#include "apps/server/rooms/visitor.hpp"
#include "apps/server/store/ledger.hpp"

namespace server {

/// One seat's result on its way to the database, and who is to hear of it.
struct Payout {
  std::weak_ptr<Visitor> to;
  std::optional<net::Awarded> told;
};

class Payouts {
 public:
  /// `fitted` is called whenever a reading of a visitor's account has ended, well or not.
  Payouts(Ledger& ledger, std::function<void(Visitor&)> fitted)
      : ledger_(ledger), fitted_(std::move(fitted)) {}

  /// Brings the visitor's kit up to date.
  void fit(Visitor& visitor);
  void pay(Reward reward, const std::shared_ptr<Payout>& payout);
  /// Whether every reward is safe, or known not to be.
  bool settled() const { return unanswered_ == 0; }

 private:
  Ledger& ledger_;
  std::function<void(Visitor&)> fitted_;
  int unanswered_ = 0;
};

}  // namespace server
