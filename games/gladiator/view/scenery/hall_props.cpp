// The stonework and furniture of the great hall.
#include "games/gladiator/view/scenery/props.hpp"

namespace gladiator::land {
namespace {

using namespace scene;
using namespace scene::pieces;
using namespace paint;

constexpr std::uint32_t wall = 0x6a6796;
constexpr std::uint32_t dressed_stone = 0x8b87b0;
constexpr std::uint32_t deep_wall = 0x54558a;
constexpr std::uint32_t velvet = 0x9c3f58;

/// From the middle of one arch to the next is 3.5 m. The pillar is at x = 0.
constexpr std::array bay{
    box({3.5F, 0.5F, 0.3F}, {1.75F, 0.25F, 0}, wall),
    box({3.5F, 0.12F, 0.42F}, {1.75F, 0.54F, 0}, dressed_stone),
    box({0.85F, 0.6F, 0.85F}, {0, 0.3F, 0.1F}, dressed_stone).tapered(0.85F),
    drum({0.52F, 1.5F, 0.52F}, {0, 1.2F, 0.1F}, dressed_stone).sides(10),
    box({0.6F, 0.3F, 0.6F}, {0, 1.85F, 0.15F}, dressed_stone).tapered(1.4F),
    rod({0, 2, 0.2F}, {0, 10, 0.2F}, 0.16F, dressed_stone),
    box({3.5F, 0.2F, 0.4F}, {1.75F, 4, 0.1F}, dressed_stone).row(2, {0, 1.55F, 0}),
    egg({0.42F, 1.1F, 0.05F}, {0.85F, 4.75F, 0.08F}, 0x3f3d6c).sides(8).row(4, {0.6F, 0, 0}),
    card({0.5F, 0.22F, 0}, {0.5F, 3.3F, 0.08F}, 0x7673a2).row(3, {0.12F, 2.9F, 0}),
    card({0.5F, 0.22F, 0}, {2.95F, 3.6F, 0.08F}, 0x5d5a8a).row(3, {0, 2.6F, 0}),
    box({0.5F, 0.3F, 0.5F}, {0, 10, 0.2F}, dressed_stone).tapered(1.4F),
    rod({0, 10, 0.2F}, {0.5F, 11.6F, 0.3F}, 0.12F, dressed_stone).twin(),
    rod({0.5F, 11.6F, 0.3F}, {1.75F, 13, 0.4F}, 0.12F, dressed_stone).twin(),
    rod({1.75F, 13, 0.4F}, {0, 17, 0.4F}, 0.1F, wall).twin(),
    egg({0.45F, 0.45F, 0.3F}, {1.75F, 13, 0.5F}, gold).sides(6),
    star({0.4F, 0.4F, 0}, {1.75F, 11.2F, 0.1F}, candlelight).glowing(0.6F),
    star({0.3F, 0.3F, 0}, {0, 13.4F, 0.1F}, candlelight).glowing(0.6F),
};

/// Stained glass, 1.1 m wide and 1.95 m high, standing on the origin.
constexpr std::array window{
    box({1.3F, 1.5F, 0.1F}, {0, 0.68F, 0}, dressed_stone),
    lens({1.3F, 1.3F, 0.04F}, {0, 1.4F, 0.03F}, dressed_stone),
    card({1.06F, 1.4F, 0}, {0, 0.7F, 0.09F}, 0x2f3260),
    lens({1.06F, 1.06F, 0.01F}, {0, 1.4F, 0.09F}, 0x2f3260),
    card({0.28F, 0.32F, 0}, {0.34F, 0.2F, 0.11F}, 0x6fa6e6).glowing().row(3, {0, 0.37F, 0}).twin(),
    card({0.3F, 1.06F, 0}, {0, 0.57F, 0.11F}, 0x8a7fe0).glowing(),
    card({0.17F, 0.17F, 0}, {0, 0.22F, 0.12F}, 0xf2cf86)
        .glowing()
        .rolled(0.785F)
        .row(3, {0, 0.35F, 0}),
    lens({0.84F, 0.76F, 0.01F}, {0, 1.5F, 0.11F}, 0x62c2cf).glowing(),
    star({0.8F, 0.74F, 0}, {0, 1.5F, 0.13F}, 0xdd7fa4).sides(8).glowing(),
    lens({0.26F, 0.26F, 0.01F}, {0, 1.5F, 0.14F}, 0xf2cf86).glowing(),
};

/// Adds the wall that the arch is cut from, the arch's stones, and a window high above.
void raise_arch(Mesh& mesh) {
  constexpr int stones = 11;
  constexpr Vec2 centre{1.75F, 1.9F};
  constexpr float radius = 1.5F;
  std::vector<Vec2> outline{{3.5F, 1.9F}, {3.5F, 15}, {0, 15}, {0, 1.9F}};
  for (int index = 0; index < stones; ++index) {
    const float angle = pi * (ratio(2 * index + 1, 2 * stones) - 0.5F);
    const Vec2 at = centre + sim::from_heading(angle) * radius;
    outline.push_back(at);
    const float depth = index == stones / 2 ? 0.46F : 0.3F;
    mesh.add(shape(box({0.42F, depth, 0.4F}, {at.x, at.y, 0.05F}, dressed_stone).rolled(-angle)));
  }
  mesh.add(sheet(outline).move({0, 0, 0.06F}).paint(rgb(wall), rgb(0x2c2a58)));
  put(mesh, assemble(window), {1.75F, 6.5F, 0.1F}, 0, 1.6F);
}

constexpr std::array far_bay{
    card({2.62F, 7, 0}, {0, 2.5F, -0.1F}, deep_wall),
    rod({1.3F, -1, 0}, {1.3F, 6, 0}, 0.13F, wall),
    card({0.36F, 0.16F, 0}, {0.9F, 0.7F, -0.08F}, 0x62639a).row(4, {0, 0.7F, 0}),
    card({0.36F, 0.16F, 0}, {-0.9F, 1, -0.08F}, 0x62639a).row(4, {0, 0.7F, 0}),
};

void glaze(Mesh& mesh) { put(mesh, assemble(window), {0, 1.05F, 0}, 0, 0.95F); }

constexpr std::array torch{
    rod({0, -0.5F, 0}, {0, 0, 0.15F}, 0.04F, dark_wood),
    drum({0.14F, 0.16F, 0.14F}, {0, -0.04F, 0.15F}, iron).tapered(1.7F).sides(6),
};

constexpr std::array chandelier{
    rod({}, {0, 16, 0}, 0.02F, iron).sides(3),
    ring({1.3F, 0.08F, 1.3F}, {0, -0.55F, 0}, 0xc9994a).sides(10),
    rod({}, {0.6F, -0.55F, 0}, 0.015F, iron).sides(3).around(4),
    rod({0.6F, -0.5F, 0.1F}, {0.6F, -0.33F, 0.1F}, 0.04F, linen).glowing(0.6F).sides(4).around(7),
    egg({0.09F, 0.17F, 0.09F}, {0.6F, -0.2F, 0.1F}, candlelight)
        .sides(4)
        .glowing()
        .swaying(0.02F)
        .around(7),
};

/// Hangs from the origin.
constexpr std::array drape{
    rod({-0.45F, 0, 0}, {0.45F, 0, 0}, 0.035F, gold),
    card({0.7F, 1.3F, 0}, {0, -0.65F, 0.04F}, dye).swaying(hanging),
    card({0.495F, 0.495F, 0}, {0, -1.3F, 0.03F}, dark_dye).rolled(0.785F).swaying(hanging),
    star({0.42F, 0.42F, 0}, {0, -0.7F, 0.06F}, gold).sides(4).swaying(hanging),
    card({0.7F, 0.06F, 0}, {0, -0.2F, 0.06F}, gold).swaying(hanging),
};

constexpr std::array candles{
    cone({0.44F, 0.25F, 0.44F}, {}, 0xc9994a).sides(6),
    rod({}, {0, 0.85F, 0}, 0.035F, 0xc9994a),
    rod({0, 0.6F, 0}, {0.26F, 0.8F, 0}, 0.025F, 0xc9994a).twin(),
    rod({-0.26F, 0.82F, 0}, {-0.26F, 1, 0}, 0.045F, linen)
        .sides(5)
        .glowing(0.6F)
        .row(3, {0.26F, 0, 0}),
    egg({0.09F, 0.18F, 0.09F}, {-0.26F, 1.13F, 0}, candlelight)
        .sides(5)
        .glowing()
        .swaying(0.02F)
        .row(3, {0.26F, 0, 0}),
};

constexpr std::array feast{
    box({3.2F, 0.14F, 1.3F}, {0, 0.7F, 0}, wood),
    box({0.2F, 0.66F, 1}, {1.2F, 0.33F, 0}, dark_wood).twin(),
    box({2.6F, 0.03F, 0.7F}, {0, 0.78F, 0}, linen),
    box({2.8F, 0.1F, 0.4F}, {0, 0.36F, 1.1F}, wood),
    box({0.14F, 0.34F, 0.3F}, {1.1F, 0.17F, 1.1F}, dark_wood).twin(),
    egg({0.62F, 0.36F, 0.4F}, {0, 0.92F, 0}, 0xc9733a).sides(7),
    rod({0.2F, 0.95F, 0.1F}, {0.45F, 1.1F, 0.1F}, 0.035F, linen),
    cone({0.18F, 0.26F, 0.18F}, {0.75F, 1.04F, 0.2F}, gold).sides(5).rolled(3.14F).twin(),
    egg({0.17F, 0.17F, 0.17F}, {-1.25F, 0.87F, 0}, red).sides(5).row(2, {0.17F, 0, 0.1F}),
};

constexpr std::array gallery{
    box({11.6F, 0.5F, 0.2F}, {0, 0.25F, -0.05F}, 0x45426e),
    box({11.7F, 0.1F, 0.3F}, {0, 0.52F, -0.05F}, 0x605c90),
    box({0.26F, 0.64F, 0.34F}, {-5.8F, 0.32F, 0}, 0x565284).row(9, {1.45F, 0, 0}),
    lens({0.3F, 0.3F, 0.02F}, {-5.07F, 0.25F, 0.06F}, 0xb08c48).sides(2).row(8, {1.45F, 0, 0}),
    box({11.4F, 0.5F, 0.7F}, {0, 0.25F, -1.3F}, wall),
};

constexpr std::array throne{
    box({2.8F, 0.7F, 1.6F}, {0, 0.35F, 0}, dressed_stone),
    box({2.2F, 0.25F, 1.3F}, {0, 0.8F, -0.1F}, dressed_stone),
    box({1, 0.94F, 1.5F}, {0, 0.48F, 0.1F}, velvet).rounded(0.04F),
    card({2.4F, 3.4F, 0}, {0, 2.4F, -0.7F}, 0x6a2f52),
    rod({1.25F, 0.7F, -0.5F}, {1.05F, 4.1F, -0.5F}, 0.22F, velvet).tapered(1.5F).twin(),
    lens({0.7F, 0.7F, 0.2F}, {-1.05F, 3.75F, -0.2F}, velvet).row(4, {0.7F, 0, 0}),
    box({3, 0.25F, 0.7F}, {0, 3.95F, -0.3F}, gold),
    star({1.9F, 1.9F, 0.1F}, {0, 2.35F, -0.55F}, gold).sides(10),
    box({1.15F, 1.7F, 0.2F}, {0, 1.75F, -0.4F}, gold),
    box({0.85F, 1.2F, 0.16F}, {0, 1.85F, -0.3F}, red).rounded(0.07F),
    box({1.1F, 0.3F, 0.7F}, {0, 1.15F, 0}, red).rounded(0.1F),
    box({0.22F, 0.65F, 0.8F}, {0.62F, 1.25F, 0}, gold).twin(),
    egg({0.3F, 0.3F, 0.3F}, {0.62F, 1.65F, 0.3F}, linen).twin(),
    egg({0.26F, 0.32F, 0.16F}, {0, 2.75F, -0.42F}, 0x6fe6d0).sides(4).glowing(),
};

/// A slanting shaft of light that fades toward its sides and its foot.
void shine(Mesh& mesh) {
  for (int row = 0; row < 3; ++row) {
    for (int column = -1; column <= 1; ++column) {
      mesh.vertices.push_back({.position = {column * 0.7F - row * 1.2F, row * 2.6F, 0},
                               .alpha = column == 0 && row == 1 ? 0.2F : 0,
                               .tinted = 1,
                               .sway = 0.08F});
    }
  }
  mesh.stitch(0, 3, false);
}

constexpr std::array hall_list{
    Recipe{.prop = Prop::bay, .pieces = bay, .finish = raise_arch},
    Recipe{.prop = Prop::far_bay, .pieces = far_bay, .finish = glaze},
    Recipe{.prop = Prop::torch,
           .pieces = torch,
           .hearth = {0, 0, 0.15F},
           .flame = 0.45F,
           .halo = 1.2F},
    Recipe{.prop = Prop::chandelier, .pieces = chandelier, .hearth = {0, -0.3F, 0}, .halo = 1.2F},
    Recipe{Prop::drape, drape},
    Recipe{.prop = Prop::candles,
           .pieces = candles,
           .footprint = {0.45F, 0.5F},
           .hearth = {0, 1.1F, 0},
           .halo = 0.8F},
    Recipe{.prop = Prop::feast, .pieces = feast, .footprint = {2.2F, 1.9F}},
    Recipe{.prop = Prop::gallery, .pieces = gallery, .footprint = {7, 1.3F}},
    Recipe{Prop::throne, throne},
    Recipe{.prop = Prop::sunbeam, .finish = shine},
};

}  // namespace

constexpr Recipes hall_recipes = hall_list;

}  // namespace gladiator::land
