#include "games/bedwars/view/decals.hpp"

namespace bedwars {
namespace {

constexpr int band_sides = 48;
constexpr int spokes_on_hills = 16;
constexpr float decal_height = 0.09F;
/// Lines are cut into pieces of this length where there is a slope.
constexpr float piece_metres = 0.9F;
/// What lies on a slope is brought forward, as it follows the ground only roughly.
constexpr float slope_depth = 0.96F;

/// Both edges are circles of radius 1, which their bones scale and lift: first the outer's.
Mesh band_mesh(int spokes) {
  Mesh mesh;
  for (const int first_bone : {0, spokes}) {
    for (int side = 0; side < band_sides; ++side) {
      const int spoke = side * spokes / band_sides;
      mesh.vertices.push_back({.position = lift(sim::from_heading(tau * ratio(side, band_sides))),
                               .bone = static_cast<float>(first_bone + spoke),
                               .second_bone = static_cast<float>(first_bone + (spoke + 1) % spokes),
                               .second_share = ratio(side * spokes % band_sides, band_sides),
                               .tinted = 1});
    }
  }
  for (std::uint32_t side = 0; side < band_sides; ++side) {
    const std::uint32_t next = (side + 1) % band_sides;
    mesh.indices.insert(mesh.indices.end(), {side, next, next + band_sides, side, next + band_sides,
                                             side + band_sides});
  }
  return mesh;
}

/// From z = 0 to 1, and x = -1 to 1.
Mesh strip_mesh() {
  return sheet({{-1, 0}, {1, 0}, {1, 1}, {-1, 1}}).turn(pitch(pi / 2)).each([](Vertex& vertex) {
    vertex.tinted = 1;
  });
}

}  // namespace

Decals::Decals(Frame& frame, const Relief& relief, int layer)
    : frame_(frame),
      relief_(relief),
      band_(frame.add_mesh({}, shadowless(Material::veil, layer))),
      strip_(frame.add_mesh(strip_mesh(), shadowless(Material::veil, layer + 1))) {}

void Decals::begin() {
  const int wanted = relief_.is_flat() ? 1 : spokes_on_hills;
  if (std::exchange(spokes_, wanted) != wanted) frame_.replace_mesh(band_, band_mesh(spokes_));
}

Place Decals::placed(const Place& place, Vec2 centre, float radius, const Dye& dye) const {
  if (dye.on_top) return brought_forward(place, frame_.camera, mark_depth);
  if (!relief_.slopes_within(centre, radius)) return place;
  return brought_forward(place, frame_.camera, slope_depth);
}

void Decals::band(Vec2 centre, float inner, float outer, const Dye& dye) const {
  if (dye.alpha <= 0 || outer <= inner) return;
  const auto pose = static_cast<float>(frame_.bones.size());
  for (const float radius : {outer, std::max(0.0F, inner)}) {
    for (int spoke = 0; spoke < spokes_; ++spoke) {
      const Vec2 edge = centre + sim::from_heading(tau * ratio(spoke, spokes_)) * radius;
      frame_.bones.push_back({{radius, 0, 0}, up, {0, 0, radius}, up * relief_.height(edge)});
    }
  }
  frame_.draw(band_, placed({.origin = lift(centre, decal_height)}, centre, outer, dye),
              {.tint = rgb(dye.color), .alpha = dye.alpha, .pose = pose});
}

void Decals::line(Vec2 from, Vec2 to, float half_width, const Dye& dye) const {
  if (dye.alpha <= 0) return;
  const Vec2 middle = mix(from, to, 0.5F);
  const float length = sim::distance(from, to);
  const float reach = length / 2 + half_width;
  const int pieces =
      relief_.slopes_within(middle, reach) ? 1 + static_cast<int>(length / piece_metres) : 1;
  const Vec3 across = lift(sim::perpendicular(sim::direction(to - from)) * half_width);
  const Style style{.tint = rgb(dye.color), .alpha = dye.alpha};
  Vec3 start = relief_.over(from, decal_height);
  for (int piece = 1; piece <= pieces; ++piece) {
    const Vec3 end = relief_.over(mix(from, to, ratio(piece, pieces)), decal_height);
    frame_.draw(strip_, placed({across, up, end - start, start}, middle, reach, dye), style);
    start = end;
  }
}

void Decals::dashes(Vec2 centre, float radius, const Dashes& dashes, const Dye& dye) const {
  const float step = tau / static_cast<float>(dashes.count);
  for (int dash = 0; dash < dashes.shown; ++dash) {
    const float start = dashes.from - step * static_cast<float>(dash);
    line(centre + sim::from_heading(start) * radius,
         centre + sim::from_heading(start - step * dashes.cover) * radius, dashes.half_width, dye);
  }
}

void Decals::beam(Vec3 from, Vec3 to, float half_width, const Dye& dye) const {
  const Vec3 across = unit(glm::cross(frame_.camera.eye - from, to - from)) * half_width;
  frame_.draw(strip_, {across, up, to - from, from}, {.tint = rgb(dye.color), .alpha = dye.alpha});
}

}  // namespace bedwars
