// Moves as our own text, for saves, settings and copying. Other people's forms are in tools/.
#pragma once

#include <span>
#include <string>

#include "engine/sim/result.hpp"
#include "games/reversi/rules/board.hpp"

namespace reversi {

/// "f5".
std::string square_name(Square square);
/// In either letter case; `no_square` for anything else.
Square square_named(std::string_view name);

/// "f5", and in a fight with the disc that flips: "f5/e5".
std::string move_name(Mode mode, Move move);
/// The legal move of that name. In a fight, a square alone flips on its longest line.
std::optional<Move> move_named(Mode mode, Position position, std::string_view name);

/// As `solve` reads it: 64 squares from a1 to h8, a space, and the side to move.
std::string position_text(const Board& board);

/// Run together, or in a fight spaced. Passes are left out.
std::string moves_text(Mode mode, std::span<const Move> moves);
/// The inverse of `moves_text`. The error names the first move that is not legal.
sim::Result<std::vector<Move>> moves_from(Mode mode, std::string_view text);
/// What is copied: `moves_text`, after "fight: " or "brawl: " under those rules.
std::string transcript(Mode mode, std::span<const Move> moves);

}  // namespace reversi
