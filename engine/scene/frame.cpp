#include "engine/scene/frame.hpp"

namespace scene {
namespace {

/// A mesh grows by doubling while it is built, and is then kept for long.
Mesh snug(Mesh mesh) {
  mesh.vertices.shrink_to_fit();
  mesh.indices.shrink_to_fit();
  return mesh;
}

}  // namespace

MeshId Frame::add_mesh(Mesh mesh, Finish finish) {
  batches.push_back({.mesh = snug(std::move(mesh)), .finish = finish});
  return static_cast<MeshId>(batches.size() - 1);
}

void Frame::replace_mesh(MeshId id, Mesh mesh) {
  Batch& batch = batches[static_cast<std::size_t>(id)];
  batch.mesh = {};
  batch.mesh = snug(std::move(mesh));
  ++batch.revision;
}

Mesh& Frame::rebuild_mesh(MeshId id) {
  Batch& batch = batches[static_cast<std::size_t>(id)];
  batch.mesh.vertices.clear();
  batch.mesh.indices.clear();
  ++batch.revision;
  return batch.mesh;
}

float Frame::add_pose(std::span<const Place> skin) {
  const auto first = static_cast<float>(bones.size());
  bones.insert(bones.end(), skin.begin(), skin.end());
  return first;
}

void Frame::add_label(std::string_view words, Label label) {
  label.start = static_cast<std::int32_t>(text.size());
  label.length = static_cast<std::int32_t>(words.size());
  text += words;
  labels.push_back(label);
}

void Frame::clear_picture() {
  for (Batch& batch : batches) batch.instances.clear();
  subject.reset();
  bones.clear();
  labels.clear();
  text.clear();
  marks.clear();
}

}  // namespace scene
