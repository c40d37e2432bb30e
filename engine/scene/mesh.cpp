#include "engine/scene/mesh.hpp"

namespace scene {
namespace {

/// Where each height lies from a mesh's foot to its head, 0..1.
class Heights {
 public:
  explicit Heights(const Mesh& mesh) {
    for (const Vertex& vertex : mesh.vertices) {
      foot_ = std::min(foot_, vertex.position.y);
      head_ = std::max(head_, vertex.position.y);
    }
  }
  float head() const { return head_; }
  float share(const Vertex& vertex) const {
    return head_ - foot_ < 1e-3F ? 0.6F : progress(vertex.position.y, foot_, head_);
  }

 private:
  float foot_ = 1e9F;
  float head_ = -1e9F;
};

/// As long as twice the triangle's area.
Vec3 face_normal(const Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  const Vec3 corner = mesh.vertices[a].position;
  return glm::cross(mesh.vertices[b].position - corner, mesh.vertices[c].position - corner);
}

float lattice(int x, int y, int z, int seed) {
  auto mixed =
      static_cast<std::uint32_t>(x) * 0x8DA6B343U + static_cast<std::uint32_t>(y) * 0xD8163841U +
      static_cast<std::uint32_t>(z) * 0xCB1AB31FU + static_cast<std::uint32_t>(seed) * 0x9E3779B9U;
  mixed = (mixed ^ (mixed >> 15U)) * 0x2C1B3C6DU;
  mixed = (mixed ^ (mixed >> 12U)) * 0x297A2D39U;
  return static_cast<float>(mixed >> 8U) / 8388608.0F - 1;
}

}  // namespace

float noise(Vec3 point, int seed) {
  const Vec3 cell = glm::floor(point);
  const Vec3 within = point - cell;
  const auto x = static_cast<int>(cell.x);
  const auto y = static_cast<int>(cell.y);
  const auto z = static_cast<int>(cell.z);
  const auto line = [&](int dy, int dz) {
    return mix(lattice(x, y + dy, z + dz, seed), lattice(x + 1, y + dy, z + dz, seed),
               smooth(within.x));
  };
  const auto sheet = [&](int dz) { return mix(line(0, dz), line(1, dz), smooth(within.y)); };
  return mix(sheet(0), sheet(1), smooth(within.z));
}

Mesh& Mesh::add(const Mesh& part) {
  const auto first = static_cast<std::uint32_t>(vertices.size());
  vertices.insert(vertices.end(), part.vertices.begin(), part.vertices.end());
  for (const std::uint32_t index : part.indices) indices.push_back(first + index);
  return *this;
}

Mesh& Mesh::stitch(int first, int columns, bool closed) {
  assert(columns > 0 && (vertices.size() - first) % columns == 0);
  const auto triangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    // Poles and creases repeat a position, and give triangles with no area.
    if (glm::length(face_normal(*this, a, b, c)) > 1e-10F) indices.insert(indices.end(), {a, b, c});
  };
  for (int row = first; row + columns < static_cast<int>(vertices.size()); row += columns) {
    for (int column = 0; column < (closed ? columns : columns - 1); ++column) {
      const int left = row + column;
      const int right = row + (column + 1) % columns;
      triangle(left, right, right + columns);
      triangle(left, right + columns, left + columns);
    }
  }
  return *this;
}

Mesh& Mesh::transform(const Place& place) {
  const bool reflects = glm::dot(glm::cross(place.x, place.y), place.z) < 0;
  const Place for_normals{glm::cross(place.y, place.z), glm::cross(place.z, place.x),
                          glm::cross(place.x, place.y)};
  for (Vertex& vertex : vertices) {
    vertex.position = place * vertex.position;
    vertex.normal = unit(for_normals.along(reflects ? -vertex.normal : vertex.normal));
  }
  if (reflects) std::reverse(indices.begin(), indices.end());
  return *this;
}

Mesh& Mesh::mirror() { return add(Mesh(*this).scale({-1, 1, 1})); }

Mesh& Mesh::around(int count) {
  const Mesh one = *this;
  for (int copy = 1; copy < count; ++copy) add(Mesh(one).turn(yaw(tau * ratio(copy, count))));
  return *this;
}

Mesh& Mesh::taper(float top) {
  const Heights heights(*this);
  return each([&](Vertex& vertex) {
    const float width = mix(1.0F, top, heights.share(vertex));
    vertex.position *= Vec3{width, 1, width};
  });
}

Mesh& Mesh::bend(float radians) {
  if (radians == 0) return *this;
  const float radius = Heights(*this).head() / radians;
  return each([&](Vertex& vertex) {
    if (vertex.position.y <= 0) return;
    const Turn curl = pitch(vertex.position.y / radius);
    const Vec3 axis{0, 0, radius};
    vertex.position = axis + curl * (Vec3{vertex.position.x, 0, vertex.position.z} - axis);
    vertex.normal = curl * vertex.normal;
  });
}

Mesh& Mesh::roughen(float depth, float size, int seed) {
  // By position alone, so that vertices which coincide move together and leave no crack.
  return each([&](Vertex& vertex) {
    const Vec3 at = vertex.position / size;
    vertex.position += Vec3{noise(at, seed), noise(at, seed + 101), noise(at, seed + 202)} * depth;
  });
}

Mesh& Mesh::smooth_normals() {
  std::vector<Vec3> sums(vertices.size());
  for (std::size_t at = 0; at < indices.size(); at += 3) {
    const Vec3 normal = face_normal(*this, indices[at], indices[at + 1], indices[at + 2]);
    for (std::size_t corner = at; corner < at + 3; ++corner) sums[indices[corner]] += normal;
  }
  for (std::size_t at = 0; at < vertices.size(); ++at) vertices[at].normal = unit(sums[at]);
  return *this;
}

Mesh& Mesh::facet(float amount) {
  Mesh cut;
  for (std::size_t at = 0; at < indices.size(); at += 3) {
    const Vec3 normal = unit(face_normal(*this, indices[at], indices[at + 1], indices[at + 2]));
    for (std::size_t corner = at; corner < at + 3; ++corner) {
      cut.indices.push_back(static_cast<std::uint32_t>(corner));
      Vertex& vertex = cut.vertices.emplace_back(vertices[indices[corner]]);
      vertex.normal = unit(mix(vertex.normal, normal, amount));
    }
  }
  return *this = std::move(cut);
}

Mesh& Mesh::paint(Color foot, Color head) {
  const Heights heights(*this);
  return each([&](Vertex& vertex) { vertex.color = mix(foot, head, heights.share(vertex)); });
}

Mesh& Mesh::ground(float height) {
  return each([&](Vertex& vertex) {
    vertex.color = shaded(vertex.color, 1 - progress(vertex.position.y, 0, height));
  });
}

Mesh& Mesh::tinted() {
  return paint(shaded(Color{1}, 0.5F), Color{1}).each([](Vertex& vertex) { vertex.tinted = 1; });
}

Mesh& Mesh::glow(float amount) {
  return each([&](Vertex& vertex) { vertex.glow = amount; });
}

Mesh& Mesh::sway(float metres) {
  const Heights heights(*this);
  return each([&](Vertex& vertex) { vertex.sway = metres * sim::square(heights.share(vertex)); });
}

Mesh& Mesh::bind(int bone) {
  return each([&](Vertex& vertex) { vertex.bone = static_cast<float>(bone); });
}

Mesh& Mesh::bind(int upper, int lower, float joint, float width) {
  return bind(upper).each([&](Vertex& vertex) {
    vertex.second_bone = static_cast<float>(lower);
    vertex.second_share = progress(vertex.position.y, joint + width / 2, joint - width / 2);
  });
}

}  // namespace scene
