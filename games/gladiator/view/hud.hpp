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
  /// Moves the target on to the living foe behind, or with -1 in front, and round.
  void aim_next(const Fight& fight, int way);
  int target(const Fight& fight) const { return living_target(fight, target_); }

  void set_reading(bool reading) { reading_ = reading; }

  /// Ticks since the run ended.
  int over() const { return finale_.ticks(); }
  /// `lens` places the plates.
  Panel panel(const State& state, const Cast& cast, const scene::Lens& lens) const;

 private:
  /// All that the panel's cards and numbers depend on.
  struct Moment {
    int step = 0;
    int target = 0;
    bool untimed = false;
    bool reading = false;

    bool operator==(const Moment&) const = default;
  };

  void announce(std::string text, std::string detail, Tone tone);
  void announce_scene(const Run& run);
  void announce_dice(std::span<const Event> events);

  Coach coach_;
  int target_ = 0;
  scene::Stopwatch finale_;
  Announcement announcement_;
  int announcement_left_ = 0;
  sim::Table<Relic, int> relic_uses_;
  bool warned_of_fury_ = false;
  bool at_dice_ = false;
  bool retargeted_ = false;
  bool reading_ = false;
  /// The cards and numbers, which are worked out once for each moment and not for each frame.
  mutable Panel still_;
  mutable std::optional<Moment> still_at_;
};

}  // namespace gladiator
