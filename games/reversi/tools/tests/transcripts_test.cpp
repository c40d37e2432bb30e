#include "games/reversi/tools/transcripts.hpp"

#include <gmock/gmock.h>

#include "engine/sim/random.hpp"
#include "games/reversi/rules/moves.hpp"
#include "games/reversi/rules/notation.hpp"
#include "games/reversi/tools/tests/reading.hpp"
#include "games/reversi/tools/tools.hpp"

namespace reversi {
namespace {

using testing::StartsWith;

std::vector<Move> random_game(Mode mode, sim::Random& random) {
  std::vector<Move> moves;
  for (Board board; !is_over(board); board = after(board, moves.back())) {
    const std::vector<Move> legal = all_moves(mode, board.position());
    moves.push_back(legal[random.below(static_cast<int>(legal.size()))]);
  }
  return moves;
}

/// White is wiped out.
const std::string shortest = "d3c3b3d2e1d6d7e3f4";

TEST(ReversiTranscripts, ALabelOrABlankLineStartsAGameThoughItCouldGoOnFromTheLast) {
  expect_read("f5d6c3|d3c5f6",
              {"Game 1: f5d6c3\nGame 2: d3c5f6", "Tiger f5d6c3\nCow d3c5f6", "f5d6c3\n\nd3c5f6"});
  expect_read(tiger, {"f5\n\nd6\n\nc3\n\nd3\n\nc4"});
}

TEST(ReversiTranscripts, ARowsDateOrScoreOrNumberCountsNoMoves) {
  expect_read(tiger + "|f5f6e6f4",
              {"black,white,date,moves\nAda,Bo,2024-03-09,f5d6c3d3c4\nBo,Ada,2024-03-10,f5f6e6f4",
               "Ada\tBo\t33\tf5 d6 c3 d3 c4\nBo\tAda\t12\tf5 f6 e6 f4",
               "2024-03-09,f5 d6 c3 d3 c4\n2024-03-10,f5 f6 e6 f4", "7,f5d6c3d3c4\n8,f5f6e6f4",
               "Al,2024-03-09,f5d6c3d3c4\nBo,2024-03-10,f5f6e6f4"});
  expect_read("f5f6|e6f4", {"Ada,Bo,2024-03-02,f5f6\nBo,Ada,2024-03-03,e6f4"});
  expect_read("f5f6e6f4", {"Turn 1: f5 f6\nTurn 2: e6 f4"});
}

TEST(ReversiTranscripts, LinesThatAreOneGameOrTwoAreNotGuessedAt) {
  expect_refused(R"(one game or two: "e6f4" is legal both after "f5f6" and from the start)",
                 {"f5f6\ne6f4", "F5 F6\r\nE6 F4\r\n", "1. f5f6\n2. e6f4", "7 f5 f6\n8 e6 f4",
                  R"("f5f6", "e6f4")", "f5f6;e6f4", "f5f6\ne6f4\nf5d6", "brawl: f5f6\ne6f4"});
  expect_refused("one game or two", {"f5d6c3\nd3c5f6", "f5f6\ne6f4\ne3"});
  EXPECT_THAT(read(tiger + "\nf5f6\ne6f4"), StartsWith("Game 2: This may be one game or two"));
}

TEST(ReversiTranscripts, AnySignSettlesWhetherLinesAreOneGameOrTwo) {
  expect_read("f5f6|e6f4", {"f5f6\n\ne6f4", "f5 f6\n\ne6 f4", "Game 1: f5 f6\nGame 2: e6 f4",
                            "f5f6 1-0\ne6f4", "1. f5 f6\n1. e6 f4"});
  expect_read("f5f6e6f4",
              {"f5f6e6f4", "f5f6 e6f4", "f5, f6, e6, f4", "f5\nf6\ne6\nf4", "1. f5 f6\n2. e6 f4",
               "1. f5 2. f6\n3. e6 4. f4", "[Event \"Cup\"]\n\nf5 f6\ne6 f4"});
  // g6 is not legal after e6 and f4 alone.
  expect_read("f5f6e6f4g6c5", {"f5f6\ne6f4\ng6c5", "f5 f6\n\ne6 f4\n\ng6 c5"});
  const auto reading = read_games("f5 f6\n\ne6 f4");
  ASSERT_TRUE(reading);
  for (const PastedGame& game : reading->games) EXPECT_EQ(game.first + game.second, 6);
}

TEST(ReversiTranscripts, ARuleSetsNameNeedsNoColon) {
  EXPECT_EQ(read_games("Brawl f5d6c3")->games.front().mode, Mode::brawl);
}

TEST(ReversiTranscripts, MovesMayBePartedInAnyWay) {
  expect_read(tiger, {tiger, "F5D6C3D3C4", "F5d6C3d3C4\n", "f5 d6 c3 d3 c4", "f5,d6, c3,d3,c4,",
                      "f5-d6-c3-d3-c4", "f5; d6; c3;d3;c4", "f5/d6 c3/d3 c4", "f5\td6\nc3\td3\nc4",
                      "f5\rd6\r\nc3\n\nd3\n\n\nc4", "f5 -> d6 --> c3 → d3 | c4", "+f5-d6+c3-d3+c4",
                      R"(["f5", "d6", "c3", "d3", "c4"])", "- f5\n- d6\n* c3\n* d3\n• c4",
                      "```\nf5d6c3d3c4\n```", "**f5d6c3d3c4**", "f5d6c\n3d3c4"});
}

TEST(ReversiTranscripts, MovesMayBeNumberedAndColoured) {
  expect_read(tiger,
              {"1. f5 d6 2. c3 d3 3. c4", "1.f5 2.d6 3.c3 4.d3 5.c4", "1.f52.d63.c34.d35.c4",
               "1. f5 1... d6 2. c3 2… d3 3. c4", "1) f5 d6\n2) c3 d3\n3) c4",
               "1 f5\n1 d6\n2 c3\n2 d3\n3 c4", "1f5 2d6 3c3 4d3 5c4", "(1) f5 (2) d6 c3d3c4",
               "B f5 W d6 B c3 W d3 B c4", "Bf5 Wd6 Bc3 Wd3 Bc4", "●f5○d6●c3○d3●c4",
               "Black: f5\nWhite: d6\nBlack: c3\nWhite: d3\nBlack: c4",
               "Move 1: Black plays f5, then White plays d6 and c3 d3 c4",
               "# Black White\n1 f5 d6\n2 c3 d3\n3 c4", "B[f5//1];W[d6]\n;B[c3];W[d3];B[c4]"});
}

TEST(ReversiTranscripts, TitlesRemarksAndResultsAreLeftOut) {
  expect_read(
      tiger,
      {"Club night, round 3 (8x8)\n2024-03-09\n\nMoves: f5d6c3d3c4\nResult: 33-31\n",
       "f5d6c3d3c4 33-31 33-31 0", "f5d6c3d3c4 1-0", "f5d6c3d3c4 1/2-1/2", "f5d6c3d3c4 *",
       "f5 {best} d6!? c3 (3. c5 f4 (3... b6)) d3 $1 c4 +2.5", "f5d6c3d3c4 -- a good start",
       "# e6f4\nf5 d6 // or f6\nc3 d3 ; not f4\nc4 # b3 next", "Game #2: f5d6c3d3c4 Ada vs Bo",
       "f5d6c3d3c4\nI think that g2 was my mistake :(", "7;Ada;Bo;f5d6c3d3c4;33;31",
       "f5 4-1 d6 3-3 c3 5-2 d3 4-4 c4 6-3", "Report Q3\n--\nf5d6c3d3c4\n-----",
       "1. f5 the usual first move\n2. d6 [a fine reply]\n3. c3 d3 c4", "棋譜f5d6c3d3c4",
       R"({"moves": "f5d6c3d3c4", "first": 6, "second": 3})", usual_cells + " X\nf5d6c3d3c4"});
}

TEST(ReversiTranscripts, PassesMayBeWrittenOrLeftOut) {
  for (const char* pass :
       {"", "PA", "ps", "pass", "--", " Pass ", "\n--\n", " — ", " Black passes "}) {
    EXPECT_EQ(read(before_pass + pass + "e3"), before_pass + "e3") << pass;
  }
  expect_read(shortest, {shortest + "papa", shortest + " -- --", shortest + " gg"});
}

TEST(ReversiTranscripts, EveryWayOfTypingReadsAlike) {
  expect_read(tiger, {"\xef\xbb\xbf" + tiger, "Ｆ５Ｄ６　ｃ３ｄ３、ｃ４", tiger + "\x1a",
                      "f5\u00a0d6–c3—d3\u200bc4"});
  const auto reading = read_games("[Black \"René\"]\n[White “Zoë \"Z\" O’Day”]\n1. f5");
  ASSERT_TRUE(reading);
  EXPECT_EQ(reading->games.at(0).first_name, "René");
  EXPECT_EQ(reading->games.at(0).second_name, "Zoë \"Z\" O'Day");
  EXPECT_FALSE(read_games("[Black \"Ren\xe9\"]\n1. f5"));
}

TEST(ReversiTranscripts, PgnFollowsItsMainLine) {
  const std::string tags = "[Event \"Cup [a1]\"]\n[Black \"Ada\"]\n[White \"Bo\"]\n\n";
  expect_read(tiger, {tags + "1. F5 D6 {c5 :)\n} 2. C3 (2. C5 {)} F4) 2... D3 ; f4\n3. C4 33-31",
                      "[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b\"][SetUp \"1\"] 1. f5 d6 2. c3 d3 3. c4 *"});
  expect_read("f5d6||c4e3", {tags + "1. f5 d6 *\n\n" + tags + "*\n\n" + tags + "1. c4 e3"});
}

TEST(ReversiTranscripts, GgfAndSgfFollowTheirMainLines) {
  expect_read(tiger, {"1 (;GM[Othello]PC[x]TY[8]BO[8 " + usual_cells +
                          " *]B[f5//1.2]W[D6/-0.5/3]B[c3]W[d3]B[c4];)",
                      "(;GM[2]FF[4]SZ[8]AB[ed][de]AW[dd][ee]PL[B];B[fe];W[df];B[cc];W[dc];B[cd])",
                      "(\n;GM[2]C[a \\] and ;B[a1\\] (];B[f5](;W[d6];B[c3](;W[d3];B[c4])(;W[f4]))"
                      "(;W[f6]))"});
  const std::string start = "(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1]";
  for (const char* pass : {";B[]", ";B[tt]", ";B[PA//0.1]", ";B[pass]", ""}) {
    EXPECT_EQ(read(start + pass + ";W[e3])"), before_pass + "e3") << pass;
  }
  const auto reading = read_games("(;GM[2]PB[Ada]PW[B\\]o];B[f5])(;GM[2];B[e6];W[f4])");
  ASSERT_TRUE(reading);
  EXPECT_EQ(reading->games.at(0).second_name, "B]o");
  EXPECT_EQ(reading->games.at(1).first_name, "");
  EXPECT_EQ(reading->games.at(1).moves, "e6f4");
}

TEST(ReversiTranscripts, LinksGiveUpTheirMoves) {
  expect_read(tiger, {"https://example.org/a1b2/view?id=e4f5&moves=f5d6c3d3c4&at=7",
                      "See <http://example.org/#F5%20D6%2CC3+D3-C4>", "www.example.org/f5d6c3d3c4/",
                      "From https://example.org/game/a1b2c3\nf5d6c3d3c4"});
}

TEST(ReversiTranscripts, SeveralGamesAreToldApart) {
  expect_read(tiger + "|f5f6e6", {tiger + "\nf5f6e6", "f5 d6\nc3 d3\nc4\n\nf5 f6\ne6",
                                  "1. f5 d6\n2. c3 d3\n3. c4\n1. f5 f6\n2. e6",
                                  tiger + " 1-0 f5f6e6", "Game 1\n" + tiger + "\nGame 2\nf5f6e6"});
  expect_read(shortest + "|" + shortest, {shortest + "\n" + shortest, shortest + " " + shortest,
                                          "1. " + shortest + "\n2. " + shortest});
}

TEST(ReversiTranscripts, WholeGamesSurviveEveryWrapping) {
  sim::Random random;
  for (std::size_t width = 2; width <= 130; ++width) {
    std::string text;
    std::string wanted;
    for (int game = 0; game < 3; ++game) {
      const std::string moves = moves_text(Mode::classic, random_game(Mode::classic, random));
      wanted += "|" + moves;

      for (std::size_t at = 0; at < moves.size(); at += width)
        text += moves.substr(at, width) + "\n";
    }
    EXPECT_EQ(read(text), wanted.substr(1)) << text;
  }
}

TEST(ReversiTranscripts, OurOwnCopiesComeBackUnderTheirRules) {
  sim::Random random;
  for (const Mode mode : {Mode::fight, Mode::brawl, Mode::classic}) {
    const std::vector<Move> moves = random_game(mode, random);
    const auto reading = read_games(transcript(mode, moves) + "\n" + tiger + "f4");
    ASSERT_TRUE(reading) << reading.error().message;
    ASSERT_EQ(reading->games.size(), 2U);
    EXPECT_EQ(reading->games.at(0).mode, mode);
    EXPECT_EQ(reading->games.at(0).moves, moves_text(mode, moves));
    EXPECT_EQ(reading->games.at(0).move_count, static_cast<int>(moves.size()));
    EXPECT_EQ(reading->games.at(0).first, count(board_after(moves).yellow));
    EXPECT_EQ(reading->games.at(0).second, count(board_after(moves).blue));
    EXPECT_EQ(reading->games.at(1).mode, Mode::classic);
  }
  expect_read("f5/e5 d6/d5", {"FIGHT:\nF5/E5\nD6/D5", "f5/e5 d6/d5", "fight: f5 d6"});
  expect_read(tiger, {"Reversi Fight: " + tiger});
  expect_refused("Move 2, \"d6/e5\", is not legal", {"fight: f5/e5 d6/e5"});
}

TEST(ReversiTranscripts, AnIllegalMoveIsNamedWithItsNumber) {
  expect_refused("Move 3, \"a1\", is not legal",
                 {"f5d6a1", "1. f5 d6 2. a1 d3", "(;GM[2];B[fe];W[df];B[aa])"});
  expect_refused(
      "Move 5, \"f5\", is not legal: that square is taken",
      {"f5 d6\nc3 d3\nf5 d6", "f5\nd6\nc3\nd3\nf5", "f5d6c3d3\nf5f3", "1. f5 d6 c3 d3\n5. f5 d6"});
  expect_refused("Move 9, \"h8\"", {before_pass + "PAh8"});
  expect_refused("Move 2, \"d6\", is not legal: it is written as Black's",
                 {"B f5 B d6", "(;GM[2];B[f5];B[d6])"});
  EXPECT_THAT(read("f5d6a1"), StartsWith("Move 3"));
  EXPECT_THAT(read("f5d6a1\n" + shortest), StartsWith("Game 1: Move 3"));
  EXPECT_THAT(read(tiger + "\nf5f6h1"), StartsWith("Game 2: Move 3"));
  EXPECT_THAT(read(shortest + "\na1d6c3d3c4"), StartsWith("Game 2: Move 1"));
}

TEST(ReversiTranscripts, NothingIsDroppedInSilence) {
  expect_refused("Move 3, a pass, is not legal",
                 {"f5d6PAc3", "f5 d6 --", "(;GM[2];B[f5];W[d6];B[])"});
  expect_refused("is off the board", {"f5d6i9", "f5 d6 c9 d3", "f5 d6 c33", "f5\nd6\nz3", "j5d6c3",
                                      "f5 d6 c0 Ada won", "(;GM[2];B[fe];W[jj])"});
  expect_refused("is not a square", {"f5d6c", "f5 d6 cc", "f5 d6 oops c3", "f5\nd6\n3c", "fSd6c3d3",
                                     "f5 d6 с3", "f5d6cxd3", "f5 d6 cc3"});
  expect_refused("Move 10, \"a1\", comes after the end", {shortest + "a1", shortest + "\na1"});
  expect_refused("is never closed", {"f5 d6 {c3 d3", "f5 (d6 c3"});
  expect_refused("cut off", {"(;GM[2];B[f5];W[d6]", "(;GM[2];B[f5];W[d"});
}

TEST(ReversiTranscripts, OtherBoardsAndGamesAreRefused) {
  expect_refused("size is 10",
                 {"(;GM[2]SZ[10];B[f5])", "(;GM[2]SZ[8:10];B[f5])", "10x10\nf5d6",
                  "(;GM[Othello]TY[s10r20]B[f5];)", "[Size \"10\"]\n[Black \"A\"]\nf5"});
  expect_refused("usual start position",
                 {"(;GM[2]AB[dd][ee]AW[ed][de];B[f4])", "(;GM[2];B[f5];AB[a1];W[d6])",
                  "(;GM[Othello]BO[8 " + usual_cells + " O]W[f4];)",
                  "(;GM[Othello]BO[8 *" + usual_cells.substr(1) + " *]B[f5];)",
                  "X" + usual_cells.substr(1) + " X\nf5d6",
                  "https://example.org/?board=X" + usual_cells.substr(1) + "&moves=f5d6",
                  "[FEN \"p7/8/8/3pP3/3Pp3/8/8/8 b\"]\n1. f5"});
  expect_refused("another game", {"(;GM[1]SZ[19];B[pd])"});
}

TEST(ReversiTranscripts, TextWithoutAGameIsRefused) {
  expect_refused("is empty", {"", " \r\n", "\xef\xbb\xbf"});
  expect_refused("No moves", {"Hello there", "[Event \"Cup\"]", "https://example.org/game/1234"});
  expect_refused("binary", {std::string("\x14\x18\x01\x02\0\0\0\0\x08\x38", 10) + "\x01\x01\x01"});
  expect_refused("too long", {std::string(most_transcript_bytes + 1, ' ')});
}

TEST(ReversiTranscripts, AnyScrapsGiveLegalGamesOrAnError) {
  const std::vector<std::string> scraps = {
      "f5", "d6", "c3",   "/",      "e5",      " ",       "\n", "(",  ")", "(;", "[",
      "]",  "{",  "}",    ";",      "\"",      "\\",      "B",  "W[", "1", ".",  "-",
      "pa", "é",  "\xff", "fight:", "http://", "[Black ", "x",  "#",  "%", "*",  ":"};
  sim::Random random;
  for (int round = 0; round < 20000; ++round) {
    std::string text;
    for (int left = random.below(12); left > 0; --left) text += scraps[random.below(scraps.size())];
    const auto reading = read_games(text);
    if (!reading) continue;
    for (const PastedGame& game : reading->games)
      EXPECT_TRUE(moves_from(game.mode, game.moves)) << text;
  }
}

TEST(ReversiTranscripts, ThePageReadsThroughTheTool) {
  const auto answer = tools().front().run({}, "Black: Ada\nWhite: Bo\n" + tiger);
  ASSERT_TRUE(answer);
  EXPECT_EQ((*answer)["games"][0]["moves"], tiger);
  EXPECT_EQ((*answer)["games"][0]["first"], 6);
  EXPECT_EQ((*answer)["games"][0]["second_name"], "Bo");
}

}  // namespace
}  // namespace reversi
