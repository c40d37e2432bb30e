// Everything that a match of Bed Wars is: its setup, state, input and events.
#pragma once

#include "engine/sim/random.hpp"
#include "games/bedwars/rules/levels.hpp"
#include "games/bedwars/rules/profile.hpp"
#include "games/bedwars/rules/terrain.hpp"

namespace bedwars {

/// A skill that a bot goes without.
PENTACADE_ENUM(Knack, dodging, building, buying);

/// For measuring: how the expert is made to differ from himself. The rules never read it.
struct Leaning {
  std::optional<Knack> without;
  /// He takes this perk, or these two, whenever he can.
  std::optional<Perk> perk;
  std::optional<Evolution> evolution;
  PENTACADE_FIELDS(Leaning, without, perk, evolution)
};

struct Setup {
  Mode mode{};
  int level = 1;
  std::uint32_t seed = 1;
  HeroKind hero{};
  Upgrades upgrades;
  /// The endless score to beat.
  int best = 0;
  /// Whether a win would be the player's first of this level.
  bool unwon = false;
  /// He has seen the dawn in endless, and wears a crown for it.
  bool crowned = false;
  /// For measuring: one wide island on which this many harmless foes are kept alive.
  int crowd = 0;
  /// For practice: the perks that he starts with, and the wave with which endless opens.
  sim::Table<Perk, int> perks;
  int first_wave = 1;
  Leaning leaning;
  PENTACADE_FIELDS(Setup, mode, level, seed, hero, upgrades, best, unwon, crowned, crowd, perks,
                   first_wave, leaning)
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
  /// The number of the offer to draw afresh.
  std::optional<int> reroll;
  PENTACADE_FIELDS(Input, move, buy, pick, reroll)
};

struct Hero {
  HeroKind kind{};
  Footing at;
  Vec2 velocity;
  float heading = 0;
  float health = 0;
  int level = 1;
  int xp = 0;
  /// Ticks since his last attack began, how many he has made, and where that one was aimed.
  int swing_age = 0;
  int swings = 0;
  float swing_heading = 0;
  Vec2 swing_target;
  int mercy = 0;
  int marked_mercy = 0;
  /// Ticks since the stick last moved.
  int still = 0;
  sim::Table<Ware, int> wares;
  sim::Table<Perk, int> perks;
  /// Ticks until each evolved weapon casts again.
  sim::Table<Evolution, int> recharge;
  int rerolls = 0;
  PENTACADE_FIELDS(Hero, kind, at, velocity, heading, health, level, xp, swing_age, swings,
                   swing_heading, swing_target, mercy, marked_mercy, still, wares, perks, recharge,
                   rerolls)
};

/// A guard sleeps until the hero comes. A sentry is a friend from a barracks.
enum class Duty : unsigned char { guard, hunt, raid, sentry };
enum class Phase : unsigned char { free, windup, recovery, charge, parachute };
enum class BossMove : unsigned char { slam, charge, leap, barrage, star, summon, rings, sweep };

struct Unit {
  int id = 0;
  Kind kind{};
  Duty duty{};
  Phase phase{};
  BossMove move{};
  /// The bed that a raid is after, or that a sentry guards.
  int post = 0;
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
  /// The last shockwave or bolt that passed through it.
  int last_wave = 0;
  /// Until he has been hit, he cannot go over a drop.
  bool struck = false;
  PENTACADE_FIELDS(Unit, id, kind, duty, phase, move, post, rank, at, velocity, shove, heading,
                   health, max_health, damage, timer, phase_length, aim, attacks, burn, chill,
                   pillow_rest, last_wave, struck)
};

struct Bed {
  Footing at;
  /// A red bed stands upright. At no health a bed changes sides, and the home bed loses the match.
  bool red = false;
  float health = 0;
  float max_health = 0;
  /// The home bed gives none.
  Gift gift{};
  bool ever_captured = false;
  /// Ticks until its next wave or gift, and until it next throws something.
  int timer = 0;
  int throw_timer = 0;
  /// Ticks for which one of his still counts as under attack.
  int alarm = 0;
  PENTACADE_FIELDS(Bed, at, red, health, max_health, gift, ever_captured, timer, throw_timer, alarm)
};

/// A place to build, for as long as its bed is his. He pays by standing on its pad.
struct Plot {
  Building kind{};
  int bed = 0;
  Vec2 pad;
  /// The building's middle, and the way that it faces. A wall faces out along its bridge, stops
  /// reds who come in by it, and lets his own side through.
  Vec2 site;
  Vec2 facing;
  /// Of a wall.
  float half_width = 0;
  /// 0 while nothing is built.
  int tier = 0;
  /// The share that is left of a wall.
  float health = 0;
  /// Ticks that he has stood on the pad, toward `tuning::defence.dwell`. May be negative.
  int dwell = 0;
  /// Ticks until it next shoots or sends out a sentry.
  int timer = 0;
  PENTACADE_FIELDS(Plot, kind, bed, pad, site, facing, half_width, tier, health, dwell, timer)
};

/// The next raid, which sets out when `State::wave_timer` runs down.
struct Raid {
  /// The island of a lair or a red bed. Nothing means by parachute.
  std::optional<int> from;
  int bed = 0;
  PENTACADE_FIELDS(Raid, from, bed)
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

/// An arrow is a red archer's, a bolt the hero's, and a dart a blue bow's or a tower's.
enum class MissileKind : unsigned char { arrow, wave, pillow, bolt, dart };

struct Missile {
  int id = 0;
  MissileKind kind{};
  Vec2 position;
  Vec2 velocity;
  float damage = 0;
  int life = 0;
  /// How many more foes a bolt can pass through.
  int pierces = 0;
  Vec2 origin;
  PENTACADE_FIELDS(Missile, id, kind, position, velocity, damage, life, pierces, origin)
};

/// One cast of an evolved weapon. Its row in `tuning::evolutions` says what it does.
struct Spell {
  int id = 0;
  Evolution weapon{};
  Vec2 position;
  /// The way that it is going or, for one that orbits, the way from the hero to it.
  Vec2 way;
  /// Who cast it: the hero, or a bed.
  Vec2 origin;
  int age = 0;
  PENTACADE_FIELDS(Spell, id, weapon, position, way, origin, age)
};

enum class StrikeKind : unsigned char { slam, lane, falling, lob, ring };

/// A telegraphed attack: when its fuse ends, it hurts whatever is within `radius` of from..to.
struct Strike {
  StrikeKind kind{};
  Vec2 from;
  Vec2 to;
  float radius = 0;
  /// A ring spares what is within this.
  float hole = 0;
  float damage = 0;
  int fuse = 0;
  int fuse_length = 0;
  /// The unit whose defeat calls it off, or 0.
  int owner = 0;
  std::optional<Kind> owner_kind;
  /// Where a lob was thrown from.
  Vec2 origin;
  PENTACADE_FIELDS(Strike, kind, from, to, radius, hole, damage, fuse, fuse_length, owner,
                   owner_kind, origin)

  /// How far it is from a point to safety. Negative outside the mark.
  float depth(Vec2 point) const {
    const float gap = sim::distance(point, sim::nearest_on_segment(point, from, to));
    return hole > 0 ? std::min(radius - gap, gap - hole) : radius - gap;
  }
  bool covers(Vec2 point, float margin) const { return depth(point) >= -margin; }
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
  /// The first is home. The rest begin red.
  std::vector<Bed> beds;
  std::vector<Plot> plots;
  /// In order of id.
  std::vector<Unit> units;
  std::vector<Gate> gates;
  std::vector<Coin> coins;
  std::vector<Missile> missiles;
  std::vector<Spell> spells;
  std::vector<Strike> strikes;

  int gold = 0;
  int gold_collected = 0;
  int gold_built = 0;
  /// The perks to pick from; play waits while there are any.
  std::vector<Perk> offer;
  int offer_number = 0;
  int picks_owed = 0;
  int pick_delay = 0;

  /// Raids in the campaign, waves in endless.
  int wave = 0;
  int wave_timer = 0;
  /// Known from `tuning::raids.warning` before it comes.
  std::optional<Raid> raid;
  /// Nippers yet to climb ashore.
  int horde = 0;
  int foes_defeated = 0;
  int nippers_defeated = 0;
  /// Each bed counts once, but in endless.
  int beds_captured = 0;
  int bosses_defeated = 0;
  bool boss_woken = false;
  /// What last hurt him. Nothing means a red bed, a camp, or fire.
  std::optional<Kind> hurt_by;
  bool hurt_by_fire = false;
  Ending ending = Ending::none;

  PENTACADE_FIELDS(State, setup, random, terrain, clock, last_id, hero, beds, plots, units, gates,
                   coins, missiles, spells, strikes, gold, gold_collected, gold_built, offer,
                   offer_number, picks_owed, pick_delay, wave, wave_timer, raid, horde,
                   foes_defeated, nippers_defeated, beds_captured, bosses_defeated, boss_woken,
                   hurt_by, hurt_by_fire, ending)

  Bed& home() { return beds.front(); }
  const Bed& home() const { return beds.front(); }
};

/// What dealt a hit. `sword` is any hero's own attack, and `mark` a marked blow or a burning
/// bridge.
enum class Source : unsigned char {
  sword,
  critical,
  squad,
  wave,
  fire,
  spark,
  pillow,
  burst,
  spell,
  building,
  foe,
  mark,
};

enum class EventKind : unsigned char {
  swing,
  unit_hit,
  unit_blocked,
  unit_defeated,
  /// Knocked over a drop. His `unit_defeated` follows in the same tick.
  unit_fell,
  ally_joined,
  hero_hit,
  hero_healed,
  /// A red bed is hit.
  bed_hit,
  bed_captured,
  bed_retaken,
  /// His home bed, or one that he has captured.
  own_bed_hit,
  built,
  wall_hit,
  wall_broken,
  bridge_lit,
  coin_collected,
  gate_passed,
  level_up,
  perk_picked,
  evolved,
  reroll_earned,
  rerolled,
  ware_bought,
  arrow_loosed,
  dart_loosed,
  pillow_fired,
  spell_cast,
  strike_marked,
  strike_landed,
  lightning,
  burst,
  /// The subject of these three is the bed that the raid is after.
  raid_planned,
  raid_set_out,
  raid_dropped,
  wave_began,
  horde_came,
  /// Par has passed, and the reds grow stronger from now on.
  fury_began,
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
  /// A unit's id, or the index of a bed, plot, bridge, perk, evolution, ware or kind of strike.
  /// For a gate, the kind of those who joined.
  int subject = 0;
  Source source{};
};

using Events = std::vector<Event>;

}  // namespace bedwars
