#include "games/tubbyverse/view/models/parts.hpp"

namespace tubbyverse::models::parts {
namespace {

/// The head is a ball that is a little square, so that its face is broad and flat.
constexpr Vec3 head_radii{0.47F, 0.4F, 0.42F};
constexpr float head_squareness = 2.5F;
constexpr float head_metres_a_radian = 0.43F;

Vertex on_scalp(Vec3 toward, float height) {
  const Vec3 round = toward / head_radii;
  const float across = std::max(sim::length(flat(round)), 1e-6F);
  const float wide = std::pow(across, head_squareness);
  const float tall = std::pow(std::abs(round.y), head_squareness);
  const Vec3 normal = unit(lift(flat(round) * (wide / (across * across)),
                                std::copysign(tall, round.y) / std::max(std::abs(round.y), 1e-6F)) /
                           head_radii);
  return {head_middle + toward / std::pow(wide + tall, 1 / head_squareness) + normal * height,
          normal};
}

Turn facing(Vec2 angles) { return yaw(angles.x) * pitch(-angles.y); }

void lay_on_head(Mesh& mesh, Vec3 where) {
  const Turn turn = facing(Vec2{where.x, where.y} / head_metres_a_radian);
  for (Vertex& vertex : mesh.vertices) {
    const Vec3 drawn = vertex.position;
    const Vertex under =
        on_scalp(turn * Vec3{drawn.x, drawn.y, head_metres_a_radian}, where.z + drawn.z);
    vertex.position = under.position;
    vertex.normal =
        unit(turn * Vec3{vertex.normal.x, vertex.normal.y, 0} + under.normal * vertex.normal.z);
  }
}

Mesh cap_mesh(const Part& part, int rows) {
  Mesh mesh;
  const int last = static_cast<int>(part.points.size()) - 1;
  // The first row is tucked in, to give it an edge.
  for (int row = part.piece.radius > 0 ? -1 : 0; row <= rows; ++row) {
    for (int column = 1 - last; column <= last; ++column) {
      const Vec2 edge = part.points[std::abs(column)];
      const float climb = mix(-pi / 2, pi / 2, ratio(row, rows));
      const Turn turn = facing({column < 0 ? -edge.x : edge.x, std::max(edge.y, climb)});
      Vertex vertex = on_scalp(turn * Vec3{0, 0, 1}, row < 0 ? -0.01F : part.piece.radius);
      if (climb <= edge.y && part.piece.radius > 0) {
        vertex.normal = unit(vertex.normal * (row < 0 ? 0.3F : 1.5F) - turn * up);
      }
      mesh.vertices.push_back(vertex);
    }
  }
  mesh.stitch(0, 2 * last, true);
  return mesh;
}

Mesh spun_mesh(const Part& part, int sides) {
  Mesh mesh = lathe({part.points.begin(), part.points.end()}, sides);
  for (int index = 0; index < static_cast<int>(mesh.vertices.size()); ++index) {
    Vertex& vertex = mesh.vertices[index];
    const int column = index % sides;
    if (column % 2 == 1) {
      const Vec2 out = flat(vertex.position);
      vertex.position += lift(out * part.pleat.x, sim::length(out) * part.pleat.y);
    }
    if (part.arc == 0) continue;
    const Turn gather =
        yaw(part.arc * (ratio(column, sides - 1) - 0.5F) - tau * ratio(column, sides));
    vertex.position = gather * vertex.position;
    vertex.normal = gather * vertex.normal;
  }
  mesh.indices.clear();
  mesh.stitch(0, sides, part.arc == 0);
  return mesh;
}

Mesh strand_mesh(const Part& part, int sides) {
  const Piece& rod = part.piece;
  const float length = glm::length(part.pull - rod.at) + glm::length(part.last_pull - part.pull) +
                       glm::length(rod.size - part.last_pull);
  const int steps = std::min(3 + static_cast<int>(length * 5), 8);
  std::vector<Knot> knots(steps + 1);
  for (int step = 0; step <= steps; ++step) {
    const float t = ratio(step, steps);
    const Vec3 middle = mix(part.pull, part.last_pull, t);
    const float swell = part.radii.x - (rod.radius + part.radii.y) / 2;
    knots[step] = {mix(mix(mix(rod.at, part.pull, t), middle, t),
                       mix(middle, mix(part.last_pull, rod.size, t), t), t),
                   mix(rod.radius, part.radii.y, t) + swell * hump(t)};
  }
  return tube(knots, sides);
}

Mesh plate_mesh(const Part& part) {
  const Vec3 size = part.piece.size;
  std::vector<Vec2> outline(part.points.begin(), part.points.end());
  for (Vec2& point : outline) point *= Vec2{size.x, size.y};
  if (size.z == 0) return sheet(outline);
  const float edge = part.piece.radius;
  return extrude(outline, size.z, edge > 0 ? edge : size.z * 0.3F, edge > 0 ? 0 : size.z * 0.4F);
}

Mesh bare(const Part& part, int sides) {
  // A wide spot has an inner ring, to follow the head's curve.
  static constexpr Vec2 narrow[]{{0.5, 0}, {0, 0}};
  static constexpr Vec2 wide[]{{0.5, 0}, {0.27, 0}, {0, 0}};
  const Points disc = part.piece.size.x > 0.27F ? Points(wide) : Points(narrow);
  switch (part.cut) {
    case Cut::spun: return spun_mesh(part, sides).scale(part.piece.size);
    case Cut::plate: return plate_mesh(part);
    case Cut::strand: return strand_mesh(part, sides);
    case Cut::cap: return cap_mesh(part, 12);
    default: break;
  }
  return spun_mesh(spun(disc, part.piece), sides)
      .transform(place({}, pitch(pi / 2)))
      .scale(part.piece.size);
}

void paint_bands(Mesh& mesh, const Part& part, int sides) {
  const auto count = static_cast<std::uint32_t>(mesh.vertices.size());
  // A tube of many sides has one more band in its rounded end.
  const bool is_fine = part.cut == Cut::strand && sides >= 8;
  const std::uint32_t bands = is_fine ? part.bands << 1U : part.bands;
  Mesh accented{mesh.vertices};
  mesh.add(coat(accented, part.accent));
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    if (((bands >> (mesh.indices[first] / sides)) & 1U) == 0) continue;
    for (std::size_t corner = first; corner < first + 3; ++corner) mesh.indices[corner] += count;
  }
}

int other_side(int carrier) {
  using namespace bone;
  constexpr BoneMask limbs = mask_of(left_arm, left_forearm, left_thigh, left_shin);
  constexpr BoneMask pairs = mask_of(left_wing, left_ear, left_foot);
  if (carrier < 0) return carrier;
  return carrier + static_cast<int>(2 * ((limbs >> carrier) & 1U) + ((pairs >> carrier) & 1U));
}

Mesh single(const Part& part, float detail) {
  Piece piece = part.piece;
  const bool is_thin = piece.form == Form::rod;
  int sides = piece.side_count > 0    ? piece.side_count
              : is_thin               ? 6
              : part.cut == Cut::spun ? 12
                                      : 8;
  if (piece.form != Form::star && sides > 4) {
    // By twos, so that pleats still meet.
    sides = std::max(
        4, sides + 2 * static_cast<int>(std::lround(static_cast<float>(sides) * (detail - 1) / 2)));
  }
  if (piece.is_on_face) piece.at = {};
  if (part.cut == Cut::stock) return shape(piece.sides(sides).single());
  Mesh mesh = bare(part, sides);
  if (!is_thin) mesh.transform(piece.placement());
  coat(mesh, piece.color);
  if (part.bands != 0) paint_bands(mesh, part, sides);
  mesh.glow(piece.glow).sway(piece.sway);
  prune(mesh);
  return mesh;
}

}  // namespace

void attach(Mesh& mesh, Parts parts, int carrier, float detail) {
  for (const Part& part : parts) {
    const Piece& piece = part.piece;
    const int bone = piece.bone < 0 ? carrier : piece.bone;
    const Mesh one = single(part, detail);
    Mesh all;
    for (int copy = 0; copy < piece.row_count; ++copy) {
      Mesh next = one;
      const Vec3 step = piece.row_step * static_cast<float>(copy);
      if (piece.is_on_face) {
        lay_on_head(next, piece.at + step);
      } else {
        next.move(step);
      }
      all.add(next.bind(bone));
    }
    if (piece.has_twin) all.add(Mesh(all).scale({-1, 1, 1}).bind(other_side(bone)));
    mesh.add(all.around(piece.round_count));
  }
}

Mesh model(Parts parts, int carrier, float detail) {
  Mesh mesh;
  attach(mesh, parts, carrier, detail);
  return mesh;
}

void prune(Mesh& mesh) {
  constexpr std::uint32_t unused = ~0U;
  std::vector<std::uint32_t> moved(mesh.vertices.size(), unused);
  std::vector<Vertex> kept;
  for (std::uint32_t& index : mesh.indices) {
    if (moved[index] == unused) {
      moved[index] = static_cast<std::uint32_t>(kept.size());
      kept.push_back(mesh.vertices[index]);
    }
    index = moved[index];
  }
  mesh.vertices.swap(kept);
}

void thicken_ink(Mesh& mesh, float times) {
  for (Vertex& vertex : mesh.vertices) vertex.normal *= times;
}

}  // namespace tubbyverse::models::parts
