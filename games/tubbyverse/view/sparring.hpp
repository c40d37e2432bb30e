// A bout against a dummy behind the menu, in which a fighter is tried whether it is saved or not.
#pragma once

#include "engine/cabinet/devices.hpp"
#include "engine/cabinet/pace.hpp"
#include "games/tubbyverse/view/messages.hpp"

namespace tubbyverse {

/// What the buttons and the stick ask of a fighter.
Input input_of(const cabinet::Devices& devices);

/// No skill has a cooldown here, and a skill fills the energy, so that the finisher comes next.
class Sparring {
 public:
  explicit Sparring(const Character& character);

  /// A press is kept until a tick has seen it.
  void steer(const SparringDevices& devices);
  /// Tells whether the bout went on, which in hit-stop it does not.
  bool tick();

  const State& state() const { return state_; }
  const Events& events() const { return events_; }
  cabinet::Pace& pace() { return pace_; }
  bool held_up() const { return held_up_; }
  SparringPanel panel() const;

 private:
  Input dummy_input() const;
  void tally(const Event& event);

  State state_;
  Events events_;
  cabinet::Devices devices_;
  cabinet::Pace pace_;
  bool held_up_ = false;
  Drill drill_ = Drill::stands;
  /// Ticks of this drill, and since the dummy was last hit.
  int age_ = 0;
  int unhurt_ = 0;
  int hits_ = 0;
  float damage_ = 0;
  std::optional<Message> news_;
};

}  // namespace tubbyverse
