// The ways in which programs write one game's moves in JSON.
#pragma once

#include "games/reversi/tools/json_values.hpp"

namespace reversi::reader {

struct WrittenMoves {
  /// As far as the fault, if there is one.
  std::string text;
  std::string fault;
};

/// A string as it is, and a list as "f5 d6 c3". Its items may be squares by name or by number, or
/// objects that hold one of those or a row and a column.
WrittenMoves written_moves(const JsonValue& moves);

}  // namespace reversi::reader
