// What the gladiator amounts to: his gear, relics, rule, rank and omen, summed for a fight.
#pragma once

#include <string>

#include "games/gladiator/rules/armory.hpp"
#include "games/gladiator/rules/bestiary.hpp"

namespace gladiator {

struct Trigger {
  Effect effect;
  /// The relic that it is of, if any.
  std::optional<Relic> relic;
};

/// What stays the same through a fight.
struct Build {
  Handling handling;
  int damage = 0;
  bool enchanted = false;
  int most_health = 0;
  int first_stamina = 0;
  int most_stamina = 0;
  int step_stamina = 0;
  int shove_stamina = 0;
  /// In a turn.
  int steps = 0;
  /// That Heal waits.
  int flask_rounds = 0;
  /// The percentage that gets through Defend.
  int defended_share = 0;
  bool untimed = false;
  Growth growth;
  /// The effects that always hold, summed, and the others in order of when they work.
  sim::Table<Does, int> always;
  std::vector<Trigger> triggers;
  std::array<int, sim::count_of<When> + 1> first_trigger{};

  std::span<const Trigger> on(When when) const {
    const auto index = static_cast<std::size_t>(when);
    return {triggers.data() + first_trigger[index], triggers.data() + first_trigger[index + 1]};
  }
};

Build build_of(const Run& run);
/// What his rank's twists add to something that always holds.
int twist_total(const Run& run, Does does);
const Trait& trait_of(Omen omen);

/// The damage, health, rounds or percentage that an effect comes to.
int amount_of(const Effect& effect, const Build& build);
/// Its text, with those amounts in it.
std::string describe(const Trait& trait, const Build& build);

/// Lighter armour never kills him: outside a fight he has at least 1.
int health_of(const Run& run);

}  // namespace gladiator
