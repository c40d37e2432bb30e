// A runner follows the course's route. At each resting place it imagines the next stretch with the
// real movement function, sets off when that ends well, and then makes its own mistakes.
#include <glm/geometric.hpp>

#include "games/dude/rules/bots.hpp"
#include "games/dude/rules/tuning.hpp"

namespace dude {
namespace {

using tuning::body::run_speed;
using tuning::body::step_height;

constexpr int longest_stretch = sim::ticks(7);
constexpr int ticks_between_looks = 5;
/// After this long at rest it goes whatever it sees.
constexpr int longest_rest = sim::ticks(12);

/// The waypoint after `mark` for one who takes that way.
int mark_after(const Seen& seen, int mark, Way way) {
  const auto& route = seen.get<Course>().route;
  while (!sim::is_among(route[++mark].way, Way::both, way)) continue;
  return mark;
}

/// One runner at one tick, real or imagined.
struct Runner {
  const Seen& seen;
  const Kit& kit;
  const Body& body;
  const RunStyle& style;
  int tick = 0;

  Vec3 aim_at(int mark, float later = 0) const {
    const Waypoint& waypoint = seen.get<Course>().route[mark];
    const float astray =
        style.fooled && seen.terrain.slabs[waypoint.slab].sprung == never ? waypoint.decoy : 0;
    return point_of(waypoint, seen.terrain, tick + later) +
           lift(Vec2{style.lane * waypoint.leeway + astray, 0} + style.drift);
  }

  bool has_reached(int mark) const {
    const Waypoint& waypoint = seen.get<Course>().route[mark];
    const Vec3 gap = aim_at(mark) - body.position;
    if (seen.terrain.slabs[waypoint.slab].surface == Surface::trampoline) {
      return body.velocity.y > tuning::body::jump_speed && sim::within(flat(gap), {}, 3);
    }
    const bool passed = gap.z > (waypoint.rest ? 0 : 0.4F) && std::abs(gap.x) < 2.5F;
    return body.grounded() && (sim::within(flat(gap), {}, 0.6F) || passed);
  }

  bool faces_a_leap(Vec2 way) const {
    const auto floor_at = [&](float ahead, float above) {
      return floor_under(seen.terrain, body.position + lift(way * ahead, above), 0.08F, tick);
    };
    const auto near = floor_at(style.edge_look, step_height + 0.2F);
    if (!near || near->height < body.position.y - 0.7F) return true;
    const auto far = floor_at(1.1F, 1.7F);
    return far && far->height > body.position.y + step_height + 0.25F &&
           seen.terrain.slabs[far->slab].surface != Surface::rail;
  }

  bool faces_a_hurdle() const {
    for (const Hazard& hazard : seen.terrain.hazards) {
      if (hazard.danger != HazardKind::spinner && hazard.danger != HazardKind::roller) continue;
      if (std::abs(hazard.at.z - body.position.z) > std::abs(hazard.reach) + 3) continue;
      for (const int later : {style.hazard_look, style.hazard_look - 4}) {
        const Capsule shape = shape_of(hazard, tick + later);
        const Vec2 at = flat(body.position) + flat(body.velocity) * (later * sim::tick_seconds);
        const Vec2 nearest = sim::nearest_on_segment(at, flat(shape.from), flat(shape.to));
        if (shape.live && sim::within(at, nearest, shape.radius + 0.45F)) return true;
      }
    }
    return false;
  }

  /// Steers so as to come down on the mark.
  Input glide(int mark) const {
    using tuning::body::gravity;
    const float rise = body.velocity.y;
    const float drop = body.position.y - aim_at(mark).y;
    const float root = std::sqrt(std::max(0.0F, rise * rise + 2 * gravity * drop));
    const float seconds = std::max(0.12F, (rise + root) / gravity);
    const Vec2 gap = flat(aim_at(mark, seconds * sim::ticks_per_second) - body.position);
    return {.move = sim::limit((gap / seconds - body.carry) / run_speed, 1)};
  }

  Input run(int mark) const {
    if (!body.grounded()) return glide(mark);
    const Vec2 gap = flat(aim_at(mark) - body.position);
    const Vec2 way = sim::direction(gap);
    const bool leap = sim::length(gap) > 0.9F && faces_a_leap(way);
    const Vec2 slip = body.carry - way * sim::dot(body.carry, way);
    return {.move = sim::limit(way * (leap ? 1 : style.pace) - slip / run_speed, 1),
            .jump = leap || faces_a_hurdle()};
  }

  Input rest(int mark) const {
    if (!body.grounded()) return glide(mark);
    return {.move = arrive(body, flat(aim_at(mark)), 1), .jump = faces_a_hurdle()};
  }
};

/// Whether setting off from the rest at `mark`, `delay` ticks from now, reaches the next one.
bool ends_well(const Seen& seen, const Player& player, const RunStyle& style, int mark, int delay) {
  Body body = player.body;
  // A bubble may run out on the way.
  body.boosts[Booster::bubble] = 0;
  int next = mark_after(seen, mark, style.way);
  for (int tick = seen.tick; tick < seen.tick + longest_stretch; ++tick) {
    const Runner runner{seen, player.kit, body, style, tick};
    if (runner.has_reached(next)) {
      if (seen.get<Course>().route[next].rest) return true;
      next = mark_after(seen, next, style.way);
    }
    const Input input = tick < seen.tick + delay ? runner.rest(mark) : runner.run(next);
    const MoveResult stride = move(body, input, player.kit, seen.terrain, tick);
    const float lowest = std::max(seen.get<Course>().doom_height + 0.1F, -2.0F);
    if (stride.floored || stride.struck_by || body.position.y < lowest) return false;
  }
  return false;
}

/// Whether a leap made now comes down on anything that will bear it.
bool leap_lands(const Runner& runner, Input input, int mark) {
  const Seen& seen = runner.seen;
  Body body = runner.body;
  for (int tick = runner.tick; tick < runner.tick + sim::ticks(1.5); ++tick) {
    if (move(body, input, runner.kit, seen.terrain, tick).bounced) return true;
    if (body.grounded()) return pose_of(seen.terrain.slabs[body.footing], tick + 20).solid;
    if (body.position.y < seen.get<Course>().doom_height) break;
    input = Runner{seen, runner.kit, body, runner.style, tick + 1}.glide(mark);
  }
  return false;
}

/// Runs on, but pulls up at an edge when there is nothing to land on and it can afford to wait.
Input run_warily(const Runner& runner, int mark) {
  const Input input = runner.run(mark);
  if (!input.jump || runner.style.blind) return input;
  const bool firm =
      runner.seen.terrain.slabs[runner.body.footing].sprung < runner.tick - tuning::regrow_ticks;
  if (!firm || leap_lands(runner, input, mark)) return input;
  return {.move = input.move * -0.3F, .jump = runner.faces_a_hurdle()};
}

/// The way of the waypoint that is nearest to the body, which is the safe one outside a fork.
Way way_at(const Seen& seen, const Body& body) {
  const Waypoint* nearest = sim::least_by(seen.get<Course>().route, [&](const Waypoint& point) {
    return glm::distance(point_of(point, seen.terrain, seen.tick), body.position);
  });
  return nearest->way == Way::risky ? Way::risky : Way::safe;
}

/// The first waypoint of that way that is not behind the body.
int next_waypoint(const Seen& seen, const Body& body, Way way) {
  const auto& route = seen.get<Course>().route;
  int mark = 0;
  while (mark + 1 < static_cast<int>(route.size()) &&
         point_of(route[mark], seen.terrain, seen.tick).z > body.position.z + 0.9F) {
    mark = mark_after(seen, mark, way);
  }
  return mark;
}

void add_mistakes(Bot& bot) {
  const float sloppiness = bot.personality.sloppiness;
  sim::Random& random = bot.random;
  RunStyle& style = bot.intent.style;
  style.edge_look += random.between(-0.5F, 1.5F) * sloppiness;
  style.hazard_look += static_cast<int>(random.between(-14, 14) * sloppiness);
  style.drift = random.in_disc(0.9F * sloppiness);
  style.fooled = random.chance(0.3F * sloppiness * sloppiness);
  style.blind = random.chance(bot.personality.haste * 0.6F);
  bot.intent.wait = static_cast<int>(random.fraction() * sloppiness * 30);
}

/// A runner with manners lets the one just ahead get clear.
bool gives_way(const Bot& bot, const Seen& seen) {
  if (bot.personality.malice > 0.35F || bot.intent.count > 2 * bot.personality.reaction)
    return false;
  const Vec3 at = seen.players[bot.seat].body.position;
  return sim::any(seen.players, [&](const Player& other) {
    return other.status == Status::playing && other.body.position.z < at.z &&
           sim::within(flat(other.body.position), flat(at), 2.8F);
  });
}

/// The rash take a short way anyhow, and others when they are behind and a fall costs little.
bool dares(Bot& bot, const Seen& seen) {
  const float here = seen.players[bot.seat].body.position.z;
  const bool behind = sim::any(seen.players, [&](const Player& other) {
    return other.status == Status::playing && other.body.position.z < here - 3;
  });
  const float need = !behind ? 0 : seen.checkpoints ? 0.6F : 0.05F;
  return bot.random.chance(need + 1.5F * bot.personality.haste);
}

/// Tells whether it is time to go.
bool weigh_up(Bot& bot, const Seen& seen) {
  Intent& intent = bot.intent;
  const Player& player = seen.players[bot.seat];
  if (intent.decided) return --intent.wait < 0;
  if (intent.count++ == 0) intent.decided = bot.random.chance(bot.personality.haste);
  if (!intent.decided && --intent.wait <= 0 && player.body.grounded() && !gives_way(bot, seen)) {
    intent.wait = ticks_between_looks;
    const bool scorched =
        seen.get<Course>().fire_z && *seen.get<Course>().fire_z - player.body.position.z < 2;
    // It wants room for leaving late and for jumping early, until it tires of waiting for that.
    const int margin = intent.count < longest_rest / 3 && bot.personality.reaction > 0 ? 8 : 0;
    RunStyle early = intent.style;
    early.edge_look += 0.8F;
    intent.decided = scorched || intent.count > longest_rest ||
                     (ends_well(seen, player, intent.style, intent.mark, 0) &&
                      (margin == 0 || (ends_well(seen, player, intent.style, intent.mark, margin) &&
                                       ends_well(seen, player, early, intent.mark, 0))));
    // What is closed to one lane may be open to another.
    if (!intent.decided && intent.count % 90 < ticks_between_looks) {
      intent.style.lane = bot.random.between(-1, 1);
    }
  }
  if (!intent.decided) return false;
  add_mistakes(bot);
  return --intent.wait < 0;
}

}  // namespace

Input think_in_race(Bot& bot, const Seen& seen) {
  Intent& intent = bot.intent;
  const Player& player = seen.players[bot.seat];
  const Body& body = player.body;
  if (body.stance == Stance::floored) {
    intent.mark = -1;
    return {};
  }
  if (intent.mark < 0) {
    const Way way = way_at(seen, body);
    // At the start it runs from where it stands.
    const float lane = body.position.z > 0 ? body.position.x / 6 : bot.random.between(-1, 1);
    intent = {.since = intent.since,
              .mark = next_waypoint(seen, body, way),
              .style = {.lane = lane, .pace = bot.personality.pace, .way = way}};
  }
  // Everyone is ready for the end of a count.
  const int readiness = intent.since == seen.phase_tick ? 4 : 1;
  if (seen.tick - intent.since < bot.personality.reaction / readiness) return {};

  // One who has balked at a leap for long enough takes it, or he might stand there for ever.
  intent.stalled =
      intent.count == 0 && sim::within(flat(body.velocity), {}, 2.5F) ? intent.stalled + 1 : 0;
  if (intent.stalled > longest_rest / 2) intent.style.blind = true;

  const Runner runner{seen, player.kit, body, intent.style, seen.tick};
  const bool last = intent.mark + 1 == static_cast<int>(seen.get<Course>().route.size());
  const bool resting = intent.count > 0;
  if (last || (!resting && !runner.has_reached(intent.mark)))
    return run_warily(runner, intent.mark);
  if (seen.get<Course>().route[intent.mark].rest) {
    if (!resting) {
      const Way way = dares(bot, seen) ? Way::risky : Way::safe;
      intent.style = {.lane = intent.style.lane, .pace = bot.personality.pace, .way = way};
    }
    // Nobody stops to think at the start.
    if (intent.mark > 0 && !weigh_up(bot, seen)) return runner.rest(intent.mark);
    intent.count = intent.wait = 0;
    intent.decided = false;
  }
  intent.mark = mark_after(seen, intent.mark, intent.style.way);
  return run_warily(runner, intent.mark);
}

}  // namespace dude
