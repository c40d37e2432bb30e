// The tower's round: tiles fall behind the players until one is left.
#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {
namespace floors_round {
namespace {

/// `column` and `row` are axial: with their sum they measure the three ways across a honeycomb.
int ring_of(int column, int row) {
  return std::max({std::abs(column), std::abs(row), std::abs(column + row)});
}

bool is_hole(Mould mould, int storey, int column, int row) {
  const int ring = ring_of(column, row);
  if (storey == 0) return false;
  switch (mould) {
    case Mould::doughnut: return storey % 2 == 1 && ring <= 1;
    case Mould::sieve: return (column + 3 * row + storey) % 7 == 0;
    case Mould::flower: return ring >= 3 && storey % 2 == 1 && column * row * (column + row) == 0;
    case Mould::solid: break;
  }
  return false;
}

void open(const Tick& now) {
  constexpr int coins_a_storey = 4;
  Seen& seen = now.seen;
  sim::Random& random = now.state.layouts;
  auto& floors = seen.get<Floors>();
  const int players = contenders(seen);
  floors.rings = players <= 3 ? 3 : players <= 6 ? 4 : players <= 10 ? 5 : most_rings;
  floors.mould = random.pick<Mould>();
  seen.terrain = floors.whole_tower();
  seen.terrain.pen = {.half = Vec2{tile_spacing * 0.85F * floors.rings}, .round = true};
  seen.terrain.twist = random.chance(0.25F) ? Twist::low_gravity : Twist::none;
  for (int coin = 0; coin < coins_a_storey * storeys; ++coin) {
    seen.pickups.push_back({random.pick(seen.terrain.slabs).top + Vec3{0, 0.9F, 0}});
  }
  seen.pickups.back().gift = random.pick<Booster>();
}

void tread(const Tick& now, int seat) {
  Seen& seen = now.seen;
  const Player& player = now.player(seat);
  if (!is_about(player) || !player.body.grounded()) return;
  Slab& tile = seen.terrain.slabs[player.body.footing];
  if (tile.sprung != never) return;
  const int first = first_fuse[seen.level];
  const int age = std::clamp(seen.phase_age(), 0, hurry_ticks);
  tile.sprung = seen.tick + first - (first - least_fuse) * age / hurry_ticks;
}

void run(const Tick& now) {
  Seen& seen = now.seen;
  if (seen.phase != Phase::play) {
    if (seen.phase_age() > 1) return;
    for (Slab& tile : seen.terrain.slabs) tile.sprung = never;
    return;
  }
  Ranking fallen;
  for (int seat = 0; seat < seen.seats(); ++seat) {
    tread(now, seat);
    const float height = now.player(seat).body.position.y;
    if (is_about(now.player(seat)) && height < doom_height) fallen.emplace(height, seat);
  }
  for (const auto& [height, seat] : fallen) put_out(now, seat, Cause::fall);
}

/// A whole tile as low as there are enough to go on with, so that a fall is never a way up.
Vec3 respawn_point(const Seen& seen, int seat) {
  constexpr std::size_t enough = 2;
  std::vector<Vec3> whole;
  for (int storey = storeys - 1; storey >= 0 && whole.size() < enough; --storey) {
    for (const Slab& tile : seen.terrain.slabs) {
      if (tile.sprung == never && storey_at(tile.top.y) == storey) whole.push_back(tile.top);
    }
  }
  return whole.empty() ? Vec3{} : whole[(whole.size() / 2 + seat) % whole.size()];
}

bool soften_fall(const Tick& now, int seat, const Input& /*input*/) {
  float& rise = now.player(seat).body.velocity.y;
  rise = std::max(rise, -fastest_fall);
  return false;
}

}  // namespace

Input think(Bot& bot, const Seen& seen);

}  // namespace floors_round

Terrain Floors::whole_tower() const {
  using namespace floors_round;
  constexpr float row_spacing = tile_spacing * 0.8660254F;
  const int reach = std::clamp(rings, 0, most_rings);
  Terrain terrain{.row_reach = tile_radius};
  for (int row = -reach; row <= reach; ++row) {
    for (int column = -reach; column <= reach; ++column) {
      for (int storey = 0; storey < storeys && ring_of(column, row) <= reach; ++storey) {
        if (is_hole(mould, storey, column, row)) continue;
        terrain.slabs.push_back({.surface = Surface::tile,
                                 .top = {(column + row * 0.5F) * tile_spacing,
                                         -storey * storey_metres, row * row_spacing},
                                 .half = Vec2{tile_radius},
                                 .round = true});
      }
    }
  }
  return terrain;
}

extern const ArenaRules floors_rules{
    .blank_state = blank<Floors>,
    .open = floors_round::open,
    .take_places = [](const Tick& now) { stand_in_ring(now, now.seen.terrain.pen->half.x * 0.7F); },
    .run = floors_round::run,
    .predict = [](const Tick& now) { floors_round::tread(now, 0); },
    .act = floors_round::soften_fall,
    .think = floors_round::think,
    .contest = Contest::survival,
    .fewest = fewest_seats,
    .most = most_seats,
    .doom_height = [](const Seen&) { return std::optional(floors_round::doom_height); },
    .respawn_point = floors_round::respawn_point};

}  // namespace dude
