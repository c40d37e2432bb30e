// One tick of fighting, and the parts of the rules that act in it. Private to the rules.
#pragma once

#include "engine/sim/grid.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"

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
  /// Units that join at the tick's end.
  std::vector<Unit> arrivals;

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

  /// A standing red bed whose side is within `reach`.
  Bed* red_bed_near(Vec2 centre, float reach);
};

struct Hit {
  float damage = 0;
  /// Where it comes from, which decides knockback and whether a shield stops it.
  Vec2 from;
  float knockback = 0;
  Source source{};
};

// wounds.cpp
/// Returns false if a shield took the blow.
bool hit_unit(Battle& battle, Unit& unit, const Hit& hit);
void hit_red_bed(Battle& battle, Bed& bed, const Hit& hit);
void hit_hero(Battle& battle, const Hit& hit, std::optional<Kind> by);
void hit_home(Battle& battle, float damage);
void heal_hero(State& state, Events& events, float health, Vec2 from);
void remove_defeated(Battle& battle);

// muster.cpp
Unit make_foe(State& state, Kind kind, Vec2 position, Duty duty);
Unit make_guard(State& state, Kind kind, Vec2 position, float progress);
std::vector<Kind> kinds_in(const Band& band);
/// Sends a band out from around `centre`, as far as the limit on foes allows.
void send_band(Battle& battle, const Band& band, const Circle& around, Duty duty);
void drop_band(Battle& battle, const Band& band, Duty duty);
void recruit(Battle& battle, int count, Vec2 position);

// hero.cpp
void move_hero(State& state, Vec2 stick);
void swing_sword(Battle& battle);
void pass_gates(Battle& battle);

// perks.cpp
void enchant_hit(Battle& battle, Unit& foe);
void follow_swing(Battle& battle, Unit* first_hit);
void follow_defeat(Battle& battle, const Unit& foe);
void run_perks(Battle& battle);

// units.cpp, squad.cpp, foes.cpp and bosses.cpp
void begin_phase(Unit& unit, Phase phase, int length);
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

// missiles.cpp
void mark_strike(Battle& battle, Strike strike);
void run_strikes(Battle& battle);
void fly_missiles(Battle& battle);

// gold.cpp
void drop_gold(State& state, Vec2 position, int gold);
void fly_coins(Battle& battle);
void sweep_up_coins(State& state);

// beds.cpp, raids.cpp and endless.cpp
void send_wave(Battle& battle, Bed& bed);
void capture_bed(Battle& battle, Bed& bed);
void run_beds(Battle& battle);
/// Those of the band who are no raiders have the `escort` duty.
void send_raid(Battle& battle, const Band& band, Duty escort);
void run_campaign(Battle& battle);
void run_endless(Battle& battle);

// choices.cpp
void buy_ware(Battle& battle, const Choice& choice);
void pick_perk(State& state, Events& events, const Choice& choice);
void level_up(Battle& battle);

}  // namespace bedwars
