// The Pale Queen: veiled in mourning, then unveiled, and at last burning.
#include "games/gladiator/view/models/anatomy.hpp"

namespace gladiator::models::kit {
namespace {

constexpr std::uint32_t hollow = 0x140f24;

constexpr Piece queen[]{
    on(head),
    egg({0.5, 0.62, 0.52}, {0, 0.28, 0.03}, skin).tapered(1.15).glowing(0.25),
    egg({0.62, 0.62, 0.5}, {0, 0.33, -0.09}, hair).sides(10),
    cut(Outline::leaf, {0.2, 0.85, 0.08}, {0.26, 0.5, 0.08}, hair).turned(0, 1.1, pi).twin(),
    lens({0.19, 0.16, 0.04}, {0.115, 0.31, 0.245}, hollow).turned(0, 0.45, 0.35).twin(),
    cone({0.045, 0.17, 0.02}, {0.12, 0.26, 0.258}, hollow).turned(pi + 0.2, 0.4).sides(4).twin(),
    egg({0.05, 0.08, 0.06}, {0, 0.22, 0.285}, skin).sides(5),
    lens({0.13, 0.12, 0.04}, {0, 0.1, 0.215}, hollow).turned(0.6),
    // The crown.
    drum({0.5, 0.1, 0.5}, {0, 0.56, 0}, trim).tapered(1.1),
    cone({0.12, 0.32, 0.06}, {0, 0.58, 0.24}, trim).turned(0.28).sides(4).around(8),
    cone({0.17, 0.5, 0.08}, {0, 0.56, 0.26}, trim).turned(0.15).sides(4),
    egg({0.1, 0.15, 0.07}, {0, 0.6, 0.31}, magic).glowing().sides(4),
    on(eyes),
    egg({0.1, 0.07, 0.04}, {0.118, 0.305, 0.28}, magic).turned(0, 0.4, 0.35).glowing().twin(),
    on_both(brow),
    box({0.17, 0.03, 0.05}, {0.115, 0.405, 0.262}, hollow).turned(0, 0.4, 0.2),
    on(jaw),
    egg({0.22, 0.14, 0.22}, {0, 0.03, 0.13}, skin).glowing(0.25).sides(7),
    on(chest),
    rod({0, 0.45, 0}, {0, 0.68, 0.03}, 0.085, skin),
    drum({0.36, 0.56, 0.3}, {0, 0.22, 0}, cloth | darker).tapered(1.7).rounded(0.08).sides(10),
    egg({0.64, 0.28, 0.42}, {0, 0.38, 0.04}, cloth).sides(10),
    egg({0.12, 0.17, 0.08}, {0, 0.42, 0.26}, magic).glowing().sides(4),
    cut(Outline::kite, {0.22, 0.3, 0.04}, {0, -0.02, 0.18}, trim).turned(0.15),
    // A standing collar.
    cut(Outline::wing, {0.5, 0.7, 0.04}, {0.36, 0.46, -0.24}, metal)
        .turned(-0.2, pi - 0.3, 0.1)
        .twin(),
    on(hips),
    drape({1.15, 0.9, 1.0}, {0, 0.14, 0}, cloth).tapered(0.34).rounded(0.22).turned(0.1),
    drape({0.98, 0.5, 0.86}, {0, 0.16, 0}, metal).tapered(0.44).rounded(0.2).turned(0.1),
    ring({0.48, 0.07, 0.42}, {0, 0.12, 0}, trim),
    flame(0.6, {0, -0.5, -0.05}, magic).turned(0, -0.9, pi - 0.3),
    on_both(arm),
    egg({0.3, 0.26, 0.3}, {0, -0.02, 0}, metal).sides(8),
    rod({}, {0, -0.34, 0}, 0.075, cloth),
    on_both(forearm),
    drape({0.42, 0.36, 0.42}, {0, 0.04, 0}, cloth).tapered(0.35).rounded(0.14),
    // A sceptre with a crescent, and cold fire in her other hand.
    on(weapon),
    rod({0, -0.7, 0}, {0, 1.05, 0}, 0.04, metal),
    drum({0.14, 0.07, 0.14}, {0, 0.85, 0}, trim).sides(6).row(2, {0, 0.14, 0}),
    cone({0.13, 0.62, 0.1}, {0, 1.02, 0}, trim).turned(-1.3, -pi / 2).bent(2.3).twin(),
    egg({0.24, 0.3, 0.24}, {0, 1.3, 0}, magic).glowing().sides(6),
    on(shield),
    flame(0.42, {0, 0.1, 0.06}, magic),
};
constexpr Piece queen_veiled[]{
    on(plume),
    drape({0.9, 1.0, 0.9}, {0, 0.56, -0.04}, metal, 3.4).tapered(0.56).rounded(0.1),
    on(cape),
    drape({1.1, 1.4, 1.1}, {0, 0.56, -0.08}, cloth, 2.6).tapered(0.45).rounded(0.2),
};
constexpr Piece queen_unveiled[]{
    on(plume),
    cone({0.28, 0.9, 0.24}, {0.14, 0.48, -0.16}, hair)
        .turned(-1.4, -0.45)
        .bent(0.9)
        .swaying(0.05)
        .sides(5)
        .row(3, {0.03, -0.18, 0})
        .twin(),
    on(cape),
    drape({1.2, 1.3, 1.1}, {0, 0.56, -0.08}, metal, 2.6).tapered(0.42).rounded(0.5),
    on(hips),
    flame(0.34, {0, -0.3, 0.72}, magic).around(5),
};
constexpr Piece queen_shrieking[]{
    on(head),
    flame(0.8, {0, 0.55, -0.04}, magic).turned(0, -0.6),
    flame(0.26, {0.13, 0.32, 0.3}, magic).rolled(-0.5).twin(),
    on(chest),
    flame(1.15, {0.22, 0.25, -0.34}, magic).rolled(-0.8).twin(),
    flame(0.8, {0.26, 0.1, -0.36}, magic | paler).rolled(-1.4).twin(),
    on(weapon),
    flame(0.6, {0, 1.25, 0}, magic),
};

}  // namespace

Recipe pale_queen_recipe(int phase) {
  Recipe recipe{.style = Style::spirit,
                .build = {.size = 1.3,
                          .trunk = {0.85, 1.05, 0.95},
                          .arm_length = 1.12,
                          .hands = 0.82,
                          .hunch = 0.08F * static_cast<float>(phase)},
                .palette = {.skin = 0xdff2f4,
                            .cloth = 0xdde4f8,
                            .metal = 0x7f8fd0,
                            .trim = 0xf2d98a,
                            .magic = 0x6df2ff,
                            .hair = 0xa8c8e8},
                .weapon_length = 1.45,
                .parts = {{queen, fists, queen_veiled}}};
  if (phase > 0) {
    recipe.parts[2] = queen_unveiled;
    recipe.palette.cloth = 0xb4b4e4;
    recipe.palette.metal = 0x55509a;
  }
  if (phase > 1) {
    recipe.parts[3] = queen_shrieking;
    recipe.palette.cloth = 0x4a3f7c;
    recipe.palette.metal = 0x2c2650;
    recipe.palette.magic = 0xe86bff;
    recipe.palette.hair = white;
  }
  return recipe;
}

}  // namespace gladiator::models::kit
