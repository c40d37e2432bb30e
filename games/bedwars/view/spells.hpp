// Shows and sounds the evolved weapons. None is red, and all are drawn under the marks.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/stage.hpp"

namespace bedwars {

class Spells {
 public:
  explicit Spells(Stage& stage);

  void follow(const State& state, std::span<const Event> events);
  /// `lag` is how many ticks the picture is behind the state.
  void draw(const Canvas& canvas, const State& state, float lag) const;

 private:
  /// A spell at the moment of the picture.
  struct Sight {
    const Spell& spell;
    Vec2 at;
    /// In ticks, and as a share of its life.
    float age = 0;
    float life = 0;
    float radius = 0;
    /// From 0 as it comes and goes to 1 between.
    float presence = 0;
  };

  void shed(const Spell& spell);
  void land(const Spell& spell);
  void draw_twister(const Canvas& canvas, const Sight& sight) const;
  void draw_glacier(const Canvas& canvas, const Sight& sight) const;
  void draw_thunder(const Canvas& canvas, const Sight& sight) const;
  void draw_cleaver(const Canvas& canvas, const Sight& sight) const;
  void draw_bolster(const Canvas& canvas, const Sight& sight) const;
  void draw_bat(const Canvas& canvas, const Sight& sight) const;
  void draw_meteor(const Canvas& canvas, const Sight& sight) const;
  void draw_song(const Canvas& canvas, const Sight& sight) const;
  void draw_shell(const Canvas& canvas, const Sight& sight) const;

  Stage& stage_;
  sim::Table<Evolution, MeshId> meshes_;
  /// The state's clock when it was last followed.
  int followed_ = -1;
};

}  // namespace bedwars
