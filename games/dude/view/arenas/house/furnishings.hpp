// The haunted house's furniture. Each piece stands on the origin and faces +z.
#pragma once

#include "games/dude/rules/arenas/house/floor_plan.hpp"
#include "games/dude/view/models/pieces.hpp"

namespace dude::models {

/// The bones of one piece. The `spill` is what a search leaves on the floor.
namespace joinery {
enum : int { carcass, lid, spill, count };
}

struct Furnished {
  Pieces pieces;
  /// Where its lid, door or drawer turns, and its angles and shift when it is open.
  Vec3 hinge;
  float open_pitch = 0;
  float open_yaw = 0;
  float pull = 0;
  /// Where its candle or fire is, if it has one.
  std::optional<Vec3> flame;
};

const Furnished& furnished(Furnishing kind);
/// On the bones of `joinery`.
Mesh furniture_model(Furnishing kind);

inline constexpr std::uint32_t flame_yellow = 0xffd45c;
/// Three candles on a foot.
inline constexpr std::array candles{
    dome({0.46, 0.09, 0.46}, {}, hue::gold).sides(6),  // dish
    rod({0, 0.05, 0.11}, {0, 0.3, 0.11}, 0.055, hue::cream).sides(3).glowing(0.5).around(3),  // wax
    cone({0.12, 0.22, 0.12}, {0, 0.35, 0.11}, flame_yellow)
        .sides(4)
        .glowing()
        .swaying(0.025)
        .around(3),
};

}  // namespace dude::models
