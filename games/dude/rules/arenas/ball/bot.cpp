// The best placed of a team get behind the ball and drive it at the goal. The rest cover them.
#include "games/dude/rules/bots.hpp"
#include "games/dude/rules/queries.hpp"

namespace dude::ball_round {
namespace {

/// How often a rival only trots until its next thought.
constexpr sim::Table<Level, float> rivals_dawdling{
    {Level::easy, 0.3F}, {Level::normal, 0.3F}, {Level::hard, 0.15F}};

/// How many team-mates are better placed.
int rank_in_team(const Bot& bot, const Seen& seen) {
  const auto& pitch = seen.get<Pitch>();
  const Vec2 behind = flat(pitch.ball) - Vec2{2 * attack_of(pitch.teams[bot.seat]), 0};
  const float own = sim::distance(flat(seen.players[bot.seat].body.position), behind);
  int rank = 0;
  for (int seat = 0; seat < seen.seats(); ++seat) {
    const Player& mate = seen.players[seat];
    if (seat == bot.seat || !is_about(mate) || pitch.teams[seat] != pitch.teams[bot.seat]) continue;
    if (sim::distance(flat(mate.body.position), behind) < own) ++rank;
  }
  return rank;
}

/// Between the ball and its own goal, further back and wider by rank.
Vec2 cover(const Bot& bot, const Pitch& pitch, int rank) {
  const Vec2 home{-attack_of(pitch.teams[bot.seat]) * (half_length - 1), 0};
  const float wide = (bot.seat / 2 % 3 - 1) * (2 + 0.5F * std::min(rank, 4));
  const Vec2 ball = pitch.cheer > 0 ? Vec2{} : flat(pitch.ball);
  return ball + (home - ball) * std::min(0.8F, 0.2F + 0.12F * rank) + Vec2{0, wide};
}

/// The way from the ball to the goal, as well as it judges it.
Vec2 aim_of(const Bot& bot, const Pitch& pitch, Vec2 ball) {
  const Vec2 goal{attack_of(pitch.teams[bot.seat]) * (half_length + 1), 0};
  return sim::direction(goal + bot.intent.style.drift - ball);
}

/// Through the ball if it is behind it, and otherwise round it.
Vec2 attack(const Bot& bot, const Seen& seen) {
  const auto& pitch = seen.get<Pitch>();
  const Vec2 at = flat(seen.players[bot.seat].body.position);
  const float ahead =
      std::min(0.7F, sim::distance(at, flat(pitch.ball)) / 9) * (1 - bot.personality.sloppiness);
  const Vec2 ball = flat(pitch.ball) + flat(pitch.velocity) * ahead;
  const Vec2 aim = aim_of(bot, pitch, ball);
  const float behind = sim::dot(sim::direction(ball - at), aim);
  if (behind > 0.8F) return ball - aim * 1.1F + sim::direction(ball - at) * 0.6F;
  if (behind > 0.2F) return ball - aim * 2.4F;
  const Vec2 side = sim::perpendicular(aim);
  return ball - aim * 1.6F + side * std::copysign(2.8F, sim::dot(at - ball, side));
}

}  // namespace

Input think(Bot& bot, const Seen& seen) {
  Intent& intent = bot.intent;
  const Personality& personality = bot.personality;
  const auto& pitch = seen.get<Pitch>();
  const Body& body = seen.players[bot.seat].body;
  if (--intent.count <= 0) {
    intent.count = sim::ticks(1.5);
    intent.style.drift = {0, bot.random.normal() * 12 * personality.sloppiness};
  }
  if (--intent.wait <= 0) {
    intent.wait = std::max(2, personality.reaction - 13);
    const bool dawdles =
        seen.players[bot.seat].bot && bot.random.chance(rivals_dawdling[seen.level]);
    intent.style.pace = personality.pace * (dawdles ? 0.4F : 1);
    const int rank = rank_in_team(bot, seen);
    intent.goal = rank <= 1 && pitch.cheer == 0 ? attack(bot, seen) : cover(bot, pitch, rank);
  }
  const Vec2 to_ball = sim::direction(flat(pitch.ball - body.position));
  const bool in_own_half = pitch.ball.x * attack_of(pitch.teams[bot.seat]) < 0;
  const bool lined_up =
      sim::dot(to_ball, aim_of(bot, pitch, flat(pitch.ball))) > (in_own_half ? 0.5F : 0.9F);
  const bool alert = bot.random.chance(0.5F * sim::square(sim::square(1 - personality.sloppiness)));
  return {.move = arrive(body, intent.goal, intent.style.pace),
          .shove = alert && lined_up && pitch.can_kick(body.position) &&
                   seen.players[bot.seat].shove_rest == 0};
}

}  // namespace dude::ball_round
