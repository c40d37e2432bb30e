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

/// The same text with other line ends and marks.
inline std::vector<std::string> resavings(const std::string& text) {
  return {"\xef\xbb\xbf" + text, replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"),
          "\n\n" + text + "\n\n"};
}

}  // namespace tubbyverse::creator
