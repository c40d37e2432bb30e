#include "games/tubbyverse/view/surroundings.hpp"

#include "engine/scene/shapes.hpp"

namespace tubbyverse {
namespace outdoors {
namespace {

using namespace scene;

constexpr int shake_ticks = 40;
constexpr float rope_height = 0.61F;

struct Cloud {
  Vec3 at;
  float size = 1;
};

constexpr Cloud clouds[]{{{-20, 7, -100}, 6},  {{45, 5, -92}, 5},   {{5, -3, -84}, 6},
                         {{-62, 6, -70}, 5},   {{80, 6, -60}, 5},   {{-11, -8, -36}, 2.2},
                         {{24, -7, -34}, 2.5}, {{-44, -6, -30}, 4}, {{62, -6, -42}, 4}};

Color toward_dusk(std::uint32_t day, std::uint32_t night, float dusk) {
  return mix(rgb(day), rgb(night), dusk);
}

/// An arena's light and weather.
struct Climate {
  /// The sky, from the top of the screen to its foot.
  std::array<std::uint32_t, 3> sky{};
  Color sunlight;
  Color ambient;
  /// Multiplies the light from below.
  Color bounce{1};
  /// Metres in which the haze hides all.
  float visibility = 230;
  Material liquid = Material::sea;
  std::uint32_t cloud = 0xffffff;
  /// Clouds are this much higher than the grove's, which lie below its hilltop.
  float ceiling = 0;
  /// Petals, sparks or snow. They rise if their fall, in lives a second, is negative.
  int motes = 36;
  std::uint32_t mote = 0;
  Vec2 mote_size;
  float fall = 0.1F;
};

// clang-format off
constexpr sim::Table<Arena, Climate> climates{
  {Arena::grove, {.sky = {0x74c3fa, 0xd9f1ff, 0xc4e8ff}, .sunlight = {0.56F, 0.51F, 0.4F},
    .ambient = {0.46F, 0.5F, 0.62F}, .mote = 0xffc4da, .mote_size = {0.09F, 0.055F}}},
  {Arena::crater, {.sky = {0x8a4a8e, 0xffa66a, 0xf57a4a}, .sunlight = {0.6F, 0.48F, 0.36F},
    .ambient = {0.48F, 0.44F, 0.56F}, .bounce = {1.7F, 1.05F, 0.65F}, .visibility = 170,
    .liquid = Material::magma, .cloud = 0x8a5a86, .ceiling = 11, .motes = 48, .mote = 0xffc94d,
    .mote_size = {0.07F, 0.045F}, .fall = -0.22F}},
  {Arena::lake, {.sky = {0x8fb4f0, 0xffe6ea, 0xdfeaff}, .sunlight = {0.46F, 0.41F, 0.34F},
    .ambient = {0.48F, 0.53F, 0.64F}, .visibility = 190, .ceiling = 11, .motes = 90,
    .mote = 0xfbfdff, .mote_size = {0.07F, 0.07F}, .fall = 0.16F}}};
// clang-format on

Sky sky_over(const Camera& camera, const Climate& climate, float dusk) {
  // The haze starts behind the fight, however far back the camera stands.
  const float distance = glm::length(camera.eye - camera.target);
  return {.top = toward_dusk(climate.sky[0], 0x241a52, dusk),
          .middle = toward_dusk(climate.sky[1], 0x6a3a78, dusk),
          .bottom = toward_dusk(climate.sky[2], 0x4a3a80, dusk),
          .fog_start = distance,
          .fog_end = distance + climate.visibility,
          .toward_sun = {-0.5F, 0.8F, 0.42F},
          .sunlight = mix(climate.sunlight, Color{0.3F, 0.19F, 0.2F}, dusk),
          .ambient = mix(climate.ambient, Color{0.13F, 0.13F, 0.32F}, dusk),
          .shadow_reach = std::clamp(distance * 0.8F, 14.0F, 26.0F),
          .ground = climate.bounce};
}

}  // namespace
}  // namespace outdoors

Surroundings::Surroundings(scene::Effects& effects) {
  using namespace scene;
  Frame& frame = effects.frame;
  for (MeshId& mesh : still_) mesh = frame.add_mesh({});
  tree_ = frame.add_mesh({}, {.material = Material::toon});
  cloud_ = frame.add_mesh(models::cloud(), shadowless());
  rope_ = frame.add_mesh(models::sacred_rope(), shadowless(Material::toon));
  gleam_ = frame.add_mesh(halo({{0, 1}, {0.4F, 0.35F}, {1, 0}}, 12).turn(pitch(pi / 2)),
                          shadowless(Material::glow));
  petal_ = frame.add_mesh(halo({{0}, {1}}, 5), shadowless(Material::veil));
}

void Surroundings::build(scene::Frame& frame, Arena arena) {
  using namespace outdoors;
  models::Scenery scenery = models::scenery_of(arena);
  frame.replace_mesh(still_[0], std::move(scenery.ground), shadowless());
  frame.replace_mesh(still_[1], std::move(scenery.groundwork), shadowless(Material::toon));
  frame.replace_mesh(still_[2], std::move(scenery.buildings), {.material = Material::toon});
  frame.replace_mesh(still_[3], std::move(scenery.waters), shadowless(climates[arena].liquid));
  frame.replace_mesh(still_[4], std::move(scenery.distance), shadowless(Material::toon));
  frame.replace_mesh(tree_, std::move(scenery.tree));
  trees_ = scenery.trees;
  level_ = scenery.level;
  shaking_.assign(arenas[arena].sides, 0);
}

void Surroundings::jolt(int side) {
  // A match may be stepped before its arena is first drawn.
  if (static_cast<std::size_t>(side) < shaking_.size()) shaking_[side] = outdoors::shake_ticks;
}

void Surroundings::tick() {
  for (int& left : shaking_) left = std::max(left - 1, 0);
}

void Surroundings::draw(const scene::Canvas& canvas, Arena arena, float dusk) {
  using namespace outdoors;
  Frame& frame = canvas.frame;
  if (std::exchange(built_, arena) != arena) build(frame, arena);
  frame.sky = sky_over(frame.camera, climates[arena], dusk);
  for (const MeshId mesh : still_)
    frame.draw(mesh, {}, {.tint = mix(Color{1}, Color{0.25F, 0.2F, 0.4F}, dusk)});
  for (const models::Tree& tree : trees_) {
    const Vec3 foot = lift(tree.at, tree.level.value_or(level_));
    // The ball is wide enough to hold its shadow too.
    if (!canvas.lens.sees(foot + up * tree.size, 4 * tree.size)) continue;
    frame.draw(tree_, place(foot, yaw(tree.at.x), tree.size), {.tint = rgb(tree.foliage)});
  }
  draw_ring(canvas, arena, dusk);
  draw_weather(canvas, arena, dusk);
}

void Surroundings::draw_ring(const scene::Canvas& canvas, Arena arena, float dusk) const {
  using namespace outdoors;
  Frame& frame = canvas.frame;
  const float length =
      sim::distance(flat(models::lantern_at(arena, 0)), flat(models::lantern_at(arena, 1)));
  for (int side = 0; side < arenas[arena].sides; ++side) {
    const float left = clamp01((static_cast<float>(shaking_[side]) - canvas.blend) / shake_ticks);
    const float beat = canvas.seconds * 1.9F + static_cast<float>(side) * 2.1F;
    const Turn heading = yaw(tau * ratio(side, arenas[arena].sides));
    const Vec3 middle = lift(side_normal(arena, side) * models::rope_reach, rope_height);
    // Its sag is thrown outward and swings back, while its ends stay on the posts.
    Place rope = place(middle, heading, {length / models::rope_length, 1, 1});
    rope.y -= rope.z * (0.2F * sim::sin(beat) + 3 * left * left * sim::cos((1 - left) * 20));
    frame.draw(rope_, rope, {.flash = left * 0.8F});
    if (left > 0) {
      frame.draw(gleam_, place(middle, heading, {length * 0.62F, 2.6F - left, 1}),
                 {.tint = rgb(0x9fdcff), .alpha = left});
    }
    const float flare =
        std::max(left, ratio(shaking_[(side + 1) % arenas[arena].sides], shake_ticks));
    const Vec3 lantern = models::lantern_at(arena, side);
    const float size = 0.95F + 0.06F * sim::sin(beat) + 0.7F * (dusk + flare);
    frame.draw(gleam_,
               canvas.lens.billboard(lantern + unit(frame.camera.eye - lantern) * 0.55F, size),
               {.tint = rgb(models::lantern_color(arena, side)),
                .alpha = 0.45F + 0.3F * std::max(dusk, flare)});
  }
}

void Surroundings::draw_weather(const scene::Canvas& canvas, Arena arena, float dusk) const {
  using namespace outdoors;
  const Climate& climate = climates[arena];
  const auto drifted = [](float start, float by, float span) {
    const float share = (start + by) / span + 0.5F;
    return (share - std::floor(share) - 0.5F) * span;
  };
  for (const Cloud& cloud : clouds) {
    const float x = drifted(cloud.at.x, canvas.seconds * 0.5F, 240);
    const float size = cloud.size * progress(std::abs(x), 120, 100);
    if (size > 0)
      canvas.frame.draw(
          cloud_,
          place({x, std::max(cloud.at.y, std::min(cloud.at.y + climate.ceiling, 9.0F)), cloud.at.z},
                {}, Vec3{size, size * 0.7F, size}),
          {.tint = toward_dusk(climate.cloud, 0x9a6aa8, dusk)});
  }
  sim::Random random{3};
  for (int petal = 0; petal < climate.motes; ++petal) {
    const Vec2 start = random.in_disc(14);
    const float time = canvas.seconds + random.between(0, 60);
    const float fallen = drifted(0, time * climate.fall, 1) + 0.5F;
    const Vec3 at =
        lift(start + Vec2{7 * fallen - 3.5F, 0.5F * sim::sin(time * 1.3F)}, 5 - 5 * fallen);
    canvas.frame.draw(
        petal_, place(at, roll(time * 2.3F) * pitch(time * 1.7F), lift(climate.mote_size, 1)),
        {.tint = toward_dusk(climate.mote, 0xc98ad0, dusk), .alpha = clamp01(hump(fallen) * 4)});
  }
}

}  // namespace tubbyverse
