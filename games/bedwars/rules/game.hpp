// Bed Wars as the engine sees it.
#pragma once

#include "engine/sim/profile.hpp"
#include "games/bedwars/rules/bots.hpp"
#include "games/bedwars/rules/state.hpp"

namespace bedwars {

struct Rules : sim::UsualRules<Setup, State, Input, Event, Bot>,
               sim::UsualProgress<Entry, Profile, Menu, Action> {
  static constexpr auto stick = &Input::move;

  static sim::GameInfo info();
  static sim::Result<Setup> practice(const sim::Request& request);
  static State start(const Setup& setup);
  static void step(State& state, std::span<const Input> inputs, Events& events);
  static std::optional<sim::Outcome> outcome(const State& state, int seat);
  static Bot bot(const Setup& setup, sim::Skill skill);
  static Input think(Bot& bot, const Seen& seen);
  static bool looks(const Bot& bot) { return bot.wait <= 1; }

  static constexpr auto& fold = bedwars::fold;
  static constexpr auto& add = add_entry;
  static constexpr auto& mends = mends_for;
  static constexpr auto& menu = menu_of;
  static constexpr auto& act = act_on;
  static sim::Result<Setup> setup(const Profile& profile, const sim::Request& request);
  static Entry record(const State& state, int seat, const std::string& token);
};

static_assert(sim::KeepsProfile<Rules> && sim::Mends<Rules>);

/// Spends what gold there is on the cheapest card, again and again.
void buy_cheapest(Profile& profile);
/// What a player has bought on reaching `level`, having won each before it once. The nightmare's
/// levels count on from the campaign's.
Upgrades typical_upgrades(int level);

}  // namespace bedwars
