// Mr. Dude as the engine sees it.
#pragma once

#include "engine/sim/profile.hpp"
#include "games/dude/rules/bots.hpp"
#include "games/dude/rules/queries.hpp"

namespace dude {

struct Rules {
  using Setup = dude::Setup;
  using State = dude::State;
  using Seen = dude::Seen;
  using Input = dude::Input;
  using Event = dude::Event;
  using Bot = dude::Bot;

  /// The others race on once the player's own match is decided.
  static constexpr bool plays_on = true;
  static constexpr auto stick = &Input::move;
  static constexpr std::array timed_presses{&Input::jump, &Input::dive, &Input::shove};
  static std::uint32_t seed(const Setup& setup) { return setup.seed; }

  static sim::GameInfo info();
  static sim::Result<Setup> practice(const sim::Request& request);
  static std::vector<std::optional<Bot>> seats(const Setup& setup);
  static State start(const Setup& setup);
  static void step(State& state, std::span<const Input> inputs, Events& events);
  static const Seen& observe(const State& state, int /*seat*/) { return state.seen; }
  static std::optional<sim::Outcome> outcome(const State& state, int seat) {
    return outcome_of(state.seen, seat);
  }
  static Bot bot(const Setup& setup, sim::Skill skill) { return stand_in(setup, skill); }
  static Input think(Bot& bot, const Seen& seen) { return dude::think(bot, seen); }

  using Entry = dude::Entry;
  using Profile = dude::Profile;
  using Action = dude::Action;
  using Menu = dude::Menu;

  static Profile fold(std::span<const Entry> entries) { return dude::fold(entries); }
  static void add(Profile& profile, const Entry& entry) { add_entry(profile, entry); }
  static std::vector<Entry> mends(const Profile& profile) { return mends_for(profile); }
  static Menu menu(const Profile& profile) { return menu_of(profile); }
  static sim::Result<Entry> act(const Profile& profile, const Action& action) {
    return dude::act(profile, action);
  }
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
