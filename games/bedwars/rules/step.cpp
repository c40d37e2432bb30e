// The order of a tick.
#include "games/bedwars/rules/battle.hpp"
#include "games/bedwars/rules/game.hpp"
#include "games/bedwars/rules/objective.hpp"

namespace bedwars {
namespace {

sim::Grid grid_of(const State& state) {
  std::vector<Vec2> positions;
  positions.reserve(state.units.size());
  for (const Unit& unit : state.units) positions.push_back(unit.at.position);
  return {positions, 1.1F};
}

bool is_won(const State& state) {
  const Level& level = level_of(state.setup);
  if (level.boss) return state.bosses_defeated > 0;
  return state.setup.crowd == 0 && quest_progress(state) >= 1;
}

Ending ending_of(const State& state) {
  if (state.hero.health <= 0) return Ending::hero_fell;
  if (state.home().health <= 0) return Ending::bed_fell;
  return is_won(state) ? Ending::victory : Ending::none;
}

void change_ranks(Battle& battle) {
  std::vector<Unit>& units = battle.state.units;
  for (const int id : battle.dismissed) {
    std::erase_if(units, [&](const Unit& unit) { return unit.id == id; });
  }
  units.insert(units.end(), battle.arrivals.begin(), battle.arrivals.end());
}

void judge(State& state, Events& events) {
  state.ending = ending_of(state);
  if (state.ending == Ending::none) return;
  sweep_up_coins(state);
  state.offer.clear();
  state.strikes.clear();
  state.missiles.clear();
  state.spells.clear();
  state.raid.reset();
  events.push_back({.what = EventKind::match_ended, .at = state.hero.at.position});
}

}  // namespace

Battle::Battle(State& state, Events& events) : state(state), events(events), grid(grid_of(state)) {
  for (int index = 0; index < static_cast<int>(state.units.size()); ++index) {
    if (!is_foe(state.units[index].kind)) allies.push_back(index);
    if (is_boss(state.units[index].kind)) bosses.push_back(index);
  }
  for (Plot& plot : state.plots) {
    if (plot.kind == Building::wall && plot.tier > 0) walls.push_back(&plot);
  }
}

Bed* Battle::red_bed_near(Vec2 centre, float reach) {
  for (Bed& bed : state.beds) {
    if (bed.red && sim::within(bed.at.position, centre, reach + tuning::beds.radius)) {
      return &bed;
    }
  }
  return nullptr;
}

void Rules::step(State& state, std::span<const Input> inputs, Events& events) {
  assert(inputs.size() == 1);
  if (state.ending != Ending::none) return;
  const Input& input = inputs.front();
  if (!state.offer.empty()) return answer_offer(state, events, input);

  ++state.clock;
  Battle battle(state, events);
  if (input.buy) buy_ware(battle, *input.buy);
  run_crossings(battle);
  move_hero(state, sim::clean_stick(input.move));
  pass_gates(battle);
  muster_retinue(battle);
  attack(battle);
  run_perks(battle);
  run_spells(battle);
  act_units(battle);
  move_units(battle);
  fly_missiles(battle);
  run_strikes(battle);
  run_beds(battle);
  run_buildings(battle);
  if (state.setup.mode == Mode::endless) {
    run_endless(battle);
  } else {
    run_campaign(battle);
  }
  fly_coins(battle);
  remove_defeated(battle);
  level_up(battle);
  change_ranks(battle);
  judge(state, events);
}

}  // namespace bedwars
