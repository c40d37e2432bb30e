// Gear: what the Armory sells, and what the gladiator amounts to in what he wears.
#pragma once

#include "games/gladiator/rules/bestiary.hpp"

namespace gladiator {

/// A line of gear at a rank.
struct Ware {
  Gear gear{};
  std::string_view name;
  int price = 0;
  /// A weapon's damage, or an armour's health.
  int strength = 0;
  /// The percentage of each blow that an armour stops.
  int plating = 0;
  bool enchanted = false;
  bool legendary = false;
  /// Ranks past the line's last piece.
  int improvements = 0;
};

inline constexpr int highest_rank = 50;

inline bool is_weapon(Line line) {
  return sim::is_among(line, Line::sword, Line::mace, Line::spear);
}
/// `rank` is from 1 to `highest_rank`.
Ware ware_of(Line line, int rank);
/// What sets the line apart, for the player.
std::string_view virtue_of(Line line);
/// Zero where he has none.
int rank_of(const Run& run, Line line);
inline Ware worn(const Run& run, Line line) { return ware_of(line, rank_of(run, line)); }
void set_rank(Run& run, Line line, int rank);

bool can_buy(const Run& run, Line line);
/// These change nothing, and say so, where he lacks the gold or the gear. He wears what he buys.
bool buy(Run& run, Line line);
bool equip(Run& run, Line line);

/// What stays the same through a fight.
struct Build {
  Line weapon{};
  int damage = 0;
  bool enchanted = false;
  int most_health = 0;
  int plating = 0;
  int first_stamina = 0;
  int most_stamina = 0;
  int step_stamina = 0;
  std::uint32_t relics = 0;
  Growth growth;

  bool has(Relic relic) const { return ((relics >> static_cast<unsigned>(relic)) & 1U) != 0; }
};

Build build_of(const Run& run);
/// Lighter armour never kills him: outside a fight he has at least 1.
int health_of(const Run& run);

}  // namespace gladiator
