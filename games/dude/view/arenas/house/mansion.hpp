// The haunted house's floors, walls, doors and garden, with candle and moon light baked in.
#pragma once

#include <functional>

#include "games/dude/rules/arenas/house/floor_plan.hpp"
#include "games/dude/view/arenas/scenery.hpp"

namespace dude::models::mansion {

inline constexpr Atmosphere air{.top = 0x171538,
                                .middle = 0x1d2148,
                                .bottom = 0x2c3868,
                                .sunlight = 0xa8b4d4,
                                .ambient = 0xb8b0cc,
                                .fog_start = 15,
                                .fog_end = 52};

struct Lamp {
  Vec3 at;
  Color color;
  float reach = 0;
  /// A flame is drawn with a halo.
  bool flame = false;
};

struct Built {
  Mesh floors;
  /// Each of `house_walls` is on a bone of its own.
  Mesh walls;
  /// Each of `house_furniture` is in its own frame, on its own set of `joinery` bones.
  Mesh furniture;
  Mesh grounds;
  std::vector<Lamp> lamps;
};

using Job = std::function<void()>;
/// Run in order, they fill `built`. Each is a small share of a frame's time.
std::vector<Job> jobs(Built& built);
/// The lawn, the path and the railings, unlit. Adds their lamps.
Mesh grounds(std::vector<Lamp>& lamps);
Place place_of(const Furniture& piece);

/// Hinged at the origin, and reaching along +x to the middle of the doorway.
Mesh front_door_leaf();
/// These two stand on the middle of their doorway, in a wall that runs along x.
Mesh panic_shutter();
Mesh panic_bar();
Mesh padlock();
/// With its stars, facing +z.
Mesh moon();
/// Two eyes that face +z.
Mesh peeping_eyes();
std::span<const PropKind> graveyard();

}  // namespace dude::models::mansion
