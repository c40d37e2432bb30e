// What the HUD shows of a game as it stands, whatever the player is pointing at.
#pragma once

#include "games/reversi/rules/state.hpp"
#include "games/reversi/view/messages.hpp"

namespace reversi {

/// The squares that a person may play now.
Bits open_squares(const State& state);
/// A letter for each square, out of yellow's, blue's, an open square's and any other's.
std::string squares_text(const State& state, std::string_view letters);
/// It holds the result as soon as the game is over.
Panel scoreboard_of(const State& state);

}  // namespace reversi
