// Animates and draws the hero: his run, his swing and its streak, and the pillows that circle him.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/fallen.hpp"
#include "games/bedwars/view/poses.hpp"
#include "games/bedwars/view/wardrobe.hpp"

namespace bedwars {

class HeroFigure {
 public:
  HeroFigure(Effects& effects, Wardrobe& wardrobe, Fallen& fallen);

  void begin(const State& state);
  void follow(const State& state, std::span<const Event> events);
  void tick();
  /// Behind the menu he has no health bar.
  void draw(const Canvas& canvas, bool in_match) const;

  /// Has him swing at the air, behind the menu.
  void flourish();

 private:
  Place place_at(float blend) const;
  Pose pose_at(float blend, float seconds) const;
  Color blade_color() const;
  void draw_streak(const Canvas& canvas) const;

  Effects& effects_;
  Wardrobe& wardrobe_;
  Fallen& fallen_;
  MeshId streak_;
  MeshId marker_;
  MeshId pillow_;

  Hero hero_;
  Ending ending_ = Ending::none;
  Tween<Vec2> position_;
  /// Not wrapped, so that it can be blended.
  Tween<float> facing_;
  Tween<float> phase_;
  Tween<float> play_clock_;
  float pace_ = 0;
  float bank_ = 0;
  /// On a spring, so that he bounces as he grows.
  Tween<float> size_;
  float size_speed_ = 0;
  int swing_age_ = 0;
  int since_hit_ = 0;
  float health_share_ = 1;
  float cheering_ = 0;
  Gauge gauge_;
};

}  // namespace bedwars
