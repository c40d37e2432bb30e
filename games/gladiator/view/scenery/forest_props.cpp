// What grows, and what is in the sky. The siege camp uses some of it in other colours.
#include "games/gladiator/view/scenery/props.hpp"

namespace gladiator::land {
namespace {

using namespace scene::pieces;
using namespace paint;
using scene::pi;

constexpr std::array pine{
    drum({0.42F, 1, 0.42F}, {0, 0.5F, 0}, dark_wood).tapered(0.6F).sides(6),
    cone({2.1F, 1.4F, 2.1F}, {0, 0.7F, 0}, dark_dye).sides(7).rough().swaying(0.02F),
    cone({1.65F, 1.25F, 1.65F}, {0.02F, 1.35F, 0}, dye)
        .sides(7)
        .rough()
        .turned(0, 0.5F)
        .swaying(0.03F),
    cone({1.15F, 1.2F, 1.15F}, {0, 2, 0}, dye).sides(6).rough().swaying(0.06F),
};

constexpr std::array oak{
    cone({0.8F, 0.6F, 0.8F}, {}, dark_wood).sides(5),
    rod({}, {0.08F, 1.7F, 0}, 0.2F, dark_wood).tapered(0.6F),
    rod({0, 0.9F, 0}, {0.6F, 1.7F, 0.1F}, 0.09F, dark_wood).sides(5).twin(),
    egg({1.9F, 1.6F, 1.7F}, {0, 2.4F, 0}, dye).sides(9).rough().swaying(0.06F),
    egg({1.3F, 1.05F, 1.2F}, {-0.8F, 1.85F, 0.25F}, dye).sides(7).rough().swaying(0.04F),
    egg({1.35F, 1.1F, 1.2F}, {0.8F, 1.95F, 0.2F}, dark_dye).sides(7).rough().swaying(0.04F),
};

constexpr std::array far_pine{
    cone({0.62F, 0.6F, 0.62F}, {}, dark_dye).sides(6).rough(),
    cone({0.48F, 0.48F, 0.48F}, {0, 0.3F, 0}, dye).sides(6).rough(),
    cone({0.32F, 0.44F, 0.32F}, {0, 0.56F, 0}, dye).sides(5).rough().swaying(0.015F),
};

constexpr std::array far_oak{
    cone({0.16F, 0.7F, 0.16F}, {}, dark_wood).sides(5),
    egg({0.68F, 0.62F, 0.6F}, {0, 0.68F, 0}, dye).sides(7).rough().swaying(0.02F),
    egg({0.44F, 0.38F, 0.4F}, {0.24F, 0.46F, 0.1F}, dark_dye).sides(6).rough().twin(),
};

constexpr std::array bush{
    dome({1, 0.62F, 0.8F}, {}, dye).sides(8).rough().swaying(0.025F),
    dome({0.7F, 0.42F, 0.6F}, {0.5F, 0, 0.1F}, dark_dye).sides(6).rough(),
    dome({0.6F, 0.34F, 0.6F}, {-0.5F, 0, 0.15F}, dye).sides(6).rough(),
};

constexpr std::array tuft{
    cone({0.09F, 0.27F, 0.06F}, {}, dye).sides(3).swaying(0.04F),
    cone({0.08F, 0.2F, 0.06F}, {0.05F, 0, 0}, dye).sides(3).rolled(-0.5F).swaying(0.03F).twin(),
};

constexpr std::array flower{
    cone({0.04F, 0.22F, 0.04F}, {}, 0x5d9c48).sides(3),
    star({0.2F, 0.2F, 0}, {0, 0.21F, 0.03F}, dye).sides(6).turned(-0.4F).swaying(0.01F),
    lens({0.07F, 0.07F, 0.03F}, {0, 0.21F, 0.04F}, gold).sides(3),
};

constexpr std::array toadstools{
    cone({0.13F, 0.3F, 0.13F}, {}, linen).sides(5),
    dome({0.34F, 0.15F, 0.34F}, {0, 0.17F, 0}, 0xe07a55).sides(7),
    lens({0.06F, 0.05F, 0.03F}, {0.06F, 0.24F, 0.13F}, linen).sides(3).twin(),
    cone({0.09F, 0.18F, 0.09F}, {0.22F, 0, 0.1F}, linen).sides(5),
    dome({0.2F, 0.1F, 0.2F}, {0.22F, 0.1F, 0.1F}, 0xe07a55).sides(6),
};

constexpr std::array rock{
    dome({0.85F, 0.55F, 0.7F}, {0, -0.03F, 0}, dye).sides(6).rough(),
    dome({0.45F, 0.28F, 0.4F}, {0.48F, -0.03F, 0.2F}, dark_dye).sides(5).rough(),
};

constexpr std::array pebble{dome({0.2F, 0.07F, 0.22F}, {0, -0.01F, 0}, dye).sides(5).rough()};
/// What is left of an older road.
constexpr std::array pavers{
    dome({0.5F, 0.06F, 0.75F}, {0, -0.015F, 0}, dye).sides(6),
    dome({0.38F, 0.055F, 0.6F}, {0.44F, -0.015F, 0.3F}, dark_dye).sides(5),
    dome({0.3F, 0.05F, 0.5F}, {-0.3F, -0.015F, 0.6F}, dye).sides(5),
};
/// And of an earlier fight: a shield, a sword and spent arrows.
constexpr std::array litter{
    lens({0.56F, 0.56F, 0.07F}, {0, 0.17F, 0}, iron).sides(8).turned(-0.5F, 0.3F),
    lens({0.46F, 0.46F, 0.09F}, {0, 0.18F, 0.01F}, dye).sides(8).turned(-0.5F, 0.3F),
    egg({0.13F, 0.13F, 0.13F}, {0.025F, 0.22F, 0.09F}, gold).sides(5),
    box({0.1F, 0.6F, 0.03F}, {0.48F, 0.26F, -0.1F}, steel).rolled(-0.25F),
    box({0.28F, 0.05F, 0.06F}, {0.555F, 0.55F, -0.1F}, gold).rolled(-0.25F),
    rod({0.555F, 0.55F, -0.1F}, {0.6F, 0.73F, -0.1F}, 0.03F, dark_wood),
    rod({-0.45F, 0, 0.1F}, {-0.58F, 0.4F, 0.1F}, 0.014F, wood)
        .sides(3)
        .row(2, {-0.17F, -0.07F, 0.2F}),
    cone({0.09F, 0.13F, 0.02F}, {-0.585F, 0.42F, 0.1F}, linen)
        .sides(4)
        .rolled(3.45F)
        .row(2, {-0.17F, -0.07F, 0.2F}),
};
constexpr std::array hill{egg({5.5F, 2, 1.5F}, {}, dye).sides(20)};

/// Three crags, with snow on the highest. A piece's cone is too blunt for them.
void heave_up(Mesh& mesh) {
  using namespace scene;
  Mesh peak = lathe(
      {{1.7F, 0}, {1.1F, 0.4F}, {0.62F, 0.72F}, {0.42F, 0.95F}, {0.16F, 1.15F}, {0, 1.3F}}, 9);
  peak.each([](Vertex& vertex) {
    const Vec3 at = vertex.position * 4.0F;
    vertex.position += Vec3{noise(at, 1) * 0.2F, noise(at, 2) * 0.13F, 0};
  });
  coat(peak.scale({1, 1, 0.5F}).facet(), dye);
  put(mesh, peak, {0.75F, 0, 0.3F}, 0.4F, 0.8F);
  put(mesh, peak, {-0.8F, 0, 0.2F}, 3, 0.72F);
  mesh.add(peak.each([](Vertex& vertex) { vertex.tinted = vertex.position.y > 1.05F ? 0.3F : 1; }));
}

constexpr std::array cloud{
    dome({1, 0.48F, 0.5F}, {}, dye).sides(12).glowing(0.75F),
    dome({0.8F, 0.3F, 0.45F}, {0.55F, 0, 0}, dye).sides(10).glowing(0.75F),
    dome({0.7F, 0.24F, 0.4F}, {-0.55F, 0, 0}, dye).sides(10).glowing(0.75F),
    egg({2.1F, 0.16F, 0.5F}, {}, dye).sides(10).glowing(0.75F),
};

constexpr std::array sun{lens({1, 1, 0.1F}, {}, dye).sides(24).glowing()};

/// Its wings beat by a change of its height.
constexpr std::array bird{
    cone({0.07F, 0.24F, 0.03F}, {}, dye).sides(3).rolled(-1).twin(),
    egg({0.08F, 0.06F, 0.06F}, {}, dye).sides(4),
};

constexpr std::uint32_t far_roof = 0x5d6fb4;
constexpr std::array fortress{
    dome({6, 1.5F, 1.6F}, {}, dark_dye).sides(14).rough(),
    box({2.1F, 0.75F, 0.3F}, {0, 1.5F, 0.45F}, dye),
    card({0.11F, 0.12F, 0}, {-0.8F, 1.92F, 0.6F}, dye).row(9, {0.2F, 0, 0}),
    egg({0.3F, 0.6F, 0.06F}, {0, 1.4F, 0.62F}, ink).sides(8),
    drum({0.42F, 1.1F, 0.42F}, {1.1F, 1.6F, 0.5F}, dye).sides(8).tapered(0.85F).twin(),
    cone({0.54F, 0.48F, 0.54F}, {1.1F, 2.12F, 0.5F}, far_roof).sides(8).twin(),
    box({1, 0.9F, 0.5F}, {0, 1.9F, 0}, dye),
    card({0.1F, 0.1F, 0}, {-0.36F, 2.38F, 0.25F}, dye).row(5, {0.18F, 0, 0}),
    drum({0.3F, 0.9F, 0.3F}, {0.56F, 2, 0.15F}, dye).sides(8).twin(),
    cone({0.42F, 0.42F, 0.42F}, {0.56F, 2.43F, 0.15F}, far_roof).sides(8).twin(),
    drum({0.42F, 0.6F, 0.42F}, {0, 2.45F, -0.1F}, dye).sides(8),
    cone({0.58F, 0.5F, 0.58F}, {0, 2.72F, -0.1F}, far_roof).sides(8),
    cone({0.12F, 0.3F, 0.02F}, {0, 3.26F, -0.1F}, red).sides(4).rolled(-1.57F).swaying(0.03F),
    card({0.07F, 0.14F, 0}, {-0.25F, 2.13F, 0.27F}, candlelight).glowing().row(3, {0.25F, 0, 0}),
    card({0.07F, 0.14F, 0}, {1.1F, 1.9F, 0.72F}, candlelight).glowing().twin(),
    card({0.07F, 0.14F, 0}, {0, 2.58F, 0.13F}, candlelight).glowing(),
};

/// The crowd's fence and benches.
constexpr std::uint32_t tarred = 0x6a4834;
constexpr std::array paddock{
    box({1.41F, 0.25F, 0.07F}, {-5.07F, 0.13F, -0.04F}, 0x5c3e30).row(8, {1.45F, 0, 0}),
    box({1.41F, 0.25F, 0.07F}, {-5.07F, 0.39F, -0.04F}, tarred).row(8, {1.45F, 0, 0}),
    rod({-5.8F, 0.54F, 0}, {5.8F, 0.54F, 0}, 0.05F, 0x8c6240),
    drum({0.2F, 0.7F, 0.2F}, {-5.8F, 0.35F, 0.03F}, dark_wood).sides(6).row(9, {1.45F, 0, 0}),
    cone({0.24F, 0.14F, 0.24F}, {-5.8F, 0.7F, 0.03F}, iron).sides(6).row(9, {1.45F, 0, 0}),
    // Bunting.
    cone({0.26F, 0.3F, 0.02F}, {-5.47F, 0.49F, 0.05F}, 0xb44438)
        .sides(4)
        .rolled(pi)
        .row(8, {1.45F, 0, 0}),
    cone({0.26F, 0.34F, 0.02F}, {-5.07F, 0.49F, 0.05F}, 0xc8a040)
        .sides(4)
        .rolled(pi)
        .row(8, {1.45F, 0, 0}),
    cone({0.26F, 0.3F, 0.02F}, {-4.67F, 0.49F, 0.05F}, 0x3c6cb0)
        .sides(4)
        .rolled(pi)
        .row(8, {1.45F, 0, 0}),
    box({11.4F, 0.5F, 0.7F}, {0, 0.25F, -1.3F}, tarred),
};

/// The Goblin King's seat.
constexpr std::uint32_t royal = 0xb9705f;
constexpr std::array pavilion{
    drum({0.36F, 1.1F, 0.36F}, {-1.05F, 0.55F, 0.5F}, wood).sides(6).row(7, {0.35F, 0, 0}),
    box({2.7F, 0.14F, 1.35F}, {0, 1.1F, 0}, pale_wood),
    lens({0.8F, 0.6F, 0.04F}, {-0.82F, 0.9F, 0.68F}, royal).row(3, {0.82F, 0, 0}),
    box({2.4F, 1.6F, 0.06F}, {0, 1.9F, -0.55F}, 0x7d6470),
    rod({1.15F, 1.2F, 0.3F}, {0.95F, 2.6F, 0.3F}, 0.1F, royal).tapered(2.6F).twin(),
    box({0.9F, 1, 0.16F}, {0, 1.65F, -0.2F}, wood).tapered(1.2F),
    box({0.62F, 0.66F, 0.1F}, {0, 1.7F, -0.1F}, royal).rounded(0.05F),
    box({0.9F, 0.2F, 0.5F}, {0, 1.3F, 0.05F}, royal).rounded(0.08F),
    rod({0.5F, 1.15F, 0.25F}, {0.5F, 1.55F, 0.25F}, 0.08F, linen).twin(),
    cone({0.16F, 0.3F, 0.1F}, {-0.4F, 2.12F, -0.2F}, gold).sides(4).row(5, {0.2F, 0, 0}),
    rod({1.25F, 1, 0.5F}, {1.25F, 2.6F, 0.5F}, 0.07F, dark_wood).twin(),
    cone({3.4F, 0.9F, 2}, {0, 2.6F, 0}, 0xc9765c).sides(8).rough(),
    lens({0.42F, 0.3F, 0.05F}, {-1.2F, 2.62F, 0.95F}, pale_wood).sides(6).row(7, {0.4F, 0, 0}),
    egg({0.5F, 0.44F, 0.4F}, {0, 3, 0.85F}, linen),
    box({0.28F, 0.2F, 0.24F}, {0, 2.78F, 0.92F}, linen),
    lens({0.13F, 0.14F, 0.04F}, {0.11F, 2.98F, 1.03F}, dark_wood).twin(),
    cone({0.2F, 0.75F, 0.2F}, {0.18F, 3.05F, 0.8F}, linen).bent(-1.3F).turned(1.3F, 1.57F).twin(),
};

/// Bright enough to shine through the fog.
void dazzle(Mesh& mesh) { mesh.paint(Color{3}, Color{3}); }

constexpr std::array forest_list{
    Recipe{.prop = Prop::pine, .pieces = pine, .casts_shadow = true},
    Recipe{.prop = Prop::oak, .pieces = oak, .casts_shadow = true},
    Recipe{Prop::far_pine, far_pine},
    Recipe{Prop::far_oak, far_oak},
    Recipe{Prop::bush, bush},
    Recipe{Prop::tuft, tuft},
    Recipe{Prop::flower, flower},
    Recipe{Prop::toadstools, toadstools},
    Recipe{.prop = Prop::rock, .pieces = rock, .footprint = {0.85F, 0.8F}},
    Recipe{Prop::pebble, pebble},
    Recipe{Prop::pavers, pavers},
    Recipe{.prop = Prop::litter, .pieces = litter, .footprint = {0.7F, 0.6F}},
    Recipe{Prop::hill, hill},
    Recipe{.prop = Prop::mountain, .finish = heave_up},
    Recipe{Prop::cloud, cloud},
    Recipe{.prop = Prop::sun, .pieces = sun, .finish = dazzle},
    Recipe{Prop::bird, bird},
    Recipe{Prop::fortress, fortress},
    Recipe{.prop = Prop::paddock, .pieces = paddock, .footprint = {7, 1.3F}},
    Recipe{Prop::pavilion, pavilion},
};

}  // namespace

constexpr Recipes forest_recipes = forest_list;

}  // namespace gladiator::land
