// The program that the build runs to write warrior.bin: our body, skeleton and poses as a `Model`.
#include "games/tubbyverse/view/models/warrior.hpp"

#include <cstdio>

#include "engine/scene/model.hpp"
#include "engine/sim/archive.hpp"
#include "games/tubbyverse/view/models/poses.hpp"

namespace tubbyverse {
namespace {

using namespace scene;
using models::Act;
using models::warrior_bones;

/// To a fraction with few bits, which compresses well.
template <class T>
T coarse(T value, float steps = 512) {
  return glm::round(value * steps) / steps + 0.0F;
}

Vec3 rest_shift(int bone) {
  const Bone& joint = warrior_bones[bone];
  return joint.pivot - (joint.parent < 0 ? Vec3{} : warrior_bones[joint.parent].pivot);
}

Surface body() {
  Mesh mesh = models::warrior_body();
  for (Vertex& vertex : mesh.vertices) {
    vertex.position = coarse(vertex.position);
    vertex.normal = coarse(unit(coarse(vertex.normal, 12)), 4096);
    const Color root = coarse(glm::sqrt(vertex.color), 40);
    vertex.color = coarse(root * root, 256);
    vertex.second_share = coarse(vertex.second_share, 8);
  }
  return {.vertices = std::move(mesh.vertices), .indices = std::move(mesh.indices)};
}

/// A channel that never leaves its rest gets no track.
void add_tracks(Clip& clip, const std::vector<float>& times, const std::vector<Pose>& poses,
                int bone) {
  Track turns{.node = bone, .channel = Channel::rotation, .times = times};
  Track shifts{.node = bone, .channel = Channel::translation, .times = times};
  Track scales{.node = bone, .channel = Channel::scale, .times = times};
  bool turned = false;
  bool shifted = false;
  bool scaled = false;
  for (const Pose& pose : poses) {
    const auto& [turn, shift, scale] = pose[bone];
    turned = turned || std::abs(turn.w) < 0.9999F;
    shifted = shifted || glm::length(shift) > 0.002F;
    scaled = scaled || glm::length(scale - 1.0F) > 0.002F;
    for (const float part : {turn.x, turn.y, turn.z, turn.w})
      turns.values.push_back(coarse(part, 128));
    for (int axis = 0; axis < 3; ++axis) {
      shifts.values.push_back(coarse(rest_shift(bone)[axis] + shift[axis]));
      scales.values.push_back(coarse(scale[axis]));
    }
  }
  if (turned) clip.tracks.push_back(std::move(turns));
  if (shifted) clip.tracks.push_back(std::move(shifts));
  if (scaled) clip.tracks.push_back(std::move(scales));
}

Clip clip_of(Act act) {
  const models::Timing timing = models::timing_of(act);
  std::vector<float> times;
  std::vector<Pose> poses;
  for (int key = 0; key < timing.keys; ++key) {
    times.push_back(ratio(key, timing.keys - 1) * timing.seconds);
    poses.push_back(models::pose_of(act, ratio(key, timing.keys - 1)));
  }
  Clip clip{.name = std::string(sim::name_of(act))};
  for (int bone = 0; bone < models::bone::count; ++bone) add_tracks(clip, times, poses, bone);
  return clip;
}

Model warrior() {
  Model model{.surfaces = {body()}};
  for (int bone = 0; bone < models::bone::count; ++bone) {
    model.nodes.push_back({.name = std::string(sim::name_of(models::bone::Name(bone))),
                           .parent = warrior_bones[bone].parent,
                           .shift = rest_shift(bone)});
    model.links.push_back({bone, place(-warrior_bones[bone].pivot)});
  }
  for (const Act act : sim::all_of<Act>) {
    if (models::is_baked(act)) model.clips.push_back(clip_of(act));
  }
  return model;
}

}  // namespace
}  // namespace tubbyverse

int main() {
  const sim::Bytes bytes = sim::archive(tubbyverse::warrior());
  std::FILE* file = std::fopen("warrior.bin", "wb");
  if (file == nullptr || std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() ||
      std::fclose(file) != 0) {
    std::perror("warrior.bin");
    return 1;
  }
}
