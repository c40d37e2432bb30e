// The colours that Mr. Dude's models share, in sRGB.
#pragma once

#include "engine/scene/color.hpp"
#include "games/dude/rules/kinds.hpp"

namespace dude {

// Models and animation are written in the scene's terms throughout.
using namespace scene;  // NOLINT(google-build-using-namespace)

namespace hue {

inline constexpr std::uint32_t ink = 0x2a2144;
inline constexpr std::uint32_t charcoal = 0x3d3a58;
inline constexpr std::uint32_t white = 0xfdfaf4;
inline constexpr std::uint32_t cream = 0xffeec9;
inline constexpr std::uint32_t red = 0xf8384c;
inline constexpr std::uint32_t wine = 0x8f2048;
inline constexpr std::uint32_t pink = 0xff6fb5;
inline constexpr std::uint32_t rose = 0xffb3d4;
inline constexpr std::uint32_t orange = 0xff8524;
inline constexpr std::uint32_t gold = 0xffbf26;
inline constexpr std::uint32_t yellow = 0xffdf3d;
inline constexpr std::uint32_t lime = 0x9be53f;
inline constexpr std::uint32_t green = 0x35cf62;
inline constexpr std::uint32_t mint = 0x6cebc4;
inline constexpr std::uint32_t teal = 0x17b8b8;
inline constexpr std::uint32_t cyan = 0x45dcff;
inline constexpr std::uint32_t blue = 0x3388ff;
inline constexpr std::uint32_t navy = 0x33439e;
inline constexpr std::uint32_t violet = 0x8f55f5;
inline constexpr std::uint32_t lilac = 0xc4a6ff;
inline constexpr std::uint32_t steel = 0xbcc8e2;
inline constexpr std::uint32_t iron = 0x6d7399;
inline constexpr std::uint32_t wood = 0xd3935a;
inline constexpr std::uint32_t brown = 0x7d4a35;
inline constexpr std::uint32_t peach = 0xffc49a;
inline constexpr std::uint32_t tan = 0xdc9a6c;
inline constexpr std::uint32_t umber = 0xa86a48;

}  // namespace hue

inline constexpr sim::Table<TileColor, std::uint32_t> tile_hues{{TileColor::red, 0xff3355},
                                                                {TileColor::green, 0x22d85f},
                                                                {TileColor::blue, 0x2b7fff},
                                                                {TileColor::yellow, 0xffd426}};

}  // namespace dude
