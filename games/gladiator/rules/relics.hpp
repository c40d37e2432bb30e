// The relics: what the player is told of each, and the numbers behind the words.
#pragma once

#include "games/gladiator/rules/names.hpp"

namespace gladiator {

/// Damage is a percentage of his weapon's, and healing of his health.
struct RelicNumbers {
  int spike_damage = 100;
  int fang_healing = 6;
  int echo_every = 3;
  int quake_damage = 80;
  int burn_damage = 25;
  int burn_rounds = 3;
  int flask_damage = 100;
  int hourglass_rounds = 2;
  int feather_health = 40;
  int berserk_gain = 40;
  int purse_gain = 30;
  int hood_below = 15;
  int knife_damage = 60;
  int horns_gain = 35;
  int grudge_gain = 45;
};
inline constexpr RelicNumbers relic_numbers;

struct RelicWords {
  std::string_view name;
  std::string_view text;
};

inline constexpr sim::Table<Relic, RelicWords> relic_words{
    {Relic::spiked_shield,
     {"Spiked Shield",
      "While you Defend, whoever strikes you up close takes your weapon's damage."}},
    {Relic::vampire_fang, {"Vampire Fang", "Every kill heals 6% of your health."}},
    {Relic::war_drum, {"War Drum", "You begin each fight with full stamina, and hold one more."}},
    {Relic::echo_blade, {"Echo Blade", "Every third Attack in a fight does double damage."}},
    {Relic::quake_ring,
     {"Quake Ring", "A Heavy Strike also hits every other foe, for 80% of weapon damage."}},
    {Relic::ember_oil, {"Ember Oil", "Attack sets its target burning for three turns."}},
    {Relic::winged_sandals,
     {"Winged Sandals", "Each blow that you escape by distance gives 1 stamina."}},
    {Relic::bitter_flask,
     {"Bitter Flask", "Heal also scalds every foe, for your weapon's damage."}},
    {Relic::hourglass, {"Hourglass", "Heal is ready two turns sooner."}},
    {Relic::phoenix_feather,
     {"Phoenix Feather", "Once, when you fall, you rise again with 40% health."}},
    {Relic::berserker_mask, {"Berserker Mask", "Below half health, you strike 40% harder."}},
    {Relic::laurel, {"Laurel", "You win the crowd's favour twice as fast."}},
    {Relic::golden_purse, {"Golden Purse", "Foes drop 30% more gold."}},
    {Relic::headsman_hood,
     {"Headsman's Hood", "A blow that leaves a foe under 15% health kills it."}},
    {Relic::mirror_shield,
     {"Mirror Shield", "While you Defend, half of every shot and spell flies back."}},
    {Relic::throwing_knives,
     {"Throwing Knives", "Stepping back throws a knife at your target, for 60% of weapon damage."}},
    {Relic::bull_horns, {"Bull Horns", "Step near, and this turn's blow is 35% harder."}},
    {Relic::grudge_stone, {"Grudge Stone", "After you Defend, your next blow is 45% harder."}},
};

}  // namespace gladiator
