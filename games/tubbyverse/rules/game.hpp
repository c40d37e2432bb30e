// Tubbyverse as the engine sees it.
#pragma once

#include "engine/sim/profile.hpp"
#include "games/tubbyverse/rules/bots.hpp"
#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/rules/menu.hpp"

namespace tubbyverse {

struct Rules : sim::UsualRules<Setup, State, Input, Event, Bot>,
               sim::UsualProgress<Entry, Profile, Menu, Action> {
  /// Bodies that are in the air when it is decided still come down.
  static constexpr bool plays_on = true;
  static constexpr auto stick = &Input::move;
  static constexpr std::array timed_presses{&Input::strike, &Input::skill, &Input::dash};

  static sim::GameInfo info();
  static sim::Result<Setup> practice(const sim::Request& request);
  static std::vector<std::optional<Bot>> seats(const Setup& setup);
  static constexpr auto& start = tubbyverse::start;
  static constexpr auto& step = tubbyverse::step;
  static constexpr auto& outcome = outcome_of;
  static constexpr auto& bot = stand_in;
  static constexpr auto& think = tubbyverse::think;

  static constexpr auto& fold = tubbyverse::fold;
  static constexpr auto& add = add_entry;
  static constexpr auto& forget = forget_entry;
  static constexpr auto& conclude = tubbyverse::conclude;
  static std::vector<Entry> mends(const Profile& profile) { return profile.copies; }
  static constexpr auto& preview = preview_of;
  static constexpr auto& menu = menu_of;
  static constexpr auto& act = tubbyverse::act;
  static sim::Result<Setup> setup(const Profile& profile, const sim::Request& request);
  static Entry record(const State& state, int seat, const std::string& token);
};

static_assert(sim::KeepsProfile<Rules> && sim::Mends<Rules> && sim::PreviewsImports<Rules>);

}  // namespace tubbyverse
