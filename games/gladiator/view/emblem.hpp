// Flat signs that read on any ground.
#pragma once

#include "engine/scene/shapes.hpp"

namespace gladiator {

/// An anticlockwise outline that faces +z, in the instance's colour, inside a dark rim.
inline scene::Mesh emblem(const std::vector<scene::Vec2>& outline, float rim) {
  std::vector<scene::Vec2> around;
  for (std::size_t at = 0; at < outline.size(); ++at) {
    const auto normal_after = [&](std::size_t corner) {
      const scene::Vec2 side =
          sim::direction(outline[(corner + 1) % outline.size()] - outline[corner % outline.size()]);
      return scene::Vec2{side.y, -side.x};
    };
    const scene::Vec2 out = normal_after(at + outline.size() - 1) + normal_after(at);
    around.push_back(outline[at] + out * (2 * rim / std::max(1.0F, glm::dot(out, out))));
  }
  const scene::Color ink = scene::rgb(0x2a1a24);
  return scene::sheet(around).paint(ink, ink).add(
      scene::sheet(outline).each([](scene::Vertex& vertex) { vertex.tinted = 1; }));
}

}  // namespace gladiator
