// One player as the eye has him: acted while he has his feet, and a Bullet ragdoll when he has not.
#pragma once

#include "engine/ragdoll/ragdolls.hpp"
#include "engine/scene/effects.hpp"
#include "games/dude/rules/state.hpp"
#include "games/dude/view/acting.hpp"

namespace dude {

class Figure {
 public:
  Figure(const Seen& seen, int seat);

  /// Call it before the world's tick, and `settle` after.
  void follow(const Seen& seen, Effects& effects, ragdoll::World& world);
  void settle(const ragdoll::World& world);
  /// Behind the menu, in place of `follow`.
  void pose_at(Vec3 position, float heading, Act act, std::optional<clips::Clip> clip = {});
  void flash() { flash_ = 1; }
  /// He acts it for a while, if he is standing still.
  void gesture(Act act, int ticks, std::optional<clips::Clip> clip = {}) {
    gesture_clip_ = clip;
    gesture_ = act;
    gesture_ticks_ = ticks;
  }

  bool shown() const { return shown_; }
  bool limp() const { return ragdoll_.has_value(); }
  float flash_level() const { return flash_; }
  Vec3 feet(float blend) const { return feet_.at(blend); }
  /// The middle of his trunk, wherever he lies.
  Vec3 middle(float blend) const { return middle_.at(blend); }
  /// In the world.
  Skin skin_at(const ragdoll::World& world, float blend) const;

 private:
  Skin acted_skin(float blend) const;
  Act choose_act(const Seen& seen) const;
  /// His own emote or victory dance, where that stands in for the act.
  std::optional<clips::Clip> choose_clip(const Player& player, Act act) const;
  void follow_ragdoll(const Seen& seen, Effects& effects, ragdoll::World& world);
  void leave_traces(const Seen& seen, Effects& effects) const;

  int seat_;
  Actor actor_;
  Tween<Vec3> feet_;
  Tween<Vec3> middle_;
  Tween<float> heading_;
  /// From 0 as he pops in or shrinks away, to 1.
  Tween<float> size_;
  bool shown_ = false;
  float flash_ = 0;
  Act gesture_{};
  std::optional<clips::Clip> gesture_clip_;
  int gesture_ticks_ = 0;
  std::optional<ragdoll::Handle> ragdoll_;
  /// How he lay when he began to get up, and the ticks since.
  Skin lying_;
  int risen_ = 1000;
};

}  // namespace dude
