// What the player fights with: heroes, perks and the weapons that those evolve into.
// Lengths are metres, speeds metres a second, times ticks, and shares are of the hero's damage.
#pragma once

#include "engine/sim/math.hpp"
#include "games/bedwars/rules/kinds.hpp"

namespace bedwars::tuning {

using sim::ticks;

/// An arc before him, an arrow, a circle round him, or a banner that comes down on his target.
enum class Attack : unsigned char { arc, arrow, spin, banner };
/// When a hero attacks.
enum class Stance : unsigned char { any, still, running };

struct HeroRow {
  std::string_view name;
  std::string_view text;
  /// Winning this level unlocks him.
  int won_at = 0;
  Attack attack{};
  Stance stance{};
  float health = 100;
  float speed = 5.8F;
  /// What one of his attacks deals.
  float blow_share = 1;
  float knockback = 0;
  float reach = 0;
  /// He cannot attack what is nearer than this.
  float blind_spot = 0;
  int period = 0;
  float squad_strength = 1;
  /// His squad marches before him, and is made up to this many as it falls.
  int retinue = 0;
};

// clang-format off
inline constexpr sim::Table<HeroKind, HeroRow> heroes{
  {HeroKind::swordsman, {.name = "Swordsman", .text = "Swings at whatever is close. Wade in",
    .attack = Attack::arc, .stance = Stance::any, .knockback = 6.5F, .reach = 2.1F,
    .period = ticks(0.58)}},
  {HeroKind::archer, {.name = "Archer", .text = "Shoots far, but only while standing still",
    .won_at = 4, .attack = Attack::arrow, .stance = Stance::still, .health = 85,
    .blow_share = 1.78F, .knockback = 5, .reach = 6.5F, .period = ticks(0.5)}},
  {HeroKind::spinner, {.name = "Spinner", .text = "Hits all round, but only while running",
    .won_at = 7, .attack = Attack::spin, .stance = Stance::running, .speed = 6.2F,
    .blow_share = 0.58F, .knockback = 4, .reach = 1.9F, .period = ticks(0.42)}},
  {HeroKind::commander, {.name = "Commander",
    .text = "Sends a strong squad ahead. Keep your distance",
    .won_at = 10, .attack = Attack::banner, .stance = Stance::any, .health = 90,
    .blow_share = 1.55F, .knockback = 4, .reach = 5.2F, .blind_spot = 2.2F, .period = ticks(0.7),
    .squad_strength = 1.8F, .retinue = 8}},
};
// clang-format on

inline constexpr struct {
  float radius = 0.45F;
  float damage = 10;
  /// He lengthens his stride by this share once he has not swung for `stride_after`.
  float stride = 0.25F;
  int stride_after = ticks(1.2);
  /// The share of the gap to the wanted velocity that one tick closes.
  float grip = 0.3F;
  /// The cosine of half the arc that a swing covers.
  float arc_cosine = -0.1F;
  int swing_windup = 6;
  /// How long he must have stood to count as still, and how fast he must go to count as running.
  int settling = ticks(0.1);
  float running_speed = 2.5F;
  float arrow_speed = 22;
  float arrow_radius = 0.7F;
  int arrow_pierces = 4;
  float banner_radius = 1.9F;
  int retinue_period = ticks(2.5);
  float critical_chance = 0.1F;
  float critical_factor = 2;
  /// After a wound, he cannot take another of its sort for this long.
  int mercy = ticks(0.4);
  int marked_mercy = ticks(0.6);
} hero;

struct PerkRow {
  std::string_view name;
  std::string_view text;
};
inline constexpr int top_perk_rank = 3;
/// He holds no more different perks than this.
inline constexpr int perk_slots = 6;
inline constexpr int most_rerolls = 3;
/// The first level of the campaign in which they are earned.
inline constexpr int rerolls_from = 3;
inline constexpr sim::Table<Perk, PerkRow> perk_rows{
    {Perk::whirlwind, {"Whirlwind", "Some attacks go right round, and hit harder"}},
    {Perk::long_blade, {"Long Blade", "A bigger weapon that reaches farther"}},
    {Perk::quick_hands, {"Quick Hands", "Attack much faster"}},
    {Perk::shockwave, {"Shockwave", "Attacks send a wave through the ranks"}},
    {Perk::fire_blade, {"Fire Blade", "Foes burn, shields or not"}},
    {Perk::frost_blade, {"Frost Blade", "Foes are slowed, and take more harm"}},
    {Perk::lightning, {"Lightning", "Hits leap from foe to foe"}},
    {Perk::pillow_orbit, {"Pillow Guard", "Pillows circle you and bonk foes"}},
    {Perk::vampire, {"Vampire", "Each defeated foe heals you"}},
    {Perk::popcorn, {"Popcorn", "Defeated foes burst and hurt others"}},
    {Perk::turncoat, {"Turncoat", "Defeated foes may join a stronger squad"}},
    {Perk::bed_turret, {"Pillow Cannon", "Your beds fire at passing foes"}},
};

/// Most grow with the perk's rank.
inline constexpr struct {
  int whirl_every = 5;
  float whirl_factor = 1.6F;
  float whirl_reach = 1.25F;
  /// The archer's whirlwind is this many arrows, and the commander's a wider blow.
  int whirl_arrows = 7;
  float long_blade = 0.2F;
  float quick_hands = 0.24F;
  float wave_share = 0.2F;
  float wave_speed = 13;
  float wave_radius = 1.1F;
  int wave_life = ticks(0.5);
  int burn = ticks(2.5);
  int burn_period = ticks(0.5);
  float burn_share = 0.13F;
  int chill = ticks(1.2);
  float chill_pace = 0.55F;
  float brittleness = 0.08F;
  float lightning_share = 0.55F;
  float lightning_leap = 4;
  float orbit_radius = 2.2F;
  float orbit_speed = 3.4F;
  float orbit_share = 0.6F;
  int orbit_rest = ticks(0.5);
  /// Health for each point of the foe's worth in experience.
  float vampire_heal = 0.25F;
  float popcorn_radius = 1.9F;
  float popcorn_share = 0.22F;
  float turncoat_chance = 0.08F;
  float turncoat_strength = 0.24F;
  int cannon_period = ticks(1.5);
  float cannon_range = 9;
  float cannon_speed = 16;
} perks;

/// Where a weapon's spells appear: on the hero, on foes near him, or on foes near each of his beds.
enum class Origin : unsigned char { hero, foes, beds };
/// A spell that spreads is a ring, which reaches `radius` as its life ends. One that orbits keeps
/// `spell_orbit` from the hero.
enum class Flight : unsigned char { stays, seeks, straight, orbits, spreads };
inline constexpr float spell_orbit = 4.4F;
/// Spells are cast only while a foe or a red bed is this near.
inline constexpr float spell_range = 8;

/// Every `period` it casts `count` spells. From the age of `delay`, each hits what it covers every
/// `pulse`, until `life` is up.
struct EvolutionRow {
  std::string_view name;
  std::string_view text;
  std::array<Perk, 2> pair{};
  int period = 0;
  int count = 1;
  Origin origin{};
  Flight flight{};
  float speed = 0;
  float radius = 0;
  int delay = 0;
  int pulse = 0;
  int life = 0;
  float share = 0;
  /// Negative pulls.
  float knockback = 0;
  bool burns = false;
  bool chills = false;
  /// Health for the hero from each pulse that hits.
  float heals = 0;
  /// A foe left with less than this share of his health joins the squad.
  float charms = 0;
};

// clang-format off
inline constexpr sim::Table<Evolution, EvolutionRow> evolutions{
  {Evolution::fire_twister, {.name = "Fire Twister", .text = "Burning twisters drag foes in",
    .pair = {Perk::whirlwind, Perk::fire_blade}, .period = ticks(4), .count = 2,
    .origin = Origin::hero, .flight = Flight::seeks, .speed = 3.5F, .radius = 2,
    .pulse = ticks(0.3), .life = ticks(3.6), .share = 0.22F, .knockback = -3, .burns = true}},
  {Evolution::glacier, {.name = "Glacier", .text = "A ring of ice freezes all around you",
    .pair = {Perk::frost_blade, Perk::shockwave}, .period = ticks(2.6),
    .origin = Origin::hero, .flight = Flight::spreads, .radius = 7.5F,
    .pulse = 5, .life = 40, .share = 1.9F, .knockback = 2, .chills = true}},
  {Evolution::thunderstorm, {.name = "Thunderstorm", .text = "Bolts fall on foe after foe",
    .pair = {Perk::lightning, Perk::quick_hands}, .period = ticks(0.7), .count = 2,
    .origin = Origin::foes, .flight = Flight::stays, .radius = 1.3F,
    .delay = 3, .pulse = ticks(1), .life = ticks(0.3), .share = 1.25F, .knockback = 2}},
  {Evolution::moon_cleaver, {.name = "Moon Cleaver", .text = "A great crescent sweeps foes away",
    .pair = {Perk::long_blade, Perk::shockwave}, .period = ticks(2.2),
    .origin = Origin::hero, .flight = Flight::straight, .speed = 11, .radius = 2.8F,
    .pulse = 10, .life = ticks(1), .share = 0.7F, .knockback = 9}},
  {Evolution::bolster_ring, {.name = "Bolster Ring", .text = "Giant bolsters wheel round you",
    .pair = {Perk::pillow_orbit, Perk::long_blade}, .period = ticks(4), .count = 4,
    .origin = Origin::hero, .flight = Flight::orbits, .speed = 9, .radius = 1.4F,
    .pulse = 10, .life = ticks(4), .share = 0.7F, .knockback = 5}},
  {Evolution::bat_swarm, {.name = "Bat Swarm", .text = "Bats hunt foes and bring back health",
    .pair = {Perk::vampire, Perk::quick_hands}, .period = ticks(3), .count = 5,
    .origin = Origin::hero, .flight = Flight::seeks, .speed = 8, .radius = 0.6F,
    .pulse = ticks(0.4), .life = ticks(2.8), .share = 0.42F, .knockback = 1, .heals = 0.1F}},
  {Evolution::meteors, {.name = "Popcorn Meteors", .text = "Giant kernels fall and burst",
    .pair = {Perk::popcorn, Perk::fire_blade}, .period = ticks(2.4), .count = 2,
    .origin = Origin::foes, .flight = Flight::stays, .radius = 2.6F,
    .delay = ticks(0.5), .pulse = ticks(1), .life = ticks(0.9), .share = 1.8F, .knockback = 8,
    .burns = true}},
  {Evolution::lullaby, {.name = "Lullaby", .text = "A song wins tired foes over to your side",
    .pair = {Perk::turncoat, Perk::vampire}, .period = ticks(3),
    .origin = Origin::hero, .flight = Flight::spreads, .radius = 6.5F,
    .pulse = 6, .life = ticks(1), .share = 2.1F, .charms = 0.4F}},
  {Evolution::bombardment, {.name = "Bombardment", .text = "Your beds shell foes near you and them",
    .pair = {Perk::bed_turret, Perk::popcorn}, .period = ticks(1.6),
    .origin = Origin::beds, .flight = Flight::stays, .radius = 2.1F,
    .delay = ticks(0.6), .pulse = ticks(1), .life = ticks(0.9), .share = 0.7F, .knockback = 7}},
};
// clang-format on

}  // namespace bedwars::tuning
