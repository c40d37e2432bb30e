// The view of Tubbyverse: it turns devices into input, and the fight into frames.
#pragma once

#include "engine/cabinet/view.hpp"
#include "games/tubbyverse/rules/game.hpp"
#include "games/tubbyverse/view/auras.hpp"
#include "games/tubbyverse/view/hud.hpp"
#include "games/tubbyverse/view/marks.hpp"
#include "games/tubbyverse/view/missiles.hpp"
#include "games/tubbyverse/view/pickups.hpp"
#include "games/tubbyverse/view/showroom.hpp"
#include "games/tubbyverse/view/sparring.hpp"
#include "games/tubbyverse/view/strokes.hpp"
#include "games/tubbyverse/view/surroundings.hpp"
#include "games/tubbyverse/view/warnings.hpp"

namespace tubbyverse {

class View {
 public:
  using Command = tubbyverse::Command;
  /// What its own calls answer with.
  using Answers = std::tuple<Wanted, ImportReport, MoveCard, SparringPanel, SparringDevices>;

  explicit View(scene::Frame& frame) : effects_(frame) {}

  void begin(const State& state);
  void backdrop(const std::string& level);
  void command(int seat, const Command& command);
  /// `moves` gives a `Character`'s `MoveCard`, and `spar` takes `SparringDevices` and gives the
  /// `SparringPanel`. For the rest see `AssetCache::call`.
  std::optional<sim::Result<sim::Json>> call(std::string_view name, const sim::Json& arguments,
                                             std::string_view attached);
  Input controls(int seat, const cabinet::Devices& devices, const State& state);
  void follow(const State& state, std::span<const Event> events, cabinet::Pace& pace);
  void animate();
  void draw(const State* state, float blend);

  Panel panel(const State& state, int seat) const { return hud_.panel(state, seat); }
  static scene::Vec3 player(const State& state) {
    return sim::lift(state.fighters[0].position, state.fighters[0].height);
  }
  Probe probe(const State& state) const;

 private:
  void show(const State& state, std::span<const Event> events, cabinet::Pace& pace);
  void exhibit(const Exhibit& exhibit);
  void keep_time(const State& state, cabinet::Pace& pace);
  scene::Shot wanted_shot(const State* state) const;

  scene::Effects effects_;
  Surroundings surroundings_{effects_};
  Cast cast_{effects_};
  Auras auras_{effects_, cast_};
  Strokes strokes_{effects_, cast_};
  Missiles missiles_{effects_, cast_};
  Warnings warnings_{effects_.frame, cast_};
  Marks marks_{cast_};
  Pickups pickups_{effects_};
  Hud hud_;

  std::optional<Showroom> showroom_;
  /// It stands in front of the showroom.
  std::optional<Sparring> sparring_;
  /// The screen that the camera has been placed for.
  std::optional<scene::Viewport> framed_for_;
  /// What each seat has tapped since the last tick.
  struct Taps {
    std::optional<int> spawn;
    std::optional<int> line;
  };
  std::array<Taps, sim::most_local_seats> tapped_;
  scene::Tween<float> dusk_;
};

static_assert(cabinet::ViewOf<View, Rules>);

}  // namespace tubbyverse
