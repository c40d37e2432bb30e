// The things that a run is made of. Saves hold these names, so none is ever changed or removed.
#pragma once

#include "engine/sim/fields.hpp"

namespace gladiator {

PENTACADE_ENUM(Mode, campaign, endless);
PENTACADE_ENUM(Level, easy, normal, hard);
PENTACADE_ENUM(Act, forest, camp, castle);

PENTACADE_ENUM(Champion, veteran, huntress, titan);

PENTACADE_ENUM(Kind, goblin, archer, skeleton, wolf, boar, trapper, orc, shaman, sapper, knight,
               wraith, goblin_king, pack_mother, troll, warlord, bone_king, pale_queen);

PENTACADE_ENUM(Status, bleed, burn, stun, exposed, weak);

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
               grudge_stone, serrated_edge, butchers_hook, leech_jar, caltrops, bellows, brazier,
               powder_horn, smoke_pot, bell_clapper, hunters_mark, anvil_shard, thunder_stone,
               red_cape, spiked_pauldron, traitors_coin, eagle_feather, tower_shield, iron_boots,
               sand_pouch, victors_cup, war_horn, herb_pouch);

/// What the gladiator does with his turn.
PENTACADE_ENUM(Deed, attack, heavy, defend, heal);
constexpr bool is_blow(Deed deed) { return sim::is_among(deed, Deed::attack, Deed::heavy); }

/// What a foe does with its turn.
PENTACADE_ENUM(Move, stab, flurry, slash, sweep, thrust, bash, bite, smash, shoot, volley, hex,
               drain, boulder, doom, blast, aim, wind_up, fuse, guard, riposte, fade, howl, mend,
               regrow, summon, stunned, charge, gore, hook, net, firepot, kick, pounce, cleave,
               wail, pyre);

/// What lies on the way to a fight.
PENTACADE_ENUM(Path, elite, rest, treasure, merchant, event);

/// What an event has left in store for the next fight.
PENTACADE_ENUM(Omen, scouted, oiled, cursed, drowsy);

}  // namespace gladiator
