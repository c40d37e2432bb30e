#include "games/dude/view/models/trinkets.hpp"

#include "games/dude/view/models/pieces.hpp"

namespace dude {
namespace models::trinkets {
namespace {

using namespace hue;

constexpr std::array coin{
    drum({0.7, 0.13, 0.7}, {}, gold).sides(14).upright().glowing(0.45),  // disc
    star({0.48, 0.48, 0}, {0, 0, 0.07}, cream).glowing(0.8).around(2),   // stamp
};
constexpr std::array gift{
    box({0.58, 0.48, 0.58}, {0, -0.08, 0}, trim).glowing(0.3),  // box
    box({0.68, 0.16, 0.68}, {0, 0.18, 0}, trim).glowing(0.3),   // lid
    box({0.15, 0.62, 0.7}, {0, -0.03, 0}, cream).glowing(0.4),  // ribbon
    box({0.7, 0.62, 0.15}, {0, -0.03, 0}, cream).glowing(0.4),
    // bow
    ring({0.3, 0.09, 0.22}, {0.14, 0.37, 0}, cream)
        .sides(6)
        .turned(pi / 2, 0, 0.4)
        .glowing(0.4)
        .twin(),
};
constexpr std::array key{
    ring({0.42, 0.11, 0.42}, {0, 0.24, 0}, gold).upright().glowing(0.6),                // bow
    egg({0.16, 0.16, 0.12}, {0, 0.24, 0}, red).glowing(0.7),                            // jewel
    rod({0, 0.05, 0}, {0, -0.42, 0}, 0.052, gold).glowing(0.6),                         // shank
    drum({0.19, 0.06, 0.19}, {0, -0.02, 0}, gold).glowing(0.6),                         // collar
    box({0.2, 0.085, 0.07}, {0.11, -0.37, 0}, gold).row(2, {0, 0.14, 0}).glowing(0.6),  // wards
};
constexpr std::array crown{
    drum({0.56, 0.17, 0.56}, {0, 0.085, 0}, gold).tapered(1.1).glowing(0.35),            // band
    dome({0.48, 0.17, 0.48}, {0, 0.16, 0}, red),                                         // velvet
    cone({0.25, 0.3, 0.1}, {0, 0.14, 0.25}, gold).turned(0.25).glowing(0.35).around(6),  // points
    egg({0.09, 0.09, 0.09}, {0, 0.44, 0.33}, cream).glowing(0.6).around(6),              // pearls
    lens({0.09, 0.1, 0.04}, {0, 0.09, 0.285}, cyan).glowing(0.7).around(6),              // jewels
};
constexpr std::array life_ring{
    ring({1.2, 0.26, 1.2}, {}, white),                                   // float
    drum({0.3, 0.26, 0.3}, {0, 0, 0.47}, red).rolled(pi / 2).around(4),  // bands
};

}  // namespace
}  // namespace models::trinkets

Mesh coin_model() { return models::assemble(models::trinkets::coin); }
Mesh gift_model() { return models::assemble(models::trinkets::gift); }
Mesh key_model() { return models::assemble(models::trinkets::key); }
Mesh crown_model() { return models::assemble(models::trinkets::crown); }
Mesh life_ring_model() { return models::assemble(models::trinkets::life_ring); }

}  // namespace dude
