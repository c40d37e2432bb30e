#include "games/reversi/view/table/marble_meshes.hpp"

#include "engine/scene/shapes.hpp"
#include "games/reversi/view/table/measures.hpp"

namespace reversi::table {

using namespace scene;

namespace {

/// Moves each vertex onto a sphere about the origin.
Mesh& on_sphere(Mesh& mesh, float radius) {
  return mesh.each([radius](Vertex& vertex) {
    vertex.normal = unit(vertex.position);
    vertex.position = vertex.normal * radius;
    vertex.tinted = 1;
  });
}

}  // namespace

Mesh half_marble_mesh() {
  constexpr int rings = 8;
  std::vector<Vec2> profile(rings + 1, {0, 1});
  for (int ring = 0; ring < rings; ++ring) {
    profile[ring] = sim::from_heading(pi / 2 * ratio(rings - ring, rings));
  }
  Mesh half = lathe(profile, 24);
  return on_sphere(half, marble_radius);
}

Mesh inlay_mesh(Side side) {
  const bool is_star = side == Side::yellow;
  Mesh inlay = is_star ? halo({{0, 1}, {0.14F, 1}}, 10) : halo({{0.085F, 1}, {0.125F, 1}}, 20);
  for (int valley = 1; is_star && valley < 10; valley += 2) inlay.vertices[valley].position *= 0.5F;
  const Color color = rgb(is_star ? 0xf7b90a : 0x6fbdfa);
  return on_sphere(inlay.move(up * marble_radius).paint(color, color), marble_radius + 0.006F);
}

Mesh socket_mesh() {
  return lathe({{0.452F, 0}, {0.44F, 0.07F}, {0.405F, 0.09F}, {0.35F, 0.02F}, {0, 0.012F}}, 24)
      .paint(rgb(0x10244a), rgb(navy))
      .glow(0.6F);
}

}  // namespace reversi::table
