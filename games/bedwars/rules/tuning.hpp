// The numbers of Bed Wars. Lengths are metres, speeds metres a second, and times ticks.
#pragma once

#include "engine/sim/math.hpp"
#include "games/bedwars/rules/kinds.hpp"

namespace bedwars::tuning {

using sim::ticks;

inline constexpr struct {
  float radius = 0.45F;
  float health = 100;
  float damage = 10;
  float speed = 5.8F;
  /// He lengthens his stride by this share once he has not swung for `stride_after`.
  float stride = 0.25F;
  int stride_after = ticks(1.2);
  /// The share of the gap to the wanted velocity that one tick closes.
  float grip = 0.3F;
  float reach = 2.1F;
  /// The cosine of half the arc that a swing covers.
  float arc_cosine = -0.1F;
  int swing_period = ticks(0.58);
  int swing_windup = 6;
  float knockback = 5.5F;
  float critical_chance = 0.1F;
  float critical_factor = 2;
  /// After a wound, he cannot take another for this long.
  int mercy = ticks(0.35);
} hero;

inline constexpr struct {
  int first_xp = 7;
  int more_xp_each = 8;
  float growth = 0.04F;
  float largest = 1.36F;
  float damage = 0.05F;
  float health = 5;
  float heal_share = 0.15F;
  /// He is seen to grow before play stops for the pick.
  int pick_delay = ticks(0.5);
  /// A pick waits while the stick has been still for this long, so that it never holds up a match
  /// that nobody is playing.
  int away_after = ticks(10);
} level_up;

struct Troop {
  std::string_view name;
  float health = 0;
  float damage = 0;
  float speed = 0;
  float radius = 0;
  /// From its centre to its victim's edge.
  float reach = 0;
  int windup = 0;
  int recovery = 0;
  /// Radians a second.
  float turning = 12;
  /// How much of a knockback it takes.
  float lightness = 1;
  int gold = 0;
  int xp = 0;
};

// clang-format off
inline constexpr sim::Table<Kind, Troop> troops{
  {Kind::ally, {.name = "a friend", .health = 34, .damage = 2.5F, .speed = 5.4F, .radius = 0.3F,
    .reach = 0.9F, .windup = ticks(0.2), .recovery = ticks(0.7)}},
  {Kind::grunt, {.name = "a grunt", .health = 17, .damage = 5, .speed = 3.1F, .radius = 0.4F,
    .reach = 1.0F, .windup = ticks(0.4), .recovery = ticks(0.6), .gold = 2, .xp = 1}},
  {Kind::runner, {.name = "a runner", .health = 9, .damage = 4, .speed = 6.3F, .radius = 0.34F,
    .reach = 0.9F, .windup = ticks(0.25), .recovery = ticks(0.5), .lightness = 1.2F, .gold = 2,
    .xp = 1}},
  {Kind::brute, {.name = "a brute's club", .health = 80, .damage = 17, .speed = 2.2F,
    .radius = 0.65F, .reach = 2.2F, .windup = ticks(0.95), .recovery = ticks(1.0), .turning = 5,
    .lightness = 0.2F, .gold = 8, .xp = 4}},
  {Kind::archer, {.name = "an arrow", .health = 13, .damage = 8, .speed = 2.7F, .radius = 0.38F,
    .reach = 7, .windup = ticks(1.0), .recovery = ticks(1.5), .gold = 3, .xp = 2}},
  {Kind::shield, {.name = "a shield bearer", .health = 26, .damage = 7, .speed = 2.5F,
    .radius = 0.48F, .reach = 1.4F, .windup = ticks(0.55), .recovery = ticks(0.8), .turning = 1.5F,
    .lightness = 0.4F, .gold = 4, .xp = 2}},
  {Kind::raider, {.name = "a bed raider", .health = 16, .damage = 6, .speed = 3.9F, .radius = 0.38F,
    .reach = 0.9F, .windup = ticks(0.5), .recovery = ticks(0.7), .gold = 4, .xp = 1}},
  {Kind::king, {.name = "King Bolster", .health = 2100, .damage = 26, .speed = 2.8F,
    .radius = 1.15F, .reach = 3.5F, .windup = ticks(1.15), .recovery = ticks(1.1), .turning = 4,
    .lightness = 0, .gold = 80, .xp = 10}},
  {Kind::yeti, {.name = "The Snoring Yeti", .health = 2300, .damage = 20, .speed = 3.0F,
    .radius = 1.2F, .reach = 3.5F, .windup = ticks(1.1), .recovery = ticks(1.0), .turning = 4,
    .lightness = 0, .gold = 120, .xp = 10}},
  {Kind::nightmare, {.name = "Lord Nightmare", .health = 2700, .damage = 21, .speed = 3.3F,
    .radius = 1.2F, .reach = 3.5F, .windup = ticks(1.05), .recovery = ticks(0.9), .turning = 5,
    .lightness = 0, .gold = 160, .xp = 10}},
};
// clang-format on

/// The widest stickman that is no boss.
inline constexpr float widest_troop = 0.65F;
inline constexpr float widest_boss = 1.2F;

/// A veteran is stronger, and shows it by the size of his weapon.
struct Rank {
  float health = 1;
  float damage = 1;
};
inline constexpr std::array<Rank, 3> ranks{{{1, 1}, {1.7F, 1.3F}, {2.6F, 1.6F}}};

inline constexpr struct {
  int most_at_once = 64;
  /// Guards wake when the hero comes this near.
  float sight = 8.5F;
  /// A blow that has begun still lands this far past its reach.
  float lunge = 0.5F;
  /// The share of a level's extra toughness that also goes to damage.
  float damage_share = 0.32F;
  /// The shares of it that foes have before the first red bed falls, and after the last.
  float opening_share = 0.45F;
  float closing_share = 1.25F;
  /// The share of a blow that a bed takes.
  float bed_share = 0.6F;
  /// Past a level's par time, new foes gain this share of strength each minute.
  float fury_per_minute = 0.35F;
  float shield_cosine = 0.35F;
  float shield_leak = 0.22F;
  float slam_radius = 1.9F;
  float arrow_speed = 11;
  /// An archer's aim is fixed for this long before he lets go.
  int aim_lock = ticks(0.45);
  int parachute = ticks(3);
} foes;

inline constexpr struct {
  int most = 24;
  float follow_distance = 2.0F;
  /// They fight what is this near to them, and no farther than `leash` from the hero.
  float sight = 4;
  float leash = 6.5F;
  /// The share of his health that a friend with nothing to fight gets back each second.
  float mending = 0.08F;
} squad;

inline constexpr struct {
  float radius = 1.35F;
  float home_health = 400;
  int alarm = ticks(2.5);
  int gold = 24;
  int xp = 4;
  /// A red bed sends out its wave while the hero is this near.
  float watch = 15;
  int lob_period = ticks(5.5);
  int lob_fuse = ticks(1.3);
  float lob_radius = 1.7F;
  float lob_damage = 9;
  float lob_range = 9;
} beds;

inline constexpr struct {
  int recruit_period = ticks(8);
  int recruits_at_capture = 3;
  int heal_period = ticks(1);
  /// Each period, anywhere and on the bed's own island.
  float heal_afar = 0.6F;
  float heal_near = 6;
  float mend_home = 1.5F;
  int income_period = ticks(3);
  int income = 3;
} gifts;

inline constexpr struct {
  int hop = ticks(0.45);
  float pull = 70;
  float top_speed = 26;
  float pickup = 0.7F;
} coins;

struct WareRow {
  std::string_view name;
  int first_price = 0;
  int price_step = 0;
  /// Each rank's share, or for health its points.
  float gain = 0;
};
inline constexpr int top_ware_rank = 10;
inline constexpr float health_ware_heal_share = 0.35F;
inline constexpr sim::Table<Ware, WareRow> wares{
    {Ware::damage, {.name = "Damage", .first_price = 20, .price_step = 20, .gain = 0.2F}},
    {Ware::health, {.name = "Health", .first_price = 20, .price_step = 20, .gain = 20}},
    {Ware::squad_power, {.name = "Squad Power", .first_price = 20, .price_step = 20, .gain = 0.3F}},
    {Ware::squad_speed,
     {.name = "Squad Speed", .first_price = 15, .price_step = 15, .gain = 0.15F}},
};

struct UpgradeRow {
  std::string_view name;
  std::string_view text;
  int top_rank = 0;
  int first_price = 0;
  int price_step = 0;
  float gain = 0;
};
// clang-format off
inline constexpr sim::Table<Upgrade, UpgradeRow> upgrades{
  {Upgrade::blade, {.name = "Blade", .text = "+10% sword damage", .top_rank = 10, .first_price = 80,
    .price_step = 50, .gain = 0.1F}},
  {Upgrade::armour, {.name = "Armour", .text = "+12 health", .top_rank = 10, .first_price = 70,
    .price_step = 45, .gain = 12}},
  {Upgrade::boots, {.name = "Boots", .text = "+4% running speed", .top_rank = 5, .first_price = 90,
    .price_step = 80, .gain = 0.04F}},
  {Upgrade::bed, {.name = "Mattress", .text = "+60 bed health", .top_rank = 8, .first_price = 60,
    .price_step = 40, .gain = 60}},
  {Upgrade::drill, {.name = "Drill", .text = "+15% squad strength", .top_rank = 10,
    .first_price = 70, .price_step = 45, .gain = 0.15F}},
  {Upgrade::banner, {.name = "Banner", .text = "+1 friend at every gate", .top_rank = 4,
    .first_price = 150, .price_step = 150, .gain = 1}},
};
// clang-format on

struct PerkRow {
  std::string_view name;
  std::string_view text;
};
inline constexpr int top_perk_rank = 3;
inline constexpr sim::Table<Perk, PerkRow> perk_rows{
    {Perk::whirlwind, {"Whirlwind", "Some swings spin right round, and hit harder"}},
    {Perk::long_blade, {"Long Blade", "A bigger sword that reaches farther"}},
    {Perk::quick_hands, {"Quick Hands", "Swing much faster"}},
    {Perk::shockwave, {"Shockwave", "Swings send a wave through the ranks"}},
    {Perk::fire_blade, {"Fire Blade", "Foes burn, shields or not"}},
    {Perk::frost_blade, {"Frost Blade", "Foes are chilled and slowed"}},
    {Perk::lightning, {"Lightning", "Hits leap from foe to foe"}},
    {Perk::pillow_orbit, {"Pillow Guard", "Pillows circle you and bonk foes"}},
    {Perk::vampire, {"Vampire", "Each defeated foe heals you"}},
    {Perk::popcorn, {"Popcorn", "Defeated foes burst and hurt others"}},
    {Perk::turncoat, {"Turncoat", "Some defeated foes join your squad"}},
    {Perk::bed_turret, {"Pillow Cannon", "Your beds fire at passing foes"}},
};

/// Shares are of the hero's damage, and most grow with the perk's rank.
inline constexpr struct {
  int whirl_every = 5;
  float whirl_factor = 1.6F;
  float whirl_reach = 1.25F;
  float long_blade = 0.2F;
  float quick_hands = 0.22F;
  float wave_share = 0.25F;
  float wave_speed = 13;
  float wave_radius = 1.1F;
  int wave_life = ticks(0.5);
  int burn = ticks(2.5);
  int burn_period = ticks(0.5);
  float burn_share = 0.13F;
  int chill = ticks(1.2);
  float chill_pace = 0.5F;
  float lightning_share = 0.55F;
  float lightning_leap = 4;
  float orbit_radius = 2.2F;
  float orbit_speed = 3.4F;
  float orbit_share = 0.6F;
  int orbit_rest = ticks(0.5);
  float vampire_heal = 0.7F;
  float popcorn_radius = 1.9F;
  float popcorn_share = 0.3F;
  float turncoat_chance = 0.1F;
  int cannon_period = ticks(1.5);
  float cannon_range = 9;
  float cannon_speed = 16;
} perks;

inline constexpr struct {
  /// The shares of the gold collected that are carried home.
  float won_share = 0.5F;
  float lost_share = 0.25F;
  int bounty = 40;
  int bounty_per_level = 15;
  float bed_star_share = 0.75F;
  int score_per_foe = 10;
  int score_per_bed = 250;
  int score_per_wave = 100;
  int score_per_boss = 1000;
} rewards;

inline constexpr struct {
  int first_wave = ticks(3);
  int wave_period = ticks(16);
  float toughness_per_wave = 0.09F;
  float toughness_per_wave_squared = 0.008F;
  int waves_per_boss = 6;
  int waves_per_retaking = 3;
  int waves_per_cunning = 4;
  /// The share of the home bed's health that is mended as each wave begins.
  float mending = 0.12F;
} endless;

}  // namespace bedwars::tuning
