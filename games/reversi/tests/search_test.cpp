// Moves and the search, held against plain versions of themselves.
#include <gmock/gmock.h>

#include <numeric>

#include "../../tests/soak.hpp"
#include "games.hpp"
#include "games/reversi/rules/problems.hpp"
#include "games/reversi/rules/search/analysis.hpp"
#include "games/reversi/rules/search/stability.hpp"

namespace reversi {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct EachRuleSet : testing::TestWithParam<Mode> {
  static Analysis analysed(const SearchRequest& inquiry) {
    return analyse(Evaluation::fitted(GetParam()), inquiry);
  }
};
INSTANTIATE_TEST_SUITE_P(Reversi, EachRuleSet, testing::ValuesIn(sim::all_of<Mode>),
                         [](const auto& run) { return std::string(sim::name_of(run.param)); });

Position scattered(sim::Random& random) {
  Position position;
  for (Square square = 0; square < square_count; ++square) {
    const int draw = random.below(7);
    if (draw > 0) (draw < 3 ? position.mover : position.other) |= bit(square);
  }
  return position;
}

TEST_P(EachRuleSet, FindsTheMovesThatWalkingEachLineFinds) {
  sim::Random random{1};
  for (int trial = 0; trial < 400; ++trial) {
    const Position position = scattered(random);
    for (Square square = 0; square < square_count; ++square) {
      const std::vector<Move> walked = walked_moves(GetParam(), position, square);
      ASSERT_THAT(moves_at(GetParam(), position, square),
                  testing::UnorderedElementsAreArray(walked));
      ASSERT_EQ(has(legal_squares(position), square), !walked.empty());
    }
  }
}

TEST(Flanks, AreTheSameForTwoBoardsAtOnce) {
  sim::Random random{2};
  for (int trial = 0; trial < 2000; ++trial) {
    const Position position = scattered(random);
    const Position second = scattered(random);
    const TwoBoards both = flanking_squares(position, second);
    ASSERT_EQ(both[0], flanking_squares(position));
    ASSERT_EQ(both[1], flanking_squares(second));
  }
}

TEST(Moves, AFightOffersOneNeighbourALineAndTheLongestLineFirst) {
  const Position position{squares("c1 a5"), squares("b1 a2 a3 a4")};
  EXPECT_THAT(moves_at(Mode::fight, position, 0),
              ElementsAre(Move{0, squares("a2")}, Move{0, squares("b1")}));
  EXPECT_THAT(moves_at(Mode::brawl, position, 0), ElementsAre(Move{0, squares("a2 b1")}));
  EXPECT_THAT(moves_at(Mode::classic, position, 0), ElementsAre(Move{0, position.other}));
}

int minimax(Mode mode, Position position) {
  const std::vector<Move> moves = all_moves(mode, position);
  if (moves.empty() && legal_squares(position.passed()) == 0) return final_worth(mode, position);
  int best = moves.empty() ? -minimax(mode, position.passed()) : -boundless;
  for (const Move move : moves) best = std::max(best, -minimax(mode, position.after(move)));
  return best;
}

TEST_P(EachRuleSet, SolvesAnEndgameAsMinimaxDoes) {
  for (int seed = 0; seed < games::sized(18, 90); ++seed) {
    const int empties = seed % (GetParam() == Mode::fight ? 8 : 9);
    const Position position = random_position(GetParam(), seed, empties);
    for (const Position side : {position, position.passed()}) {
      const Analysis analysis =
          analysed({.position = side, .margin = seed % 2 == 0 ? 0 : 9 * disc});
      ASSERT_TRUE(analysis.exact);
      ASSERT_EQ(analysis.score, minimax(GetParam(), side) * disc) << seed;
      for (const ScoredMove& one : analysis.moves) {
        ASSERT_EQ(one.score, -minimax(GetParam(), side.after(one.move)) * disc) << seed;
      }
    }
  }
}

/// A fight's end by the letter of the rules: the lead in marbles, then who has control.
using Ending = std::pair<int, int>;
Ending reversed(Ending ending) { return {-ending.first, -ending.second}; }

Ending fought_out(Position position) {
  const std::vector<Move> moves = all_moves(Mode::fight, position);
  if (moves.empty() && legal_squares(position.passed()) != 0) {
    return reversed(fought_out(position.passed()));
  }
  const int lead = lead_of(position);
  if (moves.empty()) return {lead, lead == 0 ? std::clamp(control_of(position), -1, 1) : 0};
  Ending best{-boundless, 0};
  for (const Move move : moves) best = std::max(best, reversed(fought_out(position.after(move))));
  return best;
}

/// Any discs at all, in nearly equal numbers, so that leads of one and two come up as well.
Position nearly_level(sim::Random& random, int empties) {
  std::vector<Square> order(square_count);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  const int own = (square_count - empties) / 2 - 1 + random.below(3);
  Position position;
  for (int at = empties; at < square_count; ++at) {
    (at < empties + own ? position.mover : position.other) |= bit(order[at]);
  }
  return position;
}

TEST(Fight, IsPlayedForMarblesAndThenForControl) {
  sim::Random random{3};
  int on_control = 0;
  for (int trial = 0; trial < games::sized(140, 1400); ++trial) {
    const Position position = trial % 2 == 0 ? nearly_level(random, trial % 7)
                                             : random_position(Mode::fight, trial, trial % 7);
    const Ending ending = fought_out(position);
    const Analysis analysis = analyse(Evaluation::fitted(Mode::fight), {position});
    ASSERT_EQ(analysis.score <=> 0, ending <=> Ending{}) << trial;
    ASSERT_EQ(solve(Mode::fight, position).score, ending.first) << trial;
    if (analysis.moves.empty()) continue;
    ASSERT_EQ(reversed(fought_out(position.after(analysis.moves[0].move))), ending) << trial;
    on_control += ending.second != 0 ? 1 : 0;
  }
  EXPECT_GT(on_control, 30);
}

// Too deep for minimax, and deep enough for the table, the ranking and the pruned passes.
TEST_P(EachRuleSet, KeepsADeepSolutionsScoreAllTheWayToTheEnd) {
  for (std::uint32_t seed = 0; seed < 4; ++seed) {
    Position position = random_position(GetParam(), seed, GetParam() == Mode::fight ? 13 : 15);
    Score expected = analysed({position}).score;
    while (legal_squares(position) != 0 || legal_squares(position.passed()) != 0) {
      const Analysis analysis = analysed({.position = position, .seed = seed + 1});
      ASSERT_EQ(analysis.score, expected) << seed;
      position =
          analysis.moves.empty() ? position.passed() : position.after(analysis.moves[0].move);
      expected = -expected;
    }
    EXPECT_EQ(final_worth(GetParam(), position) * disc, expected) << seed;
  }
}

// Each move's own solution comes from a new search, with other windows and an empty table.
TEST_P(EachRuleSet, SolvesAPositionAsTheBestOfItsMoves) {
  for (int seed = 0; seed < games::sized(2, 20); ++seed) {
    const Position position =
        random_position(GetParam(), seed, GetParam() == Mode::fight ? 13 : 16);
    Score best = -boundless;
    for (const Move move : all_moves(GetParam(), position)) {
      best = std::max(best, -analysed({position.after(move)}).score);
    }
    EXPECT_EQ(analysed({position}).score, best) << seed;
  }
}

TEST_P(EachRuleSet, LeavesMuchOfALargeBudgetUnspent) {
  constexpr int moves = 6;
  constexpr std::uint64_t budget = 60'000;
  std::uint64_t spent = 0;
  for (int seed = 0; seed < moves; ++seed) {
    spent += analysed({random_position(GetParam(), seed, 40), budget}).nodes;
  }
  EXPECT_LT(spent, moves * budget * 2 / 3);
}

TEST(Scores, OnlyOthelloGivesTheEmptySquaresToTheWinner) {
  const Position wiped_out{squares("d4 d5 e4"), 0};
  EXPECT_EQ(solve(Mode::classic, wiped_out).score, 64);
  EXPECT_EQ(solve(Mode::classic, wiped_out.passed()).score, -64);
  EXPECT_EQ(solve(Mode::fight, wiped_out).score, 3);
  EXPECT_EQ(solve(Mode::brawl, wiped_out).move, std::nullopt);
}

TEST_P(EachRuleSet, NeverFlipsADiscThatWasCalledStable) {
  int found = 0;
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    Board board;
    Bits stable = 0;
    for (const Move move : random_game(GetParam(), seed)) {
      for (const Side side : sim::all_of<Side>)
        stable |= stable_discs(GetParam(), board.seen_by(side));
      ASSERT_EQ(move.flips & stable, 0U) << seed;
      board = after(board, move);
    }
    found += count(stable);
  }
  EXPECT_GT(found, 200 * 32) << "most discs are stable before the last move";
}

TEST_P(EachRuleSet, ValuesATurnedOrMirroredBoardAlike) {
  const auto worth = [](Position position) {
    return Evaluation::fitted(GetParam())
        .of(Reading::of(position), legal_squares(position), legal_squares(position.passed()));
  };
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    const Position position = random_position(GetParam(), seed, 5 + static_cast<int>(seed));
    for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
      Position turned;
      for (Bits left = ~position.empty(); left != 0;) {
        const Square square = pop(left);
        (has(position.mover, square) ? turned.mover : turned.other) |=
            bit(transformed(square, symmetry));
      }
      ASSERT_EQ(worth(turned), worth(position)) << seed << " " << symmetry;
    }
  }
}

TEST(Reading, AfterAMoveIsTheReadingOfTheNewPosition) {
  const auto features = [](const Reading& reading) {
    std::vector<int> all;
    each_feature(Mode::classic, reading, 0, 0, [&](int index) { all.push_back(index); });
    return all;
  };
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    const Reading reading = Reading::of(random_position(Mode::classic, seed, 20));
    for (const Move move : all_moves(Mode::classic, reading.position)) {
      ASSERT_EQ(features(reading.after(move)), features(Reading::of(reading.position.after(move))));
    }
  }
}

TEST(Evaluation, ReadsTheWeightsThatWereWritten) {
  const std::vector<Weight> weights(distinct_weights(Mode::classic).back() + 1,
                                    {.level = -70, .slope = 3});
  const Evaluation evaluation(Mode::classic, weights_file(1, weights));
  EXPECT_EQ(evaluation.of(Reading::of(Board{}.position()), 0, 0), feature_count * (-70 - 3));
}

TEST_P(EachRuleSet, StopsNearItsBudgetWithALegalMoveAndTheSameOneEachTime) {
  for (const std::uint64_t nodes : {0, 200, 30'000}) {
    const SearchRequest inquiry{random_position(GetParam(), 3, 36), nodes};
    const Analysis analysis = analysed(inquiry);
    EXPECT_LT(analysis.nodes, nodes + nodes / 10 + 300);
    EXPECT_FALSE(analysis.exact);
    EXPECT_THAT(all_moves(GetParam(), inquiry.position), testing::Contains(analysis.moves[0].move));
    EXPECT_EQ(analysed(inquiry).moves[0].move, analysis.moves[0].move);
  }
}

TEST_P(EachRuleSet, KeepsToASmallBudgetWithTheEndInSight) {
  for (int empties = 9; empties < 14; ++empties) {
    EXPECT_LT(analysed({random_position(GetParam(), 3, empties), 600}).nodes, 1200U) << empties;
  }
}

TEST(Problems, AreReadInTheLettersThatProgramsUse) {
  const std::string rows = std::string(30, 'X') + "--" + std::string(32, 'O');
  const auto plain = read_problems(rows + " O; G4:+2;\n");
  ASSERT_TRUE(plain);
  EXPECT_EQ(count(plain->front().mover), 32);
  const std::string other = std::string(30, '*') + ".. " + std::string(32, 'o');
  const auto mixed = read_problems("% set one\r\n\r\n" + other + "\twhite\r" + rows + "o");
  ASSERT_TRUE(mixed) << mixed.error().message;
  EXPECT_THAT(*mixed, ElementsAre(plain->front(), plain->front()));
}

TEST(Problems, ThatCannotBeReadAreNamedWithTheirLine) {
  const auto fault = [](const std::string& text) { return read_problems(text).error().message; };
  const std::string rows(64, 'X');
  EXPECT_THAT(fault(rows + " X\n" + rows), HasSubstr("Line 2: it has 64 marks"));
  EXPECT_THAT(fault("X?" + rows), HasSubstr("square b1"));
  EXPECT_THAT(fault(rows + " Z"), HasSubstr("side to move"));
  EXPECT_THAT(fault("XO" + std::string(62, '-') + " X"), HasSubstr("62 empty squares"));
  EXPECT_THAT(fault("\n"), HasSubstr("no position"));
}

}  // namespace
}  // namespace reversi
