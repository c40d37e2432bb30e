#include "games/reversi/online/online.hpp"

#include "engine/sim/settings.hpp"
#include "games/reversi/rules/notation.hpp"

namespace reversi {
namespace {

/// A stand-in thinks between two snapshots of every other room.
constexpr std::uint32_t stand_in_nodes = 2000;

struct TimeControl {
  std::string_view name;
  int minutes = 0;
  int seconds_a_move = 0;
};

constexpr TimeControl time_controls[] = {{.name = "1+1", .minutes = 1, .seconds_a_move = 1},
                                         {.name = "3+2", .minutes = 3, .seconds_a_move = 2},
                                         {.name = "5", .minutes = 5},
                                         {.name = "10", .minutes = 10},
                                         {.name = "20", .minutes = 20}};

std::optional<Clocks> clocks_named(std::string_view name) {
  for (const TimeControl& control : time_controls) {
    if (control.name != name) continue;
    const int ticks = control.minutes * 60 * sim::ticks_per_second;
    return Clocks{.ticks_left = {{Side::yellow, ticks}, {Side::blue, ticks}},
                  .ticks_a_move = control.seconds_a_move * sim::ticks_per_second};
  }
  return std::nullopt;
}

Side side_of(const Game& game, int seat) { return seat == 0 ? game.side : rival_of(game.side); }

std::string shown_name(const Friends& friends, Side side) {
  return friends.names[side] + (friends.played_by_bot[side] ? " (bot)" : "");
}

}  // namespace

std::vector<net::RoomOption> Online::options() {
  net::RoomOption clock{"clock", {"off"}};
  for (const TimeControl& control : time_controls) clock.values.emplace_back(control.name);
  return {clock, {"games", {"1", "2"}}};
}

Setup Online::setup(const net::Booking& booking) {
  sim::Settings settings(booking.request);
  Friends friends{.clocks = clocks_named(settings.text("clock").value_or("")),
                  .in_match = settings.text("games") == "2"};
  if (const auto first = sim::from_json<MatchScore>(booking.carried)) friends.first_game = *first;
  Game game{.seed = booking.request.seed,
            .mode = sim::named<Mode>(booking.request.mode).value_or(Mode::fight),
            .side = booking.played % 2 == 0 ? Side::yellow : Side::blue,
            .friends = friends};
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
  state.game.friends->away[side_of(state.game, seat)] = hold != net::Hold::person;
}

std::optional<MatchScore> Online::carry_over(const State& state) {
  const Friends& friends = *state.game.friends;
  if (!state.over || !friends.in_match || friends.first_game) return std::nullopt;
  MatchScore score = match_score(friends, state.board, leader_of(state.game, state.board));
  std::swap(score.half_points[Side::yellow], score.half_points[Side::blue]);
  std::swap(score.marbles[Side::yellow], score.marbles[Side::blue]);
  return score;
}

std::optional<Action> Online::record(const State& state, int seat) {
  if (!state.over) return std::nullopt;
  const Game& game = state.game;
  return Action{.friendly = Friendly{.seed = game.seed,
                                     .mode = game.mode,
                                     .side = side_of(game, seat),
                                     .moves = moves_text(game.mode, game.so_far()),
                                     .yellow = shown_name(*game.friends, Side::yellow),
                                     .blue = shown_name(*game.friends, Side::blue),
                                     .by_bot = game.friends->played_by_bot[side_of(game, seat)]}};
}

std::optional<Friends> Online::as_sent(std::optional<Friends> friends) {
  if (friends) friends->away = {};
  if (!friends || !friends->clocks) return friends;
  for (int& ticks : friends->clocks->ticks_left.rows) {
    ticks = whole_seconds(ticks) * sim::ticks_per_second;
  }
  return friends;
}

void Online::turn_to(State& state, std::optional<int> own) {
  Game& game = state.game;
  game.side = side_of(game, own.value_or(0));
  game.played = std::clamp(game.played, 0, static_cast<int>(game.moves.size()));
  Friends friends = game.friends.value_or(Friends{});
  friends.onlooking = !own;
  for (const Side side : sim::all_of<Side>) friends.names[side] = shown_name(friends, side);
  // No score that a server sends can then overflow.
  for (const Side side : sim::all_of<Side>) {
    if (!friends.first_game) break;
    friends.first_game->half_points[side] = std::clamp(friends.first_game->half_points[side], 0, 2);
    friends.first_game->marbles[side] =
        std::clamp(friends.first_game->marbles[side], 0, square_count);
  }
  game.friends = std::move(friends);
}

}  // namespace reversi
