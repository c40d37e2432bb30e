#include "games/bedwars/commands/commands.hpp"

#include <limits>
#include <ostream>

#include "engine/sim/json.hpp"
#include "engine/sim/trial.hpp"
#include "games/bedwars/rules/game.hpp"

namespace bedwars {
namespace {

constexpr int most_tries = 10;

struct Career {
  bool won = false;
  int seconds = 0;
  /// For each level reached.
  std::vector<int> tries;
  PENTACADE_FIELDS(Career, won, seconds, tries)
};

/// From an empty save, each level until it is won, with the cheapest upgrades bought in between.
Career play_career(sim::Skill skill, std::uint32_t seed) {
  sim::Random seeds{seed};
  Profile profile;
  Career career;
  int ticks = 0;
  for (int level = 1; level <= level_count && is_unlocked(profile, Mode::campaign, level);
       ++level) {
    int& tries = career.tries.emplace_back();
    for (; tries < most_tries && stars_won(profile, Mode::campaign, level) == 0; ++tries) {
      const auto setup = Rules::setup(profile, {"campaign", std::to_string(level), seeds.next()});
      const auto match = sim::play_out<Rules>(*setup, skill);
      ticks += match.tick;
      add_entry(profile, Rules::record(match.state, 0, ""));
      buy_cheapest(profile);
    }
  }
  career.won = stars_won(profile, Mode::campaign, level_count) > 0;
  career.seconds = ticks / sim::ticks_per_second;
  return career;
}

std::optional<sim::Error> run_career(const sim::Invocation& given) {
  const sim::Setting player = given.flag("player");
  const auto skill = sim::named<sim::Skill>(player.value);
  if (!skill) {
    return sim::Error{"--player must be one of " + std::string(value_names(sim::Skill{})) +
                      ", not \"" + player.value + "\"."};
  }
  const auto seed = sim::whole_number(given.flag("seed"), 0, std::numeric_limits<int>::max());
  if (!seed) return seed.error();
  given.out << sim::to_text(sim::to_json(play_career(*skill, *seed))) << '\n';
  return std::nullopt;
}

}  // namespace

std::span<const sim::Command> commands() {
  static const std::array all{
      sim::Command{.name = "career",
                   .summary = "Play the campaign from an empty save, and print its time and tries",
                   .flags = {{"player", "idle, random, novice, expert or thumb", "thumb"},
                             {"seed", "Decides every match", "1"}},
                   .run = run_career}};
  return all;
}

}  // namespace bedwars
