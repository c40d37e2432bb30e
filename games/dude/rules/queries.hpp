// Facts that follow from what is seen, for the rules, the bots and the view alike.
#pragma once

#include "games/dude/rules/profile.hpp"
#include "games/dude/rules/state.hpp"
#include "games/dude/rules/tuning.hpp"

namespace dude {

inline bool is_about(const Player& player) {
  return player.status == Status::playing && !player.hidden;
}

int count_with(const Seen& seen, Status status);
/// Those who are not out for good.
int contenders(const Seen& seen);
bool is_last_round(const Seen& seen);

/// Toward the round's goal, 0..1.
float progress_of(const Seen& seen, int seat);

/// The seat that a shove would reach.
std::optional<int> shove_target(const Seen& seen, int seat);
bool can_boost(const Seen& seen, const Player& player, Booster booster);

PENTACADE_ENUM(Use, start_now, search, hide, come_out, bar_door, lift_bar, unlock);

struct Usable {
  Use use{};
  int furniture = 0;
};

/// What the use button would do for this seat.
std::optional<Usable> usable(const Seen& seen, int seat);

std::optional<sim::Outcome> outcome_of(const Seen& seen, int seat);
MatchResult result_of(const Seen& seen, int seat);

}  // namespace dude
