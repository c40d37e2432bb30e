#include "games/reversi/tools/omissions.hpp"

#include <algorithm>

namespace reversi::reader {
namespace {

constexpr std::size_t most_reasons = 8;
constexpr std::size_t most_named_games = 10;

std::string listed(const std::vector<std::size_t>& numbers) {
  const std::size_t named = std::min(numbers.size(), most_named_games);
  std::string list = numbers.size() == 1 ? "game " : "games ";
  for (std::size_t at = 0; at < named; ++at) {
    if (at > 0) list += at + 1 == numbers.size() ? " and " : ", ";
    list += std::to_string(numbers[at]);
  }
  if (named < numbers.size()) list += " and " + std::to_string(numbers.size() - named) + " more";
  return list;
}

}  // namespace

void Omissions::add(std::size_t game_number, const std::string& reason) {
  auto group = std::find_if(groups_.begin(), groups_.end(),
                            [&](const Group& known) { return known.reason == reason; });
  if (group == groups_.end()) {
    if (groups_.size() <= most_reasons) {
      groups_.push_back({groups_.size() < most_reasons
                             ? reason
                             : "Only Othello on 8 by 8 from the usual start can be read."});
    }
    group = groups_.end() - 1;
  }
  group->game_numbers.push_back(game_number);
}

std::vector<std::string> Omissions::notes() const {
  std::vector<std::string> notes;
  notes.reserve(groups_.size());
  for (const Group& group : groups_) {
    notes.push_back("Left out " + listed(group.game_numbers) + ". " + group.reason);
  }
  return notes;
}

}  // namespace reversi::reader
