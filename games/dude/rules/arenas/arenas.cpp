#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {

extern const ArenaRules lobby_rules, podium_rules, disco_rules, bridge_rules, hell_rules,
    house_rules;

const ArenaRules& rules_of(Arena arena) {
  static constexpr sim::Table<Arena, const ArenaRules*> rows{
      {Arena::lobby, &lobby_rules}, {Arena::podium, &podium_rules},
      {Arena::disco, &disco_rules}, {Arena::bridge, &bridge_rules},
      {Arena::hell, &hell_rules},   {Arena::horror, &house_rules}};
  return *rows[arena];
}

Vec3 Smoother::follow(std::size_t number, Vec3 wanted) {
  constexpr float easing = 0.3F;
  if (number >= last_.size()) last_.resize(number + 1);
  const Vec3 from = last_[number].value_or(wanted);
  return last_[number].emplace(from + (wanted - from) * easing);
}

}  // namespace dude
