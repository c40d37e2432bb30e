// The words of a list of moves, each told by its spelling alone.
#pragma once

#include <string_view>
#include <vector>

#include "games/reversi/rules/board.hpp"

namespace reversi::reader {

enum class Kind : std::uint8_t {
  square,
  pass,
  /// Meant as a square, by the look of it: "i9", "f55".
  slip,
  color,
  number,
  word,
};

struct Token {
  Kind kind{};
  /// A part of the whole text, so that its neighbours there can be found.
  std::string_view text;
};

/// Adds the tokens of a run of letters and digits, such as "f5d6pa", "12f5", "Bf5" or "Round".
/// `is_numbering` says that the digits at its end may be the next move's number, as in "1.f52.d6".
void add_tokens(std::string_view run, bool is_numbering, std::vector<Token>& tokens);

/// The side that a `color` token names.
Side side_named(std::string_view color);

}  // namespace reversi::reader
