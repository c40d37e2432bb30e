// Evens out the ways in which a transcript can be spelt, and tells its letters apart.
#pragma once

#include <string>
#include <string_view>

#include "engine/sim/result.hpp"

namespace reversi::reader {

inline constexpr std::size_t nowhere = std::string_view::npos;

/// UTF-8 with `\n` for a line's end, and ASCII for full-width letters, dashes, quotes and spaces.
sim::Result<std::string> plain_text(std::string_view bytes);

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr char lowered(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
constexpr bool is_latin(char letter) { return lowered(letter) >= 'a' && lowered(letter) <= 'z'; }
constexpr bool is_alphanumeric(char letter) { return is_latin(letter) || is_digit(letter); }
constexpr bool is_space(char letter) { return letter == ' '; }
constexpr bool is_blank(char letter) { return letter == ' ' || letter == '\n'; }
/// 0 past either end.
constexpr char letter_at(std::string_view text, std::size_t at) {
  return at < text.size() ? text[at] : '\0';
}

/// Where the letters from `at` stop passing `test`.
template <class Test>
constexpr std::size_t end_of(std::string_view text, std::size_t at, Test test) {
  while (at < text.size() && test(text[at])) ++at;
  return at;
}

/// Whether `word`, in any letter case, is one of `list`, whose words are parted by single spaces.
bool is_one_of(std::string_view word, std::string_view list);
bool is_pass_word(std::string_view word);
/// Whether a game can begin on this square.
bool is_opening(std::string_view square);
std::string_view trimmed(std::string_view text);
/// At most that many letters, on one line.
std::string shortened(std::string_view text, std::size_t most_letters);
/// The first number in the text, capped at 9999; 0 if it has none.
int first_number(std::string_view text);

}  // namespace reversi::reader
