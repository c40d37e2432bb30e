// Gladiator as the engine sees it. A match is a whole run.
#pragma once

#include "engine/sim/profile.hpp"
#include "games/gladiator/rules/bots.hpp"
#include "games/gladiator/rules/phases.hpp"
#include "games/gladiator/rules/profile.hpp"

namespace gladiator {

struct Rules {
  using Setup = gladiator::Setup;
  using State = gladiator::State;
  using Seen = State;
  using Input = gladiator::Input;
  using Event = gladiator::Event;
  using Bot = gladiator::Bot;

  static constexpr bool turn_based = true;
  /// Walking the road is no test of aim, so it names no stick.
  static constexpr std::array timed_presses{&Input::press};
  static std::uint32_t seed(const Setup& setup) { return setup.run.seed; }

  static sim::GameInfo info();
  static sim::Result<Setup> practice(const sim::Request& request);
  static std::vector<std::optional<Bot>> seats(const Setup& /*setup*/) { return {std::nullopt}; }
  static State start(const Setup& setup) { return gladiator::start(setup); }
  static void step(State& state, std::span<const Input> inputs, Events& events) {
    gladiator::step(state, inputs[0], events);
  }
  static const Seen& observe(const State& state, int /*seat*/) { return state; }
  static std::optional<sim::Outcome> outcome(const State& state, int /*seat*/) {
    return outcome_of(state);
  }
  static Bot bot(const Setup& setup, sim::Skill skill) { return stand_in(setup, skill); }
  static Input think(Bot& bot, const Seen& seen) { return gladiator::think(bot, seen); }

  using Entry = gladiator::Entry;
  using Profile = gladiator::Profile;
  using Action = gladiator::Action;
  using Menu = gladiator::Menu;

  static Profile fold(std::span<const Entry> entries) { return gladiator::fold(entries); }
  static void add(Profile& profile, const Entry& entry) { add_entry(profile, entry); }
  static bool forget(Profile& profile, const std::string& id) { return forget_entry(profile, id); }
  static Menu menu(const Profile& profile) { return menu_of(profile); }
  static sim::Result<Entry> act(const Profile& profile, const Action& action);
  /// Begins a new run, or with `run=continue` takes up the mode's unfinished one.
  static sim::Result<Setup> setup(const Profile& profile, const sim::Request& request);
  static Entry record(const State& state, int /*seat*/, const std::string& token) {
    return entry_of(state.run, token);
  }
};

static_assert(sim::KeepsProfile<Rules>);

}  // namespace gladiator
