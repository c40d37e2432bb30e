// Bridges that do something: ferries ply to and fro, and tar catches fire behind the hero.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

/// From 0 at its near berth to 1 at its far one.
float ferry_progress(int clock) {
  const int leg = tuning::ground.ferry_wait + tuning::ground.ferry_trip;
  const float gone = static_cast<float>(std::max(0, clock % leg - tuning::ground.ferry_wait)) /
                     static_cast<float>(tuning::ground.ferry_trip);
  const float eased = gone * gone * (3 - 2 * gone);
  return clock / leg % 2 == 0 ? eased : 1 - eased;
}

void ply(State& state, Bridge& ferry) {
  const Vec2 near = berth_of(ferry, ferry.near);
  const Vec2 raft = near + (berth_of(ferry, ferry.far) - near) * ferry_progress(state.clock);
  ferry.drift = raft - ferry.raft;
  const auto carry = [&](Footing& at, float radius) {
    if (ferry.carries(at.position) &&
        offshore(state.terrain.islands[at.island], at.position) > 0.05F - radius) {
      at.position += ferry.drift;
    }
  };
  if (ferry.drift != Vec2{}) {
    carry(state.hero.at, tuning::hero.radius);
    for (Unit& unit : state.units) carry(unit.at, tuning::troops[unit.kind].radius);
  }
  ferry.raft = raft;
}

/// The squad is spared, since it cannot be told to wait.
void scorch(Battle& battle, const Bridge& bridge) {
  State& state = battle.state;
  const Vec2 hero = state.hero.at.position;
  if (bridge.carries(hero) && mark_hero(battle, {.from = hero}, std::nullopt, 0.5F)) {
    state.hurt_by_fire = true;
  }
  battle.each_foe_near(bridge.middle(), sim::distance(bridge.from, bridge.to), [&](Unit& foe) {
    if (!bridge.carries(foe.at.position) || is_boss(foe.kind)) return;
    hit_unit(battle, foe,
             {foe.max_health * tuning::ground.fire_share, foe.at.position, 0, Source::fire});
  });
}

void smoulder(Battle& battle, Bridge& bridge) {
  const auto become = [&](Fire fire, int length) {
    bridge.fire = fire;
    bridge.fire_timer = length;
  };
  const bool was_on = std::exchange(bridge.hero_on, bridge.carries(battle.state.hero.at.position));
  if (bridge.fire == Fire::ready) {
    if (!was_on || bridge.hero_on) return;
    battle.events.push_back(
        {.what = EventKind::bridge_lit,
         .at = bridge.middle(),
         .subject = static_cast<int>(&bridge - battle.state.terrain.bridges.data())});
    return become(Fire::kindling, tuning::ground.kindling);
  }
  if (bridge.fire == Fire::burning && bridge.fire_timer % tuning::ground.fire_period == 0) {
    scorch(battle, bridge);
  }
  if (--bridge.fire_timer > 0) return;
  switch (bridge.fire) {
    case Fire::kindling: return become(Fire::burning, tuning::ground.burning);
    case Fire::burning: return become(Fire::charred, tuning::ground.charred);
    default: return become(Fire::ready, 0);
  }
}

}  // namespace

void run_crossings(Battle& battle) {
  for (Bridge& bridge : battle.state.terrain.bridges) {
    if (bridge.kind == Crossing::ferry) ply(battle.state, bridge);
    if (bridge.kind == Crossing::tarred) smoulder(battle, bridge);
  }
}

}  // namespace bedwars
