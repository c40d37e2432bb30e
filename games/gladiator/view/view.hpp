// The view of Gladiator: it turns devices and taps into input, and the run into frames.
#pragma once

#include "engine/cabinet/view.hpp"
#include "games/gladiator/rules/game.hpp"
#include "games/gladiator/view/answers.hpp"
#include "games/gladiator/view/director.hpp"
#include "games/gladiator/view/hud.hpp"
#include "games/gladiator/view/overlays.hpp"
#include "games/gladiator/view/timeline.hpp"

namespace gladiator {

class View {
 public:
  using Command = gladiator::Command;

  explicit View(scene::Frame& frame) : effects_(frame) {}

  void begin(const State& state);
  void backdrop(const std::string& level);
  void command(int seat, const Command& command);
  Input controls(int seat, const cabinet::Devices& devices, const State& state);
  void follow(const State& state, std::span<const Event> events, cabinet::Pace& pace);
  void animate();
  void draw(const State* state, float blend);

  Panel panel(const State& state, int seat) const;
  static Vec3 player(const State& state) { return spot_at(state.run, state.run.x, state.run.z); }
  Probe probe(const State& state) const;

 private:
  void show(const Exhibit& exhibit);
  void survey(const State& state);
  scene::Shot wanted_shot() const { return shot_of(subject_, window_, effects_.frame.viewport); }

  scene::Effects effects_;
  Scenery scenery_{effects_};
  Cast cast_{effects_};
  Overlays overlays_{effects_, cast_, scenery_};
  Timeline timeline_;
  Hud hud_;
  Answers answers_;

  bool in_menu_ = true;
  SceneryState sights_;
  /// What the light is easing toward, and whether petals fall on a champion.
  float dread_ = 0;
  bool triumphant_ = false;
  Subject subject_;
  Window window_;
  /// The screen that the camera has been placed for.
  std::optional<scene::Viewport> framed_for_;

  /// The player's settings.
  bool timing_off_ = false;
  bool fast_ = false;
  /// Which way the stick was last pushed, on each axis.
  std::array<int, 2> pushed_{};
};

static_assert(cabinet::ViewOf<View, Rules>);

}  // namespace gladiator
