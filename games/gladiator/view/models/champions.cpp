// The three gladiators' own bodies and faces, which show through any armour.
#include "games/gladiator/view/models/anatomy.hpp"

namespace gladiator::models::kit {
namespace {

constexpr std::uint32_t potion = 0x46e05a, woad = 0x1fa8a0, forest_green = 0x3f7d3a;

constexpr Piece flask[]{
    on(prop),
    box({0.2, 0.18, 0.19}, {}, skin).rounded(0.07).sides(1),
    egg({0.36, 0.36, 0.36}, {0.05, -0.17, 0.04}, potion).glowing(0.6).sides(8),
    rod({0.05, 0, 0.04}, {0.05, 0.24, 0.04}, 0.05, potion | paler).tapered(1.25).glowing(0.4),
};

constexpr Piece bearded_face[]{
    on(head),
    box({0.52, 0.56, 0.52}, {0, 0.27, 0.02}, skin).rounded(0.18).sides(3),
    // The beard, the nose, the ears and a scar.
    box({0.5, 0.25, 0.4}, {0, 0.045, 0.115}, hair).rounded(0.11).tapered(1.12).sides(3),
    box({0.05, 0.3, 0.11}, {0.252, 0.27, 0.075}, hair).twin(),
    egg({0.15, 0.055, 0.07}, {0.06, 0.165, 0.305}, hair).rolled(-0.25).twin(),
    box({0.105, 0.13, 0.1}, {0, 0.24, 0.295}, skin).rounded(0.04).tapered(0.55).turned(-0.3),
    egg({0.08, 0.14, 0.1}, {0.265, 0.27, -0.02}, skin).twin(),
    box({0.014, 0.07, 0.012}, {-0.2, 0.225, 0.244}, 0xc2604a).turned(0, -0.6, 0.4),
    on(eyes),
    lens({0.145, 0.125, 0.02}, {0.118, 0.304, 0.273}, ink).turned(0, 0.18).twin(),
    lens({0.135, 0.115, 0.028}, {0.118, 0.292, 0.277}, white).turned(0, 0.18).glowing(0.5).twin(),
    lens({0.075, 0.095, 0.02}, {0.112, 0.296, 0.295}, 0x23364f).twin(),
    egg({0.022, 0.022, 0.012}, {-0.125, 0.312, 0.312}, white)
        .glowing()
        .sides(4)
        .row(2, {0.224, 0, 0}),
    on_both(brow),
    box({0.17, 0.056, 0.06}, {0.122, 0.378, 0.285}, hair | darker).turned(0, 0.2, 0.05),
    on(jaw),
    lens({0.25, 0.15, 0.012}, {0, 0.075, 0.325}, skin),
    lens({0.21, 0.115, 0.014}, {0, 0.08, 0.332}, 0x48101e),
    lens({0.17, 0.045, 0.01}, {0, 0.112, 0.343}, white).glowing(0.5),
    lens({0.11, 0.04, 0.01}, {0, 0.048, 0.343}, 0xe8586a).sides(5),
};

constexpr Piece tousled_hair[]{
    on(head),
    dome({0.6, 0.25, 0.6}, {0, 0.42, 0}, hair).turned(-0.18).sides(11),
    box({0.54, 0.34, 0.26}, {0, 0.29, -0.15}, hair).rounded(0.11),
    box({0.04, 0.22, 0.08}, {0.25, 0.3, 0.09}, hair).twin(),
    cone({0.32, 0.36, 0.24}, {0, 0.52, 0.2}, hair)
        .turned(-0.1)
        .bent(-1.5)
        .sides(6)
        .row(3, {0, 0.01, -0.16}),
    cone({0.24, 0.32, 0.2}, {0.16, 0.48, 0.14}, hair)
        .turned(-0.3, -0.25, -0.2)
        .bent(-1.3)
        .sides(5)
        .row(3, {0.005, -0.015, -0.15})
        .twin(),
};

constexpr Piece huntress[]{
    on(head),
    box({0.44, 0.54, 0.5}, {0, 0.28, 0.03}, skin).rounded(0.19).tapered(1.18).sides(3),
    egg({0.06, 0.08, 0.07}, {0, 0.215, 0.29}, skin).sides(6),
    // War paint, and the locks that frame her face.
    box({0.11, 0.022, 0.02}, {0.165, 0.2, 0.25}, woad)
        .turned(0, 0.6, 0.2)
        .row(2, {-0.005, -0.04, -0.008})
        .twin(),
    cut(Outline::leaf, {0.16, 0.5, 0.07}, {0.255, 0.47, 0.08}, hair).turned(0, 1.2, pi).twin(),
    box({0.52, 0.42, 0.26}, {0, 0.27, -0.14}, hair).rounded(0.11).sides(1),
    on(eyes),
    lens({0.17, 0.145, 0.02}, {0.122, 0.312, 0.275}, ink).turned(0, 0.22, 0.2).twin(),
    lens({0.135, 0.115, 0.028}, {0.116, 0.294, 0.28}, white).turned(0, 0.2).glowing(0.5).twin(),
    lens({0.08, 0.1, 0.02}, {0.11, 0.297, 0.298}, 0x17603c).twin(),
    egg({0.024, 0.024, 0.012}, {-0.125, 0.315, 0.316}, white)
        .glowing()
        .sides(4)
        .row(2, {0.224, 0, 0}),
    on_both(brow),
    box({0.16, 0.03, 0.04}, {0.122, 0.395, 0.28}, hair | darker).turned(0, 0.2, 0.08),
    on(jaw),
    lens({0.17, 0.12, 0.02}, {0, 0.115, 0.272}, 0xc83c4c).turned(0.4),
    lens({0.11, 0.04, 0.012}, {0, 0.125, 0.293}, white).glowing(0.5),
    // Her ponytail streams from under any helmet.
    on(plume),
    egg({0.17, 0.17, 0.17}, {0, 0.36, -0.36}, woad).sides(6),
    egg({0.28, 0.34, 0.42}, {0, 0.34, -0.57}, hair).turned(-0.5).sides(8),
    cone({0.3, 0.85, 0.32}, {0, 0.3, -0.66}, hair).turned(-2.9).bent(0.7).sides(7),
    on(chest),
    rod({0, 0.48, 0}, {0, 0.68, 0.02}, 0.12, skin),
    egg({0.82, 0.24, 0.34}, {0, 0.47, -0.02}, skin).sides(9),
    ring({0.52, 0.14, 0.48}, {0, 0.57, 0.02}, forest_green).turned(0.2).sides(6),
};
constexpr Piece bodice[]{
    on(chest),
    drum({0.44, 0.5, 0.34}, {0, 0.2, 0}, skin).tapered(1.5).rounded(0.08).sides(10),
    egg({0.62, 0.28, 0.42}, {0, 0.37, 0.06}, skin).sides(10),
    box({0.12, 0.025, 0.03}, {0, 0.06, 0.185}, rope).row(3, {0, 0.065, 0.016}),
};
constexpr Piece swept_hair[]{
    on(head),
    dome({0.6, 0.27, 0.62}, {0, 0.42, 0.01}, hair).turned(-0.18).sides(11),
    egg({0.36, 0.16, 0.2}, {-0.1, 0.53, 0.23}, hair).rolled(0.35).sides(7),
    cut(Outline::leaf, {0.12, 0.46, 0.03}, {-0.3, 0.44, -0.04}, white).turned(0, pi / 2, -0.5),
};

constexpr Piece titan[]{
    on(head),
    // A beard to his chest, in a gold ring.
    cone({0.5, 0.52, 0.3}, {0, 0.02, 0.2}, hair).turned(2.65).sides(7),
    drum({0.2, 0.07, 0.15}, {0, -0.3, 0.37}, gold).turned(-0.5).sides(6),
    // The iron collar that he was brought in.
    on(chest),
    ring({0.64, 0.12, 0.52}, {0, 0.58, -0.01}, iron).turned(0.2).sides(5),
};
constexpr Piece shaven_head[]{
    on(head),
    dome({0.53, 0.22, 0.54}, {0, 0.44, 0.01}, skin).sides(10),
    cone({0.14, 0.24, 0.22}, {0, 0.58, 0.14}, hair).bent(-0.9).sides(5).row(3, {0, 0, -0.14}),
};

}  // namespace

Physique physique_of(Champion champion) {
  switch (champion) {
    case Champion::veteran: break;
    case Champion::huntress:
      return {.build = {.size = 0.96,
                        .head = 1.02,
                        .trunk = {0.76, 0.95, 0.84},
                        .arm_girth = 0.78,
                        .leg_length = 1.14,
                        .leg_girth = 0.84,
                        .hands = 0.88},
              .skin = 0xf8c9a0,
              .hair = 0xe2571e,
              .trunk = {bodice, forest_green},
              .bare_head = swept_hair,
              .parts = {{huntress, wiry_limbs, flask}}};
    case Champion::titan:
      return {.build = {.size = 1.17,
                        .head = 0.84,
                        .trunk = {1.25, 1.14, 1.25},
                        .arm_length = 1.08,
                        .arm_girth = 1.32,
                        .leg_length = 0.9,
                        .leg_girth = 1.25,
                        .hands = 0.98,
                        .jut = 0.04},
              .skin = 0xa8704c,
              .hair = 0x8c8c9c,
              .trunk = muscled_trunk,
              .bare_head = shaven_head,
              .wears_bracers = false,
              .parts = {{bearded_face, muscled_limbs, flask, titan}}};
  }
  return {.skin = 0xf2b07e,
          .hair = 0x63341f,
          .trunk = muscled_trunk,
          .bare_head = tousled_hair,
          .parts = {{bearded_face, muscled_limbs, flask}}};
}

}  // namespace gladiator::models::kit
