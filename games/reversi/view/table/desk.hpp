// What lies round the board: a desk at dusk, in a lamp's pool of light, with a few things on it.
#pragma once

#include "engine/scene/frame.hpp"
#include "games/reversi/view/table/props.hpp"

namespace reversi::table {

class Desk {
 public:
  explicit Desk(scene::Frame& frame);

  /// Sets the frame's light too.
  void draw(scene::Frame& frame) const;

 private:
  scene::MeshId top_;
  scene::MeshId shade_;
  sim::Table<Prop, scene::MeshId> props_;
};

}  // namespace reversi::table
