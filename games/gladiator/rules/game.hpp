// Gladiator as the engine sees it. A match is a whole run.
#pragma once

#include "engine/sim/profile.hpp"
#include "games/gladiator/rules/bots.hpp"
#include "games/gladiator/rules/phases.hpp"
#include "games/gladiator/rules/profile.hpp"

namespace gladiator {

struct Rules : sim::UsualRules<Setup, State, Input, Event, Bot>,
               sim::UsualProgress<Entry, Profile, Menu> {
  static constexpr bool turn_based = true;
  /// Walking the road is no test of aim, so it names no stick.
  static constexpr std::array timed_presses{&Input::press};
  static std::uint32_t seed(const Setup& setup) { return setup.run.seed; }

  static sim::GameInfo info();
  static sim::Result<Setup> practice(const sim::Request& request);
  static constexpr auto& start = gladiator::start;
  static void step(State& state, std::span<const Input> inputs, Events& events) {
    gladiator::step(state, inputs[0], events);
  }
  static std::optional<sim::Outcome> outcome(const State& state, int /*seat*/) {
    return outcome_of(state);
  }
  static constexpr auto& bot = stand_in;
  static constexpr auto& think = gladiator::think;

  static constexpr auto& fold = gladiator::fold;
  static constexpr auto& add = add_entry;
  static constexpr auto& forget = forget_entry;
  static constexpr auto& menu = menu_of;
  /// Begins a new run, or with `run=continue` takes up the mode's unfinished one.
  static sim::Result<Setup> setup(const Profile& profile, const sim::Request& request);
  static Entry record(const State& state, int /*seat*/, const std::string& token) {
    return entry_of(state.run, token);
  }
};

static_assert(sim::KeepsProfile<Rules>);

}  // namespace gladiator
