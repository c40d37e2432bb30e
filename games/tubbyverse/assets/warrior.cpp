// The program that the build runs to write warrior.glb: our body, skeleton and poses as glTF.
#include "games/tubbyverse/view/models/warrior.hpp"

#include <cstdio>
#include <map>

#include "games/tubbyverse/assets/glb.hpp"
#include "games/tubbyverse/view/models/costume.hpp"
#include "games/tubbyverse/view/models/poses.hpp"

namespace tubbyverse {
namespace {

using namespace scene;
using models::Act;
using models::Dye;
using models::warrior_bones;
using sim::Json;
using Target = Glb::Target;

/// What a viewer shows. The game dyes each material itself.
constexpr sim::Table<Dye, std::uint32_t> plain_dyes{
    {Dye::none, 0xffffff}, {Dye::coat, 0xf2c79c}, {Dye::belly, 0xfbe6cc}, {Dye::cloth, 0x4f6fb5},
    {Dye::trim, 0xf5c542}, {Dye::hair, 0x3b3049}, {Dye::eyes, 0x3b3049}};

/// To a fraction with few bits, which compresses well.
float coarse(float value, float steps = 512) { return std::round(value * steps) / steps + 0.0F; }
std::uint8_t as_byte(float share) {
  return static_cast<std::uint8_t>(std::lround(clamp01(share) * 255));
}

void append(std::vector<float>& values, Vec3 v) {
  values.insert(values.end(), {coarse(v.x), coarse(v.y), coarse(v.z)});
}

Vec3 rest_shift(int bone) {
  const Bone& joint = warrior_bones[bone];
  return joint.pivot - (joint.parent < 0 ? Vec3{} : warrior_bones[joint.parent].pivot);
}

void write_skeleton(Glb& glb) {
  Json nodes = Json::array();
  std::vector<int> joints;
  std::vector<float> unbinds;
  for (int bone = 0; bone < models::bone::count; ++bone) {
    const auto [parent, pivot] = warrior_bones[bone];
    const Vec3 shift = rest_shift(bone);
    nodes.push_back({{"name", sim::name_of(models::bone::Name(bone))},
                     {"translation", {shift.x, shift.y, shift.z}}});
    if (parent >= 0) nodes[parent]["children"].push_back(bone);
    joints.push_back(bone);
    unbinds.insert(unbinds.end(),
                   {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -pivot.x, -pivot.y, -pivot.z, 1});
  }
  nodes.push_back({{"name", "warrior"}, {"mesh", 0}, {"skin", 0}});
  const int matrices = glb.floats(unbinds, 16, Target::none);
  glb.json["nodes"] = nodes;
  glb.json["skins"] = {{{"joints", joints}, {"skeleton", 0}, {"inverseBindMatrices", matrices}}};
  glb.json["scenes"] = {{{"nodes", {0, models::bone::count}}}};
  glb.json["scene"] = 0;
}

struct Primitive {
  std::vector<float> positions;
  std::vector<float> normals;
  std::vector<std::uint8_t> colors;
  std::vector<std::uint8_t> joints;
  std::vector<std::uint8_t> weights;
  std::vector<std::uint16_t> indices;
  std::map<std::uint32_t, std::uint16_t> renumbered;

  void add_corner(const Mesh& mesh, std::uint32_t index) {
    const auto [place, is_new] = renumbered.emplace(index, renumbered.size());
    indices.push_back(place->second);
    if (!is_new) return;
    const Vertex& vertex = mesh.vertices[index];
    append(positions, vertex.position);
    // Few directions, each as near to a unit as the format asks.
    const Vec3 normal = unit(glm::round(unit(vertex.normal) * 12.0F));
    normals.insert(normals.end(),
                   {coarse(normal.x, 4096), coarse(normal.y, 4096), coarse(normal.z, 4096)});
    const Color color = glm::round(glm::sqrt(glm::max(vertex.color, Color{})) * 40.0F) / 40.0F;
    colors.insert(colors.end(), {as_byte(color.x * color.x), as_byte(color.y * color.y),
                                 as_byte(color.z * color.z), 255});
    const std::uint8_t second =
        vertex.second_bone == vertex.bone ? 0 : as_byte(coarse(vertex.second_share, 8));
    const auto first_bone = static_cast<std::uint8_t>(second == 255 ? 0 : vertex.bone);
    const auto second_bone = static_cast<std::uint8_t>(second == 0 ? 0 : vertex.second_bone);
    joints.insert(joints.end(), {first_bone, second_bone, 0, 0});
    weights.insert(weights.end(), {static_cast<std::uint8_t>(255 - second), second, 0, 0});
  }
};

void write_body(Glb& glb) {
  const Mesh body = models::warrior_body();
  std::map<Dye, Primitive> by_dye;
  for (const std::uint32_t index : body.indices) {
    by_dye[static_cast<Dye>(body.vertices[index].tinted)].add_corner(body, index);
  }
  Json primitives = Json::array();
  for (const auto& [dye, part] : by_dye) {
    const Color color = rgb(plain_dyes[dye]);
    const Json finish = {{"baseColorFactor", {color.x, color.y, color.z, 1}},
                         {"metallicFactor", 0}};
    glb.json["materials"].push_back(
        {{"name", sim::name_of(dye)}, {"pbrMetallicRoughness", finish}});
    const Json attributes = {{"POSITION", glb.floats(part.positions, 3, Target::vertices, true)},
                             {"NORMAL", glb.floats(part.normals, 3, Target::vertices)},
                             {"COLOR_0", glb.bytes(part.colors, 4, true)},
                             {"JOINTS_0", glb.bytes(part.joints, 4, false)},
                             {"WEIGHTS_0", glb.bytes(part.weights, 4, true)}};
    primitives.push_back({{"attributes", attributes},
                          {"indices", glb.indices(part.indices)},
                          {"material", primitives.size()}});
  }
  glb.json["meshes"] = {{{"name", "warrior"}, {"primitives", primitives}}};
}

/// One bone's keys in one act. A channel that never leaves its rest is empty.
struct Keys {
  std::vector<float> turns;
  std::vector<float> shifts;
  std::vector<float> scales;
};

Keys keys_of(const std::vector<Pose>& poses, int bone) {
  Keys keys;
  bool turns = false;
  bool shifts = false;
  bool scales = false;
  for (const Pose& pose : poses) {
    const auto& [turn, shift, scale] = pose[bone];
    turns = turns || std::abs(turn.w) < 0.9999F;
    shifts = shifts || glm::length(shift) > 0.002F;
    scales = scales || glm::length(scale - 1.0F) > 0.002F;
    for (const float part : {turn.x, turn.y, turn.z, turn.w})
      keys.turns.push_back(coarse(part, 128));
    append(keys.shifts, rest_shift(bone) + shift);
    append(keys.scales, scale);
  }
  if (!turns) keys.turns.clear();
  if (!shifts) keys.shifts.clear();
  if (!scales) keys.scales.clear();
  return keys;
}

void write_clip(Glb& glb, Act act) {
  const models::Timing timing = models::timing_of(act);
  std::vector<float> times;
  std::vector<Pose> poses;
  for (int key = 0; key < timing.keys; ++key) {
    times.push_back(ratio(key, timing.keys - 1) * timing.seconds);
    poses.push_back(models::pose_of(act, ratio(key, timing.keys - 1)));
  }
  const int input = glb.floats(times, 1, Target::none, true);
  Json clip = {{"name", sim::name_of(act)}};
  const auto add_channel = [&](int bone, const char* path, int output) {
    const std::size_t sampler = clip["samplers"].size();
    clip["samplers"].push_back({{"input", input}, {"output", output}});
    clip["channels"].push_back(
        {{"sampler", sampler}, {"target", {{"node", bone}, {"path", path}}}});
  };
  for (int bone = 0; bone < models::bone::count; ++bone) {
    const Keys keys = keys_of(poses, bone);
    if (!keys.turns.empty()) add_channel(bone, "rotation", glb.fractions(keys.turns, 4));
    if (!keys.shifts.empty())
      add_channel(bone, "translation", glb.floats(keys.shifts, 3, Target::none));
    if (!keys.scales.empty()) add_channel(bone, "scale", glb.floats(keys.scales, 3, Target::none));
  }
  glb.json["animations"].push_back(clip);
}

}  // namespace
}  // namespace tubbyverse

int main() {
  using namespace tubbyverse;
  Glb glb;
  write_skeleton(glb);
  write_body(glb);
  for (const Act act : sim::all_of<Act>) write_clip(glb, act);
  const std::string bytes = glb.file();
  std::FILE* file = std::fopen("warrior.glb", "wb");
  if (file == nullptr || std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() ||
      std::fclose(file) != 0) {
    std::perror("warrior.glb");
    return 1;
  }
}
