#include "games/dude/view/arenas/scenery.hpp"

namespace dude::models {

Mesh pool(float radius, std::uint32_t color, float alpha) {
  Mesh disc = halo({{0, alpha}, {radius * 0.6F, alpha * 0.7F}, {radius, 0}}, 16);
  return coat(disc, color);
}

void add_quad(Mesh& mesh, Vec3 corner, Vec3 across, Vec3 along, Color color) {
  const auto first = static_cast<int>(mesh.vertices.size());
  const Vec3 normal = unit(glm::cross(across, along));
  for (const Vec3& at : {corner, corner + across, corner + along, corner + across + along}) {
    mesh.vertices.push_back({at, normal, color});
  }
  mesh.stitch(first, 2, false);
}

Mesh chequers(Vec2 square, int columns, int rows, std::uint32_t color, std::uint32_t other_color) {
  Mesh mesh;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Vec2 corner = (Vec2(column, row + 1) - Vec2(columns, rows) / 2.0F) * square;
      add_quad(mesh, lift(corner), {square.x, 0, 0}, {0, 0, -square.y},
               rgb((row + column) % 2 == 0 ? color : other_color));
    }
  }
  return mesh;
}

Mesh field(float metres, int count, std::uint32_t color, std::uint32_t other_color) {
  const Color one = rgb(color);
  const Color other = rgb(other_color);
  Mesh mesh;
  for (int row = count; row >= 0; --row) {
    for (int column = 0; column <= count; ++column) {
      const Vec3 at = Vec3{ratio(column, count) - 0.5F, 0, ratio(row, count) - 0.5F} * metres;
      mesh.vertices.push_back({at, up, mix(one, other, progress(noise(at * 0.23F), -0.6F, 0.6F))});
    }
  }
  return mesh.stitch(0, count + 1, false);
}

}  // namespace dude::models
