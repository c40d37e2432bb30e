#include "games/dude/rules/bots.hpp"

#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {
namespace {

Input mash(Bot& bot) {
  sim::Random& random = bot.random;
  if (--bot.intent.wait <= 0) {
    bot.intent.wait = 10 + random.below(40);
    bot.intent.goal = random.on_circle();
  }
  Input input{.move = bot.intent.goal};
  for (bool* button : {&input.jump, &input.dive, &input.shove, &input.use}) {
    *button = random.chance(0.025F);
  }
  if (random.chance(0.004F)) input.booster = static_cast<Booster>(random.below(4));
  return input;
}

/// Trots about the lobby, or shuffles and hops at the start.
Input loiter(Bot& bot, const Seen& seen) {
  const Body& body = seen.players[bot.seat].body;
  const bool lobby = seen.phase == Phase::queue;
  if (--bot.intent.wait <= 0) {
    bot.intent.wait = 50 + bot.random.below(90);
    bot.intent.goal = lobby ? bot.random.in_disc(10) : flat(body.position);
  }
  return {.move = arrive(body, bot.intent.goal, bot.personality.pace),
          .jump = bot.random.chance(lobby ? 0.015F : 0.004F)};
}

}  // namespace

Input think(Bot& bot, const Seen& seen) {
  if (bot.skill == sim::Skill::idle) return {};
  if (bot.skill == sim::Skill::random) return mash(bot);
  const Player& player = seen.players[bot.seat];
  if (player.status == Status::offered) {
    return {.use = seen.tick - player.status_tick >
                   tuning::offer_guard_ticks + bot.personality.reaction};
  }
  if (player.status != Status::playing) return {};
  const int since = std::max(seen.phase_tick, player.status_tick);
  if (bot.intent.since != since) bot.intent = {.since = since};
  if (seen.phase != Phase::play) return loiter(bot, seen);

  Input input = rules_of(seen.arena).think(bot, seen);
  if (bot.personality.malice > 0 && bot.random.chance(bot.personality.malice * 0.02F)) {
    input.shove = shove_target(seen, bot.seat).has_value();
  }
  return input;
}

}  // namespace dude
