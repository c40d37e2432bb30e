#include "games/dude/rules/arenas/house/pathfinding.hpp"

namespace dude {
namespace {

// The floor is cut into cells a metre square.
constexpr int columns = 36;
constexpr int rows = 30;
constexpr int cell_count = columns * rows;
constexpr float clearance = 0.45F;
/// Lengths are in half metres, which makes a diagonal step three.
constexpr std::uint8_t unreached = 255;

Vec2 middle_of(int cell) {
  const int row = cell / columns;
  return Vec2{cell % columns, row} + 0.5F - house_half;
}

int cell_at(Vec2 point) {
  const Vec2 cell = point + house_half;
  return static_cast<int>(std::clamp(cell.y, 0.0F, rows - 1.0F)) * columns +
         static_cast<int>(std::clamp(cell.x, 0.0F, columns - 1.0F));
}

struct Step {
  int cell = 0;
  int length = 0;
};

/// It follows from the plan alone, so it is worked out once.
struct Map {
  std::vector<Footprint> obstacles;
  std::vector<std::vector<Step>> steps{cell_count};
  /// For each cell, itself or else the nearest open one in its room.
  std::array<int, cell_count> stand_in{};
  /// From each cell to every other. A row is empty until it is asked for: all take several frames.
  std::vector<std::vector<std::uint8_t>> lengths{cell_count};

  Map();
  bool is_clear(Vec2 from, Vec2 to) const {
    return !sim::any(obstacles, [&](const Footprint& box) { return box.crossed_by(from, to); });
  }
  const std::vector<std::uint8_t>& lengths_from(int source);
};

Map::Map() {
  for (const Footprint& wall : house_walls()) obstacles.push_back(wall);
  for (const Furniture& piece : house_furniture()) obstacles.push_back(piece.footprint());
  for (Footprint& box : obstacles) box.half += clearance;
  for (int cell = 0; cell < cell_count; ++cell) {
    for (const int across : {-1, 0, 1}) {
      for (const int along : {-1, 0, 1}) {
        const int next = cell_at(middle_of(cell) + Vec2{across, along});
        if (next == cell || !is_clear(middle_of(cell), middle_of(next))) continue;
        steps[cell].push_back({next, across != 0 && along != 0 ? 3 : 2});
      }
    }
  }
  const auto& from_parlour = lengths_from(cell_at({0, 2.5F}));
  for (int cell = 0; cell < cell_count; ++cell) {
    stand_in[cell] = cell;
    if (from_parlour[cell] != unreached) continue;
    float nearest = 1e9F;
    for (int other = 0; other < cell_count; ++other) {
      const float gap = sim::length_squared(middle_of(other) - middle_of(cell));
      if (gap >= nearest || from_parlour[other] == unreached) continue;
      if (room_at(middle_of(other)) != room_at(middle_of(cell))) continue;
      nearest = gap;
      stand_in[cell] = other;
    }
  }
}

const std::vector<std::uint8_t>& Map::lengths_from(int source) {
  auto& length = lengths[source];
  if (!length.empty()) return length;
  length.assign(cell_count, unreached);
  length[source] = 0;
  std::vector<int> queue{source};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int cell = queue[next];
    for (const Step& step : steps[cell]) {
      if (length[cell] + step.length >= length[step.cell]) continue;
      length[step.cell] = static_cast<std::uint8_t>(length[cell] + step.length);
      queue.push_back(step.cell);
    }
  }
  return length;
}

Map& house_map() {
  thread_local Map map;
  return map;
}

}  // namespace

float walking_distance(Vec2 from, Vec2 to) {
  Map& map = house_map();
  return map.lengths_from(map.stand_in[cell_at(to)])[map.stand_in[cell_at(from)]] / 2.0F;
}

Vec2 direction_toward(Vec2 from, Vec2 to) {
  constexpr int look_ahead = 4;
  Map& map = house_map();
  const auto& length = map.lengths_from(map.stand_in[cell_at(to)]);
  int cell = map.stand_in[cell_at(from)];
  if (length[cell] <= 3 || map.is_clear(from, to)) return sim::direction(to - from);
  Vec2 aim;
  for (int taken = 0; taken < look_ahead && length[cell] > 0; ++taken) {
    const auto onward = [&](const Step& step) { return length[step.cell] + step.length; };
    cell = sim::least_by(map.steps[cell], onward)->cell;
    if (taken > 0 && !map.is_clear(from, middle_of(cell))) break;
    aim = middle_of(cell);
  }
  return sim::direction(aim - from);
}

}  // namespace dude
