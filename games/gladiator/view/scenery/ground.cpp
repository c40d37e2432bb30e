#include "games/gladiator/view/scenery/ground.hpp"

#include "engine/sim/random.hpp"
#include "games/gladiator/rules/road.hpp"

namespace gladiator::land {
namespace {

using namespace scene;

constexpr float nearest_ground = 70;
constexpr float field_middle = (nearest_ground + skyline) / 2;
constexpr float field_half = (nearest_ground - skyline) / 2;

/// A band of mottled colour along the road. Each lies over those listed before it.
struct Strip {
  float z = 0;
  float half_width = 0;
  std::uint32_t color = 0;
  std::uint32_t other_color = color;
  /// How far its edges wander. Where that is more than its width, it breaks into patches.
  float waver = 0;
  /// How much wider it is at a fight.
  float bulge = 0;
};

constexpr std::array forest_strips{
    Strip{field_middle, field_half, 0x56a044, 0x88bc4c},
    Strip{.z = -6.2F, .half_width = 1.9F, .color = 0x357c48, .other_color = 0x468c48, .waver = 1},
    Strip{.z = 6.5F, .half_width = 0.3F, .color = 0x88bc4c, .other_color = 0xa0c854, .waver = 2},
    Strip{.half_width = 2.5F, .color = 0x9a8848, .waver = 0.6F, .bulge = 1.9F},
    Strip{.half_width = 2.1F,
          .color = 0xcca468,
          .other_color = 0xe6c88c,
          .waver = 0.5F,
          .bulge = 1.8F},
    Strip{.z = -0.9F, .half_width = 0.08F, .color = 0xbc945c, .waver = 0.35F},
    Strip{.z = 1.1F, .half_width = 0.1F, .color = 0xbc945c, .waver = 0.35F},
    Strip{.z = 18, .half_width = 2.7F, .color = 0xd5c48c, .waver = 1.2F},
    Strip{.z = 18, .half_width = 2, .color = 0x58b0d0, .other_color = 0x7fcfe0, .waver = 1.2F},
    Strip{.z = 17.6F, .half_width = -0.05F, .color = 0xd5f2f2, .waver = 0.45F},
};

constexpr std::array camp_strips{
    Strip{field_middle, field_half, 0x4a4044, 0x686844},
    Strip{.half_width = 2.6F, .color = 0x6e5a50, .waver = 0.7F, .bulge = 1.9F},
    Strip{.half_width = 2.2F,
          .color = 0xa08464,
          .other_color = 0xc4a478,
          .waver = 0.5F,
          .bulge = 1.8F},
    Strip{.z = -0.9F, .half_width = 0.12F, .color = 0x8e7866, .waver = 0.35F},
    Strip{.z = 1.1F, .half_width = 0.14F, .color = 0x8e7866, .waver = 0.35F},
    Strip{.z = 6, .half_width = -0.2F, .color = 0x8c7c9c, .other_color = 0xc8a498, .waver = 2},
    Strip{.z = 18, .half_width = 2.7F, .color = 0x66493f, .waver = 1.2F},
    Strip{.z = 18, .half_width = 1.9F, .color = 0x666a98, .other_color = 0xa88a9c, .waver = 1.2F},
    Strip{.z = 17.6F, .half_width = -0.05F, .color = 0xf7cf9a, .waver = 0.45F},
};

constexpr std::array hall_strips{
    Strip{field_middle, field_half, 0x45436a},
    Strip{.half_width = 2.5F, .color = 0x69364e},
    Strip{.half_width = 2.3F, .color = 0xcfa35a},
    Strip{.half_width = 2.05F, .color = 0x9c3850, .other_color = 0xb44858},
};

/// Noise that repeats with each leg, with features about `size` metres long.
float leg_noise(float x, float z, float size) {
  const Vec2 round = sim::from_heading(tau * x / leg_length) * (leg_length / tau / size);
  return noise({round.x, round.y, z});
}

void lay(Mesh& mesh, const Strip& strip, float y) {
  constexpr int columns = 57;
  const int rows = 2 + static_cast<int>(strip.half_width);
  const Color color = rgb(strip.color);
  const Color other_color = rgb(strip.other_color);
  const int first = static_cast<int>(mesh.vertices.size());
  for (int row = 0; row < rows; ++row) {
    const float across = 1 - 2 * ratio(row, rows - 1);
    for (int column = 0; column < columns; ++column) {
      const float x = leg_length * (ratio(column, columns - 1) - 0.5F);
      const float half = strip.half_width +
                         strip.bulge * smooth(progress(std::abs(x), 8.5F, 5.5F)) +
                         strip.waver * leg_noise(x, strip.z + across * 0.3F, 1.6F);
      const float z = strip.z + across * std::max(0.0F, half);
      const float mottle = clamp01(0.5F + 0.8F * leg_noise(x, z * 0.3F, 2));
      mesh.vertices.push_back({.position = {x, y, z}, .color = mix(color, other_color, mottle)});
    }
  }
  mesh.stitch(first, columns, false);
}

void lay_lozenge(Mesh& mesh, Vec3 at, Vec2 half, Color color) {
  const int first = static_cast<int>(mesh.vertices.size());
  for (const Vec2& corner : {Vec2{0, 1}, Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, -1}}) {
    mesh.vertices.push_back(
        {.position = at + lift(corner * half), .color = color * (1 - corner.y * 0.1F)});
  }
  mesh.stitch(first, 2, false);
}

/// Flagstones, and the carpet's pattern. Laid square, they would look like a wall from the side.
void pave(Mesh& mesh, float y) {
  constexpr int across = 16;
  constexpr Vec2 half{leg_length / across / 2, 1.3F};
  sim::Random random;
  for (int column = 0; column < across; ++column) {
    const float x = column * half.x * 2 - leg_length / 2;
    lay_lozenge(mesh, {x, 0, 0}, {0.55F, 1.2F}, rgb(0x9c5664));
    lay_lozenge(mesh, {x + half.x, 0, 0}, {0.14F, 0.4F}, rgb(0xb8805e));
    for (int row = 1; row < 48; ++row) {
      const Color stone = rgb(row % 2 == 0 ? 0x6e6a98 : 0x52507c) * random.between(0.88F, 1.1F);
      const Vec3 at{x + (row % 2) * half.x, y, skyline + row * half.y};
      lay_lozenge(mesh, at, half * 0.95F, stone * mix(1, 0.45F, progress(at.z, 2, 24)));
    }
  }
}

}  // namespace

Mesh ground(Act act) {
  using Strips = std::span<const Strip>;
  constexpr sim::Table<Act, Strips> strips{
      {Act::forest, forest_strips}, {Act::camp, camp_strips}, {Act::castle, hall_strips}};
  constexpr float thickness = 0.004F;
  Mesh mesh;
  const float lowest = -thickness * strips[act].size();
  float y = lowest;
  for (const Strip& strip : strips[act]) {
    lay(mesh, strip, y);
    y += thickness;
  }
  if (act == Act::castle) pave(mesh, lowest + thickness / 2);
  // Seen so nearly edge-on, level ground would be all rim light.
  return mesh.each([](Vertex& vertex) { vertex.normal = {0, 0.92F, 0.39F}; });
}

}  // namespace gladiator::land
