#include "games/gladiator/view/models/kit.hpp"

#include "games/gladiator/view/models/anatomy.hpp"

namespace gladiator::models::kit {
namespace {

using scene::Color;
using scene::Mesh;
using scene::Vertex;

struct Bounds {
  Vec3 low{1e3F};
  Vec3 high{-1e3F};

  void take(Vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  Vec3 centre() const { return (low + high) * 0.5F; }
  Vec3 size() const { return high - low; }
};

/// An egg that stands for a piece, and shades the vertices of other pieces near it.
struct Lump {
  Vec3 centre;
  Vec3 radii;
  std::size_t first = 0;
  std::size_t end = 0;
  /// Flesh melts into the flesh beside it.
  bool is_flesh = false;
};

/// What is drawn from one bone's pivot.
struct Limb {
  Mesh mesh;
  std::vector<Lump> lumps;
};
using Limbs = std::array<Limb, count>;

bool is_of_face(int which) {
  return (which >= jaw && which <= plume) || which == brow || which == far_brow;
}

/// The bone from whose pivot this one's pieces are placed.
int anchor_of(int which) { return is_of_face(which) ? head : which == cape ? chest : which; }

Vec3 stretch_of(const Build& build, int which) {
  const int anchor = anchor_of(which);
  const int near = anchor >= far_arm && anchor != prop ? anchor - to_far : anchor;
  Vec3 stretch{build.hands};
  if (near == hips) stretch = {build.trunk.x, build.leg_length, build.trunk.z};
  if (near == chest) stretch = build.trunk;
  if (near == head) stretch = Vec3{build.head};
  if (near == arm || near == forearm)
    stretch = {build.arm_girth, build.arm_length, build.arm_girth};
  if (near == thigh || near == shin) stretch = {build.leg_girth, build.leg_length, build.leg_girth};
  if (near == foot) stretch = Vec3{1};
  return stretch * build.size;
}

/// Pivots here are from the parent's.
constexpr scene::Bone near_bones[far_arm]{{-1, {}},
                                          {root, {0, 0.14, 0}},
                                          {hips, {0, 0.1, 0}},
                                          {chest, {0, 0.58, 0.02}},
                                          {head, {0, 0.14, -0.02}},
                                          {head, {0, 0.29, 0.26}},
                                          {head, {0, 0.28, 0}},
                                          {head, {0, 0.42, -0.2}},
                                          {chest, {0, 0.52, -0.2}},
                                          {chest, {-0.42, 0.43, -0.01}},
                                          {arm, {0, -arm_length / 2, 0}},
                                          {forearm, {0, -arm_length / 2, 0}},
                                          {hips, {-0.15, -0.03, 0}},
                                          {thigh, {0, -leg_length / 2, 0}},
                                          {shin, {0, -leg_length / 2, 0}},
                                          {head, {-0.12, 0.38, 0.28}}};

/// The same bones on four legs, with the arms as forelegs.
constexpr scene::Bone quadruped_bones[far_arm]{{-1, {}},
                                               {root, {0, 0.62, -0.4}},
                                               {hips, {0, 0.05, 0.5}},
                                               {chest, {0, 0, 0.33}},
                                               {head, {0, -0.14, 0.12}},
                                               {head, {0, 0.19, 0.33}},
                                               {head, {0, 0.28, 0}},
                                               {head, {0, 0.3, 0}},
                                               {chest, {0, 0.1, -0.85}},
                                               {chest, {-0.26, -0.15, 0.05}},
                                               {arm, {0, -0.24, 0}},
                                               {forearm, {0, -0.24, 0}},
                                               {hips, {-0.22, -0.1, -0.08}},
                                               {thigh, {0, -0.24, 0}},
                                               {shin, {0, -0.24, 0}},
                                               {head, {-0.18, 0.27, 0.33}}};

std::vector<scene::Bone> bones_of(const Recipe& recipe) {
  const Build& build = recipe.build;
  const bool on_all_fours = recipe.style == Style::quadruped;
  std::vector<scene::Bone> bones(count);
  for (int which = hips; which < count; ++which) {
    const int near = which == prop ? weapon : which < far_arm ? which : which - to_far;
    scene::Bone next = on_all_fours ? quadruped_bones[near] : near_bones[near];
    if (which >= far_arm && which != prop) {
      next.pivot.x = -next.pivot.x;
      if (next.parent >= arm) next.parent += to_far;
    }
    if (which == prop && recipe.style == Style::bow) next = {shield, {0, 0, -0.2}};
    if (which == cape && recipe.style == Style::beast) next.pivot = {0, -0.05, -0.15};
    if (which == jaw && !recipe.is_foe) next.pivot = {0, 0.13, 0.3};
    if (which == head) next.pivot += Vec3{0, -0.5F, 1} * build.jut;
    if (which == hips && !on_all_fours)
      next.pivot.y = (leg_length + 0.03F) * build.leg_length + 0.11F;
    const Vec3 stretch = which == hips ? Vec3{build.size} : stretch_of(build, next.parent);
    bones[which] = {next.parent, bones[next.parent].pivot + next.pivot * stretch};
  }
  return bones;
}

Mesh painted(const Piece& piece, const Part& part, const Recipe& recipe) {
  std::uint32_t hex = piece.color & 0xffffffU;
  if (hex == skin && part.instead_of_skin != 0) hex = part.instead_of_skin;
  const bool is_tinted = recipe.is_foe && (hex == cloth || hex == metal);
  const Palette& palette = recipe.palette;
  if (hex <= hair) {
    hex = std::array{palette.skin, palette.cloth, palette.metal,
                     palette.trim, palette.magic, palette.hair}[hex - skin];
  }
  Mesh mesh = formed(piece);
  Mesh coated = mesh;
  coat(coated, hex | (is_tinted ? takes_tint : 0));
  for (std::size_t at = 0; at < mesh.vertices.size(); ++at) {
    Color& color = coated.vertices[at].color;
    color = piece.glow >= 1 ? scene::mix(color, scene::rgb(hex), 0.6F)
                            : color * mesh.vertices[at].color;
    if ((piece.color & darker) != 0) color *= Color{0.56F, 0.46F, 0.48F};
    if ((piece.color & paler) != 0)
      color = glm::min(color * 1.5F + Color{0.12F, 0.1F, 0.06F}, Color{1});
    if (is_cut(piece, Outline::flame)) {
      const float heat = scene::progress(glm::distance(mesh.vertices[at].position, piece.at),
                                         piece.size.y * 0.7F, 0);
      color = scene::mix(color * color, glm::min(color * 3.6F + 0.04F, Color{1}), heat);
    }
    if (recipe.is_bones && hex == palette.skin) {
      const float stain = scene::noise(coated.vertices[at].position * 9.0F);
      color *= scene::mix(Color{1}, Color{0.7F, 0.58F, 0.4F}, scene::clamp01(stain));
    }
  }
  return coated;
}

void attach(Limbs& limbs, Mesh mesh, int which, const Piece& piece) {
  Limb& limb = limbs[anchor_of(which)];
  if (which >= arm && which <= brow && which != weapon) mesh.scale({-1, 1, 1});
  Bounds bounds;
  for (const Vertex& vertex : mesh.vertices) bounds.take(vertex.position);
  const std::size_t first = limb.mesh.vertices.size();
  limb.mesh.add(mesh.bind(which));
  const Vec3 radii = bounds.size() * 0.5F;
  const bool shades = sim::is_among(piece.form, Form::box, Form::egg, Form::dome, Form::drum) &&
                      piece.glow == 0 && piece.round_count == 1 && which != eyes && which != jaw;
  if (shades && std::min({radii.x, radii.y, radii.z}) > 0.035F) {
    limb.lumps.push_back({bounds.centre(), radii, first, limb.mesh.vertices.size(),
                          piece.color == skin && piece.form == Form::egg});
  }
}

void add_part(Limbs& limbs, const Part& part, const Recipe& recipe) {
  Piece carrier = on(weapon);
  for (const Piece& piece : part.pieces) {
    if (piece.color == 0) {
      carrier = piece;
      continue;
    }

    Mesh one = painted(piece, part, recipe);
    for (int copy = 0; copy < piece.row_count; ++copy, one.move(piece.row_step)) {
      for (int side = 0; side < (piece.has_twin ? 2 : 1); ++side) {
        Mesh copies = one;
        if (side == 1) copies.scale({-1, 1, 1});
        copies.around(piece.round_count);
        attach(limbs, copies, carrier.bone, piece);
        if (carrier.has_twin) attach(limbs, copies, carrier.bone + to_far, piece);
      }
    }
  }
}

void add_empty_fists(Limbs& limbs, const Part& part, const Recipe& recipe) {
  const std::array held{limbs[weapon].mesh.vertices.size(), limbs[shield].mesh.vertices.size()};
  add_part(limbs, part, recipe);
  for (const int side : {0, 1}) {
    for (Vertex& vertex :
         std::span(limbs[weapon + side * to_far].mesh.vertices).subspan(held[side])) {
      vertex.bone = side == 0 ? forearm : far_forearm;
    }
  }
}

void shade_creases(Limb& limb) {
  for (std::size_t at = 0; at < limb.mesh.vertices.size(); ++at) {
    Vertex& vertex = limb.mesh.vertices[at];
    if (vertex.glow > 0) continue;
    const Vec3 probe = vertex.position + vertex.normal * 0.03F;
    float gap = 1;
    bool is_flesh = false;
    Vec3 melted = vertex.normal;
    for (const Lump& lump : limb.lumps) {
      if (at >= lump.first && at < lump.end) {
        is_flesh = lump.is_flesh;
        continue;
      }
      const Vec3 from = probe - lump.centre;
      const float out = glm::length(from / lump.radii);
      if (out > 2) continue;
      const float apart = glm::length(from) * (1 - 1 / std::max(out, 0.1F));
      gap = std::min(gap, apart);
      if (lump.is_flesh)
        melted +=
            scene::unit(from / (lump.radii * lump.radii)) * scene::progress(apart, 0.09F, 0.02F);
    }
    if (is_flesh) vertex.normal = scene::unit(melted);
    vertex.color *= scene::mix(Color{1}, Color{0.56F, 0.43F, 0.48F},
                               scene::progress(gap, 0.03F, is_flesh ? -0.06F : -0.025F));
  }
}

/// Skirts follow the thighs, and a cape curves away from the shoulders.
void hang_cloth(Limbs& limbs) {
  for (Vertex& vertex : limbs[hips].mesh.vertices) {
    vertex.second_bone = vertex.position.x < 0 ? thigh : far_thigh;
    vertex.second_share = 0.8F * scene::progress(vertex.position.y, 0, -0.24F) *
                          scene::progress(std::abs(vertex.position.x), 0, 0.14F);
  }
  for (Vertex& vertex : limbs[chest].mesh.vertices) {
    if (static_cast<int>(vertex.bone) != cape) continue;
    vertex.second_bone = chest;
    vertex.second_share = 0.7F * scene::progress(vertex.position.y, -0.5F, 0.6F);
  }
}

std::vector<Shard> shards_of(const Mesh& mesh) {
  using scene::mask_of;
  constexpr scene::BoneMask loose[]{mask_of(head, eyes, ears, plume, brow, far_brow),
                                    mask_of(jaw),
                                    mask_of(chest, cape),
                                    mask_of(root, hips),
                                    mask_of(arm),
                                    mask_of(forearm),
                                    mask_of(weapon, prop),
                                    mask_of(thigh),
                                    mask_of(shin, foot),
                                    mask_of(far_arm),
                                    mask_of(far_forearm),
                                    mask_of(shield),
                                    mask_of(far_thigh),
                                    mask_of(far_shin, far_foot)};
  std::vector<Shard> shards;
  for (const scene::BoneMask bones : loose) {
    Bounds bounds;
    for (const Vertex& vertex : mesh.vertices) {
      // Cloth and fire hold nothing up.
      const bool is_solid = static_cast<int>(vertex.bone) != cape && vertex.glow < 1;
      if (is_solid && (bones & mask_of(vertex.bone)) != 0) bounds.take(vertex.position);
    }
    shards.push_back({bones, bounds.centre(), bounds.size()});
  }
  return shards;
}

void mirror(Character& character) {
  character.mesh.scale({-1, 1, 1});
  for (scene::Bone& each : character.bones) each.pivot.x = -each.pivot.x;
  for (Socket* socket : {&character.hilt, &character.tip}) socket->at.x = -socket->at.x;
}

}  // namespace

Character made(const Recipe& recipe, Fate fate) {
  const Build& build = recipe.build;
  Character character{.bones = bones_of(recipe),
                      .style = recipe.style,
                      .height = 0,
                      .is_left_handed = recipe.is_foe,
                      .has_shield = recipe.has_shield,
                      .has_hinged_jaw = recipe.is_foe,
                      .hunch = build.hunch,
                      .stride = stride * build.leg_length * build.size};
  Limbs limbs;
  for (const Part& part : recipe.parts) {
    if (fate == Fate::beaten && part.pieces.data() == std::data(fists)) {
      add_empty_fists(limbs, part, recipe);
      character.has_let_go = true;
    } else {
      add_part(limbs, part, recipe);
    }
  }
  if (!recipe.is_bones && !sim::is_among(recipe.style, Style::spirit, Style::quadruped))
    hang_cloth(limbs);
  character.has_prop = !limbs[prop].mesh.vertices.empty();
  // The ends of a bow's string stay on the bow while its middle is drawn with the arrow.
  for (Vertex& vertex : limbs[prop].mesh.vertices) {
    if (recipe.style == Style::bow && std::abs(vertex.position.y) > 0.3F) vertex.bone = shield;
  }
  for (int which = 0; which < count; ++which) {
    shade_creases(limbs[which]);
    character.mesh.add(limbs[which].mesh.transform(
        scene::place(character.bones[which].pivot, {}, stretch_of(build, which))));
  }
  for (const Vertex& vertex : character.mesh.vertices) {
    if (static_cast<int>(vertex.bone) <= plume && vertex.glow < 1) {
      character.height = std::max(character.height, vertex.position.y);
    }
  }
  // Its knees are always bent.
  character.height *= 0.98F - 0.15F * build.hunch;
  if (recipe.style == Style::spirit) character.height += hover;
  const bool shoots = recipe.style == Style::bow;
  const int hand = shoots ? shield : weapon;
  const float length = recipe.weapon_length * build.hands * build.size;
  const Vec3 along = shoots ? Vec3{0, 0, length} : scene::up * length;
  character.hilt = {hand, character.bones[hand].pivot + along * 0.3F};
  character.tip = {hand, character.bones[hand].pivot + along};
  character.girth = build.size * (0.42F * build.trunk.z + 0.3F * build.hunch);
  character.reach = 0.85F * (length + build.size * (arm_length * build.arm_length + 0.35F));
  if (recipe.style == Style::quadruped) {
    // It strikes with its tusks.
    character.hilt = {head, character.bones[head].pivot + Vec3{0, 0, length * 0.4F}};
    character.tip = {head, character.bones[head].pivot + Vec3{0, 0.1F, length}};
    character.girth = character.bones[head].pivot.z + length * 0.4F;
    character.reach = character.tip.at.z;
  }
  if (recipe.is_foe) mirror(character);
  if (recipe.is_bones) character.shards = shards_of(character.mesh);
  return character;
}

}  // namespace gladiator::models::kit
