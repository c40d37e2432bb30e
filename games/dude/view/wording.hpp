// What the HUD calls things.
#pragma once

#include <string>

#include "games/dude/rules/figures.hpp"
#include "games/dude/view/messages.hpp"

namespace dude {

std::string title_of(const Seen& seen);
std::string goal_of(const Seen& seen);
std::string tally_of(const Seen& seen);
std::string task_of(const Seen& seen, const Player& player);
std::string_view label_of(Use use);
/// Who got through a show's round.
IntroCard roll_call(const Seen& seen);
OutCard out_card(const Player& player);
/// For the first seat, once its match is decided.
ResultCard result_card(const Seen& seen);

}  // namespace dude
