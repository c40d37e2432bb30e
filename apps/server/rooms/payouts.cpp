#include "apps/server/rooms/payouts.hpp"

namespace server {

void Payout::announce() const {
  const auto visitor = to.lock();
  if (visitor && told)
    visitor->tell({.awarded = net::Awarded{told->entry, told->keeping, belated}});
}

void Payouts::pay(Reward reward, const std::shared_ptr<Payout>& payout) {
  ++unanswered_;
  const auto told = [this, payout, entry = reward.entry](net::Keeping keeping) {
    if (!payout->told) --unanswered_;
    payout->told = net::Awarded{entry, keeping};
    payout->announce();
  };
  if (reward.token.empty()) return told(net::Keeping::unkept);
  ledger_.award(std::move(reward), told);
}

}  // namespace server
