// The numbers of the fight and the road. Shares are percentages, and times are ticks.
#pragma once

#include "games/gladiator/rules/names.hpp"
#include "games/gladiator/rules/road.hpp"

namespace gladiator {

inline constexpr int campaign_fights = 3 * fights_in_act;
/// No count in a run passes this, so that no product of two overflows.
inline constexpr int greatest = 999'999;

/// `share` percent of `amount`, to the nearest whole.
constexpr int percent(int amount, int share) {
  return static_cast<int>(
      std::min<std::int64_t>(greatest, (std::int64_t{amount} * share + 50) / 100));
}

struct Difficulty {
  int foe_health = 100;
  int foe_damage = 100;
  /// How much of the growth in damage applies.
  int steepness = 100;
  /// The share of his health that comes back after each fight.
  int respite = 0;
  /// For each fight won.
  int renown = 0;
};

inline constexpr sim::Table<Level, Difficulty> difficulties{
    {Level::easy,
     {.foe_health = 95, .foe_damage = 75, .steepness = 20, .respite = 20, .renown = 2}},
    {Level::normal, {.foe_health = 125, .foe_damage = 125, .renown = 3}},
    {Level::hard, {.foe_health = 130, .foe_damage = 138, .renown = 4}},
};

/// Foes' damage in each fight of the campaign. The first act is for learning.
inline constexpr std::array<int, campaign_fights> damage_by_fight{90,  100, 110, 125, 140, 175,  //
                                                                  300, 400, 490, 550, 600, 715,  //
                                                                  780, 860, 930, 940, 920, 1035};
/// What foes gain with each fight won, and how much more health with each past the first act.
inline constexpr int health_growth = 14;
inline constexpr int late_health_growth = 27;
inline constexpr int gold_growth = 9;
inline constexpr int elite_health = 215;
inline constexpr int elite_damage = 150;
inline constexpr int elite_gold = 200;

/// Endless begins with the health and gold of this fight of the campaign, and each wave compounds
/// this much more. Past the campaign's last, each also adds to the damage.
inline constexpr int endless_head_start = 2;
inline constexpr int endless_growth = 4;
inline constexpr int endless_damage_growth = 60;
inline constexpr int endless_purse = 450;

inline constexpr int heavy_stamina = 2;
inline constexpr int shove_stamina = 1;
/// By Attack.
inline constexpr int stamina_regained = 1;
inline constexpr int heal_share = 20;
inline constexpr int flask_rounds = 5;
/// What gets through Defend.
inline constexpr int defended_share = 45;

/// A well timed blow of his, and what gets through a parry, without Defend and with it.
inline constexpr int critical_share = 130;
inline constexpr int parried_share = 75;
inline constexpr int perfect_share = 65;
/// With timing off, every blow has this much of those gains, and the numbers shown include it.
inline constexpr int untimed_share = 40;

/// The most that his next blow can be primed by.
inline constexpr int most_primed = 150;
inline constexpr int exposed_share = 140;
inline constexpr int weakened_share = 70;
/// A round of burning: of his weapon's damage on a foe, and of his health on him.
inline constexpr int burn_share = 25;
inline constexpr int scorch_share = 3;
/// Of a foe's blow that falls on another.
inline constexpr int friendly_share = 100;

inline constexpr int shielded_share = 25;
inline constexpr int crushed_share = 160;
inline constexpr int armoured_share = 60;
inline constexpr int spirit_share = 60;
/// This many times in a hundred, a foe skips a move of its pattern.
inline constexpr int guile = 50;
inline constexpr int howl_fury = 25;
inline constexpr int mend_share = 30;
inline constexpr int regrow_share = 8;

/// From this round on, foes gain fury every round, so that no fight can be dragged out.
inline constexpr int patient_rounds = 5;
inline constexpr int boss_patient_rounds = 12;
inline constexpr int impatience = 12;

struct Favour {
  int timing = 7;
  int kill = 10;
  int breaking = 14;
  int dodge = 4;
  /// For a foe that hits another, and for each blow with timing off.
  int treachery = 10;
  int untimed = 4;
  /// For a turn with no blow.
  int dullness = -8;
  /// At `full` the crowd throws gold and restores his stamina, and favour falls back.
  int full = 100;
  int after_ovation = 30;
  /// Gold at the first fight: for an ovation, and for a win at full favour.
  int ovation_gold = 12;
  int tip_gold = 20;
};
inline constexpr Favour favour;

/// Enough that the first Armory has something for him.
inline constexpr int campaign_purse = 45;
inline constexpr int rest_share = 40;
/// What each honing adds to a piece of gear.
inline constexpr int honing_share = 7;

inline constexpr float walking_speed = 6.5F;
inline constexpr float coin_reach = 1.6F;

/// How long each deed and each sort of move takes to land, and how long the next then waits.
inline constexpr sim::Table<Deed, int> deed_ticks{
    {Deed::attack, 42}, {Deed::heavy, 54}, {Deed::defend, 6}, {Deed::heal, 28}};
inline constexpr int blow_ticks = 44;
inline constexpr int gesture_ticks = 22;
inline constexpr int recovery_ticks = 30;

/// A press counts within `window` ticks before a blow lands, and the first press within `ring`
/// ticks is the only one. Double speed doubles the window, so it lasts as long by the clock.
inline constexpr int timing_ring = 32;
inline constexpr int timing_window = 11;

inline constexpr int muster_ticks = 60;
inline constexpr int cheer_ticks = 130;
inline constexpr int halt_ticks = 60;
/// A choice opens this long after the last, so that a double tap cannot answer both.
inline constexpr int settle_ticks = 24;

}  // namespace gladiator
