#include "games/dude/view/arenas/race/models.hpp"

namespace dude {
namespace {

using models::assemble;
using models::box;
using models::cone;
using models::drum;
using models::Piece;
using models::rod;

constexpr float street_depth = 42;
constexpr float paving_thickness = 0.16F;

// clang-format off
constexpr sim::Table<Theme, CourseColors> liveries{
  {Theme::construction, {.walk = {0x58b7f0, 0x7fcdf8}, .landing = {0xa8b4dc, 0x94a2d0},
    .rim = hue::gold, .mover = {hue::orange, 0xffab4d}, .frame = 0xf0642e,
    .danger = {hue::red, hue::white}}},
  {Theme::rooftops, {.walk = {0x35cfc0, 0x66e3d0}, .landing = {0xffe2c4, 0xf5c8b4}, .rim = 0xe86a8c,
    .mover = {hue::gold, hue::yellow}, .frame = 0x5b4aa8, .danger = {0xff3d7f, hue::white}}},
  {Theme::sea, {.walk = {0xf0b878, 0xe2a262}, .landing = {hue::cream, 0xff9d8a}, .rim = 0xa8683f,
    .mover = {hue::lime, 0xd0f56a}, .frame = 0x9a603c, .danger = {hue::red, hue::white}}},
  {Theme::hell, {.walk = {0x54465e, 0x463a52}, .landing = {0x6f6280, 0x5e5270}, .rim = 0x33222f,
    .mover = {0x5a5488, 0x4a4474}, .frame = 0x3c2c40, .danger = {0xff4a1c, 0xf2e0c0}}},
};
// clang-format on

constexpr std::array gatepost{
    drum({1, 1.1, 1}, {0, 0.55, 0}, models::trim).row(3, {0, 2.2, 0}),  // stripes
    drum({0.9, 1.1, 0.9}, {0, 1.65, 0}, hue::white).row(3, {0, 2.2, 0}),
    models::ring({1.5, 0.4, 1.5}, {0, 0.15, 0}, hue::yellow),  // foot
    models::star({1.5, 1.5, 0.4}, {0, 7.3, 0}, hue::yellow).glowing(0.5),
};
constexpr std::array hell_gatepost{
    drum({1.5, 8, 1.5}, {0, 2.6, 0}, 0x54465e).sides(6).tapered(0.6).rough(),  // pillar
    drum({1.36, 0.14, 1.36}, {0, 1.2, 0}, hue::orange).sides(6).glowing(),     // seam
    // tusks
    cone({0.5, 1.3, 0.5}, {-0.4, 2.4, 0}, 0xf2e0c0)
        .bent(1)
        .turned(-1.3, pi / 2)
        .row(3, {0.05, 1.4, 0}),
    drum({1.4, 0.4, 1.4}, {0, 6.7, 0}, hue::iron),                         // bowl
    cone({1.1, 1.7, 1.1}, {0, 6.8, 0}, hue::gold).glowing().swaying(0.2),  // flame
};

struct Paving {
  std::array<std::uint32_t, 2> tones;
  /// The size of a stone or board, and the gap between two.
  Vec2 cell{1.5F, 1.5F};
  float gap = 0.04F;
  /// How far corners stray, in metres.
  float jitter = 0;
};

/// `corners` are on the ground, and run anticlockwise seen from above.
void lay_stone(Mesh& mesh, const Slab& slab, const Paving& paving, std::vector<Vec2> corners,
               int tone) {
  Vec2 middle;
  for (Vec2& corner : corners) {
    const Vec3 spot = slab.top + lift(corner);
    corner += Vec2{noise(spot * 3.1F, 1), noise(spot * 3.1F, 2)} * paving.jitter;
    middle += corner / static_cast<float>(corners.size());
  }
  for (Vec2& corner : corners) {
    corner -= sim::direction(corner - middle) * paving.gap;
    corner.y = -corner.y;
  }
  const Color color =
      rgb(paving.tones[tone % 2]) * (1 + 0.1F * noise((slab.top + lift(middle)) * 1.7F));
  mesh.add(extrude(corners, paving_thickness, 0.07F, 0.06F)
               .turn(pitch(-pi / 2))
               .move(up * (-paving_thickness / 2))
               .paint(shaded(color), color));
}

Mesh paved(const Slab& slab, const Paving& paving, float margin) {
  Mesh mesh;
  const Vec2 half = slab.half - margin;
  if (slab.round) {
    const int rings = std::max(2, static_cast<int>(std::lround(half.x / 1.3F)));
    const int sectors = half.x > 3 ? 12 : paving.jitter > 0 ? 6 : 8;
    for (int ring = 0; ring < rings; ++ring) {
      for (int sector = 0; sector < sectors; ++sector) {
        const auto at = [&](float out, float round) {
          return sim::from_heading(tau * (sector + round) / sectors) *
                 (half.x * (ring + out) / rings);
        };
        std::vector<Vec2> corners{at(1, 0), at(1, 0.5F), at(1, 1), at(0, 1)};
        if (ring > 0) corners.insert(corners.end(), {at(0, 0.5F), at(0, 0)});
        lay_stone(mesh, slab, paving, corners, ring + sector);
      }
    }
    return mesh;
  }
  const Vec2 count = glm::max(glm::floor(half * 2.0F / paving.cell + 0.5F), Vec2{1});
  for (int row = 0; row < count.y; ++row) {
    for (int column = 0; column < count.x; ++column) {
      const auto at = [&](int x, int z) {
        return Vec2{column + x, row + z} / count * half * 2.0F - half;
      };
      lay_stone(mesh, slab, paving, {at(0, 0), at(0, 1), at(1, 1), at(1, 0)}, row + column);
    }
  }
  return mesh;
}

/// The body of a slab, from `under` below its top down by `depth`.
Mesh bed_of(const Slab& slab, float under, float depth, float inset = 0) {
  const Vec2 half = slab.half - inset;
  const float bevel = std::min(0.2F, depth * 0.4F);
  Mesh mesh = slab.round ? puck(half.x, depth, bevel, half.x > 3 ? 24 : 16)
                         : rounded_box(lift(half * 2.0F, depth), bevel, 2);
  return mesh.move(up * (-under - depth / 2));
}

Mesh basalt(const Slab& slab, const CourseColors& colors) {
  Paving paving{
      slab.surface == Surface::landing ? colors.landing : colors.walk, {1.5F, 1.5F}, 0.06F, 0.2F};
  std::uint32_t seam = 0x8a2410;
  if (slab.surface == Surface::crumbler) {
    paving = {{0x7a4438, 0x66362f}, {0.95F, 0.85F}, 0.11F, 0.18F};
    seam = 0xffa51f;
  } else if (slab.surface == Surface::sinker) {
    paving.tones = {0x3f5a66, 0x344c58};
    seam = 0x35e0c0;
  } else if (slab.surface != Surface::deck && slab.surface != Surface::landing) {
    paving.tones = colors.mover;
    seam = 0xb45cff;
  }
  Mesh mesh = paved(slab, paving, 0);
  mesh.add(bed_of(slab, 0.11F, 0.08F, 0.16F).paint(rgb(seam), rgb(seam)).glow(0.9F));
  const float depth =
      slab.surface == Surface::seesaw || slab.surface == Surface::crumbler ? 0.6F : 1.7F;
  // Lit from below by the lava.
  return mesh.add(bed_of(slab, 0.15F, depth, 0.06F)
                      .roughen(0.12F, 0.9F)
                      .facet()
                      .paint(rgb(0x9c2c1a), rgb(colors.rim)));
}

Mesh plank(const Slab& slab) {
  const bool rotten = slab.surface == Surface::false_plank;
  Paving paving{{hue::wood, 0xe6ab70},
                {slab.half.x > slab.half.y ? 0.6F : 9, slab.half.x > slab.half.y ? 9 : 0.6F}};
  if (rotten) paving = {{0xb8865e, 0xc4956a}, {9, 0.6F}, 0.05F, 0.13F};
  Mesh mesh = paved(slab, paving, 0);
  if (!rotten) return mesh.add(bed_of(slab, 0.1F, 0.25F, 0.14F).paint(rgb(hue::brown)));
  std::vector<Knot> crack;
  for (int bend = 0; bend <= 7; ++bend) {
    const float along = ratio(bend, 7);
    crack.push_back({{(bend % 2 == 0 ? 0.3F : -0.3F) * slab.half.x, -0.03F,
                      (1.7F * along - 0.85F) * slab.half.y},
                     0.04F + 0.05F * hump(along)});
  }
  return mesh.add(tube(crack, 4).paint(rgb(0x4a2a22)));
}

Mesh railing(const Slab& slab, const CourseColors& colors) {
  const int posts = static_cast<int>(slab.half.y / 1.1F) + 2;
  const float end = slab.half.y - 0.15F;
  const Vec3 step{0, 0, 2 * end / (posts - 1)};
  return assemble(
      std::array{rod({0, -0.1F, -end}, {0, -0.1F, end}, 0.11F, colors.danger[1]),
                 rod({0, -0.55F, -end}, {0, -0.55F, end}, 0.06F, colors.rim),
                 rod({0, -1.1F, -end}, {0, 0.02F, -end}, 0.13F, colors.frame).row(posts, step)});
}

Mesh tower(const Slab& slab) {
  constexpr std::array<std::uint32_t, 4> bricks{0xe8708a, 0x7a68d8, 0xf09a62, 0x4f8fd0};
  const std::uint32_t brick =
      bricks[static_cast<std::size_t>(std::abs(slab.top.z) / 7) % bricks.size()];
  const Vec2 half = slab.half - 0.25F;
  Mesh mesh =
      models::shape(box(lift(half * 2.0F, street_depth), up * (-street_depth / 2 - 1), brick));
  const int across = static_cast<int>(half.x / 0.85F);
  const int along = static_cast<int>(half.y / 0.85F);
  for (int storey = 0; storey < 6; ++storey) {
    const float height = -2.6F - 2.4F * storey;
    const Piece window =
        models::card({0.9F, 1.3F, 1}, {}, storey % 3 == 1 ? hue::navy : hue::yellow).glowing(0.7F);
    mesh.add(models::shape(window.row(across, {1.7F, 0, 0}))
                 .move({0.85F * (1 - across), height, half.y + 0.02F})
                 .around(2));
    mesh.add(models::shape(window.row(along, {1.7F, 0, 0}))
                 .move({0.85F * (1 - along), height, half.x + 0.02F})
                 .turn(yaw(pi / 2))
                 .around(2));
  }
  return mesh;
}

Mesh trestle(Vec2 half, float depth, std::uint32_t color, bool braced) {
  Mesh side = models::shape(rod({half.x, -depth, 0}, {half.x, -0.5F, 0}, 0.26F, color).twin());
  for (float height = -1; braced && height > -20; height -= 4) {
    side.add(models::shape(
        rod({-half.x, height, 0}, {half.x, height - 4, 0}, 0.1F, color).sides(4).twin()));
  }
  if (half.y < 1) return side;
  return Mesh(side).move({0, 0, half.y}).add(side.move({0, 0, -half.y}));
}

}  // namespace

const CourseColors& colors_of(Theme theme) { return liveries[theme]; }

Mesh slab_model(const Slab& slab, Theme theme) {
  const CourseColors& colors = liveries[theme];
  if (theme == Theme::hell) return basalt(slab, colors);
  if (slab.surface == Surface::rail) return railing(slab, colors);
  if (slab.surface == Surface::plank || slab.surface == Surface::false_plank) return plank(slab);
  if (slab.surface == Surface::trampoline) {
    const float width = slab.half.x * 2;
    return assemble(std::array{
        drum({width - 0.3F, 0.16F, width - 0.3F}, up * -0.1F, hue::navy),
        drum({width * 0.6F, 0.16F, width * 0.6F}, up * -0.08F, hue::blue),
        models::star({width * 0.45F, width * 0.45F, 0.06F}, {}, hue::yellow).turned(-pi / 2),
        models::ring({width + 0.2F, 0.46F, width + 0.2F}, up * -0.12F, hue::pink).sides(18)});
  }
  Paving paving{slab.surface == Surface::landing ? colors.landing : colors.walk};
  if (slab.surface == Surface::belt) paving = {{hue::charcoal, hue::charcoal}, {99, 99}};
  if (slab.surface == Surface::seesaw || slab.surface == Surface::raft) paving.tones = colors.mover;
  if (theme == Theme::sea && slab.surface == Surface::deck && !slab.round) paving.cell = {9, 0.75F};
  return paved(slab, paving, 0.16F).add(bed_of(slab, 0.05F, slab.depth).paint(rgb(colors.rim)));
}

Mesh support_model(const Slab& slab, Theme theme, float doom_height) {
  const CourseColors& colors = liveries[theme];
  const float depth = is_city(theme) ? street_depth : slab.top.y - doom_height + 1;
  const bool still = slab.surface == Surface::deck || slab.surface == Surface::belt;
  Mesh mesh;
  if (theme == Theme::hell && slab.surface == Surface::landing) {
    const Vec3 corner{slab.half.x - 0.1F, -1.6F, slab.half.y - 0.5F};
    const Vec3 bowl = corner * Vec3{1, 0, -1} + up * 0.95F;
    mesh = assemble(
        std::array{cone({1.3F, 3.1F, 1.3F}, corner, colors.frame).rough().twin(),
                   drum({0.5F, 2.2F, 0.5F}, bowl - up * 1.2F, colors.frame).twin(),
                   drum({0.9F, 0.3F, 0.9F}, bowl, hue::iron).twin(),
                   cone({0.7F, 0.9F, 0.7F}, bowl, hue::orange).glowing().swaying(0.15F).twin(),
                   cone({0.45F, 0.6F, 0.45F}, bowl + Vec3{0, 0.1F, 0.2F}, hue::yellow)
                       .glowing()
                       .swaying(0.1F)
                       .twin()});
  } else if (slab.surface == Surface::seesaw) {
    mesh = models::shape(cone({1.5F, depth - 0.4F, 1.5F}, up * -depth, colors.frame));
  } else if (theme == Theme::hell) {
    if (still && slab.top.y > 0.5F)
      mesh = models::shape(
          box(lift(slab.half * 1.1F, depth - 1), up * (-depth / 2 - 1.2F), colors.frame).rough());
  } else if (slab.surface == Surface::landing) {
    mesh = theme == Theme::rooftops
               ? tower(slab)
               : trestle(slab.half - 0.6F, depth, colors.frame, theme == Theme::construction);
    const Vec3 mast{slab.half.x, 0, slab.half.y - 0.15F};
    mesh.add(assemble(std::array{rod(mast, mast + up * 2.9F, 0.06F, hue::white).twin(),
                                 cone({0.7F, 1.1F, 0.08F}, mast + up * 2.5F, colors.danger[0])
                                     .rolled(-pi / 2)
                                     .swaying(0.12F)
                                     .twin()}));
  } else if (slab.surface == Surface::trampoline || (still && slab.round)) {
    mesh = models::shape(drum({slab.half.x * 0.6F, depth, slab.half.x * 0.6F},
                              up * (-depth / 2 - 0.3F), colors.frame));
  } else if (still && slab.half.y > 2.2F) {
    mesh = trestle(
        {slab.half.x - 0.4F, slab.slope == Vec2{} && slab.half.y > 4 ? slab.half.y * 0.45F : 0},
        depth, colors.frame, false);
  }
  return mesh.move(slab.top);
}

Mesh arch_model(float half_width, Theme theme, bool finish) {
  const CourseColors& colors = liveries[theme];
  constexpr float height = 6.4F;
  Mesh mesh = theme == Theme::hell ? assemble(hell_gatepost)
                                   : models::dyed(assemble(gatepost), colors.danger[0]);
  mesh.move({half_width, 0, 0}).mirror();
  if (!finish) return mesh;
  const int squares = static_cast<int>(half_width / 0.7F) * 2;
  const float side = 2 * half_width / squares;
  for (int square = 0; square < 2 * squares; ++square) {
    const int row = square / squares;
    const float across = side * (square % squares + 0.5F) - half_width;
    const std::uint32_t color = (square + row) % 2 == 0 ? hue::white : hue::ink;
    mesh.add(assemble(
        std::array{box({side, side, 0.3F}, {across, height - side * row, 0}, color).glowing(0.4F),
                   box({side, 0.05F, side}, {across, 0, side * (row - 0.5F)}, color)}));
  }
  return mesh;
}

}  // namespace dude
