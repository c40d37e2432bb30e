// The panel, and what the HUD remembers for it: the target, announcements and relics at work.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/gladiator/view/cast.hpp"
#include "games/gladiator/view/coach.hpp"

namespace gladiator {

class Hud {
 public:
  void begin(const State& state);
  void follow(const State& state, std::span<const Event> events);
  void tick();

  void aim_at(int mark);
  /// Moves the target on to the next living foe, or with -1 to the one before.
  void aim_next(const Fight& fight, int way);
  int target(const Fight& fight) const { return living_target(fight, target_); }

  /// Ticks since the run ended.
  int over() const { return finale_.ticks(); }
  /// `lens` places the plates.
  Panel panel(const State& state, const Cast& cast, const scene::Lens& lens) const;

 private:
  void announce(std::string text, std::string detail, Tone tone);
  void announce_scene(const Run& run);

  Coach coach_;
  int target_ = 0;
  scene::Stopwatch finale_;
  Announcement announcement_;
  int announcement_left_ = 0;
  sim::Table<Relic, int> relic_uses_;
  bool warned_of_fury_ = false;
};

}  // namespace gladiator
