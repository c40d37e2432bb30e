// What the flat, unlit meshes of effects and warnings are made from.
#pragma once

#include "engine/scene/frame.hpp"
#include "engine/scene/shapes.hpp"

namespace tubbyverse {

constexpr scene::Finish unlit(int layer) { return scene::shadowless(scene::Material::veil, layer); }

/// It takes each instance's tint, times `shade`.
inline scene::Mesh dyeable(scene::Mesh mesh, float shade = 1, float alpha = 1) {
  mesh.each([=](scene::Vertex& vertex) {
    vertex.tinted = 1;
    vertex.color = scene::Color{shade};
    vertex.alpha *= alpha;
  });
  return mesh;
}

/// Lays an outline on the ground, with its y toward +z.
inline scene::Mesh on_ground(const std::vector<scene::Vec2>& outline) {
  return scene::sheet(outline).turn(scene::pitch(scene::pi / 2));
}

/// A circle of flames, a metre in radius and in height.
inline scene::Mesh flame_crown(int sides) {
  using namespace scene;
  Mesh crown = lathe({{0.95F, 0}, {0.97F, 0.4F}, {1.02F, 1}}, sides);
  return crown.each([=](Vertex& vertex) {
    const float tongue = sim::heading_of(flat(vertex.position)) * ratio(sides, 2);
    vertex.alpha = 0.85F - 0.7F * vertex.position.y;
    vertex.tinted = 1 - 0.6F * vertex.position.y;
    vertex.position.y *= 0.7F + 0.3F * sim::cos(tongue);
  });
}

}  // namespace tubbyverse
