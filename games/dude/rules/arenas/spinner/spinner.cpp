// The spinner's round: the bars sweep ever faster, and the slices go one by one.
#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {
namespace spinner_round {
namespace {

std::vector<Bar> draw_bars(sim::Random& random) {
  switch (random.below(4)) {
    case 0: return {Bar::low, Bar::high};
    case 1: return {Bar::low, Bar::low, Bar::high};
    case 2: return {Bar::low, Bar::high, Bar::high};
    default: return {Bar::low, Bar::high, Bar::low, Bar::high};
  }
}

void open(const Tick& now) {
  Seen& seen = now.seen;
  sim::Random& random = now.state.layouts;
  auto& spinner = seen.get<Spinner>();
  spinner.bars = draw_bars(random);
  spinner.clockwise = random.chance(0.5F);
  seen.terrain = {.pen = Pen{.half = Vec2{floor_radius - 1}, .round = true},
                  .twist = random.chance(0.25F) ? Twist::ice : Twist::none};
  for (int slice = 0; slice < slice_count; ++slice) {
    seen.terrain.slabs.push_back(
        {.surface = Surface::tile, .half = Vec2{floor_radius}, .round = true, .slice = slice});
    seen.pickups.push_back({lift(point_in_slice(slice, floor_radius - 1.5F), 0.9F)});
  }
  // Far higher than it is drawn, so that nobody sits the round out on top of it.
  seen.terrain.slabs.push_back(
      {.top = {0, 30, 0}, .half = Vec2{hub_radius}, .depth = 40, .round = true});
}

bool is_sound(const Seen& seen, int slice) {
  return seen.terrain.slabs[slice % slice_count].sprung == never;
}

/// It takes from the ends of what is left, so that nobody is marooned.
void warn_a_slice(const Tick& now) {
  Seen& seen = now.seen;
  std::vector<int> ends;
  for (int slice = 0; slice < slice_count; ++slice) {
    const bool inner = is_sound(seen, slice + 1) && is_sound(seen, slice + slice_count - 1);
    if (is_sound(seen, slice) && (!inner || seen.phase_age() == first_warning))
      ends.push_back(slice);
  }
  if (ends.empty()) return;
  const int slice = now.state.layouts.pick(ends);
  seen.terrain.slabs[slice].sprung = seen.tick + warning_ticks;
  now.tell_at(EventKind::slice_warned, lift(point_in_slice(slice, floor_radius / 2)), slice);
}

bool is_in_the_way(const Body& body, Bar bar) {
  const float feet = body.position.y;
  if (bar == Bar::low) return feet < low_top && feet > -1;
  const float tall = body.stance == Stance::upright ? tuning::body::height : 0.5F;
  return feet + tall > high_foot && feet < high_top;
}

void sweep(const Tick& now, int seat) {
  const auto& spinner = now.seen.get<Spinner>();
  Player& player = now.player(seat);
  const Vec2 at = flat(player.body.position);
  if (!is_about(player) || player.body.stance == Stance::floored) return;
  // Whoever stands beside a bar at the start has a moment to see it.
  if (spinner.age < sim::ticks(1)) return;
  const float reach = std::clamp(spinner.speed(now.seen.level) * sim::length(at) * passing_seconds,
                                 least_reach, most_reach);
  for (int bar = 0; bar < std::ssize(spinner.bars); ++bar) {
    if (!is_in_the_way(player.body, spinner.bars[bar])) continue;
    const Vec2 out = sim::from_heading(spinner.heading(bar, now.seen.level, spinner.age));
    if (!sim::within(sim::nearest_on_segment(at, {}, out * floor_radius), at, reach)) continue;
    const Vec2 onward = sim::perpendicular(out) * -spinner.way();
    const float force = 2 + 5 * spinner.speed(now.seen.level) / spinner.spacing();
    if (knock_down(player.body, player.kit, lift((onward * 0.8F + out * 0.8F) * force, 7)))
      now.tell(EventKind::floored, seat);
  }
}

void predict(const Tick& now) {
  ++now.seen.get<Spinner>().age;
  if (!now.seen.onlooking) sweep(now, 0);
}

void run(const Tick& now) {
  Seen& seen = now.seen;
  if (seen.phase != Phase::play) {
    for (Slab& slab : seen.terrain.slabs) slab.sprung = never;
    return;
  }
  ++seen.get<Spinner>().age;
  const int since = seen.phase_age() - first_warning;
  if (since >= 0 && since % warnings_apart == 0) warn_a_slice(now);
  Ranking fallen;
  for (int seat = 0; seat < seen.seats(); ++seat) {
    sweep(now, seat);
    const float height = now.player(seat).body.position.y;
    if (is_about(now.player(seat)) && height < doom_height) fallen.emplace(height, seat);
  }
  for (const auto& [height, seat] : fallen) put_out(now, seat, Cause::fall);
}

bool duck(const Tick& now, int seat, const Input& input) {
  Body& body = now.player(seat).body;
  const bool able = body.stance == Stance::upright && body.grounded() && body.stagger == 0;
  if (!input.dive || !able || !sim::within(sim::clean_stick(input.move), {}, 0.3F)) return false;
  body.stance = Stance::diving;
  body.down = duck_ticks;
  now.tell(EventKind::dived, seat);
  return false;
}

Vec3 respawn_point(const Seen& seen, int seat) {
  int slice = seat % slice_count;
  for (int tried = 0; tried < slice_count && !is_sound(seen, slice); ++tried) ++slice;
  return lift(point_in_slice(slice % slice_count, 4.5F + seat % 3));
}

}  // namespace

Input think(Bot& bot, const Seen& seen);

}  // namespace spinner_round

Spinner::Coming Spinner::next_at(Vec2 point, Level level) const {
  const float turns = way() * (sim::heading_of(point) - heading(0, level, age)) / spacing();
  const float passed = std::floor(turns);
  const int count = std::max<int>(1, bars.size());
  return {.bar = (2 * count - static_cast<int>(passed)) % count,
          .ticks = (turns - passed) * spacing() / speed(level) * sim::ticks_per_second};
}

extern const ArenaRules spinner_rules{
    .blank_state = blank<Spinner>,
    .open = spinner_round::open,
    .take_places = [](const Tick& now) { stand_in_ring(now, 5.5F); },
    .run = spinner_round::run,
    .predict = spinner_round::predict,
    .act = spinner_round::duck,
    .think = spinner_round::think,
    .contest = Contest::survival,
    .fewest = fewest_seats,
    .most = most_seats,
    .doom_height = [](const Seen&) { return std::optional(spinner_round::doom_height); },
    .respawn_point = spinner_round::respawn_point,
    .safe_spot = [](int seat) { return spinner_round::point_in_slice(seat % slice_count, 5); }};

}  // namespace dude
