// The gladiator's weapons, and everything that flies.
#include "games/gladiator/view/models/kit.hpp"

namespace gladiator::models::kit {
namespace {

constexpr std::uint32_t azure = 0x2f8cff, frost = 0xb5f2ff, storm = 0xa96bff, basalt = 0x4b4560;

constexpr Piece wooden_sword[]{
    rod({0, -0.18, 0}, {0, 0.14, 0}, 0.04, strap),
    egg({0.12, 0.11, 0.12}, {0, -0.19, 0}, wood),
    box({0.38, 0.09, 0.12}, {0, 0.16, 0}, hide),
    cut(Outline::blade, {0.2, 0.86, 0.09}, {0, 0.18, 0}, 0xdba562),
    box({0.2, 0.03, 0.11}, {0, 0.24, 0}, rope).rolled(0.15).row(2, {0, 0.04, 0}),
    box({0.012, 0.3, 0.094}, {-0.02, 0.46, 0}, hide).row(2, {0.035, 0.22, 0}),
};
constexpr Piece iron_sword[]{
    rod({0, -0.18, 0}, {0, 0.14, 0}, 0.04, strap),
    egg({0.14, 0.13, 0.14}, {0, -0.2, 0}, gold),
    box({0.42, 0.08, 0.13}, {0, 0.16, 0}, iron),
    egg({0.11, 0.12, 0.14}, {0.21, 0.17, 0}, gold).twin(),
    cut(Outline::blade, {0.23, 1.02, 0.08}, {0, 0.18, 0}, silver),
    box({0.04, 0.66, 0.086}, {0, 0.55, 0}, iron),
};
constexpr Piece magic_sword[]{
    rod({0, -0.18, 0}, {0, 0.14, 0}, 0.04, 0x27306b),
    egg({0.13, 0.17, 0.13}, {0, -0.22, 0}, azure).glowing().sides(4),
    cut(Outline::sabre, {0.16, 0.34, 0.12}, {0, 0.14, 0}, silver).rolled(-1.35).twin(),
    egg({0.15, 0.19, 0.18}, {0, 0.18, 0}, frost).glowing().sides(4),
    cut(Outline::leaf, {0.32, 1.2, 0.07}, {0, 0.18, 0}, azure).glowing(0.75),
    cut(Outline::leaf, {0.12, 0.95, 0.1}, {0, 0.24, 0}, frost).glowing(),
    star({0.13, 0.17, 0.03}, {0.22, 0.6, 0}, frost)
        .sides(4)
        .glowing()
        .swaying(0.03)
        .row(2, {-0.42, 0.5, 0}),
};
constexpr Piece sun_sword[]{
    rod({0, -0.2, 0}, {0, 0.14, 0}, 0.04, gum),
    egg({0.15, 0.16, 0.15}, {0, -0.23, 0}, gold).sides(4),
    star({0.56, 0.5, 0.18}, {0, 0.26, 0}, gold).sides(8),
    egg({0.17, 0.17, 0.26}, {0, 0.26, 0}, ruby).glowing(0.7).sides(4),
    cut(Outline::blade, {0.3, 1.2, 0.14}, {0, 0.3, 0}, gold).glowing(0.7),
    cut(Outline::blade, {0.11, 1.0, 0.17}, {0, 0.36, 0}, 0xfff6c8).glowing(),
    flame(0.5, {0.09, 0.46, 0}, fire).rolled(-0.3).row(3, {0, 0.3, 0}).twin(),
};
constexpr Piece mace[]{
    rod({0, -0.24, 0}, {0, 0.75, 0}, 0.048, hide),
    drum({0.13, 0.07, 0.13}, {0, -0.24, 0}, iron).row(3, {0, 0.4, 0}),
    egg({0.4, 0.42, 0.4}, {0, 0.8, 0}, iron),
    cone({0.14, 0.18, 0.14}, {0, 0.8, 0.17}, silver).upright().sides(5).around(6),
    cone({0.12, 0.16, 0.12}, {0.1, 0.92, 0.05}, silver).turned(0.7, 1.1).sides(5).around(4),
    cone({0.12, 0.16, 0.12}, {0.1, 0.68, 0.05}, silver).turned(2.4, 1.1).sides(5).around(4),
};
constexpr Piece war_hammer[]{
    rod({0, -0.32, 0}, {0, 1.0, 0}, 0.048, strap),
    drum({0.13, 0.07, 0.13}, {0, -0.32, 0}, gold).row(3, {0, 0.5, 0}),
    box({0.26, 0.3, 0.26}, {0, 0.9, 0}, iron),
    box({0.26, 0.28, 0.26}, {0.24, 0.9, 0}, silver).tapered(1.5).rolled(-pi / 2),
    cone({0.22, 0.4, 0.22}, {-0.1, 0.9, 0}, silver).turned(pi / 2, -pi / 2).bent(0.7),
    cone({0.13, 0.24, 0.13}, {0, 1.04, 0}, silver),
    egg({0.13, 0.13, 0.3}, {0, 0.9, 0}, gold),
};
constexpr Piece titan_maul[]{
    rod({0, -0.36, 0}, {0, 1.0, 0}, 0.055, basalt),
    drum({0.16, 0.08, 0.16}, {0, -0.36, 0}, gold).row(3, {0, 0.52, 0}),
    box({0.66, 0.44, 0.4}, {0, 1.0, 0}, basalt),
    box({0.17, 0.56, 0.5}, {0.34, 1.0, 0}, gold).twin(),
    box({0.05, 0.46, 0.42}, {0.22, 1.0, 0}, fire).glowing().twin(),
    cut(Outline::bolt, {0.24, 0.34, 0.43}, {0, 0.83, 0}, spark).glowing(),
    cone({0.22, 0.22, 0.22}, {0, 1.2, 0}, gold).sides(4),
};
constexpr Piece spear[]{
    rod({0, -0.7, 0}, {0, 1.15, 0}, 0.04, wood),
    drum({0.11, 0.1, 0.11}, {0, -0.7, 0}, iron).row(2, {0, 1.82, 0}),
    cut(Outline::leaf, {0.25, 0.55, 0.08}, {0, 1.14, 0}, silver),
    cone({0.22, 0.24, 0.2}, {0, 0.88, 0}, ruby),
};
constexpr Piece glaive[]{
    rod({0, -0.7, 0}, {0, 1.05, 0}, 0.043, gum),
    drum({0.12, 0.07, 0.12}, {0, -0.7, 0}, gold).row(3, {0, 0.85, 0}),
    cut(Outline::sabre, {0.38, 0.85, 0.08}, {0, 1.02, 0}, silver),
    box({0.3, 0.08, 0.13}, {0, 1.04, 0}, gold),
    cut(Outline::leaf, {0.1, 0.34, 0.04}, {0.04, 0.98, 0}, ruby).rolled(-2.2),
};
constexpr Piece storm_lance[]{
    rod({0, -0.7, 0}, {0, 1.15, 0}, 0.045, 0x30286b),
    egg({0.14, 0.2, 0.14}, {0, -0.72, 0}, storm).glowing().sides(4),
    drum({0.13, 0.05, 0.13}, {0, 0.25, 0}, gold).row(3, {0, 0.3, 0}),
    cut(Outline::wing, {0.26, 0.44, 0.08}, {0.15, 0.98, 0}, gold).turned(0, pi, 0.2).twin(),
    cut(Outline::leaf, {0.3, 0.85, 0.08}, {0, 1.1, 0}, storm).glowing(0.8),
    cut(Outline::bolt, {0.16, 0.62, 0.11}, {0, 1.2, 0}, white).glowing(),
    cut(Outline::bolt, {0.15, 0.36, 0.03}, {0.2, 1.45, 0}, frost)
        .rolled(-0.3)
        .glowing()
        .swaying(0.04)
        .twin(),
};

struct Weapon {
  Gear gear{};
  Part part;
  Style style{};
  float length = 0;
};

constexpr Weapon weapons[]{{Gear::wooden_sword, wooden_sword, Style::sword, 1.04},
                           {Gear::iron_sword, iron_sword, Style::sword, 1.2},
                           {Gear::magic_sword, magic_sword, Style::sword, 1.38},
                           {Gear::sun_sword, sun_sword, Style::sword, 1.5},
                           {Gear::mace, mace, Style::mace, 1.0},
                           {Gear::war_hammer, war_hammer, Style::mace, 1.1},
                           {Gear::titan_maul, titan_maul, Style::mace, 1.25},
                           {Gear::spear, spear, Style::spear, 1.69},
                           {Gear::glaive, glaive, Style::spear, 1.87},
                           {Gear::storm_lance, storm_lance, Style::spear, 1.95}};

static_assert(covers(weapons, false));

// These are drawn pointing up.
constexpr Piece flying_arrow[]{
    rod({0, -0.45, 0}, {0, 0.3, 0}, 0.022, wood),
    cut(Outline::leaf, {0.14, 0.24, 0.05}, {0, 0.26, 0}, silver).turned(0, pi / 2),
    cut(Outline::leaf, {0.1, 0.24, 0.02}, {0.02, -0.24, 0}, ruby).rolled(-2.8).around(4),
};
constexpr Piece flying_knife[]{
    rod({0, -0.28, 0}, {0, -0.1, 0}, 0.03, strap),
    box({0.06, 0.04, 0.18}, {0, -0.09, 0}, gold),
    cut(Outline::leaf, {0.13, 0.4, 0.05}, {0, -0.08, 0}, silver).turned(0, pi / 2),
};
constexpr Piece flying_boulder[]{egg({0.95, 0.9, 0.9}, {}, 0x9a948e).sides(8).rough()};
constexpr Piece flying_skull[]{
    egg({0.46, 0.48, 0.42}, {0, 0, -0.03}, ivory).glowing(0.4),
    box({0.26, 0.22, 0.18}, {0, 0.11, 0.17}, ivory).glowing(0.4),
    egg({0.15, 0.14, 0.15}, {0.125, 0.15, 0}, ink).twin(),
    box({0.27, 0.2, 0.025}, {0, 0.13, 0.19}, ink),
    flame(0.9, {0, 0.1, 0}, 0x4dffc0).turned(0, pi / 2, pi),
};
constexpr Piece flying_hook[]{
    rod({0, -0.3, 0}, {0, 0.1, 0}, 0.05, iron),
    cone({0.13, 0.75, 0.13}, {0, 0.05, 0}, silver).bent(3.6).sides(5).around(3),
};
constexpr Piece flying_link[]{ring({0.16, 0.05, 0.28}, {}, silver).upright().sides(4)};
constexpr Piece flying_net[]{
    rod({0, -0.5, 0.02}, {0, -0.25, 0.42}, 0.022, ivory).sides(3).around(10),
    rod({0, -0.25, 0.42}, {0, 0.5, 0.66}, 0.022, ivory).sides(3).around(10),
    ring({0.88, 0.04, 0.88}, {0, -0.25, 0}, rope).sides(8),
    ring({1.04, 0.04, 1.04}, {0, 0, 0}, rope).sides(8),
    ring({1.2, 0.04, 1.2}, {0, 0.25, 0}, rope).sides(8),
    egg({0.13, 0.11, 0.13}, {0, 0.5, 0.66}, iron).sides(4).around(10),
};
constexpr Piece flying_firepot[]{
    egg({0.42, 0.44, 0.42}, {}, 0xc8683a).sides(8),
    drum({0.24, 0.12, 0.24}, {0, -0.24, 0}, strap).sides(6),
    flame(0.55, {0, -0.24, 0}, fire).turned(0, pi / 2, pi),
};

}  // namespace

void arm_with(Recipe& recipe, Gear gear) {
  const Weapon& chosen = row_for(weapons, gear);
  recipe.parts.back() = chosen.part;
  recipe.style = chosen.style;
  recipe.weapon_length = chosen.length;
}

}  // namespace gladiator::models::kit

namespace gladiator::models {

scene::Mesh missile(Missile missile) {
  using namespace kit;
  constexpr Pieces tables[]{flying_arrow, flying_knife, flying_boulder, flying_skull,
                            flying_hook,  flying_link,  flying_net,     flying_firepot};
  scene::Mesh mesh;
  for (const Piece& piece : tables[static_cast<int>(missile)]) {
    scene::Mesh one = formed(piece);
    coat(one, piece.color);
    if (piece.has_twin) one.mirror();
    mesh.add(one.around(piece.round_count));
  }
  return mesh.turn(scene::pitch(pi / 2));
}

}  // namespace gladiator::models
