// The numbers of Bed Wars. Lengths are metres, speeds metres a second, and times ticks.
#pragma once

#include "games/bedwars/rules/arsenal.hpp"

namespace bedwars::tuning {

inline constexpr struct {
  int first_xp = 7;
  int more_xp_each = 5;
  float growth = 0.04F;
  float largest = 1.36F;
  float damage = 0.05F;
  float health = 5;
  float heal_share = 0.08F;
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
  {Kind::blue_sword, {.name = "Swords", .health = 34, .damage = 2.8F, .speed = 5.4F, .radius = 0.3F,
    .reach = 0.9F, .windup = ticks(0.2), .recovery = ticks(0.7)}},
  {Kind::blue_bow, {.name = "Bows", .health = 18, .damage = 2.6F, .speed = 5.4F, .radius = 0.3F,
    .reach = 5.5F, .windup = ticks(0.4), .recovery = ticks(0.9)}},
  {Kind::blue_shield, {.name = "Shields", .health = 95, .damage = 1.5F, .speed = 5.4F,
    .radius = 0.34F, .reach = 0.9F, .windup = ticks(0.25), .recovery = ticks(0.8),
    .lightness = 0.3F}},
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
    .reach = 0.9F, .windup = ticks(0.5), .recovery = ticks(0.7), .gold = 2, .xp = 1}},
  {Kind::bomber, {.name = "a bomber's pillow", .health = 24, .damage = 10, .speed = 2.6F,
    .radius = 0.42F, .reach = 7.5F, .windup = ticks(0.5), .recovery = ticks(3.2), .gold = 5,
    .xp = 3}},
  {Kind::ram, {.name = "a charging ram", .health = 55, .damage = 14, .speed = 3, .radius = 0.58F,
    .reach = 5.5F, .windup = ticks(1.05), .recovery = ticks(1.8), .turning = 6, .lightness = 0.3F,
    .gold = 7, .xp = 4}},
  {Kind::nipper, {.name = "a swarm of nippers", .health = 6, .damage = 2, .speed = 3.5F,
    .radius = 0.24F, .reach = 0.6F, .windup = ticks(0.35), .recovery = ticks(0.7),
    .lightness = 1.3F, .gold = 1, .xp = 1}},
  {Kind::king, {.name = "King Bolster", .health = 1700, .damage = 26, .speed = 2.8F,
    .radius = 1.15F, .reach = 3.5F, .windup = ticks(1.15), .recovery = ticks(1.1), .turning = 4,
    .lightness = 0, .gold = 80, .xp = 10}},
  {Kind::yeti, {.name = "The Snoring Yeti", .health = 2000, .damage = 20, .speed = 3.0F,
    .radius = 1.2F, .reach = 3.5F, .windup = ticks(1.1), .recovery = ticks(1.0), .turning = 4,
    .lightness = 0, .gold = 120, .xp = 10}},
  {Kind::nightmare, {.name = "Lord Nightmare", .health = 2100, .damage = 21, .speed = 3.3F,
    .radius = 1.2F, .reach = 3.5F, .windup = ticks(1.05), .recovery = ticks(0.9), .turning = 5,
    .lightness = 0, .gold = 160, .xp = 10}},
  {Kind::sandman, {.name = "The Sandman", .health = 2200, .damage = 22, .speed = 3.2F,
    .radius = 1.2F, .reach = 3.5F, .windup = ticks(1.1), .recovery = ticks(0.9), .turning = 5,
    .lightness = 0, .gold = 200, .xp = 10}},
};
// clang-format on

/// Only one nipper in this many is worth anything.
inline constexpr int nippers_a_reward = 4;

/// The widest stickman that is no boss.
inline constexpr float widest_troop = 0.65F;
inline constexpr float widest_boss = 1.2F;

/// A veteran is stronger, and shows it by the size of his weapon.
struct Rank {
  float health = 1;
  float damage = 1;
};
inline constexpr std::array<Rank, 3> ranks{{{1, 1}, {1.7F, 1.3F}, {2.6F, 1.6F}}};
inline constexpr int champion = 2;

inline constexpr struct {
  /// Of nippers, and of the rest.
  int largest_horde = 700;
  int most_at_once = 64;
  /// Guards wake when the hero comes this near.
  float sight = 8.5F;
  /// A blow that has begun still lands this far past its reach.
  float lunge = 0.5F;
  /// Damage grows by this much of the growth in toughness's square root.
  float damage_share = 1.5F;
  /// The share of an unmarked blow that the hero takes.
  float jab_share = 0.65F;
  /// What each captured bed, or each `stage_seconds` of holding out, adds to a level's toughness.
  float growth = 1;
  int stage_seconds = 45;
  /// Past a level's par time, new foes' strength is multiplied by the square of one and this much
  /// a minute, so that no siege drags on.
  float fury_per_minute = 0.35F;
  float shield_cosine = 0.35F;
  float shield_leak = 0.22F;
  float slam_radius = 1.9F;
  float ram_lane = 7.5F;
  float ram_radius = 0.95F;
  int charge = 12;
  float arrow_speed = 11;
  /// An archer's aim is fixed for this long before he lets go.
  int aim_lock = ticks(0.45);
  int parachute = ticks(3);
} foes;

/// A marked blow takes a share of the hero's full health, so that no armour makes it safe to stand
/// in.
inline constexpr struct {
  /// By level, of which the last holds from there on. They are gentle while he learns them.
  std::array<float, 8> shares{0.04F, 0.04F, 0.05F, 0.06F, 0.1F, 0.16F, 0.18F, 0.2F};
  /// A boss's takes this many times as much.
  float boss_weight = 1.5F;
  /// The squad cannot be steered clear, so it takes this share of the blow's plain damage.
  float squad_share = 0.25F;
  float lob_radius = 1.7F;
  int lob_fuse = ticks(1.25);
} marks;

inline constexpr struct {
  float ice_grip = 0.06F;
  /// The share of a knockback that is left after a tick, on plain ground and on ice.
  float shove_kept = 0.88F;
  float shove_kept_on_ice = 0.955F;
  /// A foe goes over a drop while his knockback is faster than this.
  float toppling_speed = 1.6F;
  /// What a blow gains from the top of a hill to its foot, and loses the other way.
  float height_gain = 0.4F;
  float climbing_pace = 0.6F;
  int ferry_wait = ticks(2.2);
  int ferry_trip = ticks(1.8);
  int kindling = ticks(1.3);
  int burning = ticks(5);
  int charred = ticks(5);
  /// Each period, fire takes this share of a foe's full health.
  int fire_period = ticks(0.25);
  float fire_share = 0.2F;
} ground;

inline constexpr struct {
  int most = 24;
  float follow_distance = 2.0F;
  /// They fight what is this much beyond their reach, and no farther than `leash` from the hero or,
  /// for a sentry, from his bed.
  float sight = 3.1F;
  float leash = 7;
  /// The share of his health that a friend with nothing to fight gets back each second.
  float mending = 0.08F;
  float dart_speed = 17;
  /// A shield draws foes as if he were this much nearer.
  float shield_draw = 1.5F;
} squad;

inline constexpr struct {
  float radius = 1.35F;
  float home_health = 400;
  float captured_health = 160;
  /// The share of that which a captured bed gets back each second of peace.
  float mending = 0.03F;
  /// Times the toughness.
  float red_health = 520;
  /// The share of that with which a bed that the reds take back stands again.
  float retaken_share = 0.3F;
  /// The share of a blow that a bed or a wall takes.
  float blow_share = 0.5F;
  int alarm = ticks(2.5);
  int gold = 24;
  int xp = 4;
  /// A red bed sends out its wave while the hero is this near.
  float watch = 13;
  int wave_period = ticks(8);
  int lob_period = ticks(5);
  float lob_damage = 9;
  float lob_range = 9;
  /// An escorted bed rolls while the hero is this near.
  float escort_range = 8;
  float escort_speed = 1.25F;
} beds;

inline constexpr int top_tier = 3;

struct BuildingRow {
  std::string_view name;
  /// Its plots are there from this level of the campaign.
  int first_level = 0;
  std::array<int, top_tier> prices{};
};
inline constexpr sim::Table<Building, BuildingRow> buildings{
    {Building::tower, {.name = "Tower", .first_level = 2, .prices = {30, 45, 65}}},
    {Building::wall, {.name = "Wall", .first_level = 4, .prices = {20, 30, 45}}},
    {Building::barracks, {.name = "Barracks", .first_level = 6, .prices = {35, 50, 70}}},
};

/// Damage and health are for each tier, and keep pace with the foes' toughness, but not their fury.
inline constexpr struct {
  float pad_radius = 0.95F;
  float foundation_radius = 0.7F;
  /// How long he must stand on a pad, and how much longer for one tier straight after another.
  int dwell = ticks(0.6);
  int pause = ticks(0.5);
  /// He builds nothing while he attacks or a foe is this near, so that standing to fight spends no
  /// gold.
  float peace = 2.9F;
  /// Nor while he goes faster than this.
  float stillness = 1;
  float tower_range = 8.5F;
  int tower_period = ticks(0.8);
  float tower_damage = 10;
  float wall_health = 110;
  /// The share of it that a wall gets back each second.
  float wall_mending = 0.015F;
  float wall_spikes = 4;
  int sentries = 2;
  float sentry_strength = 1.8F;
  int sentry_period = ticks(8);
  /// The share of a bed's health that each thing built beside it mends.
  float mending = 0.08F;
  /// The gold that he starts with once there are plots.
  int purse = 60;
} defence;

inline constexpr struct {
  /// Its way is shown from this long before it sets out.
  int warning = ticks(12);
  /// A level's raids are these shares of its band at the start and at par, and grow on from there.
  float first_share = 0.6F;
  float par_share = 1.6F;
  /// The share of that which comes for a captured bed.
  float outpost_share = 0.6F;
  int shelling_period = ticks(6.5);
  /// None comes for this long after a boss wakes.
  int truce = ticks(90);
} raids;

inline constexpr struct {
  int recruit_period = ticks(8);
  int recruits_at_capture = 3;
  int heal_period = ticks(1);
  /// Each period, anywhere and on the bed's own island.
  float heal_afar = 0.6F;
  float heal_near = 6;
  float mend_home = 0.8F;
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
inline constexpr float health_ware_heal_share = 0.25F;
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
  {Upgrade::blade, {.name = "Blade", .text = "+10% damage", .top_rank = 10, .first_price = 80,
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

inline constexpr struct {
  /// The shares of the gold collected that are carried home.
  float won_share = 0.35F;
  float lost_share = 0.2F;
  int bounty = 40;
  int bounty_per_level = 15;
  float bed_star_share = 0.75F;
  int score_per_foe = 10;
  int score_per_nipper = 1;
  int score_per_bed = 250;
  int score_per_wave = 100;
  int score_per_boss = 1000;
} rewards;

inline constexpr struct {
  int first_wave = ticks(3);
  int wave_period = ticks(18);
  /// Dawn comes when this wave's time is up.
  int last_wave = 24;
  float toughness_per_wave = 0.1F;
  float toughness_per_wave_squared = 0.07F;
  int waves_per_boss = 6;
  int waves_per_gates = 3;
  int waves_per_cunning = 4;
  /// Every other wave brings a horde over the home island's shore: this many times the wave's
  /// square, at `horde_pace` a tick.
  float horde = 1.6F;
  int horde_pace = 6;
  /// The share of the home bed's health that is mended as each wave begins.
  float mending = 0.12F;
  int dawn_score = 10'000;
  int dawn_gold = 1000;
} endless;

/// A nightmare's toughness is the level's own times `factor`, and `more`. Champions burst when they
/// fall.
inline constexpr struct {
  float factor = 0.8F;
  float more = 1.5F;
  float veterans = 0.15F;
  float burst_radius = 1.6F;
  int bounties = 2;
} nightmare;

}  // namespace bedwars::tuning
