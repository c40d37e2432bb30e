#include "games/gladiator/rules/game.hpp"

#include <utility>

#include "engine/sim/settings.hpp"
#include "games/gladiator/rules/armory.hpp"
#include "games/gladiator/rules/route.hpp"

namespace gladiator {
namespace {

/// Reads the gladiator and the rank too.
Run run_for(const sim::Request& request, sim::Settings& settings, int renown) {
  Run run{.mode = sim::named<Mode>(request.mode).value_or(Mode::campaign),
          .level = sim::named<Level>(request.level).value_or(Level::normal),
          .rank = settings.number("rank", 0, highest_twist).value_or(0),
          .champion = settings.named<Champion>("gladiator").value_or(Champion{}),
          .renown = renown,
          .seed = request.seed};
  if (run.rank > 0) run.level = Level::hard;
  return new_run(run);
}

/// Puts him before a later fight, with what a player typically has by then.
void skip_to(Run& run, int won, const Constraints& constraints) {
  for (run.won = 0; run.won < won; run.won += 2) run.relics.push_back(spoils_of(run).front());
  run.won = won;
  run.weapon = constraints.weapon.value_or(run.weapon);
  run.armour = constraints.armour.value_or(run.armour);
  const int pieces = std::min(3, (won + 3) / 4);
  set_rank(run, run.weapon, std::max(1, pieces + (run.weapon == Line::sword ? 1 : 0)));
  set_rank(run, run.armour, std::min(3, 1 + (won + 3) / 6));
  run.x = opens_act(run) ? act_gate : waystation;
  run.offer.clear();
  run.scene = Phase::road;
}

Constraints constraints_from(sim::Settings& settings) {
  Constraints constraints{.without = settings.named<Omission>("without"),
                          .elites = settings.named<Elites>("elites"),
                          .timing_off = settings.one_of("timing", "on, off") == 1};
  if (const auto weapon = settings.one_of("weapon", "sword, mace, spear")) {
    constraints.weapon = std::array{Line::sword, Line::mace, Line::spear}[*weapon];
  }
  if (const auto armour = settings.one_of("armour", "light, plate")) {
    constraints.armour = std::array{Line::light, Line::plate}[*armour];
  }
  return constraints;
}

}  // namespace

sim::GameInfo Rules::info() {
  return {"gladiator", "Gladiator: Castle Wars", sim::names_of<Mode>(), sim::names_of<Level>(),
          "normal"};
}

sim::Result<Setup> Rules::practice(const sim::Request& request) {
  sim::Settings settings(request);
  const int renown = settings.number("renown", 0, greatest).value_or(greatest);
  Setup setup{run_for(request, settings, renown), constraints_from(settings)};
  Run& run = setup.run;
  // A link puts no dialog in the way, so its endless run has already been to the Armory.
  if (run.mode == Mode::endless) {
    run.relics = {std::exchange(run.offer, {}).front()};
    for (const Line line : {run.weapon, run.weapon, run.armour}) buy(run, line);
    run.scene = Phase::road;
  }
  setup.acts = settings.number("acts", 1, sim::count_of<Act>).value_or(setup.acts);
  if (const auto fight = settings.number("fight", 1, campaign_fights)) {
    run.relics.clear();
    skip_to(run, *fight - 1, setup.constraints);
  }
  const auto relic = settings.named<Relic>("relic");
  if (relic && !sim::contains(run.relics, *relic)) run.relics.push_back(*relic);
  if (auto error = settings.error()) return *error;
  return setup;
}

sim::Result<Setup> Rules::setup(const Profile& profile, const sim::Request& request) {
  sim::Settings settings(request);
  Run run = run_for(request, settings, renown_of(profile));
  const Run* open = unfinished(profile, run.mode);
  if (settings.text("run") == "continue") {
    if (open == nullptr) return sim::Error{"That run has ended."};
    // A step on, so that this copy stands over the stored one.
    Setup setup{*open};
    ++setup.run.step;
    // Runs on another device, or of an earlier release, may have opened more since it began.
    setup.run.renown = std::max(open->renown, renown_of(profile) - renown_of(*open));
    return setup;
  }
  if (run.mode == Mode::endless && !has_won_campaign(profile)) {
    return sim::Error{"Endless opens once the campaign is won."};
  }
  if (facts_of(run.champion).renown > run.renown) {
    return sim::Error{"That gladiator needs more renown."};
  }
  if (run.rank > 0 && !is_rank_open(profile, run.rank)) {
    return sim::Error{"That rank opens once the one below is won."};
  }
  run.number = profile.runs.empty() ? 1 : profile.runs.rbegin()->first.first + 1;
  if (open != nullptr) {
    run.replaces = key_of(*open);
    run.replaced_at = open->won;
  }
  return Setup{run};
}

}  // namespace gladiator
