// Reversi Fight as the engine sees it.
#pragma once

#include "engine/sim/profile.hpp"
#include "games/reversi/rules/bots.hpp"
#include "games/reversi/rules/profile.hpp"

namespace reversi {

struct Rules : sim::UsualRules<Setup, State, Input, Event, Bot>,
               sim::UsualProgress<Entry, Profile, Menu, Action> {
  static constexpr bool turn_based = true;

  static sim::GameInfo info();
  static sim::Result<Setup> practice(const sim::Request& request);
  static std::vector<std::optional<Bot>> seats(const Setup& setup);
  static constexpr auto& start = reversi::start;
  static constexpr auto& step = reversi::step;
  static std::optional<sim::Outcome> outcome(const State& state, int seat);
  static Bot bot(const Setup& /*setup*/, sim::Skill skill) { return {skill}; }
  static constexpr auto& think = reversi::think;

  using Question = reversi::Question;
  using Answer = reversi::Answer;

  static constexpr auto& question = question_of;
  static constexpr auto& search_data = data_for;
  static constexpr auto& search = reversi::ponder;
  static void tell(Bot& bot, const Seen& seen, const Answer& answer) {
    bot.answer = answer;
    bot.answered = seen.game.step;
  }

  static constexpr auto& fold = reversi::fold;
  static constexpr auto& add = add_entry;
  static constexpr auto& forget = forget_entry;
  static constexpr auto& conclude = reversi::conclude;
  static constexpr auto& preview = preview_of;
  static constexpr auto& menu = menu_of;
  static sim::Result<Entry> act(const Profile& profile, const Action& action);
  /// Begins a new game, or with `game=continue` takes up the unfinished one.
  static sim::Result<Setup> setup(const Profile& profile, const sim::Request& request);
  static Entry record(const State& state, int /*seat*/, const std::string& token) {
    return entry_of(state, token);
  }
};

static_assert(sim::KeepsProfile<Rules> && sim::Searches<Rules>);

}  // namespace reversi
