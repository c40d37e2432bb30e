// The particle bursts of Tubbyverse.
#pragma once

#include "engine/scene/particles.hpp"
#include "games/tubbyverse/view/palette.hpp"

namespace tubbyverse::bursts {

using scene::Burst;
using scene::Mote;

// clang-format off
inline constexpr Burst dust{.mote = Mote::puff, .color = hue::dust, .size = 0.13F, .seconds = 0.35F,
                            .scatter = 0.15F, .speed = 0.4F, .rise = 1};
inline constexpr Burst scuff{.mote = Mote::puff, .count = 7, .color = hue::dust, .size = 0.2F,
                             .seconds = 0.4F, .scatter = 0.35F, .speed = 4.5F, .rise = 1, .drag = 5};
inline constexpr Burst grass{.mote = Mote::leaf, .count = 5, .color = 0x7fd14f, .other_color = 0xc5ec73,
                             .size = 0.14F, .seconds = 0.7F, .scatter = 0.3F, .speed = 3, .rise = 4,
                             .gravity = 6};
inline constexpr Burst poof{.mote = Mote::puff, .count = 12, .color = hue::paper,
                            .other_color = 0xd9d2ff, .size = 0.36F, .seconds = 0.55F,
                            .scatter = 0.55F, .speed = 3, .rise = 3.5F};
inline constexpr Burst smack{.mote = Mote::spark, .color = hue::paper, .size = 0.8F, .seconds = 0.12F};
inline constexpr Burst sparks{.mote = Mote::spark, .count = 6, .color = hue::gold,
                              .other_color = hue::paper, .size = 0.22F, .seconds = 0.35F, .speed = 8,
                              .rise = 5, .gravity = 12};
inline constexpr Burst ripple{.mote = Mote::ring, .color = hue::paper, .size = 1.7F, .seconds = 0.35F};
inline constexpr Burst glitter{.mote = Mote::spark, .count = 10, .size = 0.22F, .seconds = 0.6F,
                               .scatter = 0.5F, .speed = 2.5F, .rise = 5, .gravity = 4};
inline constexpr Burst wisp{.mote = Mote::spark, .size = 0.17F, .seconds = 0.5F, .scatter = 0.55F,
                            .rise = 3.2F, .drag = 1};
inline constexpr Burst powder{.mote = Mote::puff, .color = 0xf4fbff, .other_color = 0xcfe6ff,
                              .size = 0.3F, .seconds = 0.5F, .scatter = 0.9F, .speed = 1.5F, .rise = 3};
inline constexpr Burst slush{.mote = Mote::puff, .count = 8, .color = 0xf4fbff, .other_color = 0xb5dcff,
                             .size = 0.2F, .seconds = 0.5F, .speed = 6, .rise = 6, .gravity = 14};
inline constexpr Burst shards{.mote = Mote::chip, .count = 10, .color = 0xd9803f, .other_color = 0x2f5fa8,
                              .size = 0.17F, .seconds = 0.6F, .speed = 6, .rise = 7, .gravity = 18};
inline constexpr Burst embers{.mote = Mote::flame, .color = 0xff6430, .other_color = hue::gold,
                              .size = 0.22F, .seconds = 0.45F, .scatter = 0.5F, .rise = 5};
inline constexpr Burst geyser{.mote = Mote::flame, .count = 18, .color = 0xff4a1f, .other_color = hue::gold,
                              .size = 0.62F, .seconds = 0.6F, .scatter = 0.6F, .speed = 2.5F, .rise = 17,
                              .gravity = 6};
inline constexpr Burst soot{.mote = Mote::smoke, .count = 5, .color = 0x4a3a52, .size = 0.6F,
                            .seconds = 0.7F, .scatter = 0.7F, .speed = 2, .rise = 5};
inline constexpr Burst glint{.mote = Mote::flash, .color = hue::paper, .size = 1.3F, .seconds = 0.16F};

/// What feet and rings kick up from each arena's floor.
inline constexpr sim::Table<Arena, Burst> turf{
  {Arena::grove, grass},
  {Arena::crater, {.mote = Mote::chip, .count = 5, .color = 0x5a4a5e, .other_color = 0xff8a3d,
    .size = 0.09F, .scatter = 0.3F, .speed = 3, .rise = 5, .gravity = 12}},
  {Arena::lake, {.mote = Mote::chip, .count = 5, .color = 0xf4fbff, .other_color = 0x9fe6ff,
    .size = 0.1F, .scatter = 0.3F, .speed = 3, .rise = 5, .gravity = 12}}};

/// One particle of what each element throws up along its ring.
inline constexpr sim::Table<Element, Burst> debris{
  {Element::spirit, {.mote = Mote::spark, .size = 0.3F, .seconds = 0.6F, .rise = 4}},
  {Element::fire, {.mote = Mote::flame, .other_color = hue::gold, .size = 0.36F, .seconds = 0.5F,
    .rise = 6}},
  {Element::ice, {.mote = Mote::chip, .size = 0.26F, .seconds = 0.7F, .rise = 6, .gravity = 12}},
  {Element::lightning, {.mote = Mote::spark, .size = 0.6F, .seconds = 0.18F, .scatter = 0.6F,
    .rise = 9}},
  {Element::water, {.mote = Mote::puff, .size = 0.26F, .seconds = 0.7F, .rise = 9, .gravity = 16}},
  {Element::wind, {.mote = Mote::leaf, .other_color = 0x7fd14f, .size = 0.22F, .seconds = 0.8F,
    .speed = 4, .rise = 4}},
  {Element::earth, {.mote = Mote::chip, .other_color = 0x7a5a3a, .size = 0.34F, .seconds = 0.7F,
    .rise = 9, .gravity = 20}},
  {Element::nature, {.mote = Mote::leaf, .other_color = 0xffb3d4, .size = 0.26F, .seconds = 0.9F,
    .rise = 5, .gravity = 3}},
  {Element::light, {.mote = Mote::spark, .size = 0.36F, .seconds = 0.55F, .rise = 6}},
  {Element::shadow, {.mote = Mote::smoke, .other_color = 0x33204f, .size = 0.36F, .seconds = 0.6F,
    .rise = 3.5F}},
  {Element::poison, {.mote = Mote::puff, .other_color = 0x9a4dff, .size = 0.24F, .seconds = 0.9F,
    .rise = 2}},
  {Element::sound, {.mote = Mote::ring, .size = 0.9F, .seconds = 0.4F, .rise = 3}},
  {Element::charm, {.mote = Mote::leaf, .size = 0.28F, .seconds = 0.9F, .rise = 4}},
};
// clang-format on

constexpr Burst tinted(Burst burst, std::uint32_t color) {
  burst.color = color;
  return burst;
}

constexpr Burst debris_of(Element element) {
  return tinted(debris[element], element_hues[element]);
}

}  // namespace tubbyverse::bursts
