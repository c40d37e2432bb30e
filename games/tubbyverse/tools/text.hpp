// Letters and strings of valid UTF-8: what the readers of sheets ask of them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/sim/unicode.hpp"

namespace tubbyverse::creator {

inline constexpr std::size_t nowhere = std::string_view::npos;

using sim::among;
using sim::append_letter;
using sim::next_letter;

/// The letter that ends at `at`, which moves to its start.
char32_t previous_letter(std::string_view text, std::size_t& at);

/// The small ASCII letter or digit that this is, in capitals or in a fancy alphabet, or 0.
char plain_letter(char32_t letter);
/// The same, or else the letter without its accent and its capital, in Latin and Cyrillic.
char32_t folded_letter(char32_t letter);
/// A letter, digit or accent of any script, as opposed to punctuation and ornament.
bool is_letter(char32_t letter);
bool is_emoji(char32_t letter);
bool has_letters(std::string_view text);

constexpr bool is_digit(char32_t letter) { return letter >= '0' && letter <= '9'; }
constexpr bool is_capital(char32_t letter) { return letter >= 'A' && letter <= 'Z'; }
constexpr bool is_small(char32_t letter) { return letter >= 'a' && letter <= 'z'; }
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != nowhere;
}

std::string_view trim(std::string_view text, std::string_view letters = " \t\n");
/// Whether `word` is one of `list`, whose words are parted by single spaces.
bool one_of(std::string_view word, std::string_view list);
/// Adds `more` to `text`, after `joint` unless it is the first.
void extend(std::string& text, std::string_view joint, std::string_view more);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
/// FNV-1a, which is the same everywhere.
std::uint32_t hash_of(std::string_view text);

}  // namespace tubbyverse::creator
