// The armours, and a gladiator in one of them.
#include "games/gladiator/view/models/anatomy.hpp"

namespace gladiator::models::kit {
namespace {

constexpr std::uint32_t mane = 0x8f3614, pelt = 0xf0b232;

constexpr Piece tunic[]{
    on(head),
    drum({0.63, 0.085, 0.66}, {0, 0.44, 0}, cloth).turned(-0.14),
    on(plume),
    egg({0.11, 0.11, 0.11}, {0, 0.4, -0.3}, cloth),
    cut(Outline::leaf, {0.13, 0.52, 0.03}, {0, 0.4, -0.3}, cloth).turned(0, pi / 2, -1.75),
    cut(Outline::leaf, {0.12, 0.44, 0.03}, {-0.03, 0.4, -0.3}, cloth).turned(0, pi / 2, -2.25),
    on(chest),
    // It crosses from the far shoulder to the near hip.
    drum({0.78, 0.2, 0.57}, {0.03, 0.35, 0.01}, cloth).rolled(0.72).rounded(0.04),
    drum({0.8, 0.035, 0.585}, {-0.03, 0.42, 0.01}, ivory).rolled(0.72),
    drum({0.12, 0.04, 0.12}, {0.2, 0.5, 0.24}, gold).turned(1.3, 0.3),
    on(shield),
    drum({0.62, 0.06, 0.62}, {0, 0, 0.14}, wood).upright().sides(14),
    box({0.016, 0.54, 0.01}, {-0.14, 0, 0.172}, strap).row(3, {0.14, 0, 0}),
    ring({0.68, 0.07, 0.68}, {0, 0, 0.15}, iron).upright(),
    lens({0.2, 0.2, 0.1}, {0, 0, 0.17}, silver),
};

constexpr Piece leather[]{
    on(head),
    dome({0.62, 0.26, 0.63}, {0, 0.42, 0.01}, hide).turned(-0.14),
    drum({0.65, 0.07, 0.66}, {0, 0.44, 0.01}, strap).turned(-0.14),
    egg({0.045, 0.045, 0.045}, {0, 0.445, 0.325}, gold).sides(4).around(10),
    drape({0.68, 0.34, 0.66}, {0, 0.42, 0}, hide, 3.6).tapered(0.88),
    cone({0.11, 0.16, 0.11}, {0, 0.66, -0.03}, metal),
    on(plume),
    cut(Outline::leaf, {0.15, 0.5, 0.04}, {-0.28, 0.46, -0.06}, cloth).turned(0, pi / 2, -0.55),
    on(chest),
    drum({0.84, 0.085, 0.56}, {0, 0.31, 0.01}, strap).rolled(0.75).twin(),
    drum({0.17, 0.05, 0.17}, {0, 0.31, 0.285}, trim).upright(),
    on(arm),
    dome({0.46, 0.26, 0.44}, {0.02, -0.02, 0}, metal).rolled(-0.3),
    drum({0.47, 0.04, 0.45}, {0.02, -0.02, 0}, strap).rolled(-0.3).sides(10),
    cone({0.1, 0.17, 0.1}, {0.09, 0.19, 0}, silver).rolled(-0.35),
    drum({0.28, 0.085, 0.31}, {0, -0.13, 0.005}, hide).tapered(1.12).sides(9).row(3, {0, -0.08, 0}),
    on(shield),
    lens({0.78, 0.78, 0.12}, {0, 0, 0.12}, cloth),
    ring({0.84, 0.08, 0.84}, {0, 0, 0.12}, hide).upright(),
    drum({0.76, 0.03, 0.76}, {0, 0, 0.11}, wood).upright(),
    star({0.56, 0.56, 0.06}, {0, 0, 0.22}, ivory).sides(4),
    lens({0.2, 0.2, 0.1}, {0, 0, 0.24}, metal),
};

constexpr Piece strips[]{
    on(hips),
    box({0.15, 0.3, 0.035}, {0, -0.12, 0.3}, skin).turned(-0.26).around(10),
    egg({0.055, 0.055, 0.04}, {0, -0.2, 0.34}, trim).sides(4).around(10),
};

constexpr Piece lion_pelt[]{
    on(head),
    // The lion's head is his hood.
    dome({0.66, 0.34, 0.68}, {0, 0.43, 0.02}, pelt).turned(-0.1),
    box({0.32, 0.15, 0.24}, {0, 0.535, 0.33}, 0xffe2a0).rounded(0.065),
    box({0.09, 0.07, 0.06}, {0, 0.59, 0.44}, ink).tapered(1.6),
    cone({0.06, 0.13, 0.06}, {0.13, 0.49, 0.39}, white).turned(pi).twin(),
    egg({0.1, 0.055, 0.06}, {0.14, 0.655, 0.23}, 0x5cf0a0).rolled(0.4).glowing(0.8).twin(),
    egg({0.16, 0.17, 0.08}, {0.25, 0.74, 0.06}, pelt).twin(),
    egg({0.8, 0.84, 0.46}, {0, 0.36, -0.16}, mane).sides(8),
    cone({0.26, 0.4, 0.3}, {0.27, 0.54, 0}, mane)
        .turned(-1.3, -0.6)
        .bent(-0.9)
        .sides(5)
        .row(3, {0.01, -0.2, -0.01})
        .twin(),
    cone({0.3, 0.4, 0.26}, {0.12, 0.66, -0.06}, mane)
        .turned(-0.2, 0, -0.3)
        .bent(-1.3)
        .sides(5)
        .twin(),
    on(plume),
    cone({0.26, 0.36, 0.22}, {0.17, 0.62, -0.22}, mane)
        .turned(-1.2, -0.4)
        .bent(-0.8)
        .sides(5)
        .row(3, {0.03, -0.22, -0.03})
        .twin(),
    on(chest),
    rod({0.28, 0.55, 0.05}, {0.06, 0.44, 0.27}, 0.075, pelt).twin(),
    drum({0.15, 0.06, 0.15}, {0, 0.43, 0.33}, ruby).upright().glowing(0.4),
    on(cape),
    drape({0.96, 1.0, 0.8}, {0, 0.58, -0.09}, pelt, 2.9).tapered(0.6).rounded(0.16),
    on(shield),
    star({1.0, 1.0, 0.06}, {0, 0, 0.13}, gold).sides(12),
    lens({0.72, 0.72, 0.08}, {0, 0, 0.14}, mane),
    lens({0.42, 0.46, 0.12}, {0, 0, 0.19}, gold),
    egg({0.22, 0.15, 0.14}, {0, -0.07, 0.29}, 0xffe2a0),
    egg({0.09, 0.06, 0.06}, {0, -0.03, 0.35}, ink),
    egg({0.09, 0.05, 0.05}, {0.09, 0.07, 0.29}, ruby).rolled(0.4).glowing().twin(),
};

constexpr Piece helmet[]{
    on(head),
    dome({0.63, 0.28, 0.65}, {0, 0.42, 0.01}, metal).turned(-0.14),
    drum({0.66, 0.07, 0.68}, {0, 0.445, 0.015}, trim).turned(-0.14),
    drape({0.74, 0.4, 0.74}, {0, 0.43, 0}, metal, 3.3).tapered(0.8),
    cut(Outline::kite, {0.2, 0.38, 0.05}, {0.265, 0.06, 0.09}, metal).turned(0.05, 1.4).twin(),
    cut(Outline::kite, {0.13, 0.2, 0.05}, {0, 0.42, 0.345}, trim).turned(-0.1),
};

constexpr Piece bronze[]{
    on(head),
    cut(Outline::crest, {0.86, 0.46, 0.14}, {0, 0.53, -0.04}, cloth).turned(0, -pi / 2),
    egg({0.12, 0.44, 0.62}, {0, 0.57, -0.03}, trim).sides(9),
    on(plume),
    cut(Outline::leaf, {0.18, 0.5, 0.1}, {0, 0.5, -0.4}, cloth).turned(0, pi / 2, -2.8),
    on_both(shin),
    lens({0.27, 0.44, 0.15}, {0, -0.13, 0.03}, metal),
    on(shield),
    lens({0.86, 0.86, 0.13}, {0, 0, 0.12}, metal),
    drum({0.84, 0.03, 0.84}, {0, 0, 0.11}, wood).upright(),
    ring({0.94, 0.085, 0.94}, {0, 0, 0.12}, trim).upright(),
    lens({0.56, 0.56, 0.07}, {0, 0, 0.205}, cloth),
    star({0.44, 0.44, 0.06}, {0, 0, 0.27}, trim).sides(8),
};

constexpr Piece steel[]{
    on(head),
    cone({0.13, 0.16, 0.13}, {0, 0.66, -0.02}, trim),
    on(plume),
    cone({0.2, 0.36, 0.24}, {0, 0.76, -0.02}, cloth).turned(0.5).bent(-1.6),
    cut(Outline::crest, {0.62, 0.4, 0.16}, {0, 0.66, -0.24}, cloth).turned(0, -pi / 2),
    on(chest),
    drum({0.54, 0.11, 0.43}, {0, 0.05, 0.01}, metal).tapered(1.1),
    drum({0.6, 0.11, 0.47}, {0, 0.145, 0.01}, metal).tapered(1.1),
    drum({0.67, 0.11, 0.5}, {0, 0.24, 0.01}, metal).tapered(1.1),
    box({0.74, 0.32, 0.58}, {0, 0.42, 0.01}, metal).rounded(0.13).sides(3),
    box({0.07, 0.07, 0.03}, {0, 0.06, 0.235}, trim).row(4, {0, 0.11, 0.022}),
    drum({0.13, 0.05, 0.13}, {0.2, 0.46, 0.3}, trim).upright().twin(),
    on(shield),
    cut(Outline::tower, {0.7, 1.04, 0.08}, {0, -0.56, 0.14}, metal),
    cut(Outline::tower, {0.58, 0.92, 0.08}, {0, -0.5, 0.165}, cloth),
    cut(Outline::bolt, {0.3, 0.76, 0.04}, {0, -0.42, 0.21}, trim),
    lens({0.22, 0.22, 0.1}, {0, -0.04, 0.21}, metal),
};

constexpr Piece aegis[]{
    on(head),
    cut(Outline::wing, {0.42, 0.6, 0.06}, {0.36, 0.4, -0.1}, white)
        .turned(-0.2, -1.95)
        .glowing(0.3)
        .twin(),
    cut(Outline::sabre, {0.3, 0.36, 0.07}, {0, 0.62, 0.04}, metal).turned(0, -pi / 2),
    egg({0.1, 0.13, 0.07}, {0, 0.53, 0.37}, magic).glowing(),
    on(chest),
    star({0.26, 0.26, 0.06}, {0, 0.36, 0.27}, magic).sides(4).glowing(),
    on(cape),
    cut(Outline::wing, {0.6, 0.85, 0.07}, {0.36, 0.05, -0.42}, white)
        .turned(0, pi + 0.9, 0.5)
        .glowing(0.3)
        .twin(),
    on_both(arm),
    cone({0.12, 0.22, 0.12}, {0.1, 0.17, 0}, magic).rolled(-0.5).glowing(),
    on(shield),
    cut(Outline::kite, {0.8, 1.08, 0.08}, {0, -0.6, 0.14}, metal),
    cut(Outline::kite, {0.68, 0.93, 0.08}, {0, -0.52, 0.155}, magic).glowing(),
    cut(Outline::kite, {0.61, 0.85, 0.08}, {0, -0.475, 0.175}, cloth),
    star({0.5, 0.56, 0.07}, {0, 0.02, 0.22}, metal).sides(8),
    lens({0.17, 0.17, 0.08}, {0, 0.02, 0.25}, magic).glowing(),
};

constexpr Piece crown[]{
    on(head),
    box({0.55, 0.4, 0.3}, {0, 0.3, -0.14}, hair).rounded(0.11).sides(1),
    drum({0.68, 0.09, 0.7}, {0, 0.475, 0}, white).turned(-0.06).sides(10),
    drum({0.62, 0.15, 0.64}, {0, 0.58, 0}, gold).tapered(1.1).glowing(0.25).sides(10),
    dome({0.54, 0.2, 0.54}, {0, 0.63, 0}, 0xb01c38).sides(7),
    cone({0.26, 0.3, 0.08}, {0, 0.62, 0.3}, gold).turned(0.25).glowing(0.25).sides(4).around(7),
    lens({0.1, 0.13, 0.05}, {0, 0.6, 0.335}, ruby).glowing(0.6).sides(2).around(7),
};

/// A table lists what is worn on the head first.
Pieces below_the_neck(Pieces pieces) {
  const auto first = std::find_if(pieces.begin(), pieces.end(), [](const Piece& piece) {
    return piece.color == 0 && piece.bone != head && piece.bone != plume;
  });
  return pieces.subspan(first - pieces.begin());
}

struct Outfit {
  Gear gear{};
  Palette palette;
  /// What his trunk, his boots and his bracers are made of. Plate may stand in for the trunk.
  std::uint32_t trunk = skin;
  std::uint32_t boots = hide;
  std::uint32_t bracers = strap;
  std::array<Part, 4> parts;
};

constexpr Outfit outfits[]{
    {.gear = Gear::tunic, .palette = {.cloth = 0xd8322e}, .parts = {{tunic}}},
    {.gear = Gear::leather,
     .palette = {.cloth = 0x1f8f8a, .metal = 0xa9b3c2},
     .boots = strap,
     .bracers = hide,
     .parts = {{leather, {strips, hide}}}},
    {.gear = Gear::lion_pelt,
     .palette = {.cloth = 0x9c1f3a},
     .boots = mane,
     .bracers = gold,
     .parts = {{lion_pelt, {strips, mane}}}},
    {.gear = Gear::bronze,
     .palette = {.cloth = 0xd8322e, .metal = 0xb86c1c, .trim = 0xffcf5c},
     .trunk = metal,
     .bracers = metal,
     .parts = {{helmet, bronze, {strips, cloth}}}},
    {.gear = Gear::steel,
     .palette = {.cloth = 0x2c58c9, .metal = 0xb4c2d6},
     .trunk = 0,
     .boots = iron,
     .bracers = metal,
     .parts = {{helmet, steel, plate_limbs, long_cape}}},
    {.gear = Gear::aegis,
     .palette = {.cloth = 0x5a2fb0, .metal = gold, .trim = 0xfff0b8, .magic = 0x62f0ff},
     .trunk = metal,
     .boots = metal,
     .bracers = metal,
     .parts = {{helmet, aegis, plate_limbs, {strips, white}}}},
};
static_assert(covers(outfits, true));

}  // namespace
}  // namespace gladiator::models::kit

namespace gladiator::models {

Character gladiator_in(Champion champion, Gear weapon, Gear armour, Fate fate) {
  using namespace kit;
  const Outfit& outfit = row_for(outfits, armour);
  const Physique body = physique_of(champion);
  Part trunk = outfit.trunk == 0 ? Part{} : body.trunk;
  if (outfit.trunk != skin) trunk.instead_of_skin = outfit.trunk;
  Recipe recipe{.build = body.build,
                .palette = outfit.palette,
                .is_foe = false,
                .has_shield = true,
                .parts = {{trunk,
                           fists,
                           {boots, outfit.boots},
                           body.wears_bracers ? Part{bracers, outfit.bracers} : Part{},
                           belted_skirt}}};
  recipe.palette.skin = body.skin;
  recipe.palette.hair = body.hair;
  std::size_t next = 5;
  for (const Part& part : body.parts) recipe.parts[next++] = part;
  for (Part part : outfit.parts) {
    if (fate == Fate::crowned) part.pieces = below_the_neck(part.pieces);
    recipe.parts[next++] = part;
  }
  if (outfit.gear == Gear::tunic) recipe.parts[next] = body.bare_head;
  if (fate == Fate::crowned) recipe.parts[next] = crown;
  arm_with(recipe, weapon);
  return made(recipe, fate);
}

}  // namespace gladiator::models
