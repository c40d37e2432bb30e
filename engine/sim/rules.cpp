#include "engine/sim/rules.hpp"

#include <charconv>

namespace sim {
namespace {

std::optional<Error> check_choice(const GameInfo& game, const std::string& what,
                                  const std::string& given,
                                  const std::vector<std::string>& choices) {
  if (contains(choices, given)) return std::nullopt;
  std::string message = game.title + " has no " + what + " \"" + given + "\". It has ";
  for (const auto& choice : choices) message += choice + (&choice == &choices.back() ? "." : ", ");
  return Error{message};
}

}  // namespace

Result<Request> complete(Request request, const GameInfo& game) {
  if (request.mode.empty()) request.mode = game.modes.front();
  if (request.level.empty()) request.level = game.default_level;
  if (auto error = check_choice(game, "mode", request.mode, game.modes)) return *error;
  if (auto error = check_choice(game, "level", request.level, game.levels)) return *error;
  return request;
}

Result<int> whole_number(const Setting& setting, int low, int high) {
  int number = 0;
  const char* end = setting.value.data() + setting.value.size();
  const auto parsed = std::from_chars(setting.value.data(), end, number);
  if (parsed.ec != std::errc{} || parsed.ptr != end || number < low || number > high) {
    return Error{setting.key + " must be a whole number from " + std::to_string(low) + " to " +
                 std::to_string(high) + ", not \"" + setting.value + "\"."};
  }
  return number;
}

}  // namespace sim
