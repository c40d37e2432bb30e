#include "games/bedwars/view/scenery.hpp"

#include "engine/sim/archive.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/view/bursts.hpp"
#include "games/bedwars/view/models/island.hpp"
#include "games/bedwars/view/models/props.hpp"

namespace bedwars {
namespace {

/// The far layer has one cloud or islet in each cell of a grid that has no end.
constexpr float cell_metres = 13;
constexpr int cells_each_way = 5;
constexpr float wind_speed = 0.45F;

Sky sky_of(const Palette& palette) {
  return {.top = rgb(palette.sky_top),
          .middle = rgb(palette.sky_middle),
          .bottom = rgb(palette.sky_bottom),
          .toward_sun = {-0.52F, 0.8F, 0.36F},
          .sunlight = rgb(palette.sunlight),
          .ambient = rgb(palette.ambient)};
}

}  // namespace

Scenery::Scenery(Effects& effects)
    : effects_(effects),
      bridges_(effects.frame.add_mesh({}, shadowless())),
      cloud_(effects.frame.add_mesh({}, shadowless())),
      islet_(effects.frame.add_mesh({}, shadowless())) {}

void Scenery::build(const State& state) {
  Frame& frame = effects_.frame;
  islands_ = state.terrain.islands.size();
  while (plots_.size() < islands_) {
    plots_.push_back({frame.add_mesh({}, shadowless()), frame.add_mesh({}),
                      frame.add_mesh({}, shadowless()),
                      frame.add_mesh({}, shadowless(Material::water)),
                      frame.add_mesh({}, shadowless(Material::lava))});
  }
  // The last level goes first. Built among its remains, each level would need more memory.
  for (const Plot& plot : plots_) {
    for (const MeshId id : {plot.ground, plot.props, plot.blossom, plot.water, plot.lava}) {
      frame.replace_mesh(id, {});
    }
  }
  for (const MeshId id : {bridges_, cloud_, islet_}) frame.replace_mesh(id, {});
  Mesh bridges;
  for (int index = 0; index < static_cast<int>(islands_); ++index) {
    const Island& island = state.terrain.islands[index];
    IslandModel model = island_model(state.terrain, index, biome_);
    Plot& plot = plots_[index];
    plot.centre = island.centre;
    plot.radius = island.radius;
    frame.replace_mesh(plot.ground, std::move(model.ground));
    frame.replace_mesh(plot.props, std::move(model.props));
    frame.replace_mesh(plot.blossom, std::move(model.blossom));
    frame.replace_mesh(biome_ == Biome::ember ? plot.lava : plot.water, std::move(model.stream));
  }
  for (const Bridge& bridge : state.terrain.bridges) bridges.add(bridge_model(bridge, biome_));
  sim::Random random;
  frame.replace_mesh(bridges_, std::move(bridges));
  frame.replace_mesh(cloud_, cloud(biome_, random));
  frame.replace_mesh(islet_, islet_model(biome_, 3));
}

void Scenery::begin(const State& state) {
  biome_ = biome_of(state.setup);
  std::string wanted = sim::hash(state.terrain) + std::string(sim::name_of(biome_));
  if (wanted != built_for_) build(state);
  built_for_ = std::move(wanted);
  follow(state);
  for (Plot& plot : plots_) plot.bloom = plot.his ? 1 : 0;
}

void Scenery::follow(const State& state) {
  for (Plot& plot : plots_) plot.his = true;
  for (const Bed& bed : state.beds) plots_[bed.at.island].his = !bed.red;
}

void Scenery::tick() {
  for (Plot& plot : plots_) plot.bloom = clamp01(plot.bloom + (plot.his ? 0.02F : -0.02F));
  if (effects_.clock % 6 == 0) {
    const float height = effects_.random.between(0.5F, 6);
    effects_.particles.emit(bursts::weather[biome_], lift(flat(effects_.camera.focus()), height),
                            {0.9F, -0.2F, 0.2F});
  }
}

void Scenery::draw_plot(const Canvas& canvas, const Plot& plot) const {
  // The second ball holds the cliff, which shows from farther up the screen than the turf does.
  if (!canvas.lens.sees(lift(plot.centre), plot.radius + 2.5F) &&
      !canvas.lens.sees(lift(plot.centre, -4), plot.radius)) {
    return;
  }
  const Palette& palette = palettes[biome_];
  const Place at = place(lift(plot.centre));
  const float bloom = smooth(plot.bloom);
  Frame& frame = canvas.frame;
  frame.draw(plot.ground, at, {.tint = mix(rgb(palette.held_grass), rgb(palette.grass), bloom)});
  frame.draw(plot.props, at, {.tint = mix(rgb(0xc23a5e), rgb(0x3f8cf0), progress(bloom, 0, 0.4F))});
  frame.draw(biome_ == Biome::ember ? plot.lava : plot.water, at);
  if (bloom > 0) frame.draw(plot.blossom, place(lift(plot.centre, (overshoot(bloom) - 1) * 0.3F)));
}

void Scenery::draw_far_layer(const Canvas& canvas) const {
  const Vec3 focus = canvas.frame.camera.target;
  const float drift = canvas.seconds * wind_speed;
  const int middle_column = static_cast<int>(std::floor((focus.x - drift) / cell_metres));
  const int middle_row = static_cast<int>(std::floor(focus.z / cell_metres)) - 3;
  for (int row = middle_row - cells_each_way; row <= middle_row + cells_each_way; ++row) {
    for (int column = middle_column - cells_each_way; column <= middle_column + cells_each_way;
         ++column) {
      sim::Random random{static_cast<std::uint64_t>(std::int64_t{row} * 4096 + column)};
      const bool islet = random.chance(0.24F);
      const Vec2 spot = Vec2(column, row) * cell_metres + random.in_disc(5) + Vec2{drift, 0};
      const Vec3 at = lift(spot, islet ? random.between(-24, -14) : random.between(-20, -8));
      const float size = islet ? random.between(0.6F, 1.1F) : random.between(0.8F, 1.7F);
      const float heading = random.between(-0.5F, 0.5F) + (random.chance(0.5F) ? pi : 0);
      if (glm::distance(at, canvas.frame.camera.eye) > canvas.frame.sky.fog_end + 4 ||
          !canvas.lens.sees(at, size * 4)) {
        continue;
      }
      canvas.frame.draw(islet ? islet_ : cloud_, place(at, yaw(heading), size),
                        {.tint = rgb(palettes[biome_].grass)});
    }
  }
}

void Scenery::draw(const Canvas& canvas) const {
  Frame& frame = canvas.frame;
  const float distance = glm::distance(frame.camera.eye, frame.camera.target);
  const float aspect = frame.viewport.width / frame.viewport.height;
  frame.sky = sky_of(palettes[biome_]);
  frame.sky.fog_start = distance + 7;
  frame.sky.fog_end = distance + 60;
  // In steps, as each change of reach makes the shadows' edges jump.
  frame.sky.shadow_reach = 4 * std::ceil(std::max(14.0F, distance * (0.45F + 0.22F * aspect)) / 4);
  for (const Plot& plot : std::span(plots_).first(islands_)) draw_plot(canvas, plot);
  frame.draw(bridges_, {});
  draw_far_layer(canvas);
}

}  // namespace bedwars
