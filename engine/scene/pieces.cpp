#include "engine/scene/pieces.hpp"

namespace scene::pieces {
namespace {

int sides_for(const Piece& piece) {
  if (piece.side_count > 0) return piece.side_count;
  if (piece.form == Form::rod) return piece.radius < 0.045F ? 5 : 7;
  const float width =
      std::max(piece.size.x, piece.form == Form::lens ? piece.size.y : piece.size.z);
  return std::min(14, 6 + static_cast<int>(width * 11));
}

/// A unit across and a unit high.
Mesh unit_dome(int sides) {
  const int rings = std::max(2, sides / 3);
  std::vector<Vec2> profile(rings + 1, {0, 1});
  for (int row = 0; row < rings; ++row) {
    profile[row] = sim::from_heading(pi / 2 * ratio(rings - row, rings)) * Vec2{0.5F, 1};
  }
  return lathe(profile, sides);
}

Mesh unit_cone(int sides, bool bends) {
  if (!bends) return spike(0.5F, 1, sides);
  return lathe({{0.5F, 0}, {0.41F, 0.25F}, {0.3F, 0.5F}, {0.19F, 0.75F}, {0.07F, 0.97F}, {0, 1}},
               sides);
}

/// With no depth it is flat.
Mesh badge(const std::vector<Vec2>& outline, Vec3 size) {
  if (size.z == 0) return sheet(outline).scale({size.x, size.y, 1});
  return extrude(outline, 1, 0.07F, 0.4F).scale(size);
}

Mesh bare_form(const Piece& piece) {
  const Vec3 size = piece.size;
  const int sides = sides_for(piece);
  const float thinnest = std::min({size.x, size.y, size.z});
  const float bevel = piece.radius > 0 ? piece.radius : std::min(0.12F, thinnest * 0.22F);
  switch (piece.form) {
    case Form::box: return rounded_box(size, bevel, piece.radius > 0 ? 2 : 1);
    case Form::egg: return ball(0.5F, sides).scale(size);
    case Form::dome: return unit_dome(sides).scale(size);
    case Form::drum: return puck(size.x / 2, size.y, bevel, sides).scale({1, 1, size.z / size.x});
    case Form::cone: return unit_cone(sides, piece.curl != 0).scale(size).bend(piece.curl);
    case Form::ring:
      return torus((size.x - size.y) / 2, size.y / 2, sides + 2).scale({1, 1, size.z / size.x});
    case Form::rod:
      return tube({{{}, piece.radius}, {size - piece.at, piece.radius * (1 - piece.narrowing)}},
                  sides);
    case Form::lens: return unit_dome(sides + 2).turn(pitch(pi / 2)).scale(size);
    case Form::card: return badge(symmetric({{0.5F, -0.5F}, {0.5F, 0.5F}}), {size.x, size.y, 0});
    case Form::star:
      return badge(star_outline(piece.side_count > 0 ? sides : 5, 0.5F, 0.25F), size);
    case Form::custom: assert(false); return {};
    case Form::heart: break;
  }
  return badge(symmetric({{0, -0.47F},
                          {0.38F, -0.1F},
                          {0.5F, 0.14F},
                          {0.46F, 0.34F},
                          {0.3F, 0.45F},
                          {0.12F, 0.41F},
                          {0, 0.26F}}),
               size);
}

}  // namespace

Mesh& coat(Mesh& mesh, std::uint32_t color) {
  const auto tinted = static_cast<float>(color >> 24U);
  const Color base = rgb(color);
  // Its foot deepens toward its own hue, since a plain shade makes yellows and oranges muddy.
  const Color pure = base / std::max({base.x, base.y, base.z, 0.01F});
  return mesh.paint(shaded(base, 0.45F) * mix(Color{1}, pure, 0.5F), sunlit(base))
      .each([=](Vertex& vertex) { vertex.tinted = tinted; });
}

Mesh shape(const Piece& piece) {
  Mesh one = bare_form(piece);
  if (piece.narrowing != 0 && piece.form != Form::rod) one.taper(1 - piece.narrowing);
  if (piece.is_rough) {
    const float width = std::min(piece.size.x, piece.size.z);
    one.roughen(width * 0.1F, width * 0.3F, static_cast<int>(piece.at.x * 7)).facet(0.8F);
  }
  one.transform(piece.placement());
  coat(one, piece.color).glow(piece.glow).sway(piece.sway).bind(piece.bone);
  Mesh all = one;
  for (int copy = 1; copy < piece.row_count; ++copy) all.add(one.move(piece.row_step));
  if (piece.has_twin) all.mirror();
  return all.around(piece.round_count);
}

Mesh assemble(Pieces pieces) {
  Mesh mesh;
  for (const Piece& piece : pieces) mesh.add(shape(piece));
  return mesh;
}

Mesh dyed(Mesh mesh, std::uint32_t color) {
  const Color dye = rgb(color);
  return mesh.each([&](Vertex& vertex) {
    if (vertex.tinted > 0) vertex.color *= dye;
    vertex.tinted = 0;
  });
}

void put(Mesh& scene, const Mesh& prop, Vec3 at, float heading, float size) {
  scene.add(Mesh(prop).transform(place(at, yaw(heading), size)));
}

}  // namespace scene::pieces
