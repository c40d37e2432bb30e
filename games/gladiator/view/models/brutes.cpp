// The big foes of flesh and blood: the wolves, the orcs, the troll and the knight.
#include "games/gladiator/view/models/anatomy.hpp"

namespace gladiator::models::kit {
namespace {

constexpr std::uint32_t ruff = 0xd9dce6, bark = 0x77502f;

constexpr Piece wolf[]{
    on(head),
    egg({0.54, 0.48, 0.54}, {0, 0.28, 0}, skin),
    box({0.29, 0.42, 0.18}, {0, 0.215, 0.35}, skin).rounded(0.07).tapered(0.72).upright(),
    egg({0.13, 0.1, 0.1}, {0, 0.265, 0.55}, ink),
    egg({0.22, 0.16, 0.4}, {0, 0.12, 0.18}, gum).sides(6),
    cone({0.055, 0.11, 0.055}, {0.08, 0.16, 0.49}, white)
        .turned(pi)
        .sides(4)
        .row(3, {0.013, 0.012, -0.09})
        .twin(),
    cone({0.2, 0.3, 0.16}, {0.18, 0.2, 0}, ruff)
        .turned(-0.5, 0, -1.75)
        .sides(5)
        .row(2, {-0.03, -0.1, 0})
        .twin(),
    on(eyes),
    egg({0.15, 0.09, 0.08}, {0.135, 0.345, 0.205}, magic).turned(0, 0.55, 0.3).glowing().twin(),
    egg({0.035, 0.07, 0.03}, {0.145, 0.345, 0.243}, ink).twin(),
    on_both(brow),
    box({0.2, 0.06, 0.1}, {0.13, 0.395, 0.22}, ink).turned(0, 0.5, 0.3),
    on(jaw),
    box({0.24, 0.46, 0.1}, {0, 0.06, 0.27}, ruff).rounded(0.045).tapered(0.7).upright(),
    cone({0.045, 0.08, 0.045}, {0.06, 0.09, 0.44}, white).sides(4).twin(),
    on(ears),
    cut(Outline::ear, {0.21, 0.36, 0.09}, {0.16, 0.42, -0.05}, skin).turned(-0.2, 0.3, -0.4).twin(),
    cut(Outline::ear, {0.11, 0.23, 0.04}, {0.185, 0.47, -0.02}, 0xd0808a)
        .turned(-0.2, 0.3, -0.4)
        .twin(),
    on(chest),
    egg({0.44, 0.5, 0.38}, {0, 0.08, 0}, skin).sides(9),
    egg({0.8, 0.6, 0.6}, {0, 0.38, 0}, skin),
    cone({0.24, 0.32, 0.14}, {0.09, 0.46, 0.24}, ruff)
        .turned(2.9)
        .sides(5)
        .row(2, {-0.04, -0.16, 0})
        .twin(),
    cone({0.26, 0.4, 0.24}, {0.12, 0.58, -0.04}, skin | darker)
        .turned(-0.7, -0.3)
        .bent(-0.7)
        .sides(5)
        .row(4, {-0.01, -0.11, -0.045})
        .twin(),
    ring({0.56, 0.1, 0.56}, {0, 0.58, 0.13}, cloth).turned(0.6).sides(8),
    on(cape),
    egg({0.24, 0.26, 0.62}, {0, -0.12, -0.44}, skin).turned(-0.35).sides(8),
    cone({0.19, 0.3, 0.19}, {0, -0.19, -0.66}, ruff).turned(-1.7).bent(0.8),
    on_both(arm),
    cone({0.24, 0.34, 0.2}, {0.05, 0.04, 0}, skin | darker)
        .turned(-0.9, -0.7)
        .bent(-0.8)
        .sides(5)
        .row(2, {0.02, -0.12, 0}),
    on_both(forearm),
    cone({0.14, 0.26, 0.14}, {0, -0.08, -0.05}, skin | darker).turned(-0.8).sides(5),
    drum({0.23, 0.08, 0.23}, {0, -0.21, 0}, metal).sides(8),
    on(weapon),
    egg({0.24, 0.28, 0.25}, {}, skin | darker),
    cone({0.07, 0.28, 0.07}, {-0.03, 0.08, -0.08}, ivory)
        .turned(0, pi / 2)
        .bent(1.1)
        .sides(4)
        .row(3, {0.03, 0, 0.08}),
    on(shield),
    egg({0.25, 0.24, 0.28}, {}, skin | darker),
    cone({0.07, 0.28, 0.07}, {-0.08, 0, 0.08}, ivory)
        .upright()
        .bent(1.1)
        .sides(4)
        .row(3, {0.08, 0, 0}),
};

constexpr Piece pack_mother[]{
    on(head),
    // Antlers for a crown, and the moon on her brow.
    cone({0.08, 0.5, 0.08}, {0.1, 0.46, 0.06}, trim).turned(-0.2, 0, -0.25).bent(-0.8).twin(),
    cone({0.06, 0.22, 0.06}, {0.15, 0.64, 0.01}, trim).turned(0.7, 0, -0.3).sides(4).twin(),
    star({0.12, 0.16, 0.04}, {0, 0.45, 0.2}, magic).turned(-0.7).sides(4).glowing(),
    on(chest),
    cone({0.34, 0.56, 0.28}, {0.28, 0.52, 0.08}, hair)
        .turned(-0.8, -0.6, -0.5)
        .bent(-0.8)
        .sides(5)
        .row(3, {-0.03, -0.02, -0.16})
        .twin(),
    cone({0.08, 0.2, 0.06}, {0.06, 0.46, 0.37}, trim)
        .turned(2.8)
        .sides(4)
        .row(3, {0.1, 0.03, -0.05})
        .twin(),
    on(cape),
    cone({0.2, 0.42, 0.2}, {0.04, -0.04, -0.3}, hair)
        .turned(-1.2, -0.2)
        .bent(-0.6)
        .sides(5)
        .row(3, {0, -0.05, -0.14})
        .twin(),
    on(weapon),
    cone({0.08, 0.46, 0.08}, {-0.03, 0.08, -0.08}, trim)
        .turned(0, pi / 2)
        .bent(1.1)
        .sides(4)
        .row(3, {0.03, 0, 0.08}),
};
constexpr Piece mother_cornered[]{
    on(head),
    flame(0.22, {0.16, 0.34, 0.22}, magic).turned(-0.6, 0, -0.5).twin(),
    box({0.02, 0.2, 0.02}, {-0.255, 0.27, 0.02}, ruby).turned(0.4).row(3, {0.008, 0, 0.055}),
    on(chest),
    cone({0.2, 0.7, 0.24}, {0, 0.6, -0.08}, ruby)
        .turned(-0.6)
        .bent(-0.4)
        .sides(5)
        .row(4, {0, -0.14, -0.05}),
    on_both(arm),
    cone({0.16, 0.44, 0.16}, {0.08, 0.04, -0.04}, ruby).turned(-0.7, 0, -0.6).sides(5),
};

constexpr Piece tusked_head[]{
    on(head),
    box({0.54, 0.46, 0.5}, {0, 0.31, 0.02}, skin).rounded(0.17).tapered(0.88).sides(3),
    egg({0.42, 0.2, 0.36}, {0, 0.1, 0.08}, gum).sides(6),
    egg({0.19, 0.11, 0.12}, {0, 0.24, 0.28}, skin | darker),
    on(eyes),
    egg({0.13, 0.1, 0.06}, {0.115, 0.315, 0.245}, magic).turned(0, 0.25).glowing(0.8).twin(),
    egg({0.045, 0.06, 0.03}, {0.11, 0.315, 0.272}, ink).sides(5).twin(),
    on_both(brow),
    box({0.21, 0.075, 0.11}, {0.115, 0.39, 0.25}, skin | darker).turned(0, 0.2, 0.1),
    on(jaw),
    box({0.46, 0.24, 0.42}, {0, 0.025, 0.115}, skin).rounded(0.1).tapered(1.2),
    cone({0.095, 0.22, 0.095}, {0.19, 0.11, 0.3}, ivory)
        .turned(0.3, 0, -0.25)
        .bent(-0.6)
        .sides(5)
        .twin(),
    box({0.055, 0.06, 0.03}, {0.045, 0.155, 0.31}, ivory).twin(),
    on(ears),
    cut(Outline::ear, {0.16, 0.27, 0.06}, {0.23, 0.3, -0.02}, skin).turned(0, 0.5, -1.2).twin(),
};

constexpr Piece orc[]{
    on(head),
    drum({0.13, 0.1, 0.13}, {0, 0.56, -0.05}, cloth),
    // An iron cap, and a ring through his nose.
    dome({0.52, 0.15, 0.52}, {0, 0.44, 0.01}, metal).turned(-0.1).sides(9),
    ring({0.12, 0.025, 0.12}, {0, 0.19, 0.335}, gold).upright().sides(4),
    on(plume),
    cone({0.24, 0.42, 0.24}, {0, 0.58, -0.05}, ink).turned(-0.5).bent(-2).sides(5),
    on(chest),
    drum({0.86, 0.09, 0.56}, {0, 0.31, 0.01}, strap).rolled(-0.75).sides(10),
    on(arm),
    dome({0.48, 0.27, 0.46}, {0.02, -0.02, 0}, metal).rolled(-0.3).sides(9),
    drum({0.5, 0.05, 0.48}, {0.02, -0.02, 0}, strap).rolled(-0.3).sides(9),
    cone({0.12, 0.27, 0.12}, {0.1, 0.15, -0.09}, ivory).rolled(-0.45).sides(5).row(2, {0, 0, 0.18}),
    on(weapon),
    rod({0, -0.45, 0}, {0, 1.1, 0}, 0.045, hide),
    cut(Outline::axe, {0.46, 0.72, 0.09}, {0.24, 0.62, 0}, silver),
    cone({0.18, 0.28, 0.1}, {-0.05, 0.98, 0}, silver).rolled(pi / 2).sides(4),
    box({0.16, 0.27, 0.13}, {0, 0.98, 0}, metal),
    cone({0.1, 0.2, 0.1}, {0, 1.1, 0}, metal).sides(4),
};

constexpr Piece warlord[]{
    on(head),
    ring({0.13, 0.03, 0.13}, {0, 0.19, 0.335}, gold).upright().sides(4),
    on(chest),
    drum({0.88, 0.11, 0.58}, {0, 0.31, 0.01}, strap).rolled(0.75).sides(10).twin(),
    lens({0.24, 0.24, 0.1}, {0, 0.32, 0.28}, ivory).sides(6),
    lens({0.06, 0.07, 0.03}, {0.05, 0.32, 0.36}, ink).sides(3).twin(),
    on_both(arm),
    dome({0.52, 0.28, 0.5}, {0.02, -0.02, 0}, metal).rolled(-0.3).sides(9),
    drum({0.54, 0.05, 0.52}, {0.02, -0.02, 0}, trim).rolled(-0.3).sides(9),
    cone({0.13, 0.36, 0.13}, {0.1, 0.15, -0.1}, ivory).rolled(-0.5).sides(5).row(2, {0, 0, 0.2}),
    on(weapon),
    rod({0, -0.24, 0}, {0, 0.3, 0}, 0.05, gum),
    cut(Outline::cleaver, {0.5, 0.95, 0.08}, {0.1, 0.2, 0}, silver),
    box({0.1, 0.96, 0.11}, {-0.08, 0.67, 0}, metal).rolled(0.05),
    cone({0.1, 0.16, 0.08}, {-0.12, 0.45, 0}, trim)
        .rolled(pi / 2)
        .sides(4)
        .row(3, {-0.01, 0.25, 0}),
    // The hook hangs on its chain.
    on(shield),
    ring({0.11, 0.035, 0.17}, {0, -0.12, 0.1}, iron).upright().sides(4).row(2, {0, -0.2, 0}),
    ring({0.11, 0.035, 0.17}, {0, -0.22, 0.1}, iron).turned(pi / 2, pi / 2).sides(4),
    cone({0.12, 0.8, 0.12}, {0, -0.38, 0.1}, silver).turned(0, pi + 0.6, pi).bent(-3.8).sides(5),
};
constexpr Piece warlord_helmed[]{
    on(head),
    dome({0.58, 0.24, 0.58}, {0, 0.43, 0.01}, metal).turned(-0.1).sides(9),
    drum({0.6, 0.06, 0.6}, {0, 0.45, 0.01}, trim).turned(-0.1).sides(9),
    cone({0.17, 0.56, 0.17}, {0.22, 0.5, 0}, ivory).turned(1.4, pi / 2).bent(-1.7).twin(),
    on(cape),
    drape({1.0, 1.0, 0.8}, {0, 0.58, -0.09}, cloth, 2.9).tapered(0.55).rounded(0.12),
};
constexpr Piece warlord_raging[]{
    on(head),
    cone({0.17, 0.44, 0.22}, {0, 0.48, 0.14}, ruby).bent(-0.8).sides(5).row(4, {0, -0.01, -0.12}),
    box({0.04, 0.3, 0.02}, {0.12, 0.37, 0.272}, white).twin(),
    on(cape),
    drape({1.0, 0.7, 0.8}, {0, 0.58, -0.09}, cloth, 2.9).tapered(0.55).rounded(0.32),
    on(weapon),
    flame(0.42, {0.27, 0.3, 0}, fire).rolled(-0.5).row(3, {0.02, 0.28, 0}),
    on(shield),
    flame(0.4, {0, -0.66, 0.14}, fire),
};

constexpr Piece troll[]{
    on(head),
    egg({0.19, 0.17, 0.24}, {0, 0.22, 0.32}, skin | paler).turned(0.5),
    on(chest),
    egg({0.62, 0.5, 0.56}, {0, 0.1, 0.07}, skin | paler),
    drum({0.88, 0.07, 0.62}, {0, 0.33, 0.02}, rope).rolled(0.7).sides(10).twin(),
    drum({0.15, 0.05, 0.15}, {0, 0.33, 0.33}, metal).upright(),
    // The palisade on his back.
    rod({0.07, 0.05, -0.3}, {0.08, 0.92, -0.36}, 0.068, bark).row(3, {0.135, -0.05, 0.02}).twin(),
    cone({0.135, 0.18, 0.135}, {0.08, 0.93, -0.36}, wood | paler)
        .row(3, {0.135, -0.05, 0.02})
        .twin(),
    box({0.88, 0.07, 0.19}, {0, 0.72, -0.33}, metal),
    on(weapon),
    rod({0, -0.25, 0}, {0, 0.9, 0}, 0.06, bark).tapered(2.8).sides(8),
    drum({0.33, 0.08, 0.33}, {0, 0.66, 0}, metal).sides(8),
    drum({0.39, 0.2, 0.39}, {0, 0.97, 0}, metal).sides(8),
    cone({0.1, 0.14, 0.1}, {0, 0.97, 0.18}, silver).upright().sides(4).around(6),
    rod({0, 0.36, 0}, {-0.22, 0.52, 0.04}, 0.04, bark),
    cut(Outline::leaf, {0.13, 0.2, 0.03}, {-0.22, 0.52, 0.04}, 0x6cb83a).rolled(0.6),
    on(prop),
    box({0.2, 0.2, 0.19}, {}, skin),
    egg({0.62, 0.58, 0.58}, {0, 0.3, 0}, 0x9a948e).sides(7).rough(),
};
constexpr Piece troll_helmed[]{
    on(head),
    dome({0.54, 0.2, 0.54}, {0, 0.45, 0}, metal).turned(-0.15),
    cone({0.13, 0.3, 0.13}, {0.22, 0.5, 0}, ivory).turned(1.1, pi / 2).bent(-1.2).twin(),
    on(chest),
    rod({0, 0.7, -0.42}, {0, 1.2, -0.45}, 0.018, strap),
    cut(Outline::kite, {0.18, 0.42, 0.02}, {0, 1.1, -0.86}, cloth)
        .turned(0, pi / 2, pi / 2)
        .swaying(0.03),
};
constexpr Piece troll_burning[]{
    on(head),
    cone({0.16, 0.3, 0.18}, {0, 0.48, 0.1}, ruby).bent(-0.8).sides(5).row(3, {0, 0, -0.12}),
    on(chest),
    flame(0.46, {0.1, 0.9, -0.34}, fire).row(2, {0.22, -0.12, 0.03}).twin(),
    flame(0.26, {0.1, 0.9, -0.28}, spark).row(2, {0.22, -0.12, 0.03}).twin(),
    on_both(arm),
    cone({0.13, 0.2, 0.13}, {0.06, 0.1, -0.07}, 0x5a5560)
        .rolled(-0.5)
        .sides(4)
        .row(3, {0.02, -0.02, 0.07}),
    on(weapon),
    flame(0.55, {0, 1.02, 0}, fire),
    flame(0.32, {0, 1.02, 0.06}, spark),
};

constexpr Piece knight[]{
    on(head),
    drum({0.56, 0.5, 0.58}, {0, 0.24, 0.02}, metal).rounded(0.05).sides(10),
    dome({0.54, 0.17, 0.56}, {0, 0.48, 0.02}, metal).sides(10),
    box({0.4, 0.13, 0.2}, {0, 0.3, 0.215}, ink),
    box({0.055, 0.5, 0.06}, {0, 0.3, 0.315}, trim),
    box({0.025, 0.11, 0.03}, {0.08, 0.11, 0.29}, ink).row(2, {0.06, 0, -0.025}).twin(),
    cone({0.15, 0.5, 0.15}, {0.24, 0.42, 0}, ivory).turned(1.3, pi / 2).bent(-1.6).twin(),
    on(eyes),
    box({0.15, 0.055, 0.06}, {0.11, 0.295, 0.3}, magic).rolled(0.15).glowing().twin(),
    on_both(brow),
    box({0.24, 0.05, 0.12}, {0.115, 0.38, 0.27}, trim).turned(0, 0.3),
    on(plume),
    cut(Outline::crest, {0.6, 0.36, 0.13}, {0, 0.55, -0.14}, cloth).turned(0, -pi / 2),
    on(chest),
    box({0.46, 0.6, 0.36}, {0, 0.27, 0.01}, metal).rounded(0.15).tapered(1.6).sides(3),
    drum({0.5, 0.12, 0.48}, {0, 0.57, 0.02}, metal | darker).sides(10),
    cut(Outline::kite, {0.3, 0.36, 0.05}, {0, 0.14, 0.24}, cloth).turned(0.18),
    star({0.16, 0.22, 0.04}, {0, 0.34, 0.3}, trim).sides(4).turned(0.18),
    on_both(arm),
    cone({0.12, 0.26, 0.12}, {0.1, 0.16, 0}, trim).rolled(-0.5).sides(5),
    on(weapon),
    rod({0, -0.36, 0}, {0, 0.14, 0}, 0.04, gum),
    egg({0.13, 0.15, 0.13}, {0, -0.38, 0}, trim).sides(4),
    cut(Outline::sabre, {0.14, 0.34, 0.1}, {0, 0.14, 0}, trim).rolled(-1.5).twin(),
    cut(Outline::blade, {0.25, 1.3, 0.07}, {0, 0.16, 0}, 0x9aa3b8),
    cut(Outline::blade, {0.05, 0.95, 0.09}, {0, 0.24, 0}, magic).glowing(),
};

constexpr Recipe wolf_recipe{.style = Style::beast,
                             .build = {.size = 1.08,
                                       .head = 1.2,
                                       .trunk = {0.92, 1, 1},
                                       .arm_length = 1.15,
                                       .arm_girth = 0.85,
                                       .leg_length = 0.85,
                                       .leg_girth = 0.9,
                                       .jut = 0.14,
                                       .hunch = 0.55},
                             .palette = {.skin = 0x667094, .cloth = 0xa8362e, .magic = 0xffb52e},
                             .weapon_length = 0.35,
                             .parts = {{wolf, muscled_limbs, bare_feet, ragged_skirt}}};
constexpr Recipe orc_recipe{
    .style = Style::brute,
    .build = {.size = 1.17,
              .head = 0.98,
              .trunk = {1.12, 1.12, 1.2},
              .arm_length = 1.08,
              .arm_girth = 1.12,
              .leg_length = 0.9,
              .leg_girth = 1.1,
              .hands = 1.1,
              .jut = 0.08,
              .hunch = 0.12},
    .palette =
        {.skin = 0x58a070, .cloth = 0xa8362e, .metal = 0x666c7d, .trim = ivory, .magic = 0xffc23a},
    .weapon_length = 1.25,
    .parts = {
        {tusked_head, muscled_trunk, muscled_limbs, fists, {boots, strap}, ragged_skirt, orc}}};
constexpr Recipe troll_recipe{
    .style = Style::brute,
    .build = {.size = 1.5,
              .head = 1.05,
              .trunk = {1.15, 1.3, 1.3},
              .arm_length = 1.25,
              .arm_girth = 1.2,
              .leg_length = 0.72,
              .leg_girth = 1.2,
              .hands = 1.15,
              .jut = 0.16,
              .hunch = 0.2},
    .palette = {.skin = 0x6f97ad, .cloth = 0xb8452c, .metal = 0x666c7d, .trim = ivory},
    .weapon_length = 1.07,
    .parts = {{troll_helmed,
               tusked_head,
               muscled_trunk,
               muscled_limbs,
               fists,
               bare_feet,
               ragged_skirt,
               {bracers, metal},
               troll}}};
constexpr Recipe knight_recipe{
    .style = Style::greatsword,
    .build = {.size = 1.08, .head = 0.92, .arm_length = 1.08, .arm_girth = 1.1, .leg_girth = 1.1},
    .palette = {.skin = 0x2f2d40,
                .cloth = 0xa81f38,
                .metal = 0x484a63,
                .trim = 0xb9a26a,
                .magic = 0xff4a3a},
    .weapon_length = 1.46,
    .parts = {{knight,
               wiry_limbs,
               plate_limbs,
               {fists, metal},
               {boots, metal},
               {bracers, metal},
               belted_skirt,
               long_cape}}};

Recipe pack_mother_recipe(int phase) {
  Recipe recipe = wolf_recipe;
  recipe.build.size = 1.62;
  recipe.build.head = 1.15;
  recipe.build.trunk = {1, 1.08, 1.1};
  recipe.build.arm_girth = 1;
  recipe.weapon_length = 0.48;
  recipe.palette = {
      .skin = 0xc4c8dc, .cloth = 0x2f5f9a, .trim = ivory, .magic = 0x5ce0ff, .hair = white};
  recipe.parts[4] = pack_mother;
  if (phase == 0) return recipe;
  recipe.build.hunch = 0.65;
  recipe.palette.skin = 0x8c84a0;
  recipe.palette.hair = 0x4a3c58;
  recipe.palette.magic = 0xff4a2a;
  recipe.parts[5] = mother_cornered;
  return recipe;
}

Recipe warlord_recipe(int phase) {
  Recipe recipe = orc_recipe;
  recipe.style = Style::cleaver;
  recipe.build.size = 1.5;
  recipe.build.trunk = {1.2, 1.15, 1.25};
  recipe.build.arm_girth = 1.2;
  recipe.build.hands = 1;
  recipe.weapon_length = 1.15;
  recipe.palette = {.skin = 0x4a8a58, .cloth = 0x9c1f2a, .metal = 0x484a63, .magic = 0xffc23a};
  recipe.parts[6] = warlord;
  recipe.parts[7] = warlord_helmed;
  if (phase == 0) return recipe;
  recipe.build.hunch = 0.25;
  recipe.palette.skin = 0xa8583c;
  recipe.palette.magic = white;
  recipe.parts[7] = warlord_raging;
  return recipe;
}

}  // namespace

Recipe brute_recipe(Kind kind, int phase) {
  if (kind == Kind::pack_mother) return pack_mother_recipe(phase);
  if (kind == Kind::warlord) return warlord_recipe(phase);
  if (kind == Kind::wolf) return wolf_recipe;
  if (kind == Kind::orc) return orc_recipe;
  if (kind == Kind::knight) return knight_recipe;
  Recipe recipe = troll_recipe;
  if (phase > 0) {
    recipe.parts[0] = troll_burning;
    recipe.palette.skin = 0x9a7396;
    recipe.palette.magic = 0xff4a2a;
  }
  return recipe;
}

}  // namespace gladiator::models::kit
