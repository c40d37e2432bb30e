#include "games/tubbyverse/view/puppet.hpp"

namespace tubbyverse {

using models::Act;
using namespace scene;

Puppet puppet_of(const models::Bones& bones, std::shared_ptr<const ClipSet> clip_set) {
  Puppet puppet{.clip_set = std::move(clip_set)};
  for (int index = 0; index < models::bone::count; ++index) {
    const Bone& joint = bones[index];
    const Vec3 from = joint.parent < 0 ? Vec3{} : bones[joint.parent].pivot;
    puppet.nodes.push_back({.parent = joint.parent, .shift = joint.pivot - from});
    puppet.links.push_back({index, scene::place(-joint.pivot)});
    puppet.at_rest.push_back(scene::place(joint.pivot));
    puppet.node_of[index] = index;
  }
  return puppet;
}

const Clip* Puppet::clip_for(Act act) const {
  if (!clip_set || (native && !models::is_baked(act, manner))) return nullptr;
  // A player's model makes do with the nearest clip that it has, but a slash is no way to shoot.
  if (act == Act::follow_up) act = Act::strike_1;
  if (act == Act::smash) act = Act::strike_3;
  if (act == Act::hurl || act == Act::lay) act = Act::skill;
  if (act == Act::rush) act = Act::run;
  const bool shoots = manner.family == Family::ranged && node_of[models::bone::right_arm] >= 0 &&
                      sim::is_among(act, Act::strike_1, Act::strike_2, Act::strike_3);
  const auto& clip = clip_set->clips[act];
  return clip && !shoots ? &*clip : nullptr;
}

void Puppet::pose(Act act, float share, NodePose& pose) const {
  rest(nodes, pose);
  pose.emplace_back();
  if (const Clip* clip = clip_for(act)) {
    sample(*clip, share * seconds_of(act), clip_set->nodes, pose);
    return;
  }
  const Pose warrior = models::pose_of(act, share, manner);
  if (native) {
    std::copy_n(warrior.begin(), nodes.size(), pose.begin());
  } else {
    borrow(warrior, pose);
  }
}

void Puppet::borrow(const Pose& warrior, NodePose& pose) const {
  namespace bone = models::bone;
  // How each of the warrior's bones is turned within the body.
  std::array<Turn, bone::count> turned{};
  for (int index = bone::hips; index < bone::count; ++index) {
    turned[index] = turned[models::warrior_bones[index].parent] * warrior[index].turn;
  }
  Joint& whole = pose.back() = warrior[bone::root];
  // What has no trunk to bend leans and twists as one, about its middle.
  if (node_of[bone::hips] < 0) {
    const bool has_chest = node_of[bone::chest] >= 0;
    const Turn lean = blend(turned[bone::hips], turned[bone::chest], has_chest ? 0 : 0.7F);
    const Vec3 middle = models::warrior_bones[bone::hips].pivot;
    whole.shift += whole.turn * (middle - lean * middle);
    whole.turn = whole.turn * lean;
    for (Turn& turn : turned) turn = glm::conjugate(lean) * turn;
  }

  const Turn facing = turn_of(fit);
  std::vector<Turn> rested(nodes.size());
  std::vector<Turn> posed(nodes.size());
  for (int index = 0; index < static_cast<int>(nodes.size()); ++index) {
    const int parent = nodes[index].parent;
    const Turn above = parent < 0 ? facing : posed[parent];
    rested[index] = (parent < 0 ? facing : rested[parent]) * pose[index].turn;
    const auto meant = std::find(node_of.begin(), node_of.end(), index) - node_of.begin();
    if (meant < bone::count) {
      pose[index].turn = glm::conjugate(above) * turned[meant] * lowering[meant] * rested[index];
    }
    posed[index] = above * pose[index].turn;
  }
}

void Puppet::place(const NodePose& pose, std::vector<Place>& placed) const {
  place_nodes(nodes, pose, placed);
  if (native) return;
  const Joint& whole = pose.back();
  const Place outer = scene::place(whole.shift, whole.turn, whole.scale) * fit;
  for (Place& node : placed) node = outer * node;
}

float Puppet::seconds_of(Act act) const {
  const Clip* clip = clip_for(act);
  return clip != nullptr ? std::max(0.1F, clip->seconds()) : models::timing_of(act).seconds;
}

Vec3 Puppet::pivot(int bone) const {
  return node_of[bone] < 0 ? models::warrior_bones[bone].pivot : at_rest[node_of[bone]].origin;
}

}  // namespace tubbyverse
