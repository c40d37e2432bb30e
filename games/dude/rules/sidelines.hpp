// What one who is out of the running can do, and where everyone has finished.
#pragma once

#include "games/dude/rules/queries.hpp"

namespace dude {

inline constexpr int cheer_rest_ticks = sim::ticks(1.5);

std::optional<int> seat_with_trim(const Seen& seen, int trim);

/// Once the seat's match is decided.
std::optional<int> final_place(const Seen& seen, int seat);

/// No person is left in the round. With none left in the match, that holds to its end.
bool can_skip(const Seen& seen);

/// Once in a match, when out, and only while it is anybody's.
bool can_back(const Seen& seen, int seat, int backed);
/// What a right pick pays this seat. It grows with the time played, so dropping out to guess is
/// the worst pay there is.
int backing_prize(const Seen& seen, int seat);
/// Whether the seat's pick has won, once that is known.
std::optional<bool> backed_the_winner(const Seen& seen, int seat);

}  // namespace dude
