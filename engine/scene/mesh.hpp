// A triangle mesh, and the operations that shape, paint and join its parts.
// Each operation changes the mesh and returns it, so a part reads as one chain.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/scene/color.hpp"
#include "engine/sim/fields.hpp"

namespace scene {

struct Vertex {
  Vec3 position;
  Vec3 normal = up;
  Color color{1};
  float alpha = 1;
  /// The two bones that move it, and the second one's share. A negative bone means none.
  float bone = -1;
  float second_bone = 0;
  float second_share = 0;
  /// How much of the instance's tint it takes, 0..1.
  float tinted = 0;
  /// How far the wind moves it, in metres.
  float sway = 0;
  /// How much it shines by itself, 0..1.
  float glow = 0;
  /// Where it lies in its batch's picture, from the top left corner.
  Vec2 uv;
  PENTACADE_FIELDS(Vertex, position, normal, color, alpha, bone, second_bone, second_share, tinted,
                   sway, glow, uv)
};

struct Mesh {
  std::vector<Vertex> vertices;
  /// Triangles wind anticlockwise seen from outside.
  std::vector<std::uint32_t> indices;

  Mesh& add(const Mesh& part);
  /// Joins rows of `columns` vertices, from `first` to the last one, into a surface.
  /// It faces the side from which columns run right and rows run up.
  Mesh& stitch(int first, int columns, bool closed);

  Mesh& transform(const Place& place);
  Mesh& move(Vec3 by) { return transform(place(by)); }
  Mesh& turn(Turn by) { return transform(place({}, by)); }
  Mesh& scale(Vec3 by) { return transform(place({}, {}, by)); }
  Mesh& scale(float by) { return scale(Vec3{by}); }
  /// Adds its reflection across x = 0.
  Mesh& mirror();
  /// Adds copies turned evenly about the y axis, to make `count` in all.
  Mesh& around(int count);
  /// Scales its width from 1 at the foot to `top` at the head.
  Mesh& taper(float top);
  /// Curls what stands above y = 0 toward +z, by `radians` at its head.
  Mesh& bend(float radians);
  /// Pushes the surface in and out by up to `depth`, in lumps about `size` across.
  Mesh& roughen(float depth, float size, int seed = 0);
  /// Shades it smoothly across shared vertices.
  Mesh& smooth_normals();
  /// Shades each face flat, as cut stone is, by `amount` from 0 to 1.
  Mesh& facet(float amount = 1);

  /// One colour, lighter and warmer toward the top.
  Mesh& paint(Color color) { return paint(shaded(color, 0.75F), sunlit(color)); }
  Mesh& paint(Color foot, Color head);
  /// Darkens what lies within `height` of y = 0, where it meets the ground.
  Mesh& ground(float height);
  /// Takes each instance's tint, with a gradient.
  Mesh& tinted();
  Mesh& glow(float amount);
  /// Lets the wind move its head by `metres` while its foot stays.
  Mesh& sway(float metres);

  Mesh& bind(int bone);
  /// Follows `upper` above the height `joint` and `lower` below, blending over `width`.
  Mesh& bind(int upper, int lower, float joint, float width);

  template <class Change>
  Mesh& each(Change&& change) {
    for (Vertex& vertex : vertices) change(vertex);
    return *this;
  }

  int triangles() const { return static_cast<int>(indices.size() / 3); }
};

/// Smooth noise within -1..1, with features about a unit across.
float noise(Vec3 point, int seed = 0);

}  // namespace scene
