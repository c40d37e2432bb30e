#include "games/bedwars/rules/levels.hpp"

#include "games/bedwars/rules/profile.hpp"

namespace bedwars {
namespace {

using sim::ticks;

constexpr Gift reinforcements = Gift::reinforcements;
constexpr Gift healing = Gift::healing;
constexpr Gift income = Gift::income;

// clang-format off
const std::array<Level, level_count> campaign{{
  // One road, which teaches a thing an island.
  {.name = "Rise and Shine", .biome = Biome::meadow, .cunning = blunt,
   .toughness = 1.0F, .veterans = 0.05F, .par_seconds = 90,
   .raid_period = ticks(26), .raid = {.raiders = 2},
   .islands = {
     {.from = 0, .bearing = 35, .radius = 6, .boulders = 1,
      .guards = {.grunts = 6}},
     {.from = 1, .bearing = -20, .radius = 7,
      .gate = GatePlan{{.plus = 2}, {.plus = 4}},
      .guards = {.grunts = 7},
      .bed = BedPlan{reinforcements, 380, {.grunts = 4}}},
     {.from = 2, .bearing = 50, .radius = 7, .boulders = 1,
      .gate = GatePlan{{.times = 2}, {.plus = 3}},
      .guards = {.grunts = 9},
      .bed = BedPlan{healing, 900, {.grunts = 6}}},
     {.from = 3, .bearing = -15, .radius = 8, .boulders = 2,
      .gate = GatePlan{{.plus = 3}, {.times = 2}},
      .guards = {.grunts = 12},
      .bed = BedPlan{income, 1650, {.grunts = 9}}},
   }},

  // A fork: raids come down the road not taken. Runners.
  {.name = "Two Roads", .lesson = "Raiders use the road you don't",
   .biome = Biome::meadow, .cunning = blunt,
   .toughness = 1.1F, .veterans = 0.1F, .par_seconds = 95,
   .raid_period = ticks(28), .raid = {.raiders = 3},
   .islands = {
     {.from = 0, .bearing = 0, .radius = 6.5, .boulders = 1,
      .gate = GatePlan{{.plus = 3}, {.plus = 2}},
      .guards = {.grunts = 6, .runners = 2}},
     {.from = 1, .bearing = -55, .radius = 7,
      .gate = GatePlan{{.plus = 4}, {.times = 2}},
      .guards = {.grunts = 7, .runners = 3},
      .bed = BedPlan{income, 480, {.grunts = 3, .runners = 3}}},
     {.from = 1, .bearing = 55, .radius = 7, .boulders = 1,
      .gate = GatePlan{{.times = 2}, {.plus = 3}},
      .guards = {.grunts = 9, .runners = 2},
      .bed = BedPlan{reinforcements, 800, {.grunts = 5, .runners = 1}}},
     {.from = 3, .bearing = -5, .radius = 8, .boulders = 2,
      .gate = GatePlan{{.plus = 5}, {.plus = 2}},
      .guards = {.grunts = 10, .runners = 6},
      .bed = BedPlan{healing, 1400, {.grunts = 7, .runners = 4}}},
   }},

  // A ring, so raids have two ways home. Brutes.
  {.name = "Heavy Sleepers", .lesson = "Step out of the red marks",
   .biome = Biome::meadow, .cunning = flanking,
   .toughness = 1.2F, .veterans = 0.15F, .par_seconds = 105,
   .raid_period = ticks(28), .raid = {.grunts = 1, .raiders = 3},
   .islands = {
     {.from = 0, .bearing = -42, .radius = 7, .boulders = 1,
      .gate = GatePlan{{.plus = 3}, {.plus = 4}},
      .guards = {.grunts = 7, .brutes = 1},
      .bed = BedPlan{reinforcements, 520, {.grunts = 5, .runners = 1}}},
     {.from = 0, .bearing = 42, .radius = 7,
      .gate = GatePlan{{.plus = 4}, {.plus = 2}},
      .guards = {.grunts = 6, .runners = 4},
      .bed = BedPlan{income, 520, {.grunts = 3, .runners = 3}}},
     {.from = 1, .bearing = 42, .radius = 7, .also_joins = 2, .boulders = 2,
      .gate = GatePlan{{.times = 2}, {.plus = 4}},
      .guards = {.grunts = 8, .brutes = 2},
      .bed = BedPlan{healing, 800, {.grunts = 4, .brutes = 1}}},
     {.from = 3, .bearing = 10, .radius = 8, .boulders = 1,
      .gate = GatePlan{{.plus = 4}, {.times = 2}},
      .guards = {.grunts = 10, .runners = 3, .brutes = 2},
      .bed = BedPlan{income, 1050, {.grunts = 6, .runners = 2, .brutes = 1}}},
   }},

  // The meadow's boss, on a wide lawn.
  {.name = "The King's Nap", .biome = Biome::meadow, .cunning = flanking,
   .toughness = 1.3F, .veterans = 0.2F, .par_seconds = 125,
   .raid_period = ticks(30), .raid = {.grunts = 2, .raiders = 3},
   .boss = Kind::king,
   .islands = {
     {.from = 0, .bearing = -25, .radius = 7, .boulders = 1,
      .gate = GatePlan{{.plus = 4}, {.plus = 3}},
      .guards = {.grunts = 8, .runners = 3},
      .bed = BedPlan{reinforcements, 560, {.grunts = 5, .runners = 2}}},
     {.from = 1, .bearing = 40, .radius = 7, .boulders = 2,
      .gate = GatePlan{{.times = 2}, {.plus = 5}},
      .guards = {.grunts = 8, .brutes = 2},
      .bed = BedPlan{healing, 800, {.grunts = 4, .runners = 2, .brutes = 1}}},
     {.from = 2, .bearing = -10, .radius = 9.5,
      .gate = GatePlan{{.plus = 5}, {.times = 2}},
      .guards = {.grunts = 12, .runners = 4, .brutes = 2},
      .bed = BedPlan{income, 1050, {.grunts = 6, .runners = 3}}},
   }},

  // Archers, with boulders to shelter behind.
  {.name = "Cold Feet", .lesson = "Boulders stop arrows",
   .biome = Biome::frost, .cunning = flanking,
   .toughness = 1.7F, .veterans = 0.2F, .par_seconds = 100,
   .raid_period = ticks(28), .raid = {.runners = 2, .raiders = 3},
   .islands = {
     {.from = 0, .bearing = 20, .radius = 7, .boulders = 3,
      .gate = GatePlan{{.plus = 3}, {.plus = 5}},
      .guards = {.grunts = 6, .archers = 3}},
     {.from = 1, .bearing = -50, .radius = 7.5, .boulders = 3,
      .gate = GatePlan{{.plus = 4}, {.times = 2}},
      .guards = {.grunts = 8, .archers = 4},
      .bed = BedPlan{healing, 750, {.grunts = 4, .archers = 2}}},
     {.from = 1, .bearing = 60, .radius = 7.5, .boulders = 2,
      .gate = GatePlan{{.times = 2}, {.plus = 4}},
      .guards = {.grunts = 6, .runners = 4, .archers = 3},
      .bed = BedPlan{income, 750, {.grunts = 3, .runners = 3, .archers = 1}}},
     {.from = 2, .bearing = 15, .radius = 8, .boulders = 3,
      .gate = GatePlan{{.plus = 6}, {.plus = 3}},
      .guards = {.grunts = 10, .brutes = 1, .archers = 5},
      .bed = BedPlan{reinforcements, 1400, {.grunts = 6, .archers = 3}}},
   }},

  // Shield walls before archers, and raids from both sides.
  {.name = "Blanket Fort", .lesson = "Hit shields from behind",
   .biome = Biome::frost, .cunning = evasive,
   .toughness = 1.65F, .veterans = 0.25F, .par_seconds = 130,
   .raid_period = ticks(27), .raid = {.grunts = 1, .raiders = 3},
   .islands = {
     {.from = 0, .bearing = -60, .radius = 7, .boulders = 1,
      .gate = GatePlan{{.plus = 5}, {.plus = 3}},
      .guards = {.grunts = 6, .shields = 2},
      .bed = BedPlan{reinforcements, 600, {.grunts = 4}}},
     {.from = 0, .bearing = 50, .radius = 7, .boulders = 2,
      .gate = GatePlan{{.plus = 3}, {.times = 2}},
      .guards = {.grunts = 5, .shields = 2},
      .bed = BedPlan{income, 650, {.grunts = 3, .archers = 1}}},
     {.from = 2, .bearing = -20, .radius = 7.5, .boulders = 1,
      .gate = GatePlan{{.times = 2}, {.plus = 5}},
      .guards = {.grunts = 6, .runners = 3, .shields = 3},
      .bed = BedPlan{healing, 1200, {.grunts = 4, .runners = 2, .shields = 2}}},
     {.from = 3, .bearing = -70, .radius = 8, .boulders = 2,
      .gate = GatePlan{{.plus = 4}, {.plus = 6}},
      .guards = {.grunts = 8, .brutes = 1, .archers = 4, .shields = 4},
      .bed = BedPlan{income, 1600, {.grunts = 5, .archers = 2, .shields = 2}}},
   }},

  // Home lies in the middle, with a red bed on every side.
  {.name = "Snowed In", .lesson = "Stay near enough to run home",
   .biome = Biome::frost, .cunning = evasive,
   .toughness = 1.8F, .veterans = 0.3F, .par_seconds = 130,
   .raid_period = ticks(23), .raid = {.grunts = 2, .raiders = 4},
   .islands = {
     {.from = 0, .bearing = 0, .radius = 7, .boulders = 2,
      .gate = GatePlan{{.plus = 4}, {.plus = 5}},
      .guards = {.grunts = 7, .runners = 3},
      .bed = BedPlan{income, 900, {.grunts = 4, .runners = 3}}},
     {.from = 0, .bearing = 110, .radius = 7, .boulders = 1,
      .gate = GatePlan{{.times = 2}, {.plus = 4}},
      .guards = {.grunts = 6, .brutes = 1},
      .bed = BedPlan{healing, 800, {.grunts = 4, .shields = 1}}},
     {.from = 0, .bearing = -110, .radius = 7, .boulders = 3,
      .gate = GatePlan{{.plus = 4}, {.times = 2}},
      .guards = {.grunts = 6, .archers = 2, .shields = 1},
      .bed = BedPlan{reinforcements, 900, {.grunts = 4, .archers = 1}}},
     {.from = 1, .bearing = 35, .radius = 8, .boulders = 2,
      .gate = GatePlan{{.plus = 6}, {.plus = 4}},
      .guards = {.grunts = 10, .runners = 4, .brutes = 2, .archers = 3},
      .bed = BedPlan{income, 1900, {.grunts = 6, .runners = 3, .archers = 2}}},
   }},

  // A ring that leads to the frost's boss.
  {.name = "Do Not Wake", .biome = Biome::frost, .cunning = evasive,
   .toughness = 1.9F, .veterans = 0.3F, .par_seconds = 155,
   .raid_period = ticks(30), .raid = {.runners = 2, .raiders = 4},
   .boss = Kind::yeti,
   .islands = {
     {.from = 0, .bearing = -42, .radius = 7, .boulders = 2,
      .gate = GatePlan{{.plus = 5}, {.plus = 4}},
      .guards = {.grunts = 7, .archers = 2, .shields = 1},
      .bed = BedPlan{reinforcements, 950, {.grunts = 4, .archers = 2, .shields = 1}}},
     {.from = 0, .bearing = 42, .radius = 7, .boulders = 1,
      .gate = GatePlan{{.plus = 4}, {.times = 2}},
      .guards = {.grunts = 6, .runners = 5, .brutes = 1},
      .bed = BedPlan{income, 950, {.grunts = 4, .runners = 4}}},
     {.from = 2, .bearing = -42, .radius = 7, .also_joins = 1, .boulders = 2,
      .gate = GatePlan{{.times = 2}, {.plus = 6}},
      .guards = {.grunts = 8, .brutes = 2, .archers = 2},
      .bed = BedPlan{healing, 1400, {.grunts = 4, .brutes = 1, .shields = 2}}},
     {.from = 3, .bearing = -8, .radius = 9.5,
      .gate = GatePlan{{.plus = 6}, {.plus = 4}},
      .guards = {.grunts = 12, .brutes = 2, .archers = 4, .shields = 3},
      .bed = BedPlan{income, 1800, {.grunts = 6, .runners = 3, .archers = 2}}},
   }},

  // A long road, while raiders drop in behind.
  {.name = "Hot Water Bottle", .lesson = "Watch the sky over your bed",
   .biome = Biome::ember, .cunning = airborne,
   .toughness = 2.1F, .veterans = 0.35F, .par_seconds = 145,
   .raid_period = ticks(30), .raid = {.raiders = 4},
   .islands = {
     {.from = 0, .bearing = 45, .radius = 7, .boulders = 1,
      .gate = GatePlan{{.plus = 5}, {.plus = 4}},
      .guards = {.grunts = 8, .runners = 6},
      .bed = BedPlan{income, 1050, {.grunts = 4, .runners = 4}}},
     {.from = 1, .bearing = -35, .radius = 7.5, .boulders = 2,
      .gate = GatePlan{{.times = 2}, {.plus = 5}},
      .guards = {.grunts = 8, .brutes = 2, .archers = 3},
      .bed = BedPlan{reinforcements, 1500, {.grunts = 5, .brutes = 1, .archers = 2}}},
     {.from = 2, .bearing = -95, .radius = 7, .boulders = 3,
      .gate = GatePlan{{.plus = 5}, {.times = 2}},
      .guards = {.grunts = 6, .archers = 4, .shields = 4},
      .bed = BedPlan{healing, 1800, {.grunts = 4, .archers = 2, .shields = 2}}},
     {.from = 2, .bearing = 35, .radius = 8, .boulders = 1,
      .gate = GatePlan{{.plus = 6}, {.plus = 3}},
      .guards = {.grunts = 12, .runners = 5, .brutes = 3},
      .bed = BedPlan{income, 2200, {.grunts = 6, .runners = 4, .brutes = 1}}},
   }},

  // Small islands, with little room to dodge.
  {.name = "Night Shift", .biome = Biome::ember, .cunning = airborne,
   .toughness = 2.3F, .veterans = 0.4F, .par_seconds = 160,
   .raid_period = ticks(29), .raid = {.runners = 2, .raiders = 4},
   .islands = {
     {.from = 0, .bearing = -10, .radius = 6,
      .gate = GatePlan{{.plus = 4}, {.plus = 6}},
      .guards = {.grunts = 8, .brutes = 1}},
     {.from = 1, .bearing = -70, .radius = 6,
      .gate = GatePlan{{.plus = 5}, {.times = 2}},
      .guards = {.grunts = 6, .runners = 3, .archers = 1},
      .bed = BedPlan{healing, 1000, {.grunts = 4, .runners = 2, .archers = 1}}},
     {.from = 1, .bearing = 65, .radius = 6,
      .gate = GatePlan{{.times = 2}, {.plus = 4}},
      .guards = {.grunts = 6, .brutes = 1},
      .bed = BedPlan{reinforcements, 1000, {.grunts = 5, .runners = 1}}},
     {.from = 3, .bearing = -25, .radius = 6, .boulders = 1,
      .gate = GatePlan{{.plus = 4}, {.plus = 6}},
      .guards = {.grunts = 6, .archers = 4, .shields = 4},
      .bed = BedPlan{income, 2000, {.grunts = 3, .archers = 2, .shields = 3}}},
     {.from = 2, .bearing = 25, .radius = 6.5, .boulders = 1,
      .gate = GatePlan{{.plus = 6}, {.times = 2}},
      .guards = {.grunts = 8, .runners = 6, .brutes = 2},
      .bed = BedPlan{income, 2300, {.grunts = 5, .runners = 5, .brutes = 1}}},
   }},

  // Five beds round home, and the largest crowds.
  {.name = "Sleepwalkers", .biome = Biome::ember, .cunning = airborne,
   .toughness = 2.5F, .veterans = 0.4F, .par_seconds = 165,
   .raid_period = ticks(26), .raid = {.grunts = 3, .raiders = 4},
   .islands = {
     {.from = 0, .bearing = -42, .radius = 7, .boulders = 1,
      .gate = GatePlan{{.plus = 6}, {.plus = 4}},
      .guards = {.grunts = 11, .runners = 2},
      .bed = BedPlan{reinforcements, 1000, {.grunts = 7, .runners = 1}}},
     {.from = 0, .bearing = 42, .radius = 7, .boulders = 2,
      .gate = GatePlan{{.plus = 4}, {.times = 2}},
      .guards = {.grunts = 11, .archers = 2},
      .bed = BedPlan{income, 1000, {.grunts = 7, .archers = 1}}},
     {.from = 0, .bearing = 180, .radius = 7, .boulders = 1,
      .gate = GatePlan{{.times = 2}, {.plus = 5}},
      .guards = {.grunts = 9, .shields = 1},
      .bed = BedPlan{healing, 1000, {.grunts = 6, .shields = 1}}},
     {.from = 1, .bearing = 42, .radius = 7, .also_joins = 2, .boulders = 1,
      .gate = GatePlan{{.plus = 5}, {.times = 2}},
      .guards = {.grunts = 10, .runners = 6, .brutes = 2},
      .bed = BedPlan{income, 2100, {.grunts = 7, .runners = 4, .brutes = 1}}},
     {.from = 4, .bearing = 0, .radius = 8.5, .boulders = 2,
      .gate = GatePlan{{.plus = 6}, {.plus = 8}},
      .guards = {.grunts = 12, .brutes = 2, .archers = 4, .shields = 4},
      .bed = BedPlan{reinforcements, 2700, {.grunts = 8, .archers = 2, .shields = 2}}},
   }},

  // Every kind of foe, and then their lord.
  {.name = "Lights Out", .biome = Biome::ember, .cunning = airborne,
   .toughness = 2.9F, .veterans = 0.45F, .par_seconds = 190,
   .raid_period = ticks(30), .raid = {.shields = 1, .raiders = 4},
   .boss = Kind::nightmare,
   .islands = {
     {.from = 0, .bearing = 15, .radius = 7, .boulders = 1,
      .gate = GatePlan{{.plus = 6}, {.plus = 5}},
      .guards = {.grunts = 10, .runners = 4, .shields = 2},
      .bed = BedPlan{reinforcements, 1200, {.grunts = 5, .runners = 3, .shields = 1}}},
     {.from = 1, .bearing = -72, .radius = 7, .boulders = 3,
      .gate = GatePlan{{.times = 2}, {.plus = 6}},
      .guards = {.grunts = 8, .brutes = 2, .archers = 4},
      .bed = BedPlan{healing, 1800, {.grunts = 4, .brutes = 1, .archers = 3}}},
     {.from = 1, .bearing = 76, .radius = 7, .boulders = 1,
      .gate = GatePlan{{.plus = 5}, {.times = 2}},
      .guards = {.grunts = 8, .runners = 6, .shields = 4},
      .bed = BedPlan{income, 1800, {.grunts = 4, .runners = 4, .shields = 2}}},
     {.from = 1, .bearing = 2, .radius = 10,
      .gate = GatePlan{{.plus = 8}, {.times = 2}},
      .guards = {.grunts = 14, .brutes = 3, .archers = 4, .shields = 3},
      .bed = BedPlan{income, 2800, {.grunts = 7, .runners = 3, .brutes = 1, .archers = 2}}},
   }},
}};

const Level arena =
  // Waves grow without end, so their bands are worked out in endless.cpp.
  {.name = "Endless Siege", .cunning = blunt,
   .toughness = 1.0F, .veterans = 0.1F, .home_radius = 8.5F,
   .islands = {
     {.from = 0, .bearing = -45, .radius = 7, .boulders = 1,
      .gate = GatePlan{{.plus = 3}, {.plus = 4}},
      .guards = {.grunts = 5},
      .bed = BedPlan{reinforcements, 420, {.grunts = 4}}},
     {.from = 0, .bearing = 45, .radius = 7, .boulders = 2,
      .gate = GatePlan{{.plus = 4}, {.times = 2}},
      .guards = {.grunts = 5},
      .bed = BedPlan{income, 420, {.grunts = 3, .runners = 1}}},
     {.from = 0, .bearing = 135, .radius = 7, .also_joins = 2, .boulders = 1,
      .gate = GatePlan{{.times = 2}, {.plus = 3}},
      .guards = {.grunts = 5, .runners = 2},
      .bed = BedPlan{healing, 600, {.grunts = 3, .runners = 2}}},
     {.from = 0, .bearing = -135, .radius = 7, .also_joins = 1, .boulders = 2,
      .gate = GatePlan{{.plus = 2}, {.plus = 5}},
      .guards = {.grunts = 5, .brutes = 1},
      .bed = BedPlan{income, 600, {.grunts = 4, .archers = 1}}},
   }};
// clang-format on

}  // namespace

const Level& campaign_level(int number) { return campaign[number - 1]; }

const Level& endless_level() { return arena; }

std::string_view biome_name(Biome biome) {
  constexpr sim::Table<Biome, std::string_view> names{{Biome::meadow, "Clover Meadows"},
                                                      {Biome::frost, "Frosty Quilts"},
                                                      {Biome::ember, "Ember Dreams"}};
  return names[biome];
}

}  // namespace bedwars
