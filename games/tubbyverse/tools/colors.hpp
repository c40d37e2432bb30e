// Colours as `0xrrggbb`, and clothes that go with a coat.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace tubbyverse::creator {

struct Hsv {
  /// In degrees; the others run from 0 to 1.
  float hue = 0;
  float saturation = 0;
  float value = 0;
};

constexpr int channel_of(std::uint32_t color, int index) {
  return color >> (16 - 8 * index) & 0xff;
}

/// The mean of some colours.
struct Swatch {
  std::array<int, 3> sums{};
  int count = 0;

  std::uint32_t color() const {
    return sums[0] / count << 16 | sums[1] / count << 8 | sums[2] / count;
  }
  void add(const Swatch& other) {
    for (int i = 0; i < 3; ++i) sums[i] += other.sums[i];
    count += other.count;
  }
  void add(std::uint32_t color) {
    add({{channel_of(color, 0), channel_of(color, 1), channel_of(color, 2)}, 1});
  }
};

Hsv hsv_of(std::uint32_t color);
std::string hex_of(std::uint32_t color);
/// Towards white by `amount`, or below zero towards black.
std::uint32_t shaded(std::uint32_t color, float amount);
/// As it is in white light, if white looks like `light`. What would pass 255 keeps its hue.
std::uint32_t lit(std::uint32_t color, std::uint32_t light);
/// Pure black hides the ink outline and pure white the shading, so both are drawn in a little.
std::uint32_t paintable(std::uint32_t color);
/// As the eye sees it, from 0 to 255.
int lightness_of(std::uint32_t color);
/// The same hue, brightened and then paled until it is at least that light.
std::uint32_t lightened(std::uint32_t color, int least);
/// The square of a distance, weighted as the eye weighs the channels.
int color_distance(std::uint32_t one, std::uint32_t other);

/// One of several that stand out against the coat; `pick` chooses.
std::uint32_t cloth_for(std::uint32_t coat, std::uint32_t pick);
std::uint32_t trim_for(std::uint32_t coat, std::uint32_t cloth, std::uint32_t pick);
/// Dark, unless the coat is too.
std::uint32_t eyes_for(std::uint32_t coat);

}  // namespace tubbyverse::creator
