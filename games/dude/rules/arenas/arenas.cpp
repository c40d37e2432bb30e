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

std::vector<Arena> draw_programme(Mode mode, sim::Random& random) {
  std::array arenas{Arena::bridge, Arena::hell, Arena::horror, Arena::disco};
  if (mode == Mode::random) return {random.pick(arenas)};
  if (mode != Mode::show) return {*sim::named<Arena>(sim::name_of(mode))};
  // A race thins the crowd, and only the disco leaves one winner.
  if (random.chance(0.5F)) std::swap(arenas[0], arenas[1]);
  return {arenas[0], arenas[1 + random.below(2)], Arena::disco};
}

Vec3 Smoother::follow(std::size_t number, Vec3 wanted) {
  constexpr float easing = 0.3F;
  if (number >= last_.size()) last_.resize(number + 1);
  const Vec3 from = last_[number].value_or(wanted);
  return last_[number].emplace(from + (wanted - from) * easing);
}

}  // namespace dude
