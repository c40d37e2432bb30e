// The colours of the numbers, and the dust, sparks and fire.
#pragma once

#include "engine/scene/particles.hpp"
#include "games/gladiator/rules/names.hpp"

namespace gladiator {

namespace hue {
inline constexpr std::uint32_t paper = 0xfff6e0;
inline constexpr std::uint32_t gold = 0xffd23f;
inline constexpr std::uint32_t blood = 0xff5a4a;
inline constexpr std::uint32_t wound = 0xff9488;
inline constexpr std::uint32_t steel = 0xaee0ff;
inline constexpr std::uint32_t herb = 0x7df06a;
inline constexpr std::uint32_t ember = 0xff9a2e;
inline constexpr std::uint32_t hex = 0xc98bff;
inline constexpr std::uint32_t dust = 0xe6d2a8;
inline constexpr sim::Table<Status, std::uint32_t> of_status{{Status::bleed, blood},
                                                             {Status::burn, ember},
                                                             {Status::stun, gold},
                                                             {Status::exposed, 0xffb45c},
                                                             {Status::weak, hex}};
}  // namespace hue

namespace bursts {

using scene::Burst;
using scene::Mote;

// clang-format off
inline constexpr Burst dust{.mote = Mote::puff, .count = 2, .color = hue::dust, .size = 0.11F,
    .seconds = 0.35F, .scatter = 0.15F, .speed = 0.6F, .rise = 0.8F};
inline constexpr Burst scuff{.mote = Mote::puff, .count = 9, .color = hue::dust, .size = 0.17F,
    .seconds = 0.5F, .scatter = 0.4F, .speed = 2.6F, .rise = 1.2F};
inline constexpr Burst poof{.mote = Mote::puff, .count = 14, .color = hue::paper,
    .other_color = 0xcfc4d8, .size = 0.32F, .seconds = 0.55F, .scatter = 0.6F, .speed = 1.8F,
    .rise = 3};
inline constexpr Burst smack{.mote = Mote::spark, .color = hue::paper, .size = 0.75F,
    .seconds = 0.13F};
inline constexpr Burst glare{.mote = Mote::flash, .color = hue::gold, .size = 1.5F,
    .seconds = 0.22F};
inline constexpr Burst sparks{.mote = Mote::spark, .count = 10, .color = hue::gold,
    .other_color = hue::paper, .size = 0.14F, .seconds = 0.4F, .speed = 6, .rise = 5,
    .gravity = 12};
inline constexpr Burst steel_sparks{.mote = Mote::spark, .count = 12, .color = hue::steel,
    .other_color = hue::paper, .size = 0.14F, .seconds = 0.4F, .speed = 6, .rise = 5,
    .gravity = 12};
inline constexpr Burst ichor{.mote = Mote::puff, .count = 8, .color = 0x8fd43a,
    .other_color = 0x4f9a2a, .size = 0.08F, .seconds = 0.5F, .speed = 3, .rise = 4.5F,
    .gravity = 14, .drag = 1};
inline constexpr Burst splinters{.mote = Mote::chip, .count = 9, .color = 0xf4ecd6, .size = 0.08F,
    .seconds = 0.55F, .speed = 3.5F, .rise = 4.5F, .gravity = 14, .drag = 1};
inline constexpr Burst shockwave{.mote = Mote::ring, .color = hue::paper, .size = 2.4F,
    .seconds = 0.4F};
inline constexpr Burst mending{.mote = Mote::spark, .count = 14, .color = hue::herb,
    .other_color = hue::paper, .size = 0.15F, .seconds = 0.9F, .scatter = 0.6F, .rise = 3,
    .drag = 1.5F};
inline constexpr Burst rage{.mote = Mote::puff, .count = 7, .color = hue::blood,
    .other_color = hue::ember, .size = 0.14F, .seconds = 0.55F, .scatter = 0.45F, .rise = 3.5F};
inline constexpr Burst flame{.mote = Mote::flame, .color = hue::gold, .other_color = hue::blood,
    .size = 0.13F, .seconds = 0.45F, .scatter = 0.35F, .rise = 2.4F, .drag = 1};
inline constexpr Burst witchery{.mote = Mote::spark, .count = 2, .color = hue::hex,
    .other_color = 0x7a4fe0, .size = 0.22F, .seconds = 0.4F, .scatter = 0.15F, .speed = 0.8F,
    .rise = 1};
inline constexpr Burst mist{.mote = Mote::spark, .count = 2, .color = hue::hex,
    .other_color = hue::paper, .size = 0.11F, .seconds = 0.9F, .scatter = 0.8F, .rise = 4,
    .drag = 1};
inline constexpr Burst fireball{.mote = Mote::flame, .count = 26, .color = hue::gold,
    .other_color = 0xe8401e, .size = 0.55F, .seconds = 0.55F, .scatter = 0.6F, .speed = 9,
    .rise = 7, .drag = 5};
inline constexpr Burst blaze{.mote = Mote::flame, .count = 10, .color = hue::gold,
    .other_color = 0xe8401e, .size = 0.28F, .seconds = 0.6F, .scatter = 0.6F, .speed = 1,
    .rise = 5};
inline constexpr Burst comet{.mote = Mote::flame, .color = hue::gold, .other_color = 0xe8401e,
    .size = 0.3F, .seconds = 0.22F, .scatter = 0.08F};
inline constexpr Burst hexing{.mote = Mote::spark, .count = 9, .color = hue::hex,
    .other_color = hue::paper, .size = 0.2F, .seconds = 0.55F, .scatter = 0.6F, .speed = 1,
    .rise = 5};
inline constexpr Burst streak{.mote = Mote::spark, .count = 3, .color = hue::steel,
    .other_color = hue::paper, .size = 0.3F, .seconds = 0.35F, .scatter = 0.1F};
inline constexpr Burst blood{.mote = Mote::puff, .count = 9, .color = 0xe8283c,
    .other_color = 0xa01428, .size = 0.09F, .seconds = 0.5F, .speed = 2.5F, .rise = 4,
    .gravity = 14, .drag = 1};
inline constexpr Burst glint{.mote = Mote::spark, .count = 5, .color = hue::gold,
    .other_color = hue::paper, .size = 0.13F, .seconds = 0.45F, .scatter = 0.3F, .speed = 1.5F,
    .rise = 3};
inline constexpr Burst shimmer{.mote = Mote::spark, .color = hue::steel, .other_color = hue::paper,
    .size = 0.07F, .seconds = 0.6F, .scatter = 0.08F, .rise = 0.7F};
inline constexpr Burst petals{.mote = Mote::leaf, .count = 3, .color = 0xff5f7a,
    .other_color = 0xffe08a, .size = 0.11F, .seconds = 1.8F, .scatter = 4.5F, .speed = 1,
    .gravity = 4, .drag = 1.6F};
// clang-format on

}  // namespace bursts
}  // namespace gladiator
