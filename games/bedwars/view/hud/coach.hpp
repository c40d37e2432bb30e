// Teaches in play: one line at a time, about each thing when it first matters.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/messages.hpp"

namespace bedwars {

class Coach {
 public:
  void begin(const State& state);
  void follow(const State& state, std::span<const Event> events);
  const std::optional<Hint>& hint() const { return hint_; }

 private:
  bool is_stale(Topic topic) const;
  std::optional<Hint> wanted(const State& state) const;

  std::optional<Hint> hint_;
  /// How often each has come up in this match.
  sim::Table<Topic, int> showings_;
  int age_ = 0;
  bool picking_ = false;
};

/// Whether this is that level of the campaign.
bool is_lesson_level(const State& state, int level);
/// The plot nearest to the hero that has a tier left to build, whatever his gold.
const Plot* nearest_open_plot(const State& state);

}  // namespace bedwars
