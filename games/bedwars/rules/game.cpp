#include "games/bedwars/rules/game.hpp"

#include "engine/sim/settings.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"

namespace bedwars {
namespace {

constexpr int largest_crowd = 20'000;

/// Roughly what a win of each level but the last carries home. A test holds it to what bots earn.
constexpr std::array<int, level_count - 1> typical_winnings{180, 220, 280, 330, 320, 380,
                                                            430, 520, 480, 550, 680};

Setup plain_setup(const sim::Request& request) {
  const auto level = sim::whole_number({"level", request.level}, 1, level_count);
  return {.mode = sim::named<Mode>(request.mode).value_or(Mode::campaign),
          .level = level ? *level : 1,
          .seed = request.seed};
}

}  // namespace

Upgrades typical_upgrades(int level) {
  Profile profile;
  for (int won = 1; won < level; ++won) {
    profile.gold.add(typical_winnings[won - 1]);
    // The cheapest card first, for as long as the gold lasts.
    for (;;) {
      const std::vector<UpgradeCard> cards = menu_of(profile).upgrades;
      const auto* card =
          sim::least_by(cards, [](auto& one) { return std::pair(!one.enabled, one.price); });
      if (!card->enabled) break;
      profile.gold.add(-card->price);
      ++profile.upgrades[card->id];
    }
  }
  return profile.upgrades;
}

sim::GameInfo Rules::info() {
  sim::GameInfo info{"bedwars", "Bed Wars: Stickman Defense", sim::names_of<Mode>(), {}, "1"};
  for (int level = 1; level <= level_count; ++level) info.levels.push_back(std::to_string(level));
  return info;
}

sim::Result<Setup> Rules::practice(const sim::Request& request) {
  Setup setup = plain_setup(request);
  setup.upgrades = typical_upgrades(setup.level);
  sim::Settings settings(request);
  for (const Upgrade upgrade : sim::all_of<Upgrade>) {
    const auto rank = settings.number(sim::name_of(upgrade), 0, tuning::upgrades[upgrade].top_rank);
    if (rank) setup.upgrades[upgrade] = *rank;
  }
  const auto crowd = settings.number("crowd", 0, largest_crowd);
  if (auto error = settings.error()) return *error;
  if (crowd && setup.mode != Mode::endless) return sim::Error{"crowd needs the endless mode."};
  setup.crowd = crowd.value_or(0);
  return setup;
}

sim::Result<Setup> Rules::setup(const Profile& profile, const sim::Request& request) {
  Setup setup = plain_setup(request);
  if (setup.mode == Mode::campaign && !is_unlocked(profile, setup.level)) {
    return sim::Error{"Win level " + std::to_string(setup.level - 1) + " first."};
  }
  setup.upgrades = profile.upgrades;
  setup.best = profile.endless_best;
  return setup;
}

std::optional<sim::Outcome> Rules::outcome(const State& state, int /*seat*/) {
  if (state.ending == Ending::none) return std::nullopt;
  return state.ending == Ending::victory ? sim::Outcome::win : sim::Outcome::loss;
}

Entry Rules::record(const State& state, int /*seat*/, const std::string& token) {
  Entry entry{.id = "match:" + token,
              .kind = EntryKind::match,
              .mode = state.setup.mode,
              .gold = gold_carried_home(state)};
  if (state.setup.mode == Mode::endless) {
    entry.score = score_of(state);
  } else {
    entry.level = state.setup.level;
    entry.stars = stars_of(state).count();
  }
  return entry;
}

}  // namespace bedwars
