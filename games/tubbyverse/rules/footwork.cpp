#include "games/tubbyverse/rules/footwork.hpp"

#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

/// How long a mine or a warning has shown before anyone heeds it.
constexpr int heeding_ticks = 15;

/// Takes out what leads into a danger, and within `radius` of it leads away.
Vec2 shun(Vec2 move, Vec2 from_danger, float radius) {
  const float room = sim::length(from_danger) - radius;
  if (room > 0.5F) return move;
  const Vec2 away = from_danger == Vec2{} ? Vec2{1, 0} : sim::direction(from_danger);
  const float inward = std::min(0.0F, sim::dot(move, away));
  const Vec2 along = move - away * inward;
  const Vec2 round =
      sim::dot(along, along) > 0.01F ? sim::direction(along) : sim::perpendicular(away);
  return along - round * inward + away * (room < 0 ? 1.5F : 0);
}

}  // namespace

Vec2 steer_clear(const State& state, int seat, Vec2 move, bool careful) {
  const Vec2 here = state.fighters[seat].position;
  for (const Trap& trap : state.traps) {
    if (!careful || trap.age < heeding_ticks || !state.foes(trap.cause.by, seat)) continue;
    const bool waits = trap.lasts == mine_ticks;
    move = shun(move, here - trap.position,
                (waits ? mine_trigger : wave_reach(state.setup, trap.cause)) + 0.45F);
  }
  for (const Missile& shot : state.shots) {
    const Move& boulder = move_of(state.setup, shot.cause);
    if (!careful || shot.cause.by != nobody || shot.age < heeding_ticks - boulder.wind_up) continue;
    const Vec2 lane =
        sim::nearest_on_segment(here, shot.position, shot.position + shot.velocity * 3.0F);
    move = shun(move, here - lane, boulder.girth + body_radius + 0.2F);
  }
  if (const auto radius = ring_radius(state)) {
    const float beyond = std::clamp(sim::length(here) - (*radius - 0.7F), 0.0F, 0.9F);
    move -= sim::direction(here) * beyond;
  }
  return sim::limit(move, 1);
}

bool is_on_a_mine(const State& state, int seat, int ticks) {
  return sim::any(state.traps, [&](const Trap& trap) {
    const float apart = sim::distance(trap.position, state.fighters[seat].position);
    const int due = trap.cause.by != nobody && apart < mine_trigger ? arming_ticks : trap.lasts;
    return state.foes(trap.cause.by, seat) && trap.age + ticks >= due &&
           apart < wave_reach(state.setup, trap.cause) + body_radius / 2;
  });
}

void muse_on_errands(Bot& bot, const State& state, const Fighter& foe) {
  const Fighter& self = state.fighters[bot.seat];
  const auto is_there = [&](const auto& thing) { return thing.position == bot.errand; };
  if (!sim::any(state.pickups, is_there) && (self.carrying || !sim::any(state.props, is_there)))
    bot.errand.reset();
  if (--bot.musing > 0) return;
  bot.musing = sim::ticks(1.2);
  bot.errand.reset();
  float least = 8;
  const auto weigh = [&](Vec2 place) {
    const float mine = sim::distance(place, self.position);
    const float theirs = sim::distance(place, foe.position);
    if (mine >= least || mine > theirs + 2.5F) return;
    if (sim::length(place) > ring_radius(state).value_or(widest_ring) + 1) return;
    if (!bot.random.chance(mine < theirs ? bot.personality.greed : bot.personality.contest)) return;
    least = mine;
    bot.errand = place;
  };
  for (const Pickup& pickup : state.pickups) {
    const Loot& loot = state.setup.loot[pickup.loot];
    if (loot.amount > 0 && (loot.stat != Stat::healing || self.health <= 85))
      weigh(pickup.position);
  }
  for (const Prop& prop : state.props) {
    if (!self.carrying) weigh(prop.position);
  }
}

}  // namespace tubbyverse
