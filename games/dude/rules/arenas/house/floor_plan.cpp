#include "games/dude/rules/arenas/house/floor_plan.hpp"

namespace dude {
namespace {

/// Where the inner walls are open. Every room but the panic room has two ways out.
const std::array<Vec2, 12> doorways{{{-6, -10},
                                     {-12, -5},
                                     {2, -5},
                                     panic_door,
                                     {-6, 1},
                                     {6, -1},
                                     {-13, 5},
                                     {0, 5},
                                     {13, 5},
                                     {-6, 10},
                                     {6, 10},
                                     front_door}};

/// One side of a room, in two stretches if it has a doorway.
void add_wall(std::vector<Footprint>& walls, Vec2 from, Vec2 to) {
  const Vec2 along = sim::direction(to - from);
  const Vec2 across = Vec2{along.y, along.x} * (wall_thickness / 2);
  const auto add = [&](Vec2 start, Vec2 end) {
    walls.push_back({(start + end) * 0.5F, (end - start) * 0.5F + across});
  };
  const Vec2 corner = along * (wall_thickness / 2);
  for (const Vec2& doorway : doorways) {
    if (!sim::within(sim::nearest_on_segment(doorway, from, to), doorway, 0.1F)) continue;
    add(from - corner, doorway - along * (doorway_width / 2));
    return add(doorway + along * (doorway_width / 2), to + corner);
  }
  add(from - corner, to + corner);
}

Slab block(Surface surface, const Footprint& footprint, float height) {
  return {.surface = surface,
          .top = lift(footprint.centre, height),
          .half = footprint.half,
          .depth = height + 1};
}

}  // namespace

Vec2 centre_of(Room room) {
  const int row = static_cast<int>(room) / 3;
  return Vec2{static_cast<int>(room) % 3 - 1, row - 1} * room_size;
}

Room room_at(Vec2 point) {
  const Vec2 cell = (point + house_half) / room_size;
  const auto index = [](float along) { return static_cast<int>(std::clamp(along, 0.0F, 2.0F)); };
  return static_cast<Room>(index(cell.y) * 3 + index(cell.x));
}

std::span<const Footprint> house_walls() {
  static const std::vector<Footprint> walls = [] {
    std::vector<Footprint> built;
    for (int line = 0; line <= 3; ++line) {
      for (int room = 0; room < 3; ++room) {
        const Vec2 along_x = Vec2{room, line} * room_size - house_half;
        add_wall(built, along_x, along_x + Vec2{room_size.x, 0});
        const Vec2 along_z = Vec2{line, room} * room_size - house_half;
        add_wall(built, along_z, along_z + Vec2{0, room_size.y});
      }
    }
    return built;
  }();
  return walls;
}

Vec3 size_of(Furnishing kind) {
  // clang-format off
  static const sim::Table<Furnishing, Vec3> sizes{
    {Furnishing::bookcase, {2.4F, 2.6F, 0.8F}}, {Furnishing::desk, {2.2F, 1, 1.1F}},
      {Furnishing::dresser, {2, 1.3F, 0.9F}},
    {Furnishing::chest, {1.6F, 1, 1}}, {Furnishing::stove, {1.8F, 1.1F, 1.1F}}, {Furnishing::fridge,
      {1.3F, 2.2F, 1.1F}},
    {Furnishing::piano, {2.4F, 1.5F, 1.1F}}, {Furnishing::clock, {1, 2.7F, 0.8F}},
      {Furnishing::crib, {2, 1.1F, 1.1F}},
    {Furnishing::barrel, {1.1F, 1.3F, 1.1F}}, {Furnishing::wardrobe, {1.8F, 2.6F, 1.1F}},
    {Furnishing::coffin, {1.3F, 2.4F, 1}}, {Furnishing::table, {3.6F, 0.95F, 1.8F}},
    {Furnishing::sofa, {3, 0.9F, 1.2F}}, {Furnishing::bed, {2.4F, 0.8F, 3.2F}},
    {Furnishing::armchair, {1.2F, 0.9F, 1.1F}}, {Furnishing::lamp, {0.6F, 2.2F, 0.6F}},
    {Furnishing::globe, {1.1F, 1.5F, 1.1F}}, {Furnishing::cauldron, {1.5F, 1.1F, 1.5F}},
    {Furnishing::rocking_horse, {1.7F, 1.1F, 0.7F}}, {Furnishing::armor, {0.9F, 2.2F, 0.9F}},
    {Furnishing::pumpkins, {1.5F, 0.9F, 1.2F}},
  };
  // clang-format on
  return sizes[kind];
}

Vec2 Furniture::front() const {
  static const std::array<Vec2, 4> fronts{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  return fronts[facing];
}

Footprint Furniture::footprint() const {
  const Vec3 half = size_of(kind) * 0.5F;
  return {at, facing % 2 == 0 ? Vec2{half.x, half.z} : Vec2{half.z, half.x}};
}

Vec2 Furniture::approach() const { return at + front() * (size_of(kind).z / 2 + 0.75F); }

std::span<const Furniture> house_furniture() {
  using F = Furnishing;
  constexpr int south = 0;
  constexpr int east = 1;
  constexpr int west = 3;
  // clang-format off
  static const std::vector<Furniture> furniture{
    // Library
    {F::bookcase, {-15, -14.4F}, south}, {F::bookcase, {-9, -14.4F}, south},
    {F::desk, {-17.25F, -8}, east}, {F::coffin, {-12, -14.3F}, south},
    {F::sofa, {-12, -10}, south},
    // Bedroom
    {F::bed, {0, -13.2F}, south}, {F::dresser, {3.8F, -14.35F}, south},
    {F::wardrobe, {-3.8F, -14.25F}, south}, {F::chest, {5.3F, -9}, west},
    // Panic room
    {F::sofa, {12, -14.2F}, south}, {F::bed, {16.2F, -10}, west}, {F::bed, {7.8F, -11.5F}, east},
    // Kitchen
    {F::stove, {-16, -4.25F}, south}, {F::fridge, {-8, -4.25F}, south},
    {F::barrel, {-17.25F, 2.5F}, east}, {F::table, {-12, 0}, south},
    // Parlour
    {F::piano, {-3.2F, -4.25F}, south}, {F::clock, {5.4F, 3}, west},
    {F::sofa, {0, 0}, south},
    // Nursery
    {F::crib, {16, -4.25F}, south}, {F::chest, {17.3F, 1.5F}, west},
    {F::wardrobe, {8, -4.25F}, south}, {F::dresser, {6.65F, 3}, east},
    // Dining room
    {F::table, {-12, 10}, south}, {F::dresser, {-9, 5.65F}, south},
    {F::clock, {-17.4F, 12.5F}, east}, {F::wardrobe, {-17.25F, 8}, east},
    // Foyer
    {F::sofa, {-3.9F, 5.8F}, south},
    // Workshop
    {F::desk, {9, 5.75F}, south}, {F::barrel, {17.25F, 13}, west},
    {F::chest, {6.7F, 13.3F}, east}, {F::coffin, {17.3F, 8.5F}, west},
    {F::table, {12, 10.5F}, south},
    // About the middle of each room, in the same order
    {F::globe, {-15, -10.6F}, south}, {F::lamp, {-10.1F, -10.3F}, south},
    {F::armchair, {-1.6F, -9.6F}, south}, {F::lamp, {-2.6F, -9.8F}, south},
    {F::pumpkins, {1.6F, -9.7F}, south},
    {F::table, {12, -10.4F}, south},
    {F::cauldron, {-8.6F, -1}, south}, {F::pumpkins, {-14.7F, 0}, east},
    {F::armchair, {-2.2F, 0.6F}, east}, {F::lamp, {1.9F, -0.2F}, south},
    {F::rocking_horse, {10.9F, -0.4F}, south}, {F::armchair, {13.6F, -0.6F}, south},
    {F::lamp, {14.6F, -0.8F}, south},
    {F::armchair, {-14.4F, 10}, east}, {F::armchair, {-9.6F, 10}, west},
    {F::armor, {-4.4F, 13.2F}, east}, {F::armor, {4.4F, 13.2F}, west}, {F::globe, {4, 7}, south},
    {F::cauldron, {14.6F, 10.5F}, south}, {F::armor, {9.7F, 10.5F}, south},
  };
  // clang-format on
  return furniture;
}

Terrain house_terrain() {
  // Taller than they look, so that no jump clears them.
  constexpr float unclimbable = 12;
  /// The villain can reach whoever stands no higher than this.
  constexpr float highest_perch = 1.5F;
  const Vec2 door_half{doorway_width / 2, wall_thickness / 2};
  Terrain terrain;
  terrain.slabs.push_back(block(Surface::wall, {panic_door, door_half}, unclimbable));
  terrain.slabs.back().sprung = 0;
  terrain.slabs.push_back(block(Surface::wall, {front_door, door_half}, unclimbable));
  terrain.slabs.push_back(block(Surface::deck, {{}, house_half + 12.0F}, 0));
  for (const Footprint& wall : house_walls()) {
    terrain.slabs.push_back(block(Surface::wall, wall, unclimbable));
  }
  for (const Furniture& piece : house_furniture()) {
    const float height = size_of(piece.kind).y;
    const bool low = height <= highest_perch;
    terrain.slabs.push_back(
        block(Surface::furniture, piece.footprint(), low ? height : unclimbable));
  }
  return terrain;
}

bool in_sight(Vec2 from, Vec2 to) {
  const auto walls = house_walls();
  return !sim::any(walls, [&](const Footprint& wall) { return wall.crossed_by(from, to); });
}

}  // namespace dude
