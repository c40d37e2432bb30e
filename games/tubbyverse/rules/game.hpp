// Tubbyverse as the engine sees it.
#pragma once

#include "engine/sim/profile.hpp"
#include "games/tubbyverse/rules/bots.hpp"
#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/rules/menu.hpp"

namespace tubbyverse {

struct Rules {
  using Setup = tubbyverse::Setup;
  using State = tubbyverse::State;
  using Seen = State;
  using Input = tubbyverse::Input;
  using Event = tubbyverse::Event;
  using Bot = tubbyverse::Bot;

  /// Bodies that are in the air when it is decided still come down.
  static constexpr bool plays_on = true;
  static constexpr auto stick = &Input::move;
  static constexpr std::array timed_presses{&Input::strike, &Input::skill, &Input::dash};
  static std::uint32_t seed(const Setup& setup) { return setup.seed; }

  static sim::GameInfo info();
  static sim::Result<Setup> practice(const sim::Request& request);
  static std::vector<std::optional<Bot>> seats(const Setup& setup);
  static State start(const Setup& setup) { return tubbyverse::start(setup); }
  static void step(State& state, std::span<const Input> inputs, Events& events) {
    tubbyverse::step(state, inputs, events);
  }
  static const Seen& observe(const State& state, int /*seat*/) { return state; }
  static std::optional<sim::Outcome> outcome(const State& state, int seat) {
    return outcome_of(state, seat);
  }
  static Bot bot(const Setup& setup, sim::Skill skill) { return stand_in(setup, skill); }
  static Input think(Bot& bot, const Seen& seen) { return tubbyverse::think(bot, seen); }

  using Entry = tubbyverse::Entry;
  using Profile = tubbyverse::Profile;
  using Action = tubbyverse::Action;
  using Menu = tubbyverse::Menu;

  static Profile fold(std::span<const Entry> entries) { return tubbyverse::fold(entries); }
  static void add(Profile& profile, const Entry& entry) { add_entry(profile, entry); }
  static bool forget(Profile& profile, const std::string& id) { return forget_entry(profile, id); }
  static void conclude(Profile& profile) { tubbyverse::conclude(profile); }
  static std::vector<Entry> mends(const Profile& profile) { return profile.copies; }
  static sim::ImportPreview<Entry> preview(const Profile& before, const Profile& after) {
    return preview_of(before, after);
  }
  static Menu menu(const Profile& profile) { return menu_of(profile); }
  static sim::Result<Entry> act(const Profile& profile, const Action& action) {
    return tubbyverse::act(profile, action);
  }
  static sim::Result<Setup> setup(const Profile& profile, const sim::Request& request);
  static Entry record(const State& state, int seat, const std::string& token);
};

static_assert(sim::KeepsProfile<Rules> && sim::Mends<Rules> && sim::PreviewsImports<Rules>);

}  // namespace tubbyverse
