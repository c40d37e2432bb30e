// What stands by the road in every act: the Armory, the fork's three ways, banners, fire and gold.
#include "games/gladiator/view/scenery/props.hpp"

namespace gladiator::land {
namespace {

using namespace scene;
using namespace scene::pieces;
using namespace paint;

constexpr std::uint32_t awning = 0x4f86b4;
constexpr std::uint32_t sailcloth = 0xdcd0b8;

constexpr std::array armory{
    // The stall.
    box({4.5F, 0.1F, 1.7F}, {0.3F, 0.05F, -0.2F}, 0x94745a),
    card({3.9F, 1.9F, 0}, {0.2F, 1, -0.92F}, ink),
    box({0.43F, 1.95F, 0.08F}, {-1.55F, 1, -0.9F}, 0x8f7468).row(5, {0.88F, 0, 0}),
    box({0.43F, 1.9F, 0.08F}, {-1.11F, 1, -0.9F}, 0x846a62).row(4, {0.88F, 0, 0}),
    rod({-1.85F, 0, 0.45F}, {-1.85F, 2, 0.45F}, 0.07F, dark_wood).row(2, {4.3F, 0, 0}),
    box({0.46F, 0.06F, 1.7F}, {-1.77F, 2.26F, -0.2F}, awning).turned(0.24F).row(5, {0.92F, 0, 0}),
    box({0.46F, 0.06F, 1.7F}, {-1.31F, 2.26F, -0.2F}, sailcloth)
        .turned(0.24F)
        .row(5, {0.92F, 0, 0}),
    lens({0.46F, 0.3F, 0.03F}, {-1.77F, 2, 0.62F}, awning).sides(8).row(5, {0.92F, 0, 0}),
    lens({0.46F, 0.3F, 0.03F}, {-1.31F, 2, 0.62F}, sailcloth).sides(8).row(5, {0.92F, 0, 0}),
    rod({-2.05F, 2.48F, -1.02F}, {2.65F, 2.48F, -1.02F}, 0.07F, dark_wood),
    // The forge.
    box({1.05F, 0.6F, 0.9F}, {-1.2F, 0.35F, -0.1F}, stone).rounded(0.06F),
    card({0.26F, 0.13F, 0}, {-1.48F, 0.24F, 0.36F}, 0x828090).row(2, {0.42F, 0.2F, 0}),
    box({0.8F, 0.6F, 0.1F}, {-1.2F, 0.92F, -0.42F}, 0x8a3a24).glowing(0.6F),
    box({0.16F, 0.62F, 0.7F}, {-1.63F, 0.92F, -0.15F}, stone).row(2, {0.86F, 0, 0}),
    box({1.12F, 0.5F, 0.86F}, {-1.2F, 1.43F, -0.15F}, stone).tapered(0.5F),
    box({0.46F, 1.4F, 0.42F}, {-1.2F, 2.25F, -0.25F}, stone),
    box({0.6F, 0.16F, 0.56F}, {-1.2F, 2.95F, -0.25F}, 0x828090),
    egg({0.22F, 0.16F, 0.22F}, {-1.42F, 0.68F, 0.1F}, fire)
        .sides(5)
        .glowing()
        .row(4, {0.15F, 0, 0}),
    // The anvil, with a blade cooling on it.
    drum({0.52F, 0.36F, 0.52F}, {0.95F, 0.26F, 0.3F}, dark_wood).tapered(0.88F),
    box({0.42F, 0.2F, 0.28F}, {0.95F, 0.53F, 0.3F}, iron).tapered(0.5F),
    box({0.56F, 0.17F, 0.3F}, {0.92F, 0.7F, 0.3F}, iron).tapered(1.15F),
    cone({0.17F, 0.34F, 0.2F}, {1.2F, 0.71F, 0.3F}, iron).rolled(-1.5F),
    box({0.42F, 0.04F, 0.1F}, {0.9F, 0.81F, 0.35F}, fire).glowing(),
    rod({0.45F, 0.1F, 0.5F}, {0.62F, 0.58F, 0.45F}, 0.025F, pale_wood),
    box({0.26F, 0.15F, 0.15F}, {0.46F, 0.18F, 0.5F}, iron),
    // The rack: two swords, a spear and a mace.
    box({1.3F, 0.09F, 0.1F}, {1.7F, 0.4F, -0.5F}, pale_wood).row(2, {0, 0.6F, 0}),
    box({0.15F, 0.8F, 0.04F}, {1.3F, 0.72F, -0.4F}, steel).row(2, {0.3F, 0.08F, 0}),
    box({0.28F, 0.06F, 0.08F}, {1.3F, 1.14F, -0.4F}, gold).row(2, {0.3F, 0.08F, 0}),
    rod({1.3F, 1.15F, -0.4F}, {1.3F, 1.35F, -0.4F}, 0.035F, red).row(2, {0.3F, 0.08F, 0}),
    rod({1.9F, 0.1F, -0.4F}, {1.9F, 1.4F, -0.4F}, 0.028F, pale_wood),
    egg({0.18F, 0.42F, 0.06F}, {1.9F, 1.5F, -0.4F}, steel).sides(4),
    rod({2.18F, 0.1F, -0.4F}, {2.18F, 1.1F, -0.4F}, 0.035F, wood),
    star({0.36F, 0.36F, 0.12F}, {2.18F, 1.2F, -0.4F}, steel).sides(8),
    egg({0.24F, 0.24F, 0.24F}, {2.18F, 1.2F, -0.4F}, iron),
    // A shield on the wall, and the quenching barrel.
    lens({0.56F, 0.56F, 0.06F}, {0.75F, 1.35F, -0.85F}, gold),
    lens({0.46F, 0.46F, 0.09F}, {0.75F, 1.35F, -0.83F}, red),
    lens({0.15F, 0.15F, 0.08F}, {0.75F, 1.35F, -0.76F}, gold),
    drum({0.52F, 0.6F, 0.52F}, {-2.25F, 0.3F, 0.2F}, wood).tapered(1.12F),
    ring({0.6F, 0.05F, 0.6F}, {-2.25F, 0.15F, 0.2F}, iron).sides(8).row(2, {0, 0.33F, 0}),
    drum({0.48F, 0.03F, 0.48F}, {-2.25F, 0.6F, 0.2F}, blue),
};

/// Its origin is its crossbar, 2.6 m above its foot.
constexpr std::array banner{
    rod({0, -2.6F, 0}, {0, 0.2F, 0}, 0.045F, dark_wood),
    egg({0.14F, 0.26F, 0.14F}, {0, 0.3F, 0}, gold).sides(4),
    rod({-0.38F, 0, 0.05F}, {0.38F, 0, 0.05F}, 0.03F, dark_wood),
    card({0.6F, 0.9F, 0}, {0, -0.45F, 0.12F}, dye).swaying(hanging),
    card({0.424F, 0.424F, 0}, {0, -0.9F, 0.11F}, dark_dye).rolled(0.785F).swaying(hanging),
    star({0.38F, 0.38F, 0}, {0, -0.5F, 0.14F}, linen).sides(8).swaying(hanging),
    card({0.6F, 0.06F, 0}, {0, -0.14F, 0.14F}, gold).swaying(hanging),
};

constexpr std::array brazier{
    rod({0.28F, 0, 0}, {0.08F, 0.8F, 0}, 0.04F, iron).around(3),
    drum({0.32F, 0.24F, 0.32F}, {0, 0.85F, 0}, iron).tapered(1.9F).sides(8),
};

constexpr std::array signpost{
    dome({0.55F, 0.2F, 0.5F}, {}, stone).sides(6).rough(),
    rod({}, {0, 1.75F, 0}, 0.07F, dark_wood),
    box({0.72F, 0.26F, 0.07F}, {0.12F, 1.5F, 0.09F}, pale_wood).rolled(0.16F),
    cone({0.4F, 0.26F, 0.08F}, {0.45F, 1.555F, 0.09F}, pale_wood).sides(4).rolled(-1.41F),
    box({0.72F, 0.26F, 0.07F}, {0.12F, 1.1F, 0.09F}, wood).rolled(-0.2F),
    cone({0.4F, 0.26F, 0.08F}, {0.45F, 1.03F, 0.09F}, wood).sides(4).rolled(-1.77F),
    card({0.4F, 0.05F, 0}, {0.14F, 1.5F, 0.13F}, dark_wood).rolled(0.16F),
    card({0.4F, 0.05F, 0}, {0.14F, 1.1F, 0.13F}, linen).rolled(-0.2F),
};

constexpr std::array logs{
    egg({0.26F, 0.2F, 0.24F}, {0.44F, 0.06F, 0}, stone).sides(6).rough().around(9),
    rod({0.33F, 0.05F, 0}, {0.04F, 0.32F, 0}, 0.065F, dark_wood).around(5),
    dome({0.6F, 0.08F, 0.6F}, {}, 0x8a3a24).glowing(0.5F),
};

constexpr std::array chest{
    box({0.86F, 0.44F, 0.56F}, {0, 0.22F, 0}, 0xa8622f).rounded(0.04F),
    box({0.11F, 0.46F, 0.6F}, {0.3F, 0.22F, 0}, gold).twin(),
    box({0.9F, 0.07F, 0.6F}, {0, 0.42F, 0}, gold),
    box({0.17F, 0.2F, 0.06F}, {0, 0.33F, 0.3F}, gold),
    card({0.04F, 0.09F, 0}, {0, 0.32F, 0.335F}, ink),
};

/// Its hinge is the x axis.
constexpr std::array lid{
    box({0.86F, 0.24F, 0.56F}, {0, 0.11F, 0.28F}, 0xa8622f).rounded(0.1F),
    box({0.11F, 0.27F, 0.6F}, {0.3F, 0.12F, 0.28F}, gold).rounded(0.05F).twin(),
};

constexpr std::array hoard{
    dome({0.78F, 0.24F, 0.5F}, {}, gold).rough().glowing(0.5F),
    drum({0.16F, 0.04F, 0.16F}, {0.2F, 0.16F, 0.05F}, candlelight)
        .turned(0.7F, 0.6F)
        .glowing(0.6F)
        .around(5),
    egg({0.14F, 0.17F, 0.14F}, {0.08F, 0.28F, 0.05F}, 0xff4a6a).sides(4).glowing(0.6F),
};

/// Its origin is its crossbar, 1.75 m above its foot.
constexpr std::array war_banner{
    rod({0, -1.75F, 0}, {0, 0.2F, 0}, 0.05F, dark_wood),
    dome({0.6F, 0.22F, 0.5F}, {0, -1.75F, 0}, stone).sides(6).rough(),
    rod({-0.45F, 0, 0.06F}, {0.45F, 0, 0.06F}, 0.04F, linen),
    card({0.72F, 0.9F, 0}, {0, -0.45F, 0.12F}, 0xc22f35).swaying(hanging),
    card({0.17F, 0.17F, 0}, {-0.24F, -0.9F, 0.11F}, 0xa82530)
        .rolled(0.785F)
        .swaying(hanging)
        .row(3, {0.24F, 0, 0}),
    card({0.6F, 0.09F, 0}, {0, -0.5F, 0.14F}, ink).rolled(0.9F).swaying(hanging).twin(),
    egg({0.42F, 0.38F, 0.38F}, {0, 0.34F, 0.04F}, linen),
    box({0.24F, 0.16F, 0.22F}, {0, 0.15F, 0.1F}, linen),
    lens({0.12F, 0.13F, 0.04F}, {0.09F, 0.31F, 0.2F}, ink).twin(),
    lens({0.04F, 0.04F, 0.02F}, {0.09F, 0.31F, 0.24F}, fire).glowing().twin(),
    card({0.015F, 0.08F, 0}, {-0.05F, 0.12F, 0.215F}, ink).row(3, {0.05F, 0, 0}),
    cone({0.12F, 0.34F, 0.12F}, {0.17F, 0.42F, 0}, pale_wood)
        .bent(-0.9F)
        .turned(0.9F, 1.57F)
        .twin(),
};

/// Its dark rim sets it off from sand, and its own glow from the hall's floor.
constexpr std::array coin{
    drum({0.36F, 0.08F, 0.36F}, {}, 0xb8650f).upright().sides(12).rounded(0.015F).glowing(0.3F),
    drum({0.3F, 0.105F, 0.3F}, {}, 0xffc61f).upright().sides(12).rounded(0.012F).glowing(0.55F),
    star({0.21F, 0.21F, 0}, {0, 0, 0.055F}, 0xfff3b0).glowing(0.8F).around(2),
};

/// A unit high.
constexpr std::array flame{
    egg({0.56F, 0.56F, 0.4F}, {0, 0.26F, 0}, fire).sides(7).glowing(),
    cone({0.52F, 0.7F, 0.36F}, {0, 0.32F, 0}, fire).sides(6).glowing().swaying(0.12F),
    cone({0.24F, 0.42F, 0.2F}, {0.17F, 0.3F, 0}, fire).sides(4).rolled(-0.3F).glowing().twin(),
    egg({0.34F, 0.56F, 0.2F}, {0, 0.3F, 0.16F}, candlelight).sides(6).tapered(0.4F).glowing(),
};

void spread_light(Mesh& mesh) {
  mesh = halo({{0, 0.5F}, {0.25F, 0.24F}, {0.55F, 0.07F}, {1, 0}}, 14).turn(pitch(pi / 2));
}

/// A soft disc on the ground, for shade and for smoke.
void blur(Mesh& mesh) { mesh = halo({{0, 1}, {0.55F, 0.8F}, {1, 0}}, 12); }

constexpr std::array wayside_list{
    Recipe{.prop = Prop::armory,
           .pieces = armory,
           .footprint = {3.3F, 2},
           .hearth = {-1.2F, 0.66F, 0},
           .flame = 0.55F,
           .halo = 1},
    Recipe{Prop::banner, banner},
    Recipe{.prop = Prop::brazier,
           .pieces = brazier,
           .footprint = {0.55F, 0.6F},
           .hearth = {0, 0.92F, 0},
           .flame = 0.6F,
           .halo = 1.1F},
    Recipe{.prop = Prop::signpost, .pieces = signpost, .footprint = {0.6F, 0.7F}},
    Recipe{.prop = Prop::logs, .pieces = logs, .footprint = {0.85F, 0.9F}},
    Recipe{.prop = Prop::chest, .pieces = chest, .footprint = {0.85F, 0.85F}},
    Recipe{Prop::lid, lid},
    Recipe{Prop::hoard, hoard},
    Recipe{.prop = Prop::war_banner, .pieces = war_banner, .casts_shadow = true},
    Recipe{.prop = Prop::coin, .pieces = coin, .casts_shadow = true},
    Recipe{Prop::flame, flame},
    Recipe{.prop = Prop::halo, .finish = spread_light},
    Recipe{.prop = Prop::smudge, .finish = blur},
};

}  // namespace

constexpr Recipes wayside_recipes = wayside_list;

}  // namespace gladiator::land
