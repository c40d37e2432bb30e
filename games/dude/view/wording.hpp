// What the HUD calls things.
#pragma once

#include <string>

#include "games/dude/rules/queries.hpp"
#include "games/dude/view/messages.hpp"

namespace dude {

inline int whole_seconds(int ticks) {
  return std::max(0, (ticks + sim::ticks_per_second - 1) / sim::ticks_per_second);
}

/// Coarse, so that the panel is not sent again on every tick.
inline float coarse(float share) { return std::floor(share * 100) / 100; }

std::string title_of(const Seen& seen);
std::string goal_of(const Seen& seen);
std::string tally_of(const Seen& seen);
std::string_view label_of(Use use);
/// Who got through a show's round.
IntroCard roll_call(const Seen& seen);
OutCard out_card(const Player& player);
/// Once the seat's match is decided.
ResultCard result_card(const Seen& seen, int seat);

}  // namespace dude
