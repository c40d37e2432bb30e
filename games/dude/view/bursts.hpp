// The particle bursts of Mr. Dude.
#pragma once

#include "engine/scene/particles.hpp"
#include "games/dude/view/palette.hpp"

namespace dude::bursts {

// clang-format off
inline constexpr Burst dust{.mote = Mote::puff, .color = hue::white, .size = 0.13F, .seconds = 0.4F,
                            .scatter = 0.12F, .speed = 0.4F, .rise = 1};
inline constexpr Burst scuff{.mote = Mote::puff, .count = 6, .color = hue::white, .size = 0.15F,
                             .seconds = 0.35F, .scatter = 0.3F, .speed = 4, .rise = 0.8F, .drag = 5};
inline constexpr Burst poof{.mote = Mote::puff, .count = 10, .color = hue::white,
                            .other_color = hue::lilac, .size = 0.34F, .seconds = 0.45F,
                            .scatter = 0.4F, .speed = 4, .rise = 4};
inline constexpr Burst smack{.mote = Mote::spark, .color = hue::white, .size = 0.95F, .seconds = 0.14F};
inline constexpr Burst stars{.mote = Mote::spark, .count = 7, .color = hue::yellow,
                             .other_color = hue::white, .size = 0.26F, .seconds = 0.5F, .speed = 6,
                             .rise = 7, .gravity = 12};
inline constexpr Burst glitter{.mote = Mote::spark, .count = 6, .color = hue::gold,
                               .other_color = hue::cream, .size = 0.2F, .seconds = 0.4F, .speed = 4,
                               .rise = 5, .gravity = 6};
inline constexpr Burst ripple{.mote = Mote::ring, .color = hue::white, .size = 1.6F, .seconds = 0.4F};
inline constexpr Burst streak{.mote = Mote::puff, .color = hue::orange, .other_color = hue::yellow,
                              .size = 0.2F, .seconds = 0.3F, .scatter = 0.15F, .rise = 1};
inline constexpr Burst twinkle{.mote = Mote::spark, .color = hue::lime, .other_color = hue::mint,
                               .size = 0.18F, .seconds = 0.45F, .scatter = 0.4F, .rise = 1.5F};
inline constexpr Burst spray{.mote = Mote::puff, .count = 22, .color = hue::white,
                             .other_color = hue::cyan, .size = 0.26F, .seconds = 0.9F,
                             .scatter = 0.6F, .speed = 4, .rise = 12, .gravity = 18, .drag = 1};
inline constexpr Burst spatter{.mote = Mote::puff, .count = 20, .color = 0xff4a12,
                               .other_color = hue::yellow, .size = 0.22F, .seconds = 0.9F,
                               .scatter = 0.6F, .speed = 3.5F, .rise = 10, .gravity = 16, .drag = 1};
inline constexpr Burst flame{.mote = Mote::flame, .color = 0xff5a14, .other_color = hue::orange,
                             .size = 0.32F, .seconds = 0.4F, .scatter = 0.35F, .rise = 3, .gravity = -4};
inline constexpr Burst steam{.mote = Mote::smoke, .color = hue::white, .other_color = hue::steel,
                             .size = 0.32F, .seconds = 0.4F, .scatter = 0.35F, .rise = 3, .gravity = -4};
inline constexpr Burst smoke{.mote = Mote::smoke, .color = hue::charcoal, .other_color = hue::iron,
                             .size = 0.22F, .seconds = 0.9F, .scatter = 0.4F, .rise = 2, .gravity = -3};
inline constexpr Burst rubble{.mote = Mote::chip, .count = 12, .color = 0x4a2a3a,
                              .other_color = 0x9a4a3a, .size = 0.36F, .seconds = 0.7F, .scatter = 1.1F,
                              .speed = 1.5F, .rise = 2, .gravity = 16, .drag = 0.5F};
inline constexpr Burst splinters{.mote = Mote::chip, .count = 14, .color = hue::wood,
                                 .other_color = hue::brown, .size = 0.22F, .seconds = 1,
                                 .scatter = 1.2F, .speed = 3, .rise = 4, .gravity = 16, .drag = 0.5F};
inline constexpr Burst confetti{.mote = Mote::leaf, .count = 2, .color = hue::pink,
                                .other_color = hue::yellow, .size = 0.13F, .seconds = 2.4F,
                                .scatter = 4, .speed = 2, .rise = 2, .gravity = 5.5F};
inline constexpr Burst cool_confetti{.mote = Mote::leaf, .count = 2, .color = hue::cyan,
                                     .other_color = hue::lime, .size = 0.13F, .seconds = 2.4F,
                                     .scatter = 4, .speed = 2, .rise = 2, .gravity = 5.5F};
inline constexpr Burst popper{.mote = Mote::leaf, .count = 26, .color = hue::pink,
                              .other_color = hue::cyan, .size = 0.15F, .seconds = 1.6F, .speed = 8,
                              .rise = 17, .gravity = 7};
inline constexpr Burst snow{.mote = Mote::puff, .count = 2, .color = hue::white, .size = 0.1F,
                            .seconds = 2.4F, .scatter = 10, .speed = 1, .gravity = 6};
inline constexpr Burst floating_dust{.mote = Mote::spark, .color = hue::white,
                                     .other_color = hue::cyan, .size = 0.16F, .seconds = 2.4F,
                                     .scatter = 9, .gravity = -2};
// clang-format on

}  // namespace dude::bursts

namespace dude {

inline constexpr sim::Table<Booster, std::uint32_t> booster_hues{{Booster::turbo, hue::orange},
                                                                 {Booster::springs, hue::green},
                                                                 {Booster::bubble, hue::cyan},
                                                                 {Booster::horn, hue::pink}};

}  // namespace dude
