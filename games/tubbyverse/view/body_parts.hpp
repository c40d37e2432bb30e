// Sorts a model's surfaces into the fewest meshes that the stage can draw them as.
#pragma once

#include "engine/scene/frame.hpp"
#include "engine/scene/model.hpp"

namespace tubbyverse {

struct BodyPart {
  scene::Mesh mesh;
  scene::Finish finish{.material = scene::Material::toon};
  std::vector<scene::Morph> morphs;
};

/// Their pictures keep the model's own numbers. What is wholly clear is in none of them.
std::vector<BodyPart> body_parts_of(std::span<const scene::Surface> surfaces);

}  // namespace tubbyverse
