#include "games/tubbyverse/rules/game.hpp"

#include "games/tubbyverse/rules/match_setup.hpp"

namespace tubbyverse {

sim::GameInfo Rules::info() {
  return {"tubbyverse", "Tubbyverse: Feudal Combat", sim::names_of<Mode>(), sim::names_of<Level>(),
          "normal"};
}

sim::Result<Setup> Rules::practice(const sim::Request& request) {
  return make_setup(fold({}), request);
}

sim::Result<Setup> Rules::setup(const Profile& profile, const sim::Request& request) {
  auto setup = make_setup(profile, request);
  if (setup) setup->tells_story = true;
  return setup;
}

std::vector<std::optional<Bot>> Rules::seats(const Setup& setup) {
  std::vector<std::optional<Bot>> bots(setup.entrants.size());
  for (int seat = 0; seat < static_cast<int>(bots.size()); ++seat) {
    if (!setup.entrants[seat].person) bots[seat] = cpu(setup, seat);
  }
  return bots;
}

Entry Rules::record(const State& state, int seat, const std::string& token) {
  const Setup& setup = state.setup;
  Entry entry{.id = "match:" + token,
              .key = setup.entrants[seat].key,
              .mode = setup.mode,
              .level = setup.level,
              .won = outcome_of(state, seat) == sim::Outcome::win};
  if (setup.story && !setup.story->key.empty()) entry.mission = setup.story->key;
  if (setup.climb && setup.climb->counts && seat == 0) entry.rung = setup.climb->rung;
  return entry;
}

}  // namespace tubbyverse
