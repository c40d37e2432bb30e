// The rules that Dangerous Bridge and Hell Escape share: a finish, a drop and a limit of time.
#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {

Input think_in_race(Bot& bot, const Seen& seen);

namespace {

/// A lifeline brings one in at least this far ahead of the fire.
constexpr float fire_head_start = 12;

bool is_checkpoint(const Seen& seen, int waypoint) {
  const Waypoint& point = seen.get<Course>().route[waypoint];
  return point.rest && seen.terrain.slabs[point.slab].surface == Surface::landing;
}

void note_checkpoint(const Seen& seen, const Player& player, int& checkpoint) {
  if (!player.body.grounded()) return;
  if (seen.terrain.slabs[player.body.footing].surface != Surface::landing) return;
  const auto& route = seen.get<Course>().route;
  for (int index = checkpoint; index + 1 < static_cast<int>(route.size()); ++index) {
    if (route[index].slab == player.body.footing && route[index].rest) checkpoint = index;
  }
}

constexpr sim::Table<Site, Theme> site_themes{{Site::construction, Theme::construction},
                                              {Site::rooftops, Theme::rooftops},
                                              {Site::sea, Theme::sea}};
constexpr sim::Table<Theme, Cause> causes_of_falls{{Theme::construction, Cause::fall},
                                                   {Theme::rooftops, Cause::fall},
                                                   {Theme::sea, Cause::water},
                                                   {Theme::hell, Cause::lava}};

Site draw_site(const Tick& now) { return now.state.site.value_or(now.state.layouts.pick<Site>()); }

void open_race(const Tick& now, Theme theme) {
  Seen& seen = now.seen;
  CoursePlan plan = plan_course(theme, seen.level, now.state.layouts);
  const Course& course = seen.get<Course>() = std::move(plan.course);
  seen.terrain = std::move(plan.terrain);
  seen.pickups = std::move(plan.pickups);
  seen.terrain.pen = Pen{.centre = {0, 3.4F}, .half = {5.8F, 3.6F}};
  seen.time_limit = sim::ticks(now.level().bridge_seconds);
  if (!course.fire_z) return;
  seen.time_limit = sim::ticks((*course.fire_z - course.finish_z) / now.level().fire_speed);
}

void spread_fire(const Tick& now) {
  std::optional<float>& fire_z = now.seen.get<Course>().fire_z;
  if (fire_z) *fire_z -= now.level().fire_speed * sim::tick_seconds;
}

void run_race(const Tick& now) {
  Seen& seen = now.seen;
  if (seen.phase != Phase::play) return;
  Course& course = seen.get<Course>();
  spread_fire(now);
  for (int seat = 0; seat < seen.seats(); ++seat) {
    Player& player = now.player(seat);
    if (player.status != Status::playing) continue;
    note_checkpoint(seen, player, course.checkpoints[seat]);
    const Vec3 at = player.body.position;
    const bool over_the_line = at.z < course.finish_z && at.y > -0.2F &&
                               floor_under(seen.terrain, at + Vec3{0, 0.5F, 0}, 0.3F, seen.tick);
    if (over_the_line) {
      if (count_with(seen, Status::through) < seen.stakes.quota) get_through(now, seat);
    } else if (at.y < course.doom_height) {
      put_out(now, seat, causes_of_falls[course.theme]);
    } else if (course.fire_z && at.z > *course.fire_z) {
      put_out(now, seat, Cause::fire);
    }
  }
}

Vec3 respawn_in_race(const Seen& seen, int seat) {
  const Course& course = seen.get<Course>();
  const auto& route = course.route;
  Vec3 at;
  // The finish is no checkpoint.
  for (int index = course.checkpoints[seat]; index + 1 < static_cast<int>(route.size()); ++index) {
    if (!is_checkpoint(seen, index)) continue;
    at = point_of(route[index], seen.terrain, 0);
    if (!course.fire_z || at.z < *course.fire_z - fire_head_start) break;
  }
  return at;
}

/// One who has finished jogs to his place beyond the line.
bool park_runner(const Seen& seen, Player& player, Input& input) {
  const Course& course = seen.get<Course>();
  Body& body = player.body;
  if (body.position.z >= course.finish_z) {
    // A round that closes on a runner leaves him where he stood, whatever moves under him.
    const bool stays = body.grounded() || body.position.y < -0.5F;
    if (stays) body.velocity = {};
    return stays;
  }
  if (player.status != Status::through) return false;
  const int row = (player.place - 1) / 5;
  const float across = 1.8F * (player.place % 5 - 1) - 1.8F;
  const Vec3 end = point_of(course.route.back(), seen.terrain, 0);
  const Vec2 gap = flat(end - body.position) + Vec2{across, 1.3F * row - 1.5F};
  if (sim::length_squared(gap) > 0.2F) input.move = sim::limit(gap, 0.8F);
  return false;
}

constexpr ArenaRules race_rules(void (*open)(const Tick&)) {
  return {
      .blank_state = blank<Course>,
      .open = open,
      .run = run_race,
      .predict = spread_fire,
      .park = park_runner,
      .think = think_in_race,
      .fewest = 6,
      .most = most_seats,
      .progress =
          [](const Seen& seen, int seat) {
            return seen.get<Course>().share_run(seen.players[seat].body.position.z);
          },
      .doom_height = [](const Seen& seen) { return std::optional(seen.get<Course>().doom_height); },
      .respawn_point = respawn_in_race,
      .safe_spot = [](int seat) { return Vec2{1.8F * (seat % 4) - 2.7F, 3.4F}; }};
}

}  // namespace

extern const ArenaRules bridge_rules =
    race_rules([](const Tick& now) { open_race(now, site_themes[draw_site(now)]); });
extern const ArenaRules hell_rules =
    race_rules([](const Tick& now) { open_race(now, Theme::hell); });

}  // namespace dude
