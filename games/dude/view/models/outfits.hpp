// The cast, each one mesh on the skeleton of body.hpp. Trim takes the instance's tint.
#pragma once

#include "games/dude/view/models/body.hpp"

namespace dude {

/// Barefoot: draw a pair of shoes with the same pose.
Mesh outfit_model(Outfit outfit);
Mesh shoes_model(Shoes shoes);

/// These two have shoes of their own.
Mesh bouncer_model();
Mesh villain_model();

/// In the villain's own frame, under him when he acts `Act::ride`.
Mesh bicycle_frame();
/// Centred on its axle, which runs along x.
Mesh bicycle_wheel();

namespace bicycle {
inline constexpr float wheel_radius = 0.36F;
/// The front axle, then the back one.
inline constexpr std::array<Vec3, 2> wheels{{{0, wheel_radius, 0.72F}, {0, wheel_radius, -0.55F}}};
}  // namespace bicycle

}  // namespace dude
