// Makes each event felt: its sparks, number, sound, shake, buzz and pause.
#pragma once

#include "engine/cabinet/pace.hpp"
#include "engine/scene/effects.hpp"
#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/palette.hpp"

namespace bedwars {

class Reactions {
 public:
  explicit Reactions(Effects& effects) : effects_(effects) {}

  void begin() { last_pause_ = last_coin_ = -1000; }
  void follow(const State& state, std::span<const Event> events, cabinet::Pace& pace);

 private:
  void react_to_fight(const State& state, const Event& event, cabinet::Pace& pace);
  void react_to_progress(const State& state, const Event& event, cabinet::Pace& pace);
  void show_hit(const Event& event, float height, cabinet::Pace& pace);
  void show_strike(const Event& event);
  void show_wreck(Vec2 at, cabinet::Pace& pace);
  void pause(int frames, cabinet::Pace& pace);

  Effects& effects_;
  /// Times on the effects' clock.
  int last_pause_ = 0;
  int last_coin_ = 0;
  /// Coins gathered in quick succession, whose dings climb in pitch.
  int coin_run_ = 0;
};

}  // namespace bedwars
