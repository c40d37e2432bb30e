#include "games/tubbyverse/view/imports.hpp"

#include <map>

#include "games/tubbyverse/view/models/costume.hpp"
#include "games/tubbyverse/view/name_matching.hpp"

namespace tubbyverse {
namespace {

using namespace scene;
using models::Act;
namespace bone = models::bone;

constexpr float fitted_height = 2.35F;
constexpr float widest_fit = 3;
/// To match the built-in fighters: a skinned normal's length, and a little light of its own.
constexpr float ink_width = 1.25F;
constexpr float brightening = 0.25F;
/// Keeps light that a surface gives off clear of that surface, in metres.
constexpr float glow_gap = 0.004F;

constexpr std::array<std::pair<int, int>, 4> limb_joints{{{bone::left_arm, bone::left_forearm},
                                                          {bone::right_arm, bone::right_forearm},
                                                          {bone::left_thigh, bone::left_shin},
                                                          {bone::right_thigh, bone::right_shin}}};

/// A character pack hangs every sword and shield from one slot, for a game to choose among.
bool is_spare_prop(const Model& model, int node) {
  const int slot = model.nodes[node].parent;
  if (slot < 0) return false;
  const std::string& name = model.nodes[slot].name;
  if (!has_word(name, "slot") && !has_word(name, "socket")) return false;
  int chosen = -1;
  for (const Surface& surface : model.surfaces) {
    const Node& prop = model.nodes[surface.node];
    if (prop.parent == slot && (chosen < 0 || has_word(prop.name, "shield"))) chosen = surface.node;
  }
  return node != chosen;
}

/// Gives the names of those that it takes away.
std::vector<std::string> remove_spare_props(Model& model) {
  std::vector<std::string> names;
  std::vector<bool> spare(model.nodes.size());
  for (const Surface& surface : model.surfaces) {
    if (spare[surface.node] || !is_spare_prop(model, surface.node)) continue;
    spare[surface.node] = true;
    names.push_back(model.nodes[surface.node].name);
  }
  std::erase_if(model.surfaces, [&](const Surface& surface) { return spare[surface.node]; });
  return names;
}

/// The names of the nodes that move some vertex. The others' are empty.
std::vector<std::string> moving_names(const Model& model) {
  std::vector<bool> moves(model.nodes.size());
  for (const Surface& surface : model.surfaces) {
    for (const Vertex& vertex : surface.vertices)
      moves[model.links[static_cast<int>(vertex.bone)].node] = true;
  }
  std::vector<std::string> names(model.nodes.size());
  for (std::size_t index = names.size(); index-- > 0;) {
    const Node& node = model.nodes[index];
    if (!moves[index]) continue;
    names[index] = node.name;
    if (node.parent >= 0) moves[node.parent] = true;
  }
  return names;
}

void stand_at_rest(Puppet& puppet) {
  NodePose pose;
  rest(puppet.nodes, pose);
  pose.emplace_back();
  puppet.place(pose, puppet.at_rest);
}

Place rest_skin(const Puppet& puppet, const Vertex& vertex) {
  const Link& link = puppet.links[static_cast<int>(vertex.bone)];
  return puppet.at_rest[link.node] * link.unbind;
}

/// False for a model with no extent.
bool fit_to_arena(Puppet& puppet, std::span<const Surface> surfaces) {
  stand_at_rest(puppet);
  Vec3 low{1e30F};
  Vec3 high{-1e30F};
  for (const Surface& surface : surfaces) {
    for (const Vertex& vertex : surface.vertices) {
      const Vec3 point = rest_skin(puppet, vertex) * vertex.position;
      if (!(glm::length(point) < 1e12F)) return false;
      low = glm::min(low, point);
      high = glm::max(high, point);
    }
  }
  const Vec3 size = high - low;
  const float span = std::max(size.y / fitted_height, std::max(size.x, size.z) / widest_fit);
  if (span < 1e-6F) return false;
  const auto has = [&](int index) { return puppet.node_of[index] >= 0; };
  const bool backward = has(bone::left_thigh) && has(bone::right_thigh) &&
                        puppet.pivot(bone::left_thigh).x < puppet.pivot(bone::right_thigh).x;
  const Vec3 middle = has(bone::hips) ? puppet.pivot(bone::hips) : (low + high) * 0.5F;
  puppet.fit =
      place({}, yaw(backward ? pi : 0), 1 / span) * place(-Vec3{middle.x, low.y, middle.z});
  stand_at_rest(puppet);
  return true;
}

/// Most models rest with their arms held out, and the warrior's poses start from arms that hang.
void lower_limbs(Puppet& puppet) {
  for (const auto& [upper, lower] : limb_joints) {
    if (puppet.node_of[upper] < 0 || puppet.node_of[lower] < 0) continue;
    const Vec3 wanted = models::warrior_bones[lower].pivot - models::warrior_bones[upper].pivot;
    const Vec3 held = unit(puppet.pivot(lower) - puppet.pivot(upper));
    const float agreement = 1 + glm::dot(held, unit(wanted));
    if (agreement < 0.01F) continue;
    puppet.lowering[upper] = puppet.lowering[lower] =
        glm::normalize(Turn{agreement, glm::cross(held, unit(wanted))});
  }
}

/// The stage moves a normal as it does a point, and tells a face's front by its winding. This makes
/// both come out right under a node that is stretched or mirrored.
void face_outward(Surface& surface, const Puppet& puppet) {
  Mesh mesh{std::move(surface.vertices), std::move(surface.indices)};
  if (mesh.vertices[0].normal == Vec3{}) mesh.smooth_normals();
  for (Vertex& vertex : mesh.vertices) {
    const Place back = inverse(rest_skin(puppet, vertex));
    const Vec3 normal = vertex.normal;
    const Vec3 placed = unit({dot(back.x, normal), dot(back.y, normal), dot(back.z, normal)});
    vertex.normal = back.along(placed);
  }
  for (std::size_t corner = 0; corner < mesh.indices.size(); corner += 3) {
    const Place skin = rest_skin(puppet, mesh.vertices[mesh.indices[corner]]);
    if (dot(cross(skin.x, skin.y), skin.z) < 0)
      std::swap(mesh.indices[corner + 1], mesh.indices[corner + 2]);
  }
  surface.vertices = std::move(mesh.vertices);
  surface.indices = std::move(mesh.indices);
}

/// The outline is pushed out along the normals, so those that meet at a hard edge are joined.
void ink(std::vector<Surface>& surfaces, const Puppet& puppet) {
  const auto spot_of = [&](const Vertex& vertex) {
    const glm::ivec3 spot(glm::round(rest_skin(puppet, vertex) * vertex.position * 1000.0F));
    return std::array{static_cast<int>(vertex.bone), spot.x, spot.y, spot.z};
  };
  std::map<std::array<int, 4>, Vec3> joined;
  for (const Surface& surface : surfaces) {
    for (const Vertex& vertex : surface.vertices) joined[spot_of(vertex)] += vertex.normal;
  }
  for (Surface& surface : surfaces) {
    for (Vertex& vertex : surface.vertices) {
      const Place skin = rest_skin(puppet, vertex);
      // The two faces of a sheet cancel out, and keep their own.
      const Vec3 sum = joined[spot_of(vertex)];
      const float length = glm::length(skin.along(sum));
      if (length > 0.3F) vertex.normal = sum / length;
      if (surface.coverage == Coverage::added) vertex.position += vertex.normal * glow_gap;
      vertex.normal *= ink_width;
      vertex.glow = std::max(vertex.glow, brightening);
    }
  }
}

std::shared_ptr<ClipSet> choose_clips(const Model& model, ImportReport& report) {
  std::vector<std::string> names;
  names.reserve(model.clips.size());
  for (const Clip& clip : model.clips) names.push_back(clip.tracks.empty() ? "" : clip.name);
  auto matched = match_clips(names);
  // An exporter calls a lone clip anything, such as "Take 001".
  if (names.size() == 1 && *std::max_element(matched.rows.begin(), matched.rows.end()) < 0 &&
      !model.clips[0].tracks.empty() && may_repeat(names[0])) {
    matched[Act::idle] = 0;
  }
  auto clip_set = std::make_shared<ClipSet>(ClipSet{.nodes = model.nodes});
  for (const Act act : sim::all_of<Act>) {
    if (matched[act] < 0) continue;
    clip_set->clips[act] = model.clips[matched[act]];
    const std::string_view name = sim::name_of(act);
    const std::string motion(name.substr(0, name.find('_')));
    if (report.clips.empty() || report.clips.back() != motion) report.clips.push_back(motion);
  }
  for (int index = 0; index < static_cast<int>(names.size()); ++index) {
    if (std::find(matched.rows.begin(), matched.rows.end(), index) == matched.rows.end())
      report.spare_clips.push_back(model.clips[index].name);
  }
  return clip_set;
}

}  // namespace

sim::Result<Import> import_warrior(Model model) {
  if (model.nodes.size() != bone::count || model.links.size() != bone::count ||
      model.surfaces.size() != 1 || model.surfaces[0].coverage != Coverage::opaque) {
    return sim::Error{"This is not the warrior."};
  }
  auto clip_set = std::make_shared<ClipSet>(ClipSet{.nodes = std::move(model.nodes)});
  for (Clip& clip : model.clips) {
    if (const auto act = sim::named<Act>(clip.name)) clip_set->clips[*act] = std::move(clip);
  }
  return Import{.parts = body_parts_of(model.surfaces),
                .puppet = puppet_of(models::warrior_bones, std::move(clip_set))};
}

sim::Result<Import> import_stranger(Model model) {
  Import import{.puppet = {.nodes = model.nodes, .links = model.links, .native = false}};
  auto& [parts, puppet, report] = import;
  std::erase_if(model.surfaces, [](const Surface& surface) { return surface.indices.empty(); });
  report.spare_props = remove_spare_props(model);
  if (model.surfaces.empty()) return sim::Error{"This model has no triangles to draw."};
  puppet.node_of = match_bones(moving_names(model));
  if (!fit_to_arena(puppet, model.surfaces))
    return sim::Error{"This model is too small or too large to see."};
  lower_limbs(puppet);
  for (const auto& [upper, lower] : limb_joints) report.limbs += puppet.node_of[upper] >= 0;
  puppet.clip_set = choose_clips(model, report);

  for (Surface& surface : model.surfaces) {
    face_outward(surface, puppet);
    if (surface.coverage != Coverage::added)
      report.triangles += static_cast<int>(surface.indices.size() / 3);
  }
  ink(model.surfaces, puppet);
  parts = body_parts_of(model.surfaces);
  report.all_clear = parts.empty();
  if (report.all_clear) {
    for (Surface& surface : model.surfaces) surface.coverage = Coverage::opaque;
    parts = body_parts_of(model.surfaces);
  }
  return import;
}

}  // namespace tubbyverse
