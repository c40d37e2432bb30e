#include "games/gladiator/view/scenery/scenery.hpp"

#include "games/gladiator/view/scenery/crowd.hpp"
#include "games/gladiator/view/scenery/ground.hpp"
#include "games/gladiator/view/scenery/rows.hpp"
#include "games/gladiator/view/scenery/waystation.hpp"

namespace gladiator {
namespace land {
namespace {

using namespace scene;

/// These are measured from a waystation.
constexpr Vec3 armory_spot{0, 0, -2.9F};
constexpr Vec3 chimney_top = armory_spot + Vec3{-1.2F, 3.05F, -0.25F};
constexpr Vec3 forge_mouth = armory_spot + Vec3{-1.2F, 0.85F, 0.3F};
constexpr Vec3 signpost_spot{5.5F, 0, -1.9F};

constexpr Burst falling_leaf{.mote = Mote::leaf,
                             .color = 0xa9cc58,
                             .other_color = 0xf0b04a,
                             .size = 0.09F,
                             .seconds = 6,
                             .drag = 0};
constexpr Burst ember{.mote = Mote::spark,
                      .color = 0xff8a2a,
                      .other_color = 0xffdf7a,
                      .size = 0.06F,
                      .seconds = 1.4F,
                      .scatter = 0.2F,
                      .speed = 0.3F,
                      .rise = 1,
                      .drag = 0.5F};
constexpr Burst dust_mote{
    .mote = Mote::spark, .color = 0xb8c0f0, .size = 0.04F, .seconds = 3, .speed = 0.15F, .drag = 0};
constexpr Burst glint{.mote = Mote::spark,
                      .color = 0xfff3b0,
                      .size = 0.12F,
                      .seconds = 0.8F,
                      .scatter = 0.35F,
                      .rise = 1.2F};

/// Fight 0 has its Armory at the act's gate, and one more follows the boss.
float station_x(int fight) { return fight == 0 ? act_gate : fight * leg_length + waystation; }

Sky sky_of(const Setting& setting, float dread, float half_width) {
  const auto dreadful = [&](std::uint32_t color, Color filter) {
    return mix(rgb(color), rgb(color) * filter + Color{0.04F, 0, 0}, clamp01(dread));
  };
  const Color horizon = dreadful(setting.horizon, {0.6F, 0.13F, 0.11F});
  return {.top = dreadful(setting.zenith, {0.5F, 0.06F, 0.08F}),
          .middle = horizon,
          .bottom = horizon * 0.7F,
          .fog_start = orthographic_distance + 2,
          .fog_end = orthographic_distance + 70,
          .toward_sun = unit({-0.5F, 0.68F, 0.56F}),
          .sunlight = dreadful(setting.sunlight, {0.95F, 0.68F, 0.62F}),
          .ambient = dreadful(setting.ambient, {0.58F, 0.38F, 0.44F}),
          .shadow_reach = half_width > 9 ? 16.0F : 11.0F,
          .ground = {0.95F, 0.8F, 0.68F}};
}

void stir_the_air(Effects& effects, const SceneryState& sights) {
  const float focus = effects.camera.focus().x;
  const auto every = [&](int ticks, const Burst& burst, Vec3 at, Vec3 drift = {}, float size = 1) {
    if (effects.clock % ticks == 0 && std::abs(at.x - focus) < 12) {
      effects.particles.emit(burst, at, drift, size);
    }
  };
  const float anywhere = focus + effects.random.between(-8, 10);
  const float height = effects.random.between(0.5F, 4);
  switch (sights.act) {
    case Act::forest:
      every(17, falling_leaf, {anywhere, height + 2, -2.6F}, {-0.5F, -0.7F, 0});
      break;
    case Act::camp: every(5, ember, {anywhere, height - 0.5F, -3}, {-0.6F, 0.2F, 0}); break;
    case Act::castle: every(11, dust_mote, {anywhere, height, -3}); break;
  }

  const int nearest = static_cast<int>(std::ceil(focus / leg_length));
  const Vec3 station{station_x(std::clamp(nearest, 0, fights_in_act)), 0, 0};
  every(13, ember, station + forge_mouth, {}, 0.7F);

  if (sim::is_among(sights.path, Path::rest, Path::treasure) && sights.path_seconds > 0.5F) {
    every(8, sights.path == Path::rest ? ember : glint, path_spot + Vec3{sights.station, 0.6F, 0});
  }
}

/// An act's meshes and people.
struct Land {
  MeshId ground;
  std::array<std::vector<Spectator>, fights_in_act> crowds;
};

void draw_act(MeshCache& store, const Land& land, const Canvas& canvas,
              const SceneryState& sights) {
  Frame& frame = canvas.frame;
  const Setting& setting = setting_of(sights.act);
  const float focus = frame.camera.target.x;
  const float half = half_view(frame);
  frame.sky = sky_of(setting, sights.dread, half);

  // A boss's last phase brings a dread of 0.7, and only a defeat brings more.
  Mood mood = sights.mood;
  mood.grief = progress(sights.dread, 0.705F, 0.76F);
  // The margin is for flagstones, which reach a little past the end of their leg.
  const auto leg_at = [](float x) { return static_cast<int>(std::lround(x / leg_length)); };
  for (int leg = leg_at(focus - half - 1); leg <= leg_at(focus + half + 1); ++leg) {
    frame.draw(land.ground, place({leg * leg_length, 0, 0}));
    if (leg >= 0 && leg < fights_in_act) {
      for (const Spectator& one : land.crowds[leg]) draw_spectator(store, canvas, one, mood);
    }
  }
  int seed = 0;
  for (const Row& row : setting.rows) draw_row(store, canvas, row, ++seed);
  for (int fight = 0; fight <= fights_in_act; ++fight) {
    const Vec3 stop{station_x(fight), 0, 0};
    if (std::abs(stop.x - focus) > half + 3.5F) continue;
    store.draw(Prop::armory, place(stop + armory_spot));
    store.draw_smoke(stop + chimney_top, 1, frame.sky.ambient * 1.3F);
  }

  const Vec3 station{sights.station, 0, 0};
  if (!canvas.lens.sees(station, 6)) return;
  if (sights.has_fork) store.draw(Prop::signpost, place(station + signpost_spot));
  draw_path(store, canvas, sights);
}

}  // namespace
}  // namespace land

struct Scenery::Stock {
  explicit Stock(scene::Effects& effects) : effects(effects), store(effects.frame) {}

  scene::Effects& effects;
  land::MeshCache store;
  sim::Table<Act, std::optional<land::Land>> lands;

  /// Builds one more of an act's meshes, or returns false.
  bool build_more(Act act) {
    if (lands[act]) return false;
    for (const land::Row& row : land::setting_of(act).rows) {
      if (store.prepare(row.prop)) return true;
    }
    lands[act] = {effects.frame.add_mesh(land::ground(act), scene::shadowless())};
    for (int fight = 0; fight < fights_in_act; ++fight) {
      lands[act]->crowds[fight] = land::seat_crowd(fight, scene::rgb(land::setting_of(act).haze));
    }
    return true;
  }
};

Scenery::Scenery(scene::Effects& effects) : stock_(std::make_unique<Stock>(effects)) {
  stock_->store.prepare(land::wayside_recipes);
  stock_->store.prepare(land::crowd_recipes);
}

Scenery::~Scenery() = default;

void Scenery::tick(const SceneryState& sights) {
  land::stir_the_air(stock_->effects, sights);
  // Past an act's first fight, the others are built a mesh at a time.
  if (sights.station < leg_length) return;
  for (const Act act : sim::all_of<Act>) {
    if (stock_->build_more(act)) return;
  }
}

void Scenery::draw(const scene::Canvas& canvas, const SceneryState& sights) {
  while (stock_->build_more(sights.act)) continue;
  land::draw_act(stock_->store, *stock_->lands[sights.act], canvas, sights);
}

void Scenery::draw_coin(const scene::Canvas& canvas, scene::Vec3 at, float spin, float size) const {
  if (size > 0 && canvas.lens.sees(at, size)) {
    stock_->store.draw(land::Prop::coin, scene::place(at, scene::yaw(spin), size));
  }
}

}  // namespace gladiator
