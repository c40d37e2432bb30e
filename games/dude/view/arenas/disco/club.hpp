// The disco: its tiles, the hall round the pit, the stage, and what shines on them.
#pragma once

#include "games/dude/view/arenas/scenery.hpp"

namespace dude::models::club {

inline constexpr Atmosphere air{.top = 0x3410b0,
                                .middle = 0x7a18e0,
                                .bottom = 0xe020c8,
                                .sunlight = 0xe0d4d8,
                                .ambient = 0xd4ccf4,
                                .fog_start = 26,
                                .fog_end = 85};

inline constexpr float tile_depth = 0.4F;
inline constexpr float pit_floor = -15;
inline constexpr Vec3 deejay_spot{0, 0.2, -16.9};
/// The foot of the screen behind the stage, which is `screen_width` across.
inline constexpr Vec3 screen_foot{0, 0.3, -18.2};
inline constexpr float screen_width = 11;
/// Mirrored across x = 0.
inline constexpr std::array<Vec3, 4> speaker_spots{
    {{7.6, -1.6, -15.9}, {10.4, -1.6, -15.9}, {15.9, -1.6, -1}, {9, -1.6, 15.9}}};
/// One of four, a quarter turn apart.
inline constexpr Vec3 spotlight{14.6, 5.2, 14.6};

/// About its middle. The instance's tint is its brightness.
Mesh tile(TileColor color);
Mesh hall();
/// The stage, the plinths and the towers.
Mesh rig();
/// The glowing bottom of the pit.
Mesh plasma();
Mesh speaker();
/// A unit in radius, with its cable.
Mesh mirror_ball();
/// A soft fan that faces +z, a unit high, with its tip at the origin and its mouth below.
Mesh beam();
/// One cell of the screen, a unit square.
Mesh screen_cell();
std::span<const PropKind> crowd();

}  // namespace dude::models::club
