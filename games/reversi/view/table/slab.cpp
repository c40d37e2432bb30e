#include "games/reversi/view/table/slab.hpp"

#include <string_view>

#include "engine/scene/shapes.hpp"
#include "games/reversi/view/table/measures.hpp"

namespace reversi::table {

using namespace scene;

namespace {

constexpr float groove_floor = -0.07F;
constexpr std::uint32_t groove_color = 0x6f9cc4;
constexpr std::uint32_t print_color = 0x33598a;

constexpr Contour slab_contours[] = {
    {.inset = 0.06F, .height = desk_level, .corner_radius = 0.3F, .color = 0x35608f},
    {.inset = 0, .height = -0.42F, .corner_radius = 0.36F, .color = 0x8db8de},
    {.inset = 0, .height = -0.07F, .corner_radius = 0.36F, .color = 0xc4e0f7},
    {.inset = 0.012F, .height = -0.025F, .corner_radius = 0.35F, .color = board_color},
    {.inset = 0.04F, .height = 0, .corner_radius = 0.32F, .color = board_color},
    {.inset = 0.05F, .height = 0, .corner_radius = 0.31F, .color = 0xd3e8fa},
    {.inset = 0.23F, .height = 0, .corner_radius = 0.13F, .color = 0xd3e8fa},
    {.inset = 0.245F, .height = -0.012F, .corner_radius = 0.115F, .color = 0xc4e0f7},
    {.inset = 0.255F, .height = groove_floor, .corner_radius = 0.1F, .color = groove_color},
    {.inset = 0.27F, .height = groove_floor, .corner_radius = 0.1F, .color = groove_color},
    {.inset = board_reach, .height = groove_floor, .color = groove_color},
};

constexpr Contour tile_contours[] = {
    {.inset = 0.014F, .height = -0.1F, .corner_radius = 0.085F, .color = 0x8db8de},
    {.inset = 0.022F, .height = -0.022F, .corner_radius = 0.08F, .color = 0xd3e8fa},
    {.inset = 0.05F, .height = 0, .corner_radius = 0.06F, .color = board_color},
    {.inset = 0.065F, .height = 0, .corner_radius = 0.05F, .color = board_color},
    {.inset = 0.5F, .height = 0, .color = board_color},
};

/// The pen strokes of a to h and 1 to 8. A pair of digits is a point, across from 0 to 6 and up
/// from 0 to 9. Corners are rounded unless their point is repeated.
constexpr std::string_view coordinate_strokes[] = {
    "1767676161 6404016163",
    "0900 0465600002",
    "67070161",
    "6960 6405006062",
    "0404646467070161",
    "69292020 0555",
    "68686010 6708036364",
    "0900 03666660",
    "17393930",
    "08396965000060",
    "09696525 25656000",
    "5050595903036363",
    "6919190505656000",
    "5909006065150302",
    "09696920",
    "350509696535 356560000535",
};

/// Cuts each corner off, twice over.
std::vector<Vec2> rounded_path(std::vector<Vec2> path) {
  for (int pass = 0; pass < 2; ++pass) {
    std::vector<Vec2> cut{path.front()};
    for (std::size_t at = 1; at < path.size(); ++at) {
      cut.push_back(mix(path[at - 1], path[at], 0.25F));
      cut.push_back(mix(path[at - 1], path[at], 0.75F));
    }
    cut.push_back(path.back());
    path = cut;
  }
  return path;
}

Mesh coordinate_mesh(std::string_view strokes) {
  Mesh mesh;
  std::vector<Vec2> path;
  for (std::size_t at = 0; at <= strokes.size(); ++at) {
    if (at < strokes.size() && strokes[at] != ' ') {
      path.emplace_back(strokes[at] - '3', '4' - strokes[at + 1]);
      ++at;
      continue;
    }
    std::vector<Knot> knots;
    for (const Vec2& point : rounded_path(path)) {
      const Vec3 here = lift((point + Vec2{0, 0.5F}) * Vec2{0.0145F, 0.0155F});
      if (knots.empty() || glm::distance(knots.back().at, here) > 0.004F) {
        knots.push_back({here, 0.016F});
      }
    }
    mesh.add(tube(knots, 4));
    path.clear();
  }
  return mesh;
}

}  // namespace

Mesh rounded_square(float reach, std::span<const Contour> contours, int corner_steps) {
  Mesh mesh;
  const int columns = 4 * (corner_steps + 1);
  for (const Contour& contour : contours) {
    const float core = reach - contour.inset - contour.corner_radius;
    for (int column = 0; column < columns; ++column) {
      const int quarter = column / (corner_steps + 1);
      const Vec2 corner{quarter < 2 ? core : -core, quarter % 3 == 0 ? core : -core};
      const Vec2 out = sim::from_heading(pi / 2 * ratio(column - quarter, corner_steps));
      mesh.vertices.push_back(
          {.position = lift(corner + out * contour.corner_radius, contour.height),
           .color = rgb(contour.color),
           .tinted = 1});
    }
  }
  return mesh.stitch(0, columns, true).smooth_normals();
}

Mesh slab_mesh() {
  Mesh print;
  const float on_rim = board_reach - 0.14F;
  for (int line = 0; line < 8; ++line) {
    const float along = static_cast<float>(line) - 3.5F;
    const Mesh letter = coordinate_mesh(coordinate_strokes[line]);
    const Mesh digit = coordinate_mesh(coordinate_strokes[8 + line]);
    for (const float edge : {-on_rim, on_rim}) {
      print.add(Mesh(letter).move({along, 0, edge})).add(Mesh(digit).move({edge, 0, along}));
    }
  }
  print.add(puck(0.075F, 0.1F, 0.025F, 14).move({2, -0.02F, 2}).around(4));
  return rounded_square(board_reach, slab_contours, 8)
      .add(print.paint(rgb(print_color), rgb(print_color)).glow(0.6F));
}

Mesh tile_mesh() { return rounded_square(0.5F, tile_contours, 3); }

}  // namespace reversi::table
