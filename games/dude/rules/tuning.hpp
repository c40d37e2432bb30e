// The figures that set how Mr. Dude plays. Lengths are metres and speeds metres a second.
#pragma once

#include "games/dude/rules/kinds.hpp"
#include "games/dude/rules/terrain.hpp"

namespace dude::tuning {

using sim::ticks;

namespace body {
inline constexpr float radius = 0.42F;
inline constexpr float height = 1.6F;
inline constexpr float step_height = 0.42F;
/// How far past an edge it still stands.
inline constexpr float toe_hold = 0.28F;
/// The share of its radius that a hazard can hit, so that a near miss is a miss.
inline constexpr float hit_mercy = 0.75F;

inline constexpr float run_speed = 6.5F;
/// Metres a second, each second.
inline constexpr float ground_grip = 48;
inline constexpr float air_grip = 26;
inline constexpr float stagger_grip = 12;
inline constexpr float slide_grip = 22;
inline constexpr float gravity = 26;
/// Radians a second.
inline constexpr float turn_rate = 14;
/// The speed of a slide down a tilt of one in one.
inline constexpr float tilt_slide = 8;

inline constexpr float jump_speed = 9.5F;
inline constexpr float trampoline_speed = 14.5F;
inline constexpr float fastest_fall = 30;
inline constexpr int coyote_ticks = 7;
inline constexpr int jump_buffer_ticks = 8;

inline constexpr float dive_speed = 9.2F;
inline constexpr float dive_rise = 4;
/// The most that a dive adds to its upward speed.
inline constexpr float dive_check = 10;
inline constexpr int dive_slide_ticks = ticks(0.5);

/// Meeting the ground or a wall faster than these floors it.
inline constexpr float hard_landing = 17.5F;
inline constexpr float hard_crash = 8.6F;
inline constexpr int floored_ticks = ticks(0.9);
inline constexpr int stagger_ticks = ticks(0.3);
inline constexpr int grace_ticks = ticks(0.8);
}  // namespace body

inline constexpr float shove_reach = 1.6F;
inline constexpr float shove_speed = 5.5F;
inline constexpr int shove_rest_ticks = ticks(0.9);

inline constexpr float racer_speed = 1.08F;
inline constexpr float moon_gravity = 0.8F;
inline constexpr float gripper_push = 0.5F;
inline constexpr float air_hop_speed = 7;
inline constexpr float pickup_reach = 1;
inline constexpr float magnet_reach = 2.8F;

inline constexpr sim::Table<Booster, int> booster_ticks{{Booster::turbo, ticks(5)},
                                                        {Booster::springs, ticks(8)},
                                                        {Booster::bubble, ticks(6)},
                                                        {Booster::horn, ticks(0.6)}};
inline constexpr float turbo_speed = 1.3F;
inline constexpr float spring_jump = 13;
inline constexpr float horn_reach = 5;
inline constexpr int horn_stun_ticks = ticks(3);

inline constexpr int crumble_ticks = ticks(1.2);
inline constexpr int sink_ticks = ticks(2);
inline constexpr int regrow_ticks = ticks(2.6);
inline constexpr float sink_metres = 2.4F;
inline constexpr float pendulum_rope = 7;
/// The share of its period for which a geyser blows.
inline constexpr float geyser_share = 0.3F;

struct HazardRow {
  float radius = 0;
  /// How it throws a body. One with no rise only pushes.
  float speed = 0;
  float rise = 0;
};

// clang-format off
inline constexpr sim::Table<HazardKind, HazardRow> hazards{
  {HazardKind::spinner,  {.radius = 0.24F, .speed = 3.6F, .rise = 7.5F}},
  {HazardKind::pendulum, {.radius = 0.95F, .speed = 5,    .rise = 6}},
  {HazardKind::geyser,   {.radius = 0.85F, .speed = 1.6F, .rise = 12}},
  {HazardKind::ram,      {.radius = 0.7F,  .speed = 4,    .rise = 4}},
  {HazardKind::roller,   {.radius = 0.5F,  .speed = 3,    .rise = 6}},
  {HazardKind::fireball, {.radius = 0.62F, .speed = 3.6F, .rise = 6}},
  {HazardKind::bumper,   {.radius = 0.6F,  .speed = 7}},
};
// clang-format on

/// The lobby fills in this time, however many seats it has.
inline constexpr int queue_ticks = ticks(7);
inline constexpr int intro_ticks = ticks(6);
inline constexpr int interlude_ticks = ticks(4);
inline constexpr int offer_ticks = ticks(6);
/// The offer cannot be answered until the fall has been seen, nor by a button already going down.
inline constexpr int offer_guard_ticks = ticks(0.6);
inline constexpr int lifeline_bubble_ticks = ticks(3);

/// Once every person in a show has qualified, bots have at most this long to do so.
inline constexpr int last_orders_ticks = ticks(15);

inline constexpr int show_rounds = 3;
/// Nobody is out of a show before its first round is this old.
inline constexpr int show_mercy_ticks = ticks(20);

struct LevelRow {
  /// Multiply a bridge's widths or Hell's, a course's gaps, and the time that its hazards take.
  float width = 1;
  float hell_width = 1;
  float gap = 1;
  float period = 1;
  int pieces = 0;
  int bridge_seconds = 0;
  float fire_speed = 0;
  /// The share of its time that each call of the disco keeps from the last.
  float call_shrink = 1;
  int bouncers = 0;
  float bouncer_speed = 0;
  float villain_speed = 0;
  float villain_sight = 0;
  /// Multiplies how far he hears.
  float villain_hearing = 1;
  int horror_seconds = 0;
};

// clang-format off
inline constexpr sim::Table<Level, LevelRow> levels{
  {Level::easy, {.width = 1.3F, .hell_width = 1.8F, .gap = 0.75F, .period = 1.25F, .pieces = 8, .bridge_seconds = 150,
    .fire_speed = 1.7F, .call_shrink = 0.94F, .bouncers = 1, .bouncer_speed = 2.6F,
    .villain_speed = 4.9F, .villain_sight = 9, .horror_seconds = 180}},
  {Level::normal, {.hell_width = 1.08F, .pieces = 11, .bridge_seconds = 130, .fire_speed = 2.5F, .call_shrink = 0.92F,
    .bouncers = 2, .bouncer_speed = 3, .villain_speed = 6.4F, .villain_sight = 11, .villain_hearing = 1.4F,
    .horror_seconds = 150}},
  {Level::hard, {.width = 0.8F, .hell_width = 0.68F, .gap = 1.15F, .period = 0.85F, .pieces = 13, .bridge_seconds = 120,
    .fire_speed = 3, .call_shrink = 0.9F, .bouncers = 3, .bouncer_speed = 3.6F, .villain_speed = 8.4F,
    .villain_sight = 14, .villain_hearing = 2, .horror_seconds = 130}},
};
// clang-format on

}  // namespace dude::tuning
