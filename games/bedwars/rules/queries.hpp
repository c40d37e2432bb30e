// Figures that follow from a state, shared by the rules, the bots and the view.
#pragma once

#include "games/bedwars/rules/state.hpp"

namespace bedwars {

const Level& level_of(const Setup& setup);
/// Endless matches take the biomes in turn, by seed.
Biome biome_of(const Setup& setup);
/// These five grow through a match.
Cunning cunning_of(const State& state);
float toughness_of(const State& state);
/// What multiplies their health once more past par.
float fury_of(const State& state);
/// What multiplies the foes' damage.
float ferocity_of(const State& state);
float veteran_chance(const State& state);
/// The share of the hero's full health that a marked blow takes.
float marked_share(const State& state);
bool is_worth_a_reward(const Unit& foe);

float hero_size(const Hero& hero);
float hero_reach(const Hero& hero);
float hero_damage(const State& state);
float hero_max_health(const State& state);
float hero_speed(const State& state);
int swing_period(const Hero& hero);
/// Whether he is standing or running as his attack needs.
bool is_in_stance(const Hero& hero);
/// Whether his latest attack is a whirlwind.
bool is_whirling(const Hero& hero);
/// Of the circle that the commander's latest attack hits, about `swing_target`.
float banner_radius(const Hero& hero);
/// How many foes an archer's bolt passes through.
int bolt_pierces(const Hero& hero);
int xp_needed(const Hero& hero);
int pillow_count(const Hero& hero);
/// Where one of the circling pillows is, from the hero, at a time in ticks.
Vec2 pillow_offset(const Hero& hero, int pillow, float clock);

bool has_evolved(const Hero& hero, Evolution weapon);
/// Whether he has a slot for a perk, or holds it already.
bool has_room_for(const Hero& hero, Perk perk);
/// How many more picks would give him a weapon, or nothing if his slots cannot hold its pair.
std::optional<int> picks_short_of(const Hero& hero, Evolution weapon);
/// Of what it covers at an age in ticks.
float spell_radius(Evolution weapon, float age);

float squad_strength(const State& state);
float squad_pace(const Hero& hero);
/// Sentries are no part of it.
bool is_in_squad(const Unit& unit);
int squad_size(const State& state);
int foe_count(const State& state);
int red_beds(const State& state);
const Unit* find_boss(const State& state);
/// How many would join at a door. In a full squad they take the places of other kinds.
int recruits_at(const State& state, const Door& door);
/// The middle of a gate's left or right door.
Vec2 door_position(const Gate& gate, bool right);

int ware_price(const Hero& hero, Ware ware);
bool can_buy(const State& state, Ware ware);
/// On its pad, or against its foundation.
bool is_on_plot(const Hero& hero, const Plot& plot);
/// He is attacking, or a foe is upon him.
bool is_fighting(const State& state);
/// Of its next tier. Nothing while its bed is red, and at the top tier.
std::optional<int> plot_price(const State& state, const Plot& plot);

}  // namespace bedwars
