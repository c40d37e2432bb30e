// What the HUD remembers of a fight: messages, and each seat's rival and lessons.
#pragma once

#include "engine/scene/effects.hpp"
#include "games/tubbyverse/view/coach.hpp"

namespace tubbyverse {

/// Every person is out, and CPUs fight on.
bool is_watched(const State& state);
FighterPanel fighter_panel(const State& state, int seat, int viewer);

class Hud {
 public:
  void begin(const State& state);
  void follow(const State& state, std::span<const Event> events);
  void learn(int seat, Hint hint) { seats_[seat].coach.learn(hint); }
  Panel panel(const State& state, int seat) const;

  /// Ticks since the fight was decided.
  int over() const { return finale_.ticks(); }

 private:
  struct Dated {
    Message message;
    int until = 0;
    /// What it tells of. A combo's blows add up in one.
    Event event;
  };

  struct Seat {
    int rival = 1;
    /// The rival stays on the HUD at least until this tick.
    int rival_until = 0;
    Coach coach;
  };

  void tell(const State& state, Event event);
  void note(const State& state, const Event& event);
  void choose_rival(const State& state, int seat);

  int clock_ = 0;
  scene::Stopwatch finale_;
  int count_ = 0;
  std::vector<Dated> messages_;
  Dated banner_;
  std::optional<Message> shout_;
  std::array<Seat, most_fighters> seats_;
};

}  // namespace tubbyverse
