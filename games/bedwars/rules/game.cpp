#include "games/bedwars/rules/game.hpp"

#include "engine/sim/settings.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/rewards.hpp"
#include "games/bedwars/rules/tuning.hpp"

namespace bedwars {
namespace {

constexpr int largest_crowd = 20'000;

/// Roughly what a win of each level carries home. A test holds it to what bots earn.
constexpr std::array<int, level_count> typical_winnings{150, 200, 300, 340, 390, 500, 480, 650,
                                                        570, 620, 680, 760, 860, 720, 920, 1020};

void read_perks(sim::Settings& settings, Setup& setup) {
  static const std::string choices = std::string(value_names(Evolution{})) + ", all";
  const auto chosen = settings.one_of("evolved", choices);
  for (const Evolution weapon : sim::all_of<Evolution>) {
    if (chosen != static_cast<int>(weapon) && chosen != sim::count_of<Evolution>) continue;
    for (const Perk perk : tuning::evolutions[weapon].pair)
      setup.perks[perk] = tuning::top_perk_rank;
  }
}

Setup plain_setup(const sim::Request& request) {
  const auto level = sim::whole_number({"level", request.level}, 1, level_count);
  return {.mode = sim::named<Mode>(request.mode).value_or(Mode::campaign),
          .level = level ? *level : 1,
          .seed = request.seed};
}

}  // namespace

void buy_cheapest(Profile& profile) {
  for (;;) {
    std::optional<Entry> cheapest;
    for (const Upgrade upgrade : sim::all_of<Upgrade>) {
      const auto entry = buy_upgrade(profile, upgrade, profile.upgrades[upgrade]);
      if (entry && (!cheapest || entry->price < cheapest->price)) cheapest = *entry;
    }
    if (!cheapest) return;
    add_entry(profile, *cheapest);
  }
}

Upgrades typical_upgrades(int level) {
  Profile profile;
  for (int won = 0; won + 1 < level; ++won) {
    profile.gold.add(typical_winnings[won % level_count]);
    buy_cheapest(profile);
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
  setup.upgrades =
      typical_upgrades(setup.level + (setup.mode == Mode::nightmare ? level_count : 0));
  sim::Settings settings(request);
  for (const Upgrade upgrade : sim::all_of<Upgrade>) {
    const auto rank = settings.number(sim::name_of(upgrade), 0, tuning::upgrades[upgrade].top_rank);
    if (rank) setup.upgrades[upgrade] = *rank;
  }
  const auto crowd = settings.number("crowd", 0, largest_crowd);
  const auto wave = settings.number("wave", 1, tuning::endless.last_wave);
  setup.hero =
      sim::all_of<HeroKind>[settings.number("hero", 1, sim::count_of<HeroKind>).value_or(1) - 1];
  read_perks(settings, setup);
  setup.leaning.without = settings.named<Knack>("without");
  setup.leaning.perk = settings.named<Perk>("perk");
  setup.leaning.evolution = settings.named<Evolution>("evolution");
  if (auto error = settings.error()) return *error;
  if (crowd && setup.mode != Mode::endless) return sim::Error{"crowd needs the endless mode."};
  if (wave && setup.mode != Mode::endless) return sim::Error{"wave needs the endless mode."};
  setup.first_wave = wave.value_or(1);
  setup.crowd = crowd.value_or(0);
  return setup;
}

sim::Result<Setup> Rules::setup(const Profile& profile, const sim::Request& request) {
  Setup setup = plain_setup(request);
  if (setup.mode == Mode::nightmare && !is_unlocked(profile, setup.mode, 1)) {
    return sim::Error{"Win the campaign first."};
  }
  if (setup.mode != Mode::endless && !is_unlocked(profile, setup.mode, setup.level)) {
    return sim::Error{"Win level " + std::to_string(setup.level - 1) + " first."};
  }
  setup.upgrades = profile.upgrades;
  setup.best = profile.endless_best;
  setup.hero = hero_of(profile);
  setup.unwon = stars_won(profile, setup.mode, setup.level) == 0;
  setup.crowned = profile.saw_dawn;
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
              .stars = stars_of(state).count(),
              .gold = gold_carried_home(state)};
  if (state.setup.mode == Mode::endless) {
    entry.score = score_of(state);
  } else {
    entry.level = state.setup.level;
  }
  return entry;
}

}  // namespace bedwars
