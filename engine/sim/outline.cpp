#include "engine/sim/outline.hpp"

#include <algorithm>
#include <array>

namespace sim {

Outline outline_of(std::string_view json) {
  Outline outline;
  std::array<std::size_t, 16> fields_of_open{};
  std::size_t depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char letter = json[at];
    if (letter == '"') {
      quoted = !quoted;
    } else if (quoted) {
      if (letter == '\\') ++at;
    } else if (letter == '{' || letter == '[') {
      if (depth == fields_of_open.size()) return {.too_deep = true};
      fields_of_open[depth++] = 0;
    } else if (letter == ',') {
      ++outline.commas;
    } else if (depth > 0 && (letter == '}' || letter == ']')) {
      --depth;
    } else if (depth > 0 && letter == ':') {
      outline.widest = std::max(outline.widest, ++fields_of_open[depth - 1]);
    }
  }
  outline.cut_short = quoted || depth > 0;
  return outline;
}

}  // namespace sim
