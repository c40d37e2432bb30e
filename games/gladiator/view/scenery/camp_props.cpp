// The tents, walls and engines of the siege camp.
#include "games/gladiator/view/scenery/props.hpp"

namespace gladiator::land {
namespace {

using namespace scene::pieces;
using namespace paint;

constexpr std::array tent{
    drum({2.2F, 1, 2.2F}, {0, 0.5F, 0}, linen).sides(10).tapered(0.88F).rounded(0.02F),
    cone({2.4F, 1.1F, 2.4F}, {0, 1, 0}, dye).sides(10),
    lens({0.4F, 0.36F, 0.06F}, {0, 1, 1.12F}, dark_dye).sides(4).around(16),
    cone({0.85F, 0.95F, 0.2F}, {0, 0, 1.06F}, 0x6b4a48).sides(4),
    rod({0, 2, 0}, {0, 2.5F, 0}, 0.03F, dark_wood),
    cone({0.22F, 0.5F, 0.03F}, {0, 2.38F, 0}, dye).sides(4).rolled(-1.57F).swaying(0.07F),
    rod({1.1F, 1, 0.3F}, {1.6F, 0, 0.5F}, 0.015F, linen).sides(3).twin(),
};

constexpr std::array far_tent{
    cone({1.2F, 0.5F, 1.2F}, {0, 0.4F, 0}, dye).sides(7),
    cone({1.15F, 0.85F, 1.15F}, {}, linen).sides(7),
    cone({0.1F, 0.24F, 0.02F}, {0, 0.95F, 0}, red).sides(3).rolled(-1.57F).swaying(0.04F),
};

constexpr std::array stakes{
    rod({-0.42F, 0, 0}, {-0.42F, 0.8F, 0}, 0.11F, dye).sides(5).row(3, {0.42F, 0, 0}),
    rod({-0.21F, 0, 0}, {-0.21F, 0.68F, 0}, 0.11F, dark_dye).sides(5).row(3, {0.42F, 0, 0}),
    cone({0.22F, 0.3F, 0.22F}, {-0.42F, 0.82F, 0}, pale_wood).sides(5).row(3, {0.42F, 0, 0}),
    cone({0.22F, 0.3F, 0.22F}, {-0.21F, 0.7F, 0}, pale_wood).sides(5).row(3, {0.42F, 0, 0}),
    card({1.3F, 0.07F, 0}, {0.1F, 0.5F, 0.12F}, dark_wood),
};

constexpr std::array catapult{
    box({2.3F, 0.2F, 0.16F}, {0, 0.4F, -0.4F}, wood).row(2, {0, 0, 0.8F}),
    drum({0.72F, 0.12F, 0.72F}, {0.8F, 0.36F, 0.56F}, dark_wood).upright().sides(10).twin(),
    lens({0.22F, 0.22F, 0.08F}, {0.8F, 0.36F, 0.62F}, stone).sides(4).twin(),
    rod({0.3F, 0.4F, -0.4F}, {0.3F, 1.4F, -0.4F}, 0.09F, wood).row(2, {0, 0, 0.8F}),
    rod({1.05F, 0.4F, -0.4F}, {0.3F, 1.3F, -0.4F}, 0.07F, wood).row(2, {0, 0, 0.8F}),
    rod({0.3F, 1.35F, -0.5F}, {0.3F, 1.35F, 0.5F}, 0.13F, linen),
    rod({0.35F, 0.45F, 0}, {-1.1F, 1.6F, 0}, 0.09F, pale_wood),
    dome({0.66F, 0.3F, 0.66F}, {-1.15F, 1.85F, 0}, iron).rolled(2.6F).sides(8),
    egg({0.52F, 0.52F, 0.52F}, {-1.1F, 1.93F, 0}, stone).sides(7).rough(),
    rod({-0.8F, 1.35F, 0}, {-0.9F, 0.45F, 0}, 0.02F, linen),
};

constexpr std::array siege_tower{
    box({1.1F, 2, 0.9F}, {0, 1.2F, 0}, wood).tapered(0.72F).rounded(0.03F),
    box({1.14F, 0.08F, 0.96F}, {0, 0.5F, 0}, dark_wood).row(2, {0, 0.55F, 0}),
    rod({0.45F, 0.5F, 0.46F}, {-0.4F, 1.05F, 0.44F}, 0.035F, dark_wood).twin(),
    box({1.05F, 0.3F, 0.9F}, {0, 2.2F, 0}, pale_wood),
    box({0.22F, 0.22F, 0.9F}, {-0.4F, 2.42F, 0}, pale_wood).row(3, {0.4F, 0, 0}),
    box({0.8F, 0.07F, 0.6F}, {0.68F, 1.95F, 0}, dark_wood).rolled(0.7F),
    card({0.36F, 0.55F, 0}, {0, 1.65F, 0.42F}, dye),
    lens({0.5F, 0.5F, 0.1F}, {0.38F, 0.22F, 0.48F}, dark_wood).sides(6).twin(),
    rod({0, 2.3F, 0}, {0, 3, 0}, 0.02F, dark_wood),
    cone({0.2F, 0.5F, 0.02F}, {0, 2.88F, 0}, dye).sides(4).rolled(-1.57F).swaying(0.06F),
};

constexpr std::array supplies{
    egg({0.58F, 0.9F, 0.58F}, {0, 0.3F, 0}, wood).sides(8),
    drum({0.6F, 0.06F, 0.6F}, {0, 0.18F, 0}, iron).sides(8),
    drum({0.52F, 0.2F, 0.52F}, {0, 0.64F, 0}, dark_wood).sides(8),
    box({0.55F, 0.5F, 0.55F}, {0.62F, 0.25F, 0.1F}, pale_wood).rounded(0.03F),
    card({0.62F, 0.08F, 0}, {0.62F, 0.25F, 0.38F}, wood).rolled(0.72F),
    egg({0.5F, 0.42F, 0.44F}, {-0.45F, 0.17F, 0.25F}, linen).sides(7).tapered(0.6F),
    cone({0.18F, 0.14F, 0.18F}, {-0.45F, 0.48F, 0.25F}, linen).sides(5).rolled(3.14F),
};

constexpr std::array barricade{
    box({1.41F, 0.24F, 0.08F}, {-5.07F, 0.13F, 0}, 0x58444c).row(8, {1.45F, 0, 0}),
    box({1.41F, 0.24F, 0.08F}, {-5.07F, 0.39F, 0}, 0x665054).row(8, {1.45F, 0, 0}),
    rod({-5.8F, 0, 0.05F}, {-5.8F, 0.55F, 0.05F}, 0.1F, 0x523e44).sides(5).row(9, {1.45F, 0, 0}),
    cone({0.2F, 0.24F, 0.2F}, {-5.8F, 0.57F, 0.05F}, pale_wood).sides(5).row(9, {1.45F, 0, 0}),
    lens({0.42F, 0.42F, 0.06F}, {-5.07F, 0.28F, 0.05F}, 0xb0483c).row(4, {2.9F, 0, 0}),
    lens({0.12F, 0.12F, 0.08F}, {-5.07F, 0.28F, 0.08F}, pale_wood).sides(4).row(4, {2.9F, 0, 0}),
    box({11.4F, 0.5F, 0.7F}, {0, 0.25F, -1.3F}, 0x523e44),
};

constexpr std::uint32_t rampart = 0xb5a0a6;
constexpr std::array gatehouse{
    box({15, 2.3F, 0.6F}, {0, 1.15F, -0.3F}, rampart),
    box({0.5F, 0.4F, 0.6F}, {-7.2F, 2.42F, -0.3F}, rampart).row(17, {0.9F, 0, 0}),
    card({0.5F, 0.2F, 0}, {3.2F, 1.9F, 0.01F}, 0xa48e98).row(4, {1.1F, 0, 0}).twin(),
    box({3.4F, 3.3F, 0.8F}, {0, 1.65F, 0}, rampart),
    box({0.45F, 0.4F, 0.8F}, {-1.1F, 3.42F, 0}, rampart).row(4, {0.73F, 0, 0}),
    ring({2.5F, 0.3F, 2.5F}, {0, 1.4F, 0.4F}, 0xd0bfb8).upright(),
    lens({2.1F, 2.1F, 0.05F}, {0, 1.4F, 0.42F}, 0x6a4a58),
    box({2.4F, 1.4F, 0.34F}, {0, 0.7F, 0.42F}, 0x6a4a58),
    card({0.07F, 2.1F, 0}, {-0.72F, 1.1F, 0.61F}, 0x8f8094).row(5, {0.36F, 0, 0}),
    card({1.9F, 0.07F, 0}, {0, 0.6F, 0.61F}, 0x8f8094).row(4, {0, 0.42F, 0}),
    drum({1.6F, 3.6F, 1.4F}, {2, 1.8F, 0.2F}, rampart).sides(10).tapered(0.86F).twin(),
    drum({1.75F, 0.45F, 1.55F}, {2, 3.6F, 0.2F}, 0xd0bfb8).sides(10).twin(),
    cone({1.9F, 1.6F, 1.7F}, {2, 3.8F, 0.2F}, 0x8a5a86).sides(10).twin(),
    egg({0.2F, 0.55F, 0.1F}, {2, 2.6F, 0.82F}, candlelight).glowing().twin(),
};

constexpr std::array camp_list{
    Recipe{.prop = Prop::tent, .pieces = tent, .casts_shadow = true},
    Recipe{Prop::far_tent, far_tent},
    Recipe{Prop::stakes, stakes},
    Recipe{.prop = Prop::catapult, .pieces = catapult, .casts_shadow = true},
    Recipe{.prop = Prop::siege_tower, .pieces = siege_tower, .footprint = {1.1F, 1.1F}},
    Recipe{.prop = Prop::supplies, .pieces = supplies, .footprint = {1.2F, 0.9F}},
    Recipe{.prop = Prop::barricade, .pieces = barricade, .footprint = {7, 1.3F}},
    Recipe{Prop::gatehouse, gatehouse},
};

}  // namespace

constexpr Recipes camp_recipes = camp_list;

}  // namespace gladiator::land
