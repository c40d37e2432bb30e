#include "games/tubbyverse/view/grove.hpp"

#include "engine/scene/shapes.hpp"
#include "games/tubbyverse/view/models/scenery.hpp"

namespace tubbyverse {
namespace grove {
namespace {

using namespace scene;

constexpr int shake_ticks = 40;
constexpr float rope_height = 0.61F;

enum Foliage : std::uint8_t { pine, fir, cherry };
constexpr std::uint32_t foliage_colors[]{0x3f9f5c, 0x74bf4e, 0xffa3c6};

struct Tree {
  Vec2 at;
  float size = 1;
  Foliage foliage = pine;
  float level = models::meadow_level;
};

// On the camera's side they are small and far out, so that none hides a fighter.
constexpr Tree trees[]{{{6.6, -12}, 1.1, cherry},
                       {{9.2, -10.4}, 1},
                       {{9.4, -14.6}, 1.3, fir},
                       {{12.2, -12}, 1.35},
                       {{11.6, -7.6}, 0.85, fir},
                       {{14.8, -8.6}, 1.15, cherry},
                       {{17.6, -11}, 1.3},
                       {{18.4, -5}, 1.2, fir},
                       {{18.8, 0}, 1.05},
                       {{22.5, -8.5}, 1.4},
                       {{23, -2}, 1.3, cherry},
                       {{17.5, 5}, 1.1, fir},
                       {{13.6, 6.6}, 0.9},
                       {{11.6, 9.6}, 0.75, cherry},
                       {{15.5, 11}, 1},
                       {{21.5, 7}, 1.3},
                       {{27, -7}, 1.4, fir},
                       {{7, 15.5}, 0.7, fir},
                       {{-4.8, -13.8}, 0.8, cherry},
                       {{-13.4, -12.6}, 1.4},
                       {{-11.6, -8.4}, 1, cherry},
                       {{-15.4, -8}, 1.2, fir},
                       {{-18.4, -11.4}, 1.4},
                       {{-17, -2.6}, 1.2},
                       {{-20.6, -6}, 1.3, cherry},
                       {{-14.4, 2.4}, 1, fir},
                       {{-13, 6}, 0.9, cherry},
                       {{-18.4, 4}, 1.25},
                       {{-11.4, 10}, 0.75},
                       {{-16, 10}, 1.05, fir},
                       {{-24.5, -9}, 1.4, fir},
                       {{-23, 0}, 1.35},
                       {{-6.4, 16}, 0.7},
                       {{6, 22}, 0.9, cherry},
                       {{-12, 17}, 1, cherry},
                       // These are on the lake's islands.
                       {{-15, -50}, 1.3, pine, -10.2},
                       {{14.6, -50}, 1.3, cherry, -10.2},
                       {{31, -45}, 1.4, pine, -10.2},
                       {{-31, -45}, 1.4, fir, -10.2}};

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

Sky sky_over(const Camera& camera, float dusk) {
  // The haze starts behind the fight, however far back the camera stands.
  const float distance = glm::length(camera.eye - camera.target);
  return {.top = toward_dusk(0x74c3fa, 0x241a52, dusk),
          .middle = toward_dusk(0xd9f1ff, 0x6a3a78, dusk),
          .bottom = toward_dusk(0xc4e8ff, 0x4a3a80, dusk),
          .fog_start = distance,
          .fog_end = distance + 230,
          .toward_sun = {-0.5F, 0.8F, 0.42F},
          .sunlight = mix(Color{0.56F, 0.51F, 0.4F}, Color{0.3F, 0.19F, 0.2F}, dusk),
          .ambient = mix(Color{0.46F, 0.5F, 0.62F}, Color{0.13F, 0.13F, 0.32F}, dusk),
          .shadow_reach = std::clamp(distance * 0.8F, 14.0F, 26.0F)};
}

}  // namespace
}  // namespace grove

Grove::Grove(scene::Effects& effects) {
  using namespace scene;
  Frame& frame = effects.frame;
  constexpr Finish outlined{.material = Material::toon, .casts_shadow = false};
  constexpr Finish plain{.casts_shadow = false};
  still_ = {frame.add_mesh(models::turf(), plain), frame.add_mesh(models::groundwork(), outlined),
            frame.add_mesh(models::buildings(), {.material = Material::toon}),
            frame.add_mesh(models::waters(), shadowless(Material::sea)),
            frame.add_mesh(models::mountains(), outlined)};
  tree_ = frame.add_mesh(models::conical_tree(), {.material = Material::toon});
  cloud_ = frame.add_mesh(models::cloud(), plain);
  rope_ = frame.add_mesh(models::sacred_rope(), outlined);
  gleam_ = frame.add_mesh(halo({{0, 1}, {0.4F, 0.35F}, {1, 0}}, 12).turn(pitch(pi / 2)),
                          shadowless(Material::glow));
  petal_ = frame.add_mesh(halo({{0}, {1}}, 5), shadowless(Material::veil));
}

void Grove::jolt(int side) {
  shaking_[static_cast<unsigned>(side) % arenas[Arena::grove].sides] = grove::shake_ticks;
}

void Grove::tick() {
  for (int& left : shaking_) left = std::max(left - 1, 0);
}

void Grove::draw(const scene::Canvas& canvas, float dusk) const {
  using namespace grove;
  Frame& frame = canvas.frame;
  frame.sky = sky_over(frame.camera, dusk);
  for (const MeshId mesh : still_)
    frame.draw(mesh, {}, {.tint = mix(Color{1}, Color{0.25F, 0.2F, 0.4F}, dusk)});
  for (const Tree& tree : trees) {
    const Vec3 foot = lift(tree.at, tree.level);
    // The ball is wide enough to hold its shadow too.
    if (!canvas.lens.sees(foot + up * tree.size, 4 * tree.size)) continue;
    frame.draw(tree_, place(foot, yaw(tree.at.x), tree.size),
               {.tint = rgb(foliage_colors[tree.foliage])});
  }
  draw_ring(canvas, dusk);
  draw_weather(canvas, dusk);
}

void Grove::draw_ring(const scene::Canvas& canvas, float dusk) const {
  using namespace grove;
  Frame& frame = canvas.frame;
  for (int side = 0; side < arenas[Arena::grove].sides; ++side) {
    const float left = clamp01((static_cast<float>(shaking_[side]) - canvas.blend) / shake_ticks);
    const float beat = canvas.seconds * 1.9F + static_cast<float>(side) * 2.1F;
    const Turn heading = yaw(tau * ratio(side, arenas[Arena::grove].sides));
    const Vec3 middle = lift(side_normal(Arena::grove, side) * models::rope_reach, rope_height);
    // Its sag is thrown outward and swings back, while its ends stay on the posts.
    Place rope = place(middle, heading);
    rope.y -= rope.z * (0.2F * sim::sin(beat) + 3 * left * left * sim::cos((1 - left) * 20));
    frame.draw(rope_, rope, {.flash = left * 0.8F});
    if (left > 0) {
      frame.draw(gleam_, place(middle, heading, {models::rope_length * 0.62F, 2.6F - left, 1}),
                 {.tint = rgb(0x9fdcff), .alpha = left});
    }
    const float flare =
        std::max(left, ratio(shaking_[(side + 1) % arenas[Arena::grove].sides], shake_ticks));
    const Vec3 lantern = models::lantern_at(side);
    const float size = 0.95F + 0.06F * sim::sin(beat) + 0.7F * (dusk + flare);
    frame.draw(
        gleam_, canvas.lens.billboard(lantern + unit(frame.camera.eye - lantern) * 0.55F, size),
        {.tint = rgb(models::lantern_color(side)), .alpha = 0.45F + 0.3F * std::max(dusk, flare)});
  }
}

void Grove::draw_weather(const scene::Canvas& canvas, float dusk) const {
  using namespace grove;
  constexpr int petals = 36;
  const auto drifted = [](float start, float by, float span) {
    const float share = (start + by) / span + 0.5F;
    return (share - std::floor(share) - 0.5F) * span;
  };
  for (const Cloud& cloud : clouds) {
    const float x = drifted(cloud.at.x, canvas.seconds * 0.5F, 240);
    const float size = cloud.size * progress(std::abs(x), 120, 100);
    if (size > 0)
      canvas.frame.draw(cloud_,
                        place({x, cloud.at.y, cloud.at.z}, {}, Vec3{size, size * 0.7F, size}),
                        {.tint = toward_dusk(0xffffff, 0x9a6aa8, dusk)});
  }
  sim::Random random{3};
  for (int petal = 0; petal < petals; ++petal) {
    const Vec2 start = random.in_disc(14);
    const float time = canvas.seconds + random.between(0, 60);
    const float fallen = drifted(0, time * 0.1F, 1) + 0.5F;
    const Vec3 at =
        lift(start + Vec2{7 * fallen - 3.5F, 0.5F * sim::sin(time * 1.3F)}, 5 - 5 * fallen);
    canvas.frame.draw(
        petal_, place(at, roll(time * 2.3F) * pitch(time * 1.7F), {0.09F, 1, 0.055F}),
        {.tint = toward_dusk(0xffc4da, 0xc98ad0, dusk), .alpha = clamp01(hump(fallen) * 4)});
  }
}

}  // namespace tubbyverse
