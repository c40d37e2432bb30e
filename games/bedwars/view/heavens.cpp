#include "games/bedwars/view/heavens.hpp"

#include "games/bedwars/rules/objective.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/view/bursts.hpp"
#include "games/bedwars/view/models/island.hpp"
#include "games/bedwars/view/models/props.hpp"

namespace bedwars {
namespace {

using Hour = Heavens::Hour;

/// The far layer has one cloud or islet in each cell of a grid that has no end.
constexpr float cell_metres = 13;
constexpr int cells_each_way = 5;
constexpr float wind_speed = 0.45F;
constexpr int star_count = 70;
constexpr int sunrise_ticks = sim::ticks(2.5);

// clang-format off
const Hour dusk{.top = rgb(0x4a4aa8), .middle = rgb(0xc77fb8), .bottom = rgb(0xffbf8f),
  .sunlight = rgb(0xdcc0a2), .ambient = rgb(0xb8b4dc), .cloud = {1, 0.72F, 0.75F},
  .ground = {0.9F, 0.82F, 0.85F}, .stars = 0.1F};
const Hour midnight{.top = rgb(0x0d1240), .middle = rgb(0x1c2468), .bottom = rgb(0x3a3f94),
  .sunlight = rgb(0xb4bcd0), .ambient = rgb(0xaab0dc), .cloud = {0.13F, 0.16F, 0.4F},
  .ground = {0.3F, 0.42F, 0.72F}, .stars = 1};
const Hour first_light{.top = rgb(0x27408f), .middle = rgb(0x5f7fc4), .bottom = rgb(0xf0b4b0),
  .sunlight = rgb(0xc8c0c0), .ambient = rgb(0xb0b8dc), .cloud = {0.55F, 0.5F, 0.7F},
  .ground = {0.58F, 0.66F, 0.85F}, .stars = 0.35F};
const Hour morning{.top = rgb(0xff9f6e), .middle = rgb(0xffc880), .bottom = rgb(0xffc4c4),
  .sunlight = rgb(0xf0d0a0), .ambient = rgb(0xccc0d4), .cloud = {1.1F, 0.92F, 0.8F},
  .ground = {1.1F, 1.02F, 0.85F}};
const Hour bad_dream{.top = rgb(0x0c0818), .middle = rgb(0x241240), .bottom = rgb(0x1c5a54),
  .sunlight = rgb(0xacc8b4), .ambient = rgb(0xaca0cc), .cloud = {0.08F, 0.07F, 0.15F},
  .ground = {0.36F, 0.3F, 0.52F}, .stars = 0.7F};
// clang-format on

Hour between_hours(const Hour& from, const Hour& to, float share) {
  Hour hour{.stars = mix(from.stars, to.stars, share)};
  for (const auto color : {&Hour::top, &Hour::middle, &Hour::bottom, &Hour::sunlight,
                           &Hour::ambient, &Hour::cloud, &Hour::ground})
    hour.*color = mix(from.*color, to.*color, share);
  return hour;
}

Hour daytime(Biome biome) {
  const Palette& palette = palettes[biome];
  return {.top = rgb(palette.sky_top),
          .middle = rgb(palette.sky_middle),
          .bottom = rgb(palette.sky_bottom),
          .sunlight = rgb(palette.sunlight),
          .ambient = rgb(palette.ambient),
          .stars = biome == Biome::starlight ? 1.0F : 0};
}

Mesh facing_viewer(Mesh flat_on_ground) { return flat_on_ground.turn(pitch(pi / 2)); }

Mesh moon_model() {
  return facing_viewer(halo({{0, 0.22F}, {1, 0.16F}, {2, 0}}, 20))
      .add(sheet(crescent_outline()).tinted().turn(roll(-0.5F)));
}

Mesh sun_model() {
  constexpr int rays = 12;
  Mesh sun = halo({{0, 0.9F}, {1.2F, 0.6F}, {3.2F, 0}}, 24);
  sun.add(halo({{1.1F, 0.6F}, {6, 0}}, 1, pi / rays).around(rays))
      .paint(rgb(0xfff3c2), rgb(0xfff3c2));
  return facing_viewer(sun.add(halo({{0, 1}, {1, 1}}, 28).paint(rgb(0xfffdf0), rgb(0xfffdf0))));
}

/// The place that is seen at a share of the screen, this far from the eye.
Vec3 in_the_sky(const Canvas& canvas, Vec2 share, float distance) {
  const Camera& camera = canvas.frame.camera;
  const Place view = canvas.lens.billboard(camera.eye, 1);
  const Vec3 ahead = camera.eye - view.z * distance;
  const Vec2 metres = (share - 0.5F) * canvas.lens.screen() / canvas.lens.pixels_per_metre(ahead);
  return camera.eye + unit(view.x * metres.x - view.y * metres.y - view.z * distance) * distance;
}

}  // namespace

Heavens::Heavens(Effects& effects)
    : effects_(effects),
      cloud_(effects.frame.add_mesh({}, shadowless())),
      islet_(effects.frame.add_mesh({}, shadowless())),
      star_(effects.frame.add_mesh(sheet(star_outline(4, 1, 0.3F)).tinted(),
                                   shadowless(Material::veil))),
      moon_(effects.frame.add_mesh(moon_model(), shadowless(Material::veil))),
      sun_(effects.frame.add_mesh(sun_model(), shadowless(Material::veil))) {}

void Heavens::begin(const State& state) {
  const Biome biome = biome_of(state.setup);
  if (std::exchange(biome_, biome) != biome) {
    sim::Random random;
    effects_.frame.replace_mesh(cloud_, cloud(biome, random));
    effects_.frame.replace_mesh(islet_, islet_model(biome, 3));
  }
  mode_ = state.setup.mode;
  follow(state);
  sunrise_ = dawn_ ? 1 : 0;
}

void Heavens::follow(const State& state) {
  night_ = mode_ == Mode::endless ? quest_progress(state) : 0;
  dawn_ = is_dawn(state);
}

void Heavens::tick() {
  if (dawn_) sunrise_ = std::min(1.0F, sunrise_ + 1.0F / sunrise_ticks);
  if (effects_.clock % 6 != 0) return;
  const float height = effects_.random.between(0.5F, 6);
  effects_.particles.emit(mode_ == Mode::nightmare ? bursts::wisp : bursts::weather[*biome_],
                          lift(flat(effects_.camera.focus()), height), {0.9F, -0.2F, 0.2F});
}

Hour Heavens::hour() const {
  const Hour day = daytime(*biome_);
  if (mode_ == Mode::campaign) return day;
  if (mode_ == Mode::nightmare) return between_hours(day, bad_dream, 0.96F);
  Hour hour = between_hours(dusk, midnight, ease_out(progress(night_, 0, 0.4F)));
  hour = between_hours(hour, first_light, sim::square(progress(night_, 0.65F, 1)));
  hour = between_hours(hour, morning, smooth(sunrise_));
  // The starlit clouds are painted for the night already.
  if (biome_ == Biome::starlight) {
    hour.ground = mix(hour.ground, Color{1}, 0.55F);
    hour.cloud *= 2.4F;
  }
  return hour;
}

void Heavens::draw_far_layer(const Canvas& canvas, const Hour& hour) const {
  const Vec3 focus = canvas.frame.camera.target;
  const float drift = canvas.seconds * wind_speed;
  const int middle_column = static_cast<int>(std::floor((focus.x - drift) / cell_metres));
  const int middle_row = static_cast<int>(std::floor(focus.z / cell_metres)) - 3;
  const Color grass = rgb(palettes[*biome_].grass) * hour.ground;
  for (int row = middle_row - cells_each_way; row <= middle_row + cells_each_way; ++row) {
    for (int column = middle_column - cells_each_way; column <= middle_column + cells_each_way;
         ++column) {
      sim::Random random{static_cast<std::uint64_t>(std::int64_t{row} * 4096 + column)};
      const bool islet = random.chance(0.24F);
      const Vec2 spot = Vec2(column, row) * cell_metres + random.in_disc(5) + Vec2{drift, 0};
      const Vec3 at = lift(spot, islet ? random.between(-24, -14) : random.between(-20, -8));
      const float size = islet ? random.between(0.6F, 1.1F) : random.between(0.8F, 1.7F);
      const float heading = random.between(-0.5F, 0.5F) + (random.chance(0.5F) ? pi : 0);
      if (glm::distance(at, canvas.frame.camera.eye) > canvas.frame.sky.fog_end ||
          !canvas.lens.sees(at, size * 4)) {
        continue;
      }
      canvas.frame.draw(islet ? islet_ : cloud_, place(at, yaw(heading), size),
                        {.tint = islet ? grass : hour.cloud});
    }
  }
}

/// They keep their places on the screen, as things very far off do, behind the islands.
void Heavens::draw_lights(const Canvas& canvas, const Hour& hour) const {
  Frame& frame = canvas.frame;
  const float distance = mix(frame.sky.fog_start, frame.sky.fog_end, 0.3F - 0.2F * sunrise_);
  if (sunrise_ > 0) {
    const Vec2 share{frame.viewport.beside_result.middle().x, mix(0.55F, 0.2F, ease_out(sunrise_))};
    frame.draw(sun_,
               canvas.lens.billboard(in_the_sky(canvas, share, distance), distance * 0.1F,
                                     canvas.seconds * 0.08F),
               {.alpha = progress(sunrise_, 0, 0.4F)});
  }
  if (hour.stars <= 0) return;
  const Color light = rgb(mode_ == Mode::nightmare ? 0x9fffc8 : 0xfff8dc);
  sim::Random random;
  for (int star = 0; star < star_count; ++star) {
    const float across = random.fraction();
    const Vec2 share{across, random.fraction()};
    const float twinkle = 0.8F + 0.2F * sim::sin(canvas.seconds * 2 + static_cast<float>(star));
    const float size = distance * mix(0.003F, 0.011F, sim::square(random.fraction())) * twinkle;
    frame.draw(star_, canvas.lens.billboard(in_the_sky(canvas, share, distance), size),
               {.tint = light, .alpha = hour.stars});
  }
  // In endless it crosses the sky as the night goes by.
  Vec2 moon = mode_ == Mode::endless ? Vec2{mix(0.12F, 0.88F, night_), 0.3F - 0.17F * hump(night_)}
                                     : Vec2{0.8F, 0.24F};
  // From a low camera it must be higher, to clear the far islands.
  if (unit(frame.camera.eye - frame.camera.target).y < 0.55F) moon = {moon.x - 0.18F, 0.1F};
  frame.draw(moon_, canvas.lens.billboard(in_the_sky(canvas, moon, distance), distance * 0.05F),
             {.tint = light, .alpha = hour.stars});
}

void Heavens::draw(const Canvas& canvas) const {
  Frame& frame = canvas.frame;
  const float distance = glm::distance(frame.camera.eye, frame.camera.target);
  const float aspect = frame.viewport.width / frame.viewport.height;
  const Hour now = hour();
  frame.sky = {.top = now.top,
               .middle = now.middle,
               .bottom = now.bottom,
               .fog_start = distance + 7 + 30 * sunrise_,
               .fog_end = distance + 60,
               .toward_sun = {-0.52F, 0.8F, 0.36F},
               .sunlight = now.sunlight,
               .ambient = now.ambient};
  // In steps, as each change of reach makes the shadows' edges jump.
  frame.sky.shadow_reach = 4 * std::ceil(std::max(14.0F, distance * (0.45F + 0.22F * aspect)) / 4);
  draw_far_layer(canvas, now);
  draw_lights(canvas, now);
}

}  // namespace bedwars
