// Files as editors save them, turned into UTF-8, and the letters of that UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace sim {

/// Reads UTF-8, UTF-16 in either order, or Windows-1252. A byte order mark is dropped.
std::string as_utf8(std::string_view bytes);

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
