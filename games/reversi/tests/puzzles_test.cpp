// The puzzles that come with the game, and how a player is served them.
#include <gmock/gmock.h>

#include <set>

#include "engine/sim/match.hpp"
#include "games.hpp"
#include "games/reversi/rules/game.hpp"

namespace reversi {
namespace {

using sim::Outcome;

/// By trying every line, with no help from the search.
bool forces_a_win(Mode mode, const Board& board, Side side) {
  if (is_over(board)) return leader_of({.mode = mode}, board) == side;
  const bool chooses = board.turn == side;
  for (const Move move : all_moves(mode, board.position())) {
    if (forces_a_win(mode, after(board, move), side) == chooses) return chooses;
  }
  return !chooses;
}

TEST(Puzzles, EachRuleSetHasTwoHundredAndInTheShortOnesTheAnswerAloneWins) {
  for (const Mode mode : sim::all_of<Mode>) {
    std::set<std::string> positions;
    int checked = 0;
    for (const Mined& puzzle : mined_puzzles(mode)) {
      const Board board = board_after(*moves_from(mode, puzzle.moves));
      positions.insert(position_text(board));
      if (count(board.position().empty()) > 6) continue;
      ++checked;
      for (const Move move : all_moves(mode, board.position())) {
        EXPECT_EQ(forces_a_win(mode, after(board, move), board.turn),
                  move_name(mode, move) == puzzle.answer)
            << puzzle.moves;
      }
    }
    EXPECT_GE(positions.size(), 200U);
    EXPECT_GE(checked, 50);
  }
}

TEST(Puzzles, TheCourseBeginsWithMovesThatForceAPassAtOnce) {
  ASSERT_EQ(course().size(), course_length);
  for (const Mined& lesson : course().first(2)) {
    const Board board = board_after(*moves_from(Mode::fight, lesson.moves));
    const Board next = after(board, *move_named(Mode::fight, board.position(), lesson.answer));
    EXPECT_EQ(next.turn, board.turn);
    EXPECT_FALSE(is_over(next));
  }
}

struct Solver : testing::Test {
  sim::Result<reversi::Setup> served(const char* source, const std::string& moves = "") {
    const auto seed = static_cast<std::uint32_t>(entries.size());
    return Rules::setup(fold(entries),
                        {mode, "beginner", seed, {{"puzzle", source}, {"moves", moves}}});
  }

  /// Plays the puzzle's answer or another move, and stores the try.
  Puzzle attempt(const char* source, bool right, const std::string& moves = "") {
    auto match = sim::Match<Rules>::begin(*served(source, moves));
    const Game& game = match.state.game;
    EXPECT_EQ(entry_of(match.state, "open").id, "") << "an untried puzzle leaves nothing";
    const std::vector<Move> legal = all_moves(game.mode, match.state.board.position());
    const Move move = *sim::find_if(
        legal, [&](Move one) { return sim::contains(game.puzzle->answers, one) == right; });
    match.inputs[0] = {Wish::play, game.step, move.square, first_of(move.flips)};
    match.step();
    EXPECT_EQ(match.outcome(0), right ? Outcome::win : Outcome::loss);
    entries.push_back(entry_of(match.state, std::to_string(entries.size())));
    return *game.puzzle;
  }

  PuzzleProgress progress() const {
    return fold(entries).solving.progress(*sim::named<Mode>(mode));
  }

  std::string mode = "fight";
  std::vector<Entry> entries;
};

TEST_F(Solver, GetsHarderPuzzlesForSolvingAndNoneTwice) {
  const int first = *attempt("rated", true).rating;
  for (int more = 0; more < 10; ++more) attempt("rated", true);
  EXPECT_GT(*attempt("rated", true).rating, first + 300);
  EXPECT_EQ(progress().solved, 12);
  EXPECT_FALSE(unfinished(fold(entries)));
}

TEST_F(Solver, IsRatedOnTheFirstTryAlone) {
  attempt("rated", false);
  const int fallen = progress().rating.value;
  EXPECT_LT(fallen, Rating{}.value);
  EXPECT_FALSE(attempt("again", true, entries[0].moves).rated);
  // Another device has made a first try too, and a right one.
  entries.push_back(entries[0]);
  entries.back().id = "puzzle:+elsewhere";
  entries.back().outcome = Outcome::win;
  EXPECT_EQ(progress().rating.value, fallen);
  EXPECT_EQ(progress().solved, 1);
}

TEST_F(Solver, TakesTheCourseUpAtTheFirstLessonThatIsNotDone) {
  EXPECT_EQ(attempt("course", true).lesson, 1);
  EXPECT_EQ(attempt("course", false).lesson, 2);
  EXPECT_EQ(attempt("course", true, entries.back().moves).lesson, 3);
  EXPECT_EQ(attempt("course", true).lesson, 2);
  EXPECT_EQ(progress().lessons_done, 3);
  EXPECT_EQ(progress().rating.games, 0);
}

TEST_F(Solver, GoesOnThroughTheCourseAndThenToRatedPuzzles) {
  attempt("course", false);
  for (int lesson = 2; lesson <= course_length; ++lesson)
    EXPECT_EQ(attempt("next", false, entries.back().moves).lesson, lesson);
  EXPECT_TRUE(attempt("next", false, entries.back().moves).rated);
}

TEST_F(Solver, GoesOnWithBlundersWhileAnyWaits) {
  mode = "classic";
  entries.push_back(*Rules::act({}, {Blunder{Mode::classic, "f5", {"d6"}}}));
  entries.push_back(*Rules::act({}, {Blunder{Mode::classic, "f5f6", {"e6"}}}));
  attempt("own", true);
  EXPECT_FALSE(attempt("next", true, entries.back().moves).rating);
  EXPECT_TRUE(attempt("next", true, entries.back().moves).rated);
}

TEST_F(Solver, MeetsABlunderUntilItIsPutRight) {
  mode = "classic";
  EXPECT_FALSE(served("own"));
  EXPECT_FALSE(Rules::act({}, {Blunder{Mode::classic, "f5", {"a1"}}}));
  entries.push_back(*Rules::act({}, {Blunder{Mode::classic, "f5", {"d6", "f6"}}}));
  attempt("own", false);
  EXPECT_EQ(progress().blunders, 1);
  attempt("own", true);
  EXPECT_EQ(progress().blunders, 0);
  EXPECT_EQ(progress().rating.games, 0);
}

}  // namespace
}  // namespace reversi
