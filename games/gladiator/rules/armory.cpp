#include "games/gladiator/rules/armory.hpp"

#include <span>

#include "games/gladiator/rules/build.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

// clang-format off
constexpr std::array swords{
    Ware{.gear = Gear::wooden_sword, .trait = {"Wooden Sword"}, .strength = 8},
    Ware{.gear = Gear::iron_sword, .trait = {"Iron Sword"}, .price = 45, .strength = 12},
    Ware{.gear = Gear::magic_sword, .trait = {"Magic Sword", "Every hit inflicts {0} Bleed.",
         {{{When::hit, Does::bleed, 5}}}}, .price = 200, .strength = 18, .enchanted = true},
    Ware{.gear = Gear::sun_sword, .trait = {"Sunblade",
         "Every hit inflicts {0} Bleed, and Heavy Strike {1} Burn.",
         {{{When::hit, Does::bleed, 5}, {When::heavy, Does::burn, 2}}}},
         .price = 460, .strength = 26, .enchanted = true, .legendary = true}};
constexpr std::array maces{
    Ware{.gear = Gear::mace, .trait = {"Mace"}, .price = 45, .strength = 12},
    Ware{.gear = Gear::war_hammer, .trait = {"War Hammer", "Heavy Strike inflicts {0} Exposed.",
         {{{When::heavy, Does::expose, 2}}}}, .price = 190, .strength = 17},
    Ware{.gear = Gear::titan_maul, .trait = {"Titan's Maul", "Heavy Strike inflicts {0} Exposed.",
         {{{When::heavy, Does::expose, 2}}}},
         .price = 450, .strength = 23, .enchanted = true, .legendary = true}};
constexpr std::array spears{
    Ware{.gear = Gear::spear, .trait = {"Spear"}, .price = 45, .strength = 12},
    Ware{.gear = Gear::glaive, .trait = {"Glaive", "Attack inflicts {0} Bleed.",
         {{{When::attack, Does::bleed, 10}}}}, .price = 190, .strength = 18},
    Ware{.gear = Gear::storm_lance, .trait = {"Storm Lance",
         "Attack inflicts {0} Bleed, and Heavy Strike {1} Weak.",
         {{{When::attack, Does::bleed, 10}, {When::heavy, Does::weaken, 2}}}},
         .price = 450, .strength = 26, .enchanted = true, .legendary = true}};
constexpr std::array light_armours{
    Ware{.gear = Gear::tunic, .trait = {"Tunic"}, .strength = 100},
    Ware{.gear = Gear::leather, .trait = {"Leather", "",
         {{{When::always, Does::most_stamina, 1}}}}, .price = 60, .strength = 140},
    Ware{.gear = Gear::lion_pelt, .trait = {"Lion's Pelt", "",
         {{{When::always, Does::most_stamina, 1}, {When::always, Does::first_stamina, 1}}}},
         .price = 320, .strength = 200, .legendary = true}};
constexpr std::array plate_armours{
    Ware{.gear = Gear::bronze, .trait = {"Bronze"}, .price = 70, .strength = 145},
    Ware{.gear = Gear::steel, .trait = {"Steel"}, .price = 200, .strength = 180},
    Ware{.gear = Gear::aegis, .trait = {"Aegis", "A foe whose blow you Defend takes {0} Weak.",
         {{{When::block, Does::weaken, 2}}}}, .price = 400, .strength = 220, .legendary = true}};

constexpr sim::Table<Line, LineFacts> line_facts{
    {Line::sword, {{"Flurry", "Then you answer the next close blow, hit or miss, for {0}.",
        {{{When::heavy, Does::riposte, 70}}}},
      {.heavy_hits = 3, .heavy_share = 70, .step_loss = 15, .cover_loss = 10}}},
    {Line::mace, {{"Stunning Blow", "It stuns, whatever the foe meant to do.",
        {{{When::heavy, Does::stun, 1}}}},
      {.heavy_share = 150, .crushes = true, .step_loss = 20, .cover_loss = 15}}},
    {Line::spear, {{"Run Through", "It also hits the foe behind."},
      {.heavy_share = 190, .pierces = true, .step_loss = 5, .cover_loss = 5}}},
    {Line::light, {{"Footwork", "Each blow that misses you makes your next {0}% harder.",
        {{{When::dodge, Does::prime, 20}}}}}},
    {Line::plate, {{"Bulwark",
        "In a turn with no step, blows are {0}% softer. Defend gives {1} stamina.",
        {{{When::struck, Does::soften, 20, {}, Need::still}, {When::defend, Does::stamina, 1},
          {When::always, Does::step_cost, 1}}}}}},
};
// clang-format on

constexpr sim::Table<Line, std::span<const Ware>> lines{{Line::sword, swords},
                                                        {Line::mace, maces},
                                                        {Line::spear, spears},
                                                        {Line::light, light_armours},
                                                        {Line::plate, plate_armours}};

/// Each improvement adds this percentage of the last piece's strength, and of its price.
constexpr int improvement_gain = 12;
constexpr int improvement_markup = 15;

auto* owned_of(auto& run, Line line) {
  return sim::find_if(run.owned, [line](const Owned& one) { return one.line == line; });
}

}  // namespace

const LineFacts& facts_of(Line line) { return line_facts[line]; }

int rank_of(const Run& run, Line line) {
  const Owned* owned = owned_of(run, line);
  return owned ? owned->rank : 0;
}

void set_rank(Run& run, Line line, int rank) {
  if (owned_of(run, line) == nullptr) run.owned.push_back({line});
  owned_of(run, line)->rank = rank;
}

void hone(Run& run, Line line, int times) {
  int& honed = owned_of(run, line)->honed;
  honed = std::clamp(honed + times, -most_spoilt, most_honed);
}

Ware ware_of(const Run& run, Line line, int rank) {
  const int pieces = static_cast<int>(lines[line].size());
  const Owned* owned = owned_of(run, line);
  Ware ware = lines[line][std::min(rank, pieces) - 1];
  ware.improvements = std::max(0, rank - pieces);
  // A honing always shows, however slight the piece.
  const int honing = std::max(1, percent(ware.strength, honing_share));
  ware.strength = percent(ware.strength, 100 + improvement_gain * ware.improvements) +
                  (owned ? owned->honed * honing : 0);
  ware.price = percent(ware.price, 100 + improvement_markup * ware.improvements);
  ware.price = percent(ware.price, 100 + twist_total(run, Does::prices));
  return ware;
}

bool can_buy(const Run& run, Line line) {
  const int rank = rank_of(run, line);
  return rank < highest_rank && ware_of(run, line, rank + 1).price <= run.gold;
}

bool buy(Run& run, Line line) {
  if (!can_buy(run, line)) return false;
  const int rank = rank_of(run, line) + 1;
  run.gold -= ware_of(run, line, rank).price;
  set_rank(run, line, rank);
  equip(run, line);
  return true;
}

bool equip(Run& run, Line line) {
  Line& chosen = is_weapon(line) ? run.weapon : run.armour;
  if (rank_of(run, line) == 0 || chosen == line) return false;
  chosen = line;
  return true;
}

}  // namespace gladiator
