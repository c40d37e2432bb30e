#include "games/dude/view/arenas/crown/castle.hpp"

#include "games/dude/rules/arenas/crown/crown.hpp"

namespace dude::models::castle {
namespace {

using namespace hue;
using crown_round::yard_radius;

constexpr float cloud_level = -14;
constexpr std::uint32_t stone = 0xffe4ec;

constexpr std::array keep_pieces{
    drum({24.6, 1.4, 24.6}, {0, -0.74, 0}, stone).sides(40),               // cornice
    ring({24.7, 0.36, 24.7}, {0, -0.08, 0}, gold).sides(46).glowing(0.2),  // its gilding
    drum({22.4, 16, 22.4}, {0, -9, 0}, rose).sides(24),                    // wall
    box({1.2, 1.3, 1.2}, {0, -2, 11.4}, stone).around(24),                 // corbels
    box({1.5, 3.6, 0.15}, {0, -2.2, 12.4}, red).around(10),                // banners
    star({1.1, 1.1, 0}, {0, -2.2, 12.5}, yellow).around(10),
};
constexpr std::array turret{
    drum({4, 22, 4}, {0, -11, 0}, stone).sides(10),                         // shaft
    drum({5, 1.2, 5}, {0, 0, 0}, white).sides(10),                          // gallery
    cone({5.4, 5, 5.4}, {0, 0.5, 0}, trim).sides(10),                       // roof
    box({0.8, 1.5, 0.3}, {0, -2, 1.9}, navy).row(2, {0, -4, 0}).around(4),  // windows
    rod({0, 5, 0}, {0, 7.2, 0}, 0.08, gold).sides(4),                       // flag
    box({1.6, 0.9, 0.06}, {0.8, 6.7, 0}, yellow).swaying(0.3),
};
/// It faces +z.
constexpr std::array balcony{
    drum({3.6, 16, 3.6}, {0, -9, 0}, rose).sides(10),        // shaft
    drum({4.8, 1, 4.8}, {0, -0.9, 0}, stone).sides(12),      // floor
    box({0.9, 0.7, 0.5}, {0, -0.1, 2.1}, white).around(8),   // battlements
    rod({0, 0, -1.6}, {0, 4.6, -1.6}, 0.08, gold).sides(4),  // flag
    box({1.8, 1.1, 0.06}, {0.9, 4, -1.6}, red).swaying(0.35),
};
constexpr std::array balloon{
    egg({4, 4.6, 4}, {0, 4, 0}, trim).sides(10).glowing(0.2),  // envelope
    ring({4.2, 0.4, 4.2}, {0, 4, 0}, white).sides(9),
    rod({1.2, 2.4, 0}, {0.4, 0.5, 0}, 0.05, brown).sides(3).around(3),  // ropes
    drum({1.2, 0.9, 1.2}, {0, 0.2, 0}, wood).sides(7),                  // basket
};
constexpr std::array guardsman_pieces{
    egg({1.25, 1.2, 1.25}, {0, 0.55, 0}, red),                             // tunic
    ring({1.36, 0.22, 1.36}, {0, 0.5, 0}, white),                          // belt
    egg({0.16, 0.16, 0.1}, {0, 0.75, 0.6}, gold).row(2, {0, 0.18, -0.1}),  // buttons
    egg({0.7, 0.62, 0.7}, {0, 1.3, 0}, peach),                             // head
    egg({0.09, 0.12, 0.06}, {0.13, 1.33, 0.33}, ink).twin(),               // eyes
    egg({0.8, 0.95, 0.8}, {0, 1.85, -0.03}, charcoal),                     // bearskin
    egg({0.16, 0.5, 0.16}, {0.38, 2, 0}, yellow),                          // plume
};
constexpr std::array drum_pieces{
    drum({2.3, 0.2, 2.3}, {0, -0.1, 0}, cream),  // skin
    ring({2.6, 0.3, 2.6}, {0, -0.06, 0}, red),   // hoop
    star({1.4, 1.4, 0}, {0, 0.01, 0}, orange).turned(-pi / 2),
    egg({0.24, 0.24, 0.24}, {0, 0.06, 1.17}, gold).around(8),  // studs
};

// clang-format off
constexpr std::array<PropKind, 4> props{{
  {.pieces = turret, .cell = 8, .lots = {0, 0.4}, .distance = {6, 36}, .height = {3, 12},
   .size = {0.8, 1.2}, .tints = {blue, violet, pink, teal}, .material = Material::cutaway},
  {.pieces = cloud, .motion = PropMotion::bob, .cell = 7, .lots = {0, 0.7}, .distance = {0, 36},
   .height = {0, 2}, .size = {1.1, 1.9}, .tints = {white, rose, white, cream}},
  {.pieces = balloon, .motion = PropMotion::bob, .cell = 8, .lots = {0.4, 0.52},
   .distance = {7, 30}, .height = {6, 12}, .size = {0.7, 1}, .tints = {red, yellow, lime, orange},
   .material = Material::cutaway},
  {.pieces = bird, .motion = PropMotion::fly, .cell = 12, .lots = {0, 0.5}, .distance = {3, 20},
   .height = {9, 13}, .tints = {white, white, white, white}},
}};
// clang-format on

/// A ring of `count` flagstones in two colours.
Mesh flagstones(float inner, float outer, int count, std::uint32_t color,
                std::uint32_t other_color) {
  Mesh mesh;
  for (int index = 0; index < count; ++index) {
    const Color shade = rgb(index % 2 == 0 ? color : other_color);
    mesh.add(halo({{inner}, {outer}}, 3, tau / count)
                 .turn(yaw(tau * ratio(index, count)))
                 .paint(shade, shade));
  }
  return mesh;
}

}  // namespace

constexpr Locale locale{.air = {.top = 0xff9cc8,
                                .middle = 0xffc8b0,
                                .bottom = 0xffb0d0,
                                .sunlight = 0xe0d0bc,
                                .ambient = 0xc4bcdc,
                                .fog_start = 28,
                                .fog_end = 80},
                        .ground = [] { return field(220, 24, 0xff9cd0, 0xffd0d8); },
                        .height = cloud_level,
                        .clear = {12, 12},
                        .props = props};

Mesh paving() {
  constexpr std::uint32_t pale = 0x8c84f4;
  constexpr std::uint32_t deep = 0x6c5ce0;
  Mesh mesh = flagstones(0, 2.4F, 20, red, 0xe02848).add(flagstones(2.4F, 2.7F, 20, gold, gold));
  for (int course = 0; course < 4; ++course) {
    const float inner = 2.7F + 2.05F * course;
    mesh.add(course % 2 == 0 ? flagstones(inner, inner + 2.05F, 20, pale, deep)
                             : flagstones(inner, inner + 2.05F, 20, deep, pale));
  }
  mesh.add(flagstones(10.9F, yard_radius + 0.1F, 20, cream, pink));
  return tintable(
      mesh.add(shape(star({3.6, 3.6, 0}, {0, 0.01, 0}, gold).sides(8).turned(-pi / 2))));
}

Mesh carousel() {
  return tintable(flagstones(0, 0.97F, 12, cream, teal)
                      .move(up * 0.01F)
                      .add(shape(drum({2, 0.16, 2}, {0, -0.08, 0}, gold).sides(36).rounded(0.02))));
}

Mesh keep() {
  constexpr int balconies = 7;
  constexpr Tints coats{orange, cyan, lime, violet};
  Mesh mesh = assemble(keep_pieces);
  for (int index = 0; index < balconies; ++index) {
    const float heading = tau * (index + 0.5F) / balconies;
    Mesh box_seat = assemble(balcony);
    for (int seat = 0; seat < 3; ++seat) {
      put(box_seat, dyed(assemble(fan), coats[(index + seat) % 4]),
          {1.1F * (seat - 1), -0.4F, seat == 1 ? 0.9F : 0.2F});
    }
    put(mesh, box_seat, lift(sim::from_heading(heading) * 17.0F, -1), heading + pi);
  }
  return mesh;
}

Mesh guardsman() { return assemble(guardsman_pieces); }
Mesh drum_trampoline() { return assemble(drum_pieces); }

}  // namespace dude::models::castle
