// Turns the stick, the four buttons and taps on the HUD into the rules' input.
#pragma once

#include "engine/cabinet/devices.hpp"
#include "games/bedwars/rules/state.hpp"
#include "games/bedwars/view/messages.hpp"

namespace bedwars {

class Controls {
 public:
  void tap(const Command& command);
  /// Call it once a tick.
  Input read(const cabinet::Devices& devices, const State& state);

 private:
  /// They reach the rules one a tick.
  std::vector<Command> taps_;
  /// The latest offer, and the ticks for which buttons do not yet answer it.
  int offer_number_ = -1;
  int guard_ = 0;
};

}  // namespace bedwars
