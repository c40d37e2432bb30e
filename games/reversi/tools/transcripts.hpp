// Reads games as people have them: bare or numbered moves, PGN, GGF and SGF.
#pragma once

#include <string>

#include "engine/sim/result.hpp"
#include "games/reversi/rules/board.hpp"

namespace reversi {

inline constexpr std::size_t most_transcript_bytes = 16 << 20;
/// More whole games than fit in those bytes.
inline constexpr std::size_t most_pasted_games = 150'000;

struct PastedGame {
  /// Classic, unless the text is our own copy of a fight or a brawl.
  Mode mode = Mode::classic;
  /// As `moves_text` writes them.
  std::string moves;
  int move_count = 0;
  /// The discs on the board, of the side that moved first and of the other.
  int first = 0;
  int second = 0;
  /// The players, where the text names them.
  std::string first_name;
  std::string second_name;
  PENTACADE_FIELDS(PastedGame, mode, moves, move_count, first, second, first_name, second_name)
};

/// At least one game, or an error that names the game, the move and its number.
sim::Result<std::vector<PastedGame>> read_games(std::string_view bytes);

}  // namespace reversi
