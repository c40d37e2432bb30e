// A dancer keeps near the middle, runs for a safe tile once it has taken in the call, and gives
// bouncers room.
#include "games/dude/rules/bots.hpp"
#include "games/dude/rules/queries.hpp"

namespace dude {
namespace {

bool is_prowling(const Bouncer& bouncer) {
  return bouncer.state == BouncerState::stalking || bouncer.state == BouncerState::reaching;
}

/// A sloppy eye misjudges distances, and overlooks some tiles altogether.
int choose_tile(Bot& bot, const Seen& seen, TileColor color) {
  const Vec2 at = flat(seen.players[bot.seat].body.position);
  int best = 0;
  float least = 1e9F;
  for (int tile = 0; tile < tile_count; ++tile) {
    if (seen.get<Disco>().colors[tile] != color) continue;
    float cost = sim::distance(at, tile_centre(tile));
    cost += bot.random.fraction() * bot.personality.sloppiness * 9;
    for (const Bouncer& bouncer : seen.get<Disco>().bouncers) {
      const float gap = sim::distance(flat(bouncer.position), tile_centre(tile));
      if (is_prowling(bouncer)) cost += std::max(0.0F, 5 - gap) * (1 - bot.personality.sloppiness);
    }
    if (cost >= least) continue;
    least = cost;
    best = tile;
  }
  return best;
}

void make_for(Bot& bot, int tile) {
  bot.intent.mark = tile;
  bot.intent.goal =
      tile_centre(tile) + bot.random.in_disc(0.25F + 0.7F * bot.personality.sloppiness);
}

void wander(Bot& bot, const Seen& seen) {
  const Vec2 at = flat(seen.players[bot.seat].body.position);
  bot.intent.wait = 40 + bot.random.below(50);
  bot.intent.goal = bot.random.in_disc(2.5F + 7 * bot.personality.sloppiness);
  if (!bot.random.chance(bot.personality.greed)) return;
  float nearest = 9;
  for (const Pickup& pickup : seen.pickups) {
    if (pickup.taken_by(bot.seat) || !sim::within(at, flat(pickup.at), nearest)) continue;
    bot.intent.goal = flat(pickup.at);
    nearest = sim::distance(at, bot.intent.goal);
  }
}

/// The way out of a bouncer's grasp, once it has seen him wind up.
std::optional<Vec2> dodge(const Bot& bot, const Seen& seen) {
  const Vec2 at = flat(seen.players[bot.seat].body.position);
  for (const Bouncer& bouncer : seen.get<Disco>().bouncers) {
    const Vec2 gap = at - flat(bouncer.position);
    const bool wary = seen.get<Disco>().beat == Beat::dance && is_prowling(bouncer) &&
                      sim::within(gap, {}, 4.2F - 2.5F * bot.personality.sloppiness);
    const bool alarmed = bouncer.state == BouncerState::reaching && sim::within(gap, {}, 2.9F) &&
                         bouncer.state_age >= bot.personality.reaction;
    if (wary || alarmed) return sim::direction(sim::direction(gap) - at / (1.3F * floor_half));
  }
  return std::nullopt;
}

void answer_call(Bot& bot, const Seen& seen) {
  Intent& intent = bot.intent;
  const Disco& disco = seen.get<Disco>();
  const Personality& personality = bot.personality;
  if (intent.count != disco.calls) {
    intent.count = disco.calls;
    intent.mark = -1;
    intent.wait = personality.reaction +
                  static_cast<int>(bot.random.fraction() * personality.reaction * 0.8F);
    if (seen.online && seen.players[bot.seat].bot) intent.wait += tuning::disco::online_delay_ticks;
  }
  if (--intent.wait != 0) return;
  // It may run for the wrong colour first, and think again on seeing its mistake.
  const bool muddled = intent.mark < 0 && bot.random.chance(0.22F * personality.sloppiness);
  const int color = (static_cast<int>(disco.safe) + (muddled ? 1 : 0)) % 4;
  make_for(bot, choose_tile(bot, seen, static_cast<TileColor>(color)));
  if (muddled) intent.wait = 2 * personality.reaction;
}

}  // namespace

Input think_in_disco(Bot& bot, const Seen& seen) {
  Intent& intent = bot.intent;
  const Disco& disco = seen.get<Disco>();
  const Body& body = seen.players[bot.seat].body;
  if (disco.beat == Beat::call) answer_call(bot, seen);
  if (disco.beat == Beat::dance && --intent.wait <= 0) wander(bot, seen);

  Input input{.move = dodge(bot, seen).value_or(arrive(body, intent.goal, bot.personality.pace))};
  const float gap = sim::distance(flat(body.position), intent.goal);
  const bool late = disco.beat == Beat::call && disco.length - disco.age == 3 && gap > 1.2F;
  input.jump =
      late ? !bot.random.chance(bot.personality.sloppiness)
           : disco.beat == Beat::dance && bot.random.chance(0.01F * bot.personality.sloppiness);
  input.dive = disco.beat == Beat::drop && body.velocity.y < -3 && body.position.y > 0.3F &&
               gap > 2.2F && gap < 5;
  return input;
}

}  // namespace dude
