#include "games/gladiator/rules/game.hpp"

#include <utility>

#include "engine/sim/settings.hpp"
#include "games/gladiator/rules/armory.hpp"
#include "games/gladiator/rules/route.hpp"

namespace gladiator {
namespace {

Run run_for(const sim::Request& request) {
  return new_run(sim::named<Mode>(request.mode).value_or(Mode::campaign),
                 sim::named<Level>(request.level).value_or(Level::normal), request.seed);
}

/// Puts him before a later fight, with what a player typically has by then.
void skip_to(Run& run, int won) {
  for (run.won = 0; run.won < won; run.won += 3) run.relics.push_back(relics_offered(run).front());
  run.won = won;
  set_rank(run, Line::sword, std::min(4, 1 + (won + 3) / 5));
  set_rank(run, Line::light, std::min(3, 1 + (won + 5) / 8));
  run.x = opens_act(run) ? act_gate : waystation;
  run.offer.clear();
  run.scene = Phase::road;
}

}  // namespace

sim::GameInfo Rules::info() {
  return {"gladiator", "Gladiator: Castle Wars", sim::names_of<Mode>(), sim::names_of<Level>(),
          "normal"};
}

sim::Result<Setup> Rules::practice(const sim::Request& request) {
  Setup setup{run_for(request)};
  // A link puts no dialog in the way, so its endless run has already been to the Armory.
  if (setup.run.mode == Mode::endless) {
    setup.run.relics = {std::exchange(setup.run.offer, {}).front()};
    for (const Line line : {Line::sword, Line::sword, Line::light}) buy(setup.run, line);
    setup.run.scene = Phase::road;
  }
  sim::Settings settings(request);
  setup.without = settings.named<Deed>("without");
  setup.timing_off = settings.one_of("timing", "on, off") == 1;
  setup.acts = settings.number("acts", 1, sim::count_of<Act>).value_or(setup.acts);
  if (const auto fight = settings.number("fight", 1, campaign_fights)) {
    setup.run.relics.clear();
    skip_to(setup.run, *fight - 1);
  }
  if (auto error = settings.error()) return *error;
  return setup;
}

sim::Result<Setup> Rules::setup(const Profile& profile, const sim::Request& request) {
  Run run = run_for(request);
  const Run* open = unfinished(profile, run.mode);
  if (sim::Settings(request).text("run") == "continue") {
    if (open == nullptr) return sim::Error{"That run has ended."};
    // A step on, so that this copy stands over the stored one.
    Setup setup{*open};
    ++setup.run.step;
    return setup;
  }
  if (run.mode == Mode::endless && !has_won_campaign(profile)) {
    return sim::Error{"Endless opens once the campaign is won."};
  }
  run.number = profile.runs.empty() ? 1 : profile.runs.rbegin()->first.first + 1;
  if (open != nullptr) run.replaces = key_of(*open);
  return Setup{run};
}

}  // namespace gladiator
