// A game from its first move to the save: turns, undo, points, habits and entries.
#include "games/reversi/rules/game.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <set>

#include "engine/sim/json.hpp"
#include "engine/sim/match.hpp"
#include "games.hpp"
#include "games/reversi/rules/points.hpp"

namespace reversi {
namespace {

using Match = sim::Match<Rules>;
using testing::HasSubstr;

sim::Request request_for(Mode mode, std::vector<sim::Setting> settings = {},
                         std::uint32_t seed = 1) {
  return {std::string(sim::name_of(mode)), "beginner", seed, std::move(settings)};
}

Match begun(Mode mode, std::vector<sim::Setting> settings = {}) {
  return Match::begin(*Rules::practice(request_for(mode, std::move(settings))));
}

void ask(Match& match, Wish wish, Move move = {}) {
  const Square flip = move.flips != 0 ? first_of(move.flips) : no_square;
  match.inputs[0] = {wish, match.state.game.step, move.square, flip};
  match.step();
}

void await_turn(Match& match) {
  while (!match.state.over && !match.state.game.is_persons(match.state.board.turn)) match.step();
}

Move first_move(const Match& match) {
  return all_moves(match.state.game.mode, match.state.board.position()).front();
}

TEST(Turns, AMoveThatIsSentTwiceIsPlayedOnce) {
  Match match = begun(Mode::classic, {{"players", "2"}});
  ask(match, Wish::play, first_move(match));
  match.inputs[0].square = first_move(match).square;
  match.step();
  EXPECT_EQ(match.state.game.played, 1);
}

TEST(Turns, NobodyPlaysAnIllegalSquareOrOutOfTurn) {
  Match match = begun(Mode::fight);
  ask(match, Wish::play, {square_named("a1")});
  ask(match, Wish::play, {square_named("f5"), squares("d4")});
  EXPECT_EQ(match.state.game.played, 0);
  ask(match, Wish::play, {square_named("f5")});
  ask(match, Wish::play, first_move(match));
  EXPECT_EQ(moves_text(Mode::fight, match.state.game.moves), "f5/e5");
}

TEST(Turns, TheComputerOpensForAPlayerWhoChoseBlue) {
  Match match = begun(Mode::brawl, {{"side", "blue"}});
  await_turn(match);
  EXPECT_EQ(match.state.game.played, 1);
}

TEST(Turns, ASideWithNoMovePassesAtOnceAndItIsAnnounced) {
  std::vector<Move> moves = game_to_a_pass(Mode::fight, Side::blue);
  const Move squeeze = moves.back();
  moves.pop_back();
  Match match = begun(Mode::fight, {{"moves", moves_text(Mode::fight, moves)}});
  ask(match, Wish::play, squeeze);
  ASSERT_EQ(match.events.size(), 2U);
  EXPECT_EQ(match.events[1].kind, EventKind::passed);
  EXPECT_EQ(match.events[1].side, Side::blue);
  EXPECT_EQ(match.state.board.turn, Side::yellow);
}

TEST(Turns, EveryFightMoveChangesTheLeadByThree) {
  Board board;
  for (const Move move : random_game(Mode::fight, 7)) {
    const Board next = after(board, move);
    EXPECT_EQ(lead_of(next.seen_by(board.turn)) - lead_of(board.position()), 3);
    board = next;
  }
}

TEST(Undo, TakesBackTheReplyTooAndRedoRestoresBoth) {
  Match match = begun(Mode::classic);
  ask(match, Wish::play, first_move(match));
  await_turn(match);
  const Board reached = match.state.board;
  ask(match, Wish::undo);
  EXPECT_EQ(match.state.board, Board{});
  EXPECT_FALSE(undo_target(match.state.game));
  ask(match, Wish::redo);
  EXPECT_EQ(match.state.board, reached);
  ask(match, Wish::undo);
  ask(match, Wish::play, {square_named("f5")});
  EXPECT_FALSE(redo_target(match.state.game));
}

TEST(Undo, BetweenTwoPlayersTakesBackOneMove) {
  Match match = begun(Mode::classic, {{"players", "2"}, {"moves", "f5d6c3"}});
  ask(match, Wish::undo);
  EXPECT_EQ(match.state.game.played, 2);
}

TEST(Settings, ThatAreWrongAreNamed) {
  const auto fault = [](const sim::Setting& setting) {
    return Rules::practice(request_for(Mode::classic, {setting})).error().message;
  };
  EXPECT_THAT(fault({"moves", "f5d6a1"}), HasSubstr("Move 3, \"a1\""));
  EXPECT_THAT(fault({"side", "red"}), HasSubstr("yellow, blue"));
  EXPECT_THAT(fault({"nodes", "0"}), HasSubstr("from 1"));
}

TEST(Computer, VariesItsGamesAtEveryLevel) {
  for (const std::string& level : Rules::info().levels) {
    std::set<std::string> openings;
    for (std::uint32_t seed = 0; seed < 12; ++seed) {
      Match match = Match::begin(*Rules::practice({"classic", level, seed, {{"nodes", "3000"}}}));
      while (match.state.game.played < 8) {
        ask(match, Wish::play, first_move(match));
        await_turn(match);
      }
      openings.insert(moves_text(Mode::classic, match.state.game.moves));
    }
    EXPECT_GE(openings.size(), 4U) << level;
  }
}

Game game_of(Mode mode, const std::string& text) {
  const std::vector<Move> moves = *moves_from(mode, text);
  return {.mode = mode, .moves = moves, .played = static_cast<int>(moves.size())};
}

/// Yellow takes all thirteen discs.
const std::string shortest_win = "e6f4e3f6g5d6e7f5c5";

TEST(Points, AreGainedForCapturesLostForLossesAndEndWithTheBoard) {
  EXPECT_EQ(total_of(earnings_of(game_of(Mode::fight, "f5"))), 10);
  EXPECT_EQ(total_of(earnings_of(game_of(Mode::fight, "f5 d6"))), 5);
  Game won = game_of(Mode::classic, shortest_win);
  const auto deeds = deeds_in(won.moves);
  const int whole =
      4 * deeds[Side::yellow].captured - 2 * deeds[Side::blue].captured + 13 * 5 + 200;
  EXPECT_EQ(total_of(earnings_of(won)), whole);
  won.assisted = true;
  EXPECT_EQ(total_of(earnings_of(won)), whole - whole / 2);
  won.side = Side::blue;
  EXPECT_EQ(total_of(earnings_of(won)), 0);
}

Entry entry_for(Game game, int number, int step = 0) {
  game.number = number;
  game.step = step;
  return entry_of(start({game}), "t" + std::to_string(number));
}

TEST(Save, AddsResultsUpToARankAndARecord) {
  const Game won = game_of(Mode::classic, shortest_win);
  Game shared = won;
  shared.two_players = true;
  const Menu menu = menu_of(fold({{entry_for(won, 1), entry_for(won, 2), entry_for(shared, 3)}}));
  EXPECT_EQ(menu.points, 2 * total_of(earnings_of(won)));
  EXPECT_EQ(menu.ranks[menu.rank - 1].title, "Clay");
  for (const Ladder& ladder : menu.ladders) {
    for (const OpponentCard& card : ladder.opponents)
      EXPECT_EQ(card.record.wins, ladder.mode == Mode::classic && card.rung == 1 ? 2 : 0);
  }
}

TEST(Save, TakesUpTheLatestStepWithItsRedo) {
  Game game = game_of(Mode::fight, "f5 d6 c3");
  const Entry earlier = entry_for(game, 1, 3);
  game.played = 2;
  const Profile profile = fold({{entry_for(game, 1, 4), earlier}});
  EXPECT_THAT(profile.obsolete, testing::ElementsAre(earlier.id));
  const auto taken = Rules::setup(profile, request_for(Mode::classic, {{"game", "continue"}}));
  ASSERT_TRUE(taken);
  EXPECT_EQ(taken->game.moves, game.moves);
  EXPECT_EQ(taken->game.played, 2);
  EXPECT_GT(taken->game.step, 4);
}

TEST(Save, OffersNoGameThatANewerOneReplacedOrAnEditSpoilt) {
  const Entry open = entry_for(game_of(Mode::classic, "f5"), 1);
  const Game won = game_of(Mode::classic, shortest_win);
  EXPECT_TRUE(unfinished(fold({{open, entry_for(won, 0)}}))) << "a pasted game replaces nothing";
  EXPECT_FALSE(unfinished(fold({{open, entry_for(won, 2)}})));
  Entry spoilt = open;
  spoilt.moves = "a1";
  EXPECT_FALSE(Rules::setup(fold({{spoilt}}), request_for(Mode::classic, {{"game", "continue"}})));
}

TEST(Save, AGameThatIsTriedAgainLeavesTheRealOneToReview) {
  const Game real = game_of(Mode::classic, shortest_win);
  Game tried = game_of(Mode::classic, "d3c3b3d2e1d6d7e3f4");
  tried.tried_again = true;
  const Menu menu = menu_of(fold({{entry_for(real, 1), entry_for(tried, 2)}}));
  ASSERT_TRUE(menu.last_finished);
  EXPECT_EQ(menu.last_finished->moves, shortest_win);
}

TEST(Save, AnImportLeavesTheLongerGameToContinue) {
  const Entry here = entry_for(game_of(Mode::classic, "f5 d6"), 2);
  const auto continued_after = [&](const std::string& moves, int number) {
    const Entry theirs = entry_for(game_of(Mode::classic, moves), number);
    const auto preview = preview_of(fold({{here}}), fold({{here, theirs}}));
    EXPECT_EQ(preview.notes.size(), number > here.number ? 1U : 0U);
    std::vector<Entry> all = preview.safeguards;
    all.insert(all.end(), {here, theirs});
    return unfinished(fold(all))->played;
  };
  EXPECT_EQ(continued_after("f5", 1), 2);
  EXPECT_EQ(continued_after("f5", 3), 2);
  EXPECT_EQ(continued_after(shortest_win, 3), 2);
  EXPECT_EQ(continued_after("f5 d6 c3", 3), 3);
}

sim::Json entries_in(const std::string& name) {
  std::ifstream file(PENTACADE_SOURCE "/games/reversi/saves/" + name);
  const sim::Json save = sim::Json::parse(std::string(std::istreambuf_iterator<char>(file), {}));
  return save.at("games").at("reversi");
}

TEST(Save, WithRatingsPuzzlesARetryAndAFriendsGameOpensWhole) {
  const auto entries = sim::from_json<std::vector<Entry>>(entries_in("version-2-ladder.json"));
  ASSERT_TRUE(entries) << entries.error().message;
  const Profile profile = fold(*entries);
  const Menu menu = menu_of(profile);
  EXPECT_EQ(menu.ladders[2].opponents[2].record.wins, 1);
  EXPECT_EQ(menu.ladders[2].rating.value, 645);
  EXPECT_EQ(menu.ladders[2].puzzles.blunders, 1);
  EXPECT_EQ(menu.ladders[1].puzzles.rating.value, 400);
  EXPECT_EQ(unfinished(profile)->retry->from, 1);
  EXPECT_EQ(menu.last_finished->blue, "Host");
}

TEST(Save, FromTheFirstReleaseOpensWhole) {
  const sim::Json stored = entries_in("version-2.json");
  const auto entries = sim::from_json<std::vector<Entry>>(stored);
  ASSERT_TRUE(entries) << entries.error().message;
  const Profile profile = fold(*entries);
  EXPECT_EQ(menu_of(profile).points, 709);
  EXPECT_EQ(menu_of(profile).ladders.back().opponents[4].record.wins, 1);
  const sim::Json reopened =
      sim::to_json(entry_of(start({*unfinished(profile)}), "p0d5-zz13-k6ra"));
  for (const auto& [field, value] : stored.back().items()) {
    EXPECT_TRUE(reopened.at(field) == value) << field;
  }
}

/// Takes what the habit likes, and otherwise plays at random.
Move from_habit(const State& state, const Expectation& habit, sim::Random& random) {
  std::vector<Move> moves = foresee(state.game.mode, habit, state.board.position()).replies;
  if (moves.empty()) moves = all_moves(state.game.mode, state.board.position());
  return moves[random.below(static_cast<int>(moves.size()))];
}

State played_from_habit(Mode mode, const Expectation& habit, std::uint32_t seed) {
  sim::Request request = request_for(mode, {}, seed);
  request.level = "intermediate";
  Match match = Match::begin(*Rules::practice(request));
  sim::Random random{seed};
  while (!match.state.over) {
    ask(match, Wish::play, from_habit(match.state, habit, random));
    await_turn(match);
  }
  return match.state;
}

TEST(Habits, SeldomBeatIntermediate) {
  for (const Mode mode : sim::all_of<Mode>) {
    for (const Expectation& habit : {Expectation{.edges = true}, Expectation{.greed = true}}) {
      int wins = 0;
      for (std::uint32_t seed = 0; seed < 10; ++seed)
        wins +=
            Rules::outcome(played_from_habit(mode, habit, seed), 0) == sim::Outcome::win ? 1 : 0;
      EXPECT_LE(wins, 2) << sim::name_of(mode);
    }
  }
}

TEST(Habits, AreNoticedAndPlayedAgainstOnlyInAPlayerWhoHasThem) {
  constexpr int games = 12;
  for (const Habit habit : {Habit::edges, Habit::greed}) {
    const Expectation has_it{habit == Habit::edges, habit == Habit::greed};
    std::array<int, 2> noticed{};
    std::array<int, 2> baits{};
    for (int game = 0; game < 2 * games; ++game) {
      const State end = played_from_habit(Mode::classic, game % 2 ? has_it : Expectation{}, game);
      noticed[game % 2] += notice({}, Mode::classic, Side::yellow, end.game.moves).has(habit);
      baits[game % 2] += Baits::of(end.game.baits, habit);
    }
    EXPECT_LE(noticed[0], 1);
    EXPECT_GE(noticed[1], games - 2);
    EXPECT_GT(baits[1], games + baits[0]);
  }
}

TEST(Habits, ARepeatedOpeningIsNoticedAndTheComputerLeavesTheWornLine) {
  const Game worn = game_of(Mode::classic, "f5d6c3d3c4");
  const auto memory_after = [&](int games) {
    std::vector<Entry> entries;
    for (int number = 1; number <= games; ++number) entries.push_back(entry_for(worn, number));
    return memory_of(fold(entries), Mode::classic);
  };
  EXPECT_FALSE(
      notice(memory_after(1), Mode::classic, Side::yellow, worn.moves).has(Habit::opening));
  EXPECT_EQ(notice(memory_after(2), Mode::classic, Side::yellow, worn.moves).opening.size(), 3U);

  const auto repeats = [&](int games) {
    int same = 0;
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
      Game game = game_of(Mode::classic, "f5");
      game.seed = seed;
      game.opponent = rung_of[Level::intermediate];
      same += ponder(*question_of(Bot{}, start({game, memory_after(games)}))).move == worn.moves[1];
    }
    return same;
  };
  EXPECT_GT(repeats(0), 0);
  EXPECT_EQ(repeats(3), 0);
}

}  // namespace
}  // namespace reversi
