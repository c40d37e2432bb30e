#include "games/dude/rules/arenas/arenas.hpp"

#include <glm/geometric.hpp>

namespace dude {

extern const ArenaRules lobby_rules, podium_rules, disco_rules, bridge_rules, hell_rules,
    house_rules, floors_rules, spinner_rules, crown_rules, ball_rules;

const ArenaRules& rules_of(Arena arena) {
  static constexpr sim::Table<Arena, const ArenaRules*> rows{
      {Arena::lobby, &lobby_rules},   {Arena::podium, &podium_rules},
      {Arena::disco, &disco_rules},   {Arena::bridge, &bridge_rules},
      {Arena::hell, &hell_rules},     {Arena::horror, &house_rules},
      {Arena::floors, &floors_rules}, {Arena::spinner, &spinner_rules},
      {Arena::crown, &crown_rules},   {Arena::ball, &ball_rules}};
  return *rows[arena];
}

Vec3 Smoother::follow(std::size_t number, Vec3 wanted) {
  constexpr float easing = 0.3F;
  if (number >= last_.size()) last_.resize(number + 1);
  const Vec3 from = last_[number].value_or(wanted);
  return last_[number].emplace(from + (wanted - from) * easing);
}

Vec3 Smoother::glide(Vec3 wanted, Vec3 velocity, int tick) {
  constexpr float easing = 0.14F;
  /// Past either of these it has been put somewhere else.
  constexpr int longest_wait = 10;
  constexpr float longest_fade_metres = 6;
  const int elapsed = tick - std::exchange(glided_tick_, tick);
  if (std::abs(elapsed) > longest_wait || glm::distance(glided_, wanted) > longest_fade_metres)
    return glided_ = wanted;
  glided_ += velocity * (sim::tick_seconds * elapsed);
  for (int step = 0; step < elapsed; ++step) glided_ += (wanted - glided_) * easing;
  return glided_;
}

void stand_in_ring(const Tick& now, float radius) {
  const float step = sim::tau / contenders(now.seen);
  int rank = 0;
  for (Player& player : now.seen.players) {
    if (player.status != Status::playing) continue;
    const Vec2 out = sim::from_heading(step * rank++);
    player.body = {.position = lift(out * radius), .heading = sim::heading_of(-out)};
  }
}

}  // namespace dude
