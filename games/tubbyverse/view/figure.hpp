// One fighter's body on the screen: it acts out what the rules have it doing.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/tubbyverse/view/outfit.hpp"
#include "games/tubbyverse/view/ragdoll_rig.hpp"

namespace tubbyverse {

class Figure {
 public:
  Figure(scene::Frame& frame, ragdoll::World& world);

  void begin(const Fighter& fighter, float size, int seat);
  void resize(float size) { size_ = size; }
  void wear(Outfit outfit);
  /// `at_ease` is what it does while it is free and still.
  void follow(const Setup& setup, const Fighter& fighter, models::Act at_ease,
              std::optional<float> facing);
  void flash() { flash_ = 1; }
  void squash(float amount) { squash_ = amount; }
  /// It shrinks to nothing. False if it was doing so already.
  bool vanish() { return !std::exchange(vanishing_, true); }
  void draw(const scene::Canvas& canvas) const;

  Body body() const { return body_; }
  bool has_crest() const { return has_crest_; }
  bool limp() const { return ragdoll_rig_.has_value(); }
  bool gone() const { return presence_ <= 0; }
  scene::Vec3 feet(float blend) const { return feet_.at(blend); }
  /// Where a mark over its head goes.
  scene::Vec3 overhead(float blend, bool clear_of_banner) const;
  /// Held at its origin, with y along it and x toward its edge. A player's model holds its own.
  std::optional<scene::Place> weapon(float blend) const;
  /// Where it holds a toy or gathers a bolt.
  scene::Vec3 free_hand(float blend) const;
  float heading() const { return heading_; }
  /// A foot has come down in this tick.
  bool stepped() const { return stepped_; }

 private:
  bool is_shown() const { return body_ != Body::none && !gone() && !skin_.empty(); }
  scene::Place shrinking(float blend) const;
  void act_out(const Setup& setup, const Fighter& fighter, models::Act at_ease);
  scene::Place stand(const Fighter& fighter, std::optional<float> facing);
  void go_limp(const Fighter& fighter, const scene::Place& place);
  void keep_skin();
  void morph();

  scene::Frame& frame_;
  ragdoll::World& world_;
  /// The first of `meshes_` draw these. Only one that morphs keeps its mesh here too, at rest.
  std::vector<BodyPart> parts_;
  std::vector<scene::MeshId> meshes_;
  Puppet puppet_;
  Body body_ = Body::none;
  bool has_crest_ = false;
  float size_ = 1;

  models::Act act_{};
  float share_ = 0;
  /// The pose fades from `leaving_` to the act's as this goes from 0 to 1.
  float fade_ = 1;
  scene::NodePose pose_;
  scene::NodePose leaving_;
  /// Of every morph, as the meshes now have them.
  std::vector<float> weights_;
  std::vector<scene::Place> placed_;
  /// Each link in the world, at the last two ticks.
  std::vector<scene::Place> skin_;
  std::vector<scene::Place> last_skin_;
  std::optional<RagdollRig> ragdoll_rig_;

  scene::Tween<scene::Vec3> feet_;
  float heading_ = 0;
  float lean_ = 0;
  float flash_ = 0;
  float squash_ = 0;
  float presence_ = 1;
  int clock_ = 0;
  bool vanishing_ = false;
  bool stepped_ = false;
};

}  // namespace tubbyverse
