// The terms in which a place's surroundings are described, and flat patches to paint it with.
#pragma once

#include "engine/scene/frame.hpp"
#include "games/dude/view/models/pieces.hpp"

namespace dude::models {

struct Atmosphere {
  std::uint32_t top = 0;
  std::uint32_t middle = 0;
  std::uint32_t bottom = 0;
  std::uint32_t sunlight = 0;
  std::uint32_t ambient = 0;
  float fog_start = 0;
  float fog_end = 0;
  Vec3 toward_sun{-0.45, 0.8, 0.42};
};

/// `square` stands in the middle of its cell, turned by quarters. `drive` runs along z, and `dance`
/// faces the middle. `prowl` and `fly` go round in circles.
PENTACADE_ENUM(PropMotion, still, square, bob, slew, prowl, fly, drive, dance, bubble);

using Tints = std::array<std::uint32_t, 4>;

/// One kind of prop, and where it stands. Each pair is a least and a most.
struct PropKind {
  Pieces pieces;
  PropMotion motion{};
  /// Each cell of a grid draws a lot from 0 to 1, and holds this prop if that is within `lots`.
  /// Kinds that share a grid and have different lots never overlap.
  float cell = 10;
  Vec2 lots{0, 1};
  /// Metres from the clear box.
  Vec2 distance;
  Vec2 height;
  Vec2 size{1, 1};
  Tints tints{};
  Material material = Material::lambert;
  /// How far up it is lit by the lava that it stands in.
  float ember_height = 0;
  /// Drawn with it, as lava.
  Pieces flow;
};

/// What lies round an arena.
struct Locale {
  Atmosphere air;
  Mesh (*ground)() = nullptr;
  Material surface = Material::lambert;
  float height = 0;
  /// Half the size of the box that the props keep clear of.
  Vec2 clear;
  std::span<const PropKind> props;
};

/// Lets the whole of a painted mesh take an instance's tint.
inline Mesh tintable(Mesh mesh) {
  return mesh.each([](Vertex& vertex) { vertex.tinted = 1; });
}
/// Level squares of two colours in turn, about the origin.
Mesh chequers(Vec2 square, int columns, int rows, std::uint32_t color, std::uint32_t other_color);
/// A disc on the ground that fades toward its rim.
Mesh pool(float radius, std::uint32_t color, float alpha);
/// Faces the side from which `across` runs right and `along` runs up.
void add_quad(Mesh& mesh, Vec3 corner, Vec3 across, Vec3 along, Color color);
/// Level squares about the origin, `count` each way, whose tone wanders between two colours.
Mesh field(float metres, int count, std::uint32_t color, std::uint32_t other_color);

/// The beats of the disco's music.
inline constexpr float beats_a_second = 2;

inline constexpr std::array cloud{
    egg({4.6, 3.2, 4}, {0, 0.5, 0}, trim).sides(10).glowing(0.55),                // heap
    egg({3.4, 2.2, 3}, {2.5, 0, 0.3}, trim).sides(8).glowing(0.55).twin(),        // shoulders
    egg({3, 1.9, 2.8}, {0.8, -0.2, 1.7}, trim).sides(8).glowing(0.55).around(2),  // skirts
};

/// An onlooker, with both arms up.
inline constexpr std::array fan{
    egg({0.8, 1, 0.7}, {0, 0.45, 0}, trim).sides(7),                           // body
    egg({0.72, 0.7, 0.7}, {0, 1.12, 0}, hue::peach).sides(7),                  // head
    dome({0.76, 0.36, 0.74}, {0, 1.24, 0}, dark_trim).sides(7),                // hat
    card({0.1, 0.16, 0}, {0.12, 1.12, 0.35}, hue::ink).turned(0, 0.3).twin(),  // eyes
    rod({0.3, 0.7, 0}, {0.62, 1.25, 0.1}, 0.1, hue::peach).sides(3).twin(),    // arms
};

/// A gull or a bat, by its tint.
inline constexpr std::array bird{
    egg({0.3, 0.3, 0.8}, {}, trim).sides(5),                                    // body
    egg({0.9, 0.08, 0.45}, {0.42, 0.2, 0}, trim).sides(4).rolled(0.45).twin(),  // wings
    egg({0.6, 0.06, 0.3}, {0.95, 0.34, -0.08}, dark_trim).sides(4).twin(),      // their tips
};

}  // namespace dude::models
