// The names of things in Bed Wars.
#pragma once

#include "engine/sim/fields.hpp"

namespace bedwars {

PENTACADE_ENUM(Mode, campaign, endless);
PENTACADE_ENUM(Biome, meadow, frost, ember);

/// Every stickman but the hero. An ally is one of the blue squad.
PENTACADE_ENUM(Kind, ally, grunt, runner, brute, archer, shield, raider, king, yeti, nightmare);

/// What a captured bed gives.
PENTACADE_ENUM(Gift, reinforcements, healing, income);

/// The side buttons, which last for one match.
PENTACADE_ENUM(Ware, damage, health, squad_power, squad_speed);

/// What gold carried home buys. Saves hold these names.
PENTACADE_ENUM(Upgrade, blade, armour, boots, bed, drill, banner);

PENTACADE_ENUM(Perk, whirlwind, long_blade, quick_hands, shockwave, fire_blade, frost_blade,
               lightning, pillow_orbit, vampire, popcorn, turncoat, bed_turret);

constexpr bool is_foe(Kind kind) { return kind != Kind::ally; }
constexpr bool is_boss(Kind kind) {
  return sim::is_among(kind, Kind::king, Kind::yeti, Kind::nightmare);
}

}  // namespace bedwars
