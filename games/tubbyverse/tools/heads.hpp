// Finds the labels within one line of a sheet.
#pragma once

#include "games/tubbyverse/tools/labels.hpp"
#include "games/tubbyverse/tools/lines.hpp"

namespace tubbyverse::creator {

/// A label and where it stands in its line, in bytes.
struct Head {
  Label label;
  bool known = true;
  /// It is all of its line, with no separator.
  bool bare = false;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t value = 0;
};

std::optional<Head> opening_head(const Line& line, Subject subject);
/// A label with only a space or comma after it: "Age 12".
std::optional<Head> unseparated_head(const Line& line, Subject subject);
/// The labels that follow `first`, which may be loose text, in the same line.
std::vector<Head> later_heads(std::string_view text, const Head& first, Subject subject);

/// Rewrites each row of labels above a row of values as a line for each column.
std::vector<Line> with_tables_turned(std::vector<Line> lines, Subject subject);

}  // namespace tubbyverse::creator
