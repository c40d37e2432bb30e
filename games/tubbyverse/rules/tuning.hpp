// The numbers of the fight, beside those of moves.hpp and in the same units.
#pragma once

#include "games/tubbyverse/rules/moves.hpp"

namespace tubbyverse {

inline constexpr int fight_ticks = sim::ticks(90);
inline constexpr float full_health = 100;
inline constexpr int full_energy = 100;

inline constexpr float body_radius = 0.68F;
inline constexpr float run_speed = 5.4F;
/// The share of the gap to the wanted velocity that a tick closes.
inline constexpr float grip = 0.3F;
inline constexpr float turn_a_tick = 0.42F;
inline constexpr float bracing_speed_share = 0.72F;
inline constexpr float gravity = 30;
inline constexpr int buffer_ticks = 14;

/// A strike turns to a foe who is within its reach and this much more.
inline constexpr float assist_margin = 1.45F;
/// In radians a tick, while a shot, a skill or a charge winds up.
inline constexpr float tracking = 0.07F;
/// Into a strike's recovery, before the next of the combo may begin.
inline constexpr int chain_delay = 3;

/// Strike must be down this long to count as held. The charge is then full after `charge_ticks`,
/// and is let go at `longest_charge`.
inline constexpr int hold_ticks = 12;
inline constexpr int charge_ticks = 24;
inline constexpr int longest_charge = 60;
inline constexpr float charging_speed_share = 0.55F;
/// What a blow deals to one who is charging, against the usual.
inline constexpr float interrupt_damage = 1.5F;

inline constexpr float guarding_speed_share = 0.35F;
/// How long a guard leaves a striker helpless, and a smash the one whose guard it broke.
inline constexpr int recoil_ticks = 36;
inline constexpr int broken_guard_ticks = 62;
/// An arrow that is stopped this near to its archer makes them recoil too.
inline constexpr float rebound_reach = 3.2F;
inline constexpr float broken_guard_damage = 0.6F;
inline constexpr int block_energy = 6;

inline constexpr int skill_cooldown = sim::ticks(5);
inline constexpr int wave_ticks = 14;
/// A rush ends this near to a foe, from middle to middle.
inline constexpr float rush_contact = 1.6F;
/// A mine is live once it is this old. A finisher's does not wait long.
inline constexpr int arming_ticks = 32;
inline constexpr int mine_ticks = sim::ticks(12);
inline constexpr int finisher_mine_ticks = 46;
inline constexpr float mine_trigger = 1.75F;

inline constexpr int dash_ticks = 20;
inline constexpr int dash_safe_ticks = 15;
inline constexpr int dash_cooldown = sim::ticks(1);
inline constexpr float dash_speed = 13;
inline constexpr int dodge_energy = 12;
inline constexpr float energy_for_health_lost = 0.4F;

/// With no health left, a blow throws this many times as hard again.
inline constexpr float knockback_growth = 1.2F;
inline constexpr float launch_climb = 6.5F;
/// So that a crowd cannot hold anyone helpless, this many hits in a row launch.
inline constexpr int longest_flurry = longest_combo + 1;
inline constexpr int down_ticks = 14;
inline constexpr int rising_ticks = 22;
/// Slower than this, a body slides along a side rather than bouncing off it.
inline constexpr float bounce_speed = 5;

struct Physique {
  float speed = 1;
  float power = 1;
  float weight = 1;
};

inline constexpr sim::Table<Build, Physique> physiques{
    {Build::plain, {}},
    {Build::tubby, {.speed = 0.97F, .weight = 1.2F}},
    {Build::brawny, {.speed = 0.93F, .power = 1.05F, .weight = 1.1F}},
    {Build::slender, {.speed = 1.08F, .weight = 0.88F}},
};

/// How an element changes the skill. Its finisher has the same side effects.
struct Power {
  std::string_view effect;
  /// Each against the usual.
  float reach = 1;
  float damage = 1;
  /// Negative draws foes in.
  float push = 1;
  bool launches = false;
  int daze = 0;
  /// Both need it to hit.
  std::optional<Status> on_foe;
  std::optional<Status> on_self;
  /// Health and energy that it takes for its owner, from each foe that it hits.
  float drain = 0;
  int energy_theft = 0;
  int extra_energy = 0;
};

inline constexpr sim::Table<Element, Power> elements{
    {Element::spirit, {.effect = "Builds energy twice as fast", .extra_energy = 14}},
    {Element::fire, {.effect = "Sets foes alight", .damage = 0.8F, .on_foe = Status::burning}},
    {Element::ice, {.effect = "Slows foes down", .on_foe = Status::chilled}},
    {Element::lightning,
     {.effect = "Stuns foes where they stand",
      .reach = 0.87F,
      .damage = 0.6F,
      .push = 0.2F,
      .daze = 52}},
    {Element::water,
     {.effect = "Washes foes off their feet", .damage = 1.2F, .push = 1.2F, .launches = true}},
    {Element::wind, {.effect = "Reaches far and blows foes away", .reach = 1.3F, .push = 1.6F}},
    {Element::earth,
     {.effect = "Hits hard at close range",
      .reach = 0.85F,
      .damage = 1.45F,
      .push = 0.5F,
      .launches = true}},
    {Element::nature,
     {.effect = "A hit heals and gives a rush of speed", .on_self = Status::hasted, .drain = 2}},
    {Element::light,
     {.effect = "A hit shields against damage", .damage = 0.85F, .on_self = Status::guarded}},
    {Element::shadow, {.effect = "Draws foes in and drains them", .push = -0.55F, .drain = 3}},
    {Element::poison, {.effect = "Poisons foes", .damage = 0.6F, .on_foe = Status::poisoned}},
    {Element::sound,
     {.effect = "Rings wide and leaves foes dizzy",
      .reach = 1.05F,
      .damage = 0.6F,
      .push = 0.4F,
      .daze = 48}},
    {Element::charm, {.effect = "Steals energy", .energy_theft = 15}},
};

inline constexpr sim::Table<Status, int> status_ticks{{Status::burning, sim::ticks(2.5)},
                                                      {Status::poisoned, sim::ticks(7)},
                                                      {Status::chilled, sim::ticks(3.5)},
                                                      {Status::guarded, sim::ticks(4)},
                                                      {Status::hasted, sim::ticks(4)}};
/// Burning and poison take one point of health this often, and never the last.
inline constexpr int burn_period = sim::ticks(0.5);
inline constexpr int poison_period = sim::ticks(1);
inline constexpr float chilled_speed_share = 0.6F;
inline constexpr float hasted_speed_share = 1.3F;
inline constexpr float guarded_damage_share = 0.6F;

struct Bonus {
  /// For an item that names no amount; each power, skill or ability of it adds a fifth.
  int usual = 5;
  int most_for_item = 10;
  /// What one point changes, as a share.
  float worth = 0;
  /// What follows that share in a sentence, for points above and below zero.
  std::string_view gain;
  std::string_view loss;
};

inline constexpr sim::Table<Stat, Bonus> bonuses{
    {Stat::attack, {.worth = 0.03F, .gain = "more damage dealt", .loss = "less damage dealt"}},
    {Stat::defense, {.worth = 0.03F, .gain = "less damage taken", .loss = "more damage taken"}},
    {Stat::speed, {.worth = 0.025F, .gain = "faster", .loss = "slower"}},
    {Stat::healing, {.usual = 20, .most_for_item = 40, .worth = 1 / full_health}},
};
inline constexpr int most_bonus = 15;

inline constexpr float pickup_reach = 1.15F;
inline constexpr int most_pickups = 12;
inline constexpr int fall_ticks = sim::ticks(1);
inline constexpr int drop_period = sim::ticks(16);
inline constexpr int spawn_cooldown = sim::ticks(3);

/// How often a toy drops, while fewer than the most lie about; and both under `Twist::clutter`.
inline constexpr int toy_period = sim::ticks(13);
inline constexpr std::size_t most_toys = 2;
inline constexpr int clutter_period = sim::ticks(2.5);
inline constexpr std::size_t most_clutter = 5;

/// The ring closes from the arena's corners to its least radius between these times, which
/// `Twist::closing` brings forward. Outside it a point of health goes this often, but not the last.
inline constexpr int ring_begins = sim::ticks(50);
inline constexpr int ring_closes_for = sim::ticks(22);
inline constexpr int early_ring_begins = sim::ticks(8);
inline constexpr float widest_ring = 8.7F;
inline constexpr float least_ring = 3.6F;
inline constexpr int ring_period = 12;
/// The share of a blow's damage that heals its maker: in a crowd, and anywhere once the ring
/// closes.
inline constexpr float crowd_feed = 0.2F;
inline constexpr float late_feed = 0.5F;
inline constexpr float knockout_feed = 20;
/// Of whoever fights two alone.
inline constexpr float underdog_grit = 1.8F;

}  // namespace tubbyverse
