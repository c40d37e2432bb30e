#include "games/tubbyverse/view/models/scenery.hpp"

#include "games/tubbyverse/view/models/landmarks.hpp"

namespace tubbyverse::models {
namespace parts {
namespace {

float half_side_angle(Arena arena) { return pi / static_cast<float>(arenas[arena].sides); }

}  // namespace

void put_all(Mesh& mesh, std::span<const Site> sites, float level) {
  for (const Site& site : sites)
    put(mesh, model(site.prop), lift(site.at, level), site.heading, site.size);
}

Mesh pagoda() {
  Mesh mesh = model(pagoda_ends);
  const Mesh floor = model(storey);
  float height = 0.45F;
  for (const float size : {1.0F, 0.85F, 0.7F}) {
    put(mesh, floor, up * height, 0, size);
    height += 1.75F * size;
  }
  return mesh;
}

Mesh posts(Arena arena) {
  Mesh mesh;
  const Mesh shaft = model(post);
  const Mesh lamp = model(spirit_lantern);
  for (int side = 0; side < arenas[arena].sides; ++side) {
    const Vec3 top = lantern_at(arena, side);
    Mesh standing = shaft;
    for (Vertex& vertex : standing.vertices) {
      if (vertex.position.y > 0.9F) vertex.position.y = top.y - 0.3F;
    }
    put(mesh, standing, lift(flat(top)));
    put(mesh, dyed(lamp, lantern_color(arena, side)), top, sim::heading_of(flat(top)));
  }
  return mesh;
}

Mesh polygon(Arena arena, Part profile) {
  const float wider = 1 / sim::cos(half_side_angle(arena));
  profile.piece = profile.piece.sides(arenas[arena].sides).turned(0, half_side_angle(arena));
  profile.piece.size = {wider, 1, wider};
  return model({&profile, 1});
}

}  // namespace parts

Scenery scenery_of(Arena arena) {
  using namespace parts;
  constexpr sim::Table<Arena, Scenery (*)()> builders{
      {Arena::grove, grove_scenery}, {Arena::crater, crater_scenery}, {Arena::lake, lake_scenery}};
  Scenery scenery = builders[arena]();
  thicken_ink(scenery.groundwork, scenery_ink);
  thicken_ink(scenery.buildings, scenery_ink);
  thicken_ink(scenery.distance, 5);
  thicken_ink(scenery.tree, 1.4F);
  for (Vertex& vertex : scenery.waters.vertices) vertex.tinted = 1;
  return scenery;
}

scene::Vec3 lantern_at(Arena arena, int side) {
  const float half = parts::half_side_angle(arena);
  const Vec2 out = sim::from_heading(half * static_cast<float>(2 * side + 1));
  return sim::lift(out * (rope_reach / sim::cos(half)), out.y > 0.7F ? 1.15F : 1.7F);
}

std::uint32_t lantern_color(Arena arena, int side) {
  constexpr sim::Table<Arena, std::array<std::uint32_t, 2>> colors{
      {Arena::grove, {0x4db8ff, 0xffb62e}},
      {Arena::crater, {0xffe08a, 0xff6a3d}},
      {Arena::lake, {0xff8fb0, 0xffc44d}}};
  return colors[arena][side % 2];
}

scene::Mesh cloud() { return parts::model(parts::puffs); }

scene::Mesh sacred_rope() {
  scene::Mesh mesh = parts::model(parts::rope);
  parts::thicken_ink(mesh, 1.1F);
  return mesh;
}

}  // namespace tubbyverse::models
