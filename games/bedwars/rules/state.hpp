// Everything that a match of Bed Wars is: its setup, state, input and events.
#pragma once

#include "engine/sim/random.hpp"
#include "games/bedwars/rules/levels.hpp"
#include "games/bedwars/rules/profile.hpp"
#include "games/bedwars/rules/terrain.hpp"

namespace bedwars {

struct Setup {
  Mode mode{};
  int level = 1;
  std::uint32_t seed = 1;
  Upgrades upgrades;
  /// The endless score to beat.
  int best = 0;
  /// For measuring: one wide island on which this many harmless foes are kept alive.
  int crowd = 0;
  PENTACADE_FIELDS(Setup, mode, level, seed, upgrades, best, crowd)
};

/// A choice, with the decision that it answers: a ware's rank, or an offer's number.
struct Choice {
  int index = 0;
  int answers = 0;
  PENTACADE_FIELDS(Choice, index, answers)
};

struct Input {
  /// Over the ground, no longer than 1.
  Vec2 move;
  std::optional<Choice> buy;
  std::optional<Choice> pick;
  PENTACADE_FIELDS(Input, move, buy, pick)
};

struct Hero {
  Footing at;
  Vec2 velocity;
  float heading = 0;
  float health = 0;
  int level = 1;
  int xp = 0;
  /// Ticks since his last swing began, how many he has made, and where that one was aimed.
  int swing_age = 0;
  int swings = 0;
  float swing_heading = 0;
  int mercy = 0;
  /// Ticks since the stick last moved.
  int still = 0;
  sim::Table<Ware, int> wares;
  sim::Table<Perk, int> perks;
  PENTACADE_FIELDS(Hero, at, velocity, heading, health, level, xp, swing_age, swings, swing_heading,
                   mercy, still, wares, perks)
};

enum class Duty : unsigned char { guard, hunt, raid };
enum class Phase : unsigned char { free, windup, recovery, charge, parachute };
enum class BossMove : unsigned char { slam, charge, leap, barrage, star, summon };

struct Unit {
  int id = 0;
  Kind kind{};
  Duty duty{};
  Phase phase{};
  BossMove move{};
  /// Indexes `tuning::ranks`.
  int rank = 0;
  Footing at;
  Vec2 velocity;
  /// What is left of a knockback.
  Vec2 shove;
  float heading = 0;
  float health = 0;
  float max_health = 0;
  float damage = 0;
  /// Ticks left in this phase, of `phase_length`.
  int timer = 0;
  int phase_length = 0;
  /// Where its attack is aimed.
  Vec2 aim;
  int attacks = 0;
  /// Ticks left of each.
  int burn = 0;
  int chill = 0;
  int pillow_rest = 0;
  /// The last shockwave that passed through it.
  int last_wave = 0;
  PENTACADE_FIELDS(Unit, id, kind, duty, phase, move, rank, at, velocity, shove, heading, health,
                   max_health, damage, timer, phase_length, aim, attacks, burn, chill, pillow_rest,
                   last_wave)
};

struct Bed {
  Footing at;
  float health = 0;
  float max_health = 0;
  Gift gift{};
  /// Ticks until its next wave or gift, and until it next throws something.
  int timer = 0;
  int throw_timer = 0;
  PENTACADE_FIELDS(Bed, at, health, max_health, gift, timer, throw_timer)

  bool stands() const { return health > 0; }
};

struct Gate {
  Vec2 centre;
  /// Along its bridge, away from home.
  Vec2 forward;
  Door left;
  Door right;
  bool open = true;
  PENTACADE_FIELDS(Gate, centre, forward, left, right, open)
};

struct Coin {
  Vec2 position;
  Vec2 velocity;
  int worth = 0;
  int age = 0;
  PENTACADE_FIELDS(Coin, position, velocity, worth, age)
};

enum class MissileKind : unsigned char { arrow, wave, pillow };

struct Missile {
  int id = 0;
  MissileKind kind{};
  Vec2 position;
  Vec2 velocity;
  float damage = 0;
  int life = 0;
  PENTACADE_FIELDS(Missile, id, kind, position, velocity, damage, life)
};

enum class StrikeKind : unsigned char { slam, lane, falling, lob };

/// A telegraphed attack: when its fuse ends, it hurts whatever is within `radius` of from..to.
struct Strike {
  StrikeKind kind{};
  Vec2 from;
  Vec2 to;
  float radius = 0;
  float damage = 0;
  int fuse = 0;
  int fuse_length = 0;
  /// The unit whose defeat calls it off, or 0 for a red bed.
  int owner = 0;
  std::optional<Kind> owner_kind;
  /// Where a lob was thrown from.
  Vec2 origin;
  PENTACADE_FIELDS(Strike, kind, from, to, radius, damage, fuse, fuse_length, owner, owner_kind,
                   origin)

  bool covers(Vec2 point, float margin) const {
    return sim::within(point, sim::nearest_on_segment(point, from, to), radius + margin);
  }
};

enum class Ending : unsigned char { none, victory, hero_fell, bed_fell };

struct State {
  Setup setup;
  sim::Random random;
  Terrain terrain;
  /// Ticks of play. It stands still while a perk is being picked.
  int clock = 0;
  int last_id = 0;

  Hero hero;
  Bed home;
  /// Red while they stand, and his once they have fallen.
  std::vector<Bed> beds;
  /// In order of id.
  std::vector<Unit> units;
  std::vector<Gate> gates;
  std::vector<Coin> coins;
  std::vector<Missile> missiles;
  std::vector<Strike> strikes;

  int gold = 0;
  int gold_collected = 0;
  /// The perks to pick from; play waits while there are any.
  std::vector<Perk> offer;
  int offer_number = 0;
  int picks_owed = 0;
  int pick_delay = 0;

  /// Ticks for which the home bed still counts as under attack.
  int alarm = 0;
  /// Raids in the campaign, waves in endless.
  int wave = 0;
  int wave_timer = 0;
  int foes_defeated = 0;
  int beds_captured = 0;
  int bosses_defeated = 0;
  bool boss_woken = false;
  /// What last hurt him. Nothing means a red bed.
  std::optional<Kind> hurt_by;
  Ending ending = Ending::none;

  PENTACADE_FIELDS(State, setup, random, terrain, clock, last_id, hero, home, beds, units, gates,
                   coins, missiles, strikes, gold, gold_collected, offer, offer_number, picks_owed,
                   pick_delay, alarm, wave, wave_timer, foes_defeated, beds_captured,
                   bosses_defeated, boss_woken, hurt_by, ending)
};

/// What dealt a hit.
enum class Source : unsigned char { sword, critical, squad, wave, fire, spark, pillow, burst, foe };

enum class EventKind : unsigned char {
  swing,
  unit_hit,
  unit_blocked,
  unit_defeated,
  ally_joined,
  hero_hit,
  hero_healed,
  bed_hit,
  bed_captured,
  bed_retaken,
  home_hit,
  coin_collected,
  gate_passed,
  level_up,
  perk_picked,
  ware_bought,
  arrow_loosed,
  pillow_fired,
  strike_marked,
  strike_landed,
  lightning,
  burst,
  raid_set_out,
  raid_dropped,
  wave_began,
  boss_woke,
  match_ended,
};

struct Event {
  EventKind what{};
  Vec2 at;
  /// A hit's knockback; for lightning and strikes, the way to their other end.
  Vec2 toward;
  /// Damage, gold, recruits or a radius.
  float amount = 0;
  /// A unit's id, or the index of a bed, perk, ware or kind of strike.
  int subject = 0;
  Source source{};
};

using Events = std::vector<Event>;

}  // namespace bedwars
