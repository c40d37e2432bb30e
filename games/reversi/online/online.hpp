// Reversi Fight between two friends in a room. Neither can undo a move or ask for a hint.
#pragma once

#include "engine/net/online.hpp"
#include "games/reversi/rules/game.hpp"

namespace reversi {

struct Online {
  using Rules = reversi::Rules;

  static net::Seating seating(const std::string& /*mode*/) { return {.seats = 2, .fewest = 2}; }
  static Setup setup(const net::Booking& booking);
  static Bot stand_in(const Setup& setup, int seat);
  static void hold(State& state, int seat, net::Hold hold);

  template <class Codec, class S>
  static void list_shared(Codec& codec, S& state) {
    codec(state.game.mode, state.game.side, state.game.played, state.game.step, state.board,
          state.over, state.game.friends, state.game.moves);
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
};

static_assert(net::Online<Online>);

}  // namespace reversi
