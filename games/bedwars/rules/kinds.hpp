// The names of things in Bed Wars.
#pragma once

#include "engine/sim/fields.hpp"

namespace bedwars {

/// Nightmare is the campaign again, for one who has won it. Saves hold these names.
PENTACADE_ENUM(Mode, campaign, endless, nightmare);
PENTACADE_ENUM(Biome, meadow, frost, ember, starlight);

/// What wins a level: taking every red bed, lasting until a time, or walking the home bed to the
/// farthest island.
PENTACADE_ENUM(Quest, conquer, hold_out, escort);

/// Saves hold these names.
PENTACADE_ENUM(HeroKind, swordsman, archer, spinner, commander);

/// Every stickman but the hero. Nippers are the small fry of which hordes are made.
PENTACADE_ENUM(Kind, blue_sword, blue_bow, blue_shield, grunt, runner, brute, archer, shield,
               raider, bomber, ram, nipper, king, yeti, nightmare, sandman);

/// What a captured bed gives.
PENTACADE_ENUM(Gift, reinforcements, healing, income);

PENTACADE_ENUM(Building, tower, wall, barracks);

/// The side buttons, which last for one match.
PENTACADE_ENUM(Ware, damage, health, squad_power, squad_speed);

/// What gold carried home buys. Saves hold these names.
PENTACADE_ENUM(Upgrade, blade, armour, boots, bed, drill, banner);

PENTACADE_ENUM(Perk, whirlwind, long_blade, quick_hands, shockwave, fire_blade, frost_blade,
               lightning, pillow_orbit, vampire, popcorn, turncoat, bed_turret);

/// The weapons that pairs of perks at their top rank become.
PENTACADE_ENUM(Evolution, fire_twister, glacier, thunderstorm, moon_cleaver, bolster_ring,
               bat_swarm, meteors, lullaby, bombardment);

constexpr bool is_foe(Kind kind) {
  return !sim::is_among(kind, Kind::blue_sword, Kind::blue_bow, Kind::blue_shield);
}
constexpr bool is_boss(Kind kind) {
  return sim::is_among(kind, Kind::king, Kind::yeti, Kind::nightmare, Kind::sandman);
}
/// Whether its blows are marked on the ground before they land.
constexpr bool marks_ground(Kind kind) {
  return is_boss(kind) || sim::is_among(kind, Kind::brute, Kind::bomber, Kind::ram);
}

}  // namespace bedwars
