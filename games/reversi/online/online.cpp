#include "games/reversi/online/online.hpp"

namespace reversi {
namespace {

/// A stand-in thinks between two snapshots of every other room.
constexpr std::uint32_t stand_in_nodes = 2000;

Side side_of(const Game& game, int seat) { return seat == 0 ? game.side : rival_of(game.side); }

}  // namespace

Setup Online::setup(const net::Booking& booking) {
  Game game{.seed = booking.request.seed,
            .mode = sim::named<Mode>(booking.request.mode).value_or(Mode::fight),
            .side = booking.played % 2 == 0 ? Side::yellow : Side::blue,
            .friends = Friends{}};
  for (int seat = 0; seat < 2; ++seat) {
    game.friends->names[side_of(game, seat)] = booking.people[seat].name;
  }
  return {.game = game, .most_nodes = stand_in_nodes};
}

/// The rules take the first seat for a person's, and the second for the computer's.
Bot Online::stand_in(const Setup& /*setup*/, int seat) {
  return seat == 0 ? Bot{sim::Skill::novice} : Bot{};
}

void Online::hold(State& state, int seat, net::Hold hold) {
  if (state.over) return;
  state.game.friends->played_by_bot[side_of(state.game, seat)] = hold == net::Hold::left;
}

void Online::turn_to(State& state, std::optional<int> own) {
  Game& game = state.game;
  game.side = side_of(game, own.value_or(0));
  game.played = std::clamp(game.played, 0, static_cast<int>(game.moves.size()));
  Friends friends = game.friends.value_or(Friends{});
  friends.onlooking = !own;
  for (const Side side : sim::all_of<Side>) {
    if (friends.played_by_bot[side]) friends.names[side] += " (bot)";
  }
  game.friends = std::move(friends);
}

}  // namespace reversi
