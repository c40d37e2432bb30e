// Beds, gates and the small things that fly about a fight.
#pragma once

#include "engine/scene/shapes.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

inline constexpr float bed_length = 2.7F;

/// All three lie on the ground about the origin, with their heads to -z.
Mesh home_bed();
Mesh captured_bed();
Mesh red_bed();
/// What an escorted bed gains: bones 0 and 1 are axles at the origin, and 2 is its sleeper.
Mesh carriage();
Mesh goal_flag();
/// The ring of stones in which a red bed stands.
Mesh bed_plinth();

/// Lies flat, and points along +z.
Mesh chevron();

/// Two doorways side by side across x, and the tinted veil that fills one of them.
Mesh gate_frame();
Mesh gate_veil();

Mesh coin();
/// Takes the instance's tint.
Mesh pillow(int sides = 12);
/// Points along +z; its head and feathers take the instance's tint.
Mesh arrow();
/// Hangs above a stickman who stands at the origin.
Mesh parachute();
/// Points down, at the origin; takes the instance's tint.
Mesh shard();
/// The streak of a swing: a crescent of radius 1 about +z, brightest at its +x end.
Mesh slash();

}  // namespace bedwars
