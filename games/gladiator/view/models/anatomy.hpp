// The bodies and the clothes that several characters share.
#pragma once

#include "games/gladiator/view/models/kit.hpp"

namespace gladiator::models::kit {

inline constexpr Piece muscled_trunk[]{
    on(chest),
    box({0.44, 0.62, 0.3}, {0, 0.23, 0}, skin).rounded(0.14).tapered(1.5).sides(3),
    // Lats, traps and neck.
    egg({0.24, 0.44, 0.3}, {0.21, 0.29, -0.04}, skin).rolled(-0.42).twin(),
    egg({0.62, 0.26, 0.32}, {0, 0.51, -0.05}, skin).sides(10),
    rod({0, 0.5, 0}, {0, 0.66, 0.02}, 0.14, skin),
    // Pectorals and abdominals.
    box({0.32, 0.24, 0.17}, {0.155, 0.385, 0.165}, skin)
        .rounded(0.08)
        .turned(-0.15, 0.22, 0.1)
        .sides(2)
        .twin(),
    box({0.135, 0.092, 0.1}, {0.068, 0.05, 0.152}, skin)
        .rounded(0.034)
        .turned(0, 0.2)
        .sides(1)
        .row(3, {0.003, 0.088, 0.014})
        .twin(),
};

inline constexpr Piece muscled_limbs[]{
    on_both(arm),
    egg({0.31, 0.36, 0.32}, {0.01, -0.03, 0}, skin).tapered(1.12).sides(11),
    egg({0.22, 0.3, 0.24}, {0, -0.2, 0.04}, skin).sides(9),
    egg({0.22, 0.42, 0.22}, {0.005, -0.2, -0.025}, skin).sides(9),
    on_both(forearm),
    rod({0, -0.03, 0}, {0, -0.27, 0}, 0.115, skin).tapered(0.68).sides(9),
    on_both(thigh),
    egg({0.26, 0.48, 0.28}, {0, -0.2, 0.005}, skin).sides(9),
    on_both(shin),
    egg({0.2, 0.22, 0.21}, {0, -0.01, 0.005}, skin),
    egg({0.23, 0.32, 0.25}, {0, -0.13, -0.025}, skin).sides(9),
    rod({0, -0.15, 0}, {0, -0.36, 0}, 0.08, skin).sides(5),
};

inline constexpr Piece wiry_limbs[]{
    on_both(arm),     rod({}, {0, -0.34, 0}, 0.115, skin).tapered(0.68).sides(8),
    on_both(forearm), rod({}, {0, -0.28, 0}, 0.08, skin).tapered(1.2).sides(8),
    on_both(thigh),   rod({0, -0.08, 0}, {0, -0.35, 0}, 0.12, skin).tapered(0.72).sides(8),
    on_both(shin),    rod({}, {0, -0.36, 0}, 0.1, skin).tapered(0.8).sides(8),
};

inline constexpr Piece fists[]{
    on_both(weapon),
    box({0.2, 0.2, 0.19}, {}, skin).rounded(0.07),
    box({0.13, 0.058, 0.17}, {0.05, -0.06, 0.025}, skin)
        .rounded(0.025)
        .sides(1)
        .row(3, {0, 0.058, 0}),
};

inline constexpr Piece bare_feet[]{
    on_both(foot),
    egg({0.25, 0.17, 0.42}, {0, -0.035, 0.08}, skin).sides(8),
    cone({0.07, 0.13, 0.07}, {-0.07, -0.06, 0.23}, ivory).turned(1.7).sides(4).row(3, {0.07, 0, 0}),
};

inline constexpr Piece boots[]{
    on_both(shin),
    drum({0.2, 0.22, 0.22}, {0, -0.26, -0.01}, skin).tapered(1.2).sides(9),
    drum({0.27, 0.07, 0.28}, {0, -0.16, -0.02}, skin | darker).sides(9),
    on_both(foot),
    box({0.22, 0.16, 0.38}, {0, -0.02, 0.07}, skin).rounded(0.075).tapered(0.82),
    drum({0.26, 0.045, 0.43}, {0, -0.088, 0.07}, strap | darker).sides(10),
};

inline constexpr Piece bracers[]{
    on_both(forearm),
    drum({0.19, 0.15, 0.19}, {0, -0.19, 0}, skin).tapered(1.22).sides(9),
    drum({0.24, 0.035, 0.24}, {0, -0.12, 0}, trim).sides(9),
};

inline constexpr Piece belted_skirt[]{
    on(hips),

    drape({0.78, 0.36, 0.6}, {0, 0.06, 0}, cloth).tapered(0.7).rounded(0.03),
    drum({0.6, 0.12, 0.46}, {0, 0.07, 0}, strap),
    drum({0.18, 0.06, 0.16}, {0, 0.07, 0.23}, trim).upright(),
    // Where a thigh comes through the skirt, it is cloth too.
    on_both(thigh),
    drum({0.3, 0.3, 0.32}, {0, -0.16, 0.005}, cloth).tapered(0.8).sides(9),
};

inline constexpr Piece ragged_skirt[]{
    on(hips),
    egg({0.48, 0.34, 0.38}, {}, cloth | darker).sides(8),
    drape({0.76, 0.42, 0.6}, {0, 0.06, 0}, cloth).tapered(0.72).rounded(0.15),
    drum({0.62, 0.13, 0.5}, {0, 0.08, 0}, strap).sides(10),
    box({0.16, 0.17, 0.06}, {0, 0.08, 0.25}, trim),
};

inline constexpr Piece long_cape[]{
    on(cape),
    drape({1.0, 1.2, 0.8}, {0, 0.58, -0.09}, cloth, 2.9).tapered(0.55).rounded(0.04),
};

inline constexpr Piece plate_limbs[]{
    on_both(arm),
    dome({0.46, 0.26, 0.44}, {0.02, -0.02, 0}, metal).rolled(-0.35).sides(10),
    drum({0.48, 0.045, 0.46}, {0.02, -0.025, 0}, trim).rolled(-0.35).sides(10),
    dome({0.4, 0.24, 0.4}, {0.02, -0.14, 0}, metal).rolled(-0.25).sides(9),
    on_both(shin),
    lens({0.27, 0.36, 0.15}, {0, -0.17, 0.03}, metal).sides(7),
    lens({0.19, 0.18, 0.1}, {0, 0.01, 0.06}, trim).sides(6),
};

}  // namespace gladiator::models::kit
