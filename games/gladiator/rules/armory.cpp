#include "games/gladiator/rules/armory.hpp"

#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {
namespace {

// clang-format off
constexpr std::array swords{
    Ware{Gear::wooden_sword, "Wooden Sword", 0, 8},
    Ware{Gear::iron_sword, "Iron Sword", 40, 12},
    Ware{.gear = Gear::magic_sword, .name = "Magic Sword", .price = 230, .strength = 19,
          .enchanted = true},
    Ware{.gear = Gear::sun_sword, .name = "Sunblade", .price = 520, .strength = 28,
          .enchanted = true, .legendary = true}};
constexpr std::array maces{
    Ware{Gear::mace, "Mace", 55, 11},
    Ware{Gear::war_hammer, "War Hammer", 170, 16},
    Ware{.gear = Gear::titan_maul, .name = "Titan's Maul", .price = 440, .strength = 22,
          .enchanted = true, .legendary = true}};
constexpr std::array spears{
    Ware{Gear::spear, "Spear", 55, 11},
    Ware{Gear::glaive, "Glaive", 190, 17},
    Ware{.gear = Gear::storm_lance, .name = "Storm Lance", .price = 460, .strength = 25,
          .enchanted = true, .legendary = true}};
constexpr std::array light_armours{
    Ware{Gear::tunic, "Tunic", 0, 100},
    Ware{Gear::leather, "Leather", 50, 140},
    Ware{.gear = Gear::lion_pelt, .name = "Lion's Pelt", .price = 340, .strength = 200,
          .legendary = true}};
constexpr std::array plate_armours{
    Ware{.gear = Gear::bronze, .name = "Bronze", .price = 90, .strength = 155, .plating = 10},
    Ware{.gear = Gear::steel, .name = "Steel", .price = 200, .strength = 200, .plating = 12},
    Ware{.gear = Gear::aegis, .name = "Aegis", .price = 420, .strength = 260, .plating = 15,
          .legendary = true}};
// clang-format on

constexpr sim::Table<Line, std::span<const Ware>> lines{{Line::sword, swords},
                                                        {Line::mace, maces},
                                                        {Line::spear, spears},
                                                        {Line::light, light_armours},
                                                        {Line::plate, plate_armours}};

constexpr sim::Table<Line, std::string_view> virtues{
    {Line::sword, "The hardest hitter"},        {Line::mace, "Crushes bones, dents plate"},
    {Line::spear, "Strikes hard from far"},     {Line::light, "More stamina, free steps"},
    {Line::plate, "Softens blows; steps tire"},
};

/// Each improvement adds this percentage of the last piece's strength, and of its price.
constexpr int improvement_gain = 12;
constexpr int improvement_markup = 15;

constexpr int plate_stamina = 3;

}  // namespace

Ware ware_of(Line line, int rank) {
  const int pieces = static_cast<int>(lines[line].size());
  Ware ware = lines[line][std::min(rank, pieces) - 1];
  ware.improvements = std::max(0, rank - pieces);
  ware.strength = percent(ware.strength, 100 + improvement_gain * ware.improvements);
  ware.price = percent(ware.price, 100 + improvement_markup * ware.improvements);
  return ware;
}

std::string_view virtue_of(Line line) { return virtues[line]; }

int rank_of(const Run& run, Line line) {
  const auto* owned = sim::find_if(run.owned, [&](const Owned& one) { return one.line == line; });
  return owned ? owned->rank : 0;
}

void set_rank(Run& run, Line line, int rank) {
  std::erase_if(run.owned, [line](const Owned& owned) { return owned.line == line; });
  run.owned.push_back({line, rank});
}

bool can_buy(const Run& run, Line line) {
  const int rank = rank_of(run, line);
  return rank < highest_rank && ware_of(line, rank + 1).price <= run.gold;
}

bool buy(Run& run, Line line) {
  if (!can_buy(run, line)) return false;
  const int rank = rank_of(run, line) + 1;
  run.gold -= ware_of(line, rank).price;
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

Build build_of(const Run& run) {
  const Ware weapon = worn(run, run.weapon);
  const Ware armour = worn(run, run.armour);
  const bool light = run.armour == Line::light;
  Build build{.weapon = run.weapon,
              .damage = weapon.strength,
              .enchanted = weapon.enchanted,
              .most_health = armour.strength,
              .plating = armour.plating,
              .first_stamina = light ? 2 : 1,
              .most_stamina = plate_stamina + (light ? 1 : 0),
              .step_stamina = light ? 0 : 1,
              .growth = growth_of(run)};
  for (const Relic relic : run.relics) build.relics |= 1U << static_cast<unsigned>(relic);
  if (build.has(Relic::war_drum)) build.first_stamina = ++build.most_stamina;
  return build;
}

int health_of(const Run& run) {
  const int health = worn(run, run.armour).strength - run.fight.wounds;
  return std::max(health, is_fighting(run.scene) || run.scene == Phase::lost ? 0 : 1);
}

}  // namespace gladiator
