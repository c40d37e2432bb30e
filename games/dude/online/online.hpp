// Mr. Dude in a room: who sits where, what goes on the wire, and what a client predicts.
#pragma once

#include "engine/net/online.hpp"
#include "games/dude/online/interpolator.hpp"
#include "games/dude/online/wire.hpp"
#include "games/dude/rules/game.hpp"

namespace dude {

struct Online : Wire {
  using Rules = dude::Rules;
  using Interpolator = dude::Interpolator;

  static net::Seating seating(const std::string& mode);
  static std::vector<net::RoomOption> options();
  static Setup setup(const net::Booking& booking);
  static Bot stand_in(const Setup& setup, int seat) { return rival(setup, seat); }
  static void hold(State& state, int seat, net::Hold hold);
  static int rank(const State& state, int seat) { return result_of(state.seen, seat).place; }
  static void stir(State& state, std::uint64_t luck) { state.secrets = {luck}; }

  static Setup lobby();
  static void seat_in_lobby(State& state, int seat, const net::Person* person, Events& events);
  static bool is_at_rest(const State& state);
  static void let_pass(State& state, int ticks) { state.seen.tick += ticks; }

  static Kit kit(const Profile& profile) { return kit_of(profile); }
  static std::optional<std::string> second_id(const Entry& entry);

  /// A snapshot with more than can play has no seat for anyone, and is refused.
  static int seats(const Seen& seen) { return seen.seats() <= most_seats ? seen.seats() : 0; }
  static void turn_to(Seen& seen, std::optional<int> own);
  static void turn_to(Event& event, const Seen& seen, std::optional<int> own);

  static Input held(const Input& last) { return {.move = last.move}; }
  static void add_presses(Input& input, const Input& late);
  static void predict(Seen& seen, const Input& input, Events& events) {
    dude::predict(seen, input, events);
  }
  static bool is_echo(const Event& predicted, const Event& told);
  static bool is_cut(const Event& event) { return event.what == EventKind::arena_opened; }
  static Vec3& place(Seen& seen) { return seen.players[0].body.position; }
  static bool is_alone(const Seen& seen);
  static Input wander(const Seen& seen, int seat, int tick);
};

static_assert(net::Online<Online> && net::Predicts<Online> && net::HasLobby<Online> &&
              net::HasSecrets<Online> && net::Awards<Online> && net::HasOptions<Online> &&
              net::Ranks<Online>);

}  // namespace dude
