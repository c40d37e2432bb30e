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

/// How many more foes may come. Sleeping guards do not count, or a large level would have no room
/// left for waves.
class Room {
 public:
  explicit Room(const Battle& battle) {
    for (const auto* units : {&std::as_const(battle.state.units), &battle.arrivals}) {
      for (const Unit& unit : *units) {
        if (is_foe(unit.kind) && unit.duty != Duty::guard) take(unit.kind);
      }
    }
  }

  bool take(Kind kind) { return (kind == Kind::nipper ? nippers_ : others_)-- > 0; }

 private:
  int nippers_ = tuning::foes.largest_horde;
  int others_ = tuning::foes.most_at_once;
};

/// Brings each of a band that there is room for to `place()`, and hands him to `enter`.
void bring(Battle& battle, const Band& band, Orders orders, auto place, auto enter) {
  Room room(battle);
  for (const Kind kind : kinds_in(band)) {
    if (!room.take(kind)) continue;
    Unit foe = make_foe(battle.state, kind, place(), orders.duty);
    foe.post = orders.bed;
    enter(foe);
    battle.arrivals.push_back(foe);
  }
}

}  // namespace

Unit make_foe(State& state, Kind kind, Vec2 position, Duty duty) {
  Unit foe = make_unit(state, kind, position);
  foe.duty = kind == Kind::raider ? Duty::raid : duty;
  const int top_rank = is_boss(kind) || kind == Kind::nipper ? 0 : tuning::champion;
  while (foe.rank < top_rank && state.random.chance(veteran_chance(state))) ++foe.rank;
  foe.health = foe.max_health *=
      toughness_of(state) * fury_of(state) * tuning::ranks[foe.rank].health;
  foe.damage *= ferocity_of(state) * tuning::ranks[foe.rank].damage;
  return foe;
}

std::vector<Kind> kinds_in(const Band& band) {
  std::vector<Kind> kinds;
  kinds.insert(kinds.end(), band.raiders, Kind::raider);
  kinds.insert(kinds.end(), band.shields, Kind::shield);
  kinds.insert(kinds.end(), band.grunts, Kind::grunt);
  kinds.insert(kinds.end(), band.runners, Kind::runner);
  kinds.insert(kinds.end(), band.brutes, Kind::brute);
  kinds.insert(kinds.end(), band.rams, Kind::ram);
  kinds.insert(kinds.end(), band.archers, Kind::archer);
  kinds.insert(kinds.end(), band.bombers, Kind::bomber);
  kinds.insert(kinds.end(), band.nippers, Kind::nipper);
  return kinds;
}

void send_band(Battle& battle, const Band& band, const Circle& around, Orders orders) {
  const auto place = [&] {
    return around.centre + battle.state.random.on_circle() * around.radius;
  };
  bring(battle, band, orders, place, [&](Unit& foe) {
    const Vec2 outward = sim::direction(foe.at.position - around.centre);
    foe.heading = sim::heading_of(outward);
    foe.shove = outward * (is_on_ice(battle.state.terrain, foe.at) ? 3.0F : 8.0F);
    // They tumble out and find their feet, so that none strikes out of nowhere.
    begin_phase(foe, Phase::recovery, sim::ticks(0.6));
  });
}

void drop_band(Battle& battle, const Band& band, Orders orders) {
  constexpr float drop_radius = 6.5F;
  State& state = battle.state;
  const Vec2 bed = state.beds[orders.bed].at.position;
  const auto place = [&] { return bed + state.random.on_circle() * drop_radius; };
  bring(battle, band, orders, place, [&](Unit& foe) {
    begin_phase(foe, Phase::parachute, tuning::foes.parachute + state.random.below(sim::ticks(1)));
  });
}

void land_horde(Battle& battle) {
  State& state = battle.state;
  if (state.horde == 0) return;
  const Island& home = state.terrain.islands.front();
  const auto place = [&] {
    const Vec2 way = state.random.on_circle();
    return home.centre + way * (shore_toward(home, way) - state.random.between(0.3F, 1.2F));
  };
  bring(battle, {.nippers = std::min(state.horde, tuning::endless.horde_pace)}, {}, place,
        [&](Unit& nipper) {
          nipper.heading = sim::heading_of(home.centre - nipper.at.position);
          begin_phase(nipper, Phase::recovery, sim::ticks(0.6));
          --state.horde;
        });
}

Unit& add_friend(Battle& battle, Kind kind, Vec2 position, float strength) {
  State& state = battle.state;
  const Vec2 scatter = state.random.in_disc(0.8F);
  Unit ally = make_unit(state, kind, position + scatter);
  ally.health = ally.max_health *= strength;
  ally.damage *= strength;
  ally.heading = state.hero.heading;
  ally.shove = scatter * 5.0F;
  battle.events.push_back(
      {.what = EventKind::ally_joined, .at = ally.at.position, .subject = ally.id});
  return battle.arrivals.emplace_back(ally);
}

void recruit(Battle& battle, int count, Vec2 position, Kind kind) {
  const int squad = squad_size(battle.state) + sim::count_if(battle.arrivals, is_in_squad) -
                    static_cast<int>(battle.dismissed.size());
  for (count = std::min(count, tuning::squad.most - squad); count > 0; --count) {
    add_friend(battle, kind, position, squad_strength(battle.state));
  }
}

}  // namespace bedwars
