// What he comes upon at a waystation: a merchant's cart, and the props that the tales share.
#include "games/gladiator/view/scenery/props.hpp"

namespace gladiator::land {
namespace {

using namespace scene;
using namespace scene::pieces;
using namespace paint;

constexpr std::uint32_t plum = 0x9a4a9c, clay = 0xc8683a, moss = 0x6a9a4a, dark_stone = 0x77758a,
                        straw = 0xe0c070;

constexpr std::array cart{
    box({1.9F, 0.42F, 0.95F}, {0, 0.7F, 0}, wood).rounded(0.04F),
    box({2, 0.07F, 1.05F}, {0, 0.93F, 0}, dark_wood),
    card({0.36F, 0.24F, 0}, {-0.66F, 0.7F, 0.48F}, plum).row(4, {0.44F, 0, 0}),
    rod({0.9F, 0.6F, 0.3F}, {1.7F, 0.1F, 0.3F}, 0.04F, dark_wood).row(2, {0, 0, -0.6F}),
    ring({0.84F, 0.1F, 0.84F}, {0.52F, 0.42F, 0.56F}, dark_wood).upright().twin(),
    star({0.78F, 0.78F, 0.04F}, {0.52F, 0.42F, 0.56F}, pale_wood).sides(6).twin(),
    lens({0.18F, 0.18F, 0.08F}, {0.52F, 0.42F, 0.58F}, iron).twin(),
    // A striped roof, with a lantern.
    rod({0.9F, 0.9F, 0.42F}, {0.9F, 1.95F, 0.42F}, 0.04F, dark_wood).row(2, {0, 0, -0.84F}).twin(),
    box({0.32F, 0.22F, 1.25F}, {-0.96F, 2.02F, 0}, plum).rounded(0.09F).row(4, {0.64F, 0, 0}),
    box({0.32F, 0.22F, 1.25F}, {-0.64F, 2.02F, 0}, gold).rounded(0.09F).row(3, {0.64F, 0, 0}),
    lens({0.32F, 0.3F, 0.03F}, {-0.96F, 1.92F, 0.62F}, plum).sides(6).row(4, {0.64F, 0, 0}),
    lens({0.32F, 0.3F, 0.03F}, {-0.64F, 1.92F, 0.62F}, gold).sides(6).row(3, {0.64F, 0, 0}),
    egg({0.16F, 0.22F, 0.16F}, {0.6F, 1.62F, 0.5F}, candlelight).sides(6).glowing(),
    // The wares.
    egg({0.24F, 0.26F, 0.24F}, {-0.65F, 1.08F, 0.25F}, 0x46e05a).glowing(0.5F),
    egg({0.2F, 0.3F, 0.2F}, {-0.36F, 1.1F, 0.3F}, 0x4fc3ff).glowing(0.5F),
    drum({0.08F, 0.14F, 0.08F}, {-0.65F, 1.26F, 0.25F}, linen).row(2, {0.29F, 0.03F, 0.05F}),
    box({0.44F, 0.3F, 0.34F}, {0.1F, 1.11F, 0.1F}, red).rounded(0.05F),
    egg({0.2F, 0.26F, 0.2F}, {0.1F, 1.38F, 0.1F}, 0xff4a6a).sides(4).glowing(0.6F),
    lens({0.5F, 0.5F, 0.08F}, {0.6F, 1.2F, 0}, steel).turned(-0.2F),
    star({0.3F, 0.3F, 0.04F}, {0.6F, 1.21F, 0.08F}, gold).turned(-0.2F),
};

constexpr std::array shrine{
    box({1.8F, 0.16F, 1.2F}, {0, 0.08F, 0}, dark_stone),
    box({1.5F, 0.16F, 0.95F}, {0, 0.24F, -0.05F}, stone),
    box({1.1F, 1.4F, 0.14F}, {0, 1, -0.4F}, dark_stone),
    drum({0.22F, 1.4F, 0.22F}, {0.56F, 1, 0.15F}, linen).tapered(0.85F).twin(),
    box({1.55F, 0.14F, 0.95F}, {0, 1.75F, -0.05F}, stone),
    box({1.6F, 0.42F, 1}, {0, 2.02F, -0.05F}, red).tapered(0.1F),
    star({0.6F, 0.6F, 0.06F}, {0, 1.3F, -0.3F}, gold).sides(8).glowing(0.6F),
    box({0.5F, 0.4F, 0.4F}, {0, 0.52F, 0.1F}, stone).tapered(0.8F),
    drum({0.3F, 0.14F, 0.3F}, {0, 0.78F, 0.1F}, gold).tapered(1.8F),
    drum({0.08F, 0.18F, 0.08F}, {0.7F, 0.25F, 0.5F}, linen).sides(5).twin(),
    egg({0.06F, 0.11F, 0.06F}, {0.7F, 0.4F, 0.5F}, candlelight).sides(4).glowing().twin(),
};

constexpr std::array field_forge{
    egg({0.42F, 0.4F, 0.4F}, {0.42F, 0.16F, 0}, dark_stone).sides(6).rough().around(7),
    dome({0.8F, 0.42F, 0.8F}, {}, fire).rough().glowing(0.8F),
    drum({0.52F, 0.4F, 0.52F}, {-0.95F, 0.2F, 0.3F}, dark_wood).tapered(0.88F),
    box({0.42F, 0.2F, 0.28F}, {-0.95F, 0.5F, 0.3F}, iron).tapered(0.5F),
    box({0.56F, 0.17F, 0.3F}, {-0.92F, 0.68F, 0.3F}, iron).tapered(1.15F),
    cone({0.17F, 0.34F, 0.2F}, {-1.2F, 0.69F, 0.3F}, iron).rolled(1.5F),
    box({0.46F, 0.04F, 0.1F}, {-0.92F, 0.79F, 0.34F}, fire).glowing(),
    cone({0.36F, 0.7F, 0.4F}, {1.15F, 0.3F, 0.2F}, clay).rolled(1.7F),
    rod({1.1F, 0.4F, 0.2F}, {1.45F, 0.58F, 0.2F}, 0.03F, pale_wood),
};

constexpr std::array dice_drum{
    drum({1, 0.7F, 1}, {0, 0.35F, 0}, red),
    drum({1.06F, 0.09F, 1.06F}, {0, 0.06F, 0}, gold).row(2, {0, 0.6F, 0}),
    drum({0.94F, 0.04F, 0.94F}, {0, 0.71F, 0}, pale_wood),
    rod({0.14F, 0.1F, 0.49F}, {0, 0.62F, 0.51F}, 0.018F, linen).twin().around(9),
    box({0.26F, 0.26F, 0.26F}, {0.18F, 0.86F, 0.15F}, linen).rounded(0.04F).twin(),
    lens({0.06F, 0.06F, 0.01F}, {-0.25F, 0.79F, 0.28F}, ink).sides(4).row(3, {0.07F, 0.07F, 0}),
    lens({0.09F, 0.09F, 0.01F}, {0.18F, 0.86F, 0.28F}, red).sides(4),
    drum({0.18F, 0.045F, 0.18F}, {-0.75F, 0.03F, 0.3F}, gold).row(4, {0.01F, 0.05F, 0}),
};

constexpr std::array banquet{
    box({1.9F, 0.1F, 0.9F}, {0, 0.62F, 0}, wood),
    box({0.14F, 0.6F, 0.7F}, {0.72F, 0.3F, 0}, dark_wood).twin(),
    box({1.2F, 0.36F, 0.94F}, {0, 0.51F, 0}, linen),
    card({1.2F, 0.06F, 0}, {0, 0.42F, 0.475F}, red),
    drum({0.7F, 0.04F, 0.5F}, {0, 0.71F, 0.1F}, steel),
    egg({0.54F, 0.34F, 0.36F}, {0, 0.86F, 0.1F}, clay),
    rod({0.15F, 0.9F, 0.2F}, {0.4F, 1.06F, 0.22F}, 0.035F, linen),
    drum({0.08F, 0.24F, 0.08F}, {0.7F, 0.79F, 0.2F}, gold).tapered(2.4F),
    egg({0.15F, 0.15F, 0.15F}, {-0.78F, 0.74F, 0.2F}, red).sides(5).row(3, {0.12F, 0.01F, 0.04F}),
    egg({0.3F, 0.42F, 0.3F}, {-0.62F, 0.87F, -0.2F}, blue).tapered(0.6F),
};

constexpr std::array pool{
    egg({0.52F, 0.4F, 0.44F}, {1, 0.1F, 0}, stone).sides(6).rough().around(12),
    drum({1.9F, 0.2F, 1.9F}, {0, 0.14F, 0}, 0x5cd0e0).glowing(0.45F),
    ring({0.6F, 0.03F, 0.6F}, {-0.2F, 0.25F, 0.1F}, linen).glowing(0.6F),
    egg({1.1F, 1.3F, 0.8F}, {0.45F, 0.45F, -0.8F}, dark_stone).sides(7).rough(),
    egg({0.8F, 0.8F, 0.6F}, {-0.35F, 0.3F, -0.9F}, dark_stone).sides(6).rough(),
    dome({0.7F, 0.2F, 0.55F}, {0.45F, 0.98F, -0.8F}, moss).rough(),
    rod({0.35F, 0.85F, -0.45F}, {0.28F, 0.2F, -0.28F}, 0.08F, 0xb0f0f8).glowing(0.6F),
};

constexpr std::array tomb{
    box({1.9F, 0.16F, 1.3F}, {0, 0.08F, 0}, dark_stone),
    box({1.5F, 1.5F, 0.9F}, {0, 0.85F, -0.1F}, stone).tapered(0.9F),
    box({1.75F, 0.5F, 1.1F}, {0, 1.83F, -0.1F}, dark_stone).tapered(0.2F),
    box({0.72F, 1.1F, 0.1F}, {0, 0.7F, 0.33F}, 0x1c1428),
    box({0.2F, 1.25F, 0.2F}, {0.48F, 0.78F, 0.36F}, dark_stone).twin(),
    lens({0.1F, 0.06F, 0.02F}, {0.1F, 0.85F, 0.39F}, 0x5cf0c0).rolled(0.4F).glowing().twin(),
    egg({0.3F, 0.28F, 0.24F}, {0, 1.48F, 0.38F}, linen),
    lens({0.08F, 0.09F, 0.03F}, {0.065F, 1.47F, 0.48F}, ink).sides(4).twin(),
    box({0.6F, 1.1F, 0.12F}, {1.02F, 0.55F, 0.45F}, stone).turned(-0.1F, 0.3F, 0.3F),
    dome({0.6F, 0.22F, 0.5F}, {-0.75F, 0.14F, 0.35F}, moss).rough(),
};

constexpr std::array spilt_cart{
    box({1.7F, 0.45F, 0.9F}, {0.3F, 0.55F, -0.2F}, wood).rounded(0.04F).rolled(0.38F),
    rod({1, 0.75F, 0.1F}, {1.8F, 1.15F, 0.1F}, 0.04F, dark_wood).row(2, {0, 0, -0.6F}),
    ring({0.84F, 0.1F, 0.84F}, {0.6F, 0.42F, 0.34F}, dark_wood).upright(),
    star({0.78F, 0.78F, 0.04F}, {0.6F, 0.42F, 0.34F}, pale_wood).sides(6),
    egg({0.4F, 0.55F, 0.4F}, {0, 0.85F, -0.1F}, clay).rolled(0.38F).row(2, {0.42F, 0.17F, 0}),
    drum({0.2F, 0.14F, 0.2F}, {-0.11F, 1.12F, -0.1F}, clay).rolled(0.38F).row(2, {0.42F, 0.17F, 0}),
    egg({0.55F, 0.4F, 0.4F}, {-0.55F, 0.2F, 0.5F}, clay),
    drum({0.22F, 0.16F, 0.22F}, {-0.85F, 0.2F, 0.5F}, clay).rolled(pi / 2),
    dome({1.2F, 0.05F, 1.1F}, {-1, 0, 0.7F}, 0x4a3420),
};

constexpr std::array dummy{
    dome({0.7F, 0.2F, 0.6F}, {}, stone).sides(6).rough(),
    rod({}, {0, 1.6F, 0}, 0.06F, dark_wood),
    rod({-0.62F, 1.25F, 0}, {0.62F, 1.25F, 0}, 0.05F, wood),
    egg({0.6F, 0.8F, 0.46F}, {0, 1, 0}, straw),
    egg({0.38F, 0.38F, 0.36F}, {0, 1.58F, 0}, straw),
    dome({0.44F, 0.24F, 0.42F}, {0, 1.62F, 0}, iron).rolled(0.2F),
    lens({0.34F, 0.34F, 0.04F}, {0, 1.02F, 0.21F}, red),
    lens({0.16F, 0.16F, 0.04F}, {0, 1.02F, 0.24F}, linen),
    lens({0.48F, 0.48F, 0.08F}, {-0.58F, 1.18F, 0.06F}, blue),
    box({0.1F, 0.7F, 0.04F}, {0.64F, 1.52F, 0.04F}, pale_wood).rolled(-0.15F),
};

constexpr std::array toll_gate{
    box({0.9F, 1.6F, 0.8F}, {0.7F, 0.8F, -0.3F}, wood),
    box({1.25F, 0.45F, 1.1F}, {0.7F, 1.82F, -0.3F}, blue).tapered(0.15F),
    box({0.5F, 0.45F, 0.05F}, {0.7F, 1.15F, 0.1F}, ink),
    lens({0.3F, 0.3F, 0.05F}, {0.7F, 0.6F, 0.1F}, gold),
    box({0.2F, 0.95F, 0.2F}, {0.1F, 0.47F, 0.35F}, dark_wood),
    box({0.26F, 0.13F, 0.1F}, {0.1F, 0.85F, 0.5F}, red).rolled(-0.2F).row(3, {-0.5F, 0.1F, 0}),
    box({0.26F, 0.13F, 0.1F}, {-0.15F, 0.9F, 0.5F}, linen).rolled(-0.2F).row(3, {-0.5F, 0.1F, 0}),
};

constexpr Recipe standing(Prop prop, Pieces pieces, Vec3 hearth = {}, float flame = 0) {
  return {.prop = prop,
          .pieces = pieces,
          .casts_shadow = true,
          .hearth = hearth,
          .flame = flame,
          .halo = flame * 2};
}

constexpr std::array stop_list{
    standing(Prop::cart, cart),
    standing(Prop::shrine, shrine, {0, 0.84F, 0.1F}, 0.35F),
    standing(Prop::forge, field_forge, {0, 0.3F, 0}, 0.7F),
    standing(Prop::dice, dice_drum),
    standing(Prop::banquet, banquet),
    standing(Prop::pool, pool),
    standing(Prop::tomb, tomb),
    standing(Prop::spilt_cart, spilt_cart),
    standing(Prop::dummy, dummy),
    standing(Prop::toll_gate, toll_gate),
};

}  // namespace

constexpr Recipes stop_recipes = stop_list;

}  // namespace gladiator::land
