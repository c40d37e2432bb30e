// What a player's hand does, and what the HUD and the review make of a game.
#include "games/reversi/view/view.hpp"

#include <gmock/gmock.h>

#include "engine/sim/match.hpp"
#include "games.hpp"
#include "games/reversi/view/coach.hpp"

namespace reversi {
namespace {

using scene::Vec2;
using testing::HasSubstr;

/// From a1, the line down is longer than the line across.
struct AtTwoLines : testing::Test {
  AtTwoLines() { hand.face(Mode::fight, Position{squares("c1 a5"), squares("b1 a2 a3 a4")}); }

  /// The flips of a drag from the middle of a1, or nothing where it plays no move.
  std::optional<Bits> dragged_to(Vec2 to) {
    hand.press(Vec2{0.5F, 0.5F});
    hand.point(to);
    const std::optional<Tap> tap = hand.release(to);
    return tap && tap->move ? std::optional(tap->move->flips) : std::nullopt;
  }

  Hand hand;
};

TEST_F(AtTwoLines, ATapFlipsOnTheLongestLineEvenIfTheFingerWobbles) {
  EXPECT_EQ(dragged_to({0.7F, 0.5F}), squares("a2"));
}

TEST_F(AtTwoLines, ADragTowardTheOtherNeighbourFlipsThatOne) {
  EXPECT_EQ(dragged_to({0.95F, 0.55F}), squares("b1"));
  EXPECT_EQ(dragged_to({5, 1}), squares("b1"));
}

TEST_F(AtTwoLines, ADragAwayFromBothCallsTheMoveBack) {
  EXPECT_EQ(dragged_to({-1, -1}), std::nullopt);
}

TEST_F(AtTwoLines, ATapOnAHintedSquarePlaysTheHintedFlip) {
  hand.favour({0, squares("b1")});
  EXPECT_EQ(dragged_to({0.5F, 0.5F}), squares("b1"));
  EXPECT_EQ(dragged_to({0.5F, 2}), squares("a2"));
}

TEST_F(AtTwoLines, TheKeyboardReachesEitherFlip) {
  EXPECT_FALSE(hand.tap_cursor()) << "the first key only shows the cursor";
  hand.next_flip();
  EXPECT_EQ(hand.tap_cursor()->move->flips, squares("b1"));
  for (const Vec2& stick : {Vec2{1, 0}, Vec2{1, 0}, Vec2{1, -1}, Vec2{0, -1}, Vec2{}})
    hand.steer(stick);
  EXPECT_EQ(hand.cursor(), square_named("b2"));
}

TEST_F(AtTwoLines, APressFromBeforeTheBoardChangedPlaysNothing) {
  hand.press(Vec2{0.5F, 0.5F});
  hand.face(Mode::fight, Position{squares("c1"), squares("b1")});
  EXPECT_FALSE(hand.release(Vec2{0.5F, 0.5F}));
}

struct Session {
  explicit Session(const sim::Request& request)
      : match(sim::Match<Rules>::begin(*Rules::practice(request))) {
    frame.viewport = {390, 844};
    view.begin(match.state);
  }

  void pass_ticks(int ticks) {
    for (cabinet::Pace pace; ticks > 0; --ticks) {
      view.animate();
      match.inputs[0] = view.controls(0, {}, match.state);
      match.step();
      view.follow(match.state, match.events, pace);
      if (const auto question = view.question()) view.tell(ponder(*question));
    }
  }

  void send(CommandKind kind, int index = 0) {
    view.command(0, {.kind = kind, .index = index});
    pass_ticks(1);
  }

  Panel panel() const { return view.panel(match.state, 0); }

  scene::Frame frame;
  View view{frame};
  sim::Match<Rules> match;
};

TEST(Hud, AMoveBuzzesForTwentyMillisecondsAndIsTold) {
  Session sitting({"fight", "beginner"});
  sitting.send(CommandKind::place, square_named("f5"));
  EXPECT_EQ(sitting.frame.haptic_ms, 20);
  const Panel panel = sitting.panel();
  EXPECT_EQ(panel.news.back().text, "You played f5 and flipped e5. Yellow 4, blue 1.");
  EXPECT_EQ(panel.blue.moves, 3);
  EXPECT_EQ(panel.points, 10);
  EXPECT_TRUE(panel.thinking);
}

TEST(Hud, AWrongTapIsRefusedWithItsReason) {
  Session sitting({"fight", "beginner"});
  sitting.send(CommandKind::place, square_named("d4"));
  EXPECT_EQ(sitting.panel().news.back().text, "d4 is taken.");
  EXPECT_EQ(sitting.panel().moves_played, 0);
}

TEST(Hud, AHintIsGivenOnceAndLastsUntilTheMove) {
  Session sitting({"classic", "beginner", 1, {{"nodes", "500"}}});
  sitting.send(CommandKind::hint);
  sitting.send(CommandKind::hint);
  EXPECT_EQ(sitting.panel().news.size(), 1U);
  EXPECT_FALSE(sitting.panel().can_hint);
  sitting.send(CommandKind::place, square_named(sitting.panel().news[0].text.substr(4, 2)));
  sitting.pass_ticks(60);
  EXPECT_EQ(sitting.panel().moves_played, 2);
  EXPECT_TRUE(sitting.panel().can_hint);
}

TEST(Hud, ALevelFightSaysWhoHasControlAndWhy) {
  const std::string moves = moves_text(Mode::fight, fight_won_on_control());
  const Panel panel = Session({"fight", "beginner", 1, {{"moves", moves}}}).panel();
  EXPECT_EQ(panel.outcome, sim::Outcome::win);
  EXPECT_EQ(panel.control->leader, Side::yellow);
  EXPECT_EQ(panel.control->lead, 2);
  EXPECT_EQ(panel.result->reason, "The marbles are level, and you held more corners: 3 to 1.");
}

TEST(Playout, AnswersAWrongTryAndGoesOnToTheEnd) {
  Session sitting({"fight", "beginner", 1, {{"puzzle", "course"}}});
  const State& state = sitting.match.state;
  const Square right = state.game.puzzle->answers[0].square;
  sitting.send(CommandKind::place, first_of(legal_squares(state.board.position()) ^ bit(right)));
  EXPECT_THAT(sitting.panel().puzzle->verdict, testing::Not(HasSubstr("You win")));
  const auto lead_at_the_end = [&] {
    sitting.pass_ticks(sim::ticks(14));
    const int lead = sitting.panel().yellow.discs - sitting.panel().blue.discs;
    return state.game.side == Side::yellow ? lead : -lead;
  };
  EXPECT_LE(lead_at_the_end(), 0);
  sitting.send(CommandKind::answer);
  EXPECT_THAT(sitting.panel().puzzle->verdict, HasSubstr("must pass. You win"));
  EXPECT_GT(lead_at_the_end(), 0);
}

TEST(Coach, TeachesMobilityAndThePassInAFirstFightAlone) {
  std::vector<Tip> tips;
  State state = start({});
  for (const Move move : game_to_a_pass(Mode::fight, Side::blue)) {
    state.game.moves.push_back(move);
    ++state.game.played;
    state.board = after(state.board, move);
    if (const auto tip = tip_for(state)) tips.push_back(*tip);
  }
  EXPECT_THAT(tips, testing::IsSupersetOf({Tip::one_flip, Tip::control, Tip::mobility, Tip::pass}));
  state.first_game = false;
  EXPECT_FALSE(tip_for(state));
}

TEST(Review, MarksTheMoveThatWalksIntoAWipeOutAndOffersItAgain) {
  Session sitting({"classic",
                   "beginner",
                   1,
                   {{"moves", "e6f4e3f6g5d6e7f5c5"}, {"review", "on"}, {"nodes", "3000"}}});
  ASSERT_TRUE(sitting.panel().result);
  sitting.send(CommandKind::review, 7);
  EXPECT_FALSE(sitting.panel().review->weighed);
  sitting.pass_ticks(9);
  const Review review = *sitting.panel().review;
  EXPECT_TRUE(review.weighed);
  EXPECT_EQ(review.moves[8].margin, 13);
  EXPECT_EQ(review.moves[7].margin, 13);
  EXPECT_EQ(review.moves[8].verdict, Verdict::sound);
  EXPECT_EQ(review.moves[7].verdict, Verdict::blunder);
  EXPECT_THAT(review.moves[7].better, testing::Not(testing::AnyOf("", "f5")));
  EXPECT_EQ(review.retry, "e6f4e3f6g5d6e7");
  EXPECT_EQ(review.retry_side, Side::blue);
}

TEST(Review, MakesPuzzlesOfThePlayersOwnBlunders) {
  const auto blunders_of = [](const char* side) {
    Session sitting({"classic",
                     "beginner",
                     1,
                     {{"moves", "e6f4e3f6g5d6e7f5c5"}, {"side", side}, {"nodes", "3000"}}});
    sitting.send(CommandKind::review, 0);
    sitting.pass_ticks(12);
    return *sitting.panel().review->blunders;
  };
  const auto is_last = [](const Blunder& one) { return one.moves == "e6f4e3f6g5d6e7"; };
  const std::vector<Blunder> blues = blunders_of("blue");
  ASSERT_TRUE(sim::any(blues, is_last));
  EXPECT_THAT(sim::find_if(blues, is_last)->answers,
              testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(testing::Ne("f5"))));
  EXPECT_FALSE(sim::any(blunders_of("yellow"), is_last));
}

TEST(Review, IsHardOnAThrownResultAndEasyOnASmallerWin) {
  const auto verdict = [](int best, int played, bool exact) {
    return verdict_of(Mode::classic, {{}, best * disc, played * disc, exact});
  };
  EXPECT_EQ(verdict(2, -2, true), Verdict::blunder);
  EXPECT_EQ(verdict(2, 0, true), Verdict::mistake);
  EXPECT_EQ(verdict(2, -2, false), Verdict::slip);
  EXPECT_EQ(verdict(50, 40, true), Verdict::sound);
}

TEST(Review, SaysWhatTheComputerNoticed) {
  State state = start({});
  state.game.moves = *moves_from(Mode::fight, "f5 d6");
  state.game.played = 2;
  EXPECT_THAT(Reviewer(state).review().noticed, testing::ElementsAre(HasSubstr("no habit")));
  for (int game = 0; game < 3; ++game)
    remember(state.memory, Mode::fight, Side::yellow, state.game.moves);
  state.game.baits.opening = 1;
  EXPECT_THAT(Reviewer(state).review().noticed,
              testing::ElementsAre("You opened with f5, as in 3 recent games. "
                                   "Pip changed its reply for that once."));
}

}  // namespace
}  // namespace reversi
