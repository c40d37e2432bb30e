#include "games/tubbyverse/tools/palette.hpp"

#include <gmock/gmock.h>

#include <set>

#include "games/tubbyverse/tools/colors.hpp"
#include "games/tubbyverse/tools/design.hpp"
#include "games/tubbyverse/tools/paper.hpp"

namespace tubbyverse::creator {
namespace {

/// `paint(x, y)` gives `0xrrggbbaa`.
template <class Paint>
std::vector<std::uint32_t> painted(int side, Paint paint) {
  std::string bytes;
  for (int at = 0; at < side * side; ++at) {
    const std::uint32_t pixel = paint(at % side, at / side);
    for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(pixel >> shift);
  }
  return *pixels_of({side, side}, bytes);
}

template <class Paint>
Character from_picture(int side, Paint paint) {
  return character_of_picture({side, side}, painted(side, paint));
}

bool within(int x, int y, int margin) {
  return std::min(x, y) >= margin && std::max(x, y) < 64 - margin;
}

TEST(Palette, EachHueHasItsSkill) {
  const std::tuple<std::uint32_t, std::string, Element> hues[] = {
      {0xd02020ff, "Crimson Burst", Element::fire},  {0xe8c030ff, "Golden Guard", Element::light},
      {0x30a040ff, "Verdant Rush", Element::nature}, {0x2060e0ff, "Azure Wave", Element::water},
      {0x8030d0ff, "Violet Rift", Element::shadow},  {0xffc0cbff, "Rose Flash", Element::charm},
      {0x808080ff, "Silver Gale", Element::wind}};
  for (const auto& hue : hues) {
    const Character made = from_picture(1, [&](int, int) { return std::get<0>(hue); });
    EXPECT_EQ(made.sheet.powers, Texts{std::get<1>(hue)});
    EXPECT_EQ(made.element, std::get<2>(hue));
  }
}

TEST(Palette, TransparentPixelsDoNotCount) {
  const Character made =
      from_picture(64, [](int x, int y) { return within(x, y, 26) ? 0x2060e0ffU : 0xff000000U; });
  EXPECT_EQ(made.swatches, Texts{"#2060e0"});
}

TEST(Palette, ANoisyGradedBackgroundDoesNotCount) {
  const Character made = from_picture(64, [](int x, int y) -> std::uint32_t {
    if (within(x, y, 24)) return x < 36 ? 0xd02020ff : 0x30a040ff;
    return 0x6090c0ff + (y / 2 + (x * 7 + y * 13) % 9) * 0x01010100U;
  });
  EXPECT_EQ(made.swatches, (Texts{"#d02020", "#30a040"}));
  EXPECT_THAT(made.sheet.appearance, testing::HasSubstr("red fur, green clothes"));
}

TEST(Palette, TheBackgroundsColourCountsWithinTheSubject) {
  const Character made = from_picture(64, [](int x, int y) {
    return within(x, y, 10) && !within(x, y, 12) ? 0x000000ffU : 0xffffffffU;
  });
  EXPECT_EQ(made.swatches, (Texts{"#ffffff", "#000000"}));
}

TEST(Palette, BlankPicturesStillMakeAFighter) {
  const Character white = from_picture(64, [](int, int) { return 0xffffffffU; });
  EXPECT_EQ(white.swatches, Texts{"#ffffff"});
  EXPECT_EQ(white.look.coat, "#f7f7f7");
  const Character clear = from_picture(64, [](int, int) { return 0U; });
  EXPECT_EQ(clear.swatches, Texts{});
  EXPECT_EQ(clear.sheet.powers, Texts{"Silver Gale"});
}

TEST(Palette, ColoursChooseTheSpeciesHatAndWeaponThatTheSheetNames) {
  std::set<std::string> species;
  std::set<Hat> hats;
  std::set<Weapon> weapons;
  for (std::uint32_t step = 0; step < 200; ++step) {
    const Character made = from_picture(1, [&](int, int) { return step * 0x9e3779b1U | 0xff; });
    species.insert(made.sheet.species);
    hats.insert(made.look.hat);
    weapons.insert(made.look.weapon);
    EXPECT_NE(made.look.face, Face::plain) << made.sheet.species;
    EXPECT_EQ(design_of(made.sheet).look.hat, made.look.hat);
  }
  EXPECT_GE(species.size(), 12U);
  EXPECT_GE(hats.size(), 6U);
  EXPECT_GE(weapons.size(), 8U);
}

TEST(Palette, ADarkPictureKeepsItsSwatchesButGivesALightFighter) {
  const Character made = from_picture(63, [](int x, int) {
    return x < 30 ? 0x050508ffU : x < 50 ? 0x600808ffU : 0x080870ffU;
  });
  EXPECT_EQ(made.swatches, (Texts{"#050508", "#600808", "#080870"}));
  EXPECT_GE(lightness_of(*color_of(made.look.coat)), 105);
  EXPECT_GE(lightness_of(*color_of(made.look.trim)), 105);
  EXPECT_NEAR(hsv_of(*color_of(made.look.trim)).hue, 240, 5);
}

TEST(Palette, ABusyPictureGivesFiveSwatches) {
  const Character made = from_picture(
      128, [](int x, int y) { return static_cast<std::uint32_t>(x) << 25 | y << 17 | 0x80ff; });
  EXPECT_EQ(made.swatches.size(), most_swatches);
}

/// A green and red figure on tilted paper on a table, in fading light and a hard shadow.
std::vector<std::uint32_t> photograph(std::uint32_t paper, std::uint32_t green, std::uint32_t red) {
  return painted(96, [&](int x, int y) {
    const bool on_paper =
        std::abs(x - 48 + (y - 48) / 8) < 34 && std::abs(y - 48 - (x - 48) / 8) < 40;
    const std::uint32_t ink = std::abs(x - 44) > 10 || y < 24 || y > 64 ? 0xffffff
                              : y < 36                                  ? red
                                                                        : green;
    const float light = (1 - y / 300.0F) * (x + y > 128 ? 0.7F : 1);
    std::uint32_t pixel = 0;
    for (int i = 0; i < 3; ++i) {
      const int level = on_paper ? channel_of(paper, i) * channel_of(ink, i) / 255 : 120 - 40 * i;
      pixel = (pixel | static_cast<int>(level * light) + (x * 7 + y * 13) % 3) << 8;
    }
    return pixel | 0xff;
  });
}

TEST(Paper, ADrawingKeepsItsOwnColoursOnAnyPaper) {
  for (const std::uint32_t paper : {0xf4f4f4, 0xf0d098, 0xb8d0f0, 0xf0c8d8}) {
    for (const auto& [body, head, skill] : {std::tuple(0x30a040, 0xd02020, "Verdant Rush"),
                                            std::tuple(0x606060, 0xa0a0a0, "Silver Gale")}) {
      const auto drawing = drawing_in({96, 96}, photograph(paper, body, head));
      ASSERT_EQ(drawing.size(), 47U * 47) << paper;
      const Character made = character_of_picture({47, 47}, drawing);
      ASSERT_EQ(made.swatches.size(), 2U) << paper;
      EXPECT_LT(color_distance(*color_of(made.swatches[0]), body), 40 * 40);
      EXPECT_LT(color_distance(*color_of(made.swatches[1]), head), 40 * 40);
      EXPECT_EQ(made.sheet.powers, Texts{skill});
    }
  }
}

TEST(Paper, BlankPaperAFlatBackdropAWallAndAWhiteFaceAreNoDrawings) {
  EXPECT_TRUE(drawing_in({96, 96}, photograph(0xf0d098, 0xffffff, 0xffffff)).empty());
  const auto is_drawing = [](auto paint) {
    return !drawing_in({64, 64}, painted(64, paint)).empty();
  };
  EXPECT_FALSE(
      is_drawing([](int x, int y) { return within(x, y, 20) ? 0x2060e0ffU : 0xfff0d0ffU; }));
  EXPECT_FALSE(is_drawing([](int x, int y) {
    return std::abs(x - 32) < 14 && y > 16 ? 0x804030ffU : 0xe0d8c8ffU - y * 0x01010100U;
  }));
  EXPECT_FALSE(is_drawing([](int x, int y) {
    return std::hypot(x - 32, y - 32) > 28 || within(x, y, 28) ? 0x2060e0ffU : 0xffffffffU;
  }));
}

TEST(Palette, ASizeThatDisagreesWithThePixelsIsRefused) {
  EXPECT_THAT(pixels_of({2, 2}, "four").error().message, testing::HasSubstr("16 bytes"));
  EXPECT_FALSE(pixels_of({-1, -1}, "four"));
  EXPECT_FALSE(pixels_of({385, 1}, std::string(1540, 'x')));
}

}  // namespace
}  // namespace tubbyverse::creator
