// Makes each event felt: its sparks, number, sound, shake, buzz and pause.
#pragma once

#include "engine/cabinet/pace.hpp"
#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/swarm.hpp"

namespace bedwars {

class Reactions {
 public:
  Reactions(Stage& stage, const Swarm& swarm)
      : stage_(stage), effects_(stage.effects), swarm_(swarm) {}

  void begin() { last_pause_ = last_coin_ = -1000; }
  /// Before the swarm's, which must still hold those who have just been defeated.
  void follow(const State& state, std::span<const Event> events, cabinet::Pace& pace);

 private:
  void react_to_fight(const State& state, const Event& event, cabinet::Pace& pace);
  void react_to_progress(const State& state, const Event& event, cabinet::Pace& pace);
  void react_to_defence(const State& state, const Event& event);
  void show_nipper_hit(const Event& event);
  void show_evolution(Vec3 at, cabinet::Pace& pace);
  void show_hit(const Event& event, float height, cabinet::Pace& pace);
  void show_strike(const Event& event);
  void show_wreck(Vec2 at, cabinet::Pace& pace);
  void pause(int frames, cabinet::Pace& pace);

  Stage& stage_;
  Effects& effects_;
  const Swarm& swarm_;
  /// Hits in this tick, of which only the first few throw sparks or get a number.
  int hits_shown_ = 0;
  int numbers_shown_ = 0;
  /// Times on the effects' clock.
  int last_pause_ = 0;
  int last_coin_ = 0;
  /// Coins gathered in quick succession, whose dings climb in pitch.
  int coin_run_ = 0;
};

}  // namespace bedwars
