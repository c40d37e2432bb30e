// The light and all that is far off: clouds, islets, stars, the moon and the rising sun.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/stage.hpp"

namespace bedwars {

class Heavens {
 public:
  explicit Heavens(Effects& effects);

  void begin(const State& state);
  void follow(const State& state);
  void tick();
  void draw(const Canvas& canvas) const;

  /// Multiplies the ground's colour. The floor darkens more than the light does, so that figures
  /// and marks stand out at night.
  Color ground_shade() const { return hour().ground; }

  struct Hour {
    Color top;
    Color middle;
    Color bottom;
    Color sunlight;
    Color ambient;
    Color cloud{1};
    Color ground{1};
    /// How bright the stars and the moon are, 0..1.
    float stars = 0;
  };

 private:
  Hour hour() const;
  void draw_far_layer(const Canvas& canvas, const Hour& hour) const;
  void draw_lights(const Canvas& canvas, const Hour& hour) const;

  Effects& effects_;
  MeshId cloud_;
  MeshId islet_;
  MeshId star_;
  MeshId moon_;
  MeshId sun_;
  std::optional<Biome> biome_;
  Mode mode_{};
  /// How much of the night has gone, and then how far the sun has risen, 0..1.
  float night_ = 0;
  float sunrise_ = 0;
  bool dawn_ = false;
};

}  // namespace bedwars
