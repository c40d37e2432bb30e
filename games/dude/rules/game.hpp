// Mr. Dude as the engine sees it.
#pragma once

#include "engine/sim/profile.hpp"
#include "games/dude/rules/bots.hpp"
#include "games/dude/rules/queries.hpp"

namespace dude {

struct Rules : sim::UsualRules<Setup, State, Input, Event, Bot>,
               sim::UsualProgress<Entry, Profile, Menu, Action> {
  using Seen = dude::Seen;

  /// The others race on once the player's own match is decided.
  static constexpr bool plays_on = true;
  static constexpr auto stick = &Input::move;
  static constexpr std::array timed_presses{&Input::jump, &Input::dive, &Input::shove};

  static sim::GameInfo info();
  static sim::Result<Setup> practice(const sim::Request& request);
  static std::vector<std::optional<Bot>> seats(const Setup& setup);
  static State start(const Setup& setup);
  static void step(State& state, std::span<const Input> inputs, Events& events);
  static const Seen& observe(const State& state, int /*seat*/) { return state.seen; }
  static std::optional<sim::Outcome> outcome(const State& state, int seat) {
    return outcome_of(state.seen, seat);
  }
  static bool is_skipping(const State& state) { return state.skipping; }
  static constexpr auto& bot = stand_in;
  static constexpr auto& think = dude::think;

  static constexpr auto& fold = dude::fold;
  static constexpr auto& add = add_entry;
  static constexpr auto& mends = mends_for;
  static constexpr auto& menu = menu_of;
  static constexpr auto& act = dude::act;
  static sim::Result<Setup> setup(const Profile& profile, const sim::Request& request);
  static Entry record(const State& state, int seat, const std::string& token) {
    return entry_of(result_of(state.seen, seat), token);
  }
};

/// One tick of the first seat and of what runs by the clock, from what is seen alone. It is the
/// part of a step that a client can know ahead of its server, and it decides nobody's status.
void predict(Seen& seen, const Input& input, Events& events);

static_assert(sim::KeepsProfile<Rules> && sim::Mends<Rules> && sim::KnowsTheDate<Rules>);

}  // namespace dude
