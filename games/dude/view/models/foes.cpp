// The two who are not players: the club's bouncer, and the wind-up villain with his bicycle.
#include "games/dude/view/models/outfits.hpp"

namespace dude {
namespace models::heavies {
namespace {

using namespace hue;

constexpr std::array bouncer_head{
    box({0.25, 0.16, 0.06}, {0.14, 0.03, 0.02}, ink).twin().on_face(),  // dark glasses
    // their glint
    card({0.04, 0.12, 0}, {0.1, 0.03, 0.065}, cyan)
        .rolled(-0.5)
        .row(2, {0.08, 0, 0})
        .glowing()
        .on_face(),
    rod({0.26, 0.07, 0.3}, {0.39, 0.05, 0}, 0.02, gold).twin(),  // their arms
    // scowl
    rod({0.04, 0.13, 0.03}, {0.23, 0.19, 0.02}, 0.04, ink).twin().on_face().on(bone::left_brow),
    egg({0.62, 0.36, 0.5}, {0, -0.24, 0.12}, tan),                             // jaw
    rod({0, -0.16, 0.39}, {0.15, -0.21, 0.34}, 0.04, ink).twin(),              // moustache
    box({0.17, 0.2, 0.6}, {0, 0.38, -0.04}, pink).rounded(0.07).glowing(0.4),  // crest
};
constexpr std::array bouncer_gear{
    egg({0.92, 0.54, 0.7}, {0, 0.82, -0.01}, navy),                            // chest
    egg({0.36, 0.34, 0.36}, {0.39, 0.84, 0}, navy).twin().on(bone::left_arm),  // shoulders
    egg({0.3, 0.3, 0.3}, body::hand, tan).twin().on(bone::left_forearm),       // fists
    ring({0.56, 0.06, 0.6}, {0, 0.9, 0.13}, gold).turned(0.55).glowing(0.4),   // chain
    star({0.22, 0.22, 0.06}, {0, 0.68, 0.37}, gold).glowing(0.4),              // medal
    box({0.46, 0.11, 0.05}, {0, 0.8, -0.35}, yellow).glowing(0.7),             // badge on his back
    dome({0.26, 0.18, 0.42}, {0.165, 0, 0.06}, white).twin().on(bone::left_foot),  // shoes
};

constexpr std::uint32_t pallor = 0xcfeccb;
constexpr std::uint32_t plum = 0x6a2a8f;
constexpr std::array villain_head{
    lens({0.27, 0.3, 0.02}, {0.14, 0.05, 0.002}, ink).twin().on_face(),  // sockets
    // eyes
    lens({0.18, 0.2, 0.04}, {0.14, 0.05, 0.015}, yellow).glowing().twin().on_face().on(bone::eyes),
    lens({0.05, 0.13, 0.02}, {0.13, 0.05, 0.05}, wine).twin().on_face().on(bone::pupils),
    rod({0.03, 0.14, 0.05}, {0.24, 0.24, 0.03}, 0.035, ink).twin().on_face(),  // brows
    dome({0.54, 0.19, 0.03}, {0, -0.11, 0.02}, wine).rolled(pi).on_face(),     // grin
    // teeth
    cone({0.075, 0.09, 0.03}, {-0.2, -0.115, 0.04}, white)
        .sides(4)
        .rolled(pi)
        .row(6, {0.08, 0, 0})
        .glowing(0.7)
        .on_face(),
    cone({0.11, 0.32, 0.11}, {0, -0.04, 0.36}, red).bent(0.6).turned(1.3),    // nose
    cone({0.26, 0.36, 0.26}, {0.3, 0.1, -0.08}, orange).rolled(-1.1).twin(),  // hair
    cone({0.24, 0.32, 0.24}, {0.28, -0.06, -0.14}, orange).rolled(-1.7).twin(),
    drum({0.74, 0.05, 0.74}, {0, 0.34, -0.04}, ink).turned(-0.15, 0, 0.12).on(bone::plume),  // brim
    // top hat
    drum({0.42, 0.56, 0.42}, {-0.035, 0.62, -0.08}, ink)
        .tapered(1.3)
        .turned(-0.15, 0, 0.12)
        .on(bone::plume),
    // its band
    drum({0.47, 0.11, 0.47}, {-0.01, 0.43, -0.053}, red)
        .turned(-0.15, 0, 0.12)
        .glowing(0.4)
        .on(bone::plume),
};
constexpr std::array villain_gear{
    egg({0.22, 0.1, 0.26}, {0, 0.96, 0.27}, white).sides(6).around(9),     // ruff
    egg({0.1, 0.1, 0.08}, {0, 0.62, 0.33}, red).row(2, {0, 0.15, -0.02}),  // buttons
    rod({0, 0.76, -0.25}, {0, 0.76, -0.6}, 0.04, gold),                    // winding key
    ring({0.3, 0.08, 0.3}, {0.15, 0.76, -0.66}, gold).glowing(0.4).twin(),
    // coat-tails
    cone({0.26, 0.56, 0.08}, {0.13, 0.56, -0.28}, plum).turned(-2.2).twin().on(bone::tail),
    dome({0.22, 0.17, 0.5}, {0.165, 0, 0.1}, red).twin().on(bone::left_foot),       // shoes
    box({0.24, 0.04, 0.14}, {0.15, -0.02, 0.06}, iron).twin().on(bone::left_foot),  // pedals
};

constexpr Vec3 crank{0, 0.42, 0.06};
constexpr Vec3 saddle{0, 0.72, -0.18};
constexpr Vec3 stem{0, 0.9, 0.52};
constexpr std::array frame{
    rod(crank, saddle, 0.045, red),                     // seat tube
    rod(crank, stem, 0.05, red),                        // down tube
    rod({0, 0.66, -0.13}, stem, 0.04, red),             // crossbar
    rod(crank, {0.07, 0.36, -0.55}, 0.03, red).twin(),  // stays
    rod(saddle, {0.07, 0.36, -0.55}, 0.03, red).twin(),
    rod(stem, {0.08, 0.36, 0.72}, 0.034, steel).twin(),  // fork
    rod(stem, {0, 1.08, 0.48}, 0.04, steel),
    rod({0, 1.08, 0.48}, {0.4, 1.13, 0.4}, 0.034, steel).twin(),  // handlebar
    egg({0.32, 0.12, 0.4}, {0, 0.75, -0.18}, ink),                // saddle
    drum({0.28, 0.05, 0.28}, crank, gold).rolled(pi / 2),         // chainring
    dome({0.14, 0.1, 0.14}, {0.2, 1.13, 0.46}, gold),             // bell
    drum({0.26, 0.2, 0.26}, {0, 0.98, 0.64}, iron).upright(),     // lamp
    lens({0.22, 0.22, 0.07}, {0, 0.98, 0.74}, yellow).glowing(),
    rod({0.08, 0.4, -0.55}, {0.2, 1.7, -1}, 0.012, white),                       // balloon's string
    egg({0.36, 0.44, 0.36}, {0.2, 1.9, -1.02}, red).glowing(0.5).swaying(0.08),  // balloon
};
constexpr std::array wheel{
    ring({0.72, 0.11, 0.72}, {}, ink).sides(14),    // tyre
    ring({0.56, 0.06, 0.56}, {}, cream),            // rim
    rod({}, {0.27, 0, 0}, 0.018, steel).around(5),  // spokes
    drum({0.12, 0.16, 0.12}, {}, gold),             // hub
};

// clang-format off
constexpr Costume bouncer{
  .skin = tan, .shirt = navy, .trousers = ink, .arms = tan, .belt = ink, .brows = 0,
  .has_eyes = false, .has_mouth = false, .headgear = bouncer_head, .gear = bouncer_gear};
constexpr Costume villain{
  .skin = pallor, .shirt = plum, .trousers = ink, .legs = lime, .hands = white, .brows = 0,
  .has_eyes = false, .has_mouth = false, .has_nose = false, .headgear = villain_head,
  .gear = villain_gear};
// clang-format on

}  // namespace
}  // namespace models::heavies

Mesh bouncer_model() { return models::dressed(models::heavies::bouncer); }
Mesh villain_model() { return models::dressed(models::heavies::villain); }
Mesh bicycle_frame() { return models::assemble(models::heavies::frame); }
Mesh bicycle_wheel() { return models::assemble(models::heavies::wheel).turn(roll(pi / 2)); }

}  // namespace dude
