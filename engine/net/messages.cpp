#include "engine/net/messages.hpp"

#include <algorithm>

namespace net {

sim::Result<Ask> read_ask(std::string_view text) {
  // Copying JSON recurses. Brackets in a name count too, so there is room for those.
  constexpr int most_brackets = 64;
  const auto opens = [](char letter) { return letter == '{' || letter == '['; };
  if (std::count_if(text.begin(), text.end(), opens) > most_brackets) {
    return sim::Error{"The message is nested too deeply."};
  }
  const sim::Json json = sim::parse_json(text);
  if (json.is_discarded()) return sim::Error{"The message is not JSON."};
  auto ask = sim::from_json<Ask>(json);
  if (!ask) return sim::Error{"The message is malformed: " + ask.error().message + "."};
  return ask;
}

}  // namespace net
