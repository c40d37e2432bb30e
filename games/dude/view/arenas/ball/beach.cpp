#include "games/dude/view/arenas/ball/beach.hpp"

namespace dude::models::beach {
namespace {

using namespace hue;
using namespace ball_round;

constexpr std::uint32_t sand = 0xffdf9c;

constexpr std::array island_pieces{
    box({54, 3, 37}, {0, -1.54, 0}, sand).rounded(1.4),   // sand
    egg({64, 2, 46}, {0, -1.25, 0}, 0x8cf0e0).sides(24),  // shallows
};
/// One of the two sides.
constexpr std::array side_wall{
    rod({-16.6, 0.4, 10.45}, {-15.3, 0.4, 10.45}, 0.48, white).sides(8).row(9, {4, 0, 0}),
    rod({-14.6, 0.4, 10.45}, {-13.3, 0.4, 10.45}, 0.48, blue).sides(8).row(8, {4, 0, 0}),
};
constexpr std::array palm{
    cone({0.9, 6.4, 0.9}, {}, wood).sides(6).bent(0.3),             // trunk
    egg({0.55, 0.55, 0.55}, {0.3, 5.5, 1}, brown).sides(5).twin(),  // coconuts
};
constexpr std::array fronds{
    egg({1.2, 0.25, 3.4}, {0, -0.2, 1.5}, green).sides(6).turned(0.35).swaying(0.2).around(6),
    egg({0.9, 0.2, 2.2}, {0.4, 0.3, 0.8}, lime).sides(5).turned(-0.3, 0.5).swaying(0.15).around(4),
};
constexpr std::array parasol{
    rod({}, {0, 2.7, 0}, 0.06, white).sides(4),         // pole
    cone({3.4, 0.9, 3.4}, {0, 2.3, 0}, trim).sides(8),  // shade
    cone({1.5, 0.45, 1.5}, {0, 2.85, 0}, white).sides(8),
    box({1.1, 0.06, 2.2}, {1, 0.02, 0.4}, trim),  // towel
};
constexpr std::array dinghy{
    egg({2, 1.2, 4.6}, {0, 0.1, 0}, white).sides(8),                   // hull
    rod({}, {0, 4.6, 0}, 0.08, wood).sides(4),                         // mast
    cone({0.15, 3.6, 2.8}, {0, 1, -0.6}, trim).sides(4).swaying(0.2),  // sail
};
constexpr std::array buoy_pieces{
    ring({1.4, 0.5, 1.4}, {0, 0.25, 0}, white),              // float
    drum({0.95, 1.2, 0.95}, {0, 0.9, 0}, red).tapered(0.6),  // tower
    drum({0.86, 0.3, 0.86}, {0, 0.95, 0}, white),            // band
    egg({0.5, 0.5, 0.5}, {0, 1.7, 0}, yellow).glowing(0.7),  // lamp
};
constexpr std::array starfish{star({0.9, 0.9, 0.2}, {0, 0.04, 0}, trim).turned(-pi / 2)};

constexpr float sea_level = -0.45F;
constexpr Vec2 on_sand{-sea_level, -sea_level};
// clang-format off
constexpr std::array<PropKind, 5> props{{
  {.pieces = fan, .motion = PropMotion::dance, .cell = 1.7, .lots = {0, 0.6}, .distance = {0.9, 3.6},
   .height = on_sand, .size = {0.8, 1}, .tints = {0xffc41f, 0xff2f92, 0xffc41f, 0xff2f92}},
  {.pieces = parasol, .cell = 4, .lots = {0, 0.55}, .distance = {4, 6}, .height = on_sand,
   .size = {0.8, 1.1}, .tints = {red, blue, orange, violet}, .material = Material::cutaway},
  {.pieces = starfish, .cell = 3, .lots = {0, 0.4}, .distance = {0, 6}, .height = on_sand,
   .size = {0.6, 1.1}, .tints = {orange, pink, red, violet}},
  {.pieces = dinghy, .motion = PropMotion::bob, .cell = 13, .lots = {0, 0.4}, .distance = {13, 40},
   .tints = {red, yellow, pink, orange}},
  {.pieces = bird, .motion = PropMotion::fly, .cell = 12, .lots = {0, 0.4}, .distance = {4, 24},
   .height = {4, 7}, .tints = {white, white, white, white}},
}};
// clang-format on

Piece emblem(Team team, Vec3 size, Vec3 at, std::uint32_t color) {
  return team == Team::stars ? star(size, at, color) : heart(size, at, color);
}

}  // namespace

constexpr Locale locale{.air = {.top = 0x48b8ff,
                                .middle = 0xa8e8ff,
                                .bottom = 0x70d8f0,
                                .sunlight = 0xdcd4c0,
                                .ambient = 0xc0c4dc,
                                .fog_start = 40,
                                .fog_end = 110},
                        .ground = [] { return field(260, 16, 0x14b4e4, 0x18c8e0); },
                        .surface = Material::sea,
                        .height = sea_level,
                        .clear = {20.5, 10.5},
                        .props = props};

Mesh court() {
  constexpr int stripes = 12;
  Mesh mesh = chequers({2 * half_length / stripes, 2 * half_width}, stripes, 1, 0x38c088, 0x50d498);
  Mesh lines = halo({{3.3F}, {3.5F}}).move(up * 0.015F).paint(rgb(white), rgb(white));
  lines.add(shape(card({0.2, 2 * half_width, 0}, {0, 0.015, 0}, white).turned(-pi / 2)));
  lines.add(shape(card({0.2, 12, 0}, {11, 0.015, 0}, white).turned(-pi / 2).twin()));
  lines.add(shape(
      card({6, 0.2, 0}, {14, 0.015, 5.9}, white).turned(-pi / 2).row(2, {0, 0, -11.8}).twin()));
  mesh = tintable(mesh).add(lines);
  for (const Team team : sim::all_of<Team>) {
    mesh.add(shape(emblem(team, {4, 4, 0}, {-14 * attack_of(team), 0.015, 0}, team_hues[team])
                       .turned(-pi / 2)));
  }
  return mesh;
}

Mesh island() {
  Mesh mesh = assemble(island_pieces).add(assemble(side_wall).around(2));
  const Mesh tree = assemble(palm).add(assemble(fronds).move({0, 5.9F, 0.95F}));
  for (const Vec2& at :
       {Vec2{6, -15.5F}, Vec2{14, -16}, Vec2{19, -12}, Vec2{24, -7}, Vec2{24, 12}}) {
    put(mesh, tree, lift(at), at.x, 0.9F);
    put(mesh, tree, {-at.x - 1, 0, at.y}, at.y);
  }
  return mesh;
}

Mesh goal_end(Team team, float half_mouth) {
  constexpr float x = half_length + 0.45F;
  constexpr float back = half_length + net_depth;
  constexpr float height = 4.2F;
  const std::uint32_t color = team_hues[team];
  const int cords = static_cast<int>(half_mouth * 2);
  Mesh mesh;
  for (const float side : {-1.0F, 1.0F}) {
    const float z = side * half_mouth;
    const std::array pieces{
        rod({x, 0.4, z}, {x, 0.4, side * 10.45F}, 0.48, color).sides(8),  // wall
        rod({x, 0, z}, {x, height, z}, 0.42, color).sides(8),             // post
        rod({x, height, z}, {back, 2.6, z}, 0.14, white),                 // stays
        rod({back, 0, z}, {back, 2.6, z}, 0.14, white),
        rod({x, 0.6, z}, {back, 0.6, z}, 0.04, white).sides(3).row(3, {0, 1, 0}),  // side net
    };
    mesh.add(assemble(pieces));
  }
  const Vec3 across{0, 0, 2 * half_mouth / cords};
  const std::array pieces{
      rod({x, height, -half_mouth}, {x, height, half_mouth}, 0.42, color).sides(8),  // crossbar
      rod({back, 0, -half_mouth}, {back, 2.6, -half_mouth}, 0.04, white)
          .sides(3)
          .row(cords, across),  // net
      rod({x, height, -half_mouth}, {back, 2.6, -half_mouth}, 0.04, white)
          .sides(3)
          .row(cords, across),
      rod({back, 0.6, -half_mouth}, {back, 0.6, half_mouth}, 0.04, white)
          .sides(3)
          .row(3, {0, 1, 0}),
      card({net_depth, 2 * half_mouth, 0}, {back - net_depth / 2, 0.01, 0}, color)
          .turned(-pi / 2),  // mat
      emblem(team, {2.4, 2.4, 0.6}, {x, height + 1.4F, 0}, color).glowing(0.3),
  };
  return mesh.add(assemble(pieces));
}

Mesh buoy() { return assemble(buoy_pieces); }

Mesh beach_ball() {
  constexpr std::array<std::uint32_t, 6> panels{red, white, blue, white, orange, white};
  constexpr int rows = 12;
  constexpr int columns = 5;
  Mesh mesh;
  for (int panel = 0; panel < std::ssize(panels); ++panel) {
    const auto first = static_cast<int>(mesh.vertices.size());
    for (int row = 0; row <= rows; ++row) {
      const Vec2 meridian = sim::from_heading(pi * ratio(rows - row, rows));
      for (int column = 0; column < columns; ++column) {
        const float heading = tau * (panel + ratio(column, columns - 1)) / panels.size();
        const Vec3 at = lift(sim::from_heading(heading) * meridian.x, meridian.y);
        mesh.vertices.push_back({at, at, rgb(panels[panel])});
      }
    }
    mesh.stitch(first, columns, false);
  }
  return mesh.add(shape(egg({0.5, 0.1, 0.5}, {0, -0.97, 0}, yellow).row(2, {0, 1.94, 0})))
      .glow(0.15F);
}

Mesh topper(Team team) {
  return shape(emblem(team, {0.85, 0.85, 0.3}, {0, 0.42, 0}, team_hues[team]).glowing(0.45));
}

Mesh rubber_ring() { return shape(ring({1.35, 0.36, 1.3}, {}, trim).sides(10).glowing(0.3)); }

}  // namespace dude::models::beach
