// The rules that Dangerous Bridge and Hell Escape share: a finish, a drop and a limit of time.
#include "games/dude/rules/play.hpp"

namespace dude {
namespace {

/// A lifeline brings one in at least this far ahead of the fire.
constexpr float fire_head_start = 12;

bool is_checkpoint(const Seen& seen, int waypoint) {
  const Waypoint& point = seen.course.route[waypoint];
  return point.rest && seen.terrain.slabs[point.slab].surface == Surface::landing;
}

void note_checkpoint(const Seen& seen, Player& player) {
  if (!player.body.grounded()) return;
  if (seen.terrain.slabs[player.body.footing].surface != Surface::landing) return;
  const auto& route = seen.course.route;
  for (int index = player.checkpoint; index + 1 < static_cast<int>(route.size()); ++index) {
    if (route[index].slab == player.body.footing && route[index].rest) player.checkpoint = index;
  }
}

Cause cause_of_fall(const Seen& seen) {
  if (seen.arena == Arena::hell) return Cause::lava;
  return seen.course.site == Site::sea ? Cause::water : Cause::fall;
}

}  // namespace

void open_race(const Play& play) {
  Seen& seen = play.seen;
  sim::Random& random = play.state.layouts;
  const auto drawn = static_cast<Site>(random.below(sim::count_of<Site>));
  CoursePlan plan = plan_course(seen.arena, play.state.site.value_or(drawn), seen.level, random);
  seen.course = std::move(plan.course);
  seen.terrain = std::move(plan.terrain);
  seen.pickups = std::move(plan.pickups);
  seen.terrain.pen = Pen{.centre = {0, 3.4F}, .half = {5.8F, 3.6F}};
  seen.time_limit = sim::ticks(play.level().bridge_seconds);
  if (seen.course.fire_z) {
    seen.time_limit =
        sim::ticks((*seen.course.fire_z - seen.course.finish_z) / play.level().fire_speed);
  }
}

void spread_fire(const Play& play) {
  std::optional<float>& fire_z = play.seen.course.fire_z;
  if (fire_z) *fire_z -= play.level().fire_speed * sim::tick_seconds;
}

void run_race(const Play& play) {
  Seen& seen = play.seen;
  const Course& course = seen.course;
  spread_fire(play);
  for (int seat = 0; seat < seen.seats(); ++seat) {
    Player& player = play.player(seat);
    if (player.fate != Fate::playing) continue;
    note_checkpoint(seen, player);
    const Vec3 at = player.body.position;
    const bool over_the_line = at.z < course.finish_z && at.y > -0.2F &&
                               floor_under(seen.terrain, at + Vec3{0, 0.5F, 0}, 0.3F, seen.tick);
    if (over_the_line) {
      if (count_with(seen, Fate::through) < stakes_of(seen).quota) get_through(play, seat);
    } else if (at.y < course.doom_height) {
      put_out(play, seat, cause_of_fall(seen));
    } else if (course.fire_z && at.z > *course.fire_z) {
      put_out(play, seat, Cause::fire);
    }
  }
}

Vec3 way_back_to_race(const Seen& seen, const Player& player) {
  const auto& route = seen.course.route;
  Vec3 at;
  // The finish is no checkpoint.
  for (int index = player.checkpoint; index + 1 < static_cast<int>(route.size()); ++index) {
    if (!is_checkpoint(seen, index)) continue;
    at = point_of(route[index], seen.terrain, 0);
    if (!seen.course.fire_z || at.z < *seen.course.fire_z - fire_head_start) break;
  }
  return at;
}

}  // namespace dude
