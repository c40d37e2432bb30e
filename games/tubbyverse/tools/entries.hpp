// A sheet as labels, each with what stands beside and below it.
#pragma once

#include "games/tubbyverse/rules/creations.hpp"
#include "games/tubbyverse/tools/labels.hpp"

namespace tubbyverse::creator {

struct Entry {
  Field field = Field::loose;
  /// As written; empty for loose text.
  std::string label;
  Texts lines;

  std::string value(std::string_view joint) const;
  /// With its label, for what has no place.
  std::string written() const;
};

/// Every word of the text is in one entry, in order. Markup is not.
std::vector<Entry> entries_of(std::string_view text, Subject subject);

/// Whether any entry has a label that fills a field. If none has, the text is a prompt.
bool has_labels(const std::vector<Entry>& entries);

/// Whether a line reads as a sentence, and not as a name or a list's item.
bool reads_as_sentence(std::string_view text);

/// The name in a line that heads a sheet, or nothing if it is no such line.
std::string title_of(std::string_view text);

}  // namespace tubbyverse::creator
