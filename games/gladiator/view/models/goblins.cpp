// The goblins: the stabber, the archer, the shaman, the sapper, the trapper and their king.
#include "games/gladiator/view/models/anatomy.hpp"

namespace gladiator::models::kit {
namespace {

constexpr Piece goblin_head[]{
    on(head),
    egg({0.64, 0.5, 0.56}, {0, 0.3, 0.01}, skin).sides(14),
    cone({0.14, 0.27, 0.15}, {0, 0.255, 0.24}, skin).turned(1.3).bent(0.8).sides(7),
    egg({0.46, 0.2, 0.4}, {0, 0.11, 0.06}, gum).sides(8),
    cone({0.06, 0.075, 0.04}, {0.04, 0.155, 0.255}, white)
        .turned(pi)
        .sides(4)
        .row(2, {0.085, 0.003, -0.04})
        .twin(),
    on(eyes),
    egg({0.2, 0.18, 0.1}, {0.135, 0.33, 0.225}, ink).turned(0, 0.4).sides(8).twin(),
    egg({0.175, 0.15, 0.11}, {0.137, 0.328, 0.236}, magic)
        .turned(0, 0.4)
        .glowing(0.6)
        .sides(8)
        .twin(),
    egg({0.055, 0.09, 0.04}, {0.14, 0.325, 0.285}, ink).twin(),
    on_both(brow),
    box({0.21, 0.06, 0.1}, {0.135, 0.415, 0.24}, skin | darker).turned(0, 0.35, 0.1),
    on(jaw),
    dome({0.53, 0.16, 0.5}, {0, 0.105, 0.06}, skin).turned(pi).sides(10),
    cone({0.06, 0.1, 0.05}, {0.17, 0.09, 0.22}, white).sides(4).twin(),
    on(ears),
    cut(Outline::ear, {0.28, 0.56, 0.07}, {0.25, 0.3, -0.02}, skin).turned(0, 0.3, -1.3).twin(),
    cut(Outline::ear, {0.15, 0.38, 0.04}, {0.3, 0.31, -0.005}, 0xe0886a)
        .turned(0, 0.3, -1.3)
        .twin(),
};

constexpr Piece pot_belly[]{
    on(chest),
    egg({0.62, 0.56, 0.56}, {0, 0.16, 0.04}, skin),
    egg({0.82, 0.42, 0.46}, {0, 0.41, -0.02}, skin).sides(10),
};

constexpr Piece stabber[]{
    on(head),
    cone({0.14, 0.28, 0.22}, {0, 0.48, 0.1}, 0xd8502a)
        .bent(-0.9)
        .sides(5)
        .row(3, {0, -0.01, -0.12}),
    on(ears),
    ring({0.13, 0.03, 0.13}, {-0.5, 0.22, -0.08}, gold).upright().sides(6),
    on(chest),
    drum({0.86, 0.11, 0.6}, {0, 0.3, 0.02}, strap).rolled(0.7),
    ring({0.56, 0.16, 0.52}, {0, 0.57, 0.04}, cloth).sides(7),
    on(arm),
    egg({0.4, 0.3, 0.38}, {0.02, 0.04, 0}, metal).rolled(-0.3).sides(8),
    cone({0.12, 0.22, 0.12}, {0.08, 0.18, 0}, ivory).rolled(-0.4),
    on(weapon),
    rod({0, -0.17, 0}, {0, 0.14, 0}, 0.045, strap),
    box({0.3, 0.07, 0.12}, {0, 0.14, 0}, trim),
    cut(Outline::sabre, {0.26, 0.66, 0.07}, {0, 0.16, 0}, silver),
};

constexpr Piece archer[]{
    on(head),
    dome({0.74, 0.3, 0.72}, {0, 0.42, 0}, cloth).turned(-0.25),
    egg({0.76, 0.66, 0.56}, {0, 0.27, -0.11}, cloth),
    drum({0.76, 0.05, 0.74}, {0, 0.43, 0}, cloth | paler).turned(-0.25),
    on(plume),
    cone({0.46, 0.62, 0.42}, {0, 0.52, -0.08}, cloth).turned(-0.5).bent(-1.3).sides(8),
    cut(Outline::leaf, {0.11, 0.42, 0.03}, {-0.3, 0.52, 0.05}, white).turned(0, -1, 0.4),
    on(chest),
    drape({1.06, 0.36, 0.78}, {0, 0.66, 0}, cloth).tapered(0.4).rounded(0.1),
    drum({0.26, 0.75, 0.26}, {-0.25, 0.36, -0.42}, hide).turned(-0.4, 0, 0.4).sides(7),
    cut(Outline::leaf, {0.14, 0.4, 0.05}, {-0.44, 0.66, -0.5}, white)
        .turned(-0.4, 0, 0.4)
        .row(3, {0.05, 0.03, -0.06}),
    on(shield),
    cone({0.1, 0.8, 0.13}, {0, 0, 0.04}, wood).turned(0.15).bent(-0.95),
    cone({0.1, 0.8, 0.13}, {0, 0, 0.04}, wood).turned(-0.15, 0, pi).bent(-0.95),
    egg({0.07, 0.1, 0.07}, {0, -0.73, -0.2}, trim).row(2, {0, 1.46, 0}),
    on(prop),
    rod({}, {0, 0.73, 0}, 0.012, ivory),
    rod({}, {0, -0.73, 0}, 0.012, ivory),
    rod({-0.06, 0, 0}, {-0.06, 0, 0.8}, 0.02, rope),
    cut(Outline::leaf, {0.14, 0.22, 0.04}, {-0.06, 0, 0.76}, silver).turned(0, -pi / 2, -pi / 2),
    cut(Outline::leaf, {0.13, 0.2, 0.03}, {-0.06, 0, 0}, ruby).turned(0, -pi / 2, -pi / 2),
};

constexpr Piece shaman[]{
    on(head),
    // A painted mask, with a fan of feathers.
    cut(Outline::kite, {0.56, 0.72, 0.14}, {0, -0.04, 0.33}, ivory),
    box({0.5, 0.17, 0.03}, {0, 0.33, 0.4}, ink),
    box({0.07, 0.42, 0.08}, {0, 0.41, 0.42}, ruby),
    box({0.26, 0.09, 0.03}, {0, 0.13, 0.4}, gum),
    cone({0.06, 0.1, 0.04}, {0.045, 0.18, 0.42}, white)
        .turned(pi)
        .sides(4)
        .row(2, {0.06, 0, 0})
        .twin(),
    box({0.14, 0.04, 0.03}, {0.15, 0.48, 0.4}, 0x1fb5b0).rolled(0.3).row(2, {0, 0.07, 0}).twin(),
    cut(Outline::leaf, {0.2, 0.62, 0.05}, {0, 0.55, 0.2}, ruby).turned(-0.2).swaying(0.02),
    cut(Outline::leaf, {0.19, 0.56, 0.05}, {0.1, 0.52, 0.18}, gold)
        .turned(-0.2, 0, -0.42)
        .swaying(0.02)
        .twin(),
    cut(Outline::leaf, {0.18, 0.5, 0.05}, {0.17, 0.47, 0.16}, 0x1fb5b0)
        .turned(-0.2, 0, -0.85)
        .swaying(0.02)
        .twin(),
    on(eyes),
    egg({0.14, 0.1, 0.05}, {0.135, 0.33, 0.42}, magic).rolled(0.3).glowing().twin(),
    on(chest),
    drape({1.06, 0.4, 0.8}, {0, 0.66, 0}, ruby).tapered(0.4).rounded(0.16),
    on(hips),
    drape({0.86, 0.62, 0.72}, {0, 0.04, 0}, cloth).tapered(0.62).rounded(0.12),
    on(weapon),
    rod({0, -0.7, 0}, {0, 1.0, 0}, 0.045, hide),
    cone({0.1, 0.52, 0.1}, {0, 0.95, 0}, ivory).turned(-1.1, -pi / 2).bent(1.9).twin(),
    egg({0.28, 0.3, 0.28}, {0, 1.24, 0}, magic).glowing(),
    flame(0.42, {0, 1.26, 0}, magic | paler),
    cut(Outline::leaf, {0.1, 0.3, 0.03}, {0.04, 0.92, 0}, gold).rolled(-2.7).twin(),
};

constexpr Piece sapper[]{
    on(head),
    dome({0.6, 0.2, 0.56}, {0, 0.44, -0.01}, strap).turned(-0.15),
    drum({0.21, 0.1, 0.21}, {0.12, 0.53, 0.2}, trim).turned(0.95, 0.3).twin(),
    drum({0.14, 0.11, 0.14}, {0.122, 0.535, 0.207}, 0x8fe8ff).turned(0.95, 0.3).glowing(0.5).twin(),
    on(plume),
    cone({0.16, 0.32, 0.16}, {0.07, 0.56, -0.08}, fire)
        .turned(-0.4, 0, -0.4)
        .bent(-0.6)
        .sides(5)
        .row(2, {0.03, -0.08, -0.12})
        .twin(),
    on(jaw),
    egg({0.13, 0.05, 0.24}, {-0.07, 0.09, 0.32}, 0xf06a8a).turned(0.6, -0.3),
    on(chest),
    drum({0.12, 0.5, 0.12}, {-0.2, 0.45, -0.3}, ruby)
        .turned(-0.3, 0, 0.3)
        .sides(6)
        .row(3, {0.12, 0.04, -0.03}),
    on(weapon),
    egg({0.74, 0.84, 0.74}, {0.26, 0, -0.32}, wood | darker).sides(10),
    drum({0.66, 0.8, 0.66}, {0.26, 0, -0.32}, wood).sides(10),
    drum({0.73, 0.08, 0.73}, {0.26, -0.26, -0.32}, metal).sides(10).row(2, {0, 0.52, 0}),
    drum({0.765, 0.24, 0.765}, {0.26, 0, -0.32}, cloth).sides(10),
    star({0.28, 0.28, 0.04}, {0.34, 0, 0.07}, spark).turned(0, 0.2).sides(7),
    cone({0.07, 0.44, 0.07}, {0.3, 0.38, -0.32}, rope).turned(0, pi / 2).bent(1),
    star({0.3, 0.3, 0.06}, {0.47, 0.78, -0.32}, fire).sides(6).glowing().swaying(0.02),
    star({0.17, 0.17, 0.1}, {0.47, 0.78, -0.32}, spark).glowing(),
};

constexpr Piece trapper[]{
    on(head),
    // A fur cap with a striped tail, and a patch over one eye.
    drum({0.66, 0.2, 0.62}, {0, 0.53, -0.02}, hide).turned(-0.15).rounded(0.08).sides(9),
    dome({0.52, 0.14, 0.5}, {0, 0.61, -0.03}, cloth).turned(-0.15).sides(8),
    lens({0.22, 0.2, 0.05}, {0.145, 0.33, 0.275}, ink).turned(0, 0.4).sides(5),
    on(plume),
    egg({0.2, 0.2, 0.5}, {0, 0.46, -0.48}, hide).turned(-0.7).sides(6),
    cone({0.17, 0.24, 0.17}, {0, 0.36, -0.6}, ivory).turned(-2.4).sides(5),
    on(chest),
    drum({0.9, 0.08, 0.64}, {0, 0.27, 0.02}, rope).rolled(-0.7).sides(8).row(2, {0, 0.09, 0}),
    on(hips),
    egg({0.3, 0.34, 0.3}, {-0.36, -0.04, 0.1}, 0xc8683a).sides(6),
    on(weapon),
    rod({0, -0.5, 0}, {0, 0.85, 0}, 0.042, wood),
    cone({0.13, 0.85, 0.13}, {0, 0.82, 0}, silver).turned(0, pi / 2).bent(3.6).sides(5),
    // The net hangs from its other hand, with weights at the hem.
    on(shield),
    rod({0, 0, 0.1}, {0, -0.62, 0.42}, 0.02, rope | paler).sides(3).around(8),
    ring({0.44, 0.04, 0.44}, {0, -0.2, 0}, rope | paler).sides(4),
    ring({0.66, 0.04, 0.66}, {0, -0.42, 0}, rope | paler).sides(5),
    egg({0.11, 0.11, 0.11}, {0, -0.64, 0.42}, metal).sides(4).around(8),
};

constexpr Piece goblin_king[]{
    on(head),
    egg({0.56, 0.26, 0.44}, {0, -0.02, 0.02}, skin).sides(9),
    on(chest),
    egg({0.76, 0.62, 0.72}, {0, 0.12, 0.09}, skin).sides(14),
    lens({0.5, 0.42, 0.12}, {0, 0.11, 0.35}, 0xdcdc84),
    egg({0.04, 0.04, 0.03}, {0, 0.05, 0.465}, skin | darker),
    ring({0.5, 0.04, 0.56}, {0, 0.48, 0.12}, gold).turned(0.45),
    star({0.17, 0.19, 0.05}, {0, 0.34, 0.4}, gold).turned(-0.6).sides(6),
    on(weapon),
    rod({0, -0.24, 0}, {0, 0.3, 0}, 0.05, strap),
    egg({0.15, 0.15, 0.15}, {0, -0.25, 0}, gold),
    cut(Outline::cleaver, {0.52, 0.85, 0.08}, {0.1, 0.2, 0}, silver),
    box({0.09, 0.86, 0.11}, {-0.08, 0.62, 0}, metal).rolled(0.05),
    drum({0.09, 0.09, 0.09}, {0.06, 0.88, 0}, ink).upright(),
};
constexpr Piece king_robed[]{
    on(head),
    drum({0.42, 0.12, 0.42}, {0, 0.55, 0}, gold).tapered(1.12),
    cone({0.15, 0.22, 0.06}, {0, 0.59, 0.2}, gold).turned(0.25).sides(4).around(7),
    egg({0.07, 0.08, 0.05}, {0, 0.55, 0.225}, ruby).glowing(0.4).sides(4).around(7),
    dome({0.34, 0.15, 0.34}, {0, 0.6, 0}, cloth),
    on(chest),
    ring({0.92, 0.2, 0.66}, {0, 0.56, -0.05}, white).turned(0.15),
    egg({0.04, 0.07, 0.04}, {0.4, 0.61, 0.1}, ink).sides(4).row(2, {-0.14, -0.05, 0.13}).twin(),
};
constexpr Piece king_raging[]{
    on(head),
    drum({0.42, 0.1, 0.42}, {0, 0.55, 0}, gold).tapered(1.12),
    cone({0.15, 0.26, 0.06}, {0, 0.58, 0.2}, gold).turned(0.6, 0, 0.3).sides(4).around(5),
    flame(0.62, {0, 0.5, 0}, fire).turned(0, -0.7),
    flame(0.42, {-0.12, 0.52, -0.06}, fire).turned(0, -0.7, 0.3).row(2, {0.22, 0, 0.16}),
    on(chest),
    box({0.025, 0.26, 0.03}, {-0.11, 0.14, 0.45}, gum).rolled(-0.35).row(3, {0.1, 0, 0.005}),
    on_both(arm),
    egg({0.36, 0.28, 0.36}, {0.02, 0.02, 0}, metal).rolled(-0.3),
    cone({0.11, 0.28, 0.11}, {0.1, 0.06, -0.08}, ivory).rolled(-1).row(2, {0, 0, 0.16}),
    on(cape),
    drape({1.0, 0.8, 0.8}, {0, 0.58, -0.09}, cloth, 2.9).tapered(0.55).rounded(0.26),
    on(weapon),
    flame(0.4, {0.27, 0.3, 0}, fire).rolled(-0.5).row(3, {0.02, 0.25, 0}),
};

constexpr Build runt{.size = 0.72,
                     .head = 1.5,
                     .trunk = {0.8, 0.82, 0.9},
                     .arm_length = 0.95,
                     .arm_girth = 0.9,
                     .leg_length = 0.72,
                     .leg_girth = 0.9,
                     .hands = 1.1,
                     .jut = 0.06,
                     .hunch = 0.15};

}  // namespace

Recipe goblin_recipe(Kind kind, int phase) {
  Recipe recipe{
      .style = Style::dagger,
      .build = runt,
      .palette = {0xa9c934, 0xb8452c},
      .weapon_length = 0.82,
      .parts = {{goblin_head, pot_belly, wiry_limbs, fists, bare_feet, ragged_skirt, stabber}}};
  Part& costume = recipe.parts[6];
  if (kind == Kind::archer) {
    recipe.style = Style::bow;
    recipe.palette = {0xbccb3a, 0x8a3b52};
    recipe.build.leg_length = 0.9;
    recipe.build.arm_length = 1.2;
    recipe.build.head = 1.35;
    costume = archer;
  } else if (kind == Kind::shaman) {
    recipe.style = Style::staff;
    recipe.palette = {.skin = 0x6cb86a, .cloth = 0x7440a8, .magic = 0x7dff6b};
    recipe.weapon_length = 1.25;
    recipe.build.size = 0.78;
    costume = shaman;
  } else if (kind == Kind::sapper) {
    recipe.style = Style::keg;
    recipe.palette = {.skin = 0xd2c93c, .cloth = 0xd8322e, .magic = white};
    costume = sapper;
  } else if (kind == Kind::trapper) {
    recipe.style = Style::staff;
    recipe.palette = {0x86b84a, 0x2f7f86};
    recipe.weapon_length = 1.1;
    recipe.build.leg_length = 0.85;
    recipe.build.arm_length = 1.15;
    costume = trapper;
  } else if (kind == Kind::goblin_king) {
    recipe.style = Style::cleaver;
    recipe.build = {.size = 1.5,
                    .head = 1.25,
                    .trunk = {1.15, 1.15, 1.3},
                    .arm_length = 1.12,
                    .arm_girth = 1.4,
                    .leg_length = 0.66,
                    .leg_girth = 1.35,
                    .jut = 0.05};
    recipe.palette = phase == 0 ? Palette{0x8fbb35, 0x8e2aa0}
                                : Palette{.skin = 0x9c9a28, .cloth = 0xa01f30, .magic = 0xff4a2a};
    recipe.weapon_length = 1.05;
    costume = goblin_king;
    recipe.parts[7] = phase == 0 ? Part{king_robed} : Part{king_raging};
    recipe.parts[8] = {bracers, gold};
    if (phase == 0) recipe.parts[9] = long_cape;
  }
  return recipe;
}

}  // namespace gladiator::models::kit
