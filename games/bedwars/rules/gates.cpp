// Where the squad comes from: gates, and the commander's retinue.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

/// In a full squad, those who have served longest in another kind make way.
void make_room(Battle& battle, int joining, Kind kind) {
  int surplus = squad_size(battle.state) + joining - tuning::squad.most;
  for (const Unit& unit : battle.state.units) {
    if (is_in_squad(unit) && unit.kind != kind && surplus-- > 0)
      battle.dismissed.push_back(unit.id);
  }
}

}  // namespace

void pass_gates(Battle& battle) {
  State& state = battle.state;
  for (Gate& gate : state.gates) {
    const Vec2 offset = state.hero.at.position - gate.centre;
    const float across = sim::dot(offset, sim::perpendicular(gate.forward));
    if (!gate.open || std::abs(sim::dot(offset, gate.forward)) > 0.4F ||
        std::abs(across) > bridge_half_width) {
      continue;
    }
    gate.open = false;
    const bool right = across > 0;
    const Door& door = right ? gate.right : gate.left;
    const int joining = recruits_at(state, door);
    make_room(battle, joining, door.kind);
    recruit(battle, joining, door_position(gate, right), door.kind);
    battle.events.push_back({.what = EventKind::gate_passed,
                             .at = door_position(gate, right),
                             .amount = static_cast<float>(joining),
                             .subject = static_cast<int>(door.kind)});
  }
}

void muster_retinue(Battle& battle) {
  const State& state = battle.state;
  const int retinue = tuning::heroes[state.hero.kind].retinue;
  if (retinue == 0 || state.clock % tuning::hero.retinue_period != 1) return;
  const int wanted = state.clock == 1 ? retinue / 2 : 1;
  recruit(battle, std::min(wanted, retinue - squad_size(state)), state.hero.at.position);
}

}  // namespace bedwars
