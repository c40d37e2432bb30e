#include "engine/sim/unicode.hpp"

#include <algorithm>

namespace sim {
namespace {

bool is_surrogate(char32_t unit) { return unit >= 0xd800 && unit <= 0xdfff; }

/// How many bytes of well-formed UTF-8 the first letter takes, or 0. No text has a zero byte.
std::size_t utf8_length(std::string_view bytes) {
  const auto first = static_cast<unsigned char>(bytes[0]);
  if (first < 0x80) return first == 0 ? 0 : 1;
  if (first < 0xc2 || first > 0xf4) return 0;
  const std::size_t length = first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
  std::size_t read = 0;
  const char32_t letter = next_letter(bytes.substr(0, length), read);
  constexpr char32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool sound = letter >= least[length] && letter <= 0x10ffff && !is_surrogate(letter);
  return read == length && sound ? length : 0;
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

Result<std::string_view> checked_utf8(std::string_view bytes) {
  while (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
  for (std::string_view rest = bytes; !rest.empty();) {
    const std::size_t length = utf8_length(rest);
    if (length == 0) {
      return Error{
          "This is binary data, or text in another encoding. Save it as plain text in UTF-8."};
    }
    rest.remove_prefix(length);
  }
  return bytes;
}

Result<std::string> visible_text(std::string_view bytes) {
  const auto checked = checked_utf8(bytes);
  if (!checked) return checked.error();
  const std::string_view raw = *checked;
  std::string text;
  text.reserve(raw.size());
  for (std::size_t at = 0; at < raw.size();) {
    const char32_t letter = next_letter(raw, at);
    if (letter >= ' ' && letter < 0x7f) {
      text += static_cast<char>(letter);
    } else if (letter == '\r') {
      while (raw.substr(at).starts_with("\r\n")) ++at;
      if (!raw.substr(at).starts_with('\n')) text += '\n';
    } else if (among(letter, U"\n\v\f\x85\u2028\u2029")) {
      text += '\n';
    } else if (letter == 0x1b && raw.substr(at).starts_with('[')) {
      // A terminal's colour code, which chat programs use too.
      at = std::min(raw.find_first_not_of("0123456789;", at + 1), raw.size());
      if (at < raw.size() && raw[at] >= 'A' && raw[at] <= 'z') ++at;
    } else if (letter == 0x200c || letter == 0x200d) {
      // Joiners spell emoji and some scripts, but mean nothing beside ASCII.
      if (!text.empty() && text.back() & 0x80 && at < raw.size() && raw[at] & 0x80) {
        append_letter(text, letter);
      }
    } else if (letter == '\t' || (letter >= ' ' && !is_invisible(letter))) {
      append_letter(text, is_odd_space(letter) ? ' ' : letter);
    }
  }
  return text;
}

}  // namespace sim
