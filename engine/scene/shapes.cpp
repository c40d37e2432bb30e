#include "engine/scene/shapes.hpp"

#include <numeric>

namespace scene {
namespace {

float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// To the right of the way from `from` to `to`: outward, for an anticlockwise outline.
Vec2 outward(Vec2 from, Vec2 to) { return -sim::perpendicular(sim::direction(to - from)); }

/// Clips ears until one triangle is left.
std::vector<std::uint32_t> triangulate(const std::vector<Vec2>& outline) {
  std::vector<std::uint32_t> left(outline.size());
  std::iota(left.begin(), left.end(), 0);
  std::vector<std::uint32_t> triangles;
  for (std::size_t at = 0, misses = 0; left.size() >= 3; at %= left.size()) {
    const std::array ear{left[(at + left.size() - 1) % left.size()], left[at],
                         left[(at + 1) % left.size()]};
    const Vec2 a = outline[ear[0]];
    const Vec2 b = outline[ear[1]];
    const Vec2 c = outline[ear[2]];
    const bool holds_a_point = std::any_of(left.begin(), left.end(), [&](std::uint32_t other) {
      const Vec2 p = outline[other];
      return p != a && p != b && p != c && cross(b - a, p - a) >= 0 && cross(c - b, p - b) >= 0 &&
             cross(a - c, p - c) >= 0;
    });
    // An outline that crosses itself has no ear; after a full turn any corner will do.
    if ((cross(b - a, c - b) <= 0 || holds_a_point) && ++misses <= left.size()) {
      ++at;
      continue;
    }
    triangles.insert(triangles.end(), ear.begin(), ear.end());
    left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
    misses = 0;
  }
  return triangles;
}

}  // namespace

Mesh lathe(const std::vector<Vec2>& profile, int sides) {
  assert(profile.size() >= 2 && sides >= 3);
  Mesh mesh;
  const int last = static_cast<int>(profile.size()) - 1;
  for (int row = 0; row <= last; ++row) {
    const Vec2 point = profile[row];
    Vec2 normal = sim::direction(outward(profile[std::max(row - 1, 0)], point) +
                                 outward(point, profile[std::min(row + 1, last)]));
    if (point.x == 0) normal = {0, normal.y > 0 ? 1 : -1};
    for (int side = 0; side < sides; ++side) {
      const Vec2 out = sim::from_heading(tau * ratio(side, sides));
      mesh.vertices.push_back({lift(out * point.x, point.y), unit(lift(out * normal.x, normal.y))});
    }
  }
  return mesh.stitch(0, sides, true);
}

Mesh ball(float radius, int sides) {
  const int rings = std::max(3, sides * 2 / 3);
  std::vector<Vec2> profile{{0, -radius}};
  for (int ring = 1; ring < rings; ++ring) {
    profile.push_back(sim::from_heading(pi - pi * ratio(ring, rings)) * radius);
  }
  profile.emplace_back(0, radius);
  return lathe(profile, sides);
}

Mesh rounded_box(Vec3 size, float bevel, int steps) {
  // A ball cut into eighths, which are pulled apart to the corners.
  const Vec3 core = glm::max(size * 0.5F - bevel, Vec3{0});
  const int columns = 4 * (steps + 1);
  Mesh mesh;
  for (int row = 0; row < 2 * (steps + 1); ++row) {
    const bool upper = row > steps;
    const float climb = pi / 2 * ratio(row - steps - (upper ? 1 : 0), steps);
    const bool pole = row == 0 || row == 2 * steps + 1;
    for (int column = 0; column < columns; ++column) {
      const int quarter = column / (steps + 1);
      const float heading = pi / 2 * ratio(column - quarter, steps);
      const Vec3 normal =
          lift(sim::from_heading(heading) * (pole ? 0 : sim::cos(climb)), sim::sin(climb));
      const Vec3 corner{quarter < 2 ? 1 : -1, upper ? 1 : -1, quarter % 3 == 0 ? 1 : -1};
      mesh.vertices.push_back({core * corner + normal * bevel, normal});
    }
  }
  mesh.stitch(0, columns, true);
  const auto quarter = static_cast<std::uint32_t>(steps + 1);
  const auto top = static_cast<std::uint32_t>(mesh.vertices.size()) - 4 * quarter;
  for (const std::uint32_t corner : {0, 2, 1, 0, 3, 2}) mesh.indices.push_back(corner * quarter);
  for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3})
    mesh.indices.push_back(top + corner * quarter);
  return mesh;
}

Mesh puck(float radius, float height, float bevel, int sides) {
  const float top = height / 2;
  return lathe({{0, -top},
                {radius - bevel, -top},
                {radius, bevel - top},
                {radius, top - bevel},
                {radius - bevel, top},
                {0, top}},
               sides);
}

Mesh torus(float radius, float thickness, int sides, int thickness_sides) {
  std::vector<Vec2> profile;
  for (int step = 0; step <= thickness_sides; ++step) {
    const float angle = -pi / 2 - tau * ratio(step, thickness_sides);
    profile.push_back(Vec2{radius, 0} + sim::from_heading(angle) * thickness);
  }
  return lathe(profile, sides);
}

Mesh spike(float radius, float height, int sides) {
  return lathe({{0, 0}, {radius, 0}, {radius * 0.2F, height * 0.92F}, {0, height}}, sides);
}

Mesh sheet(const std::vector<Vec2>& outline) {
  Mesh mesh{.indices = triangulate(outline)};
  for (const Vec2& point : outline) mesh.vertices.push_back({{point, 0}, {0, 0, 1}});
  return mesh;
}

Mesh extrude(const std::vector<Vec2>& outline, float depth, float bevel, float rim) {
  assert(outline.size() >= 3);
  const int count = static_cast<int>(outline.size());
  std::vector<Vec2> face;
  for (int at = 0; at < count; ++at) {
    const Vec2 before = outward(outline[(at + count - 1) % count], outline[at]);
    const Vec2 mitre = sim::direction(before + outward(outline[at], outline[(at + 1) % count]));
    face.push_back(outline[at] - mitre * (bevel / std::max(0.35F, sim::dot(mitre, before))));
  }
  Mesh mesh;
  const auto add_row = [&](const std::vector<Vec2>& row, float z) {
    for (const Vec2& point : row) mesh.vertices.push_back({{point, z}});
  };
  add_row(face, -depth / 2);
  add_row(outline, -rim / 2);
  add_row(outline, rim / 2);
  add_row(face, depth / 2);
  mesh.stitch(0, count, true).smooth_normals();
  const Mesh front = sheet(face).move({0, 0, depth / 2});
  return mesh.add(front).add(Mesh(front).scale({1, 1, -1}));
}

std::vector<Vec2> star_outline(int points, float outer, float inner) {
  std::vector<Vec2> outline;
  outline.reserve(2 * static_cast<std::size_t>(points));
  for (int corner = 0; corner < points * 2; ++corner) {
    outline.push_back(sim::from_heading(-pi * ratio(corner, points)) *
                      (corner % 2 == 0 ? outer : inner));
  }
  return outline;
}

std::vector<Vec2> symmetric(std::vector<Vec2> right_half) {
  for (int at = static_cast<int>(right_half.size()) - 1; at >= 0; --at) {
    const Vec2 point = right_half[at];
    if (point.x > 0) right_half.emplace_back(-point.x, point.y);
  }
  return right_half;
}

Mesh tube(const std::vector<Knot>& knots, int sides) {
  assert(knots.size() >= 2);
  Mesh mesh;
  const int last = static_cast<int>(knots.size()) - 1;
  Vec3 across = aim_up(knots[1].at - knots[0].at) * Vec3{0, 0, 1};
  for (int at = 0; at <= last; ++at) {
    const Knot& knot = knots[at];
    const Vec3 along = unit(knots[std::min(at + 1, last)].at - knots[std::max(at - 1, 0)].at);
    // Carried from knot to knot, so that the tube does not twist.
    across = unit(across - along * glm::dot(across, along));
    const Vec3 beside = glm::cross(along, across);
    const auto add_ring = [&](float width, float lean) {
      for (int side = 0; side < sides; ++side) {
        const Vec2 out = sim::from_heading(tau * ratio(side, sides)) * width;
        const Vec3 normal = beside * out.x + across * out.y + along * lean;
        mesh.vertices.push_back({knot.at + normal * knot.radius, unit(normal)});
      }
    };
    const bool fine = sides >= 8;
    if (at == 0) add_ring(0, fine ? -1 : -0.7F);
    if (at == 0 && fine) add_ring(0.72F, -0.7F);
    add_ring(1, 0);
    if (at == last && fine) add_ring(0.72F, 0.7F);
    if (at == last) add_ring(0, fine ? 1 : 0.7F);
  }
  return mesh.stitch(0, sides, true);
}

Mesh halo(const std::vector<Hoop>& hoops, int sides, float arc) {
  Mesh mesh;
  for (const Hoop& hoop : std::vector<Hoop>(hoops.rbegin(), hoops.rend())) {
    for (int side = 0; side <= sides; ++side) {
      const Vec2 out = sim::from_heading(arc * (ratio(side, sides) - 0.5F));
      mesh.vertices.push_back(
          {.position = lift(out * hoop.radius), .alpha = hoop.alpha, .tinted = 1});
    }
  }
  return mesh.stitch(0, sides + 1, false);
}

}  // namespace scene
