// The view of Bed Wars: it turns devices into input, and states and events into frames.
#pragma once

#include "engine/cabinet/view.hpp"
#include "games/bedwars/rules/game.hpp"
#include "games/bedwars/view/controls.hpp"
#include "games/bedwars/view/crowd.hpp"
#include "games/bedwars/view/hazards.hpp"
#include "games/bedwars/view/hero_figure.hpp"
#include "games/bedwars/view/hud.hpp"
#include "games/bedwars/view/landmarks.hpp"
#include "games/bedwars/view/reactions.hpp"
#include "games/bedwars/view/scenery.hpp"

namespace bedwars {

class View {
 public:
  using Command = bedwars::Command;
  using Answers = std::tuple<RecipeBook>;

  explicit View(Frame& frame) : effects_(frame) {}

  void begin(const State& seen);
  void backdrop(const std::string& level);
  void command(int seat, const Command& command);
  /// `recipes` gives the `RecipeBook`.
  std::optional<sim::Result<sim::Json>> call(std::string_view name, const sim::Json& arguments,
                                             std::string_view attached) const;
  Input controls(int seat, const cabinet::Devices& devices, const State& seen);
  void follow(const State& seen, std::span<const Event> events, cabinet::Pace& pace);
  void animate();
  void draw(const State* seen, float blend);

  Panel panel(const State& seen, int /*seat*/) const { return hud_.panel(seen); }
  static Vec3 player(const State& seen) { return lift(seen.hero.at.position); }
  Probe probe(const State& seen) const;

 private:
  Effects effects_;
  Wardrobe wardrobe_{effects_.frame};
  Fallen fallen_{effects_};
  Scenery scenery_{effects_};
  Landmarks landmarks_{effects_};
  Crowd crowd_{effects_, wardrobe_, fallen_};
  HeroFigure hero_{effects_, wardrobe_, fallen_};
  Hazards hazards_{effects_};
  Reactions reactions_{effects_};
  Hud hud_;
  Controls controls_;

  /// The scene behind the menu, which no rules move.
  std::optional<State> tableau_;
  Shot wanted_shot_;
  Viewport framed_for_;
  bool celebrating_ = false;
};

static_assert(cabinet::ViewOf<View, Rules>);

}  // namespace bedwars
