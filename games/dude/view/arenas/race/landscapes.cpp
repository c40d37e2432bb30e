#include "games/dude/view/arenas/race/landscapes.hpp"

namespace dude::models {
namespace horizons {
namespace {

using namespace hue;

/// Buildings hang down from their roofs, and stand as deep in the street as their height needs.
constexpr float block_metres = 18;
constexpr std::uint32_t glass = 0x5fb4ee;
constexpr std::uint32_t dusk_glass = 0x3a2f70;
constexpr std::uint32_t lamplight = 0xffd877;

constexpr std::array pavement{
    box({14.4, 0.6, 14.4}, {}, 0xd8d2e6),  // kerb
    // lane marks
    card({2.4, 0.3, 0}, {-5, 0.1, 9}, cream).turned(-pi / 2).row(3, {5, 0, 0}).around(4),
};
constexpr std::array car{
    box({1.9, 0.9, 3.8}, {0, 0.6, 0}, trim),                                             // body
    box({1.7, 0.8, 1.9}, {0, 1.3, -0.3}, white).tapered(0.8),                            // cabin
    card({0.9, 2.6, 0}, {0.55, 0.15, 3.2}, lamplight).turned(-pi / 2).glowing().twin(),  // lights
};
constexpr std::array park{
    box({13, 0.9, 13}, {}, lime),                                   // lawn
    egg({4.6, 5, 4.6}, {3.6, 3.6, 2.4}, green).sides(7).around(3),  // trees
    egg({3, 3.4, 3}, {-0.6, 2.4, 4.8}, mint).sides(6).around(3),
    drum({3.6, 1.2, 3.6}, {}, cyan).sides(8),  // pond
};
constexpr std::array office{
    box({12, 32, 12}, {0, -16, 0}, trim).rounded(0.5),                           // walls
    card({9.6, 1.6, 0}, {0, -2.4, 6.03}, glass).row(9, {0, -3.2, 0}).around(4),  // windows
    card({0.4, 30, 0}, {1.7, -16, 6.08}, white).twin().around(4),                // mullions
    box({12.6, 0.9, 0.8}, {0, 0.2, 5.9}, white).around(4),                       // parapet
    box({4, 2.4, 3.4}, {-2, 1.2, -2}, dark_trim),                                // stairhead
    box({1.8, 1.2, 1.8}, {3, 0.6, -2}, steel).row(2, {0, 0, 3}),                 // coolers
};
constexpr std::array flats{
    box({11, 32, 11}, {0, -16, 0}, trim).rounded(0.5),                                    // walls
    card({1.6, 1.8, 0}, {3.2, -2.4, 5.53}, glass).row(8, {0, -3.4, 0}).twin().around(4),  // windows
    card({2, 1.8, 0}, {0, -2.4, 5.53}, white).row(8, {0, -3.4, 0}).around(4),             // blinds
    box({12.4, 3.4, 12.4}, {0, 1.5, 0}, 0xe08c7c).tapered(0.3),                           // roof
    box({1.2, 2.6, 1.2}, {3, 2, 1}, cream),                                               // chimney
};
constexpr std::uint32_t primer = 0x8496c4;
constexpr std::array skeleton_tower{
    box({0.7, 44, 0.7}, {5.4, -20, 5.4}, primer).around(4),  // columns
    box({0.5, 42, 0.5}, {0, -21, 5.4}, primer).around(4),
    box({11, 0.6, 0.5}, {0, 0, 5.4}, primer).row(2, {0, -4.5, 0}).around(4),  // girders
    box({11.8, 0.6, 11.8}, {0, -9, 0}, 0xb8c0dc).row(6, {0, -5.5, 0}),        // floors
    rod({0, -4.5, 5.4}, {5.4, 0, 5.4}, 0.16, steel).sides(4).around(4),       // braces
    box({4, 38, 4}, {0, -22, 0}, steel),                                      // lift shaft
    box({1.1, 0.2, 11.6}, {2.4, 0.4, 0}, wood).row(3, {1.2, 0, 0}),           // boards
    box({2, 1.5, 2}, {3.6, 1.2, 2}, trim),                                    // crate
    card({5, 9, 0}, {2.7, -13.6, 5.95}, trim).around(4),                      // netting
};
constexpr std::array crane{
    box({0.35, 50, 0.35}, {0.9, -25, 0.9}, gold).around(4),  // mast
    // its lattice
    rod({-0.9, -1, 0.9}, {0.9, -3.4, 0.9}, 0.13, gold).sides(3).row(12, {0, -2.8, 0}).around(4),
    box({2.8, 2.4, 3}, {0, 0.6, 0.3}, white),  // cab
    card({2.2, 1.3, 0}, {0, 0.8, 1.83}, glass),
    box({0.3, 0.3, 20}, {0.6, 2, 3.5}, gold).twin(),                               // jib
    rod({0.6, 2, -5}, {-0.6, 2, -3.6}, 0.11, gold).sides(3).row(12, {0, 0, 1.5}),  // its lattice
    cone({1.6, 4.6, 1.6}, {0, 2, 0}, primer).sides(4),                             // peak
    rod({0, 6.4, 0}, {0, 2.2, 12}, 0.07, ink).sides(3),                            // stays
    rod({0, 6.4, 0}, {0, 2.2, -6}, 0.07, ink).sides(3),
    box({2, 2.2, 2.4}, {0, 1.2, -5.6}, iron),          // counterweight
    rod({0, 2, 11}, {0, -5, 11}, 0.07, ink).sides(3),  // cable
    box({6, 0.8, 0.7}, {0, -5.3, 11}, primer),         // load
};

constexpr std::array tenement{
    box({12, 44, 12}, {0, -22, 0}, trim).rounded(0.4),  // walls
    // dark windows
    card({1.5, 1.9, 0}, {3.8, -2.6, 6.03}, dusk_glass).row(9, {0, -3.4, 0}).twin().around(4),
    // lit ones
    card({3, 1.9, 0}, {0, -2.6, 6.03}, lamplight).row(9, {0, -3.4, 0}).glowing().around(4),
    card({1.5, 1.9, 0}, {3.8, -6, 6.08}, orange).row(3, {0, -10.2, 0}).glowing().around(4),
    box({12.8, 1, 0.8}, {0, 0.2, 6}, lilac).around(4),               // cornice
    box({0.3, 2.4, 0.3}, {3.4, 1.2, 3.4}, ink).row(2, {-2, 0, -2}),  // water tower's legs
    drum({3.6, 3, 3.6}, {2.4, 3.6, 2.4}, wood).sides(9),             // its tank
    cone({4.2, 1.5, 4.2}, {2.4, 5.1, 2.4}, wine).sides(9),
    box({3.4, 2.2, 3}, {-3, 1.1, -2.6}, dark_trim),                  // stairhead
    box({2.4, 0.5, 3.4}, {-2.8, 0.2, 2.6}, lamplight).glowing(0.8),  // skylight
};
constexpr std::array neon_block{
    box({11.4, 44, 11.4}, {0, -22, 0}, trim).rounded(0.4),                         // walls
    card({9, 1.3, 0}, {0, -2.8, 5.73}, dusk_glass).row(10, {0, -3, 0}).around(4),  // windows
    card({3.6, 1.3, 0}, {-2.7, -2.8, 5.78}, lamplight).row(4, {0, -9, 0}).glowing().around(4),
    card({4.2, 1.3, 0}, {2.4, -5.8, 5.78}, cyan).row(4, {0, -6, 0}).glowing(0.8).around(4),
    box({11.9, 0.35, 0.4}, {0, -0.3, 5.8}, pink).glowing().around(4),  // neon rim
    box({0.4, 2, 0.4}, {2.6, 1, 0}, ink).twin(),                       // hoarding's legs
    box({8, 4, 0.5}, {0, 3.6, 0}, ink),                                // hoarding
    heart({3, 2.8, 0}, {-1.9, 3.6, 0.3}, pink).glowing().around(2),    // its signs
    star({3.2, 3.2, 0}, {1.9, 3.5, 0.3}, yellow).glowing().around(2),
    box({1.8, 1.1, 1.8}, {3, 0.5, 3.4}, steel).around(2),  // coolers
};
constexpr std::array spire_tower{
    box({11, 50, 11}, {0, -25, 0}, trim).rounded(0.4),  // walls
    // windows
    card({0.9, 34, 0}, {-3.3, -19, 5.53}, lamplight).row(4, {2.2, 0, 0}).glowing(0.8).around(4),
    card({10, 1.2, 0}, {0, -5, 5.58}, dark_trim).row(8, {0, -4, 0}).around(4),  // floors
    box({7.6, 3.4, 7.6}, {0, 1.6, 0}, trim),                                    // setback
    dome({6, 3.6, 6}, {0, 3.2, 0}, teal).sides(10),                             // dome
    cone({0.7, 5, 0.7}, {0, 6.4, 0}, gold).sides(5).glowing(0.6),               // spire
};

constexpr std::uint32_t sand = 0xffe3a1;
constexpr std::uint32_t shark_grey = 0x46507c;
constexpr std::array shark{
    cone({0.45, 1.9, 1.7}, {0, -0.1, 0.2}, shark_grey).bent(-0.7).sides(8),  // fin
    cone({0.14, 0.6, 0.5}, {0, -0.1, -2}, shark_grey).bent(-0.7).sides(4),   // tail
    dome({1.25, 0.04, 4.4}, {0, 0.02, 0}, 0x1680cc).sides(14).glowing(),     // shadow
    dome({1.3, 0.03, 0.55}, {0.65, 0.02, 0.4}, 0x1680cc).sides(8).turned(0, 0.6).glowing().twin(),
    // wake
    dome({0.16, 0.08, 1.6}, {0.4, 0.04, 0.1}, white).sides(8).turned(0, -0.36).glowing().twin(),
};
constexpr std::array palm_island{
    dome({13.4, 0.05, 11.4}, {0, 0.03, 0}, 0x62ecdc).sides(14).glowing(0.8),  // shallows
    dome({10.7, 0.3, 8.7}, {0, 0.02, 0}, white).sides(14).glowing(0.7),       // surf
    dome({10, 1.3, 8}, {}, sand),                                             // beach
    dome({5.6, 1.1, 4.6}, {0, 0.7, 0}, lime).sides(9),                        // turf
    rod({0, 1, 0}, {0, 5.4, 0}, 0.36, wood).tapered(0.6).sides(5),            // palm
    // fronds
    cone({1.4, 3.2, 0.3}, {0, 5.3, 0}, green)
        .sides(4)
        .bent(1.7)
        .turned(0.7)
        .swaying(0.12)
        .around(7),
    egg({0.55, 0.55, 0.55}, {0, 5, 0.4}, brown).sides(5).around(3),  // coconuts
    egg({2, 1.9, 1.8}, {-3.2, 0.9, -1.6}, steel).sides(6).rough(),   // boulder
    rod({3, 0.6, 1.4}, {3, 2.4, 1.4}, 0.06, white).sides(3),         // parasol
    cone({2.6, 0.7, 2.6}, {3, 2.2, 1.4}, trim).sides(8),
    star({0.9, 0.9, 0}, {-1.6, 0.95, 2.7}, orange).turned(-1.2),  // starfish
};
constexpr std::array sea_stack{
    dome({6.6, 0.1, 6}, {0, 0.02, 0}, white).sides(10).glowing(0.7),         // surf
    drum({5, 5, 4.6}, {0, 1.8, 0}, 0xc9a48c).sides(7).tapered(0.7).rough(),  // stack
    dome({4, 0.9, 3.7}, {0, 4.1, 0}, lime).sides(7),                         // turf
    egg({2.6, 2.6, 2.4}, {2.4, 0.2, 1.2}, 0xb08f8c).sides(6).rough(),        // boulder
};
constexpr std::array lighthouse{
    dome({11, 0.1, 10.4}, {0, 0.02, 0}, white).sides(12).glowing(0.7),  // surf
    egg({9.6, 4.4, 9}, {}, 0xb8a09c).sides(8).rough(),                  // rock
    drum({3.6, 8, 3.6}, {0, 5, 0}, white).sides(10).tapered(0.7),       // tower
    drum({3.6, 1.2, 3.6}, {0, 3.2, 0}, red).sides(10),                  // bands
    drum({3.15, 1.2, 3.15}, {0, 6, 0}, red).sides(10),
    drum({3.6, 0.4, 3.6}, {0, 9, 0}, navy).sides(10),               // gallery
    drum({1.9, 1.4, 1.9}, {0, 9.8, 0}, yellow).sides(8).glowing(),  // lantern
    cone({2.9, 1.5, 2.9}, {0, 10.4, 0}, red).sides(10),
};
constexpr std::array sailing_boat{
    dome({2.6, 1.6, 5.6}, {0, 0.9, 0}, trim).sides(10).rolled(pi),                 // hull
    drum({2.7, 0.25, 5.7}, {0, 0.95, 0}, cream).sides(10),                         // deck
    rod({0, 1, 0.5}, {0, 6, 0.5}, 0.09, brown).sides(4),                           // mast
    cone({0.5, 4.3, 3}, {0, 1.6, -0.9}, white).sides(4).turned(0.2).swaying(0.1),  // mainsail
    cone({0.4, 3.6, 1.8}, {0, 1.4, 1.7}, trim).sides(4).turned(-0.25),             // jib
};
constexpr std::array buoy{
    ring({1.6, 0.45, 1.6}, {0, 0.15, 0}, white).sides(7),           // float
    cone({1.1, 1.7, 1.1}, {}, trim).sides(7),                       // body
    egg({0.4, 0.4, 0.4}, {0, 1.75, 0}, yellow).sides(5).glowing(),  // lamp
};

constexpr std::uint32_t basalt = 0x4a2c52;
constexpr std::uint32_t old_bone = 0xe8c9b0;
constexpr std::array spires{
    cone({4.4, 10, 4}, {0, -0.5, 0}, basalt).sides(6).bent(0.35).rough(),  // spire
    cone({2.6, 5, 2.6}, {2.2, -0.5, 0.8}, basalt).sides(5).bent(-0.4).rough(),
    egg({3, 2.4, 2.6}, {-1.8, 0.1, 1.2}, basalt).sides(6).rough(),  // boulder
};
constexpr std::array crystal_rock{
    drum({4.6, 2.4, 4}, {0, 0.4, 0}, basalt).sides(7).tapered(0.75).rough(),  // rock
    cone({1.1, 3, 1.1}, {0, 1.2, 0}, trim).sides(4).glowing(0.75),            // crystals
    cone({0.8, 1.9, 0.8}, {0, 1.2, 0.6}, trim).sides(4).turned(0.6).glowing(0.6).around(3),
};
constexpr std::array crag{
    drum({17, 16, 14}, {0, 6, -3}, basalt).sides(8).tapered(0.72).rough(),       // cliff
    cone({11, 24, 11}, {5, 0, -5}, 0x3a2248).sides(6).bent(0.2).rough().twin(),  // peaks
    egg({6, 6, 6}, {5, 0.5, 4}, basalt).sides(6).rough().twin(),                 // scree
};
constexpr std::array lava_fall{
    box({3, 14, 1.2}, {0, 6.6, 4.1}, 0xff6a14).turned(-0.14).tapered(0.7),  // fall
    box({2.1, 0.8, 5}, {0, 13.6, 1}, 0xff6a14),                             // lip
    dome({6, 1, 4.4}, {0, 0, 5.4}, 0xffa01e).sides(8),                      // splash
};
constexpr std::array skull{
    egg({6.4, 5.6, 6}, {0, 3, 0}, old_bone).sides(10),                                  // cranium
    box({3.8, 2, 3}, {0, 0.9, 1.5}, old_bone),                                          // jaw
    lens({1.9, 2, 0.5}, {1.3, 3, 2.5}, ink).turned(0, 0.42).twin(),                     // sockets
    lens({0.8, 0.9, 0.3}, {1.35, 2.9, 2.95}, yellow).turned(0, 0.42).glowing().twin(),  // eyes
    cone({0.9, 0.9, 0.4}, {0, 1.5, 2.95}, ink).sides(4),                                // nose
    // horns
    cone({1.7, 4.4, 1.7}, {2.3, 4.4, 0}, wine).sides(6).bent(1.2).turned(-1.1, -pi / 2).twin(),
};
constexpr std::array drool{box({2.4, 1.1, 0.6}, {0, 0.4, 3}, 0xff8a1e)};
constexpr std::array ribs{
    cone({0.9, 6.5, 0.9}, {2.6, -0.5, -3}, old_bone)
        .sides(5)
        .bent(1.5)
        .turned(-0.4, -pi / 2)
        .row(4, {0, -0.25, 2})
        .twin(),
};
/// They float at the edge of the course.
constexpr std::array cinders{
    egg({1.6, 0.9, 1.3}, {}, basalt).sides(6).rough(),
    egg({0.8, 0.6, 0.8}, {1.2, 0, 0.5}, basalt).sides(5).rough(),
};
constexpr std::array blister{dome({1.3, 0.65, 1.3}, {}, trim).sides(8).glowing()};

constexpr Tints day_walls{0xffd27a, 0xff9c88, 0x84e0bc, 0xffeccc};
constexpr Tints dusk_walls{0xb86a80, 0x6a5cd0, 0x3f94b0, 0x4c6cc8};
constexpr Tints paintwork{red, yellow, blue, mint};
constexpr Tints whites{white, white, white, 0xeaf2ff};
constexpr Material gives_way = Material::cutaway;

// clang-format off
constexpr PropKind pavements{.pieces = pavement, .motion = PropMotion::square, .cell = block_metres,
                           .distance = {10, 95}};
constexpr PropKind traffic{.pieces = car, .motion = PropMotion::drive, .cell = 4.4,
                         .lots = {0, 0.3}, .distance = {1, 9}, .tints = paintwork};

constexpr std::array<PropKind, 9> building_site{{
  pavements, traffic,
  {.pieces = office, .motion = PropMotion::square, .cell = block_metres, .lots = {0, 0.3},
   .distance = {10, 95}, .height = {10, 27}, .tints = day_walls},
  {.pieces = flats, .motion = PropMotion::square, .cell = block_metres, .lots = {0.3, 0.55},
   .distance = {10, 95}, .height = {8, 24}, .tints = day_walls},
  {.pieces = park, .motion = PropMotion::square, .cell = block_metres, .lots = {0.55, 0.72},
   .distance = {10, 95}},
  {.pieces = skeleton_tower, .motion = PropMotion::square, .cell = block_metres, .lots = {0.72, 1},
   .distance = {10, 60}, .height = {24, 36}, .tints = {mint, 0x8cd8a0, 0x8cbcf8, mint},
   .material = gives_way},
  {.pieces = crane, .motion = PropMotion::slew, .cell = 27, .lots = {0, 0.5}, .distance = {24, 36},
   .height = {38, 44}, .material = gives_way},
  {.pieces = cloud, .motion = PropMotion::bob, .cell = 23, .lots = {0, 0.22}, .distance = {6, 70},
   .height = {18, 28}, .size = {0.8, 1.4}, .tints = whites},
  {.pieces = bird, .motion = PropMotion::fly, .cell = 13, .lots = {0, 0.25}, .distance = {0, 24},
   .height = {27, 33}, .tints = whites},
}};

constexpr std::array<PropKind, 7> sunset_city{{
  pavements, traffic,
  {.pieces = flats, .motion = PropMotion::square, .cell = block_metres, .lots = {0.8, 1},
   .distance = {10, 80}, .height = {14, 29}, .tints = dusk_walls},
  {.pieces = tenement, .motion = PropMotion::square, .cell = block_metres, .lots = {0, 0.42},
   .distance = {10, 80}, .height = {20, 34}, .tints = dusk_walls, .material = gives_way},
  {.pieces = neon_block, .motion = PropMotion::square, .cell = block_metres, .lots = {0.42, 0.62},
   .distance = {10, 80}, .height = {22, 35}, .tints = dusk_walls, .material = gives_way},
  {.pieces = spire_tower, .motion = PropMotion::square, .cell = block_metres, .lots = {0.62, 0.8},
   .distance = {10, 80}, .height = {20, 36}, .tints = dusk_walls, .material = gives_way},
  {.pieces = bird, .motion = PropMotion::fly, .cell = 9, .lots = {0, 0.25}, .distance = {0, 9},
   .height = {28, 34}, .tints = {rose, cream, rose, white}},
}};

constexpr std::array<PropKind, 7> open_sea{{
  {.pieces = shark, .motion = PropMotion::prowl, .cell = 9, .lots = {0, 0.45}, .distance = {0, 13},
   .size = {0.7, 1}, .material = gives_way},
  {.pieces = palm_island, .cell = 21, .lots = {0, 0.34}, .distance = {18, 90}, .size = {0.9, 1.3},
   .tints = {red, pink, orange, violet}, .material = gives_way},
  {.pieces = sea_stack, .cell = 21, .lots = {0.34, 0.56}, .distance = {15, 90}, .size = {0.6, 1.4},
   .material = gives_way},
  {.pieces = lighthouse, .cell = 21, .lots = {0.56, 0.62}, .distance = {22, 70},
   .material = gives_way},
  {.pieces = sailing_boat, .motion = PropMotion::bob, .cell = 21, .lots = {0.62, 0.85},
   .distance = {14, 70}, .tints = paintwork, .material = gives_way},
  {.pieces = buoy, .motion = PropMotion::bob, .cell = 12, .lots = {0, 0.6}, .distance = {11, 15},
   .tints = {red, orange, red, green}},
  {.pieces = bird, .motion = PropMotion::fly, .cell = 17, .lots = {0, 0.4}, .distance = {15, 40},
   .height = {4, 8}, .tints = whites},
}};

constexpr std::array<PropKind, 8> cavern{{
  {.pieces = cinders, .motion = PropMotion::bob, .cell = 4, .lots = {0, 0.4},
   .distance = {10.5, 18}, .size = {0.6, 1.3}, .ember_height = 0.4},
  {.pieces = spires, .cell = 8, .lots = {0, 0.48}, .distance = {13, 27}, .size = {0.6, 1.3},
   .material = gives_way, .ember_height = 3.5},
  {.pieces = crystal_rock, .cell = 8, .lots = {0.7, 0.9}, .distance = {13, 30},
   .size = {0.6, 1.1}, .tints = {pink, violet, red, pink}, .ember_height = 1.2},
  {.pieces = ribs, .cell = 8, .lots = {0.54, 0.6}, .distance = {15, 26}, .ember_height = 2},
  {.pieces = skull, .cell = 8, .lots = {0.6, 0.645}, .distance = {14, 26}, .size = {0.8, 1.1},
   .material = gives_way, .ember_height = 2, .flow = drool},
  {.pieces = crag, .cell = 15, .distance = {26, 42}, .size = {0.9, 1.3}, .material = gives_way,
   .ember_height = 6, .flow = lava_fall},
  {.pieces = blister, .motion = PropMotion::bubble, .cell = 5, .lots = {0, 0.25},
   .distance = {0, 16}, .size = {0.5, 1.2}, .tints = {0xff9420, orange, 0xff6a18, gold}},
  {.pieces = bird, .motion = PropMotion::fly, .cell = 17, .lots = {0, 0.5}, .distance = {15, 26},
   .height = {4, 8}, .tints = {ink, ink, wine, ink}},
}};

constexpr sim::Table<Theme, Landscape> landscapes{
  {Theme::construction,
    {.air = {.top = 0x6cbcff, .middle = 0xb4e0ff, .bottom = 0xc4dcf8,
      .sunlight = 0xd6c8ac, .ambient = 0xbcc4e0, .fog_start = 22, .fog_end = 125},
    .ground = 0x5c6694, .kinds = building_site}},
  {Theme::rooftops,
    {.air = {.top = 0xffb46a, .middle = 0xe9709a, .bottom = 0x5a3a9a,
      .sunlight = 0xf0bc92, .ambient = 0xb4a4d4, .fog_start = 18, .fog_end = 115,
      .toward_sun = {-0.7, 0.62, 0.25}},
    .ground = 0x3c3060, .kinds = sunset_city}},
  {Theme::sea,
    {.air = {.top = 0xb4ecff, .middle = 0x7ad8fa, .bottom = 0x4cc0f0,
      .sunlight = 0xd8ccb0, .ambient = 0xbcc8e0, .fog_start = 40, .fog_end = 130},
    .surface = Material::sea, .ground = 0x18a4e4, .kinds = open_sea}},
  {Theme::hell,
    {.air = {.top = 0x3a0f34, .middle = 0x8a1c2c, .bottom = 0xff6a2a,
      .sunlight = 0xdcccb8, .ambient = 0xccb8cc, .fog_start = 22, .fog_end = 90},
    .surface = Material::magma, .ground = 0xf8500e, .kinds = cavern}},
};
// clang-format on

}  // namespace
}  // namespace horizons

const Landscape& landscape_of(Theme theme) { return horizons::landscapes[theme]; }

}  // namespace dude::models
