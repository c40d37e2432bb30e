#include "games/tubbyverse/view/models/costume.hpp"

#include "games/tubbyverse/rules/styles.hpp"
#include "games/tubbyverse/view/models/wardrobe.hpp"

namespace tubbyverse::models {
namespace parts {
namespace {

constexpr int usual_triangles = 5200;
constexpr int most_triangles = 6500;
constexpr int crowd_triangles = 4700;
constexpr float fighter_ink = 1.25F;

/// Each is against the plain warrior, except `splay`: metres outward for each metre down the arm.
struct Physique {
  float waist = 1;
  float shoulders = 1;
  float arms = 1;
  float legs = 1;
  float splay = 0;
};

constexpr sim::Table<Build, Physique> physiques{
    {Build::plain, {}},
    {Build::tubby, {.waist = 1.66, .shoulders = 1.22, .arms = 1.08, .legs = 1.15, .splay = 0.2}},
    {Build::brawny, {.waist = 1.08, .shoulders = 1.5, .arms = 1.35, .legs = 1.15}},
    {Build::slender, {.waist = 0.8, .shoulders = 0.86, .arms = 0.86, .legs = 0.84}},
};

int carrier_of(const Vertex& vertex) {
  return std::clamp(static_cast<int>(vertex.bone), 0, bone::count - 1);
}

Vec3 on_trunk(const Physique& physique, Vec3 point) {
  const float upper = smooth(progress(point.y, 0.7F, 1.1F));
  const float girth = mix(mix(physique.waist, physique.legs, 0.7F * progress(point.y, 0.64F, 0.3F)),
                          physique.shoulders, upper);
  // Shoulders are broad rather than deep.
  return point * Vec3{girth, 1, mix(girth, 1.0F, 0.45F * upper)};
}

/// Where a build puts a point that follows `carrier`. No build moves the head or lengthens a limb.
Vec3 reshaped(const Physique& physique, int carrier, Vec3 point) {
  using namespace bone;
  const auto is = [carrier](BoneMask mask) { return ((mask >> carrier) & 1U) != 0; };
  const float side = warrior_bones[carrier].pivot.x < 0 ? -1 : 1;
  if (is(mask_of(hips, chest, bone::cape))) return on_trunk(physique, point);
  if (is(mask_of(tail, left_wing, right_wing))) {
    return point + on_trunk(physique, warrior_bones[carrier].pivot) - warrior_bones[carrier].pivot;
  }
  if (is(mask_of(left_thigh, left_shin, left_foot, right_thigh, right_shin, right_foot))) {
    return point * Vec3{physique.legs, 1, physique.legs};
  }
  if (!is(mask_of(left_arm, left_forearm, right_arm, right_forearm, weapon))) return point;
  const Vec3 shoulder = warrior_bones[left_arm].pivot * Vec3{side, 1, 1};
  const Vec3 along{0.48F * side, -0.877F, 0};
  const Vec3 held = carrier == weapon ? warrior_bones[weapon].pivot : point;
  const float reach = glm::dot(held - shoulder, along);
  const Vec3 aside = held - shoulder - along * reach;
  return point + on_trunk(physique, shoulder) - shoulder + aside * (physique.arms - 1) +
         Vec3{side * physique.splay * reach, 0, 0};
}

void apply_build(Costume& costume, const Physique& physique) {
  for (Vertex& vertex : costume.mesh.vertices) {
    constexpr float step = 0.01F;
    const int carrier = carrier_of(vertex);
    const Vec3 moved = reshaped(physique, carrier, vertex.position);
    std::array<Vec3, 3> axes;
    for (int axis = 0; axis < 3; ++axis) {
      Vec3 beside = vertex.position;
      beside[axis] += step;
      axes[axis] = (reshaped(physique, carrier, beside) - moved) / step;
    }
    const Place for_normals{glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                            glm::cross(axes[0], axes[1])};
    vertex.normal = unit(for_normals.along(vertex.normal)) * glm::length(vertex.normal);
    vertex.position = moved;
  }
  for (int index = 0; index < bone::count; ++index) {
    costume.bones[index].pivot = reshaped(physique, index, costume.bones[index].pivot);
  }
}

void apply_colors(Mesh& mesh, const Look& look) {
  const auto color = [](const std::string& text) {
    // Nothing is so dark that its shading and outline are lost.
    return mix(rgb(color_of(text).value_or(0x9a9aa6)), Color{0.9F, 0.9F, 1}, 0.012F);
  };
  const Color coat = color(look.coat);
  const sim::Table<Dye, Color> dyes{{Dye::none, Color{1}},
                                    {Dye::coat, coat},
                                    {Dye::belly, mix(coat, rgb(0xfff3d6), 0.8F)},
                                    {Dye::cloth, color(look.cloth)},
                                    {Dye::trim, color(look.trim)},
                                    {Dye::hair, color(look.hair_color)},
                                    {Dye::eyes, color(look.eyes)}};
  for (Vertex& vertex : mesh.vertices) {
    vertex.color *= dyes.rows[static_cast<std::size_t>(vertex.tinted) % dyes.rows.size()];
    vertex.tinted = 0;
  }
  thicken_ink(mesh, fighter_ink);
}

bool wears(const Look& look, Wear wear) { return sim::contains(look.worn, wear); }

/// The warrior's own hair and sword give way to the look's, and what the look hides is left out.
void strip(Mesh& body, const Look& look) {
  BoneMask hidden = mask_of(bone::weapon);
  if (look.face == Face::beak || wears(look, Wear::mask)) hidden |= mask_of(bone::mouth);
  if (wears(look, Wear::robe)) hidden |= mask_of(bone::left_thigh, bone::right_thigh);
  std::size_t kept = 0;
  for (std::size_t first = 0; first + 2 < body.indices.size(); first += 3) {
    const Vertex& vertex = body.vertices[body.indices[first]];
    const int carrier = carrier_of(vertex);
    const auto color = static_cast<Dye>(vertex.tinted);
    // The lines of his shut eyes have no dye, and a frog's eyes are elsewhere.
    const bool stays = color == Dye::coat || (color == Dye::none && look.face != Face::frog);
    if (((hidden >> carrier) & 1U) != 0 || (carrier == bone::head && !stays)) continue;
    for (std::size_t corner = 0; corner < 3; ++corner) {
      body.indices[kept++] = body.indices[first + corner];
    }
  }
  body.indices.resize(kept);
  prune(body);
}

/// Where a face puts one of the warrior's features.
struct Feature {
  Face face{};
  int carrier = 0;
  Vec3 shift;
  Vec3 scale{1, 1, 1};
};

constexpr Feature frog_eyes{
    .face = Face::frog, .carrier = bone::eyes, .shift = {0, 0.3, 0.005}, .scale = {1.3, 1, 0.3}};
constexpr Feature features[]{
    {.face = Face::snout, .carrier = bone::mouth, .shift = {0, -0.04, 0}},
    {.face = Face::pig, .carrier = bone::mouth, .shift = {0, -0.055, -0.015}},
    {.face = Face::tusks, .carrier = bone::mouth, .scale = {1.4, 1, 1}},
    {.face = Face::tusks,
     .carrier = bone::brows,
     .shift = {0, -0.04, 0.02},
     .scale = {1.15, 1.5, 1}},
    {.face = Face::frog,
     .carrier = bone::mouth,
     .shift = {0, 0.06, 0.015},
     .scale = {2.4, 1.3, 1.5}},
    {.face = Face::frog,
     .carrier = bone::brows,
     .shift = {0, 0.28, 0.01},
     .scale = {1.3, 0.7, 0.4}},
    frog_eyes,
};

Vec3 moved_with(const Feature& feature, Vec3 point) {
  const Vec3 pivot = warrior_bones[feature.carrier].pivot;
  return pivot + feature.shift + (point - pivot) * feature.scale;
}

void arrange_face(Costume& costume, Face face) {
  for (const Feature& feature : features) {
    if (feature.face != face) continue;
    for (Vertex& vertex : costume.mesh.vertices) {
      if (carrier_of(vertex) == feature.carrier)
        vertex.position = moved_with(feature, vertex.position);
    }
    costume.bones[feature.carrier].pivot += feature.shift;
  }
}

void add_tails(Mesh& mesh, const Look& look, float detail) {
  const int count = std::clamp(look.tails, 1, most_tails);
  const Mesh one = model(parts_of(look.tail), bone::tail, count > 4 ? detail * 0.8F : detail);
  const float gap = std::min(0.9F, 3.1F / static_cast<float>(count));
  for (int index = 0; index < count; ++index) {
    const float aside = gap * (static_cast<float>(index) - static_cast<float>(count - 1) / 2);
    const Turn fanned = yaw(-aside * 0.3F) * roll(-aside * 0.9F);
    // Many tails are longer and slimmer, so that each can be counted.
    const Vec3 size = count > 4 ? Vec3{0.9F, 1.4F, 0.9F} : Vec3{1, count > 1 ? 1.2F : 1, 1};
    mesh.add(Mesh(one).transform(place(warrior_bones[bone::tail].pivot, fanned, size)));
  }
}

/// Round ears over patches are a panda's, and dark.
Mesh ears_of(const Look& look, float detail) {
  Mesh ears;
  attach(ears, parts_of(look.ears), bone::head, detail);
  if (look.ears != Ears::round || look.markings != Markings::patches) return ears;
  for (Vertex& vertex : ears.vertices) vertex.color *= rgb(0x4a4658);
  return ears;
}

void swap_cloth_and_trim(Mesh& mesh) {
  for (Vertex& vertex : mesh.vertices) {
    const auto color = static_cast<Dye>(vertex.tinted);
    if (color != Dye::cloth && color != Dye::trim) continue;
    vertex.tinted =
        static_cast<decltype(vertex.tinted)>(color == Dye::cloth ? Dye::trim : Dye::cloth);
  }
}

Mesh trappings(const Look& look, float detail) {
  const bool heavy = weapon_families[look.weapon] == Family::heavy;
  Mesh mesh = in_hand(parts_of(look.weapon), detail, heavy ? 1.2F : 1);
  const bool is_bare = look.hat == Hat::none || look.hat == Hat::headband ||
                       look.hat == Hat::halo || look.hat == Hat::flower;
  const bool is_covered = look.hat == Hat::hood || look.hat == Hat::helmet;
  for (const Parts part :
       {parts_of(look.face), parts_of(look.horns), parts_of(look.hat),
        is_covered ? Parts{} : parts_of(look.hair), is_bare ? crown_of(look.hair) : Parts{},
        parts_of(look.markings), parts_of(look.wings)}) {
    attach(mesh, part, bone::head, detail);
  }
  mesh.add(ears_of(look, detail));
  add_tails(mesh, look, detail);

  for (int index = 0; index < sim::count_of<Wear>; ++index) {
    const auto wear = static_cast<Wear>(index);
    // The back has room for one load.
    if (!wears(look, wear) || (wear == Wear::backpack && wears(look, Wear::shell))) continue;
    Mesh worn = model(parts_of(wear), bone::chest, detail);
    if (look.face == Face::frog && (wear == Wear::glasses || wear == Wear::eyepatch)) {
      for (Vertex& vertex : worn.vertices) vertex.position = moved_with(frog_eyes, vertex.position);
    }
    // Armour takes the cloth, so a cape over it has a colour of its own.
    if (wear == Wear::cape && wears(look, Wear::armor)) swap_cloth_and_trim(worn);
    mesh.add(worn);
  }
  return mesh;
}

Costume finished(Costume costume, const Look& look) {
  apply_colors(costume.mesh, look);
  // Tall hats, ears and horns hoist the banner.
  float top = 0;
  for (const Vertex& vertex : costume.mesh.vertices) top = std::max(top, vertex.position.y);
  costume.banner = place({0, std::clamp(top - 1.4F, 0.75F, 1.15F), -0.5F}, pitch(-0.18F));
  return costume;
}

constexpr Vec2 capsule[]{{0, 0.26},    {0.2, 0.31}, {0.34, 0.44}, {0.38, 0.58},
                         {0.385, 0.7}, {0.37, 0.9}, {0.3, 1.08},  {0, 1.2}};

constexpr Part capsule_parts[]{
    spun(capsule, at({}, cloth).sides(14)).banded(0b1000, trim),
    egg({0.15, 0.15, 0.1}, {0, 0.64, 0.39}, trim),
    rod({0.34, 0.98, 0}, {0.44, 0.79, 0}, 0.1, cloth).sides(8).twin().on(bone::left_arm),
    rod({0.44, 0.79, 0}, {0.55, 0.58, 0}, 0.08, fur).sides(8).twin().on(bone::left_forearm),
    egg({0.24, 0.24, 0.24}, {0.58, 0.535, 0}, fur).twin().on(bone::left_forearm),
    rod({0.17, 0.5, 0}, {0.17, 0.33, 0}, 0.11, dark_cloth).twin().on(bone::left_thigh),
    rod({0.17, 0.33, 0}, {0.17, 0.12, 0}, 0.09, dark_cloth).twin().on(bone::left_shin),
    egg({0.23, 0.17, 0.34}, {0.17, 0.085, 0.05}, fur).twin().on(bone::left_foot)};
constexpr Part practice_blade[]{rod({0, -0.16, 0}, {0, 0.16, 0}, 0.04, dark_cloth),
                                drum({0.24, 0.05, 0.24}, {0, 0.17, 0}, trim),
                                box({0.13, 0.72, 0.07}, {0, 0.54, 0}, straw).tapered(0.75)};
constexpr Part banner_parts[]{
    rod({0, -0.25, 0.32}, {0, 0, 0}, 0.04, dark_wood),
    rod({}, {0, crest_middle.y - 0.38F, 0}, 0.035, dark_wood),
    box({0.08, 0.84, 0.08}, {0.385, crest_middle.y, 0}, trim).twin(),
    box({0.86, 0.08, 0.09}, {0, crest_middle.y - 0.385F, 0}, trim).row(2, {0, 0.77, 0}),
    strand(rod({-0.52, crest_middle.y + 0.53F, 0}, {0.52, crest_middle.y + 0.53F, 0}, 0.04, cloth),
           {-0.3, crest_middle.y + 0.43F, 0}, {0.3, crest_middle.y + 0.43F, 0}, 0.055, 0.04),
    cone({0.11, 0.24, 0.11}, {0.385, crest_middle.y - 0.64F, 0}, vermilion).sides(5).twin()};

}  // namespace
}  // namespace parts

Costume dress(scene::Mesh body, const Look& look, bool in_crowd) {
  using namespace parts;
  Costume costume{std::move(body), warrior_bones};
  strip(costume.mesh, look);
  arrange_face(costume, look.face);
  // A fighter who wears a great deal wears it with fewer sides.
  Mesh extras;
  for (int tenths = 13; tenths > 0; tenths -= 3) {
    extras = trappings(look, ratio(tenths, 10));
    const int triangles = costume.mesh.triangles() + extras.triangles();
    if (triangles <= (in_crowd ? crowd_triangles : tenths > 10 ? usual_triangles : most_triangles))
      break;
  }
  thicken_ink(extras, 0.92F);
  costume.mesh.add(extras);
  apply_build(costume, physiques[look.build]);
  return finished(std::move(costume), look);
}

Costume capsule_fighter(const Look& look) {
  using namespace parts;
  Mesh mesh = model(capsule_parts, bone::chest);
  for (const Parts part : {head_parts(), parts_of(Face::plain), parts_of(Ears::small),
                           parts_of(Hat::headband), crown_of(Hair::topknot)}) {
    attach(mesh, part, bone::head);
  }
  const bool swings = sim::is_among(weapon_families[look.weapon], Family::blade, Family::heavy);
  mesh.add(in_hand(swings ? Parts(practice_blade) : parts_of(look.weapon)));
  return finished({std::move(mesh), warrior_bones}, look);
}

scene::Mesh banner_frame(const Look& look) {
  scene::Mesh mesh = parts::model(parts::banner_parts);
  parts::apply_colors(mesh, look);
  return mesh;
}

}  // namespace tubbyverse::models
