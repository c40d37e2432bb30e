// The things that a run is made of. Saves hold these names, so none is ever changed or removed.
#pragma once

#include "engine/sim/fields.hpp"

namespace gladiator {

PENTACADE_ENUM(Mode, campaign, endless);
PENTACADE_ENUM(Level, easy, normal, hard);
PENTACADE_ENUM(Act, forest, camp, castle);

/// The last three are the acts' bosses.
PENTACADE_ENUM(Kind, goblin, archer, skeleton, wolf, orc, shaman, sapper, knight, wraith,
               goblin_king, troll, bone_king);

/// The Armory sells each line of gear in order.
PENTACADE_ENUM(Line, sword, mace, spear, light, plate);
PENTACADE_ENUM(Gear, wooden_sword, iron_sword, magic_sword, sun_sword, mace, war_hammer, titan_maul,
               spear, glaive, storm_lance, tunic, leather, lion_pelt, bronze, steel, aegis);
constexpr bool is_armour(Gear gear) {
  return sim::is_among(gear, Gear::tunic, Gear::leather, Gear::lion_pelt, Gear::bronze, Gear::steel,
                       Gear::aegis);
}

PENTACADE_ENUM(Relic, spiked_shield, vampire_fang, war_drum, echo_blade, quake_ring, ember_oil,
               winged_sandals, bitter_flask, hourglass, phoenix_feather, berserker_mask, laurel,
               golden_purse, headsman_hood, mirror_shield, throwing_knives, bull_horns,
               grudge_stone);

/// What the gladiator does with his turn.
PENTACADE_ENUM(Deed, attack, heavy, defend, heal);
constexpr bool is_blow(Deed deed) { return sim::is_among(deed, Deed::attack, Deed::heavy); }

/// What a foe does with its turn.
PENTACADE_ENUM(Move, stab, flurry, slash, sweep, thrust, bash, bite, smash, shoot, volley, hex,
               drain, boulder, doom, blast, aim, wind_up, fuse, guard, riposte, fade, howl, mend,
               regrow, summon, stunned);

/// The ways on from a fork in the road.
PENTACADE_ENUM(Path, elite, rest, treasure);

}  // namespace gladiator
