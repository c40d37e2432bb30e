// Words the result screen: why a match ended, its stars and what it has opened.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/messages.hpp"

namespace bedwars {

/// Such as "2:05".
std::string clock_text(int seconds);
/// Whether endless has been played to its end.
bool is_dawn(const State& state);
ResultCard result_card(const State& state);

}  // namespace bedwars
