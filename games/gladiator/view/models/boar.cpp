// The wild boar, which goes on four legs.
#include "games/gladiator/view/models/kit.hpp"

namespace gladiator::models::kit {
namespace {

constexpr std::uint32_t snout = 0xe8948a, bristle = 0x3d2a2c;

constexpr Piece boar[]{
    on(hips),
    egg({0.7, 0.68, 0.8}, {0, 0.02, 0}, skin),
    cone({0.16, 0.28, 0.22}, {0, 0.26, -0.18}, bristle)
        .turned(-0.6)
        .bent(-0.6)
        .sides(5)
        .row(2, {0, 0.05, 0.16}),
    on(chest),
    egg({0.88, 0.98, 0.95}, {0, 0.1, -0.06}, skin),
    cone({0.22, 0.46, 0.28}, {0, 0.44, -0.32}, bristle)
        .turned(-0.5)
        .bent(-0.7)
        .sides(5)
        .row(4, {0, 0.025, 0.16}),
    cone({0.2, 0.32, 0.2}, {0.2, 0.42, -0.2}, skin | darker)
        .turned(-0.8, 0, -0.6)
        .sides(5)
        .row(3, {0, 0.01, 0.16})
        .twin(),
    // The goblins' spiked girth, and a hunter's arrow.
    drum({0.88, 0.16, 0.96}, {0, 0.08, -0.24}, cloth).upright(),
    cone({0.1, 0.17, 0.1}, {0.42, 0, -0.24}, silver)
        .rolled(-1.4)
        .sides(4)
        .row(2, {-0.03, 0.24, 0})
        .twin(),
    rod({-0.2, 0.2, -0.6}, {-0.34, 0.68, -0.88}, 0.018, wood),
    cut(Outline::leaf, {0.12, 0.2, 0.03}, {-0.32, 0.6, -0.84}, white).turned(0, pi / 2, -0.5),
    on(cape),
    cone({0.08, 0.36, 0.08}, {0, 0.1, -0.85}, skin).turned(-1.3).bent(1.8).sides(5),
    egg({0.11, 0.17, 0.11}, {0, 0.36, -1.0}, bristle).sides(5),
    on(head),
    egg({0.68, 0.68, 0.66}, {0, 0.06, 0.1}, skin),
    drum({0.42, 0.4, 0.36}, {0, -0.02, 0.46}, skin).tapered(0.75).upright(),
    drum({0.36, 0.1, 0.3}, {0, -0.01, 0.68}, snout).upright(),
    egg({0.07, 0.11, 0.04}, {0.07, -0.01, 0.73}, gum).sides(5).twin(),
    ring({0.17, 0.035, 0.17}, {0, -0.13, 0.74}, gold).upright().sides(6),
    cone({0.2, 0.26, 0.16}, {0.28, -0.06, 0.04}, skin | paler)
        .turned(-0.7, 0, -1.9)
        .sides(5)
        .twin(),
    on(eyes),
    egg({0.18, 0.15, 0.1}, {0.19, 0.19, 0.33}, magic).turned(0, 0.7, 0.3).glowing(0.8).twin(),
    egg({0.06, 0.09, 0.04}, {0.205, 0.185, 0.375}, ink).turned(0, 0.7).twin(),
    on_both(brow),
    box({0.24, 0.07, 0.11}, {0.18, 0.27, 0.33}, bristle).turned(0, 0.6, 0.25),
    on(ears),
    cut(Outline::ear, {0.24, 0.34, 0.08}, {0.22, 0.28, 0.02}, skin).turned(0, 0.4, -0.7).twin(),
    cut(Outline::ear, {0.13, 0.22, 0.04}, {0.265, 0.32, 0.04}, snout).turned(0, 0.4, -0.7).twin(),
    on(jaw),
    box({0.36, 0.46, 0.13}, {0, -0.22, 0.36}, skin | paler).rounded(0.055).tapered(0.8).upright(),
    cone({0.14, 0.52, 0.14}, {0.17, -0.2, 0.46}, ivory).turned(1.1, 0.8).bent(-1.5).sides(6).twin(),
    on_both(arm),
    egg({0.3, 0.46, 0.34}, {0, -0.06, 0}, skin).sides(8),
    on_both(forearm),
    rod({}, {0, -0.2, 0}, 0.095, skin | darker).tapered(0.8),
    box({0.08, 0.11, 0.18}, {0.045, -0.225, 0.02}, bristle).tapered(0.8).twin(),
    on_both(thigh),
    egg({0.3, 0.48, 0.4}, {0, -0.05, 0}, skin).sides(8),
    on_both(shin),
    rod({}, {0, -0.2, 0}, 0.085, skin | darker).tapered(0.8),
    box({0.08, 0.11, 0.18}, {0.045, -0.225, 0.02}, bristle).tapered(0.8).twin(),
};

}  // namespace

Recipe boar_recipe() {
  return {.style = Style::quadruped,
          .build = {.size = 1.05},
          .palette = {.skin = 0x8a5a40, .cloth = 0xb8452c, .magic = 0xffd24a},
          .weapon_length = 0.75,
          .parts = {{boar}}};
}

}  // namespace gladiator::models::kit
