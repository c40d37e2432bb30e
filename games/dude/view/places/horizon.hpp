// Everything round a race that is not the course itself.
#pragma once

#include <optional>

#include "games/dude/rules/state.hpp"
#include "games/dude/view/models/horizons.hpp"
#include "games/dude/view/places/dressing.hpp"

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
  models::Land land_{};
  float ground_height_ = 0;
  sim::Table<models::Land, std::optional<Built>> built_;
};

}  // namespace dude
