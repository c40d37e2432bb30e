#include "games/bedwars/rules/game.hpp"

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

std::optional<sim::Error> apply(Setup& setup, const sim::Setting& setting) {
  const auto upgrade = sim::named<Upgrade>(setting.key);
  if (!upgrade && setting.key != "crowd") {
    return sim::Error{"Bed Wars has no setting \"" + setting.key + "\". It has crowd, " +
                      std::string(value_names(Upgrade{})) + "."};
  }
  if (!upgrade && setup.mode != Mode::endless) return sim::Error{"crowd needs the endless mode."};
  const auto number =
      sim::whole_number(setting, 0, upgrade ? tuning::upgrades[*upgrade].top_rank : largest_crowd);
  if (!number) return number.error();
  (upgrade ? setup.upgrades[*upgrade] : setup.crowd) = *number;
  return std::nullopt;
}

}  // namespace

Upgrades typical_upgrades(int level) {
  Profile profile;
  for (int won = 1; won < level; ++won) {
    profile.gold.add(typical_winnings[won - 1]);
    // The cheapest card first, for as long as the gold lasts.
    for (;;) {
      const std::vector<UpgradeCard> cards = menu_of(profile).upgrades;
      const auto card = std::min_element(cards.begin(), cards.end(), [](auto& a, auto& b) {
        return std::pair(!a.enabled, a.price) < std::pair(!b.enabled, b.price);
      });
      if (!card->enabled) break;
      profile.gold.add(-card->price);
      ++profile.upgrades[card->id];
    }
  }
  return profile.upgrades;
}

sim::GameInfo Rules::info() {
  sim::GameInfo info{.id = "bedwars", .title = "Bed Wars: Stickman Defense", .default_level = "1"};
  for (const Mode mode : sim::all_of<Mode>) info.modes.emplace_back(sim::name_of(mode));
  for (int level = 1; level <= level_count; ++level) info.levels.push_back(std::to_string(level));
  return info;
}

sim::Result<Setup> Rules::practice(const sim::Request& request) {
  Setup setup = plain_setup(request);
  setup.upgrades = typical_upgrades(setup.level);
  for (const sim::Setting& setting : request.settings) {
    if (auto error = apply(setup, setting)) return *error;
  }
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
