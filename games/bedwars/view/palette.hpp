// The colours of Bed Wars, in sRGB.
#pragma once

#include "engine/scene/color.hpp"
#include "games/bedwars/rules/kinds.hpp"

namespace bedwars {

// Models and animation are written in the scene's terms throughout.
using namespace scene;  // NOLINT(google-build-using-namespace)

namespace hue {

inline constexpr std::uint32_t hero = 0xffd21f;
inline constexpr std::uint32_t blue = 0x2f8fff;
inline constexpr std::uint32_t navy = 0x2456c9;
inline constexpr std::uint32_t red = 0xf5333c;
inline constexpr std::uint32_t wine = 0x7d1f45;
inline constexpr std::uint32_t ink = 0x2b2142;
inline constexpr std::uint32_t linen = 0xfbf7ee;
inline constexpr std::uint32_t gold = 0xffc02e;
inline constexpr std::uint32_t steel = 0xc3d0e6;
inline constexpr std::uint32_t iron = 0x6b7394;
inline constexpr std::uint32_t wood = 0xd69a5c;
inline constexpr std::uint32_t leather = 0x8a5138;
inline constexpr std::uint32_t flame = 0xff8a1f;
inline constexpr std::uint32_t ice = 0x8fe6ff;
inline constexpr std::uint32_t heal = 0x58e870;
inline constexpr std::uint32_t heart = 0xff6f9f;
/// Kept for the marks of blows that must be dodged, and for the way of a raid.
inline constexpr std::uint32_t danger = 0xff1235;
inline constexpr std::uint32_t raid = 0x7a2ff0;

}  // namespace hue

struct Palette {
  std::uint32_t sky_top = 0;
  std::uint32_t sky_middle = 0;
  std::uint32_t sky_bottom = 0;
  std::uint32_t sunlight = 0;
  std::uint32_t ambient = 0;
  std::uint32_t cloud = 0;
  /// The ground when it is his, and while a red bed holds it.
  std::uint32_t grass = 0;
  std::uint32_t held_grass = 0;
  std::uint32_t path = 0;
  std::uint32_t soil = 0;
  std::uint32_t deep_soil = 0;
  std::uint32_t rock = 0;
  std::uint32_t trunk = 0;
  std::uint32_t leaves = 0;
  std::uint32_t other_leaves = 0;
  /// Flowers, fruit and crystals.
  std::uint32_t accent = 0;
  std::uint32_t stream = 0;
  std::uint32_t pool = 0;
  /// The rim of an island or a pool.
  std::uint32_t kerb = 0;
  /// The bare lip of an open edge, which must stand out from both the ground and the sky.
  std::uint32_t brink = 0;
};

// clang-format off
inline constexpr sim::Table<Biome, Palette> palettes{
  {Biome::meadow, {.sky_top = 0x3d9df5, .sky_middle = 0x74c8fb, .sky_bottom = 0xc9efff,
   .sunlight = 0xd2c6ac, .ambient = 0xbcc6e2, .cloud = 0xf4f9ff,
   .grass = 0x66d05a, .held_grass = 0xb4dc5a, .path = 0xf0dca8, .soil = 0xd3935a,
   .deep_soil = 0x8a5a5e, .rock = 0xaab3c8, .trunk = 0xa56b43, .leaves = 0x2fb862,
   .other_leaves = 0x8fdc3c, .accent = 0xffa3c8, .stream = 0x45c3f5,
   .pool = 0x1f86dc, .kerb = 0xd8d2bc, .brink = 0xc98a54}},
  {Biome::frost,  {.sky_top = 0x5f7fe8, .sky_middle = 0x9db8f7, .sky_bottom = 0xf3dcf5,
   .sunlight = 0xd0c4ac, .ambient = 0xb8c4e4, .cloud = 0xf6f2ff,
   .grass = 0xb4e6f0, .held_grass = 0xe6efff, .path = 0xb9c6ea, .soil = 0x8fb4e0,
   .deep_soil = 0x6a6cb8, .rock = 0x93a0c9, .trunk = 0x8a6455, .leaves = 0x239c8c,
   .other_leaves = 0x4cc0a8, .accent = 0x7fe0ff, .stream = 0x7fd8fa,
   .pool = 0x123f94, .kerb = 0xf0f5ff, .brink = 0x6f6c9c}},
  {Biome::ember,  {.sky_top = 0x46308f, .sky_middle = 0xb8569e, .sky_bottom = 0xffb07a,
   .sunlight = 0xdcc0a2, .ambient = 0xbdb6dc, .cloud = 0xffc9b8,
   .grass = 0x7fbf6a, .held_grass = 0x9c92c8, .path = 0xc9a9b4, .soil = 0x7a4f70,
   .deep_soil = 0x3f2c58, .rock = 0x615680, .trunk = 0x5a3a52, .leaves = 0xf2726b,
   .other_leaves = 0xffc23d, .accent = 0xffa040, .stream = 0xff7a14,
   .pool = 0xff9a14, .kerb = 0x54476e, .brink = 0x5f3f5c}},
  {Biome::starlight, {.sky_top = 0x141a52, .sky_middle = 0x2f3590, .sky_bottom = 0x6a5cc4,
   .sunlight = 0xc4c4c0, .ambient = 0xb4b8e0, .cloud = 0x7478cc,
   .grass = 0x4f9cb8, .held_grass = 0x6f72b8, .path = 0xb8c0e8, .soil = 0x9a9ce0,
   .deep_soil = 0x5d5cb8, .rock = 0x9aa3d6, .trunk = 0x5a4f94, .leaves = 0x7fd0e0,
   .other_leaves = 0xc9b3f5, .accent = 0xfff0b0, .stream = 0x7fa8ff,
   .pool = 0x0d0f3a, .kerb = 0xe2e2ff, .brink = 0xb0b2ee}},
};
// clang-format on

}  // namespace bedwars
