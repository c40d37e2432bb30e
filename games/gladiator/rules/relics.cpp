#include "games/gladiator/rules/relics.hpp"

namespace gladiator {

const RelicFacts& facts_of(Relic relic) {
  using enum Family;
  using R = Relic;
  using W = When;
  using D = Does;
  // clang-format off
  static constexpr sim::Table<Relic, RelicFacts> relics{
      {R::serrated_edge, {blood, {"Serrated Edge", "Every hit inflicts {0} Bleed.",
        {{{W::hit, D::bleed, 10}}}}}},
      {R::butchers_hook, {blood, {"Butcher's Hook",
        "Heavy Strike inflicts {0} Bleed. You hit the bleeding {1}% harder.",
        {{{W::heavy, D::bleed, 15}, {W::striking, D::might, 15, {}, Need::bleeding}}}}}},
      {R::caltrops, {blood, {"Caltrops", "Stepping back inflicts {0} Bleed on every foe.",
        {{{W::step_back, D::bleed, 16, Whom::all}}}}}},
      {R::leech_jar, {blood, {"Leech Jar",
        "Foes begin with {0} Bleed. Hitting one that bleeds heals you {1}.",
        {{{W::fight_begins, D::bleed, 15, Whom::all}, {W::hit, D::heal, 1, {}, Need::bleeding}}}},
        10}},
      {R::vampire_fang, {blood, {"Vampire Fang", "Every kill heals you {0}.",
        {{{W::kill, D::heal, 4}}}}}},
      {R::headsman_hood, {blood, {"Headsman's Hood",
        "A hit that leaves a foe under {0}% health kills it.", {{{W::always, D::execute, 15}}}}}},
      {R::berserker_mask, {blood, {"Berserker Mask", "Below half health, you hit {0}% harder.",
        {{{W::striking, D::might, 40, {}, Need::hurt}}}}}},

      {R::ember_oil, {fire, {"Ember Oil", "Attack inflicts {0} Burn. Burn hurts foes {1}% more.",
        {{{W::attack, D::burn, 2}, {W::always, D::burn_gain, 40}}}}}},
      {R::bellows, {fire, {"Bellows", "Heavy Strike inflicts {0} Burn. Burn hurts foes {1}% more.",
        {{{W::heavy, D::burn, 2}, {W::always, D::burn_gain, 60}}}}}},
      {R::brazier, {fire, {"Brazier", "Foes begin with {0} Burn.",
        {{{W::fight_begins, D::burn, 3, Whom::all}}}}}},
      {R::powder_horn, {fire, {"Powder Horn",
        "Heavy Strike inflicts {0} Burn. A foe that dies burning does {1} to the others.",
        {{{W::heavy, D::burn, 2}, {W::kill, D::harm, 90, Whom::others, Need::burning}}}}, 80}},
      {R::smoke_pot, {fire, {"Smoke Pot",
        "Defend inflicts {0} Burn on every foe. Burning foes hit you {1}% softer.",
        {{{W::defend, D::burn, 2, Whom::all}, {W::struck, D::soften, 15, {}, Need::burning}}}},
        130}},
      {R::bitter_flask, {fire, {"Bitter Flask", "Heal does {0} to every foe, and inflicts {1} Burn.",
        {{{W::heal, D::harm, 70, Whom::all}, {W::heal, D::burn, 2, Whom::all}}}}}},
      {R::phoenix_feather, {fire, {"Phoenix Feather",
        "Once, when you fall, you rise again with {0} health.", {{{W::always, D::revive, 40}}}}}},

      {R::quake_ring, {iron, {"Quake Ring", "Heavy Strike also does {0} to every other foe.",
        {{{W::heavy, D::harm, 85, Whom::others}}}}}},
      {R::war_drum, {iron, {"War Drum", "You begin with {0} more stamina, and hold {1} more.",
        {{{W::always, D::first_stamina, 2}, {W::always, D::most_stamina, 1}}}}}},
      {R::echo_blade, {iron, {"Echo Blade", "Every second Attack in a fight is {0}% harder.",
        {{{W::striking, D::might, 110, {}, Need::attack, 2}}}}}},
      {R::bell_clapper, {iron, {"Bell Clapper",
        "A foe that you stun or break takes {0}, and {1} Exposed.",
        {{{W::stun, D::harm, 80}, {W::stun, D::expose, 2}}}}}},
      {R::hunters_mark, {iron, {"Hunter's Mark", "Foes begin with {0} Exposed.",
        {{{W::fight_begins, D::expose, 2, Whom::all}}}}, 10}},
      {R::anvil_shard, {iron, {"Anvil Shard",
        "Heavy Strike inflicts {0} Exposed. You hit the exposed {1}% harder.",
        {{{W::heavy, D::expose, 2}, {W::striking, D::might, 25, {}, Need::exposed}}}}, 130}},
      {R::thunder_stone, {iron, {"Thunder Stone", "Every third Attack in a fight stuns.",
        {{{W::attack, D::stun, 1, {}, {}, 3}}}}, 260}},

      {R::winged_sandals, {wind, {"Winged Sandals", "Each blow that misses you gives {0} stamina.",
        {{{W::dodge, D::stamina, 1}}}}}},
      {R::throwing_knives, {wind, {"Throwing Knives",
        "Stepping back throws a knife at your target, for {0}.", {{{W::step_back, D::harm, 60}}}}}},
      {R::bull_horns, {wind, {"Bull Horns", "Step in, and your next blow is {0}% harder.",
        {{{W::step_in, D::prime, 45}}}}}},
      {R::red_cape, {wind, {"Red Cape", "A foe that misses you takes {0} Exposed.",
        {{{W::dodge, D::expose, 2}}}}}},
      {R::spiked_pauldron, {wind, {"Spiked Pauldron", "A shove does {0}, and costs {1} less stamina.",
        {{{W::shove, D::harm, 35}, {W::always, D::shove_cost, -1}}}}, 10}},
      {R::traitors_coin, {wind, {"Traitor's Coin",
        "Foes hit each other {0}% harder. A shove inflicts {1} Weak.",
        {{{W::always, D::treachery, 100}, {W::shove, D::weaken, 3}}}}, 80}},
      {R::eagle_feather, {wind, {"Eagle Feather", "From the far ground you hit {0}% harder.",
        {{{W::striking, D::might, 80, {}, Need::far}}}}, 260}},

      {R::spiked_shield, {wall, {"Spiked Shield",
        "While you Defend, whoever strikes you up close takes {0}.",
        {{{W::block, D::harm, 100, {}, Need::close}}}}}},
      {R::mirror_shield, {wall, {"Mirror Shield",
        "While you Defend, {0}% of every shot and spell flies back.",
        {{{W::block, D::reflect, 90, {}, Need::shot}}}}}},
      {R::grudge_stone, {wall, {"Grudge Stone", "After you Defend, your next blow is {0}% harder.",
        {{{W::defend, D::prime, 45}}}}}},
      {R::tower_shield, {wall, {"Tower Shield", "Defend stops a further {0}% of each blow.",
        {{{W::always, D::guard, 14}}}}}},
      {R::iron_boots, {wall, {"Iron Boots",
        "No blow moves you. In a turn with no step, blows are {1}% softer.",
        {{{W::always, D::footing, 1}, {W::struck, D::soften, 15, {}, Need::still}}}}, 80}},
      {R::sand_pouch, {wall, {"Sand Pouch", "Defend inflicts {0} Weak on every foe.",
        {{{W::defend, D::weaken, 2, Whom::all}}}}, 130}},

      {R::laurel, {crowd, {"Laurel", "You win the crowd's favour {0}% faster.",
        {{{W::always, D::favour_gain, 100}}}}}},
      {R::golden_purse, {crowd, {"Golden Purse", "Foes drop {0}% more gold.",
        {{{W::always, D::gold_gain, 30}}}}}},
      {R::hourglass, {crowd, {"Hourglass", "Heal is ready {0} turns sooner.",
        {{{W::always, D::flask_wait, -2}}}}}},
      {R::victors_cup, {crowd, {"Victor's Cup", "An ovation heals you {0}.",
        {{{W::ovation, D::heal, 12}}}}}},
      {R::war_horn, {crowd, {"War Horn", "An ovation does {0} to every foe, and inflicts {1} Weak.",
        {{{W::ovation, D::harm, 110, Whom::all}, {W::ovation, D::weaken, 2, Whom::all}}}}, 260}},
      {R::herb_pouch, {crowd, {"Herb Pouch", "Every win heals you {0}.",
        {{{W::fight_won, D::heal, 9}}}}}},
  };
  // clang-format on
  return relics[relic];
}

}  // namespace gladiator
