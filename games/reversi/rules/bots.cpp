#include "games/reversi/rules/bots.hpp"

#include "engine/sim/random.hpp"
#include "games/reversi/rules/flanks.hpp"
#include "games/reversi/rules/levels.hpp"
#include "games/reversi/rules/moves.hpp"

namespace reversi {
namespace {

using sim::Skill;

/// The computer lets the last move's marbles settle, and a pass be read.
constexpr int computer_pause = sim::ticks(0.7F);
constexpr int pause_after_pass = sim::ticks(1.4F);
constexpr sim::Table<Skill, int> stand_in_pauses{{Skill::idle, 0},
                                                 {Skill::random, sim::ticks(0.5F)},
                                                 {Skill::novice, sim::ticks(3)},
                                                 {Skill::expert, sim::ticks(2)},
                                                 {Skill::thumb, sim::ticks(2)}};
constexpr float novice_heeds = 0.5F;

/// Each position of a game draws afresh, so an undone move that is played again gets its old reply.
std::uint32_t seed_of(const State& state) {
  return sim::Random{state.game.seed * 0x9E3779B1ULL + state.game.played}.next();
}

bool has_turn(const Bot& bot, const State& state) {
  return !state.over && state.game.is_persons(state.board.turn) == bot.skill.has_value();
}

int pause_of(const Bot& bot, const State& state) {
  if (bot.skill) return stand_in_pauses[*bot.skill];
  const int played = state.game.played;
  const bool again =
      played > 0 && board_after(state.game.so_far().first(played - 1)).turn == state.board.turn;
  return again ? pause_after_pass : computer_pause;
}

}  // namespace

/// A first-timer takes any corner. Half of the time it heeds the first game's lesson, which in a
/// fight is to leave few replies; under the other rules it flips what it can. It sees no further.
Move novices_move(const State& state) {
  sim::Random random{seed_of(state)};
  std::vector<Move> moves = all_moves(state.game.mode, state.board.position());
  random.shuffle(moves);
  const bool heeds = random.chance(novice_heeds);
  const auto appeal = [&](Move move) {
    const int replies = count(legal_squares(state.board.position().after(move)));
    const int lesson = state.game.mode == Mode::fight ? -replies : count(move.flips);
    return (has(corners, move.square) ? 100 : 0) + (heeds ? lesson : 0);
  };
  return *std::max_element(moves.begin(), moves.end(),
                           [&](Move a, Move b) { return appeal(a) < appeal(b); });
}

Question plain_question(const State& state, std::uint32_t nodes) {
  return {.mode = state.game.mode,
          .position = state.board.position(),
          .manner = {.nodes = std::min(nodes, state.most_nodes)},
          .seed = seed_of(state)};
}

Question opponents_question(const State& state) {
  const Game& game = state.game;
  Question question = plain_question(state, 0);
  question.manner = manner_of(game.mode, game.opponent, question.position);
  question.manner.nodes = std::min(question.manner.nodes, state.most_nodes);
  if (game.played > 0) question.last = game.so_far().back().square;
  return question;
}

std::optional<Question> question_of(const Bot& bot, const State& state) {
  if (!has_turn(bot, state) || bot.answered == state.game.step) return std::nullopt;
  if (bot.skill == Skill::expert) return plain_question(state, expert_nodes);
  if (bot.skill) return std::nullopt;
  const Game& game = state.game;
  Question question = opponents_question(state);
  question.expectation = expect(state.memory, game.mode, game.side, game.so_far());
  return question;
}

Input think(const Bot& bot, const State& state) {
  if (bot.skill == Skill::idle || !has_turn(bot, state) || state.rested < pause_of(bot, state)) {
    return {};
  }
  Answer chosen = bot.answer;
  if (bot.skill == Skill::random) {
    const std::vector<Move> moves = all_moves(state.game.mode, state.board.position());
    chosen.move = sim::Random{seed_of(state)}.pick(moves);
  } else if (bot.skill == Skill::novice) {
    chosen.move = novices_move(state);
  } else if (bot.answered != state.game.step) {
    return {};
  }
  return {Wish::play, state.game.step, chosen.move.square, first_of(chosen.move.flips),
          chosen.aimed_at};
}

}  // namespace reversi
