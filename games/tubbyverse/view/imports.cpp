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

/// The names of the nodes that move some vertex. The others' are empty.
std::vector<std::string> moving_names(const Model& model, const Mesh& mesh) {
  std::vector<bool> moves(model.nodes.size());
  for (const Vertex& vertex : mesh.vertices)
    moves[model.links[static_cast<int>(vertex.bone)].node] = true;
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
bool fit_to_arena(Puppet& puppet, const Mesh& mesh) {
  stand_at_rest(puppet);
  Vec3 low{1e30F};
  Vec3 high{-1e30F};
  for (const Vertex& vertex : mesh.vertices) {
    const Vec3 point = rest_skin(puppet, vertex) * vertex.position;
    if (!(glm::length(point) < 1e12F)) return false;
    low = glm::min(low, point);
    high = glm::max(high, point);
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

/// The outline is pushed out along the normals, so those that meet at a hard edge are joined.
void ink(Mesh& mesh, const Puppet& puppet) {
  const auto spot_of = [&](const Vertex& vertex) {
    const glm::ivec3 spot(glm::round(rest_skin(puppet, vertex) * vertex.position * 1000.0F));
    return std::array{static_cast<int>(vertex.bone), spot.x, spot.y, spot.z};
  };
  std::map<std::array<int, 4>, Vec3> joined;
  for (const Vertex& vertex : mesh.vertices) joined[spot_of(vertex)] += vertex.normal;
  for (Vertex& vertex : mesh.vertices) {
    // The two faces of a sheet cancel out, and keep their own.
    const Vec3 sum = joined[spot_of(vertex)];
    if (glm::length(sum) > 0.3F) vertex.normal = sum;
    const float length = glm::length(rest_skin(puppet, vertex).along(vertex.normal));
    if (length > 1e-12F) vertex.normal *= ink_width / length;
    vertex.glow = brightening;
  }
}

}  // namespace

sim::Result<Import> import_warrior(Model model) {
  bool fits = model.nodes.size() >= bone::count && model.links.size() == bone::count;
  for (int index = 0; fits && index < bone::count; ++index) {
    fits = sim::named<bone::Name>(model.nodes[model.links[index].node].name) == bone::Name(index);
  }
  if (!fits || model.surfaces.empty()) return sim::Error{"This is not the warrior's skeleton."};

  // The file's nodes may come in any order; the costume's are in the bones'.
  auto clip_set = std::make_shared<ClipSet>();
  std::vector<int> bone_of(model.nodes.size(), -1);
  for (int index = 0; index < bone::count; ++index) {
    bone_of[model.links[index].node] = index;
    clip_set->nodes.push_back(model.nodes[model.links[index].node]);
  }
  for (Clip& clip : model.clips) {
    for (Track& track : clip.tracks) track.node = bone_of[track.node];
    std::erase_if(clip.tracks, [](const Track& track) { return track.node < 0; });
    if (const auto act = sim::named<Act>(clip.name)) clip_set->clips[*act] = std::move(clip);
  }
  Import import{.puppet = puppet_of(models::warrior_bones, std::move(clip_set))};
  for (Surface& surface : model.surfaces) {
    const auto dye = sim::named<models::Dye>(surface.material).value_or(models::Dye::none);
    for (Vertex& vertex : surface.vertices) vertex.tinted = static_cast<float>(dye);
    import.mesh.add({std::move(surface.vertices), std::move(surface.indices)});
  }
  return import;
}

sim::Result<Import> import_stranger(Model model) {
  Import import{.puppet = {.nodes = model.nodes, .links = model.links, .native = false}};
  auto& [mesh, puppet] = import;
  for (Surface& surface : model.surfaces) {
    if (is_spare_prop(model, surface.node)) continue;
    mesh.add({std::move(surface.vertices), std::move(surface.indices)});
  }
  if (mesh.indices.empty()) return sim::Error{"This model has no triangles to draw."};
  puppet.node_of = match_bones(moving_names(model, mesh));
  if (!fit_to_arena(puppet, mesh))
    return sim::Error{"This model is too small or too large to see."};
  lower_limbs(puppet);
  ink(mesh, puppet);

  std::vector<std::string> names;
  names.reserve(model.clips.size());
  for (const Clip& clip : model.clips) names.push_back(clip.name);
  auto matched = match_clips(names);
  // An exporter calls a lone clip anything, such as "Take 001".
  if (names.size() == 1 && *std::max_element(matched.rows.begin(), matched.rows.end()) < 0 &&
      !has_word(names[0], "pose")) {
    matched[Act::idle] = 0;
  }
  auto clip_set = std::make_shared<ClipSet>(ClipSet{.nodes = model.nodes});
  for (const Act act : sim::all_of<Act>) {
    if (matched[act] >= 0) clip_set->clips[act] = model.clips[matched[act]];
  }
  puppet.clip_set = std::move(clip_set);
  return import;
}

ImportReport report_on(const Import& import) {
  const Puppet& puppet = import.puppet;
  ImportReport report{.triangles = import.mesh.triangles()};
  for (const auto& [upper, lower] : limb_joints) report.limbs += puppet.node_of[upper] >= 0;
  for (const Act act : sim::all_of<Act>) {
    const std::string_view name = sim::name_of(act);
    const std::string motion(name.substr(0, name.find('_')));
    if (puppet.has_clip(act) && (report.clips.empty() || report.clips.back() != motion))
      report.clips.push_back(motion);
  }
  return report;
}

}  // namespace tubbyverse
