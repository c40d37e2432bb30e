// Gear: what the Armory sells, and how each line of it fights.
#pragma once

#include "games/gladiator/rules/effects.hpp"
#include "games/gladiator/rules/run.hpp"

namespace gladiator {

/// A line of gear at a rank.
struct Ware {
  Gear gear{};
  /// Its name, and what it does beyond its line.
  Trait trait;
  int price = 0;
  /// A weapon's damage, or an armour's health.
  int strength = 0;
  bool enchanted = false;
  bool legendary = false;
  /// Ranks past the line's last piece.
  int improvements = 0;
};

/// How a weapon strikes. Shares are percentages of its damage.
struct Handling {
  /// A Heavy Strike's hits, and each one's share. Those left after a kill go on to the next foe.
  int heavy_hits = 1;
  int heavy_share = 0;
  /// A Heavy Strike also hits the foe behind its target.
  bool pierces = false;
  /// It does more to bones, and plate does not stop it.
  bool crushes = false;
  /// What a blow loses for each step that he stands back, and for each foe in the way.
  int step_loss = 0;
  int cover_loss = 0;
};

struct LineFacts {
  /// What every piece of it does. A weapon's name is that of its Heavy Strike.
  Trait trait;
  Handling handling;
};

inline constexpr int highest_rank = 50;
inline constexpr int most_honed = 20;
inline constexpr int most_spoilt = 5;

inline bool is_weapon(Line line) {
  return sim::is_among(line, Line::sword, Line::mace, Line::spear);
}
const LineFacts& facts_of(Line line);
/// Zero where he has none.
int rank_of(const Run& run, Line line);
void set_rank(Run& run, Line line, int rank);
/// He must have the line. `times` may be negative.
void hone(Run& run, Line line, int times);

/// With his honing, at his prices. `rank` is from 1 to `highest_rank`.
Ware ware_of(const Run& run, Line line, int rank);
inline Ware worn(const Run& run, Line line) { return ware_of(run, line, rank_of(run, line)); }

bool can_buy(const Run& run, Line line);
/// These change nothing, and say so, where he lacks the gold or the gear. He wears what he buys.
bool buy(Run& run, Line line);
bool equip(Run& run, Line line);

}  // namespace gladiator
