// The dead: the skeleton, the wraith and the Bone King.
#include "games/gladiator/view/models/anatomy.hpp"

namespace gladiator::models::kit {
namespace {

constexpr std::uint32_t crack = 0x6b5440, rust = 0xa8623a;

constexpr Piece skull[]{
    on(head),
    box({0.54, 0.44, 0.54}, {0, 0.36, 0.01}, skin).rounded(0.18).sides(3),
    box({0.32, 0.14, 0.28}, {0, 0.165, 0.13}, skin).rounded(0.05).sides(1),
    egg({0.15, 0.1, 0.16}, {0.19, 0.2, 0.17}, skin).sides(6).twin(),
    egg({0.19, 0.19, 0.05}, {0.122, 0.32, 0.258}, ink).turned(0, 0.35).sides(8).twin(),
    cone({0.08, 0.09, 0.04}, {0, 0.17, 0.272}, ink).sides(4),
    box({0.055, 0.07, 0.04}, {0.031, 0.085, 0.255}, white).row(2, {0.062, 0, -0.012}).twin(),
    egg({0.28, 0.16, 0.26}, {0, 0.07, 0.08}, ink).sides(5),
    cut(Outline::bolt, {0.07, 0.15, 0.02}, {-0.08, 0.41, 0.28}, crack).turned(-0.4, -0.1),
    cut(Outline::bolt, {0.09, 0.22, 0.02}, {-0.268, 0.27, 0.03}, crack).turned(0, -pi / 2, 0.3),
    on(eyes),
    egg({0.085, 0.095, 0.03}, {0.125, 0.312, 0.28}, magic).glowing().twin(),
    on_both(brow),
    box({0.2, 0.05, 0.09}, {0.12, 0.405, 0.255}, skin).turned(0, 0.3, 0.05),
    on(jaw),
    box({0.32, 0.09, 0.3}, {0, -0.01, 0.13}, skin).rounded(0.04).sides(1).tapered(1.15),
    box({0.05, 0.17, 0.09}, {0.175, 0.07, 0.02}, skin).twin(),
};

constexpr Piece bare_bones[]{
    on(chest),
    drum({0.11, 0.075, 0.11}, {0, -0.02, -0.06}, skin).sides(5).row(3, {0, 0.085, -0.01}),
    rod({0, 0.2, -0.1}, {0, 0.66, 0}, 0.05, skin),
    egg({0.4, 0.36, 0.28}, {0, 0.35, 0}, ink).sides(6),
    ring({0.46, 0.06, 0.36}, {0, 0.2, 0.01}, skin).turned(0.2).sides(7),
    ring({0.58, 0.065, 0.43}, {0, 0.31, 0.01}, skin).turned(0.2).sides(8).row(2, {0, 0.11, 0}),
    box({0.08, 0.27, 0.05}, {0, 0.35, 0.215}, skin),
    rod({0.03, 0.5, 0.16}, {0.4, 0.49, 0}, 0.04, skin).twin(),
    on(hips),
    egg({0.26, 0.2, 0.24}, {0.11, 0.02, 0}, skin).rolled(0.5).sides(6).twin(),
    on_both(arm),
    egg({0.18, 0.18, 0.18}, {}, skin).sides(6),
    rod({}, {0, -0.32, 0}, 0.048, skin),
    on_both(forearm),
    egg({0.14, 0.13, 0.14}, {}, skin).sides(6),
    rod({0, 0, 0.032}, {0, -0.28, 0.032}, 0.03, skin).row(2, {0, 0, -0.064}),
    on_both(thigh),
    rod({}, {0, -0.33, 0}, 0.066, skin).tapered(0.75),
    on_both(shin),
    egg({0.17, 0.15, 0.17}, {}, skin).sides(6),
    rod({}, {0, -0.35, 0}, 0.045, skin).tapered(1.3),
    on_both(foot),
    egg({0.16, 0.15, 0.2}, {0, -0.04, 0}, skin).sides(6),
    rod({-0.055, -0.05, 0.04}, {-0.055, -0.08, 0.24}, 0.032, skin).row(3, {0.055, 0, 0}),
};

constexpr Piece footman[]{
    on(head),
    dome({0.58, 0.24, 0.6}, {0.02, 0.48, -0.01}, metal).turned(-0.25, 0, -0.2).sides(9),
    drum({0.8, 0.04, 0.8}, {0.02, 0.49, -0.01}, rust).turned(-0.25, 0, -0.2).sides(10),
    on(hips),
    drape({0.56, 0.34, 0.46}, {0, 0.02, 0}, cloth).tapered(0.8).rounded(0.16),
    drum({0.48, 0.07, 0.38}, {0, 0.03, 0}, strap).rolled(0.12).sides(8),
    on(cape),
    drape({0.62, 0.5, 0.56}, {0, 0.58, -0.04}, cloth, 3.2).tapered(0.5).rounded(0.2),
    on(weapon),
    rod({0, -0.17, 0}, {0, 0.14, 0}, 0.04, strap),
    box({0.34, 0.07, 0.11}, {0, 0.14, 0}, rust),
    cut(Outline::notched, {0.22, 0.9, 0.06}, {0, 0.16, 0}, 0xaab0b8),
    on(shield),
    cut(Outline::kite, {0.8, 1.12, 0.08}, {0, -0.64, 0.14}, metal),
    cut(Outline::kite, {0.67, 0.96, 0.08}, {0, -0.55, 0.165}, cloth),
};

constexpr Piece skull_badge[]{
    on(shield),
    lens({0.34, 0.3, 0.08}, {0, 0.07, 0.2}, skin).sides(7),
    box({0.18, 0.14, 0.06}, {0, -0.1, 0.22}, skin),
    lens({0.09, 0.1, 0.03}, {0.07, 0.04, 0.262}, ink).sides(4).twin(),
};

constexpr Piece bone_king[]{
    on(head),
    drum({0.56, 0.11, 0.56}, {0, 0.52, 0.01}, trim).tapered(1.08),
    cone({0.16, 0.34, 0.07}, {0, 0.55, 0.27}, trim).turned(0.2).sides(4).around(8),
    egg({0.1, 0.13, 0.06}, {0, 0.53, 0.31}, magic).glowing().sides(4),
    on(chest),
    egg({0.16, 0.18, 0.1}, {0, 0.37, 0.23}, magic).glowing().sides(4),
    cut(Outline::wing, {0.4, 0.55, 0.04}, {0.3, 0.5, -0.22}, cloth).turned(-0.25, pi - 0.3).twin(),
    on_both(arm),
    dome({0.42, 0.22, 0.4}, {0.02, 0, 0}, metal).rolled(-0.3).sides(9),
    drum({0.44, 0.04, 0.42}, {0.02, 0, 0}, trim).rolled(-0.3).sides(9),
    cone({0.11, 0.3, 0.11}, {0.08, 0.17, 0}, skin).rolled(-0.5),
    on_both(shin),
    drum({0.17, 0.28, 0.19}, {0, -0.2, 0}, metal).tapered(1.25),
    drum({0.23, 0.04, 0.25}, {0, -0.07, 0}, trim),
    on_both(foot),
    box({0.22, 0.15, 0.44}, {0, -0.04, 0.09}, metal).rounded(0.05).tapered(0.8),
    on(weapon),
    rod({0, -0.24, 0}, {0, 0.14, 0}, 0.04, strap),
    cut(Outline::sabre, {0.15, 0.32, 0.1}, {0, 0.14, 0}, trim).rolled(-1.3).twin(),
    egg({0.13, 0.15, 0.15}, {0, 0.17, 0}, magic).glowing().sides(4),
    cut(Outline::notched, {0.28, 1.1, 0.08}, {0, 0.16, 0}, 0x8b93ad),
};
constexpr Piece king_shielded[]{
    on(shield),
    cut(Outline::tower, {0.72, 1.24, 0.08}, {0, -0.72, 0.14}, trim),
    cut(Outline::tower, {0.6, 1.12, 0.08}, {0, -0.66, 0.165}, metal),
    cone({0.12, 0.18, 0.07}, {-0.2, 0.5, 0.14}, skin).sides(4).row(3, {0.2, 0, 0}),
    cut(Outline::kite, {0.2, 0.36, 0.04}, {0, -0.58, 0.21}, cloth),
};
constexpr Piece king_torn[]{
    on(cape),
    drape({1.1, 1.1, 0.85}, {0, 0.58, -0.09}, cloth, 2.9).tapered(0.5).rounded(0.34),
    on(head),
    flame(0.2, {0.14, 0.32, 0.3}, magic).rolled(-0.4).twin(),
    on(shield),
    cone({0.06, 0.3, 0.06}, {-0.07, 0, 0.06}, skin).upright().bent(1).sides(4).row(3, {0.07, 0, 0}),
    on(weapon),
    cut(Outline::bolt, {0.1, 0.8, 0.09}, {0, 0.28, 0}, magic).glowing(),
};
constexpr Piece king_ablaze[]{
    on(head),
    flame(0.75, {0, 0.5, -0.02}, magic).turned(0, -0.6),
    flame(0.45, {-0.06, 0.52, 0.1}, magic | paler).turned(0, -0.6),
    on(chest),
    flame(0.62, {0.36, 0.5, -0.06}, magic).rolled(-0.35).twin(),
    flame(0.9, {0.2, 0.25, -0.32}, magic).rolled(-0.7).twin(),
    egg({0.43, 0.36, 0.31}, {0, 0.34, 0.01}, magic).glowing(),
    on(shield),
    flame(0.45, {0, 0.02, 0.05}, magic),
    on(hips),
    flame(0.5, {0, -0.34, 0.3}, magic).turned(0.35).around(5),
    on(weapon),
    flame(0.5, {0.09, 0.3, -0.03}, magic).rolled(-0.3).row(3, {0, 0.3, 0}).twin(),
};

constexpr Piece wraith[]{
    on(head),
    egg({0.66, 0.7, 0.62}, {0, 0.3, -0.03}, cloth),
    ring({0.58, 0.11, 0.66}, {0, 0.28, 0.23}, cloth | paler).turned(pi / 2 + 0.15),
    lens({0.48, 0.56, 0.08}, {0, 0.28, 0.23}, 0x140f24).glowing(),
    on(eyes),
    egg({0.15, 0.09, 0.05}, {0.1, 0.32, 0.3}, magic).rolled(0.4).glowing().twin(),
    on(jaw),
    cone({0.045, 0.09, 0.03}, {-0.075, 0.2, 0.305}, magic)
        .turned(pi)
        .glowing()
        .sides(4)
        .row(4, {0.05, 0, 0}),
    on(plume),
    cone({0.46, 0.6, 0.44}, {0, 0.46, -0.08}, cloth).turned(-0.5).bent(-1.4).sides(8),
    on(chest),
    egg({0.6, 0.7, 0.44}, {0, 0.25, 0}, cloth | darker).sides(9),
    drape({1.08, 0.44, 0.7}, {0, 0.64, 0}, cloth).tapered(0.35).rounded(0.2),
    ring({0.5, 0.04, 0.6}, {0, 0.42, 0.08}, metal).turned(0.6),
    egg({0.12, 0.16, 0.08}, {0, 0.22, 0.33}, magic).glowing().sides(4),
    on(hips),
    drape({0.76, 0.72, 0.68}, {0, 0.16, 0}, cloth).tapered(0.55).rounded(0.3).turned(0.2),
    ring({0.52, 0.06, 0.48}, {0, 0.08, 0}, metal).rolled(0.15),
    flame(0.85, {0, -0.12, 0}, 0x2fa8f0).turned(0, -0.9, pi - 0.3),
    on(cape),
    drape({0.95, 1.15, 0.9}, {0, 0.56, -0.08}, cloth | darker, 2.6).tapered(0.5).rounded(0.38),
    on_both(arm),
    rod({}, {0, -0.34, 0}, 0.1, cloth),
    on_both(forearm),
    drape({0.36, 0.34, 0.36}, {0, 0.04, 0}, cloth).tapered(0.5).rounded(0.12),
    on(weapon),
    rod({0, -0.8, 0}, {0, 1.3, 0}, 0.042, 0x8a7f96),
    cut(Outline::scythe, {1.1, 0.5, 0.06}, {0.5, 0.9, 0}, silver),
    cut(Outline::scythe, {1.12, 0.5, 0.03}, {0.5, 0.85, 0}, magic).glowing(),
    egg({0.16, 0.2, 0.14}, {0, 1.24, 0}, metal),
    // A lantern.
    on(shield),
    cone({0.26, 0.14, 0.26}, {0, -0.22, 0.04}, metal),
    drum({0.18, 0.2, 0.18}, {0, -0.32, 0.04}, magic).glowing().sides(6),
    drum({0.24, 0.05, 0.24}, {0, -0.44, 0.04}, metal).sides(6),
};

constexpr Recipe skeleton_recipe{
    .style = Style::shield,
    .build = {.size = 0.95, .head = 1.15, .trunk = {0.88, 1, 1}, .hands = 0.95, .hunch = 0.05},
    .palette = {.skin = 0xf2ead2, .cloth = 0x3f66a8, .magic = 0xffa92e},
    .weapon_length = 1.06,
    .has_shield = true,
    .is_bones = true,
    .parts = {{skull, bare_bones, fists, footman, skull_badge}}};
constexpr Recipe bone_king_recipe{
    .style = Style::shield,
    .build = {.size = 1.48,
              .trunk = {1.08, 1.08, 1.1},
              .arm_length = 1.08,
              .arm_girth = 1.15,
              .leg_girth = 1.2},
    .palette = {.skin = 0xeadfc2, .cloth = 0x62259a, .metal = 0x484a63, .magic = 0x3df5b4},
    .weapon_length = 1.26,
    .has_shield = true,
    .is_bones = true,
    .parts = {{king_shielded,
               skull_badge,
               long_cape,
               skull,
               bare_bones,
               fists,
               ragged_skirt,
               {bracers, metal},
               bone_king}}};
constexpr Recipe wraith_recipe{
    .style = Style::spirit,
    .build = {.head = 1.05, .trunk = {0.85, 1, 0.95}, .hands = 0.92, .jut = 0.06, .hunch = 0.15},
    .palette = {.skin = 0xbfe6e6, .cloth = 0x55509a, .magic = 0x6df2ff},
    .weapon_length = 1.3,
    .parts = {{wraith, fists}}};

}  // namespace

Recipe undead_recipe(Kind kind, int phase) {
  if (kind == Kind::skeleton) return skeleton_recipe;
  if (kind == Kind::wraith) return wraith_recipe;
  Recipe recipe = bone_king_recipe;
  if (phase > 0) {
    recipe.has_shield = false;
    recipe.parts[0] = king_torn;
    recipe.parts[1] = phase > 1 ? Part{king_ablaze} : Part{};
    recipe.parts[2] = {};
    recipe.build.hunch = 0.15;
  }
  if (phase > 1) recipe.palette.cloth = 0x232a45;
  return recipe;
}

}  // namespace gladiator::models::kit
