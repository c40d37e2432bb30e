#include "games/reversi/rules/habits.hpp"

#include <algorithm>

#include "games/reversi/rules/moves.hpp"

namespace reversi {
namespace {

constexpr int opening_plies = 12;
constexpr int least_chances = 5;
/// An opening is repeated once this many earlier games had it.
constexpr int least_games = 2;

/// The moves that a habit would pick. Taking a corner is good sense, and no habit.
std::vector<Move> favoured(Habit habit, std::vector<Move> moves) {
  int most_flips = 0;
  for (const Move move : moves) most_flips = std::max(most_flips, count(move.flips));
  const std::size_t choices = moves.size();
  std::erase_if(moves, [&](Move move) {
    return habit == Habit::edges ? !has(rim & ~corners, move.square)
                                 : count(move.flips) < most_flips;
  });
  if (moves.size() == choices) moves.clear();
  return moves;
}

void tally(Tendency& leaning, Habit habit, const std::vector<Move>& moves, Move played) {
  const std::vector<Move> liked = favoured(habit, moves);
  if (liked.empty() || has(corners, played.square)) return;
  ++leaning.chances;
  leaning.taken += sim::contains(liked, played) ? 1 : 0;
  leaning.by_chance += static_cast<int>(100 * liked.size() / moves.size());
}

/// Calls `visit(ply, position, move)` for each of the player's moves.
template <class Visit>
void each_move_of(Side player, std::span<const Move> moves, const Visit& visit) {
  Board board;
  int ply = 0;
  for (const Move move : moves) {
    if (board.turn == player) visit(ply, board.position(), move);
    board = after(board, move);
    ++ply;
  }
}

template <class Customs>
auto find_custom(Customs& customs, Position position, Move move) {
  return std::find_if(customs.begin(), customs.end(), [&](const OpeningHabit& custom) {
    return custom.position == position && custom.move == move;
  });
}

}  // namespace

bool Tendency::is_habit() const {
  // Half of the way from chance to always.
  return chances >= least_chances && 200 * taken >= by_chance + 100 * chances;
}

bool Noticed::has(Habit habit) const {
  if (habit == Habit::opening) return !opening.empty();
  return (habit == Habit::edges ? edges : greed).is_habit();
}

void remember(Memory& memory, Mode mode, Side player, std::span<const Move> moves) {
  const Noticed noticed = notice(memory, mode, player, moves);
  // Older games fade, so that a player who changes is soon met afresh.
  const auto faded = [](Tendency all) {
    return Tendency{all.chances / 3, all.taken / 3, all.by_chance / 3};
  };
  memory.edges = faded(noticed.edges);
  memory.greed = faded(noticed.greed);
  each_move_of(player, moves, [&](int ply, Position position, Move move) {
    if (ply >= opening_plies) return;
    const auto known = find_custom(memory.customs, position, move);
    ++(known != memory.customs.end() ? *known
                                     : memory.customs.emplace_back(OpeningHabit{position, move}))
          .games;
  });
}

Noticed notice(const Memory& memory, Mode mode, Side player, std::span<const Move> moves) {
  Noticed noticed{memory.edges, memory.greed};
  bool on_known_ground = true;
  each_move_of(player, moves, [&](int /*ply*/, Position position, Move move) {
    const std::vector<Move> choices = all_moves(mode, position);
    tally(noticed.edges, Habit::edges, choices, move);
    tally(noticed.greed, Habit::greed, choices, move);
    const auto known = find_custom(memory.customs, position, move);
    on_known_ground =
        on_known_ground && known != memory.customs.end() && known->games >= least_games;
    if (!on_known_ground) return;
    noticed.opening_games = known->games;
    noticed.opening.push_back(move);
  });
  return noticed;
}

Expectation expect(const Memory& memory, Mode mode, Side player, std::span<const Move> moves) {
  const Noticed noticed = notice(memory, mode, player, moves);
  Expectation expectation{noticed.has(Habit::edges), noticed.has(Habit::greed)};
  const Position now = board_after(moves).position();
  for (const OpeningHabit& custom : memory.customs) {
    if (!noticed.has(Habit::opening) && custom.games < least_games) continue;
    const Bits added = now.empty() ^ custom.position.empty();
    if (count(added) == 1 && (added & now.empty()) != 0) expectation.customs.push_back(custom);
  }
  return expectation;
}

Foreseen foresee(Mode mode, const Expectation& expectation, Position position) {
  const OpeningHabit* likeliest = nullptr;
  for (const OpeningHabit& custom : expectation.customs) {
    if (custom.position != position) continue;
    if (likeliest == nullptr || custom.games > likeliest->games) likeliest = &custom;
  }
  if (likeliest != nullptr) return {Habit::opening, {likeliest->move}};
  const std::vector<Move> moves = all_moves(mode, position);
  // Nobody passes over a corner from habit.
  if ((legal_squares(position) & corners) != 0) return {};
  for (const Habit habit : {Habit::edges, Habit::greed}) {
    if (!(habit == Habit::edges ? expectation.edges : expectation.greed)) continue;
    if (auto replies = favoured(habit, moves); !replies.empty()) return {habit, std::move(replies)};
  }
  return {};
}

}  // namespace reversi
