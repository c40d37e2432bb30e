#include "engine/scene/model.hpp"

#include "engine/sim/archive.hpp"

namespace scene {
namespace {

struct RangeCheck {
  bool sane = true;

  template <class T>
  void number(const T& value) {
    // NaN fails the comparison too.
    if constexpr (std::is_floating_point_v<T>) sane = sane && std::abs(value) < 1e7F;
  }
  static std::uint32_t count(std::uint32_t length) { return length; }
};

template <class Number, class List>
bool indexes(Number index, const List& list) {
  return index >= 0 && static_cast<double>(index) < static_cast<double>(list.size());
}

std::size_t width_of(Channel channel) { return channel == Channel::rotation ? 4 : 3; }

bool is_whole(const Surface& surface, const Model& model) {
  if (!indexes(surface.node, model.nodes) || surface.indices.size() % 3 != 0) return false;
  for (const std::uint32_t index : surface.indices) {
    if (index >= surface.vertices.size()) return false;
  }
  for (const Morph& morph : surface.morphs) {
    if (!indexes(morph.node, model.nodes) || morph.vertices.size() != morph.shifts.size())
      return false;
    for (const std::uint32_t index : morph.vertices) {
      if (index >= surface.vertices.size()) return false;
    }
  }
  return std::all_of(surface.vertices.begin(), surface.vertices.end(), [&](const Vertex& vertex) {
    return indexes(vertex.bone, model.links) && indexes(vertex.second_bone, model.links);
  });
}

bool is_whole(const Track& track, const Model& model) {
  return indexes(track.node, model.nodes) && track.channel <= Channel::scale &&
         !track.times.empty() && std::is_sorted(track.times.begin(), track.times.end()) &&
         track.values.size() == track.times.size() * width_of(track.channel);
}

const char* fault_in(const Model& model) {
  RangeCheck range;
  sim::walk(model, range);
  if (!range.sane) return "it holds a number that is out of range";
  for (int index = 0; index < static_cast<int>(model.nodes.size()); ++index) {
    if (model.nodes[index].parent >= index) return "its nodes do not form a tree";
  }
  for (const Link& link : model.links) {
    if (!indexes(link.node, model.nodes)) return "a skin names a bone that it lacks";
  }
  for (const Surface& surface : model.surfaces) {
    if (!is_whole(surface, model)) return "a mesh names a vertex or a bone that it lacks";
  }
  for (const Clip& clip : model.clips) {
    for (const Track& track : clip.tracks) {
      if (!is_whole(track, model)) return "an animation's keys are out of order or incomplete";
    }
  }
  return nullptr;
}

}  // namespace

float Clip::seconds() const {
  float last = 0;
  for (const Track& track : tracks) last = std::max(last, track.times.back());
  return last;
}

sim::Result<Model> read_model(std::string_view packet) {
  auto model =
      sim::restore<Model>({reinterpret_cast<const std::uint8_t*>(packet.data()), packet.size()});
  const char* fault = model ? fault_in(*model) : "it is cut short";
  if (fault != nullptr) return sim::Error{std::string("This model is damaged: ") + fault + "."};
  return model;
}

void rest(std::span<const Node> nodes, NodePose& pose) {
  pose.clear();
  for (const Node& node : nodes) pose.push_back({glm::normalize(node.turn()), {}, node.scale});
}

void sample(const Clip& clip, float seconds, std::span<const Node> nodes, NodePose& pose) {
  for (const Track& track : clip.tracks) {
    const std::vector<float>& times = track.times;
    const std::size_t passed =
        std::upper_bound(times.begin(), times.end(), seconds) - times.begin();
    const std::size_t next = std::min(passed, times.size() - 1);
    const std::size_t last = passed > 0 ? passed - 1 : 0;
    const float share =
        last == next || track.stepped != 0 ? 0 : progress(seconds, times[last], times[next]);
    const float* from = &track.values[last * width_of(track.channel)];
    const float* to = &track.values[next * width_of(track.channel)];
    Joint& joint = pose[track.node];
    if (track.channel == Channel::rotation) {
      joint.turn = blend({from[3], from[0], from[1], from[2]}, {to[3], to[0], to[1], to[2]}, share);
      continue;
    }
    const Vec3 value = mix(Vec3{from[0], from[1], from[2]}, Vec3{to[0], to[1], to[2]}, share);
    if (track.channel == Channel::scale) {
      joint.scale = value;
    } else {
      joint.shift = value - nodes[track.node].shift;
    }
  }
}

void reshape(std::span<const Morph> morphs, const NodePose& pose, std::vector<Vertex>& vertices) {
  for (const Morph& morph : morphs) {
    const float weight = pose[morph.node].shift.x;
    if (weight == 0) continue;
    for (std::size_t at = 0; at < morph.vertices.size(); ++at)
      vertices[morph.vertices[at]].position += morph.shifts[at] * weight;
  }
}

void place_nodes(std::span<const Node> nodes, const NodePose& pose, std::vector<Place>& placed) {
  placed.resize(nodes.size());
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const Node& node = nodes[index];
    const Place local = place(node.shift + pose[index].shift, pose[index].turn, pose[index].scale);
    placed[index] = node.parent < 0 ? local : placed[node.parent] * local;
  }
}

Place inverse(const Place& place) {
  const glm::mat3 axes(place.x, place.y, place.z);
  if (!(std::abs(glm::determinant(axes)) > 1e-20F)) return {};
  const glm::mat3 back = glm::inverse(axes);
  return {back[0], back[1], back[2], -(back * place.origin)};
}

}  // namespace scene
