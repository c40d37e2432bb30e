// A chaser heads the wearer off and snatches. The wearer runs for the most open ground.
#include "games/dude/rules/bots.hpp"
#include "games/dude/rules/queries.hpp"

namespace dude::crown_round {
namespace {

/// How often a rival eases off until its next thought.
constexpr sim::Table<Level, float> rivals_dawdling{
    {Level::easy, 0.22F}, {Level::normal, 0.12F}, {Level::hard, 0.02F}};

/// How much room there would be at `spot` by the time that it was reached.
float room_at(const Bot& bot, const Seen& seen, Vec2 from, Vec2 spot) {
  float room = -3 * std::max(0.0F, sim::length(spot) - (yard_radius - 2.5F));
  for (int seat = 0; seat < seen.seats(); ++seat) {
    const Player& chaser = seen.players[seat];
    if (seat == bot.seat || !is_about(chaser)) continue;
    const Vec2 at = flat(chaser.body.position) + flat(chaser.body.velocity) * 0.15F;
    room -= 14 / (0.6F + sim::distance(at, spot)) +
            8 / (0.6F + sim::distance(at, (from + spot) / 2.0F));
  }
  for (const Hazard& bumper : seen.terrain.hazards) {
    if (sim::within(sim::nearest_on_segment(flat(bumper.at), from, spot), flat(bumper.at), 1.2F))
      room -= 2;
  }
  return room;
}

Vec2 way_out(Bot& bot, const Seen& seen) {
  constexpr int ways = 12;
  const Body& body = seen.players[bot.seat].body;
  const Vec2 at = flat(body.position);
  Vec2 best;
  float most = -1e9F;
  for (int index = 0; index < ways; ++index) {
    const Vec2 way = sim::from_heading(sim::tau * index / ways);
    const float room = room_at(bot, seen, at, at + way * 3.5F) +
                       0.08F * sim::dot(way, flat(body.velocity)) +
                       bot.random.fraction() * bot.personality.sloppiness * 5;
    if (room <= most) continue;
    most = room;
    best = way;
  }
  return best;
}

Vec2 way_to_crown(Bot& bot, const Seen& seen) {
  const auto& crown = seen.get<Crown>();
  const float sloppiness = bot.personality.sloppiness;
  const Vec2 at = flat(seen.players[bot.seat].body.position);
  Vec2 target = flat(crown.place(seen.players));
  if (crown.wearer >= 0) {
    const float ahead = std::min(0.9F, sim::distance(at, target) / 7) * (1 - sloppiness);
    target += flat(seen.players[crown.wearer].body.velocity) * ahead;
  }
  target += bot.random.in_disc(4 * sloppiness * (crown.wearer >= 0 ? 1 : 0.3F));
  return sim::direction(sim::limit(target, yard_radius - 1) - at);
}

}  // namespace

Input think(Bot& bot, const Seen& seen) {
  Intent& intent = bot.intent;
  const Personality& personality = bot.personality;
  const auto& crown = seen.get<Crown>();
  const Body& body = seen.players[bot.seat].body;
  // It takes a moment to see that the crown has changed heads.
  if (std::exchange(intent.mark, crown.wearer) != crown.wearer)
    intent.wait = personality.reaction - 12;
  if (--intent.wait <= 0) {
    intent.wait = std::max(3, personality.reaction - 10);
    intent.fleeing = crown.wearer == bot.seat;
    intent.goal = intent.fleeing ? way_out(bot, seen) : way_to_crown(bot, seen);
    if (seen.players[bot.seat].bot && bot.random.chance(rivals_dawdling[seen.level]))
      intent.goal *= 0.4F;
  }
  Input input{.move = intent.goal * personality.pace};
  const Vec2 ahead =
      flat(body.position) + flat(body.velocity) * (seen.terrain.twist == Twist::ice ? 0.4F : 0.2F);
  if (!sim::within(ahead, {}, yard_radius - 0.7F)) input.move = sim::direction(-ahead);

  const Vec2 gap = flat(crown.place(seen.players) - body.position);
  const bool alert = bot.random.chance(0.5F * sim::square(sim::square(1 - personality.sloppiness)));
  if (crown.wearer < 0 || !alert) return input;
  if (crown.wearer == bot.seat) {
    input.shove = crown.guard < 15 && shove_target(seen, bot.seat).has_value();
  } else if (crown.guard == 0) {
    input.shove = shove_target(seen, bot.seat) == crown.wearer;
    const bool lined_up = sim::dot(sim::direction(gap), intent.goal) > 0.95F;
    const bool room = sim::within(flat(body.position) + intent.goal * 5.5F, {}, yard_radius);
    input.dive = !input.shove && lined_up && room && sim::within(gap, {}, 2.3F);
  }
  return input;
}

}  // namespace dude::crown_round
