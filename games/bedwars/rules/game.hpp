// Bed Wars as the engine sees it.
#pragma once

#include "engine/sim/profile.hpp"
#include "games/bedwars/rules/bots.hpp"
#include "games/bedwars/rules/state.hpp"

namespace bedwars {

struct Rules {
  using Setup = bedwars::Setup;
  using State = bedwars::State;
  /// The game has no secrets.
  using Seen = State;
  using Input = bedwars::Input;
  using Event = bedwars::Event;
  using Bot = bedwars::Bot;

  static constexpr auto stick = &Input::move;
  static std::uint32_t seed(const Setup& setup) { return setup.seed; }

  static sim::GameInfo info();
  static sim::Result<Setup> practice(const sim::Request& request);
  static std::vector<std::optional<Bot>> seats(const Setup& /*setup*/) { return {std::nullopt}; }
  static State start(const Setup& setup);
  static void step(State& state, std::span<const Input> inputs, Events& events);
  static const Seen& observe(const State& state, int /*seat*/) { return state; }
  static std::optional<sim::Outcome> outcome(const State& state, int seat);
  static Bot bot(const Setup& setup, sim::Skill skill);
  static Input think(Bot& bot, const Seen& seen);

  using Entry = bedwars::Entry;
  using Profile = bedwars::Profile;
  using Action = bedwars::Action;
  using Menu = bedwars::Menu;

  static Profile fold(std::span<const Entry> entries) { return bedwars::fold(entries); }
  static void add(Profile& profile, const Entry& entry) { add_entry(profile, entry); }
  static std::vector<Entry> mends(const Profile& profile) { return mends_for(profile); }
  static Menu menu(const Profile& profile) { return menu_of(profile); }
  static sim::Result<Entry> act(const Profile& profile, const Action& action) {
    return buy_upgrade(profile, action);
  }
  static sim::Result<Setup> setup(const Profile& profile, const sim::Request& request);
  static Entry record(const State& state, int seat, const std::string& token);
};

static_assert(sim::KeepsProfile<Rules> && sim::Mends<Rules>);

/// What a player has bought on reaching `level`, having won each before it once.
Upgrades typical_upgrades(int level);

}  // namespace bedwars
