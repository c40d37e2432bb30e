// Reversi Fight as the engine sees it.
#pragma once

#include "engine/sim/profile.hpp"
#include "games/reversi/rules/bots.hpp"
#include "games/reversi/rules/profile.hpp"

namespace reversi {

struct Rules {
  using Setup = reversi::Setup;
  using State = reversi::State;
  using Seen = State;
  using Input = reversi::Input;
  using Event = reversi::Event;
  using Bot = reversi::Bot;

  static constexpr bool turn_based = true;

  static sim::GameInfo info();
  static sim::Result<Setup> practice(const sim::Request& request);
  static std::vector<std::optional<Bot>> seats(const Setup& setup);
  static State start(const Setup& setup) { return reversi::start(setup); }
  static void step(State& state, std::span<const Input> inputs, Events& events) {
    reversi::step(state, inputs, events);
  }
  static const Seen& observe(const State& state, int /*seat*/) { return state; }
  static std::optional<sim::Outcome> outcome(const State& state, int seat);
  static Bot bot(const Setup& /*setup*/, sim::Skill skill) { return {skill}; }
  static Input think(Bot& bot, const Seen& seen) { return reversi::think(bot, seen); }

  using Question = reversi::Question;
  using Answer = reversi::Answer;

  static std::optional<Question> question(const Bot& bot, const Seen& seen) {
    return question_of(bot, seen);
  }
  static Answer search(const Question& question) { return reversi::ponder(question); }
  static void tell(Bot& bot, const Seen& seen, const Answer& answer) {
    bot.answer = answer;
    bot.answered = seen.game.step;
  }

  using Entry = reversi::Entry;
  using Profile = reversi::Profile;
  using Action = reversi::Action;
  using Menu = reversi::Menu;

  static Profile fold(std::span<const Entry> entries) { return reversi::fold(entries); }
  static void add(Profile& profile, const Entry& entry) { add_entry(profile, entry); }
  static bool forget(Profile& profile, const std::string& id) { return forget_entry(profile, id); }
  static void conclude(Profile& profile) { reversi::conclude(profile); }
  static sim::ImportPreview<Entry> preview(const Profile& before, const Profile& after) {
    return preview_of(before, after);
  }
  static Menu menu(const Profile& profile) { return menu_of(profile); }
  static sim::Result<Entry> act(const Profile& profile, const Action& action);
  /// Begins a new game, or with `game=continue` takes up the unfinished one.
  static sim::Result<Setup> setup(const Profile& profile, const sim::Request& request);
  static Entry record(const State& state, int /*seat*/, const std::string& token) {
    return entry_of(state, token);
  }
};

static_assert(sim::KeepsProfile<Rules> && sim::Searches<Rules>);

}  // namespace reversi
