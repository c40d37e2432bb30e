// What the engine asks of a game's rules: a pure, fixed 60 Hz step and bots that play it.
#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <utility>

#include "engine/sim/fields.hpp"
#include "engine/sim/result.hpp"

namespace sim {

PENTACADE_ENUM(Outcome, win, draw, loss);
/// Rules need no bot for `thumb`: the engine makes it of their `expert` (thumb.hpp).
PENTACADE_ENUM(Skill, idle, random, novice, expert, thumb);

/// How many people can play at one screen.
inline constexpr int most_local_seats = 8;

struct GameInfo {
  std::string id;
  std::string title;
  std::vector<std::string> modes;
  std::vector<std::string> levels;
  std::string default_level;
  PENTACADE_FIELDS(GameInfo, id, title, modes, levels, default_level)
};

/// For a game's lists of modes and levels.
template <NamedEnum E>
std::vector<std::string> names_of() {
  std::vector<std::string> names;
  names.reserve(count_of<E>);
  for (const E value : all_of<E>) names.emplace_back(name_of(value));
  return names;
}

/// One `--set KEY=VALUE`.
struct Setting {
  std::string key;
  std::string value;
  PENTACADE_FIELDS(Setting, key, value)
};

/// A match as a link or the command line asks for it. An empty mode or level means the default.
struct Request {
  std::string mode;
  std::string level;
  std::uint32_t seed = 1;
  std::vector<Setting> settings;
  PENTACADE_FIELDS(Request, mode, level, seed, settings)
};

/// Fills in the defaults, and refuses a mode or level that the game lacks.
Result<Request> complete(Request request, const GameInfo& game);

/// A setting's value as a whole number within `low`..`high`.
Result<int> whole_number(const Setting& setting, int low, int high);

// clang-format off
template <class R>
concept Rules = requires(const Request& request, const typename R::Setup& setup,
                         typename R::State& state, const typename R::Seen& seen,
                         std::span<const typename R::Input> inputs,
                         std::vector<typename R::Event>& events, typename R::Bot& bot,
                         int seat, Skill skill) {
  { R::info() } -> std::same_as<GameInfo>;
  // The match with the upgrades that a player typically has by then. `request` is complete.
  { R::practice(request) } -> std::same_as<Result<typename R::Setup>>;
  // One entry a seat: its bot, or nothing for a person.
  { R::seats(setup) } -> std::same_as<std::vector<std::optional<typename R::Bot>>>;
  { R::start(setup) } -> std::same_as<typename R::State>;
  // Takes one input a seat, of any value, and appends what happened.
  R::step(state, inputs, events);
  { R::observe(state, seat) } -> std::convertible_to<const typename R::Seen&>;
  { R::outcome(state, seat) } -> std::same_as<std::optional<Outcome>>;
  { R::bot(setup, skill) } -> std::same_as<typename R::Bot>;
  { R::think(bot, seen) } -> std::same_as<typename R::Input>;
};
// clang-format on

/// Names a game's types, and serves one of a single seat and no secrets. Others hide what differs.
template <class SetupType, class StateType, class InputType, class EventType, class BotType>
struct UsualRules {
  using Setup = SetupType;
  using State = StateType;
  using Seen = State;
  using Input = InputType;
  using Event = EventType;
  using Bot = BotType;

  static std::uint32_t seed(const Setup& setup) { return setup.seed; }
  static std::vector<std::optional<Bot>> seats(const Setup& /*setup*/) { return {std::nullopt}; }
  static const State& observe(const State& state, int /*seat*/) { return state; }
};

/// Rules whose other seats go on after the outcomes of those at the screen, and are worth watching.
template <class R>
concept PlaysOn = R::plays_on;

/// Rules that wait for the player, so that an idle one's match never ends.
template <class R>
concept TurnBased = R::turn_based;

// clang-format off
/// Rules with a slow bot. It puts a question, whose answer is a pure function that a worker can run.
template <class R>
concept Searches = requires(typename R::Bot& bot, const typename R::Seen& seen,
                            const typename R::Question& question,
                            const typename R::Answer& answer) {
  // What the bot must know before it next thinks, if anything. Asking changes nothing.
  { R::question(std::as_const(bot), seen) } -> std::same_as<std::optional<typename R::Question>>;
  { R::search(question) } -> std::same_as<typename R::Answer>;
  R::tell(bot, seen, answer);
};
// clang-format on

}  // namespace sim
