// Colours, held in linear light so that they mix and shade truly.
#pragma once

#include <cmath>
#include <cstdint>

#include "engine/scene/space.hpp"

namespace scene {

using Color = glm::vec3;

/// From sRGB as a style sheet writes it: `rgb(0xffd23f)`.
inline Color rgb(std::uint32_t hex) {
  const auto linear = [hex](unsigned shift) {
    const float level = static_cast<float>((hex >> shift) & 255U) / 255;
    return level <= 0.04045F ? level / 12.92F : std::pow((level + 0.055F) / 1.055F, 2.4F);
  };
  return {linear(16), linear(8), linear(0)};
}

/// Lighter and warmer, as the top of a part is.
inline Color sunlit(Color color, float amount = 1) {
  return mix(color, color * Color{1.15F, 1.12F, 1.0F} + Color{0.07F, 0.055F, 0.025F}, amount);
}

/// Darker and cooler, as the underside of a part is.
inline Color shaded(Color color, float amount = 1) {
  return mix(color, color * Color{0.58F, 0.54F, 0.7F}, amount);
}

}  // namespace scene
