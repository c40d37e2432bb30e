// The order of a tick.
#include "games/bedwars/rules/battle.hpp"
#include "games/bedwars/rules/game.hpp"

namespace bedwars {
namespace {

sim::Grid grid_of(const State& state) {
  std::vector<Vec2> positions;
  positions.reserve(state.units.size());
  for (const Unit& unit : state.units) positions.push_back(unit.at.position);
  return {positions, 1.1F};
}

Ending ending_of(const State& state) {
  if (state.hero.health <= 0) return Ending::hero_fell;
  if (!state.home.stands()) return Ending::bed_fell;
  if (state.setup.mode == Mode::endless || beds_standing(state) > 0) return Ending::none;
  const bool boss_remains = level_of(state.setup).boss && state.bosses_defeated == 0;
  return boss_remains ? Ending::none : Ending::victory;
}

void judge(State& state, Events& events) {
  state.ending = ending_of(state);
  if (state.ending == Ending::none) return;
  sweep_up_coins(state);
  state.offer.clear();
  state.strikes.clear();
  state.missiles.clear();
  events.push_back({.what = EventKind::match_ended, .at = state.hero.at.position});
}

}  // namespace

Battle::Battle(State& state, Events& events) : state(state), events(events), grid(grid_of(state)) {
  for (int index = 0; index < static_cast<int>(state.units.size()); ++index) {
    if (!is_foe(state.units[index].kind)) allies.push_back(index);
    if (is_boss(state.units[index].kind)) bosses.push_back(index);
  }
}

Bed* Battle::red_bed_near(Vec2 centre, float reach) {
  for (Bed& bed : state.beds) {
    if (bed.stands() && sim::within(bed.at.position, centre, reach + tuning::beds.radius)) {
      return &bed;
    }
  }
  return nullptr;
}

void Rules::step(State& state, std::span<const Input> inputs, Events& events) {
  assert(inputs.size() == 1);
  if (state.ending != Ending::none) return;
  const Input& input = inputs.front();
  if (!state.offer.empty()) {
    if (input.pick) pick_perk(state, events, *input.pick);
    return;
  }

  ++state.clock;
  Battle battle(state, events);
  if (input.buy) buy_ware(battle, *input.buy);
  move_hero(state, sim::clean_stick(input.move));
  pass_gates(battle);
  swing_sword(battle);
  run_perks(battle);
  act_units(battle);
  move_units(battle);
  fly_missiles(battle);
  run_strikes(battle);
  run_beds(battle);
  if (state.setup.mode == Mode::endless) {
    run_endless(battle);
  } else {
    run_campaign(battle);
  }
  fly_coins(battle);
  remove_defeated(battle);
  level_up(battle);
  state.units.insert(state.units.end(), battle.arrivals.begin(), battle.arrivals.end());
  judge(state, events);
}

}  // namespace bedwars
