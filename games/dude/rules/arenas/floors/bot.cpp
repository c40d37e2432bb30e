// A climber makes each tile last, and hops to where most are left. A sloppy one runs through them.
#include "games/dude/rules/bots.hpp"
#include "games/dude/rules/queries.hpp"

namespace dude::floors_round {
namespace {

constexpr float next_door = tile_spacing * 1.2F;
constexpr float leap_metres = tile_spacing * 2.25F;

/// The ticks that it leaves on a tile's fuse at least, and how much its sloppiness wastes beside.
struct Thrift {
  int margin = 20;
  float waste = 1;
};
constexpr sim::Table<Level, Thrift> rivals_thrift{{Level::easy, {}},
                                                  {Level::normal, {.margin = 16, .waste = 0.5F}},
                                                  {Level::hard, {.margin = 12, .waste = 0.15F}}};

Thrift thrift_of(const Bot& bot, const Seen& seen) {
  return seen.players[bot.seat].bot ? rivals_thrift[seen.level] : Thrift{};
}

float sloppiness_of(const Bot& bot, const Seen& seen) {
  return bot.personality.sloppiness * thrift_of(bot, seen).waste;
}

/// Visits the untrodden tiles of one storey within `reach` of `at`.
void each_whole_tile(const Terrain& terrain, Vec3 at, float reach, auto visit) {
  for (const Slab& tile : slabs_near(terrain, flat(at), reach - tile_radius)) {
    if (tile.top.y == at.y && tile.sprung == never && sim::within(flat(tile.top), flat(at), reach))
      visit(tile);
  }
}

float worth_of(const Bot& bot, const Seen& seen, const Slab& tile) {
  int company = 0;
  each_whole_tile(seen.terrain, tile.top, leap_metres, [&](const Slab&) { ++company; });
  float worth = 0.3F * std::min(company, 10);
  for (int seat = 0; seat < seen.seats(); ++seat) {
    const Vec3 other = seen.players[seat].body.position;
    if (seat == bot.seat || std::abs(other.y - tile.top.y) > 3 || !is_about(seen.players[seat]))
      continue;
    worth -= 0.7F * std::max(0.0F, 4 - sim::distance(flat(other), flat(tile.top)));
  }
  return worth;
}

/// The best tile within reach of `from`, or -1.
int choose_tile(Bot& bot, const Seen& seen, Vec3 from, float reach) {
  int best = -1;
  float most = 0;
  each_whole_tile(seen.terrain, from, reach, [&](const Slab& tile) {
    const float worth = worth_of(bot, seen, tile) - sim::distance(flat(from), flat(tile.top)) +
                        bot.random.fraction() * sloppiness_of(bot, seen) * 4;
    if (best >= 0 && worth <= most) return;
    best = seen.terrain.index_of(tile);
    most = worth;
  });
  return best;
}

void make_for(Bot& bot, const Seen& seen, int tile) {
  bot.intent.mark = tile;
  if (tile < 0) return;
  bot.intent.goal =
      flat(seen.terrain.slabs[tile].top) + bot.random.in_disc(1.2F * sloppiness_of(bot, seen));
}

/// `count` is the tile underfoot, and `wait` the ticks that it means to leave on its fuse.
void settle_on(Bot& bot, const Seen& seen, int tile) {
  const float sloppiness = sloppiness_of(bot, seen);
  Intent& intent = bot.intent;
  intent.count = tile + 1;
  intent.mark = -1;
  intent.decided = false;
  intent.wait =
      thrift_of(bot, seen).margin + static_cast<int>(bot.random.fraction() * sloppiness * 130);
  intent.style.blind = bot.random.chance(sloppiness * 1.2F);
}

Input steer_in_air(Bot& bot, const Seen& seen) {
  Intent& intent = bot.intent;
  const Body& body = seen.players[bot.seat].body;
  const float height = -storey_at(body.position.y) * storey_metres;
  if (intent.mark < 0 || seen.terrain.slabs[intent.mark].top.y != height) {
    make_for(bot, seen, choose_tile(bot, seen, lift(flat(body.position), height), leap_metres));
  }
  return {.move = intent.mark < 0 ? Vec2{} : arrive(body, intent.goal, 1)};
}

}  // namespace

Input think(Bot& bot, const Seen& seen) {
  Intent& intent = bot.intent;
  const Body& body = seen.players[bot.seat].body;
  if (!body.grounded()) return steer_in_air(bot, seen);
  const Slab& tile = seen.terrain.slabs[body.footing];
  if (intent.count != body.footing + 1) settle_on(bot, seen, body.footing);
  const int left = tile.sprung == never ? first_fuse[seen.level] : tile.sprung - seen.tick;
  if (left > intent.wait) return {.move = arrive(body, flat(tile.top), bot.personality.pace)};

  if (!std::exchange(intent.decided, true))
    make_for(bot, seen, choose_tile(bot, seen, tile.top, leap_metres));
  if (intent.mark < 0) return {.jump = left < 10};
  const Vec2 next = flat(seen.terrain.slabs[intent.mark].top);
  const bool far = !sim::within(next, flat(tile.top), next_door);
  const bool at_edge =
      sim::dot(flat(body.position - tile.top), sim::direction(next - flat(tile.top))) > 0.4F;
  return {.move = arrive(body, intent.goal, far ? 1 : bot.personality.pace),
          .jump = (far || !intent.style.blind) && (at_edge || left < 8)};
}

}  // namespace dude::floors_round
