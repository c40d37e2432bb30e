// How an expert thinks: it tries each order on a copy of the fight, plays the rest out by eye, and
// counts on no timing. It knows the foes' patterns from the bestiary, but not when they will skip.
#pragma once

#include "games/gladiator/rules/combat.hpp"

namespace gladiator {

struct Order {
  bool near = true;
  Deed deed{};
  int target = 0;
  PENTACADE_FIELDS(Order, near, deed, target)
};

Order best_order(const Build& build, const Fight& fight, std::optional<Deed> without);

/// How well the coming fight goes in what he now wears, when played by eye. Higher is better.
int prospects(const Run& run, std::optional<Deed> without);

}  // namespace gladiator
