#include "games/dude/view/models/outfits.hpp"

namespace dude {
namespace models::wardrobe {
namespace {

using namespace hue;
using bone::plume;
using bone::tail;

constexpr std::uint32_t beanie = 0xff5a36;
constexpr std::array dude_head{
    dome({0.76, 0.37, 0.76}, {0, 0.17, -0.07}, beanie).sides(18).turned(-0.4),  // beanie
    // its fold
    drum({0.8, 0.15, 0.8}, {0, 0.175, -0.07}, orange).sides(18).rounded(0.05).turned(-0.4),
    ring({0.69, 0.07, 0.69}, {0, 0.35, -0.146}, white).sides(16).turned(-0.4),  // its stripe
    egg({0.25, 0.25, 0.25}, {0, 0.59, -0.25}, trim).on(plume),                  // bobble
    egg({0.72, 0.46, 0.5}, {0, -0.02, -0.17}, brown).sides(10),                 // hair
    egg({0.13, 0.2, 0.36}, {0.335, 0.07, -0.02}, brown).twin(),                 // sideburns
};
constexpr std::array dude_gear{
    ring({0.5, 0.07, 0.46}, {0, 0.96, 0}, trim),                     // collar
    star({0.24, 0.24, 0.04}, {0, 0.72, 0.315}, trim).turned(-0.18),  // print
    star({0.32, 0.32, 0.05}, {0, 0.72, -0.312}, trim).turned(0.18),  // back print
    // wristbands
    drum({0.19, 0.07, 0.19}, {0.478, 0.6, 0}, trim).rolled(0.42).twin().on(bone::left_forearm),
};

constexpr std::array miner_head{
    box({0.8, 0.46, 0.4}, {0, 0.12, -0.19}, brown),              // hair
    box({0.6, 0.13, 0.12}, {0, -0.32, 0.32}, brown),             // beard
    box({0.11, 0.26, 0.12}, {0.27, -0.22, 0.32}, brown).twin(),  // whiskers
    box({0.76, 0.26, 0.7}, {0, 0.44, 0}, gold).tapered(0.85),    // hard hat
    box({0.88, 0.07, 0.9}, {0, 0.32, 0.03}, gold),               // its brim
    box({0.16, 0.28, 0.72}, {0, 0.47, 0}, trim),                 // its ridge
    box({0.2, 0.18, 0.1}, {0, 0.46, 0.39}, cream).glowing(),     // lamp
};
constexpr std::array miner_gear{
    box({0.09, 0.5, 0.5}, {0.18, 0.77, 0}, trim).twin(),            // braces
    rod({-0.25, 0.42, -0.3}, {0.36, 1.1, -0.44}, 0.04, wood),       // pick's haft
    box({0.6, 0.12, 0.1}, {0.36, 1.1, -0.46}, cyan).rolled(-0.73),  // its head
    box({0.12, 0.2, 0.1}, {0.56, 0.85, -0.46}, cyan).rolled(-0.3),  // its point
};

constexpr std::array guard_head{
    ring({0.94, 0.07, 0.94}, {0, 0.01, -0.11}, trim).rolled(pi / 2),  // hood's piping
    box({0.7, 0.06, 0.34}, {0, 0.3, 0.3}, trim).turned(0.1),          // visor
    card({0.03, 0.1, 0}, {-0.075, -0.19, 0.012}, steel).row(4, {0.05, 0, 0}).on_face(),  // grille
};
constexpr std::array guard_gear{
    box({0.035, 0.36, 0.04}, {0, 0.76, 0.305}, ink).turned(-0.2),                 // zip
    box({0.14, 0.12, 0.05}, {0.16, 0.76, 0.28}, wine).turned(-0.2, 0.45).twin(),  // pockets
    box({0.36, 0.36, 0.18}, {0, 0.74, -0.35}, charcoal),                          // radio
    box({0.24, 0.1, 0.04}, {0, 0.78, -0.45}, trim).glowing(0.5),                  // its dial
    rod({0.15, 0.85, -0.42}, {0.42, 1.75, -0.6}, 0.018, ink).on(tail),            // aerial
    egg({0.12, 0.12, 0.12}, {0.42, 1.77, -0.6}, trim).on(tail),
};

constexpr std::uint32_t shroud = 0x4c3c94;
constexpr std::array ghost_head{
    cone({0.62, 0.7, 0.62}, {0, 0.24, -0.14}, shroud).bent(-1.5).on(plume),  // hood's point
    egg({0.4, 0.5, 0.3}, {0, -0.25, 0.27}, white),                           // long chin
    // sockets
    lens({0.17, 0.27, 0.03}, {0.14, 0.03, 0.005}, ink).rolled(0.45).twin().on_face().on(bone::eyes),
    lens({0.06, 0.07, 0.02}, {0.13, 0.04, 0.03}, trim).glowing().twin().on_face().on(bone::pupils),
    lens({0.15, 0.27, 0.05}, {0, -0.26, 0.395}, ink).turned(0.08),  // wail
};
constexpr std::array ghost_gear{
    // rags
    cone({0.3, 0.36, 0.14}, {0, 0.56, 0.27}, shroud).turned(pi - 0.35).around(9).on(bone::hips),
    ring({0.78, 0.07, 0.72}, {0, 0.58, 0}, trim),  // cord
    // tatters
    cone({0.26, 0.66, 0.1}, {-0.2, 0.96, -0.32}, trim)
        .turned(pi + 0.35)
        .row(3, {0.2, 0, 0})
        .on(tail),
};

constexpr std::array banana_head{
    cone({0.8, 0.8, 0.8}, {0, 0.16, -0.11}, yellow).sides(10).bent(-0.7),             // tip
    rod({0, 0.84, -0.34}, {0, 1, -0.48}, 0.06, brown),                                // stalk
    egg({0.1, 0.14, 0.05}, {0.14, 0.1, -0.53}, umber).row(2, {-0.22, -0.2, -0.005}),  // bruises
};
constexpr std::array banana_gear{
    cone({0.6, 0.6, 0.56}, {0, 0.56, -0.1}, yellow).bent(0.9).turned(-2.2).on(bone::hips),  // end
    egg({0.12, 0.12, 0.12}, {0, 0.46, -0.68}, brown).on(bone::hips),
    egg({0.3, 0.42, 0.08}, {0, 0.84, 0.33}, cream).turned(-0.7).around(5),  // peel
    lens({0.2, 0.14, 0.03}, {0.13, 0.6, 0.3}, trim).turned(0, 0.35),        // sticker
    ring({0.78, 0.07, 0.7}, {0, 0.5, 0}, trim).on(bone::hips),              // waistband
};

constexpr std::array astronaut_head{
    ring({0.78, 0.09, 0.78}, {0, 0, 0.24}, gold).sides(16).upright(),      // visor's rim
    drum({0.3, 0.14, 0.3}, {0.45, 0, -0.08}, trim).rolled(pi / 2).twin(),  // ear pods
    rod({0.48, 0.1, -0.08}, {0.52, 0.56, -0.1}, 0.018, iron),              // aerial
    egg({0.11, 0.11, 0.11}, {0.52, 0.58, -0.1}, red).glowing(),
};
constexpr std::array astronaut_gear{
    box({0.3, 0.2, 0.08}, {0, 0.72, 0.31}, iron).turned(-0.15),  // panel
    // its lamps
    lens({0.06, 0.06, 0.03}, {-0.08, 0.72, 0.35}, lime).row(3, {0.08, 0, 0}).glowing(),
    drum({0.27, 0.46, 0.27}, {0.16, 0.7, -0.43}, trim).twin(),                        // rockets
    dome({0.27, 0.2, 0.27}, {0.16, 0.92, -0.43}, red).twin(),                         // their noses
    cone({0.17, 0.24, 0.17}, {0.16, 0.47, -0.43}, gold).rolled(pi).glowing().twin(),  // flames
};

constexpr std::array chicken_head{
    egg({0.13, 0.34, 0.24}, {0, 0.54, 0.08}, red).row(3, {0, -0.02, -0.18}).on(plume),  // comb
    cone({0.24, 0.24, 0.15}, {0, -0.09, 0.34}, orange).upright(),                       // beak
    egg({0.09, 0.17, 0.08}, {0.04, -0.24, 0.33}, red).twin(),                           // wattles
};
constexpr std::array chicken_gear{
    // wings
    egg({0.1, 0.46, 0.32}, {0.48, 0.62, -0.04}, white).rolled(0.5).twin().on(bone::left_forearm),
    egg({0.18, 0.56, 0.12}, {0, 0.74, -0.52}, trim).turned(-0.7).on(tail),  // tail feathers
    egg({0.17, 0.5, 0.12}, {0.18, 0.68, -0.48}, trim).turned(-0.75, 0, -0.6).twin().on(tail),
    ring({0.6, 0.11, 0.56}, {0, 0.93, 0}, trim),  // neckerchief
};

constexpr std::array robot_head{
    box({0.62, 0.52, 0.04}, {0, -0.02, 0.335}, ink),                                      // screen
    box({0.13, 0.19, 0.03}, {0.14, 0.05, 0.36}, cyan).glowing().twin().on(bone::eyes),    // eyes
    box({0.05, 0.06, 0.02}, {-0.105, -0.16, 0.36}, cyan).row(4, {0.07, 0, 0}).glowing(),  // speaker
    drum({0.26, 0.14, 0.26}, {0.43, 0, 0}, trim).rolled(pi / 2).twin(),                   // bolts
    rod({0.05, 0.33, 0}, {0.22, 0.66, 0}, 0.02, iron).twin().on(plume),                   // aerials
    egg({0.14, 0.14, 0.14}, {0.23, 0.69, 0}, trim).glowing(0.6).twin().on(plume),
    box({0.46, 0.05, 0.04}, {0, -0.14, -0.35}, iron).row(3, {0, 0.13, 0}),  // vents
};
constexpr std::array robot_gear{
    heart({0.24, 0.22, 0.06}, {0, 0.76, 0.24}, red).glowing(0.7),  // heart
    box({0.44, 0.3, 0.14}, {0, 0.74, -0.28}, trim),                // battery
    // its charge
    box({0.08, 0.18, 0.03}, {-0.12, 0.74, -0.355}, lime).row(3, {0.12, 0, 0}).glowing(),
    rod({0, 0.56, -0.26}, {0, 0.4, -0.55}, 0.025, ink).on(tail),  // flex
    box({0.14, 0.1, 0.14}, {0, 0.38, -0.6}, white).on(tail),      // plug
};

constexpr std::uint32_t indigo = 0x2f3a7a;
constexpr std::array ninja_head{
    dome({0.8, 0.33, 0.84}, {0, -0.09, 0.02}, indigo).rolled(pi),            // mask
    drum({0.88, 0.11, 0.9}, {0, 0.22, -0.07}, trim).sides(16).turned(-0.1),  // headband
    box({0.22, 0.1, 0.04}, {0, 0.265, 0.38}, steel),                         // its plate
    // its ends
    egg({0.13, 0.05, 0.56}, {0.15, 0.12, -0.76}, trim).turned(-0.3, -0.45).twin().on(plume),
    egg({0.2, 0.28, 0.2}, {0, 0.54, -0.16}, ink).on(plume),  // topknot
};
constexpr std::array ninja_gear{
    rod({-0.3, 0.42, -0.36}, {0.44, 1.05, -0.36}, 0.042, wine).twin(),         // scabbards
    drum({0.18, 0.04, 0.18}, {0.45, 1.06, -0.36}, gold).rolled(-0.87).twin(),  // guards
    rod({0.45, 1.06, -0.36}, {0.64, 1.22, -0.36}, 0.035, cream).twin(),        // grips
};

constexpr std::array dino_head{
    box({0.56, 0.2, 0.44}, {0, 0.37, 0.24}, green).rounded(0.09),                         // snout
    cone({0.08, 0.1, 0.06}, {-0.18, 0.29, 0.42}, white).rolled(pi).row(4, {0.12, 0, 0}),  // teeth
    egg({0.19, 0.19, 0.19}, {0.2, 0.49, 0.08}, white).twin(),  // hood's eyes
    lens({0.09, 0.1, 0.03}, {0.2, 0.51, 0.16}, ink).twin(),
    cone({0.1, 0.24, 0.26}, {0, 0.42, -0.18}, trim).turned(-0.2),  // crest
    cone({0.1, 0.24, 0.26}, {0, 0.28, -0.43}, trim).turned(-0.9),
    cone({0.1, 0.22, 0.26}, {0, 0, -0.54}, trim).turned(-1.6),
};
constexpr std::array dino_gear{
    lens({0.44, 0.44, 0.13}, {0, 0.68, 0.23}, cream).turned(-0.1),                       // belly
    cone({0.46, 0.82, 0.44}, {0, 0.56, -0.18}, green).bent(0.8).turned(-2.05).on(tail),  // tail
    cone({0.08, 0.19, 0.19}, {0, 0.66, -0.42}, trim)
        .turned(-0.4)
        .row(3, {0, -0.05, -0.19})
        .on(tail),
};

constexpr std::array wizard_head{
    drum({1.14, 0.06, 1.14}, {0, 0.25, -0.06}, violet).sides(18).turned(-0.3),    // brim
    cone({0.68, 0.85, 0.68}, {0, 0.25, -0.06}, violet).bent(-0.9).turned(-0.15),  // hat
    drum({0.69, 0.12, 0.69}, {0, 0.33, -0.085}, trim).turned(-0.3),               // its band
    star({0.22, 0.22, 0.07}, {0, 0.96, -0.6}, yellow).glowing(0.6),
    cone({0.46, 0.46, 0.24}, {0, -0.24, 0.24}, white).turned(pi - 0.45),     // beard
    egg({0.2, 0.08, 0.08}, {0.1, -0.13, 0.37}, white).rolled(-0.35).twin(),  // moustache
    egg({0.74, 0.56, 0.5}, {0, -0.08, -0.17}, white).sides(10),              // hair
};
constexpr std::array wizard_gear{
    drum({0.86, 0.26, 0.78}, {0, 0.41, 0}, violet).tapered(0.84).on(bone::hips),        // robe
    box({0.74, 0.62, 0.06}, {0, 0.66, -0.39}, trim).tapered(0.6).turned(0.3).on(tail),  // cape
    star({0.26, 0.26, 0.04}, {0, 0.62, -0.44}, yellow).turned(0.3).on(tail),
};

constexpr std::array pirate_head{
    dome({0.74, 0.32, 0.72}, {0, 0.2, -0.04}, charcoal),  // hat
    // its three sides
    box({0.9, 0.27, 0.07}, {0, 0.37, -0.31}, charcoal).tapered(1.2).turned(-0.3).around(3),
    rod({-0.52, 0.5, -0.35}, {0.52, 0.5, -0.35}, 0.032, gold).around(3),  // their braid
    egg({0.12, 0.5, 0.2}, {0.22, 0.66, -0.16}, trim).turned(-0.5, 0, -0.3).on(plume),  // feather
    lens({0.24, 0.26, 0.05}, {-0.13, 0.02, 0.03}, ink).on_face(),                      // patch
    egg({0.46, 0.2, 0.3}, {0, -0.33, 0.17}, orange),                                   // beard
    egg({0.72, 0.5, 0.5}, {0, -0.02, -0.17}, orange).sides(10),                        // hair
    ring({0.14, 0.03, 0.14}, {0.41, -0.16, 0}, gold).sides(5).upright(),               // earring
};
constexpr std::array pirate_gear{
    drum({0.75, 0.06, 0.68}, {0, 0.67, 0}, trim),  // stripes
    drum({0.69, 0.06, 0.625}, {0, 0.8, 0}, trim),
    box({0.07, 0.5, 0.12}, {0.3, 0.44, -0.32}, steel).turned(0.9).on(bone::hips),  // cutlass
};

// clang-format off
constexpr sim::Table<Outfit, Costume> costumes{
  {Outfit::dude, {.shirt = white, .trousers = blue, .arms = peach, .legs = peach,
    .headgear = dude_head, .gear = dude_gear}},
  {Outfit::miner, {.skin = tan, .shirt = teal, .trousers = navy, .arms = tan, .blocky = true,
    .headgear = miner_head, .gear = miner_gear}},
  {Outfit::guard, {.skin = charcoal, .shirt = red, .hood = red, .belt = ink, .brows = 0,
    .has_mouth = false, .has_nose = false, .headgear = guard_head, .gear = guard_gear}},
  {Outfit::ghost, {.skin = white, .shirt = shroud, .hood = shroud, .brows = 0, .has_eyes = false,
    .has_mouth = false, .has_nose = false, .headgear = ghost_head, .gear = ghost_gear}},
  {Outfit::banana, {.skin = umber, .shirt = yellow, .hood = yellow, .brows = ink,
    .headgear = banana_head, .gear = banana_gear}},
  {Outfit::astronaut, {.skin = tan, .shirt = white, .hands = orange, .hood = white, .belt = iron,
    .headgear = astronaut_head, .gear = astronaut_gear}},
  {Outfit::chicken, {.skin = cream, .shirt = white, .legs = orange, .hands = white, .hood = white,
    .brows = orange, .has_mouth = false, .has_nose = false, .headgear = chicken_head,
    .gear = chicken_gear}},
  {Outfit::robot, {.skin = steel, .shirt = steel, .trousers = iron, .arms = iron, .hands = trim,
    .brows = 0, .blocky = true, .has_eyes = false, .has_mouth = false, .has_nose = false,
    .headgear = robot_head, .gear = robot_gear}},
  {Outfit::ninja, {.shirt = indigo, .hood = indigo, .belt = trim, .brows = ink, .has_mouth = false,
    .has_nose = false, .headgear = ninja_head, .gear = ninja_gear}},
  {Outfit::dino, {.shirt = green, .hands = green, .hood = green, .headgear = dino_head,
    .gear = dino_gear}},
  {Outfit::wizard, {.shirt = violet, .belt = brown, .brows = white, .headgear = wizard_head,
    .gear = wizard_gear}},
  {Outfit::pirate, {.skin = tan, .shirt = white, .trousers = wine, .arms = tan, .belt = brown,
    .brows = orange, .headgear = pirate_head, .gear = pirate_gear}},
};
// clang-format on

/// Shoes are made for the left foot, about the ground under its ankle.
constexpr std::array sneaker{
    drum({0.265, 0.06, 0.41}, {0, 0.03, 0.055}, white).sides(10),  // sole
    dome({0.24, 0.17, 0.37}, {0, 0.05, 0.05}, red).sides(10),      // upper
    dome({0.18, 0.11, 0.16}, {0, 0.05, 0.165}, white).sides(9),    // toecap
    drum({0.21, 0.07, 0.21}, {0, 0.18, 0}, white).sides(7),        // sock
};
constexpr std::array racer{
    drum({0.25, 0.05, 0.46}, {0, 0.025, 0.07}, orange).sides(10),          // sole
    dome({0.23, 0.17, 0.44}, {0, 0.04, 0.07}, yellow),                     // upper
    egg({0.04, 0.12, 0.28}, {0.13, 0.21, -0.1}, white).turned(0.6, -0.3),  // wing
    egg({0.04, 0.08, 0.22}, {0.14, 0.13, -0.12}, white).turned(0.15, -0.3),
};
constexpr std::array moon_boot{
    drum({0.31, 0.07, 0.4}, {0, 0.035, 0.04}, cyan).sides(9).glowing(),  // sole
    dome({0.3, 0.18, 0.39}, {0, 0.07, 0.04}, lilac),                     // upper
    ring({0.29, 0.1, 0.29}, {0, 0.23, 0}, white).sides(6),               // cuff
};
constexpr std::array gripper{
    box({0.29, 0.06, 0.1}, {0, 0.03, -0.08}, ink).row(3, {0, 0, 0.135}),  // treads
    box({0.26, 0.13, 0.38}, {0, 0.11, 0.055}, lime),                      // upper
    drum({0.22, 0.12, 0.22}, {0, 0.21, 0}, green).sides(7),               // ankle
};
constexpr std::array slipper{
    dome({0.28, 0.2, 0.42}, {0, 0, 0.07}, rose),  // rabbit
    egg({0.06, 0.2, 0.05}, {0.06, 0.24, 0.17}, white).sides(5).turned(0.3, 0, -0.3).twin(),  // ears
    egg({0.06, 0.05, 0.05}, {0, 0.08, 0.27}, red).sides(5),                                  // nose
    egg({0.11, 0.11, 0.11}, {0, 0.08, -0.16}, white),                                        // scut
};
constexpr sim::Table<Shoes, Pieces> left_shoes{{Shoes::sneakers, sneaker},
                                               {Shoes::racers, racer},
                                               {Shoes::moon_boots, moon_boot},
                                               {Shoes::grippers, gripper},
                                               {Shoes::slippers, slipper}};

}  // namespace
}  // namespace models::wardrobe

Mesh outfit_model(Outfit outfit) { return models::dressed(models::wardrobe::costumes[outfit]); }

Mesh shoes_model(Shoes shoes) {
  Mesh left = models::assemble(models::wardrobe::left_shoes[shoes]).move({body::ankle.x, 0, 0});
  const Mesh right = Mesh(left).scale({-1, 1, 1}).bind(bone::right_foot);
  return left.bind(bone::left_foot).add(right);
}

}  // namespace dude
