// How a run goes from scene to scene, a tick at a time.
#pragma once

#include "engine/sim/rules.hpp"
#include "games/gladiator/rules/combat.hpp"
#include "games/gladiator/rules/state.hpp"
#include "games/gladiator/rules/tuning.hpp"

namespace gladiator {

/// `run` has what the player chose: mode, level, rank, gladiator, renown and seed.
Run new_run(Run run);
State start(const Setup& setup);
void step(State& state, const Input& input, Events& events);
std::optional<sim::Outcome> outcome_of(const State& state);

/// Whether the scene now takes an answer.
bool is_asking(const State& state);
bool may_do(const State& state, Deed deed);
/// On the road from the waystation, he can turn back to the Armory.
bool may_shop(const Run& run);

/// The tick on which the deed or the move that is under way lands.
int impact_of(const Run& run);
/// Ticks until a blow lands that a press could turn, or nothing.
std::optional<int> ticks_to_impact(const State& state);
inline int window_of(const State& state) { return timing_window * (state.fast ? 2 : 1); }

/// These are shared by the scenes' files.
void enter(State& state, Phase scene, Events& events);
void begin_fight(State& state, Events& events);
void step_fight(State& state, const Input& input, Events& events);
void step_journey(State& state, const Input& input, Events& events);

}  // namespace gladiator
