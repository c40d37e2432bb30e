// Words the result screen: why a match ended, its stars and what it has opened.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/messages.hpp"

namespace bedwars {

/// Such as "2:05".
std::string clock_text(int seconds);
ResultCard result_card(const State& state);

}  // namespace bedwars
