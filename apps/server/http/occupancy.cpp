#include "apps/server/http/occupancy.hpp"

#include <utility>

namespace server {

Occupancy::Seat::Seat(Occupancy& all, const std::string& address, Clock::time_point now,
                      std::function<void()> close)
    : all_(all),
      holder_(&*all.held_.try_emplace(address).first),
      place_(all.seats_.insert(all.seats_.end(), this)),
      spare_from_(now + stalled_after),
      close_(std::move(close)) {
  ++holder_->second;
}

void Occupancy::Seat::give_up() {
  auto* holder = std::exchange(holder_, nullptr);
  if (holder == nullptr) return;
  all_.seats_.erase(place_);
  if (--holder->second == 0) all_.held_.erase(all_.held_.find(holder->first));
}

bool Occupancy::close_idle(Clock::time_point now) {
  return close_first([now](const Seat& seat) { return seat.spare_from_ <= now; });
}

bool Occupancy::close_unused() {
  return close_first([](const Seat& seat) { return seat.unused_; });
}

bool Occupancy::close_for(const std::string& newcomer) {
  const auto own = held_.find(newcomer);
  const int would_hold = (own == held_.end() ? 0 : own->second) + 1;
  return close_first([=](const Seat& seat) { return seat.holder_->second - 1 > would_hold; });
}

bool Occupancy::close_first(const std::function<bool(const Seat&)>& may_go) {
  const auto rank = [](const Seat* seat) {
    return std::pair(-seat->holder_->second, seat->spare_from_);
  };
  Seat* first = nullptr;
  for (Seat* seat : seats_) {
    if (!may_go(*seat)) continue;
    if (first == nullptr || rank(seat) < rank(first)) first = seat;
  }
  if (first == nullptr) return false;
  first->give_up();
  first->close_();
  return true;
}

}  // namespace server
