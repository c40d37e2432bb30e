// Everything round a race that is not the course itself.
#pragma once

#include <optional>

#include "games/dude/rules/state.hpp"
#include "games/dude/view/arenas/race/landscapes.hpp"
#include "games/dude/view/arenas/scatter.hpp"

namespace dude {

class Horizon {
 public:
  explicit Horizon(Effects& effects) : effects_(effects) {}

  void begin(const Seen& seen);
  void tick();
  /// Sets the sky too.
  void draw(const Canvas& canvas) const;

 private:
  struct Built {
    MeshId ground{};
    Scatter scatter;
  };

  Effects& effects_;
  Theme theme_{};
  float ground_height_ = 0;
  sim::Table<Theme, std::optional<Built>> built_;
};

}  // namespace dude
