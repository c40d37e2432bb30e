#include "games/reversi/view/table/props.hpp"

#include "engine/scene/pieces.hpp"
#include "games/reversi/view/table/measures.hpp"

namespace reversi::table {

using namespace scene;
using namespace scene::pieces;

namespace {

constexpr std::uint32_t cream = 0xe8dcc8;
constexpr std::uint32_t clay = 0xc9785a;
constexpr std::uint32_t charcoal = 0x2a3347;
constexpr std::uint32_t lilac = 0x8f86c4;

constexpr Piece mug_pieces[] = {
    drum({2.5F, 0.1F, 2.5F}, {0, 0.05F, 0}, 0x8f6a4c).sides(40),
    ring({2.3F, 0.06F, 2.3F}, {0, 0.1F, 0}, 0x6b4c36).sides(38),
    ring({0.85F, 0.22F, 0.85F}, {1.17F, 0.75F, 0}, cream).upright(),
    drum({1.5F, 0.1F, 1.5F}, {0, 1.05F, 0}, 0x7a4526).sides(24),
    egg({0.95F, 0.02F, 0.8F}, {0, 1.1F, 0.1F}, 0xf0d9b5).sides(18),
    egg({0.72F, 0.02F, 0.6F}, {0, 1.115F, -0.08F}, 0x7a4526).sides(18),
    egg({0.6F, 0.02F, 0.52F}, {0, 1.13F, -0.1F}, 0xf0d9b5).sides(18),
    egg({0.4F, 0.02F, 0.36F}, {0, 1.145F, -0.28F}, 0x7a4526).sides(14),
    egg({0.3F, 0.02F, 0.3F}, {0, 1.16F, -0.32F}, 0xf0d9b5).sides(14),
};

constexpr Piece headphone_pieces[] = {
    drum({1.5F, 0.45F, 1.5F}, {1.15F, 0.6F, 0.7F}, lilac)
        .rounded(0.16F)
        .sides(20)
        .turned(0, 0.3F, -1)
        .twin(),
    drum({0.8F, 0.2F, 0.8F}, {1.35F, 0.73F, 0.64F}, cream).sides(16).turned(0, 0.3F, -1).twin(),
    egg({1.5F, 0.6F, 1.5F}, {0.85F, 0.45F, 0.8F}, charcoal).sides(16).turned(0, 0.3F, -1).twin(),
};

constexpr Piece cassette_pieces[] = {
    box({2.5F, 0.26F, 1.6F}, {0, 0.13F, 0}, charcoal).rounded(0.09F),
    box({2.2F, 0.04F, 1.05F}, {0, 0.26F, -0.13F}, cream),
    box({2.2F, 0.04F, 0.2F}, {0, 0.27F, 0.24F}, clay),
    box({1.5F, 0.04F, 0.03F}, {0, 0.27F, -0.48F}, lilac),
    box({1.45F, 0.1F, 0.44F}, {0, 0.25F, -0.06F}, charcoal).rounded(0.05F),
    ring({0.34F, 0.09F, 0.34F}, {0.48F, 0.31F, -0.06F}, cream).twin(),
    box({1.5F, 0.06F, 0.28F}, {0, 0.27F, 0.63F}, 0x46536e),
};

constexpr Piece notebook_pieces[] = {
    box({2.7F, 0.1F, 3.5F}, {0, 0.05F, 0}, 0x6f66a8).rounded(0.05F),
    box({2.55F, 0.16F, 3.35F}, {0.03F, 0.16F, 0}, cream),
    box({2, 0.02F, 0.025F}, {0.1F, 0.24F, -1.2F}, 0x93a8bd).row(8, {0, 0, 0.35F}),
    ring({0.42F, 0.06F, 0.42F}, {-1.25F, 0.2F, -1.4F}, charcoal).upright().row(8, {0, 0, 0.4F}),
    rod({0.9F, 0.34F, 1.3F}, {0.2F, 0.34F, -0.9F}, 0.1F, clay),
    rod({0.2F, 0.34F, -0.9F}, {0.09F, 0.34F, -1.25F}, 0.095F, 0xd9b88a).tapered(0.15F),
};

Mesh coated(Mesh mesh, std::uint32_t color) { return coat(mesh, color); }

Mesh bowl_mesh() {
  return coated(lathe({{0.9F, 0},
                       {1.35F, 0.25F},
                       {1.52F, 0.7F},
                       {1.49F, 0.8F},
                       {1.39F, 0.8F},
                       {1.33F, 0.68F},
                       {1.15F, 0.25F},
                       {0, 0.1F}},
                      48),
                0xa8754e)
      .ground(0.8F);
}

Mesh spares_mesh() {
  const Mesh one = ball(marble_radius, 18);
  Mesh heap = Mesh(one).move({0.86F, 0.56F, 0}).around(7);
  return heap.add(Mesh(one).move({0.03F, 0.52F, 0.04F}));
}

/// A succulent: rings of leaves that stand steeper and paler toward its heart.
Mesh plant_mesh() {
  Mesh plant = coated(
      lathe({{0.8F, 0}, {1.15F, 0.9F}, {1.13F, 1}, {1, 1}, {0.95F, 0.8F}, {0, 0.8F}}, 24), clay);
  for (int tier = 0; tier < 4; ++tier) {
    const float inward = ratio(tier, 3);
    Mesh leaf = lathe({{0.08F, 0}, {0.3F, 0.5F}, {0.33F, 0.85F}, {0.2F, 1.15F}, {0, 1.4F}}, 8);
    leaf.paint(rgb(0x1d5a4c), mix(rgb(0x5cb88a), rgb(0xb4e3a8), inward))
        .scale(Vec3{1, 1, 0.4F} * mix(1.15F, 0.55F, inward))
        .turn(yaw(inward * 4) * pitch(mix(1.35F, 0.5F, inward)))
        .move(up * (0.95F + 0.3F * inward));
    plant.add(leaf.around(8 - tier));
  }
  return plant;
}

Mesh mug_mesh() {
  return assemble(mug_pieces)
      .add(coated(lathe({{0.7F, 0.1F},
                         {0.86F, 0.4F},
                         {0.88F, 1.3F},
                         {0.81F, 1.37F},
                         {0.74F, 1.3F},
                         {0.72F, 1}},
                        28),
                  cream));
}

Mesh headphones_mesh() {
  std::vector<Knot> band;
  for (int step = -8; step <= 8; ++step) {
    const Vec2 out = sim::from_heading(pi + ratio(step, 8) * 1.85F);
    band.push_back({lift(out * Vec2{1.5F, 1.7F}, 0.6F), std::abs(step) < 5 ? 0.2F : 0.11F});
  }
  return assemble(headphone_pieces).add(coated(tube(band, 8), lilac));
}

Mesh untinted_prop(Prop prop) {
  switch (prop) {
    case Prop::bowl: return bowl_mesh();
    case Prop::spares: return spares_mesh();
    case Prop::plant: return plant_mesh();
    case Prop::mug: return mug_mesh();
    case Prop::headphones: return headphones_mesh();
    case Prop::cassette: return assemble(cassette_pieces);
    case Prop::notebook: break;
  }
  return assemble(notebook_pieces);
}

}  // namespace

Mesh prop_mesh(Prop prop) {
  return untinted_prop(prop).each([](Vertex& vertex) { vertex.tinted = 1; });
}

}  // namespace reversi::table
