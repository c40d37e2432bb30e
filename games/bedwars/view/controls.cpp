#include "games/bedwars/view/controls.hpp"

namespace bedwars {
namespace {

/// The buttons that buy also pick and reroll, so one pressed just as cards come up is ignored.
constexpr int offer_guard_ticks = sim::ticks(0.35);
/// Outlasts the second half of a double press.
constexpr int reroll_guard_ticks = sim::ticks(0.6);
constexpr int reroll_button = 3;
constexpr std::size_t most_waiting_taps = 8;

}  // namespace

void Controls::tap(const Command& command) {
  if (taps_.size() < most_waiting_taps) taps_.push_back(command);
}

Input Controls::read(const cabinet::Devices& devices, const State& state) {
  // The camera looks along -z, so that way is up the screen.
  Input input{.move = {devices.move.x, -devices.move.y}};
  guard_ = std::max(0, guard_ - 1);
  if (std::exchange(offer_number_, state.offer_number) != state.offer_number)
    guard_ = std::max(guard_, offer_guard_ticks);
  for (const Ware ware : sim::all_of<Ware>) {
    const int button = static_cast<int>(ware);
    if (!devices.was_pressed(button)) continue;
    if (state.offer.empty()) {
      tap({.buy = button, .rank = state.hero.wares[ware]});
    } else if (guard_ == 0 && button == reroll_button) {
      input.reroll = state.offer_number;
    } else if (guard_ == 0) {
      input.pick = Choice{button, state.offer_number};
    }
  }
  if (!taps_.empty()) {
    const Command next = taps_.front();
    taps_.erase(taps_.begin());
    if (next.buy && next.rank) input.buy = Choice{*next.buy, *next.rank};
    if (next.perk && next.offer) input.pick = Choice{*next.perk, *next.offer};
    if (next.reroll) input.reroll = next.reroll;
  }
  if (input.reroll && state.hero.rerolls > 0) guard_ = reroll_guard_ticks;
  return input;
}

}  // namespace bedwars
