// One tick of fighting, and the parts of the rules that act in it. Private to the rules.
#pragma once

#include "engine/sim/grid.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/rules/ways.hpp"

namespace bedwars {

/// No unit is added or removed until the tick's end, so indexes and references hold throughout.
struct Battle {
  Battle(State& state, Events& events);

  State& state;
  Events& events;
  /// The units, where they stood as the tick began.
  sim::Grid grid;
  /// Indexes of units.
  std::vector<int> allies;
  std::vector<int> bosses;
  /// The plots on which a wall stands.
  std::vector<Plot*> walls;
  /// Units that join at the tick's end, and the ids of friends who make way for them.
  std::vector<Unit> arrivals;
  std::vector<int> dismissed;

  /// Calls `visit(unit)` for each living foe on the ground whose body is within `reach`.
  template <class Visit>
  void each_foe_near(Vec2 centre, float reach, Visit&& visit) {
    const float widest = bosses.empty() ? tuning::widest_troop : tuning::widest_boss;
    grid.each_near(centre, reach + widest, [&](const sim::Grid::Item& item) {
      Unit& unit = state.units[item.index];
      if (is_foe(unit.kind) && unit.health > 0 && unit.phase != Phase::parachute &&
          sim::within(unit.at.position, centre, reach + tuning::troops[unit.kind].radius)) {
        visit(unit);
      }
      return true;
    });
  }

  /// The nearest such foe that `accept` allows; a tie goes to the first in the grid's fixed order.
  template <class Accept>
  Unit* nearest_foe(Vec2 centre, float reach, Accept&& accept) {
    Unit* nearest = nullptr;
    float least = 0;
    each_foe_near(centre, reach, [&](Unit& foe) {
      const float gap = sim::length_squared(foe.at.position - centre);
      if ((nearest == nullptr || gap < least) && accept(foe)) {
        nearest = &foe;
        least = gap;
      }
    });
    return nearest;
  }

  Unit* nearest_foe(Vec2 centre, float reach) {
    return nearest_foe(centre, reach, [](const Unit&) { return true; });
  }

  /// A red bed whose side is within `reach`.
  Bed* red_bed_near(Vec2 centre, float reach);
};

struct Hit {
  float damage = 0;
  /// Where it comes from, which decides knockback and whether a shield stops it.
  Vec2 from;
  float knockback = 0;
  Source source{};
};

// damage.cpp
/// Returns false if a shield took the blow.
bool hit_unit(Battle& battle, Unit& unit, const Hit& hit);
void hit_red_bed(Battle& battle, Bed& bed, const Hit& hit);
void hit_hero(Battle& battle, const Hit& hit, Kind by);
/// A marked blow, of `weight` times the usual share of his health. Returns whether it hurt him.
bool mark_hero(Battle& battle, Hit hit, std::optional<Kind> by, float weight = 1);
void hit_own_bed(Battle& battle, Bed& bed, float damage);
void heal_hero(State& state, Events& events, float health, Vec2 from);
void remove_defeated(Battle& battle);

// spawning.cpp
Unit make_foe(State& state, Kind kind, Vec2 position, Duty duty);
std::vector<Kind> kinds_in(const Band& band);
/// Where a band is sent: raiders are after `bed`, and the rest have `duty`.
struct Orders {
  Duty duty = Duty::hunt;
  int bed = 0;
};
/// Sends a band out from around `centre`, as far as the limits on foes allow.
void send_band(Battle& battle, const Band& band, const Circle& around, Orders orders = {});
void drop_band(Battle& battle, const Band& band, Orders orders);
/// Brings some of the horde over the home island's shore.
void land_horde(Battle& battle);
Unit& add_friend(Battle& battle, Kind kind, Vec2 position, float strength);
/// Adds to the squad, as far as it has room.
void recruit(Battle& battle, int count, Vec2 position, Kind kind = Kind::blue_sword);

// hero.cpp and gates.cpp
void move_hero(State& state, Vec2 stick);
void attack(Battle& battle);
/// One of his attacks, which may be a critical one.
Hit roll_hit(State& state, float damage, Vec2 from);
void pass_gates(Battle& battle);
void muster_retinue(Battle& battle);

// perks.cpp and spells.cpp
void enchant_hit(Battle& battle, Unit& foe);
void chain_lightning(Battle& battle, const Unit& first);
void send_shockwave(State& state, Vec2 from);
void follow_defeat(Battle& battle, const Unit& foe);
void run_perks(Battle& battle);
void run_spells(Battle& battle);

// units.cpp, squad.cpp, foes.cpp and bosses.cpp
void begin_phase(Unit& unit, Phase phase, int length);
/// Sets it rushing to its `aim`.
void begin_charge(Unit& unit, int length);
/// The farthest that it can run along `way`, up to `length`, without leaving the ground.
Vec2 run_up(const State& state, const Unit& unit, Vec2 way, float length);
/// Eases its velocity toward `wanted`, and turns it to face `facing` if that has a direction.
void steer(Unit& unit, Vec2 wanted, Vec2 facing);
void act_units(Battle& battle);
void move_units(Battle& battle);
void lead_ally(Battle& battle, Unit& ally);
void land_ally_blow(Battle& battle, Unit& ally);
void lead_foe(Battle& battle, Unit& foe);
void hold_foe_windup(Battle& battle, Unit& foe);
void land_foe_blow(Battle& battle, Unit& foe);
void lead_boss(Battle& battle, Unit& boss);
void land_boss_move(Battle& battle, Unit& boss);
void wake_boss(Battle& battle, Kind kind, Vec2 position);

// missiles.cpp and marks.cpp
/// Fires a missile from `position` at where a moving target will be. Returns its direction.
Vec2 shoot(State& state, Missile missile, float speed, Vec2 target, Vec2 target_velocity = {});
void loose_dart(Battle& battle, Vec2 from, float damage, Vec2 target, Vec2 target_velocity);
void fly_missiles(Battle& battle);
/// A strike `by` a foe has his damage, and his defeat calls it off.
void mark_strike(Battle& battle, Strike strike, const Unit* by = nullptr);
void lob_at_hero(Battle& battle, Vec2 from);
void run_strikes(Battle& battle);

// gold.cpp
void drop_gold(State& state, Vec2 position, int gold);
void fly_coins(Battle& battle);
void sweep_up_coins(State& state);

// beds.cpp, buildings.cpp and crossings.cpp
/// Its full health, for the side that holds it.
float bed_health(const State& state, const Bed& bed);
void mend(Bed& bed, float share);
void send_wave(Battle& battle, Bed& bed);
void capture_bed(Battle& battle, Bed& bed);
void lose_bed(Battle& battle, Bed& bed);
void run_beds(Battle& battle);
/// How far outside a wall's face a point is, or nothing if it is not before or behind the wall.
std::optional<float> gap_to_wall(const Plot& wall, Vec2 point);
/// Its spikes hurt `by`, if a foe struck it by hand.
void hit_wall(Battle& battle, Plot& wall, float damage, Unit* by);
void run_buildings(Battle& battle);
void run_crossings(Battle& battle);

// raids.cpp, campaign.cpp and endless.cpp
/// Counts down to the next raid and plans it. Returns true when it is due.
bool await_raid(Battle& battle);
/// Those of the band who are no raiders have the `escort` duty.
void send_raid(Battle& battle, const Band& band, Duty escort);
void run_campaign(Battle& battle);
void run_endless(Battle& battle);

// choices.cpp
void buy_ware(Battle& battle, const Choice& choice);
void answer_offer(State& state, Events& events, const Input& input);
void earn_reroll(Battle& battle);
void level_up(Battle& battle);

}  // namespace bedwars
