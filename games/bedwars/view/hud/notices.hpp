// The one line of news at the top of the screen.
#pragma once

#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/messages.hpp"

namespace bedwars {

/// One notice shows and at most one waits, so none is ever stale.
class Notices {
 public:
  void begin(const State& state);
  void follow(const State& state, std::span<const Event> events);
  void tick();
  /// Nothing while perk cards are up. The notice comes back after them.
  std::optional<Notice> showing() const;

 private:
  /// A passing notice shows at once or never, and gives way at once. Of the rest, the weightier
  /// keeps the place in waiting.
  enum class Weight : unsigned char { passing, usual, great };
  struct Item {
    Notice notice;
    Weight weight{};
  };

  void report(const State& state, const Event& event);
  void post(Weight weight, Tone tone, std::string text, std::optional<Evolution> weapon = {});

  std::optional<Item> shown_;
  std::optional<Item> waiting_;
  int made_ = 0;
  int age_ = 0;
  bool held_ = false;
};

}  // namespace bedwars
