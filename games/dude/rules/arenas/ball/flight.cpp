#include "games/dude/rules/arenas/ball/flight.hpp"

#include <glm/geometric.hpp>

namespace dude::ball_round {
namespace {

/// Keeps `at` within `most` of 0.
void rebound(float& at, float& speed, float most) {
  if (std::abs(at) <= most) return;
  at = std::clamp(at, -most, most);
  if (at * speed > 0) speed *= -bounce;
}

void meet_walls(Pitch& pitch) {
  /// Within this many metres of a wall the pitch rolls the ball back, so that it never sticks.
  constexpr float bank_metres = 1;
  constexpr float bank_pull = 7 * sim::tick_seconds;
  Vec3& at = pitch.ball;
  const float mouth = pitch.mouths[at.x < 0 ? Team::stars : Team::hearts] - ball_radius / 2;
  const float end = half_length - ball_radius;
  const bool in_net = std::abs(at.x) > end + 0.5F;
  const bool in_mouth = in_net || std::abs(at.z) < mouth;
  rebound(at.x, pitch.velocity.x, in_mouth ? end + net_depth : end);
  rebound(at.z, pitch.velocity.z, in_net ? mouth : half_width - ball_radius);
  if (std::abs(at.z) > half_width - ball_radius - bank_metres)
    pitch.velocity.z -= std::copysign(bank_pull, at.z);
  if (!in_mouth && std::abs(at.x) > end - bank_metres)
    pitch.velocity.x -= std::copysign(bank_pull, at.x);
  if (at.y >= ball_radius) return;
  at.y = ball_radius;
  pitch.velocity.y =
      pitch.velocity.y < -1.5F ? pitch.velocity.y * -bounce : std::max(0.0F, pitch.velocity.y);
}

/// Tells the speed that the ball gained, if it touched.
std::optional<float> meet_body(Pitch& pitch, Vec3 feet, Vec3 velocity) {
  constexpr float liveliness = 1.3F;
  constexpr float touching = ball_radius + tuning::body::radius;
  const Vec3 gap = pitch.ball - feet - Vec3{0, std::clamp(pitch.ball.y - feet.y, 0.4F, 1.15F), 0};
  const float distance = glm::length(gap);
  if (distance >= touching || distance == 0) return std::nullopt;
  // Its slight rise makes a ball that is squeezed pop up and out.
  const Vec3 normal = gap / distance;
  const float gain = std::max(0.0F, glm::dot(velocity - pitch.velocity, normal)) * liveliness;
  pitch.ball += normal * std::min(touching - distance, 0.2F);
  pitch.velocity += normal * gain;
  return gain;
}

void meet_player(const Tick& now, int seat) {
  constexpr int longest_guess = 14;
  auto& pitch = now.seen.get<Pitch>();
  const Player& player = now.player(seat);
  if (!is_about(player) || player.body.stance == Stance::floored) return;
  const bool stale = now.predicting && (seat > 0 || now.seen.onlooking);
  const float ahead = stale ? std::min(pitch.guessed, longest_guess) * sim::tick_seconds : 0;
  const Vec3 feet = player.body.position + lift(flat(player.body.velocity) * ahead);
  std::optional<float> gain = meet_body(pitch, feet, player.body.velocity);
  if (!stale && player.shove_rest == tuning::shove_rest_ticks && pitch.can_kick(feet)) {
    pitch.velocity = lift(sim::direction(flat(pitch.ball - feet)) * kick_speed, kick_rise);
    gain = kick_speed;
  }
  if (!gain || stale) return;
  pitch.last_touch[pitch.teams[seat]] = seat;
  if (*gain < 3) return;
  ++pitch.merits[seat];
  now.tell(EventKind::ball_kicked, seat, static_cast<int>(*gain));
}

}  // namespace

void move_ball(const Tick& now) {
  const Terrain& terrain = now.seen.terrain;
  auto& pitch = now.seen.get<Pitch>();
  if (now.predicting) ++pitch.guessed;
  const float loss = pitch.cheer > 0 ? 3 : terrain.twist == Twist::ice ? drag_on_ice : drag;
  pitch.velocity =
      lift(sim::limit(flat(pitch.velocity) * (1 - loss * sim::tick_seconds), fastest_ball),
           std::min(pitch.velocity.y, 8.0F) - ball_gravity * terrain.gravity() * sim::tick_seconds);
  pitch.ball += pitch.velocity * sim::tick_seconds;
  for (int seat = 0; seat < now.seen.seats() && pitch.cheer == 0; ++seat) meet_player(now, seat);
  for (const Hazard& buoy : terrain.hazards) meet_body(pitch, buoy.at, {});
  meet_walls(pitch);
}

}  // namespace dude::ball_round
