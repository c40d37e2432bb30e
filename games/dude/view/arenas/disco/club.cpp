#include "games/dude/view/arenas/disco/club.hpp"

#include "games/dude/rules/arenas/disco/disco.hpp"

namespace dude::models::club {
namespace {

using namespace hue;

constexpr std::uint32_t velvet = 0x6424e8;
constexpr std::uint32_t cabinet = 0x3a1ab4;
constexpr std::uint32_t magenta = 0xff3fc8;
constexpr float lower_terrace = -1.6F;
constexpr float upper_terrace = -0.5F;

/// One side, at +z; the hall is four of them.
constexpr std::array hall_side{
    box({37, 14, 4.2}, {0, lower_terrace - 7, 16.5}, velvet),       // lower terrace
    box({48, 3, 5.6}, {0, upper_terrace - 1.5F, 21.3}, 0xb426e0),   // upper terrace
    box({120, 3, 36}, {0, upper_terrace - 1.6F, 42}, cabinet),      // the dark beyond
    box({29, 0.2, 0.2}, {0, lower_terrace, 14.4}, cyan).glowing(),  // neon edges
    box({37, 0.16, 0.16}, {0, upper_terrace, 18.5}, magenta).glowing(),
    // rings of the pit
    box({29, 0.14, 0.1}, {0, -4, 14.38}, magenta).row(4, {0, -2.8, 0}).glowing(),
    star({1.3, 1.3, 0}, {-12, -2.85, 14.36}, yellow).turned(0, pi).row(7, {4, 0, 0}).glowing(0.8),
    card({0.25, 1.5, 0}, {-14, -5.4, 14.36}, violet).turned(0, pi).row(29, {1, 0, 0}).glowing(),
    // rail
    rod({-14, lower_terrace, 14.7}, {-14, -0.8, 14.7}, 0.06, gold).sides(4).row(9, {3.5, 0, 0}),
    rod({-14.7, -0.8, 14.7}, {14.7, -0.8, 14.7}, 0.06, gold).sides(4),
    card({48, 16, 0}, {0, 7, 24}, velvet).turned(0, pi),  // wall
    // its tubes
    card({0.3, 14, 0}, {-20, 6, 23.9}, cyan).turned(0, pi).row(6, {8, 0, 0}).glowing(),
    // its signs
    heart({3.2, 3, 0}, {-16, 2.8, 23.9}, magenta).turned(0, pi).row(3, {16, 0, 0}).glowing(),
    heart({2.5, 2.3, 0}, {-16, 2.83, 23.85}, cabinet).turned(0, pi).row(3, {16, 0, 0}),
    star({3.8, 3.8, 0}, {8, 2.8, 23.9}, yellow).turned(0, pi).glowing().twin(),
    star({2.6, 2.6, 0}, {8, 2.8, 23.85}, cabinet).turned(0, pi).twin(),
};
constexpr std::array stage{
    box({12, 2, 4.8}, {0, -0.8, -16.2}, cabinet),                  // boards
    box({12.1, 0.16, 0.16}, {0, 0.16, -13.8}, magenta).glowing(),  // their edge
    // footlights
    egg({0.34, 0.34, 0.2}, {-5.4, -0.5, -13.8}, yellow).sides(6).row(13, {0.9, 0, 0}).glowing(),
    box({4.6, 1.1, 1.4}, {0, 0.75, -15.2}, violet),  // booth
    star({1, 1, 0.1}, {0, 0.72, -14.48}, yellow).glowing(),
    box({1.3, 0.12, 0.06}, {1.4, 0.5, -14.48}, cyan).row(3, {0, 0.24, 0}).glowing().twin(),
    drum({1.2, 0.12, 1.2}, {1.3, 1.36, -15.2}, ink).twin(),  // records
    drum({0.4, 0.16, 0.4}, {1.3, 1.36, -15.2}, red).glowing().twin(),
    box({11.8, 5, 0.5}, {0, 2.5, -18.5}, ink),                                   // screen
    rod({14.9, -1.6, 14.9}, {14.9, 5.4, 14.9}, 0.16, steel).sides(5).around(4),  // towers
    ring({0.8, 0.14, 0.8}, {14.9, 0, 14.9}, cyan).sides(5).row(4, {0, 1.2, 0}).glowing().around(4),
    egg({1, 1, 1}, spotlight, white).sides(7).glowing().around(4),  // lamps
};
constexpr std::array plinth{
    drum({2.6, 0.7, 2.6}, {0, -0.35, 0}, cabinet),  // top
    star({2, 2, 0}, {0, 0.01, 0}, magenta).turned(-pi / 2).glowing(0.8),
    ring({2.8, 0.18, 2.8}, {0, -0.08, 0}, cyan).glowing(),  // its rim
    drum({2.1, 2.4, 2.1}, {0, -1.8, 0}, velvet),
    ring({2.3, 0.12, 2.3}, {0, -1.2, 0}, magenta).sides(10).row(3, {0, -0.8, 0}).glowing(),
    rod({0, -2, 0}, {0, pit_floor - 1, 0}, 0.6, velvet),  // column
};
constexpr std::array speaker_pieces{
    box({2.5, 4.6, 1.9}, {0, 2.3, 0}, cabinet),                             // cabinet
    ring({2, 0.2, 2}, {0, 1.6, 0.97}, trim).sides(12).upright().glowing(),  // woofer
    lens({0.9, 0.9, 0.3}, {0, 1.6, 0.95}, steel).sides(8),
    ring({1.3, 0.16, 1.3}, {0, 3.6, 0.97}, trim).sides(10).upright().glowing(),  // tweeter
    lens({0.55, 0.55, 0.2}, {0, 3.6, 0.95}, steel).sides(6),
};
constexpr std::array reveller{
    egg({0.72, 0.95, 0.62}, {0, 0.42, 0}, trim).sides(6),                              // body
    egg({0.66, 0.64, 0.64}, {0, 1.08, 0}, trim).sides(7).glowing(0.15),                // head
    card({0.13, 0.18, 0}, {0.11, 1.12, 0.31}, white).turned(0, 0.3).glowing().twin(),  // eyes
    rod({0.25, 0.65, 0}, {0.55, 1.15, 0.1}, 0.09, dark_trim).sides(3).twin(),          // arms
    // glow stick
    rod({0.55, 1.15, 0.1}, {0.62, 1.6, 0.1}, 0.055, lime).sides(3).glowing().swaying(0.12),
};

// clang-format off
constexpr std::array<PropKind, 2> terraces{{
  {.pieces = reveller, .motion = PropMotion::dance, .cell = 1.6, .lots = {0, 0.62},
   .distance = {15.3, 17.9}, .height = {lower_terrace, lower_terrace}, .size = {0.8, 1},
   .tints = {0xffd22e, 0x30e0ff, 0xff5cc0, 0x7cf04a}},
  {.pieces = reveller, .motion = PropMotion::dance, .cell = 2, .lots = {0, 0.55},
   .distance = {19.3, 22.6}, .height = {upper_terrace, upper_terrace}, .size = {0.9, 1.1},
   .tints = {0xff8a2b, 0x4c9cff, 0xff48b0, 0x30e8c0}},
}};
// clang-format on

Mesh symbol(TileColor color) {
  switch (color) {
    case TileColor::red: return shape(heart({1, 0.92, 0}, {}, white));
    case TileColor::green: return sheet(symmetric({{0.52F, -0.4F}, {0, 0.5F}}));
    case TileColor::blue: return shape(card({0.78, 0.78, 0}, {}, white));
    case TileColor::yellow: break;
  }
  return shape(star({1.15, 1.15, 0}, {0, -0.04, 0}, white));
}

}  // namespace

Mesh tile(TileColor color) {
  constexpr float top = tile_depth / 2;
  constexpr float frame = tile_metres - 0.06F;
  constexpr float pane = frame - 0.2F;
  const Color lit = rgb(tile_hues[color]);
  Mesh mesh = rounded_box({frame, tile_depth - 0.02F, frame}, 0.06F)
                  .paint(lit * 0.3F, lit * 0.55F)
                  .glow(0.6F);
  // Brightest over the lamp in its middle.
  Mesh glass = halo({{0}, {pane * 0.7071F}}, 4).turn(yaw(pi / 4)).each([&](Vertex& vertex) {
    vertex.color = vertex.position == Vec3{} ? lit : lit * mix(Color{0.75F}, lit, 0.3F);
  });
  const Color pale = mix(lit, Color{0.85F}, color == TileColor::yellow ? 0.6F : 0.32F);
  mesh.add(glass.move(up * top).glow(0.8F));
  mesh.add(
      symbol(color).turn(pitch(-pi / 2)).move(up * (top + 0.006F)).paint(pale, pale).glow(0.8F));
  return mesh.each([](Vertex& vertex) { vertex.tinted = 1; });
}

Mesh hall() {
  const Color glare = rgb(magenta);
  return assemble(hall_side).around(4).each([&](Vertex& vertex) {
    const float depth = progress(vertex.position.y, -3, pit_floor);
    vertex.color = mix(vertex.color, glare, depth * depth * 0.45F);
    vertex.glow = std::max(vertex.glow, depth * 0.7F);
  });
}

Mesh rig() {
  Mesh mesh = assemble(stage);
  for (const Vec3& post : bouncer_posts) put(mesh, assemble(plinth), post);
  return mesh;
}

Mesh plasma() { return field(30, 4, 0x7a14f0, 0xe018c0).move(up * pit_floor); }
Mesh speaker() { return assemble(speaker_pieces); }

Mesh mirror_ball() {
  constexpr std::array<std::uint32_t, 6> glints{white, lilac, iron, steel, cyan, rose};
  Mesh mesh = ball(1, 14).facet();
  for (std::size_t corner = 0; corner < mesh.vertices.size(); corner += 3) {
    // The two triangles of a mirror share a normal, and so a colour.
    const float lot = noise(glm::round(mesh.vertices[corner].normal * 20.0F)) * 0.499F + 0.5F;
    const Color color = rgb(glints[static_cast<std::size_t>(lot * glints.size())]);
    for (Vertex& vertex : std::span(mesh.vertices).subspan(corner, 3)) vertex.color = color;
  }
  return mesh.glow(0.45F).add(shape(rod(up, up * 16.0F, 0.025, steel).sides(3)));
}

Mesh beam() {
  constexpr int columns = 5;
  constexpr int rows = 4;
  Mesh mesh;
  for (int row = 0; row < rows; ++row) {
    const float height = ratio(row, rows - 1);
    for (int column = 0; column < columns; ++column) {
      const float across = ratio(column, columns - 1);
      mesh.vertices.push_back(
          {.position = {(across * 2 - 1) * mix(1.0F, 0.15F, height), height - 1, 0},
           .alpha = sim::square(hump(across)) * std::min(height, 0.2F + height * 0.6F),
           .tinted = 1});
    }
  }
  return mesh.stitch(0, columns, false);
}

Mesh screen_cell() { return shape(card({1, 1, 0}, {}, trim).glowing()); }
std::span<const PropKind> crowd() { return terraces; }

}  // namespace dude::models::club
