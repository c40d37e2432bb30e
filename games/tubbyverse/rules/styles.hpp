// How a fighter's weapon and the words of its powers decide how it fights.
#pragma once

#include "games/tubbyverse/rules/creations.hpp"

namespace tubbyverse {

inline constexpr sim::Table<Weapon, Family> weapon_families{
    {Weapon::katana, Family::blade},   {Weapon::fan, Family::blade},
    {Weapon::lantern, Family::blade},  {Weapon::club, Family::heavy},
    {Weapon::axe, Family::heavy},      {Weapon::hammer, Family::heavy},
    {Weapon::staff, Family::polearm},  {Weapon::spear, Family::polearm},
    {Weapon::scythe, Family::polearm}, {Weapon::bell, Family::polearm},
    {Weapon::none, Family::fists},     {Weapon::bow, Family::ranged}};

/// The shape that a power's words suggest, such as "hurls fireballs", if they suggest any.
std::optional<Shape> shape_in(std::string_view words);

/// The one that was chosen, or else that of the first power, or else a burst.
Shape skill_shape_of(const Character& character);
/// The one that was chosen, or else that of the second power, or with none the skill's.
Shape finisher_shape_of(const Character& character);

}  // namespace tubbyverse
