#include "games/reversi/tools/links.hpp"

#include <algorithm>

#include "games/reversi/rules/notation.hpp"
#include "games/reversi/tools/text.hpp"

namespace reversi::reader {
namespace {

/// Each escape, such as `%20` or `%2C`, stands for something between two moves.
std::string unescaped(std::string_view part) {
  std::string text;
  for (std::size_t at = 0; at < part.size(); at += part[at] == '%' ? 3 : 1) {
    text += part[at] == '%' ? ' ' : part[at];
  }
  return text;
}

/// Ids in links look much like moves, so it has to open as a game does.
bool opens_a_game(std::string_view part) {
  const std::size_t second =
      end_of(part, 2, [](char letter) { return !is_latin(letter) && !is_digit(letter); });
  return is_opening(part.substr(0, 2)) &&
         (second >= part.size() || square_named(part.substr(second, 2)) != no_square);
}

}  // namespace

std::size_t link_length(std::string_view text) {
  if (!is_one_of(text.substr(0, 4), "www.") && !is_one_of(text.substr(0, 7), "http:// https:/")) {
    return 0;
  }
  return std::min(text.find_first_of(" \n\"<>)]"), text.size());
}

std::string link_contents(std::string_view link) {
  std::string board;
  std::string moves;
  for (std::size_t at = 0; at < link.size();) {
    const std::string_view part = link.substr(at, link.find_first_of("/?&=#", at) - at);
    at += part.size() + 1;
    if (part.size() >= square_count && part.find_first_not_of("-.*XxOo") >= square_count) {
      board = unescaped(part);
    } else if (part.size() > moves.size() && opens_a_game(unescaped(part))) {
      moves = unescaped(part);
    }
  }
  return moves.empty() ? moves : board + "\n" + moves;
}

}  // namespace reversi::reader
