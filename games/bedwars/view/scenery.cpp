#include "games/bedwars/view/scenery.hpp"

#include "engine/sim/archive.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/view/bursts.hpp"
#include "games/bedwars/view/models/bridges.hpp"
#include "games/bedwars/view/models/island.hpp"
#include "games/bedwars/view/models/props.hpp"

namespace bedwars {

Scenery::Scenery(Stage& stage)
    : stage_(stage),
      bridges_(stage.effects.frame.add_mesh({}, shadowless())),
      liquid_(stage.effects.frame.add_mesh({}, shadowless(Material::water))),
      ice_(stage.effects.frame.add_mesh({}, shadowless(Material::mirror))),
      raft_(stage.effects.frame.add_mesh(raft_model(), shadowless())),
      flowers_(stage.effects.frame.add_mesh(flowers(), shadowless())) {}

void Scenery::build(const State& state) {
  Frame& frame = stage_.effects.frame;
  islands_ = state.terrain.islands.size();
  while (looks_.size() < islands_)
    looks_.push_back({frame.add_mesh({}, shadowless()), frame.add_mesh({})});
  // The last level goes first. Built among its remains, each level would need more memory.
  for (const IslandLook& look : looks_) {
    for (const MeshId id : {look.ground, look.props}) frame.replace_mesh(id, {});
  }
  for (const MeshId id : {bridges_, liquid_, ice_}) frame.replace_mesh(id, {});
  Mesh liquid;
  Mesh ice;
  for (int index = 0; index < static_cast<int>(islands_); ++index) {
    IslandModel model = island_model(state.terrain, index, biome_);
    IslandLook& look = looks_[index];
    look.centre = state.terrain.islands[index].centre;
    look.radius = 0;
    for (const Vertex& vertex : model.ground.vertices)
      look.radius = std::max(look.radius, sim::length(flat(vertex.position)));
    look.flower_beds = std::move(model.flower_beds);
    frame.replace_mesh(look.ground, std::move(model.ground));
    // At night the trees cast no shadows, which leaves their triangles to the hordes.
    frame.replace_mesh(look.props, std::move(model.props),
                       {.casts_shadow = state.setup.mode != Mode::endless});
    liquid.add(model.liquid.move(lift(look.centre)));
    ice.add(model.ice.move(lift(look.centre)));
  }
  Mesh bridges;
  for (const Bridge& bridge : state.terrain.bridges)
    bridges.add(bridge_model(state.terrain, bridge, biome_));
  frame.replace_mesh(bridges_, std::move(bridges));
  frame.replace_mesh(liquid_, std::move(liquid),
                     shadowless(biome_ == Biome::ember ? Material::lava : Material::water));
  frame.replace_mesh(ice_, std::move(ice));
}

void Scenery::begin(const State& state) {
  biome_ = biome_of(state.setup);
  std::string wanted = sim::hash(state.terrain.islands) + std::string(sim::name_of(biome_));
  if (wanted != built_for_) build(state);
  built_for_ = std::move(wanted);
  follow(state);
  for (IslandLook& look : looks_) look.bloom = look.his ? 1 : 0;
}

void Scenery::tend_fire(const Bridge& bridge) {
  Effects& effects = stage_.effects;
  if (!sim::within(bridge.middle(), flat(effects.camera.focus()), 22)) return;
  const float along = effects.random.fraction();
  const Vec3 at =
      lift(mix(bridge.from, bridge.to, along) + effects.random.in_disc(bridge.half_width() - 0.3F),
           0.2F);
  if (bridge.fire == Fire::burning) effects.particles.emit(bursts::blaze, at);
  if (bridge.fire == Fire::kindling && effects.clock % 4 == 0)
    effects.particles.emit(bursts::flame, at);
  if (bridge.fire != Fire::kindling && effects.clock % 12 == 0)
    effects.particles.emit(bursts::smoke, at + up);
}

void Scenery::follow(const State& state) {
  for (std::size_t index = 0; index < islands_; ++index)
    looks_[index].his = !state.terrain.islands[index].lair;
  for (const Bed& bed : state.beds) {
    if (bed.red) looks_[bed.at.island].his = false;
  }
  for (const Bridge& bridge : state.terrain.bridges) {
    if (bridge.fire != Fire::ready) tend_fire(bridge);
  }
}

void Scenery::tick() {
  for (IslandLook& look : looks_) look.bloom = clamp01(look.bloom + (look.his ? 0.02F : -0.02F));
}

void Scenery::draw_island(const Canvas& canvas, const IslandLook& look, Color shade) const {
  // The second ball holds the cliff, which shows from farther up the screen than the turf does.
  if (!canvas.lens.sees(lift(look.centre), look.radius) &&
      !canvas.lens.sees(lift(look.centre, -4), look.radius - 2.5F)) {
    return;
  }
  const Palette& palette = palettes[biome_];
  const Place at = place(lift(look.centre));
  const float bloom = smooth(look.bloom);
  Frame& frame = canvas.frame;
  frame.draw(look.ground, at,
             {.tint = mix(rgb(palette.held_grass), rgb(palette.grass), bloom) * shade});
  frame.draw(look.props, at,
             {.tint = mix(rgb(hue::wine), rgb(0x3f8cf0), progress(bloom, 0, 0.4F))});
  if (bloom == 0) return;
  const std::array petals{rgb(hue::linen) * shade, rgb(palette.accent) * shade};
  for (std::size_t bed = 0; bed < look.flower_beds.size(); ++bed) {
    frame.draw(flowers_, place(at * look.flower_beds[bed], {}, overshoot(bloom)),
               {.tint = petals[bed % 2]});
  }
}

void Scenery::draw(const Canvas& canvas, const State& state, Color shade, float lag) const {
  Frame& frame = canvas.frame;
  for (const IslandLook& look : std::span(looks_).first(islands_)) draw_island(canvas, look, shade);
  for (const MeshId id : {bridges_, liquid_, ice_}) {
    if (!frame.batches[static_cast<std::size_t>(id)].mesh.indices.empty()) frame.draw(id, {});
  }
  for (const Bridge& bridge : state.terrain.bridges) {
    if (bridge.kind == Crossing::ferry && canvas.lens.sees(lift(bridge.raft), ferry_radius + 1)) {
      frame.draw(raft_, place(lift(bridge.raft - bridge.drift * lag),
                              yaw(sim::heading_of(bridge.to - bridge.from))));
    }
    if (bridge.fire != Fire::charred) continue;
    const float soot = progress(static_cast<float>(bridge.fire_timer), 0, sim::ticks(1));
    stage_.floor.line(bridge.from, bridge.to, bridge.half_width() + 0.2F, {0x1c1626, 0.85F * soot});
  }
}

}  // namespace bedwars
