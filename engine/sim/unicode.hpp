// Text that users bring, which is UTF-8, and its letters.
#pragma once

#include <string>
#include <string_view>

#include "engine/sim/result.hpp"

namespace sim {

/// The bytes without a byte-order mark, or advice if they are not UTF-8 text. No other encoding is
/// guessed at, since a wrong guess would misread the text and say nothing.
Result<std::string_view> checked_utf8(std::string_view bytes);

/// The same with `\n` for a line's end, plain spaces, and nothing that cannot be seen.
Result<std::string> visible_text(std::string_view bytes);

/// Whether this byte of UTF-8 belongs to the letter before it.
constexpr bool continues_letter(char byte) { return (byte & 0xc0) == 0x80; }
/// The letter that starts at `at`, which moves past it.
char32_t next_letter(std::string_view text, std::size_t& at);
void append_letter(std::string& text, char32_t letter);

constexpr bool among(char32_t letter, std::u32string_view letters) {
  return letters.find(letter) != std::u32string_view::npos;
}
/// A no-break, thin, wide or blank space.
bool is_odd_space(char32_t letter);
/// A soft hyphen, a mark of direction or the like.
bool is_invisible(char32_t letter);

}  // namespace sim
