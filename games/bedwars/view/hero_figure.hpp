// Animates and draws the hero: his run, his attack and its streak, and what marks him out.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/fallen.hpp"
#include "games/bedwars/view/poses.hpp"
#include "games/bedwars/view/wardrobe.hpp"

namespace bedwars {

class HeroFigure {
 public:
  HeroFigure(Stage& stage, Wardrobe& wardrobe, Fallen& fallen);

  void begin(const State& state);
  void follow(const State& state, std::span<const Event> events);
  void tick();
  /// In a match he is drawn in front of everything.
  void draw(const Canvas& canvas, bool in_match) const;
  /// His health bar. The bars and words that are already drawn make way for him.
  void draw_signs(const Canvas& canvas) const;

  /// Has him swing at the air, behind the menu.
  void flourish();

 private:
  Place place_at(float blend) const;
  Pose pose_at(float blend, float seconds) const;
  Color blade_color() const;
  void turn_spinner();
  void draw_streak(const Canvas& canvas) const;
  void draw_spin(const Canvas& canvas) const;
  void draw_nocked_arrow(const Canvas& canvas, bool in_front) const;
  void draw_banner_blow(const Canvas& canvas) const;
  void draw_markings(const Canvas& canvas, const Place& figure) const;

  Stage& stage_;
  Effects& effects_;
  Wardrobe& wardrobe_;
  Fallen& fallen_;
  MeshId streak_;
  MeshId arrow_;
  MeshId banner_;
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
  /// Eases to 1 while he stands or runs as his attack needs.
  float ready_ = 0;
  /// How far the spinner has turned, in radians.
  Tween<float> spun_;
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
