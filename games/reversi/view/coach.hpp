// The lessons of a player's first game under each rule set.
#pragma once

#include "games/reversi/rules/state.hpp"
#include "games/reversi/view/messages.hpp"

namespace reversi {

/// For a person's turn. It follows from the game alone, so an undo or a reload brings it back.
std::optional<Tip> tip_for(const State& state);

}  // namespace reversi
