// Words the HUD's panel: its notices, first-level hints and result card.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/messages.hpp"

namespace bedwars {

class Hud {
 public:
  void begin(const State& state);
  void follow(const State& state, std::span<const Event> events);
  void tick();
  Panel panel(const State& state) const;

 private:
  void announce(std::string text, Tone tone);

  /// The first is showing, and the rest wait their turn.
  std::vector<Notice> notices_;
  int notices_made_ = 0;
  int notice_age_ = 0;
  scene::Stopwatch finale_;
};

}  // namespace bedwars
