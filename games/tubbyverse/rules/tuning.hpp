// Every number of the fight. Lengths are metres, speeds are metres a second, and times are ticks.
#pragma once

#include "games/tubbyverse/rules/state.hpp"

namespace tubbyverse {

inline constexpr int fight_ticks = sim::ticks(90);
inline constexpr float full_health = 100;
inline constexpr int full_energy = 100;

inline constexpr float body_radius = 0.68F;
inline constexpr float run_speed = 5.4F;
/// The share of the gap to the wanted velocity that a tick closes.
inline constexpr float grip = 0.3F;
inline constexpr float slide_grip = 0.11F;
inline constexpr float turn_a_tick = 0.42F;
inline constexpr float bracing_speed_share = 0.72F;
inline constexpr float gravity = 30;
inline constexpr int buffer_ticks = 14;

struct Move {
  int wind_up = 0;
  int active = 0;
  int recovery = 0;
  float damage = 0;
  /// At full health; see `knockback_growth`.
  float knockback = 0;
  /// With none, the blow launches.
  int stun = 0;
  int energy = 0;

  constexpr int length() const { return wind_up + active + recovery; }
};

PENTACADE_ENUM(Attack, strike_1, strike_2, strike_3, skill, finisher);

// clang-format off
inline constexpr sim::Table<Attack, Move> moves{
  {Attack::strike_1, {.wind_up = 8, .active = 3, .recovery = 17, .damage = 2, .knockback = 2.6F,
    .stun = 21, .energy = 5}},
  {Attack::strike_2, {.wind_up = 7, .active = 3, .recovery = 19, .damage = 3, .knockback = 2.8F,
    .stun = 24, .energy = 5}},
  {Attack::strike_3, {.wind_up = 12, .active = 4, .recovery = 28, .damage = 5, .knockback = 6,
    .energy = 8}},
  {Attack::skill, {.wind_up = 26, .active = 4, .recovery = 22, .damage = 8, .knockback = 8,
    .stun = 24, .energy = 12}},
  {Attack::finisher, {.wind_up = 40, .active = 6, .recovery = 30, .damage = 20, .knockback = 10}}};
// clang-format on

/// Another strike can follow it in a combo.
constexpr bool chains_on(Doing doing) {
  return sim::is_among(doing, Doing::strike_1, Doing::strike_2);
}
constexpr bool is_strike(Doing doing) { return chains_on(doing) || doing == Doing::strike_3; }
constexpr bool is_move(Doing doing) {
  return is_strike(doing) || sim::is_among(doing, Doing::skill, Doing::finisher);
}
constexpr const Move& move_of(Doing doing) {
  switch (doing) {
    case Doing::strike_1: return moves[Attack::strike_1];
    case Doing::strike_2: return moves[Attack::strike_2];
    case Doing::strike_3: return moves[Attack::strike_3];
    case Doing::skill: return moves[Attack::skill];
    default: assert(doing == Doing::finisher); return moves[Attack::finisher];
  }
}
/// What a press of strike begins, from rest or in a combo.
constexpr Doing next_strike(Doing doing) {
  return doing == Doing::strike_1   ? Doing::strike_2
         : doing == Doing::strike_2 ? Doing::strike_3
                                    : Doing::strike_1;
}

/// From middle to middle, and the cosine of the widest angle that a strike covers.
inline constexpr float strike_reach = 2.25F;
inline constexpr float strike_arc = 0.25F;
/// A strike turns to a foe this near, and steps toward them at up to this speed.
inline constexpr float assist_reach = 3.7F;
inline constexpr float lunge_speed = 5.5F;
/// Into a strike's recovery, before the next of the combo may begin.
inline constexpr int chain_delay = 3;

inline constexpr int skill_cooldown = sim::ticks(5);
inline constexpr int wave_ticks = 14;
inline constexpr float finisher_reach = 6.2F;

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
inline constexpr int longest_flurry = 4;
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
  float reach = 3.8F;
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
      .reach = 3.3F,
      .damage = 0.6F,
      .push = 0.2F,
      .daze = 52}},
    {Element::water,
     {.effect = "Washes foes off their feet", .damage = 1.2F, .push = 1.2F, .launches = true}},
    {Element::wind, {.effect = "Reaches far and blows foes away", .reach = 5, .push = 1.6F}},
    {Element::earth,
     {.effect = "Hits hard at close range",
      .reach = 3.2F,
      .damage = 1.45F,
      .push = 0.5F,
      .launches = true}},
    {Element::nature,
     {.effect = "A hit heals and gives a rush of speed", .on_self = Status::hasted, .drain = 2}},
    {Element::light, {.effect = "A hit raises a guard against damage", .on_self = Status::guarded}},
    {Element::shadow, {.effect = "Draws foes in and drains them", .push = -0.55F, .drain = 3}},
    {Element::poison, {.effect = "Poisons foes", .damage = 0.6F, .on_foe = Status::poisoned}},
    {Element::sound,
     {.effect = "Rings wide and leaves foes dizzy", .reach = 4, .push = 0.4F, .daze = 48}},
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

}  // namespace tubbyverse
