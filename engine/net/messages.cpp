#include "engine/net/messages.hpp"

#include <charconv>

#include "engine/sim/outline.hpp"

namespace net {

std::optional<std::string> pong_for(std::string_view text) {
  constexpr std::string_view opening = R"({"ping":)";
  if (!text.starts_with(opening) || !text.ends_with('}')) return std::nullopt;
  int number = 0;
  const auto [end, fault] = std::from_chars(text.data() + opening.size(), &text.back(), number);
  if (fault != std::errc() || end != &text.back()) return std::nullopt;
  return R"({"pong":)" + std::to_string(number) + '}';
}

sim::Result<Ask> read_ask(std::string_view text) {
  if (sim::outline_of(text).too_deep) return sim::Error{"The message is nested too deeply."};
  const sim::Json json = sim::parse_json(text);
  if (json.is_discarded()) return sim::Error{"The message is not JSON."};
  auto ask = sim::from_json<Ask>(json);
  if (!ask) return sim::Error{"The message is malformed: " + ask.error().message + "."};
  return ask;
}

}  // namespace net
