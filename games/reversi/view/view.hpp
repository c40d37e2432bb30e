// The view of Reversi Fight: it turns taps and keys into input, and the game into frames.
#pragma once

#include "engine/cabinet/view.hpp"
#include "engine/scene/stillness.hpp"
#include "games/reversi/rules/game.hpp"
#include "games/reversi/view/demo.hpp"
#include "games/reversi/view/hand.hpp"
#include "games/reversi/view/playout.hpp"
#include "games/reversi/view/reviewer.hpp"

namespace reversi {

class View {
 public:
  using Command = reversi::Command;

  /// For the menus, beside their generated types.
  static sim::Json constants() { return {{"BETWEEN_LEVELS", rungs_between_levels()}}; }

  explicit View(scene::Frame& frame) : effects_(frame) {}

  void begin(const State& state);
  void backdrop(const std::string& level);
  void command(int seat, const Command& command);
  Input controls(int seat, const cabinet::Devices& devices, const State& state);
  void follow(const State& state, std::span<const Event> events, cabinet::Pace& pace);
  void animate();
  void draw(const State* state, float blend);

  /// For a hint, the review or a puzzle's playout.
  std::optional<Question> question() const;
  void tell(const Answer& answer);

  Panel panel(const State& state, int seat) const;
  scene::Vec3 player(const State& state) const;
  Probe probe(const State& state) const;

 private:
  /// All that belongs to one match.
  struct Session {
    /// As of its last change, since taps arrive between ticks.
    State state;
    /// The part of the panel that only such a change alters.
    Panel standing;
    Hand hand;
    /// Kept until a tick has taken it, as the match may be waiting for the computer.
    Input wish;
    bool hinting = false;
    Move hint;
    std::vector<News> news;
    std::optional<Tip> tip;
    scene::Stopwatch finale;
    std::optional<Reviewer> reviewer;
    bool reviewing = false;
    std::optional<Playout> playout;
    bool shows_answer = false;
  };

  void take_in(const State& state);
  void react(const Event& event);
  void announce(NewsKind kind, Side side, const std::string& sentence,
                const std::string& more = "");
  void wish(Wish wish);
  void carry_out(const std::optional<Tap>& tap);
  void review(const Command& command);
  void play_out(Move tried);
  void show_answer();
  void finale();
  Markers markers() const;

  scene::Effects effects_;
  Table table_{effects_};
  Demo demo_;
  scene::Stillness stillness_;
  /// None behind the menu.
  std::optional<Session> session_;
};

static_assert(cabinet::ViewOf<View, Rules>);

}  // namespace reversi
