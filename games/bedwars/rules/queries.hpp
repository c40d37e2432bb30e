// Figures that follow from a state, shared by the rules, the bots and the view.
#pragma once

#include "games/bedwars/rules/state.hpp"

namespace bedwars {

const Level& level_of(const Setup& setup);
/// Endless matches take the biomes in turn, by seed.
Biome biome_of(const Setup& setup);
/// These three grow with the waves of an endless match.
Cunning cunning_of(const State& state);
/// `progress` is the share of a level's red beds that lie behind the hero when he meets the foe.
float toughness_of(const State& state, float progress);
float toughness_of(const State& state);
float veteran_chance(const State& state);

float hero_size(const Hero& hero);
float hero_reach(const Hero& hero);
float hero_damage(const State& state);
float hero_max_health(const State& state);
float hero_speed(const State& state);
int swing_period(const Hero& hero);
/// Whether his latest swing is a whirlwind.
bool is_whirling(const Hero& hero);
int xp_needed(const Hero& hero);
int pillow_count(const Hero& hero);
/// Where one of the circling pillows is, from the hero, at a time in ticks.
Vec2 pillow_offset(const Hero& hero, int pillow, float clock);

float squad_strength(const State& state);
float squad_pace(const Hero& hero);
int squad_size(const State& state);
int foe_count(const State& state);
int beds_standing(const State& state);
const Unit* find_boss(const State& state);
/// How many would join at a door.
int recruits_at(const State& state, const Door& door);
/// The middle of a gate's left or right door.
Vec2 door_position(const Gate& gate, bool right);

int ware_price(const Hero& hero, Ware ware);
bool can_buy(const State& state, Ware ware);

struct Stars {
  bool won = false;
  bool bed_kept = false;
  bool in_time = false;

  int count() const { return int{won} + int{bed_kept} + int{in_time}; }
};

Stars stars_of(const State& state);
int score_of(const State& state);
int gold_carried_home(const State& state);

}  // namespace bedwars
