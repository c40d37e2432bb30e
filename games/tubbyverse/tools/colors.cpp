#include "games/tubbyverse/tools/colors.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace tubbyverse::creator {
namespace {

/// Indigo, madder, pine, plum, teal, persimmon, sky and night.
constexpr std::uint32_t dyes[] = {0x3f5bb0, 0xc2453f, 0x2e8a57, 0x74449c,
                                  0x23868f, 0xe07b35, 0x4f9ad9, 0x3a3560};
/// Gold, cream, vermilion and night.
constexpr std::uint32_t trims[] = {0xf5c542, 0xfbeccb, 0xe8553f, 0x3a3560};
constexpr int distinct_enough = 170 * 170;

std::uint32_t standing_out(std::span<const std::uint32_t> choices, std::uint32_t first,
                           std::uint32_t beside, std::uint32_t near) {
  for (std::size_t step = 0; step < choices.size(); ++step) {
    const std::uint32_t color = choices[(first + step) % choices.size()];
    if (color_distance(color, beside) > distinct_enough &&
        color_distance(color, near) > distinct_enough / 4) {
      return color;
    }
  }
  return choices[0];
}

template <class Change>
std::uint32_t each_channel(std::uint32_t color, Change change) {
  std::uint32_t changed = 0;
  for (int i = 0; i < 3; ++i)
    changed = changed << 8 | static_cast<int>(change(channel_of(color, i)));
  return changed;
}

}  // namespace

Hsv hsv_of(std::uint32_t color) {
  const float red = channel_of(color, 0);
  const float green = channel_of(color, 1);
  const float blue = channel_of(color, 2);
  const float most = std::max({red, green, blue});
  const float spread = most - std::min({red, green, blue});
  if (spread == 0) return {.value = most / 255};
  const float sixths = most == red     ? (green - blue) / spread
                       : most == green ? 2 + (blue - red) / spread
                                       : 4 + (red - green) / spread;
  return {std::fmod(sixths * 60 + 360, 360.0F), spread / most, most / 255};
}

std::string hex_of(std::uint32_t color) {
  std::string text = "#";
  for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789abcdef"[color >> shift & 15];
  return text;
}

std::uint32_t shaded(std::uint32_t color, float amount) {
  return each_channel(
      color, [&](int level) { return level + amount * (amount > 0 ? 255 - level : level); });
}

std::uint32_t lit(std::uint32_t color, std::uint32_t light) {
  const auto share = [&](int i) {
    return (channel_of(color, i) + 1.0F) / (channel_of(light, i) + 1);
  };
  const float scale = 255 / std::max({1.0F, share(0), share(1), share(2)});
  return each_channel(color, [&, i = 0](int) mutable { return share(i++) * scale; });
}

std::uint32_t paintable(std::uint32_t color) {
  return each_channel(color, [](int level) { return std::clamp(level, 0x26, 0xf7); });
}

int lightness_of(std::uint32_t color) {
  return (3 * channel_of(color, 0) + 6 * channel_of(color, 1) + channel_of(color, 2)) / 10;
}

std::uint32_t lightened(std::uint32_t color, int least) {
  // The constant step lifts black, and keeps the noise in a dark grey from becoming a hue.
  while (lightness_of(color) < std::min(least, 255))
    color = each_channel(color, [](int level) { return std::min(level + level / 16 + 2, 255); });
  return color;
}

int color_distance(std::uint32_t one, std::uint32_t other) {
  constexpr int weights[] = {3, 4, 2};
  int sum = 0;
  for (int i = 0; i < 3; ++i) {
    const int difference = channel_of(one, i) - channel_of(other, i);
    sum += weights[i] * difference * difference;
  }
  return sum;
}

std::uint32_t cloth_for(std::uint32_t coat, std::uint32_t pick) {
  return standing_out(dyes, pick % std::size(dyes), coat, coat);
}

std::uint32_t trim_for(std::uint32_t coat, std::uint32_t cloth, std::uint32_t pick) {
  return standing_out(trims, pick % 2, cloth, coat);
}

std::uint32_t eyes_for(std::uint32_t coat) {
  return hsv_of(coat).value < 0.5F ? 0xffd84a : 0x3b3049;
}

}  // namespace tubbyverse::creator
