// From what a player has made to the set-up of one fight.
#pragma once

#include "games/tubbyverse/rules/library.hpp"

namespace tubbyverse {

/// `request` is complete. Its settings are `fighters`, `people`, `arena`, `chapter`, `opponent`,
/// `rung`, `pilot`, `family`, `shape` and `styles`.
sim::Result<Setup> make_setup(const Profile& profile, const sim::Request& request);

Entrant entrant_of(const std::string& key, const Character& character);
Loot loot_of(const ItemSheet& item);
/// Such as "+5 attack" or "-20 HP".
std::string bonus_text(const Loot& loot);
/// The bonus, what was written if that differs, and what it does: "+4 speed: 10% faster".
std::string effect_text(const ItemSheet& item);

/// The first that is not done, or with all done, the one least often won.
std::optional<std::string> next_chapter(const Profile& profile, const std::string& fighter);

}  // namespace tubbyverse
