// Works out one seat's panel, and whom its player watches once he is done.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/dude/rules/state.hpp"
#include "games/dude/view/messages.hpp"

namespace dude {

class Hud {
 public:
  /// Online that may be anywhere in a match, even after its end.
  void begin(const Seen& seen, int seat);
  /// Notes which controls the player has found, so as to stop teaching them.
  void note_controls(const Input& input, Vec2 look);
  void follow(const Seen& seen, std::span<const Event> events);
  /// As `Command::watch`.
  void watch(const Seen& seen, int step);

  int followed() const { return followed_; }
  Panel panel(const Seen& seen) const;

 private:
  void announce(std::string text, Tone tone, bool big = false);
  void announce_event(const Seen& seen, const Event& event);
  void keep_watch(const Seen& seen);
  std::optional<Hint> hint(const Seen& seen) const;
  bool shows_result(const Seen& seen) const;
  Panel onlookers_panel(const Seen& seen) const;

  int seat_ = 0;
  std::optional<Notice> notice_;
  int notices_ = 0;
  int notice_ticks_ = 0;
  int followed_ = 0;
  /// The player has put the result away to see how it ends.
  bool watching_ = false;
  /// Ticks of use, or of being shown in vain. They last from match to match.
  sim::Table<Hint, int> taught_;
  /// Runs from when the seat's match was decided.
  scene::Stopwatch finale_;
};

}  // namespace dude
