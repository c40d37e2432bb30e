#include "games/tubbyverse/tools/encoding.hpp"

#include <algorithm>

#include "games/tubbyverse/rules/creations.hpp"
#include "games/tubbyverse/tools/text.hpp"

namespace tubbyverse::creator {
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

bool is_odd_space(char32_t letter) {
  return (letter >= 0x2000 && letter <= 0x200a) ||
         among(letter, U"\u00a0\u1680\u202f\u205f\u2800\u3000\u3164");
}

bool is_invisible(char32_t letter) {
  return (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2060 && letter <= 0x2069) ||
         (letter >= 0x7f && letter < 0xa0) || among(letter, U"\u00ad\u200b\u200e\u200f\ufeff");
}

}  // namespace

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

sim::Result<std::string> sheet_text(std::string_view bytes) {
  const sim::Error too_long{"The text is too long: the limit is 100,000 bytes."};
  static_assert(most_text_bytes == 100'000);
  if (bytes.size() > 2 * most_text_bytes + 2) return too_long;
  const std::string whole = as_utf8(bytes);
  // DOS ends a text file with Ctrl-Z.
  const std::string_view raw = trim(whole, "\x1a");
  std::string text;
  std::size_t controls = 0;
  for (std::size_t at = 0; at < raw.size();) {
    const char32_t letter = next_letter(raw, at);
    if (letter == '\r') {
      while (at < raw.size() && raw.substr(at).starts_with("\r\n")) ++at;
      if (!raw.substr(at).starts_with('\n')) text += '\n';
    } else if (among(letter, U"\v\f\x85\u2028\u2029")) {
      text += '\n';
    } else if (letter == 0x1b && raw.substr(at).starts_with('[')) {
      // A terminal's colour code, which chat programs use too.
      at = std::min(raw.find_first_not_of("0123456789;", at + 1), raw.size());
      if (at < raw.size() && plain_letter(raw[at]) != 0) ++at;
    } else if (letter < ' ' && letter != '\n' && letter != '\t') {
      ++controls;
    } else if (letter == 0x200c || letter == 0x200d) {
      // Joiners spell emoji and some scripts, but mean nothing beside ASCII.
      if (!text.empty() && text.back() & 0x80 && at < raw.size() && raw[at] & 0x80) {
        append_letter(text, letter);
      }
    } else if (!is_invisible(letter)) {
      append_letter(text, is_odd_space(letter) ? ' ' : letter);
    }
  }
  // One byte in nine of compressed data is a control code; a text has a stray one at most.
  if (controls > 1 && controls * 50 > raw.size()) {
    return sim::Error{
        "This is binary data, not text. Paste the words, or save them as plain text."};
  }
  if (raw.size() > most_text_bytes) return too_long;
  if (trim(text).empty()) return sim::Error{"The text is empty. Write or paste a description."};
  return text;
}

}  // namespace tubbyverse::creator
