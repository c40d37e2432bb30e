#include "games/tubbyverse/view/ragdoll_rig.hpp"

namespace tubbyverse {
namespace {

using namespace scene;

struct LimbShape {
  int bone = 0;
  /// The joint half way along it.
  int middle = 0;
  float radius = 0;
  float swing = 0;
};

constexpr std::array limb_shapes{
    LimbShape{models::bone::left_arm, models::bone::left_forearm, 0.11F, 2},
    LimbShape{models::bone::right_arm, models::bone::right_forearm, 0.11F, 2},
    LimbShape{models::bone::left_thigh, models::bone::left_shin, 0.13F, 1.2F},
    LimbShape{models::bone::right_thigh, models::bone::right_shin, 0.13F, 1.2F},
};

/// Each part's `bone` is the warrior's; a model that lacks a limb does without it.
std::vector<ragdoll::Part> parts_of(const Puppet& puppet) {
  namespace bone = models::bone;
  const bool has_head = puppet.node_of[bone::head] >= 0;
  const Vec3 neck{0, has_head ? std::clamp(puppet.pivot(bone::head).y, 0.9F, 1.8F) : 2.1F, 0};
  std::vector<ragdoll::Part> parts{
      {.bone = bone::chest, .from = {0, 0.3F, 0}, .to = neck, .radius = 0.32F, .kilograms = 7}};
  if (has_head) {
    parts.push_back({.parent = 0,
                     .bone = bone::head,
                     .from = neck,
                     .to = {0, 2.1F, 0},
                     .radius = std::min(0.4F, (2.1F - neck.y) / 2),
                     .kilograms = 4,
                     .swing = 0.55F});
  }
  for (const LimbShape& limb : limb_shapes) {
    if (puppet.node_of[limb.bone] < 0 || puppet.node_of[limb.middle] < 0) continue;
    const Vec3 from = puppet.pivot(limb.bone);
    const Vec3 along = puppet.pivot(limb.middle) - from;
    parts.push_back({.parent = 0,
                     .bone = limb.bone,
                     .from = from,
                     .to = from + unit(along) * std::clamp(2.1F * glm::length(along), 0.3F, 1.1F),
                     .radius = limb.radius,
                     .kilograms = 1.3F,
                     .swing = limb.swing});
  }
  return parts;
}

}  // namespace

RagdollRig::RagdollRig(ragdoll::World& world, const Puppet& puppet,
                       const std::vector<Place>& placed, ragdoll::Throw thrown)
    : world_(world) {
  std::vector<ragdoll::Part> parts = parts_of(puppet);
  std::vector<int> part_at(placed.size(), -1);
  thrown.skin.count = parts.size();
  for (int index = 0; index < static_cast<int>(parts.size()); ++index) {
    ragdoll::Part& part = parts[index];
    if (const int node = puppet.node_of[part.bone]; node >= 0) {
      part_at[node] = index;
      // Bullet takes no stretch, and nothing that a damaged clip has flung far away.
      const Place moved = placed[node] * inverse(puppet.at_rest[node]);
      const Vec3 from = puppet.at_rest[node].origin;
      const Turn turn = turn_of(moved);
      if (glm::distance(placed[node].origin, from) < 3 && std::isfinite(turn.w)) {
        thrown.skin.bones[index] = scene::place(placed[node].origin - turn * from, turn);
      }
    }
    part.bone = index;
    part.carries = mask_of(index);
  }
  for (std::size_t node = 0; node < placed.size(); ++node) {
    const int parent = puppet.nodes[node].parent;
    const int part = part_at[node] >= 0 ? part_at[node] : parent < 0 ? 0 : carried_[parent].first;
    carried_.emplace_back(part, inverse(thrown.skin.bones[part]) * placed[node]);
  }
  handle_ = world.add(parts, thrown);
}

void RagdollRig::place(std::vector<Place>& placed) const {
  const Skin parts = world_.skin(handle_, 1);
  placed.clear();
  for (const auto& [part, within] : carried_) placed.push_back(parts.bones[part] * within);
}

}  // namespace tubbyverse
