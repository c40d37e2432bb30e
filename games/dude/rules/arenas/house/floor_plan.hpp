// The haunted house's plan, which never changes.
#pragma once

#include <span>

#include "games/dude/rules/terrain.hpp"

namespace dude {

/// Three rows of three, listed from the far left (-x, -z) to the near right.
PENTACADE_ENUM(Room, library, bedroom, panic_room, kitchen, parlour, nursery, dining_room, foyer,
               workshop);

inline const Vec2 room_size{12, 10};
inline const Vec2 house_half = room_size * 1.5F;
inline constexpr float wall_height = 3.2F;
inline constexpr float wall_thickness = 0.4F;
inline constexpr float doorway_width = 3;
/// The front door is in the foyer's outer wall. Those who escape gather on the path outside it.
inline const Vec2 front_door{0, 15};
inline const Vec2 garden_path{0, 20};
/// The panic room's one doorway, in a wall that runs along x.
inline const Vec2 panic_door{12, -5};

Vec2 centre_of(Room room);
Room room_at(Vec2 point);
/// A spot near its middle that no furniture takes.
inline Vec2 open_floor(Room room) { return centre_of(room) + Vec2{0, 2.6F}; }

/// A box on the floor.
struct Footprint {
  Vec2 centre;
  Vec2 half;

  bool crossed_by(Vec2 from, Vec2 to) const {
    const Vec2 reach = (to - from) * 0.5F;
    const Vec2 gap = from + reach - centre;
    return std::abs(gap.x) <= half.x + std::abs(reach.x) &&
           std::abs(gap.y) <= half.y + std::abs(reach.y) &&
           std::abs(gap.x * reach.y - gap.y * reach.x) <=
               half.x * std::abs(reach.y) + half.y * std::abs(reach.x);
  }
};

/// The stretches of wall between doorways. The front door's doorway is left open among them.
std::span<const Footprint> house_walls();

/// Those before `wardrobe` are searched, and one hides in that or a `coffin`. The rest are only in
/// the way.
PENTACADE_ENUM(Furnishing, bookcase, desk, dresser, chest, stove, fridge, piano, clock, crib,
               barrel, wardrobe, coffin, table, sofa, bed, armchair, lamp, globe, cauldron,
               rocking_horse, armor, pumpkins);

struct Furniture {
  Furnishing kind{};
  Vec2 at;
  /// Quarter turns of heading: 0 faces +z and 1 faces +x.
  int facing = 0;

  bool is_searched() const { return kind < Furnishing::wardrobe; }
  bool is_hiding_place() const {
    return kind == Furnishing::wardrobe || kind == Furnishing::coffin;
  }
  Vec2 front() const;
  Footprint footprint() const;
  /// Where one stands to use it.
  Vec2 approach() const;
};

/// Width, height and depth, when it faces +z.
Vec3 size_of(Furnishing kind);
std::span<const Furniture> house_furniture();

/// The panic room's door is its first slab, solid only while it is barred.
Terrain house_terrain();
/// Whether no wall stands between two points. Doors do not count.
bool in_sight(Vec2 from, Vec2 to);

}  // namespace dude
