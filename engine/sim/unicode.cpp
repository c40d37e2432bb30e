#include "engine/sim/unicode.hpp"

namespace sim {
namespace {

constexpr char32_t lost_letter = 0xfffd;
/// Windows-1252 from 0x80, where it differs from Latin-1.
constexpr std::u32string_view windows_letters =
    U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

bool is_surrogate(char32_t unit) { return unit >= 0xd800 && unit <= 0xdfff; }

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return 0;
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t letter = unit(at);
    if ((letter & 0xfc00) == 0xd800 && (unit(at + 2) & 0xfc00) == 0xdc00) {
      at += 2;
      letter = 0x10000 + ((letter & 0x3ff) << 10) + (unit(at) & 0x3ff);
    }
    append_letter(text, is_surrogate(letter) ? lost_letter : letter);
  }
  return text;
}

/// How many bytes of well-formed UTF-8 the first letter takes, or 0.
std::size_t utf8_length(std::string_view bytes) {
  const auto first = static_cast<unsigned char>(bytes[0]);
  if (first < 0x80) return 1;
  if (first < 0xc2 || first > 0xf4) return 0;
  const std::size_t length = first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
  std::size_t read = 0;
  const char32_t letter = next_letter(bytes.substr(0, length), read);
  constexpr char32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool sound = letter >= least[length] && letter <= 0x10ffff && !is_surrogate(letter);
  return read == length && sound ? length : 0;
}

/// Unmarked UTF-16 shows in Latin text as a zero in every other byte, from `first`.
bool zeros_alternate(std::string_view bytes, std::size_t first) {
  bytes = bytes.substr(0, 400);
  std::size_t zeros = 0;
  for (std::size_t at = first; at < bytes.size(); at += 2) zeros += bytes[at] == 0 ? 1 : 0;
  return zeros * 4 > bytes.size();
}

}  // namespace

char32_t next_letter(std::string_view text, std::size_t& at) {
  const auto first = static_cast<unsigned char>(text[at++]);
  if (first < 0x80) return first;
  char32_t letter = first & (first < 0xe0 ? 0x1f : first < 0xf0 ? 0x0f : 0x07);
  while (at < text.size() && continues_letter(text[at])) letter = letter << 6 | (text[at++] & 0x3f);
  return letter;
}

void append_letter(std::string& text, char32_t letter) {
  const int more = letter < 0x80 ? 0 : letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
  constexpr char32_t marks[] = {0, 0xc0, 0xe0, 0xf0};
  text += static_cast<char>(marks[more] | letter >> (6 * more));
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (letter >> (6 * i) & 0x3f));
}

bool is_odd_space(char32_t letter) {
  return (letter >= 0x2000 && letter <= 0x200a) ||
         among(letter, U"\u00a0\u1680\u202f\u205f\u2800\u3000\u3164");
}

bool is_invisible(char32_t letter) {
  return (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2060 && letter <= 0x2069) ||
         (letter >= 0x7f && letter < 0xa0) || among(letter, U"\u00ad\u200b\u200e\u200f\ufeff");
}

std::string as_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe")) return from_utf16(bytes.substr(2), false);
  if (bytes.starts_with("\xfe\xff")) return from_utf16(bytes.substr(2), true);
  if (zeros_alternate(bytes, 1)) return from_utf16(bytes, false);
  if (zeros_alternate(bytes, 0)) return from_utf16(bytes, true);
  while (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
  std::string text;
  text.reserve(bytes.size());
  // Letter by letter, since a file that two editors have touched can hold both encodings.
  while (!bytes.empty()) {
    const std::size_t length = utf8_length(bytes);
    const auto byte = static_cast<unsigned char>(bytes[0]);
    if (length == 0) append_letter(text, byte < 0xa0 ? windows_letters[byte - 0x80] : byte);
    text += bytes.substr(0, length);
    bytes.remove_prefix(length == 0 ? 1 : length);
  }
  return text;
}

}  // namespace sim
