// The forms that characters need beyond the engine's: cut outlines, hanging cloth and smooth boxes.
#include "games/gladiator/view/models/kit.hpp"

namespace gladiator::models::kit {
namespace {

using scene::Mesh;
using scene::Vec2;

struct Pattern {
  /// The bevel's share of the shorter side, and the rim's share of the depth.
  float bevel = 0;
  float rim = 0;
  /// Pairs of x and y in hundredths, anticlockwise.
  std::array<std::int8_t, 30> points{};
};

// clang-format off
constexpr sim::Table<Outline, Pattern> patterns{
  {Outline::cloth, {}},
  {Outline::blade, {.bevel = 0.36,
    .points = {-44,0, 44,0, 50,80, 0,100, -50,80}}},
  {Outline::leaf, {.bevel = 0.4,
    .points = {-22,0, 22,0, 36,22, 50,52, 36,78, 0,100, -36,78, -50,52, -36,22}}},
  {Outline::notched, {.bevel = 0.16,
    .points = {-38,0, 38,0, 44,36, 12,42, 46,47, 50,80, -10,100, -50,84, -48,68, -18,63, -46,58}}},
  {Outline::cleaver, {.bevel = 0.12,
    .points = {-30,0, 30,0, 44,30, 47,48, 28,53, 48,58, 50,100, -10,94, -40,98}}},
  {Outline::axe, {.bevel = 0.13,
    .points = {-50,36, -12,32, 2,0, 34,18, 50,50, 36,82, 6,100, -12,68, -50,64}}},
  {Outline::scythe, {.bevel = 0.14,
    .points = {-50,40, -20,52, 8,48, 32,30, 50,0, 40,48, 16,84, -16,100, -50,92}}},
  {Outline::sabre, {.bevel = 0.24,
    .points = {-26,0, 18,0, 46,30, 50,56, 20,82, -44,100, -22,66, -24,42, -60,36, -26,22}}},
  {Outline::flame, {.bevel = 0.2,
    .points = {0,0, 36,10, 50,32, 34,58, 6,76, 12,100, -24,74, -22,52, -44,62, -50,32, -34,9}}},
  {Outline::bolt, {.bevel = 0.1, .rim = 0.3,
    .points = {-24,0, 50,58, 8,56, 30,100, -50,40, -8,42}}},
  {Outline::wing, {.bevel = 0.08, .rim = 0.3,
    .points = {26,0, 50,16, 42,48, 8,78, -50,100, -26,66, -52,66, -20,42, -42,36, -8,20, -22,10}}},
  {Outline::ear, {.bevel = 0.2, .rim = 0.4,
    .points = {-20,0, 24,0, 50,26, 38,58, -20,100, -36,60, -50,26}}},
  {Outline::kite, {.bevel = 0.07, .rim = 0.5,
    .points = {0,0, 32,20, 48,50, 50,90, 24,93, 0,100, -24,93, -50,90, -48,50, -32,20}}},
  {Outline::tower, {.bevel = 0.07, .rim = 0.5,
    .points = {-36,0, 36,0, 50,10, 52,50, 50,90, 36,100, -36,100, -50,90, -52,50, -50,10}}},
  {Outline::crest, {.bevel = 0.1, .rim = 0.6,
    .points = {-28,-30, -20,20, 0,36, 22,30, 46,56, 34,84, 14,98, -8,100, -28,88, -44,62, -54,24,
              -52,-20, -44,-60}}}};
// clang-format on

Mesh cut_out(const Piece& piece) {
  const Pattern& pattern = patterns[static_cast<Outline>(piece.variant)];
  std::vector<Vec2> outline;
  for (std::size_t at = 0; at < pattern.points.size(); at += 2) {
    const Vec2 point{pattern.points[at], pattern.points[at + 1]};
    if (at > 0 && point == Vec2{}) break;
    outline.push_back(point * Vec2{piece.size.x, piece.size.y} * 0.01F);
  }
  return scene::extrude(outline, piece.size.z, pattern.bevel * std::min(piece.size.x, piece.size.y),
                        pattern.rim * piece.size.z);
}

Mesh hung(const Piece& piece) {
  constexpr int rows = 4;
  const bool closed = piece.curl >= tau;
  const int columns = closed ? 20 : 13;
  Mesh mesh;
  for (int row = rows - 1; row >= 0; --row) {
    const float down = scene::ratio(row, rows - 1);
    for (int column = 0; column < columns; ++column) {
      const auto fold = static_cast<float>(column % 2);
      const float across = scene::ratio(column, closed ? columns : columns - 1) - 0.5F;
      const float width =
          (1 - piece.narrowing * (1 - down) * (1 - 0.4F * down)) * (0.5F - 0.055F * fold * down);
      const float tatter = piece.radius * fold * (0.7F + 0.15F * static_cast<float>(column % 5));
      const Vec2 out = sim::from_heading(pi + across * piece.curl) * width;
      mesh.vertices.push_back({.position = scene::lift(out, -down) * piece.size +
                                           scene::up * (row == rows - 1 ? tatter : 0),
                               .color = scene::Color{1 - 0.3F * fold * down}});
    }
  }
  Mesh lining = mesh.stitch(0, columns, closed).smooth_normals();
  std::reverse(lining.indices.begin(), lining.indices.end());
  return mesh.add(lining.each([](scene::Vertex& vertex) {
    vertex.normal = -vertex.normal;
    vertex.color *= 0.7F;
  }));
}

}  // namespace

Mesh formed(const Piece& piece) {
  Mesh mesh;
  if (is_cut(piece, Outline::cloth)) {
    mesh = hung(piece);
  } else if (piece.form == Form::custom) {
    mesh = cut_out(piece);
  } else if (piece.form == Form::box && piece.side_count > 0) {
    mesh =
        scene::rounded_box(piece.size, piece.radius, piece.side_count).taper(1 - piece.narrowing);
  } else {
    return shape(piece.single()).paint(scene::Color{1}, scene::Color{1});
  }
  return mesh.transform(piece.placement()).glow(piece.glow).sway(piece.sway);
}

}  // namespace gladiator::models::kit
