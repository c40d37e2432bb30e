// Puts the HUD's panel together.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/bedwars/view/hud/coach.hpp"
#include "games/bedwars/view/hud/notices.hpp"

namespace bedwars {

class Hud {
 public:
  void begin(const State& state);
  void follow(const State& state, std::span<const Event> events);
  void tick();
  Panel panel(const State& state) const;
  RecipeBook recipes() const;

 private:
  void take_tally(const State& state);

  Notices notices_;
  Coach coach_;
  scene::Stopwatch finale_;
  /// As he was at the latest tick.
  Hero hero_;
  /// In a horde these change at every tick, so they are read only a few times a second.
  int score_ = 0;
  int nippers_ = 0;
};

}  // namespace bedwars
