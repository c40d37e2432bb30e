// What the tools' tests share: the fixtures, and text as other editors would save it.
#pragma once

#include <fstream>
#include <sstream>

#include "games/tubbyverse/tools/text.hpp"

namespace tubbyverse::creator {

inline std::string fixture(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(PENTACADE_SOURCE "/games/tubbyverse/tools/tests/fixtures/" + name).rdbuf();
  return text.str();
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != nowhere; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

inline std::string as_utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  const auto add = [&](char32_t unit) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  };
  add(0xfeff);
  for (std::size_t at = 0; at < text.size();) {
    const char32_t letter = next_letter(text, at);
    if (letter > 0xffff) add(0xd800 + ((letter - 0x10000) >> 10));
    add(letter > 0xffff ? 0xdc00 + (letter & 0x3ff) : letter);
  }
  return bytes;
}

/// The same text with other line ends, marks and encodings.
inline std::vector<std::string> resavings(const std::string& text) {
  return {"\xef\xbb\xbf" + text,  replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"),
          "\n\n" + text + "\n\n", as_utf16(text, false),        as_utf16(text, true)};
}

}  // namespace tubbyverse::creator
