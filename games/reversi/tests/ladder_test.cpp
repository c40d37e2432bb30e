// Who wins a level fight, the opponents' styles, and the player's rating.
#include <gmock/gmock.h>

#include "engine/sim/json.hpp"
#include "games.hpp"
#include "games/reversi/rules/game.hpp"

namespace reversi {
namespace {

using sim::Outcome;

TEST(LevelFight, GoesToCornersThenEdgesAndMoreMarblesStillWin) {
  const auto leader = [](Mode mode, std::string_view yellow, std::string_view blue) {
    return leader_of({.mode = mode}, {squares(yellow), squares(blue)});
  };
  EXPECT_EQ(leader(Mode::fight, "a1 d4 d5", "b1 c1 d1"), Side::yellow);
  EXPECT_EQ(leader(Mode::fight, "a1 d4 d5", "h8 c1 e4"), Side::blue);
  EXPECT_EQ(leader(Mode::fight, "a1 b1 d5", "h8 c1 e4"), std::nullopt);
  EXPECT_EQ(leader(Mode::fight, "a1 h8", "d4 d5 e4"), Side::blue);
  EXPECT_EQ(leader(Mode::brawl, "a1", "d4"), std::nullopt);
  EXPECT_EQ(leader(Mode::classic, "a1", "d4"), std::nullopt);
}

TEST(LevelFight, IsSeldomADrawBetweenRandomPlayers) {
  int draws = 0;
  for (std::uint32_t seed = 0; seed < 300; ++seed)
    draws += leader_of({}, board_after(random_game(Mode::fight, seed))) ? 0 : 1;
  EXPECT_LE(draws, 30);
}

TEST(LevelFight, ThatWasStoredAsADrawStaysOne) {
  const std::string moves = moves_text(Mode::fight, fight_won_on_control());
  const Entry stored{.id = "match:old",
                     .kind = EntryKind::match,
                     .number = 1,
                     .moves = moves,
                     .played = 60,
                     .outcome = Outcome::draw};
  const Profile profile = fold({{stored}});
  EXPECT_EQ(menu_of(profile).ladders[0].opponents[0].record.draws, 1);
  const sim::Request review{"fight", "beginner", 1, {{"moves", moves}, {"review", "on"}}};
  EXPECT_EQ(Rules::outcome(start(*Rules::setup(profile, review)), 0), Outcome::draw);
  EXPECT_NE(Rules::outcome(start(*Rules::setup({}, review)), 0), Outcome::draw);
}

TEST(Ladder, TheThreeLevelsAreItsFirstFifthAndNinthRungs) {
  const auto rung = [](const char* level, std::vector<sim::Setting> settings = {}) {
    const auto setup = Rules::practice({"fight", level, 1, std::move(settings)});
    return setup ? setup->game.opponent : 0;
  };
  EXPECT_EQ(rung("beginner"), 1);
  EXPECT_EQ(rung("intermediate"), 5);
  EXPECT_EQ(rung("advanced"), 9);
  EXPECT_EQ(rung("advanced", {{"opponent", "3"}}), 3);
  EXPECT_EQ(rung("advanced", {{"opponent", "10"}}), 0);
}

TEST(Ladder, EachOpponentPlaysItsKindOfMoveMoreThanItWouldWithNoTaste) {
  for (const Mode mode : sim::all_of<Mode>) {
    for (Rung rung = 1; rung < top_rung; ++rung) {
      std::array<int, 2> liked{};
      for (std::uint32_t seed = 0; seed < 100; ++seed) {
        const std::vector<Move> moves = random_game(mode, seed, 24 + static_cast<int>(seed % 24));
        const Game game{.seed = seed,
                        .mode = mode,
                        .opponent = rung,
                        .moves = moves,
                        .played = static_cast<int>(moves.size())};
        Question question = opponents_question(start({.game = game, .most_nodes = 100}));
        const Bits squares = liked_squares(question.manner.style, question.position, question.last);
        for (int& total : liked) {
          const Square square = ponder(question).move.square;
          total += square != no_square && has(squares, square) ? 1 : 0;
          question.manner.fondness = 0;
        }
      }
      EXPECT_GE(liked[0], liked[1] + 8) << sim::name_of(mode) << " " << rung;
    }
  }
}

TEST(Elo, FourHundredPointsAreOddsOfTenToOne) {
  EXPECT_NEAR(expected_score(400), 10.0 / 11, 1e-9);
  EXPECT_NEAR(expected_score(-400), 1.0 / 11, 1e-9);
  EXPECT_EQ(lead_for(0.5), 0);
}

Entry result_of(int number, Rung rung, Outcome outcome) {
  return {.id = "match:" + std::to_string(number),
          .kind = EntryKind::match,
          .number = number,
          .opponent = rung,
          .outcome = outcome,
          .rivals_rating = rating_of(Mode::fight, rung)};
}

TEST(Rating, LeadsAPlayerWhoBeatsFourRungsToTheFourthOrFifth) {
  std::vector<Entry> entries;
  for (int number = 1; number <= 14; ++number) {
    const Rung offered = menu_of(fold(entries)).ladders[0].fits;
    entries.push_back(result_of(number, offered, offered <= 4 ? Outcome::win : Outcome::loss));
  }
  const Menu menu = menu_of(fold(entries));
  EXPECT_THAT(menu.ladders[0].fits, testing::AnyOf(4, 5));
  EXPECT_EQ(menu.ladders[0].rating.history.size(), 15U);
  EXPECT_EQ(menu.ladders[1].rating.games, 0) << "each rule set has its own";

  sim::Random{1}.shuffle(entries);
  EXPECT_EQ(sim::to_text(sim::to_json(menu_of(fold(entries)))), sim::to_text(sim::to_json(menu)));
}

TEST(Rating, CountsNoGameWithAHintAndNoneThatIsTriedAgainEvenFromTheFirstMove) {
  const std::string moves = "e6f4e3f6g5d6e7f5c5";
  const auto ended = [&](std::vector<sim::Setting> settings, bool assisted) {
    auto setup = *Rules::setup({}, {"classic", "beginner", 1, std::move(settings)});
    setup.game.moves = *moves_from(Mode::classic, moves);
    setup.game.played = 9;
    setup.game.assisted = assisted;
    return entry_of(start(setup), "t");
  };
  EXPECT_EQ(ended({}, false).rivals_rating, rating_of(Mode::classic, 1));
  EXPECT_FALSE(ended({}, true).rivals_rating);
  const Entry retried = ended({{"retry_of", moves}}, false);
  EXPECT_FALSE(retried.outcome || retried.points || retried.rivals_rating);
  EXPECT_EQ(retried.retry_of, moves);
}

}  // namespace
}  // namespace reversi
