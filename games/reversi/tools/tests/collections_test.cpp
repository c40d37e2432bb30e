// Files of many games: WTHOR, JSON, and those with a game that cannot be read.
#include "engine/sim/random.hpp"
#include "games/reversi/rules/notation.hpp"
#include "games/reversi/tools/tests/reading.hpp"

namespace reversi {
namespace {

const std::string cow = "e6f4c3c4";
const std::string other_size = "The board's size is 10; only 8 by 8 can be read.";
const std::string other_start =
    "Play begins from a position that was set up; only the usual start position can be read.";
const std::string odd_cells = "X" + usual_cells.substr(1);

/// Written on 9 March 2025, of games of 2024.
std::string wthor_file(const std::vector<std::string>& games) {
  std::string file("\x14\x19\3\x09\0\0\0\0\0\0\xe8\7\x08\0\x16\0", 16);
  file[4] = static_cast<char>(games.size() % 256);
  file[5] = static_cast<char>(games.size() / 256);
  for (const std::string& moves : games) {
    std::string game("\5\0\x90\1\x0d\x0a\x21\x1f", 8);
    for (std::size_t at = 0; at < moves.size(); at += 2) {
      game += static_cast<char>(10 * (moves[at + 1] - '0') + moves[at] - 'a' + 1);
    }
    game.resize(68);
    file += game;
  }
  return file;
}

std::string with_byte(std::string file, std::size_t at, char value) {
  file[at] = value;
  return file;
}

TEST(ReversiWthor, EachRecordIsAGame) {
  const std::string file = wthor_file({cow, before_pass + "e3"});
  // With the size unstated, a stale count, DOS's end of file, and padding.
  expect_read(cow + "|" + before_pass + "e3", {file, with_byte(file, 12, 0), with_byte(file, 4, 1),
                                               file + "\x1a", file + std::string(104, '\0')});
  EXPECT_EQ(read_games(wthor_file(std::vector(300, cow)))->games.size(), 300U);
}

TEST(ReversiWthor, WhatCannotBeReadIsNamed) {
  const std::string file = wthor_file({cow, tiger});
  expect_refused("cut off: it holds 1 of its 2 games", {file.substr(0, 150)});
  expect_refused(other_size, {with_byte(file, 12, 10)});
  expect_refused("The games are in the .wtb files",
                 {with_byte(wthor_file({}), 8, 1) + std::string(20, 'a'), with_byte(file, 13, 1)});
  expect_refused("Game 2: Move 3, \"a1\", is not legal", {wthor_file({cow, "f5d6a1"})});
  expect_refused("Move 2, \"i9\", is off the board", {wthor_file({"f5i9"})});
  expect_refused("Unpack it", {"PK\3\4" + file});
}

TEST(ReversiJson, GamesMayBeListedInAnyUsualWay) {
  expect_read(
      tiger + "|" + cow,
      {R"(["f5d6c3d3c4", "e6f4c3c4"])",
       R"([["f5", "d6", "c3", "d3", "c4"], ["E6", "F4", "C3", "C4"]])",
       R"([{"id": "c4e3", "moves": "f5 d6 c3 d3 c4"}, {"Move_List": ["e6 f4", "c3 c4"]}])",
       R"({"id": "a1b2c3", "data": {"games": [{"kifu": "f5d6c3d3c4"}, {"kifu": "e6f4c3c4"}]}})",
       "{\"moves\": \"f5d6c3d3c4\"}\r\n\r\n{\n\t\"moves\": \"e6f4c3c4\"\n}\r\n",
       R"({"z": {"moves": 5, "record": "f5d6c3d3c4"}, "a": {"history": ["e6", "f4", "c3", "c4"]}})",
       R"({"Tiger": "f5d6c3d3c4", "Cow": "e6f4c3c4"})",
       R"({"round": [1, 2], "moves": ["f5d6c3d3c4", "e6f4c3c4"]})",
       R"({"round": {"0": 1, "1": 2}, "moves": {"0": "f5d6c3d3c4", "1": "e6f4c3c4"}})",
       R"([[1, "Ada", "f5d6c3d3c4"], [2, "Bo", "e6f4c3c4"]])",
       R"j([{"pgn": "[Black \"A\"]\n1. f5 d6 2. c3 d3 3. c4"}, "(;GM[2];B[e6];W[f4];B[c3];W[c4])"])j",
       R"([{"opening": {"moves": "f5d6"}, "moves": "f5d6c3d3c4"}, {"moves": "e6f4c3c4"}])",
       "```json\n[{“moves”:\u00a0“f5d6c3d3c4”}, {“moves”: “e6f4c3c4”}]\n```",
       "// Club night\n[{\"no\": 1, \"moves\": \"f5d6c3d3c4\"}, {\"moves\": \"e6f4c3c4\"}]",
       "\xef\xbb\xbf[\"f5d6c3d3c4\", \"e6f4c3c4\"]"});
  expect_read("f5f6|e6f4", {R"(["f5f6", "e6f4"])"});
  expect_read("f5f6e6f4", {R"({"moves": ["f5f6", "e6f4"]})", R"(["f5", "f6", "e6", "f4"])"});
  expect_read("|f5|", {R"([{"moves": []}, {"moves": "f5"}, {"moves": null}])"});
}

TEST(ReversiJson, AMoveMayBeANameANumberOrAnObject) {
  for (const char* moves :
       {"[37, 43, 18]", "[38, 44, 19]", "[56, 64, 33, 0, 0]", "[37.0, 43.0, 18.0, -1]",
        R"([{"m": "f5", "t": 812}, {"m": "d6"}, {"m": "c3"}, {"s": "LOSE:RESIGN"}])",
        R"([{"move": 1, "square": "f5"}, {"move": 2, "square": "d6"}, {"square": "c3"}])",
        R"([{"row": 4, "col": 5}, {"row": 5, "col": 3}, {"row": 2, "col": 2}])",
        R"([{"x": 6, "y": 5}, {"x": 4, "y": 6}, {"position": {"x": 3, "y": 3}}])",
        R"([["black", "f5"], ["white", "d6"], ["black", "c3"]])", R"([["f5", "d6"], ["c3"]])"}) {
    EXPECT_EQ(read(std::string("{\"moves\": ") + moves + "}"), "f5d6c3") << moves;
  }
  for (const char* pass : {R"("pass",)", R"("-",)", "null,", R"({"pass": true},)", ""}) {
    EXPECT_EQ(read(std::string(R"({"moves": ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1",)") +
                   pass + R"("e3"]})"),
              before_pass + "e3");
  }
}

TEST(ReversiJson, PlayersAndRulesAreKept) {
  for (const char* players :
       {R"("players": ["Zoë “Z”", "Bo"])", R"("Black": "Zo\u00eb \"Z\"", "white_player": "Bo")",
        R"("players": {"white": {"name": "Bo"}, "black": {"username": "Zoë “Z”"}})",
        R"("players": [{"name": "Bo", "color": "white"}, {"name": "Zoë “Z”", "color": "B"}])"}) {
    const auto reading =
        read_games(std::string(R"({"position": {"size": 8, "moves": "f5"}, )") + players + "}");
    ASSERT_TRUE(reading) << players;
    EXPECT_EQ(reading->games[0].first_name, "Zoë \"Z\"");
    EXPECT_EQ(reading->games[0].second_name, "Bo");
  }
  EXPECT_EQ(read_games(R"({"moves": "f5d6", "rules": "brawl"})")->games[0].mode, Mode::brawl);
  expect_read("f5/e5 d6/d5", {R"({"moves": "f5/e5 d6/d5", "first": 3, "rules": "fight"})"});
}

TEST(ReversiJson, AFaultIsNamed) {
  expect_refused("Game 2: Move 3, \"a1\"",
                 {R"(["f5d6c3", "f5d6a1"])", R"([{"moves": "f5"}, {"moves": [37, 43, 0]}])",
                  R"([["f5", "d6"], ["f5", "d6", "a1"]])"});
  expect_refused("not valid at line 2, at: }]", {"[{\"moves\": \"f5\"},\n{\"moves\": \"e6\",}]"});
  expect_refused("cut off", {R"([{"moves": "f5"}, {"moves": "e6)"});
  expect_refused("Move 1, [4, 5], does not say which number is the row",
                 {R"({"moves": [[4, 5], [5, 3]]})"});
  expect_refused("Move 2, 99, is off the board", {R"({"moves": [37, 99]})"});
  expect_refused("Game 2: No square", {R"([{"moves": "f5"}, {"moves": [{"where": "f5"}]}])"});
  expect_refused("No moves were found in the JSON", {R"({"id": "a1b2c3", "game": "othello"})"});
  expect_refused("nested too deeply", {"{\"a\": " + std::string(100'000, '[')});
}

TEST(ReversiJson, AnyDamageGivesLegalGamesOrAnError) {
  const std::string files[] = {
      wthor_file({tiger, cow}),
      R"([{"players": ["A\n"], "board": [[0]], "moves": [{"x": 5, "y": 4}, 43]}, ["e6", "f4"]])"};
  constexpr std::string_view marks = "[]{}\",:\\-09 \xff";
  sim::Random random;
  for (int round = 0; round < 4000; ++round) {
    std::string file = files[round % 2];
    for (int left = 1 + random.below(2); left > 0; --left) {
      const char mark = marks[random.below(marks.size())];
      file[random.below(file.size())] = mark;
    }
    const auto reading = read_games(file);
    if (!reading) continue;
    for (const PastedGame& game : reading->games) EXPECT_TRUE(moves_from(game.mode, game.moves));
  }
}

TEST(ReversiOddGames, OneOfAnotherSizeOrStartIsLeftOutWithAWord) {
  const auto among = [](const std::string& first, const std::string& odd, const std::string& last) {
    return first + "\n" + odd + "\n" + last;
  };
  const auto in_sgf = [&](const std::string& odd) {
    return among("(;GM[2];B[f5];W[d6])", odd, "(;GM[2];B[e6];W[f4])");
  };
  const auto in_pgn = [&](const std::string& odd) {
    return among("[Event \"A\"]\n1. f5 d6", "[Event \"A\"]" + odd, "[Event \"A\"]\n1. e6 f4");
  };
  const auto in_json = [&](const std::string& odd) {
    return among(R"([{"moves": "f5d6"},)", odd, R"(, {"moves": "e6f4"}])");
  };
  expect_read("f5d6|e6f4|Left out game 2. " + other_size,
              {in_sgf("(;GM[2]SZ[10];B[g6];W[j10])"), in_pgn("[Size \"10\"]\n1. g6 e7\n2. f5 d6"),
               in_json(R"({"moves": [56, 99], "boardSize": "10x10"})"),
               among("f5d6", "10x10\ng6e7d4", "e6f4")});
  expect_read("f5d6|e6f4|Left out game 2. " + other_start,
              {in_sgf("(;GM[Othello]BO[8 " + odd_cells + " *]B[b2];)"),
               in_pgn("[FEN \"p7/8/8/3pP3/3Pp3/8/8/8 b\"]\n1. f5"),
               in_json(R"({"moves": "f5", "start": ")" + odd_cells + "\"}"),
               in_json(R"({"moves": "b2b3", "board": ")" + odd_cells + " X\"}"),
               among("f5d6", odd_cells + " X\nb2b3", "e6f4")});
  EXPECT_EQ(read_games(in_sgf("(;GM[1];B[pd])"))->games[1].number, 3);
  // A board at the end, a date and a file's size are no reason.
  expect_read("f5", {R"({"moves": "f5", "start": "2024/03/09", "size": 512, "board": ")" +
                     std::string(27, '-') + "OX------XXX" + std::string(26, '-') + "\"}"});
}

TEST(ReversiOddGames, ManyAreToldInOneNoteAndAWrongMoveStillRefusesTheFile) {
  std::string odd;
  for (int game = 0; game < 25; ++game) odd += "(;GM[2]SZ[10];B[g6])";
  expect_read("f5|Left out games 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 and 15 more. " + other_size,
              {"(;GM[2];B[f5])" + odd});
  expect_refused(other_size, {odd});
  expect_refused("Game 26: Move 1", {odd + "(;GM[2];B[a1])"});
}

}  // namespace
}  // namespace reversi
