#include "games/reversi/tools/tokens.hpp"

#include "games/reversi/rules/notation.hpp"
#include "games/reversi/tools/text.hpp"

namespace reversi::reader {
namespace {

constexpr std::string_view first_colors = "b x black dark yellow noir 黒";
constexpr std::string_view second_colors = "w o white light blue blanc 白";
/// Words that may stand among moves and mean nothing.
constexpr std::string_view fillers = "move moves plays played then and at to";

bool is_color(std::string_view word) {
  return is_one_of(word, first_colors) || is_one_of(word, second_colors);
}

bool has_square_at(std::string_view run, std::size_t at) {
  return at < run.size() && square_named(run.substr(at, 2)) != no_square;
}

/// The length of the pass that `run` starts with, or 0.
std::size_t pass_length(std::string_view run) {
  // "pass" comes first, since no square starts with an s.
  for (const std::size_t length : {4, 2}) {
    if (run.size() >= length && is_pass_word(run.substr(0, length))) return length;
  }
  return 0;
}

/// Whether it is moves run together, though some may be mistyped.
bool holds_moves(std::string_view run) {
  const std::size_t pass = pass_length(run);
  if (has_square_at(run, pass) ||
      (pass > 0 && pass + pass_length(run.substr(pass)) == run.size())) {
    return true;
  }
  for (std::size_t at = 0; at < run.size(); ++at) {
    if (has_square_at(run, at) && has_square_at(run, at + 2)) return true;
  }
  return false;
}

Kind kind_of_word(std::string_view word) {
  if (is_pass_word(word)) return Kind::pass;
  if (is_color(word)) return Kind::color;
  const bool is_coordinate = word.size() > 1 && end_of(word, 1, is_digit) == word.size();
  return is_coordinate ? Kind::slip : Kind::word;
}

/// The first of the moves that are run together.
Token first_move(std::string_view run, bool is_numbering) {
  if (const std::size_t length = pass_length(run)) return {Kind::pass, run.substr(0, length)};
  const std::size_t digits_end = end_of(run, 1, is_digit);
  const bool ends_in_number = is_numbering && digits_end == run.size();
  if (is_digit(run[0]) && ends_in_number) return {Kind::number, run};
  if (has_square_at(run, 0) && (digits_end == 2 || (ends_in_number && run[2] != '0'))) {
    return {Kind::square, run.substr(0, 2)};
  }
  return {Kind::slip, run.substr(0, std::max<std::size_t>(digits_end, 2))};
}

}  // namespace

void add_tokens(std::string_view run, bool is_numbering, std::vector<Token>& tokens) {
  const auto take = [&](Token token) {
    tokens.push_back(token);
    run.remove_prefix(token.text.size());
  };
  const std::size_t digits = end_of(run, 0, is_digit);
  if (digits == run.size() || (digits > 0 && holds_moves(run.substr(digits)))) {
    take({Kind::number, run.substr(0, digits)});
  } else if (is_color(run.substr(0, 1)) && has_square_at(run, 1)) {
    take({Kind::color, run.substr(0, 1)});
  }
  if (run.empty() || is_one_of(run, fillers)) return;
  if (!holds_moves(run)) {
    take({digits > 0 ? Kind::word : kind_of_word(run), run});
  }
  while (!run.empty()) take(first_move(run, is_numbering));
}

Side side_named(std::string_view color) {
  return is_one_of(color, first_colors) ? Side::yellow : Side::blue;
}

}  // namespace reversi::reader
