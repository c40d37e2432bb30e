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
  Mesh half = lathe(profile, 28);
  return on_sphere(half, marble_radius);
}

Mesh bands_mesh() {
  /// Between two latitudes, in radians from the equator.
  struct Band {
    float from = 0;
    float to = 0;
  };
  constexpr Band bands[] = {{.from = -0.16F, .to = 0.06F}, {.from = 0.22F, .to = 0.3F}};
  constexpr int steps = 16;
  // Tipped toward the eye, a band curves as a globe's parallels do.
  constexpr float tip_radians = 0.5F;
  Mesh mesh;
  for (const Band& band : bands) {
    const auto first = static_cast<int>(mesh.vertices.size());
    for (const float latitude : {band.to, band.from}) {
      const Vec2 parallel = sim::from_heading(latitude);
      // It ends where it meets the rim of the half.
      const float reach = std::acos(parallel.x / parallel.y * std::tan(tip_radians));
      for (int step = 0; step <= steps; ++step) {
        const Vec2 round = sim::from_heading(mix(-reach, reach, ratio(step, steps))) * parallel.y;
        mesh.vertices.push_back({.position = {round.x, round.y, parallel.x}});
      }
    }
    mesh.stitch(first, steps + 1, false);
  }
  const Color color = rgb(0xc4e8ff);
  return on_sphere(mesh.turn(pitch(tip_radians)).paint(color, color), marble_radius + 0.012F);
}

Mesh contact_shadow_mesh() {
  return halo({{0, 0.9F}, {0.24F, 0.75F}, {0.35F, 0.36F}, {0.43F, 0.1F}, {0.5F, 0}}, 20)
      .move(up * 0.015F);
}

}  // namespace reversi::table
