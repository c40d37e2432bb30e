// Where the camera goes: over the fight, close on a speaker, a knockout or the winner.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/tubbyverse/view/messages.hpp"

namespace tubbyverse {

/// After the fight is decided: when the camera leaves the last to fall, and when the result shows.
inline constexpr int knockout_ticks = sim::ticks(1.15);
inline constexpr int finale_ticks = sim::ticks(2.9);

/// `over` is how many ticks ago the fight was decided.
scene::Shot shot_of(const State& state, int over, const scene::Viewport& viewport);

/// Where a fighter stands for the result when several are left: winners abreast, the rest behind.
std::optional<Vec2> podium_mark(const State& state, int seat);

/// Shows a box of this width and height about `subject`, within a part of the screen.
scene::Shot close_up(const Window& window, scene::Vec3 subject, Vec2 size, float tilt,
                     const scene::Viewport& viewport);

}  // namespace tubbyverse
