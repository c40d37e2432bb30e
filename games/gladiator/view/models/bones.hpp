// The bones that every character has. All are modelled and posed right-handed, and then foes are
// mirrored. The weapon's side is the near one, toward the viewer, and the other is the far one.
#pragma once

#include <cstdint>

namespace gladiator::models::bone {

/// At rest the limbs hang straight down, the weapon points up and the shield faces +z.
enum Name : std::uint8_t {
  root,
  hips,
  chest,
  head,
  jaw,
  eyes,
  ears,
  plume,
  /// Or a tail.
  cape,
  /// The hands are on `weapon` and `shield`.
  arm,
  forearm,
  weapon,
  thigh,
  shin,
  foot,
  brow,
  far_arm,
  far_forearm,
  shield,
  far_thigh,
  far_shin,
  far_foot,
  far_brow,
  /// A potion or a boulder that takes the weapon's place, or the arrow on a bow's string.
  prop,
  count
};

/// From a near bone to its fellow.
inline constexpr int to_far = far_arm - arm;

/// The lengths of the gladiator's limbs in metres, which poses are measured in.
inline constexpr float arm_length = 0.68F;
inline constexpr float leg_length = 0.7F;
/// How high a spirit floats.
inline constexpr float hover = 0.25F;
/// The metres that he covers in a cycle of his run.
inline constexpr float stride = 2.8F;

}  // namespace gladiator::models::bone
