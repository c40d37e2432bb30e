// Brings new stickmen onto the field.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

Unit make_unit(State& state, Kind kind, Vec2 position) {
  const tuning::Troop& troop = tuning::troops[kind];
  return {.id = ++state.last_id,
          .kind = kind,
          .duty = Duty::hunt,
          .at = footing_at(state.terrain, position, troop.radius),
          .health = troop.health,
          .max_health = troop.health,
          .damage = troop.damage};
}

/// Sleeping guards do not count, or a large level would have no room left for waves.
int room_for_foes(const Battle& battle) {
  int awake = 0;
  for (const auto* units : {&std::as_const(battle.state.units), &battle.arrivals}) {
    for (const Unit& unit : *units) awake += is_foe(unit.kind) && unit.duty != Duty::guard;
  }
  return tuning::foes.most_at_once - awake;
}

Unit make_red(State& state, Kind kind, Vec2 position, Duty duty, float toughness) {
  Unit foe = make_unit(state, kind, position);
  foe.duty = kind == Kind::raider ? Duty::raid : duty;
  const int top_rank = is_boss(kind) ? 0 : static_cast<int>(tuning::ranks.size()) - 1;
  while (foe.rank < top_rank && state.random.chance(veteran_chance(state))) ++foe.rank;

  foe.health = foe.max_health *= toughness * tuning::ranks[foe.rank].health;
  foe.damage *= (1 + (toughness - 1) * tuning::foes.damage_share) * tuning::ranks[foe.rank].damage;
  return foe;
}

}  // namespace

Unit make_foe(State& state, Kind kind, Vec2 position, Duty duty) {
  return make_red(state, kind, position, duty, toughness_of(state));
}

Unit make_guard(State& state, Kind kind, Vec2 position, float progress) {
  return make_red(state, kind, position, Duty::guard, toughness_of(state, progress));
}

std::vector<Kind> kinds_in(const Band& band) {
  std::vector<Kind> kinds;
  kinds.insert(kinds.end(), band.raiders, Kind::raider);
  kinds.insert(kinds.end(), band.shields, Kind::shield);
  kinds.insert(kinds.end(), band.grunts, Kind::grunt);
  kinds.insert(kinds.end(), band.runners, Kind::runner);
  kinds.insert(kinds.end(), band.brutes, Kind::brute);
  kinds.insert(kinds.end(), band.archers, Kind::archer);
  return kinds;
}

void send_band(Battle& battle, const Band& band, const Circle& around, Duty duty) {
  int room = room_for_foes(battle);
  for (const Kind kind : kinds_in(band)) {
    if (room-- <= 0) return;
    const Vec2 outward = battle.state.random.on_circle();
    Unit foe = make_foe(battle.state, kind, around.centre + outward * around.radius, duty);
    foe.heading = sim::heading_of(outward);
    foe.shove = outward * 9.0F;
    // They tumble out and find their feet, so that none strikes out of nowhere.
    begin_phase(foe, Phase::recovery, sim::ticks(0.6));
    battle.arrivals.push_back(foe);
  }
}

void drop_band(Battle& battle, const Band& band, Duty duty) {
  State& state = battle.state;
  const Island& home = state.terrain.front();
  int room = room_for_foes(battle);
  for (const Kind kind : kinds_in(band)) {
    if (room-- <= 0) return;
    const Vec2 position = home.centre + state.random.on_circle() * (home.radius - 1);
    Unit foe = make_foe(state, kind, position, duty);
    begin_phase(foe, Phase::parachute, tuning::foes.parachute + state.random.below(sim::ticks(1)));
    battle.arrivals.push_back(foe);
  }
}

void recruit(Battle& battle, int count, Vec2 position) {
  State& state = battle.state;
  int squad = squad_size(state);
  for (const Unit& unit : battle.arrivals) squad += !is_foe(unit.kind);
  for (count = std::min(count, tuning::squad.most - squad); count > 0; --count) {
    const Vec2 scatter = state.random.in_disc(0.8F);
    Unit ally = make_unit(state, Kind::ally, position + scatter);
    ally.health = ally.max_health *= squad_strength(state);
    ally.heading = state.hero.heading;
    ally.shove = scatter * 5.0F;
    battle.arrivals.push_back(ally);
    battle.events.push_back(
        {.what = EventKind::ally_joined, .at = ally.at.position, .subject = ally.id});
  }
}

}  // namespace bedwars
