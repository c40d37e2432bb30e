// Reversi Fight between two friends in a room. Neither can undo a move or ask for a hint.
#pragma once

#include "engine/net/online.hpp"
#include "games/reversi/rules/game.hpp"

namespace reversi {

struct Online {
  using Rules = reversi::Rules;

  static net::Seating seating(const std::string& /*mode*/) { return {.seats = 2, .fewest = 2}; }
  static std::vector<net::RoomOption> options();
  static Setup setup(const net::Booking& booking);
  static Bot stand_in(const Setup& setup, int seat);
  static void hold(State& state, int seat, net::Hold hold);
  /// The score of a match's first game, by the sides that its players have in the second.
  static std::optional<MatchScore> carry_over(const State& state);
  static std::optional<Action> record(const State& state, int seat);

  template <class Codec, class S>
  static void list_shared(Codec& codec, S& state) {
    std::optional<Friends> friends = as_sent(state.game.friends);
    codec(state.game.mode, state.game.side, state.game.played, state.game.step, state.board,
          state.over, friends, state.game.moves);
    if constexpr (!std::is_const_v<S>) state.game.friends = std::move(friends);
  }

  template <class Codec, class S>
  static void list_own(Codec& /*codec*/, S& /*state*/, int /*seat*/) {}

  template <class Codec, class E>
  static void list_event(Codec& codec, E& event) {
    codec(event.kind, event.side, event.move);
  }

  /// Of all wishes, only a move has a way onto the wire.
  template <class Codec, class I>
  static void list_input(Codec& codec, I& input) {
    bool plays = input.wish == Wish::play;
    Input move = plays ? input : Input{};
    codec(plays, move.step, move.square, move.flip);
    move.wish = plays ? Wish::play : Wish::none;
    if constexpr (!std::is_const_v<I>) input = move;
  }

  static int seats(const State& /*state*/) { return 2; }
  static void turn_to(State& state, std::optional<int> own);
  /// Events name sides, not seats.
  static void turn_to(Event& /*event*/, const State& /*state*/, std::optional<int> /*own*/) {}

 private:
  /// With clocks in whole seconds, so that a waiting board needs a snapshot only once a second, and
  /// without who is away, which the room tells.
  static std::optional<Friends> as_sent(std::optional<Friends> friends);
};

static_assert(net::Online<Online> && net::HasOptions<Online> && net::PlaysSeries<Online> &&
              net::LeavesRecords<Online>);

}  // namespace reversi
