// What an order would bring about, found by playing it on a copy of the fight with no timing.
#pragma once

#include "games/gladiator/rules/combat.hpp"

namespace gladiator {

struct FoeForecast {
  /// From his steps and his deed, with all that they set off.
  int dealt = 0;
  bool killed = false;
  bool stunned = false;
  /// What its move then does to him, if it lands, and what it takes from other foes' moves.
  std::optional<int> blow;
  int from_friends = 0;
};

struct Forecast {
  /// By mark.
  std::array<FoeForecast, most_foes> foes;
  /// What he loses up to his next turn, with bleeding and burning, and whether that is his end.
  int taken = 0;
  bool fatal = false;
  /// From his steps and his deed.
  int healed = 0;
  int stamina = 0;
  /// Where the foes' blows leave him.
  int cell = 0;
};

/// During the foes' turn, an empty order gives what is still to come.
Forecast forecast(const Build& build, const Fight& fight, const Order& order);

}  // namespace gladiator
