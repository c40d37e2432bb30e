// What the reader's tests share.
#pragma once

#include <gmock/gmock.h>

#include "games/reversi/tools/transcripts.hpp"

namespace reversi {

using Texts = std::initializer_list<std::string>;

/// The moves of each game and then the notes, parted by bars; or the error.
inline std::string read(const std::string& text) {
  const auto reading = read_games(text);
  if (!reading) return reading.error().message;
  std::string all;
  for (const PastedGame& game : reading->games) all += "|" + game.moves;
  for (const std::string& note : reading->notes) all += "|" + note;
  return all.substr(1);
}

inline void expect_read(const std::string& moves, Texts texts) {
  for (const std::string& text : texts) EXPECT_EQ(read(text), moves) << text;
}

inline void expect_refused(const std::string& words, Texts texts) {
  for (const std::string& text : texts) {
    EXPECT_FALSE(read_games(text)) << text;
    EXPECT_THAT(read(text), testing::HasSubstr(words)) << text;
  }
}

inline const std::string tiger = "f5d6c3d3c4";
/// Black has no move after these, and White goes on with e3.
inline const std::string before_pass = "d3c3b3b2f5a3a1c1";
inline const std::string usual_cells = std::string(27, '-') + "O*------*O" + std::string(27, '-');

}  // namespace reversi
