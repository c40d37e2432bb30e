// A sheet's lines with their markup and ornaments set aside.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tubbyverse::creator {

struct Line {
  std::string text;
  /// The bullet or ornament that stood before the text.
  std::string lead;
  /// The same with its spaces and tabs.
  std::string before;
  std::size_t indent = 0;
  /// How many bytes at the start of the text were bold.
  std::size_t bold = 0;
  bool heading = false;
  /// An empty line or a divider stood above it.
  bool gap = false;
  /// No label but its first counts.
  bool whole = false;
};

/// Takes plain text, Markdown, BBCode, wikitext, JSON and YAML. No line is empty.
std::vector<Line> sheet_lines(std::string_view written);

/// The text from its first letter, quotation mark or sign.
std::string_view without_lead(std::string_view text);

}  // namespace tubbyverse::creator
