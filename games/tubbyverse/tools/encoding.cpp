#include "games/tubbyverse/tools/encoding.hpp"

#include <algorithm>

#include "games/tubbyverse/rules/creations.hpp"
#include "games/tubbyverse/tools/text.hpp"

namespace tubbyverse::creator {

sim::Result<std::string> sheet_text(std::string_view bytes) {
  const sim::Error too_long{"The text is too long: the limit is 100,000 bytes."};
  static_assert(most_text_bytes == 100'000);
  if (bytes.size() > 2 * most_text_bytes + 2) return too_long;
  const std::string whole = sim::as_utf8(bytes);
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
    } else if (!sim::is_invisible(letter)) {
      append_letter(text, sim::is_odd_space(letter) ? ' ' : letter);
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
