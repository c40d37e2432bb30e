// Reads games as people have them: bare or numbered moves, PGN, GGF, SGF, JSON and WTHOR.
#pragma once

#include <string>

#include "engine/sim/result.hpp"
#include "games/reversi/rules/board.hpp"

namespace reversi {

inline constexpr std::size_t most_transcript_bytes = 16 << 20;
/// More whole games than fit in those bytes.
inline constexpr std::size_t most_pasted_games = 150'000;

struct PastedGame {
  /// Its place in the text, from 1. Games that are left out count.
  int number = 0;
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
  PENTACADE_FIELDS(PastedGame, number, mode, moves, move_count, first, second, first_name,
                   second_name)
};

struct PastedGames {
  /// At least one.
  std::vector<PastedGame> games;
  /// For each reason to leave games out, such as another board or start: which, and why.
  std::vector<std::string> notes;
  PENTACADE_FIELDS(PastedGames, games, notes)
};

/// An error names the game, the move and its number.
sim::Result<PastedGames> read_games(std::string_view bytes);

}  // namespace reversi
