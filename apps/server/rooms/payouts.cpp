#include "apps/server/rooms/payouts.hpp"

namespace server {

void Payouts::fit(Visitor& visitor) {
  if (visitor.token.empty() || visitor.game->kit == nullptr) return fitted_(visitor);
  visitor.outdated = visitor.reading;
  if (std::exchange(visitor.reading, true)) return;
  ledger_.read(visitor.token, visitor.game->info.id, visitor.game->kit,
               [this, weak = visitor.weak_from_this()](std::optional<sim::Json> kit) {
                 const auto asker = weak.lock();
                 if (!asker) return;
                 asker->reading = false;
                 if (kit) asker->person.kit = std::move(*kit);
                 fitted_(*asker);
                 if (asker->outdated) fit(*asker);
               });
}

void Payouts::pay(Reward reward, const std::shared_ptr<Payout>& payout) {
  ++unanswered_;
  const auto told = [this, payout, entry = reward.entry](net::Keeping keeping) {
    if (!payout->told) --unanswered_;
    payout->told = net::Awarded{entry, keeping};
    const auto visitor = payout->to.lock();
    if (!visitor) return;
    visitor->tell({.awarded = payout->told});
    if (keeping == net::Keeping::stored) fit(*visitor);
  };
  if (reward.token.empty()) return told(net::Keeping::unkept);
  ledger_.award(std::move(reward), told);
}

}  // namespace server
