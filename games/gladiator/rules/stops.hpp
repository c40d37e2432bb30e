// What a rest, a treasure, a merchant or an event offers. Each is a few deals over the same fields.
#pragma once

#include "games/gladiator/rules/events.hpp"
#include "games/gladiator/rules/run.hpp"

namespace gladiator {

PENTACADE_ENUM(Tale, shrine, smith, dice, challenge, scout, collector, spring, tomb, oil_cart,
               trainer, toll, feast);

/// What taking an option gives, or with a negative amount takes.
struct Deal {
  std::string_view label;
  int gold = 0;
  int health = 0;
  /// Honings of what he wields and wears.
  int weapon = 0;
  int armour = 0;
  int favour = 0;
  std::optional<Relic> gains;
  std::optional<Relic> gives_up;
  std::optional<Omen> omen;
  /// The next fight's front foe becomes an elite.
  bool elite = false;
  /// Gold that he wins half of the time.
  int prize = 0;
  bool readies_flask = false;
  /// The stop goes on after it, as a merchant's does.
  bool stays = false;
};

struct Stop {
  Path path{};
  std::optional<Tale> tale;
  std::string_view title;
  std::string_view text;
  /// With the amounts that he would really get or pay. He can always take the last.
  std::vector<Deal> deals;
};

/// The relics that a stop on this path holds, for `Run::offer`.
std::vector<Relic> stock_of(const Run& run);
/// The one on the run's path, which must not be an elite's.
Stop stop_of(const Run& run);
/// No deal takes gold that he lacks, or the last of his health.
bool can_take(const Run& run, const Deal& deal);
void take(Run& run, const Deal& deal, Events& events);

void earn(Run& run, int gold);

}  // namespace gladiator
