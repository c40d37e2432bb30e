// Animates and draws every stickman but the hero and the nippers, one instanced batch for each
// kind.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/fallen.hpp"
#include "games/bedwars/view/poses.hpp"
#include "games/bedwars/view/wardrobe.hpp"

namespace bedwars {

class Crowd {
 public:
  Crowd(Stage& stage, Wardrobe& wardrobe, Fallen& fallen);

  void begin(const State& state);
  void follow(const State& state, std::span<const Event> events);
  void tick();
  /// After all else: the nearest are drawn in full, as far as what is left of the budget goes.
  void draw(const Canvas& canvas);

 private:
  struct Actor {
    Unit unit;
    Tween<Vec2> position;
    /// Not wrapped, so that it can be blended.
    Tween<float> heading;
    Tween<float> phase;
    float pace = 0;
    /// As `chop` takes it; 0 between attacks.
    Tween<float> attack;
    /// Ticks since it joined, was hit and last flashed.
    int age = 0;
    int since_hit = 1000;
    int since_flash = 1000;
    Gauge gauge;
    /// As it was last drawn.
    Detail detail = Detail::crowd;
  };

  struct Sighting {
    Actor* actor = nullptr;
    Place place;
    float remoteness = 0;
  };

  Actor* actor_of(int id);
  static Actor enter(const Unit& unit);
  void update(Actor& actor, const Unit& unit);
  Fall fall_of(const Actor& actor, Vec2 shove) const;
  void play_ending();
  void choose_detail(const Frame& frame);
  Place place_of(const Actor& actor, float blend) const;
  Pose pose_of(const Actor& actor, float blend, float seconds) const;
  float shared_pose(const Canvas& canvas, const Actor& actor);
  void draw_trappings(const Canvas& canvas, const Sighting& sighting) const;

  Stage& stage_;
  Effects& effects_;
  Wardrobe& wardrobe_;
  Fallen& fallen_;
  MeshId parachute_;
  MeshId blob_shadow_;
  /// In order of id, as the rules' units are.
  std::vector<Actor> actors_;
  std::vector<Sighting> sightings_;
  /// This frame's poses for the far crowd, by pace, rank and step; negative until made.
  std::vector<float> shared_poses_;
  Ending ending_ = Ending::none;
  /// The winning side's cheer, 0..1.
  float cheering_ = 0;
  /// At dawn the reds lie down to sleep, where otherwise they would drop.
  bool dawn_ = false;
  /// The triangles that may go on detail. It falls at once and recovers slowly, so that figures do
  /// not flicker between their two models.
  int allowance_ = 0;
};

}  // namespace bedwars
