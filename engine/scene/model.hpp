// A model as the build or the page (web/models/packet.ts) hands it over, and its posing.
#pragma once

#include <string>

#include "engine/scene/mesh.hpp"
#include "engine/scene/rig.hpp"
#include "engine/sim/result.hpp"

namespace scene {

struct Node {
  std::string name;
  /// Listed before its children; -1 for a root.
  int parent = -1;
  Vec3 shift;
  /// A quaternion as x, y, z, w.
  std::array<float, 4> rotation{0, 0, 0, 1};
  Vec3 scale{1};

  Turn turn() const { return {rotation[3], rotation[0], rotation[1], rotation[2]}; }
  PENTACADE_FIELDS(Node, name, parent, shift, rotation, scale)
};

/// What a vertex's bone number stands for: a node, and the way from the mesh into its space.
struct Link {
  int node = 0;
  Place unbind;
  PENTACADE_FIELDS(Link, node, unbind)
};

/// A change of shape. Its weight is how far a node of its own is from rest along x, so that clips
/// play and blend it as they do any joint.
struct Morph {
  int node = 0;
  /// The vertices that it moves, and how far at a weight of 1.
  std::vector<std::uint32_t> vertices;
  std::vector<Vec3> shifts;
  PENTACADE_FIELDS(Morph, node, vertices, shifts)
};

/// What a surface's alpha means. `cut_out` is open where that is under a half, and `added` is light
/// that another surface gives off.
PENTACADE_ENUM(Coverage, opaque, cut_out, blended, added);

struct Surface {
  /// The node that holds it.
  int node = 0;
  /// Their normals are zero if the file gave none.
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  /// Which of the model's pictures it wears, from 1, or 0 for none.
  std::uint8_t picture = 0;
  Coverage coverage{};
  std::uint8_t two_sided = 0;
  std::vector<Morph> morphs;
  PENTACADE_FIELDS(Surface, node, vertices, indices, picture, coverage, two_sided, morphs)
};

PENTACADE_ENUM(Channel, translation, rotation, scale);

struct Track {
  int node = 0;
  Channel channel{};
  /// It jumps from key to key.
  std::uint8_t stepped = 0;
  std::vector<float> times;
  /// Three numbers a key, or four for a rotation.
  std::vector<float> values;
  PENTACADE_FIELDS(Track, node, channel, stepped, times, values)
};

struct Clip {
  std::string name;
  std::vector<Track> tracks;

  float seconds() const;
  PENTACADE_FIELDS(Clip, name, tracks)
};

struct Model {
  std::vector<Node> nodes;
  std::vector<Link> links;
  std::vector<Surface> surfaces;
  std::vector<Clip> clips;
  PENTACADE_FIELDS(Model, nodes, links, surfaces, clips)
};

/// In what it returns, every number is finite and every index is in range.
sim::Result<Model> read_model(std::string_view packet);

/// One joint a node. Its turn and scale replace the node's; its shift is added to the node's.
using NodePose = std::vector<Joint>;

void rest(std::span<const Node> nodes, NodePose& pose);
/// Sets the joints that the clip has tracks for. `nodes` are those that the clip was made on.
void sample(const Clip& clip, float seconds, std::span<const Node> nodes, NodePose& pose);
/// Moves vertices from their shape at rest to that of the pose.
void reshape(std::span<const Morph> morphs, const NodePose& pose, std::vector<Vertex>& vertices);
/// Where each node is within the model.
void place_nodes(std::span<const Node> nodes, const NodePose& pose, std::vector<Place>& placed);

/// The placement that undoes this one; a flat one has none, and gives the identity.
Place inverse(const Place& place);

}  // namespace scene
