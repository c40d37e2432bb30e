// What the engine asks of a game that plays online, beyond its rules. Such a game has a folder
// `online`, whose `online.hpp` declares `<id>::Online`.
#pragma once

#include "engine/net/codec.hpp"
#include "engine/sim/json.hpp"
#include "engine/sim/match.hpp"
#include "engine/sim/math.hpp"
#include "engine/sim/profile.hpp"

namespace net {

inline constexpr int ticks_per_snapshot = 3;

struct Person {
  std::string name;
  /// What `kit` made of the player's save, or null. It comes from the client, as the entries do.
  sim::Json kit;
};

struct Seating {
  int seats = 0;
  /// People and bots together.
  int fewest = 0;
  /// Whether bots may take seats from the start. Without them there is no quick match.
  bool bots = false;
};

/// A match as a room asks for it. People take the first seats, in order.
struct Booking {
  /// Complete.
  sim::Request request;
  /// Beyond guessing, unlike the request's seed.
  std::uint64_t secret = 0;
  std::vector<Person> people;
  int bots = 0;
  /// How many matches the room has had.
  int played = 0;
  /// In the next game of a series: what `carry_over` made of the last, whose people have the same
  /// seats again. Otherwise null.
  sim::Json carried;
};

/// Something that a room's host picks beside the mode and level, and `Booking::request` holds.
struct RoomOption {
  std::string key;
  /// The first is the default.
  std::vector<std::string> values;
};

/// A seat is `kept` for one who may come back, and `left` once a bot has it for good. In a game by
/// turns, even that one can go back to its person.
PENTACADE_ENUM(Hold, person, kept, left);

// clang-format off
template <class O, class R = typename O::Rules>
concept Online = sim::Rules<R> && requires(const Booking& booking, const std::string& mode,
                                           typename R::State& state, typename R::Seen& seen,
                                           typename R::Event& event, typename R::Input& input,
                                           const typename R::Setup& setup, Decoder& codec,
                                           int seat, std::optional<int> own) {
  { O::seating(mode) } -> std::same_as<Seating>;
  { O::setup(booking) } -> std::same_as<typename R::Setup>;
  { O::stand_in(setup, seat) } -> std::same_as<typename R::Bot>;
  O::hold(state, seat, Hold::kept);

  // What every client is told, and what only a seat's own is. Nothing else leaves the server.
  O::list_shared(codec, seen);
  O::list_own(codec, seen, seat);
  { O::seats(seen) } -> std::same_as<int>;
  // These two have as many words whatever they hold.
  O::list_event(codec, event);
  O::list_input(codec, input);

  // A view shows the first seat, so a client makes its own the first. An onlooker has none.
  O::turn_to(seen, own);
  O::turn_to(event, seen, own);
};

template <class O>
concept HasOptions = requires { { O::options() } -> std::same_as<std::vector<RoomOption>>; };

/// A game whose matches may be of several games. It gives an optional record, which is empty unless
/// the game has ended and another is to follow.
template <class O, class R = typename O::Rules>
concept PlaysSeries = requires(const typename R::State& state) { O::carry_over(state); };

/// A game that gives each decided seat a place, from 1. In any other, a loser is second.
template <class O, class R = typename O::Rules>
concept Ranks = requires(const typename R::State& state, int seat) {
  { O::rank(state, seat) } -> std::same_as<int>;
};

/// A game without accounts whose ended matches go into each player's save, as an action.
template <class O, class R = typename O::Rules>
concept LeavesRecords = requires(const typename R::State& state, int seat) {
  { O::record(state, seat) } -> std::same_as<std::optional<typename R::Action>>;
};

/// A game with secrets to come. Before each snapshot the server draws them afresh, so that nothing
/// that a client has seen can foretell them.
template <class O, class R = typename O::Rules>
concept HasSecrets = requires(typename R::State& state) { O::stir(state, std::uint64_t{}); };

/// A game whose players can move about together while their room waits.
template <class O, class R = typename O::Rules>
concept HasLobby = requires(typename R::State& state, std::vector<typename R::Event>& events,
                            const Person* person, int seat) {
  { O::lobby() } -> std::same_as<typename R::Setup>;
  // Brings a person in or dresses him anew. Null empties the seat.
  O::seat_in_lobby(state, seat, person, events);
  // While nobody steers, nothing but the clock would change. Then time passes without the rules.
  { O::is_at_rest(std::as_const(state)) } -> std::same_as<bool>;
  O::let_pass(state, int{});
};

/// A game whose progress follows the account, and whose results the server awards.
template <class O, class R = typename O::Rules>
concept Awards = sim::KeepsProfile<R> && requires(const typename R::Profile& profile,
                                                  const typename R::Entry& entry) {
  { O::kit(profile) } -> sim::Record;
  // Two devices gave one id to different entries. The id under which the later counts too, if any.
  { O::second_id(entry) } -> std::same_as<std::optional<std::string>>;
};

/// A game in real time. Its client runs ahead of the server, and sends an input for every tick.
template <class O, class R = typename O::Rules>
concept Predicts = requires(typename R::Seen& seen, const typename R::Event& event,
                            std::vector<typename R::Event>& events, typename R::Input& input,
                            typename O::Interpolator& interpolator, int seat, float share) {
  // Stands in for an input that has not come: what stays down, without the presses.
  { O::held(input) } -> std::same_as<typename R::Input>;
  // Adds the presses of one that came too late.
  O::add_presses(input, std::as_const(input));
  // One tick of the first seat and of whatever runs by the clock, deciding nobody's fate.
  O::predict(seen, input, events);
  // Whether an event from the server is one that was predicted, and whether it changes the scenery.
  { O::is_echo(event, event) } -> std::same_as<bool>;
  { O::is_cut(event) } -> std::same_as<bool>;
  // The first seat's place, and whether it is in play with nobody near enough to disturb it.
  { O::place(seen) } -> std::same_as<sim::Vec3&>;
  { O::is_alone(seen) } -> std::same_as<bool>;
  // Puts everyone else `share` of the way between two snapshots.
  interpolator.blend(seen, std::as_const(seen), std::as_const(seen), share);
  // For `pentacade load`: keeps a seat moving for little thought.
  { O::wander(seen, seat, 0) } -> std::same_as<typename R::Input>;
};
// clang-format on

/// How `turn_to` numbers seats: the first and the client's own change places.
inline int turned(int seat, std::optional<int> own) {
  return seat == own ? 0 : seat == 0 ? own.value_or(0) : seat;
}

}  // namespace net
