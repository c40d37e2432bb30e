// A body that can be posed for any act: by its own clips, or else by the warrior's poses.
#pragma once

#include <memory>

#include "engine/scene/model.hpp"
#include "games/tubbyverse/view/models/poses.hpp"

namespace tubbyverse {

/// A model's clips by act, and the nodes that they were made on.
struct ClipSet {
  std::vector<scene::Node> nodes;
  sim::Table<models::Act, std::optional<scene::Clip>> clips;
};

struct Puppet {
  std::vector<scene::Node> nodes;
  std::vector<scene::Link> links;
  std::shared_ptr<const ClipSet> clip_set;
  /// The node that stands for each of the warrior's bones, or -1.
  std::array<int, models::bone::count> node_of{};

  models::Manner manner;

  /// It has the warrior's own skeleton. The fields below are for one that has not.
  bool native = true;
  /// Brings it to the warrior's height, facing +z, with its feet on the origin.
  scene::Place fit;
  /// Turns each limb from how the model holds it to how the warrior does.
  std::array<scene::Turn, models::bone::count> lowering{};

  /// Where each node is at rest, once fitted.
  std::vector<scene::Place> at_rest;

  /// One joint a node, and a last one that moves the whole body.
  void pose(models::Act act, float share, scene::NodePose& pose) const;
  /// Where each node is, once fitted.
  void place(const scene::NodePose& pose, std::vector<scene::Place>& placed) const;
  float seconds_of(models::Act act) const;
  bool has_clip(models::Act act) const { return clip_for(act) != nullptr; }
  /// Where a bone turns at rest, or where the warrior's does if it has none.
  scene::Vec3 pivot(int bone) const;

 private:
  const scene::Clip* clip_for(models::Act act) const;
  void borrow(const scene::Pose& warrior, scene::NodePose& pose) const;
};

/// One node and one link for each bone. With no repertoire it takes the poses directly.
Puppet puppet_of(const models::Bones& bones, std::shared_ptr<const ClipSet> clip_set);

}  // namespace tubbyverse
