// The haunted house's garden and its two doors.
#include "games/dude/view/arenas/house/mansion.hpp"

namespace dude::models::mansion {
namespace outdoors {
namespace {

using namespace hue;

constexpr std::uint32_t gravestone = 0x6a72a4;
constexpr std::uint32_t bark = 0x3c2f56;
constexpr std::uint32_t candlelit = 0xffd45c;

constexpr std::array lantern{
    egg({0.62, 0.8, 0.62}, {0, 0.38, 0.22}, orange).sides(6).glowing(0.35).around(6),   // pumpkin
    rod({0, 0.7, 0}, {0.08, 0.98, 0}, 0.07, green).sides(4),                            // stalk
    cone({0.2, 0.18, 0.1}, {0.17, 0.46, 0.47}, candlelit).sides(4).glowing().twin(),    // eyes
    dome({0.44, 0.16, 0.12}, {0, 0.34, 0.5}, candlelit).sides(6).rolled(pi).glowing(),  // grin
};
constexpr std::array path{
    drum({1.3, 0.1, 1}, {0.7, 0, 15.9}, steel).sides(6).row(11, {0, 0, 1.15}),  // flagstones
    drum({1.2, 0.1, 1}, {-0.7, 0, 16.3}, 0xa0a8c8).sides(7).row(11, {0, 0, 1.15}),
    box({36.6, 0.4, 30.6}, {0, -0.22, 0}, ink),  // foundations
};
constexpr std::array railings{
    cone({0.24, 1.9, 0.24}, {-3.2, 0, 0}, steel).sides(3).row(9, {0.8, 0, 0}),  // spikes
    box({8, 0.1, 0.1}, {0, 1.1, 0}, iron),                                      // rail
    box({0.7, 2, 0.7}, {4, 1, 0}, steel),                                       // pier
    cone({1, 0.6, 1}, {4, 2, 0}, steel).sides(4),
};
constexpr std::array tuft{
    cone({0.16, 0.5, 0.1}, {0, 0, 0.06}, 0x8cd8a0).sides(3).turned(0.35).swaying(0.05).around(3),
};
constexpr std::array moon_pieces{
    lens({1.9, 1.9, 0.02}, {}, cream).sides(20).glowing(),  // disc
    // craters
    lens({0.42, 0.42, 0.02}, {-0.35, 0.2, 0.03}, 0xe0d0b8).row(2, {0.7, -0.5, 0}).glowing(),
    // stars
    star({0.2, 0.2, 0}, {-9, -0.5, 0}, cream).sides(4).row(5, {4.1, 0.15, 0}).glowing().twin(),
};
constexpr std::array grave{
    // headstone
    box({1.1, 1.5, 0.3}, {0, 0.55, 0}, gravestone).rounded(0.14).turned(-0.12, 0, 0.08),
    star({0.5, 0.65, 0}, {-0.04, 0.85, 0.13}, bark).sides(4).turned(-0.12),  // its carving
    dome({1.1, 0.3, 1.9}, {0, 0, 1.1}, bark).sides(7),                       // mound
};
constexpr std::array dead_tree{
    cone({1, 4.6, 1}, {}, bark).sides(5).bent(0.5),                                    // trunk
    cone({0.4, 2.4, 0.4}, {0, 1.7, 0}, bark).sides(4).bent(-1).turned(1.3).around(3),  // boughs
};
constexpr std::array fir{
    cone({3.2, 2.4, 3.2}, {0, 0.6, 0}, trim).sides(7),
    cone({2.5, 2.1, 2.5}, {0, 1.8, 0}, trim).sides(7).swaying(0.04),
    cone({1.7, 1.9, 1.7}, {0, 2.9, 0}, trim).sides(6).bent(0.5).swaying(0.1),
};
constexpr std::array wisp{
    dome({0.7, 0.9, 0.7}, {}, 0xa8f0e0).sides(7).glowing(0.7),                       // sheet
    cone({0.7, 0.8, 0.7}, {}, 0xa8f0e0).sides(7).bent(0.9).turned(pi).glowing(0.7),  // tail
    card({0.1, 0.18, 0}, {0.12, 0.35, 0.33}, ink).twin(),                            // eyes
};

constexpr Tints needles{0x24506a, 0x2c4470, 0x3c3a78, 0x245a60};
// clang-format off
constexpr std::array<PropKind, 6> sown{{
  {.pieces = grave, .cell = 3.4, .lots = {0, 0.3}, .distance = {1, 5}, .size = {0.8, 1.2}},
  {.pieces = lantern, .cell = 3.4, .lots = {0.3, 0.42}, .distance = {0.5, 6}, .size = {0.7, 1.3}},
  {.pieces = dead_tree, .cell = 3.4, .lots = {0.42, 0.54}, .distance = {2, 6}, .size = {0.8, 1.2},
   .material = Material::cutaway},
  {.pieces = fir, .cell = 4.4, .lots = {0, 0.58}, .distance = {8, 20}, .size = {0.9, 1.6},
   .tints = needles, .material = Material::cutaway},
  {.pieces = wisp, .motion = PropMotion::prowl, .cell = 9, .lots = {0, 0.5}, .distance = {3, 9},
   .height = {1.2, 2.2}},
  {.pieces = bird, .motion = PropMotion::fly, .cell = 11, .lots = {0, 0.45}, .distance = {3, 10},
   .height = {4.2, 5}, .size = {0.35, 0.5}, .tints = {ink, ink, ink, ink}},
}};
// clang-format on

constexpr std::array leaf{
    box({1.48, 3, 0.2}, {0.75, 1.5, 0}, 0xa8303c).glowing(0.25),     // boards
    box({1.3, 0.2, 0.28}, {0.68, 0.6, 0}, ink).row(2, {0, 1.8, 0}),  // straps
    box({0.5, 0.5, 0.24}, {0.8, 1.95, 0}, candlelit).glowing(),      // light
};
constexpr std::array shutter{
    box({3, 2.8, 0.3}, {0, 1.4, 0}, iron),                                               // plate
    box({3.04, 0.3, 0.4}, {0, 2.7, 0}, yellow).glowing(0.3),                             // lip
    ring({1, 0.14, 1}, {0, 1.9, 0.2}, red).sides(8).upright().around(2),                 // wheels
    egg({0.16, 0.16, 0.42}, {1.25, 0.4, 0}, steel).sides(4).row(4, {0, 0.6, 0}).twin(),  // rivets
};
constexpr std::array bar{
    box({3.7, 0.36, 0.7}, {0, 1.1, 0}, yellow).glowing(0.4),
    box({0.3, 0.38, 0.72}, {-1.3, 1.1, 0}, ink).row(5, {0.65, 0, 0}),  // stripes
};
constexpr std::array lock{
    box({0.75, 0.62, 0.5}, {}, gold).glowing(0.7),                                  // body
    ring({0.58, 0.13, 0.58}, {0, 0.36, 0}, steel).sides(8).upright().glowing(0.5),  // shackle
    lens({0.16, 0.3, 0.03}, {0, 0, 0.25}, ink).around(2),                           // keyholes
};
constexpr std::array eyes{
    lens({0.5, 0.3, 0.03}, {}, ink),  // chink
    lens({0.17, 0.22, 0.04}, {0.1, 0, 0.02}, white).glowing().twin(),
    lens({0.08, 0.11, 0.02}, {0.09, 0, 0.055}, ink).twin(),
};

}  // namespace
}  // namespace outdoors

Mesh grounds(std::vector<Lamp>& lamps) {
  constexpr float railing_metres = 8;
  constexpr float railing_distance = 27;
  Mesh mesh = field(112, 32, 0x64b48c, 0x7c94a8).move(up * -0.04F).add(assemble(outdoors::path));

  for (int stretch = -3; stretch <= 3; ++stretch) {
    put(mesh, assemble(outdoors::railings),
        {static_cast<float>(stretch) * railing_metres, 0, railing_distance});
  }

  for (const Vec3& spot : {Vec3{2.8, 0, 16.4}, Vec3{-2.8, 0, 16.4}}) {
    put(mesh, assemble(outdoors::lantern), spot);
    lamps.push_back({spot + up * 0.5F, rgb(hue::orange) * 2.0F, 6, true});
  }
  const Mesh grass = assemble(outdoors::tuft);
  for (int index = 0; index < 18; ++index) {
    const float side = index % 2 == 0 ? 1 : -1;
    const Vec3 lot{index, 0, 0};
    put(mesh, grass, {side * (4.6F + 3 * noise(lot, 1)), 0, 19.5F + 4 * noise(lot, 2)}, lot.x);
  }
  lamps.push_back({lift(garden_path, 2), Color{0.6F, 0.6F, 0.5F}, 9});
  return mesh;
}

Mesh front_door_leaf() { return assemble(outdoors::leaf); }
Mesh panic_shutter() { return assemble(outdoors::shutter); }
Mesh panic_bar() { return assemble(outdoors::bar); }
Mesh moon() { return assemble(outdoors::moon_pieces); }
Mesh padlock() { return assemble(outdoors::lock); }
Mesh peeping_eyes() { return assemble(outdoors::eyes); }
std::span<const PropKind> graveyard() { return outdoors::sown; }

}  // namespace dude::models::mansion
