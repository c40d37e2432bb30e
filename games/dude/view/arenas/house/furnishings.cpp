#include "games/dude/view/arenas/house/furnishings.hpp"

namespace dude::models {
namespace furnishings {
namespace {

using namespace hue;
using joinery::lid;

constexpr std::uint32_t oak = 0xb8744a;
constexpr std::uint32_t walnut = 0x8a4f3c;
constexpr std::uint32_t plush = 0xc2365c;
/// Hiding places share a colour that nothing else in the house has.
constexpr std::uint32_t refuge = 0x2fa8a0;

constexpr std::array bookcase{
    box({2.3, 2.5, 0.3}, {0, 1.25, -0.25}, brown),                           // back
    box({0.16, 2.5, 0.8}, {1.12, 1.25, 0}, oak).twin(),                      // sides
    box({2.4, 0.13, 0.82}, {0, 0.12, 0}, oak).row(4, {0, 0.8, 0}),           // shelves
    box({0.3, 0.56, 0.45}, {-0.85, 0.47, 0.12}, red).row(3, {0.6, 0.8, 0}),  // books
    box({0.36, 0.48, 0.45}, {0.8, 0.43, 0.12}, teal).row(3, {-0.8, 0.8, 0}),
    box({0.5, 0.52, 0.45}, {-0.35, 0.45, 0.12}, gold).row(2, {0, 1.6, 0}).on(lid),
    box({0.24, 0.55, 0.45}, {0.3, 0.47, 0.12}, violet).rolled(0.2).row(3, {0.27, 0.8, 0}).on(lid),
    egg({0.44, 0.42, 0.42}, {-0.72, 1.2, 0.16}, cream).sides(7),  // skull
    card({0.1, 0.12, 0}, {-0.8, 1.22, 0.37}, ink).row(2, {0.16, 0, 0}),
};
constexpr std::array desk{
    box({2.2, 0.14, 1.1}, {0, 0.93, 0}, oak),                                  // top
    box({0.62, 0.88, 0.95}, {0.72, 0.44, 0}, walnut).twin(),                   // pedestals
    box({0.5, 0.3, 0.8}, {0.72, 0.66, 0.12}, oak).twin().on(lid),              // drawers
    egg({0.12, 0.12, 0.1}, {0.72, 0.66, 0.55}, gold).sides(5).twin().on(lid),  // knobs
    box({0.42, 0.08, 0.55}, {0.2, 1.05, 0.1}, cream).rolled(0.12).twin(),      // open book
};
constexpr std::array dresser{
    box({1.9, 1.1, 0.82}, {0, 0.62, 0}, walnut),  // carcass
    box({2.04, 0.12, 0.92}, {0, 1.23, 0}, oak),   // top
    box({1.66, 0.4, 0.7}, {0, 0.38, 0.1}, oak),   // drawers
    box({1.66, 0.4, 0.7}, {0, 0.88, 0.1}, oak).on(lid),
    card({1.46, 0.5, 0}, {0, 1.09, 0.08}, ink).turned(-pi / 2).on(lid),
    egg({0.14, 0.14, 0.1}, {0.45, 0.88, 0.48}, gold).sides(5).twin().on(lid),  // knobs
    egg({0.14, 0.14, 0.1}, {0.45, 0.38, 0.48}, gold).sides(5).twin(),
    egg({0.34, 0.46, 0.34}, {0.55, 1.5, 0}, blue).sides(6).tapered(0.6),  // vase
};
constexpr std::array chest{
    box({1.5, 0.62, 0.92}, {0, 0.31, 0}, walnut),                     // box
    card({1.3, 0.72, 0}, {0, 0.63, 0}, ink).turned(-pi / 2),          // inside
    box({0.16, 0.62, 0.98}, {0.5, 0.3, 0}, gold).twin(),              // straps
    box({1.56, 0.42, 0.96}, {0, 0.8, 0}, oak).rounded(0.18).on(lid),  // lid
    box({0.16, 0.46, 1.02}, {0.5, 0.81, 0}, gold).twin().on(lid),
    box({0.24, 0.3, 0.1}, {0, 0.66, 0.5}, gold).on(lid),  // hasp
};
constexpr std::array stove{
    box({1.8, 1, 1.05}, {0, 0.55, 0}, iron),                                       // range
    card({1, 0.5, 0}, {0, 0.5, 0.53}, orange).glowing(),                           // fire
    box({0.16, 0.62, 0.08}, {-0.45, 0.5, 0.56}, ink).row(4, {0.3, 0, 0}).on(lid),  // grate
    rod({-0.55, 1, -0.25}, {-0.55, 2.5, -0.25}, 0.17, charcoal),                   // flue
    egg({0.85, 0.65, 0.85}, {0.35, 1.3, 0}, charcoal).sides(9),                    // cauldron
    drum({0.62, 0.1, 0.62}, {0.35, 1.58, 0}, lime).sides(9).glowing(),             // brew
};
constexpr std::array fridge{
    box({1.3, 2.2, 0.9}, {0, 1.1, -0.1}, 0xdfe8e0).rounded(0.16),    // cabinet
    card({1, 1.8, 0}, {0, 1.1, 0.36}, lime).glowing(0.7),            // inside
    box({1.24, 2.05, 0.18}, {0, 1.12, 0.45}, cream).on(lid),         // door
    rod({-0.42, 1, 0.6}, {-0.42, 1.5, 0.6}, 0.05, red).on(lid),      // handle
    egg({0.5, 0.5, 0.1}, {0.15, 1.7, 0.54}, lime).sides(6).on(lid),  // slime
};
constexpr std::array piano{
    box({2.3, 1.4, 0.65}, {0, 0.7, -0.22}, charcoal),           // case
    box({2.4, 0.18, 0.55}, {0, 0.72, 0.27}, charcoal),          // keybed
    box({2.1, 0.08, 0.4}, {0, 0.83, 0.3}, white).glowing(0.3),  // keys
    card({0.1, 0.24, 0}, {-0.9, 0.88, 0.24}, ink).turned(-pi / 2).row(10, {0.2, 0, 0}),
    rod({1.05, 0, 0.42}, {1.05, 0.7, 0.42}, 0.08, gold).sides(5).twin(),  // legs
    box({2.4, 0.1, 0.72}, {0, 1.45, -0.2}, iron).on(lid),                 // lid
    card({0.6, 0.42, 0}, {0, 1.12, 0.14}, cream).turned(-0.15),           // music
};
constexpr std::array tall_clock{
    box({1, 0.4, 0.8}, {0, 0.2, 0}, walnut),                               // foot
    box({0.78, 1.5, 0.6}, {0, 1.1, 0}, oak),                               // trunk
    box({1, 0.95, 0.75}, {0, 2.2, 0}, walnut).rounded(0.25),               // hood
    lens({0.7, 0.7, 0.06}, {0, 2.2, 0.37}, cream).sides(10).glowing(0.7),  // dial
    rod({0, 2.2, 0.44}, {0.08, 2.45, 0.44}, 0.03, ink).sides(3).twin(),    // hands
    box({0.52, 1.1, 0.06}, {0, 1.05, 0.32}, ink).on(lid),                  // door
    lens({0.3, 0.3, 0.06}, {0, 0.8, 0.35}, gold).sides(6).on(lid),         // pendulum
};
constexpr std::array crib{
    box({1.9, 0.3, 1}, {0, 0.4, 0}, rose),                                     // mattress
    box({0.14, 1.1, 1.1}, {0.93, 0.55, 0}, white).twin(),                      // ends
    rod({-0.9, 0.98, 0.5}, {0.9, 0.98, 0.5}, 0.06, white).sides(4).around(2),  // rails
    rod({-0.6, 0.4, 0.5}, {-0.6, 0.98, 0.5}, 0.04, white).sides(3).row(5, {0.3, 0, 0}).around(2),
    egg({0.56, 0.52, 0.5}, {0.3, 0.95, 0}, wood).sides(7).on(lid),  // bear
    egg({0.22, 0.22, 0.12}, {0.1, 1.2, 0}, wood).sides(5).row(2, {0.4, 0, 0}).on(lid),
    lens({0.1, 0.1, 0.04}, {0.2, 1, 0.22}, red).sides(4).row(2, {0.2, 0, 0}).glowing().on(lid),
};
constexpr std::array barrel{
    drum({1.1, 1.24, 1.1}, {0, 0.62, 0}, oak).sides(10).rounded(0.14),           // staves
    drum({1.15, 0.12, 1.15}, {0, 0.3, 0}, iron).sides(10).row(2, {0, 0.62, 0}),  // hoops
    dome({0.8, 0.02, 0.8}, {0, 1.24, 0}, ink).sides(8),                          // inside
    drum({0.95, 0.1, 0.95}, {0, 1.3, 0}, walnut).sides(10).on(lid),              // lid
};
constexpr std::array wardrobe{
    box({1.7, 2.4, 0.95}, {0, 1.25, -0.05}, refuge),           // carcass
    box({1.95, 0.24, 1.15}, {0, 2.5, 0}, teal).tapered(1.06),  // cornice
    card({1.4, 2, 0}, {0, 1.25, 0.44}, ink),                   // inside
    box({0.74, 2.05, 0.1}, {-0.39, 1.25, 0.48}, mint),         // doors
    box({0.74, 2.05, 0.1}, {0.39, 1.25, 0.48}, mint).on(lid),
    egg({0.14, 0.14, 0.12}, {0.13, 1.2, 0.56}, gold).sides(5).row(2, {-0.26, 0, 0}),  // knobs
};
constexpr std::array coffin{
    box({0.85, 1.75, 0.56}, {0, 0.87, -0.05}, refuge).tapered(1.53),     // foot
    box({1.3, 0.75, 0.85}, {0, 2.02, -0.05}, refuge).tapered(0.6),       // head
    card({0.6, 1.9, 0}, {0, 1.2, 0.39}, ink),                            // inside
    box({0.7, 1.65, 0.12}, {0, 0.92, 0.43}, mint).tapered(1.6).on(lid),  // lid
    box({1.12, 0.62, 0.18}, {0, 2.02, 0.43}, mint).tapered(0.6).on(lid),
    star({0.6, 0.8, 0.06}, {0, 1.6, 0.54}, gold).sides(4).on(lid),  // its boss
};
constexpr std::array table{
    box({3.6, 0.16, 1.8}, {0, 0.86, 0}, oak),  // top
    // legs
    rod({1.5, 0.05, -0.65}, {1.55, 0.8, -0.65}, 0.09, walnut)
        .tapered(1.5)
        .sides(5)
        .row(2, {0, 0, 1.3})
        .twin(),
    box({3.66, 0.2, 0.7}, {0, 0.86, 0}, plush),                                  // runner
    drum({0.46, 0.06, 0.46}, {1, 0.97, 0.58}, white).sides(8).twin().around(2),  // plates
    egg({0.5, 0.4, 0.5}, {1.1, 1.12, 0}, orange).sides(7),                       // pumpkin
    cone({0.24, 0.6, 0.24}, {-1.1, 0.95, 0}, green).sides(5),                    // bottle
};
constexpr std::array sofa{
    box({2.8, 0.4, 1.15}, {0, 0.3, 0}, wine),                                // base
    box({1.15, 0.26, 0.85}, {0.59, 0.6, 0.14}, plush).rounded(0.11).twin(),  // cushions
    box({2.7, 0.8, 0.34}, {0, 0.72, -0.43}, plush).rounded(0.16),            // back
    rod({1.3, 0.66, -0.3}, {1.3, 0.66, 0.42}, 0.24, plush).sides(8).twin(),  // arms
    box({0.5, 0.45, 0.2}, {0.8, 0.88, -0.14}, gold).turned(-0.4, -0.3),      // pillow
};
constexpr std::array bed{
    box({2.3, 0.5, 3.1}, {0, 0.45, 0}, white),                              // mattress
    box({2.4, 0.55, 2.1}, {0, 0.52, 0.48}, violet).rounded(0.18),           // quilt
    box({0.9, 0.26, 0.6}, {0.55, 0.8, -1.05}, cream).rounded(0.12).twin(),  // pillows
    box({2.3, 1.5, 0.16}, {0, 0.8, -1.52}, walnut),                         // headboard
    // posts
    rod({1.13, 0, 1.5}, {1.13, 1.25, 1.5}, 0.1, walnut).sides(5).row(2, {0, 0.5, -3}).twin(),
    // what is under it
    card({0.14, 0.08, 0}, {0.14, 0.12, 1.56}, yellow).rolled(0.3).glowing().twin(),
};
constexpr std::array armchair{
    box({1.1, 0.55, 1.05}, {0, 0.35, 0}, violet).rounded(0.12),   // seat
    box({1.1, 1.1, 0.3}, {0, 0.95, -0.4}, violet).rounded(0.14),  // back
    box({0.24, 0.4, 0.9}, {0.5, 0.72, 0.05}, lilac).twin(),       // arms
};
constexpr std::array lamp{
    cone({0.6, 0.3, 0.6}, {}, gold).sides(6),                                     // foot
    rod({0, 0, 0}, {0, 1.7, 0}, 0.05, gold).sides(4),                             // pole
    drum({0.9, 0.6, 0.9}, {0, 1.9, 0}, yellow).sides(8).tapered(0.55).glowing(),  // shade
};
constexpr std::array globe{
    cone({0.9, 0.6, 0.9}, {}, walnut).sides(6),
    egg({1.05, 1.05, 1.05}, {0, 1, 0}, blue).sides(9),
    egg({0.6, 0.5, 0.3}, {0.12, 1.15, 0.36}, lime).sides(5).around(3),  // continents
    ring({1.25, 0.08, 1.25}, {0, 0.95, 0}, gold).sides(9),
};
constexpr std::array cauldron{
    egg({1.5, 1.15, 1.5}, {0, 0.6, 0}, charcoal).sides(9),
    ring({1.3, 0.18, 1.3}, {0, 1.05, 0}, iron).sides(9),
    drum({1.1, 0.14, 1.1}, {0, 1.12, 0}, lime).sides(9).glowing(),                  // brew
    egg({0.26, 0.26, 0.26}, {0.25, 1.22, 0.1}, mint).sides(5).around(3).glowing(),  // bubbles
    cone({0.4, 0.5, 0.4}, {0.55, 0, 0.3}, orange).sides(4).around(4).glowing(),     // flames
};
constexpr std::array rocking_horse{
    box({1.7, 0.12, 0.12}, {0, 0.08, 0.26}, red).around(2),            // rockers
    rod({0.55, 0.1, 0}, {0.35, 0.7, 0}, 0.11, white).sides(4).twin(),  // legs
    egg({1.2, 0.55, 0.55}, {0, 0.8, 0}, white).sides(7),
    rod({0.4, 0.85, 0}, {0.6, 1.35, 0}, 0.17, white).sides(5),       // neck
    egg({0.6, 0.34, 0.34}, {0.75, 1.38, 0}, white).sides(6),         // head
    box({0.4, 0.2, 0.6}, {-0.05, 1.02, 0}, red),                     // saddle
    egg({0.1, 0.1, 0.38}, {0.74, 1.44, 0}, red).sides(4).glowing(),  // eyes
};
constexpr std::array armor{
    box({0.9, 0.2, 0.9}, {0, 0.1, 0}, walnut),                       // stand
    rod({0.17, 0.2, 0}, {0.17, 1, 0}, 0.14, steel).sides(5).twin(),  // legs
    egg({0.9, 0.9, 0.6}, {0, 1.3, 0}, steel).sides(7),
    egg({0.55, 0.6, 0.55}, {0, 1.95, 0}, steel).sides(7),
    card({0.34, 0.08, 0}, {0, 1.97, 0.28}, red).glowing(),         // visor
    cone({0.2, 0.45, 0.3}, {0, 2.2, 0}, plush).sides(4),           // plume
    rod({0.52, 0.2, 0.2}, {0.52, 2.4, 0.2}, 0.04, gold).sides(4),  // pike
};
constexpr std::array pumpkins{
    egg({1.05, 0.85, 1.05}, {-0.2, 0.42, -0.05}, orange).sides(8).glowing(0.3),
    egg({0.6, 0.5, 0.6}, {0.48, 0.25, 0.3}, gold).sides(6).glowing(0.3),
    rod({-0.2, 0.8, -0.05}, {-0.14, 1.02, -0.05}, 0.07, green).sides(4),                // stalk
    card({0.16, 0.16, 0}, {-0.37, 0.56, 0.46}, yellow).row(2, {0.34, 0, 0}).glowing(),  // face
    card({0.46, 0.1, 0}, {-0.2, 0.33, 0.48}, yellow).glowing(),
};
constexpr std::array litter{
    // papers
    card({0.36, 0.46, 0}, {-0.5, 0.05, 0.45}, cream).turned(-pi / 2, 0.5).row(2, {1.05, 0, 0.3}),
    card({0.36, 0.46, 0}, {0, 0.06, 0.85}, white).turned(-pi / 2, -0.4),
    box({0.32, 0.1, 0.42}, {0.3, 0.08, 0.35}, red).turned(0, 0.9),  // book
};

// clang-format off
constexpr sim::Table<Furnishing, Furnished> catalogue{
  {Furnishing::bookcase, {.pieces = bookcase, .hinge = {0, 0.2, 0.3}, .open_pitch = 0.1,
    .pull = 0.2}},
  {Furnishing::desk, {.pieces = desk, .pull = 0.5, .flame = Vec3{-0.75, 1, -0.2}}},
  {Furnishing::dresser, {.pieces = dresser, .pull = 0.5, .flame = Vec3{-0.55, 1.29, 0}}},
  {Furnishing::chest, {.pieces = chest, .hinge = {0, 0.62, -0.4}, .open_pitch = -1.35}},
  {Furnishing::stove, {.pieces = stove, .hinge = {0, 0.2, 0.56}, .open_pitch = 1.4}},
  {Furnishing::fridge, {.pieces = fridge, .hinge = {0.6, 0, 0.4}, .open_yaw = 1.3}},
  {Furnishing::piano, {.pieces = piano, .hinge = {0, 1.42, -0.5}, .open_pitch = -1.1}},
  {Furnishing::clock, {.pieces = tall_clock, .hinge = {0.26, 0, 0.32}, .open_yaw = 1.7}},
  {Furnishing::crib, {.pieces = crib, .hinge = {0, 0.6, 0}, .open_pitch = 1.5, .pull = 0.6}},
  {Furnishing::barrel, {.pieces = barrel, .hinge = {0, 1.26, -0.4}, .open_pitch = -1.4}},
  {Furnishing::wardrobe, {.pieces = wardrobe, .hinge = {0.75, 0, 0.48}, .open_yaw = 1.5}},
  {Furnishing::coffin, {.pieces = coffin, .hinge = {0.55, 0, 0.43}, .open_yaw = 1.4}},
  {Furnishing::table, {.pieces = table, .flame = Vec3{0, 0.96, 0}}},
  {Furnishing::sofa, {.pieces = sofa}},
  {Furnishing::bed, {.pieces = bed}},
  {Furnishing::armchair, {.pieces = armchair}},
  {Furnishing::lamp, {.pieces = lamp}},
  {Furnishing::globe, {.pieces = globe}},
  {Furnishing::cauldron, {.pieces = cauldron}},
  {Furnishing::rocking_horse, {.pieces = rocking_horse}},
  {Furnishing::armor, {.pieces = armor}},
  {Furnishing::pumpkins, {.pieces = pumpkins}},
};
// clang-format on

}  // namespace
}  // namespace furnishings

const Furnished& furnished(Furnishing kind) { return furnishings::catalogue[kind]; }

Mesh furniture_model(Furnishing kind) {
  const Furnished& item = furnished(kind);
  Mesh mesh = assemble(item.pieces).ground(0.5F);
  if (item.flame) put(mesh, assemble(candles), *item.flame);
  if (Furniture{.kind = kind}.is_searched()) {
    put(mesh, assemble(furnishings::litter).bind(joinery::spill), {0, 0, size_of(kind).z / 2});
  }
  return mesh.each([](Vertex& vertex) { vertex.bone = std::max(vertex.bone, 0.0F); });
}

}  // namespace dude::models
