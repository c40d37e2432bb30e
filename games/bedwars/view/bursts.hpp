// The particle bursts of Bed Wars.
#pragma once

#include "engine/scene/particles.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars::bursts {

// clang-format off
inline constexpr Burst dust{.mote = Mote::puff, .color = 0xf2ead6, .size = 0.17F, .seconds = 0.45F,
                            .scatter = 0.15F, .speed = 0.5F, .rise = 1};
inline constexpr Burst poof{.mote = Mote::puff, .count = 4, .color = hue::linen, .size = 0.3F,
                            .seconds = 0.4F, .scatter = 0.3F, .speed = 2.5F, .rise = 2};
inline constexpr Burst sparks{.mote = Mote::spark, .count = 4, .color = 0xfffbe0,
                              .other_color = 0xffd83d, .size = 0.24F, .seconds = 0.3F, .speed = 7,
                              .rise = 6, .gravity = 12};
inline constexpr Burst impact{.mote = Mote::spark, .color = 0xfffdf0, .size = 0.8F,
                              .seconds = 0.12F};
inline constexpr Burst clang{.mote = Mote::spark, .count = 5, .color = 0xdcecff,
                             .other_color = 0x8fb4ff, .size = 0.2F, .seconds = 0.25F, .speed = 6,
                             .rise = 5, .gravity = 12};
inline constexpr Burst glint{.mote = Mote::spark, .color = 0xffe98a, .size = 0.22F,
                             .seconds = 0.3F, .scatter = 0.4F, .rise = 3};
inline constexpr Burst flame{.mote = Mote::flame, .color = 0xff4a14, .other_color = 0xff9a1f,
                             .size = 0.2F, .seconds = 0.4F, .scatter = 0.25F, .rise = 3,
                             .gravity = -4};
inline constexpr Burst blaze{.mote = Mote::flame, .color = 0xff6a14, .other_color = 0xffb02e,
                             .size = 0.75F, .seconds = 0.7F, .rise = 3, .gravity = -3};
inline constexpr Burst embers{.mote = Mote::flame, .color = 0xffa21f, .other_color = 0xffd83d,
                              .size = 0.3F, .seconds = 0.5F, .rise = 8, .gravity = -4};
inline constexpr Burst moon_dust{.mote = Mote::spark, .color = 0xf0f4ff, .other_color = 0xa89aff,
                                 .size = 0.3F, .seconds = 0.5F, .rise = 2};
inline constexpr Burst down{.mote = Mote::leaf, .count = 14, .color = hue::linen,
                            .other_color = 0x8fd0ff, .size = 0.3F, .seconds = 0.8F, .scatter = 0.6F,
                            .speed = 8, .rise = 9, .gravity = 6};
inline constexpr Burst contrail{.mote = Mote::puff, .color = hue::linen, .other_color = 0xbfe2ff,
                                .size = 0.27F, .seconds = 0.3F, .scatter = 0.15F};
inline constexpr Burst splash{.mote = Mote::puff, .count = 8, .color = 0xe6f8ff,
                              .other_color = 0x8fd0ff, .size = 0.2F, .seconds = 0.55F,
                              .scatter = 0.3F, .speed = 3, .rise = 9, .gravity = 18};
inline constexpr Burst sand{.mote = Mote::puff, .count = 4, .color = 0xecd5a8, .size = 0.17F,
                            .seconds = 0.5F, .scatter = 0.15F, .speed = 0.6F, .rise = 10, .gravity = 9};
inline constexpr Burst wisp{.mote = Mote::flash, .color = 0x3fbf8f, .other_color = 0x8f5cd9,
                            .size = 0.4F, .seconds = 2.5F, .scatter = 15, .speed = 0.4F,
                            .gravity = -0.3F, .drag = 0.1F};
inline constexpr Burst rainbow{.mote = Mote::spark, .count = 36, .color = 0x5cf0ff,
                               .other_color = 0xff9af0, .size = 0.4F, .seconds = 1.1F,
                               .scatter = 0.8F, .speed = 13, .rise = 12, .gravity = 6};
inline constexpr Burst smoke{.mote = Mote::smoke, .color = 0x5d5474, .other_color = 0x9a93ad,
                             .size = 0.42F, .seconds = 1.3F, .scatter = 0.7F, .rise = 2,
                             .gravity = -3, .drag = 1};
inline constexpr Burst frost{.mote = Mote::spark, .color = hue::ice, .other_color = hue::linen,
                             .size = 0.2F, .seconds = 0.5F, .scatter = 0.4F, .rise = 1,
                             .gravity = 3};
inline constexpr Burst healing{.mote = Mote::spark, .count = 3, .color = hue::heal,
                               .other_color = 0xd4ffc9, .size = 0.22F, .seconds = 0.6F,
                               .scatter = 0.6F, .rise = 4};
inline constexpr Burst stolen_life{.mote = Mote::spark, .color = hue::heart, .size = 0.42F,
                                   .seconds = 0.45F, .drag = 0};
inline constexpr Burst feathers{.mote = Mote::leaf, .count = 3, .color = hue::linen,
                                .other_color = 0xdfe8fa, .size = 0.2F, .seconds = 1.1F,
                                .scatter = 0.5F, .speed = 5, .rise = 6, .gravity = 5};
inline constexpr Burst feather_storm{.mote = Mote::leaf, .count = 60, .color = hue::linen,
                                     .other_color = 0xffd9d6, .size = 0.28F, .seconds = 2.2F,
                                     .scatter = 1, .speed = 14, .rise = 14, .gravity = 4.5F};
inline constexpr Burst splinters{.mote = Mote::chip, .count = 18, .color = 0x6e3347,
                                 .other_color = hue::red, .size = 0.24F, .seconds = 1,
                                 .scatter = 1, .speed = 8, .rise = 12, .gravity = 24, .drag = 1};
inline constexpr Burst rubble{.mote = Mote::chip, .count = 6, .color = 0x8a6a55,
                              .other_color = 0xcbb08c, .size = 0.09F, .seconds = 0.55F,
                              .scatter = 0.6F, .speed = 2.5F, .rise = 4.5F, .gravity = 26,
                              .drag = 1};
inline constexpr Burst shock_dust{.mote = Mote::puff, .count = 10, .color = 0xf2ead6, .size = 0.2F,
                                  .seconds = 0.45F, .scatter = 0.7F, .speed = 3.2F, .rise = 0.8F};
inline constexpr Burst shock_ring{.mote = Mote::ring, .color = hue::linen, .size = 1.15F,
                                  .seconds = 0.35F};
inline constexpr Burst blue_ring{.mote = Mote::ring, .color = 0x7cc4ff, .size = 1, .seconds = 0.8F};
inline constexpr Burst gold_ring{.mote = Mote::ring, .color = 0xffe45c, .size = 1, .seconds = 0.6F};
inline constexpr Burst glory{.mote = Mote::spark, .count = 18, .color = 0xfff3a8,
                             .other_color = hue::gold, .size = 0.28F, .seconds = 0.8F,
                             .scatter = 1, .speed = 3, .rise = 10};
inline constexpr Burst glare{.mote = Mote::flash, .color = 0xd9b070, .size = 0.7F, .seconds = 0.25F};
inline constexpr Burst popcorn{.mote = Mote::puff, .count = 7, .color = 0xfff6d6,
                               .other_color = 0xffc93d, .size = 0.24F, .seconds = 0.45F,
                               .speed = 8, .rise = 7, .gravity = 14};
inline constexpr Burst confetti{.mote = Mote::leaf, .count = 3, .color = 0xffd21f,
                                .other_color = 0xff6f9f, .size = 0.17F, .seconds = 2,
                                .scatter = 6, .speed = 2, .gravity = 6, .drag = 2};
inline constexpr Burst cool_confetti{.mote = Mote::leaf, .count = 3, .color = 0x2f8fff,
                                     .other_color = 0x9fffd0, .size = 0.17F, .seconds = 2,
                                     .scatter = 6, .speed = 2, .gravity = 6, .drag = 2};

/// What drifts through each biome's air.
inline constexpr sim::Table<Biome, Burst> weather{
  {Biome::meadow, {.mote = Mote::leaf, .color = 0xffd3e4, .other_color = 0xc8f58a, .size = 0.12F,
    .seconds = 4, .scatter = 15, .speed = 0.5F, .gravity = 0.3F, .drag = 0.1F}},
  {Biome::frost, {.mote = Mote::puff, .count = 2, .color = 0xf8fbff, .size = 0.075F,
    .seconds = 3.5F, .scatter = 15, .speed = 0.5F, .gravity = 0.7F, .drag = 0.1F}},
  {Biome::ember, {.mote = Mote::spark, .color = 0xffb347, .other_color = 0xffe98a, .size = 0.12F,
    .seconds = 3.5F, .scatter = 15, .speed = 0.6F, .gravity = -0.25F, .drag = 0.1F}},
  {Biome::starlight, {.mote = Mote::spark, .color = 0xfff6d0, .other_color = 0xbfe2ff,
    .size = 0.13F, .seconds = 3, .scatter = 15, .speed = 0.2F, .drag = 0.1F}},
};
// clang-format on

}  // namespace bedwars::bursts
