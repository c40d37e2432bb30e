// The view of Bed Wars: it turns devices into input, and states and events into frames.
#pragma once

#include "engine/cabinet/view.hpp"
#include "games/bedwars/rules/game.hpp"
#include "games/bedwars/view/controls.hpp"
#include "games/bedwars/view/crowd.hpp"
#include "games/bedwars/view/defences.hpp"
#include "games/bedwars/view/guides.hpp"
#include "games/bedwars/view/heavens.hpp"
#include "games/bedwars/view/hero_figure.hpp"
#include "games/bedwars/view/hud.hpp"
#include "games/bedwars/view/landmarks.hpp"
#include "games/bedwars/view/missiles.hpp"
#include "games/bedwars/view/reactions.hpp"
#include "games/bedwars/view/scenery.hpp"
#include "games/bedwars/view/spells.hpp"

namespace bedwars {

class View {
 public:
  using Command = bedwars::Command;
  using Answers = std::tuple<RecipeBook>;

  explicit View(Frame& frame) : effects_(frame) {}

  void begin(const State& seen);
  /// Takes what `menu_tableau` does.
  void backdrop(const std::string& choice);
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
  Stage stage_{effects_};
  Wardrobe wardrobe_{effects_.frame};
  Fallen fallen_{stage_};
  Heavens heavens_{effects_};
  Scenery scenery_{stage_};
  Landmarks landmarks_{stage_};
  Defences defences_{stage_};
  Guides guides_{stage_};
  Crowd crowd_{stage_, wardrobe_, fallen_};
  Swarm swarm_{stage_, wardrobe_, fallen_};
  HeroFigure hero_{stage_, wardrobe_, fallen_};
  Missiles missiles_{stage_};
  Spells spells_{stage_};
  Reactions reactions_{stage_, swarm_};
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
