#include "games/tubbyverse/tools/encoding.hpp"

#include "games/tubbyverse/rules/creations.hpp"
#include "games/tubbyverse/tools/text.hpp"

namespace tubbyverse::creator {

sim::Result<std::string> sheet_text(std::string_view bytes) {
  static_assert(most_text_bytes == 100'000);
  if (bytes.size() > most_text_bytes)
    return sim::Error{"The text is too long: the limit is 100,000 bytes."};
  auto text = sim::visible_text(bytes);
  if (text && trim(*text).empty())
    return sim::Error{"The text is empty. Write or paste a description."};
  return text;
}

}  // namespace tubbyverse::creator
