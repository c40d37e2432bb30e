// SGF and GGF records, which share a syntax: `(;GM[2]PB[Ada];B[f5];W[d6])`.
#pragma once

#include "games/reversi/tools/game_builder.hpp"

namespace reversi::reader {

bool starts_record(std::string_view text);

/// Reads the main line of the record that `text` starts with, as one game. Returns its length.
std::size_t read_record(std::string_view text, GameBuilder& builder);

}  // namespace reversi::reader
