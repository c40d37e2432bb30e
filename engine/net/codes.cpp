#include "engine/net/codes.hpp"

#include "engine/sim/unicode.hpp"

namespace net {
namespace {

bool is_space(char32_t letter) { return letter <= U' ' || sim::is_odd_space(letter); }

/// Phones' keyboards for Chinese and Japanese type letters and digits at full width.
char32_t narrowed(char32_t letter) {
  return letter > 0xFF00 && letter < 0xFF5F ? letter - 0xFEE0 : letter;
}

}  // namespace

std::string clean_code(std::string_view typed) {
  std::string code;
  for (std::size_t at = 0; at < typed.size();) {
    const char32_t letter = narrowed(sim::next_letter(typed, at));
    if (is_space(letter) || sim::is_invisible(letter) || sim::among(letter, U"-‐‑‒–—−_.")) continue;
    sim::append_letter(code, letter >= U'a' && letter <= U'z' ? letter - U'a' + U'A' : letter);
  }
  return code;
}

}  // namespace net
