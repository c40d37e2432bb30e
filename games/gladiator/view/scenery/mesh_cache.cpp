#include "games/gladiator/view/scenery/mesh_cache.hpp"

namespace gladiator::land {

using namespace scene;

namespace {

Material material_of(Prop prop) {
  switch (prop) {
    case Prop::halo:
    case Prop::sunbeam: return Material::glow;
    case Prop::smudge: return Material::veil;
    case Prop::coin: return Material::glossy;
    default: return Material::lambert;
  }
}

}  // namespace

MeshCache::MeshCache(Frame& frame) : frame_(frame) {
  for (const Recipes recipes :
       {forest_recipes, camp_recipes, hall_recipes, wayside_recipes, stop_recipes, crowd_recipes}) {
    for (const Recipe& recipe : recipes) items_[recipe.prop].recipe = &recipe;
  }
}

void MeshCache::prepare(Recipes recipes) {
  for (const Recipe& recipe : recipes) prepare(recipe.prop);
}

bool MeshCache::prepare(Prop prop) {
  Item& item = items_[prop];
  if (item.mesh) return false;
  Mesh mesh;
  for (const pieces::Piece& piece : item.recipe->pieces) {
    Mesh part = pieces::shape(piece);
    if (piece.sway < 0) {
      part.each([&](Vertex& vertex) { vertex.sway = piece.sway * vertex.position.y; });
    }
    mesh.add(part);
  }
  if (item.recipe->finish != nullptr) item.recipe->finish(mesh);
  for (const Vertex& vertex : mesh.vertices) {
    item.reach = std::max(item.reach, std::abs(vertex.position.x));
    item.foot = std::min(item.foot, vertex.position.y);
    item.head = std::max(item.head, vertex.position.y);
  }
  item.mesh = frame_.add_mesh(std::move(mesh), {material_of(prop), item.recipe->casts_shadow});
  return true;
}

void MeshCache::draw(Prop prop, const Place& place, Color dye, float alpha) const {
  const Item& item = items_[prop];
  if (!item.mesh) return;
  frame_.draw(*item.mesh, place, {.tint = dye, .alpha = alpha});
  const Recipe& recipe = *item.recipe;
  const float size = place.y.y;
  if (recipe.footprint.x > 0) {
    draw(Prop::smudge, place * scene::place(up * 0.01F, {}, lift(recipe.footprint, 1)),
         {0.02F, 0.015F, 0.04F}, 0.3F);
  }
  if (recipe.halo > 0) draw_fire(place * recipe.hearth, recipe.flame * size, recipe.halo * size);
}

void MeshCache::draw_fire(Vec3 at, float height, float radius) const {
  const float flicker = noise({frame_.seconds * 5, at.x, at.z});
  if (height > 0) {
    const Vec3 stretch{1 - flicker * 0.15F, 1 + flicker * 0.3F, 1};
    draw(Prop::flame, place(at, roll(flicker * 0.12F), stretch * height));
  }
  // It stands well in front of the flame, so that no wall cuts it off.
  const Vec3 forward = unit(frame_.camera.eye - frame_.camera.target) * 0.8F;
  draw(Prop::halo, place(at + up * (height * 0.35F) + forward, {}, radius * (1 + flicker * 0.06F)),
       {1, 0.5F, 0.16F});
}

void MeshCache::draw_smoke(Vec3 at, float size, Color color) const {
  constexpr int puffs = 9;
  for (int puff = 0; puff < puffs; ++puff) {
    const float age = std::fmod(frame_.seconds * 0.16F + ratio(puff, puffs), 1.0F);
    const Vec3 risen{sim::sin(age * 5 + puff * 2) * 0.14F * age - age * age * 0.6F, age * 2, 0};
    draw(Prop::smudge, place(at + risen * size, pitch(pi / 2), mix(0.14F, 0.5F, age) * size), color,
         progress(age, 0, 0.1F) * (1 - age) * 0.7F);
  }
}

bool MeshCache::is_seen(Prop prop, const Lens& lens, Vec3 at, float size) const {
  const Item& item = items_[prop];
  // The margin is for its depth, its glow and its shadow.
  const float margin = item.recipe->casts_shadow ? 2 : 0.3F + item.recipe->halo;
  const float scale = lens.pixels_per_metre(at) * size;
  const Vec2 point = lens.project(at);
  const Vec2 screen = lens.screen();
  return std::abs(point.x - screen.x / 2) < screen.x / 2 + (item.reach + margin) * scale &&
         point.y - (item.head + margin) * scale < screen.y &&
         point.y - (item.foot - margin) * scale > 0;
}

}  // namespace gladiator::land
