// Finds the games in JSON, which has no standard for them: in lists, by name, or a value a line.
#pragma once

#include "games/reversi/tools/game_builder.hpp"

namespace reversi::reader {

/// Whether it opens with an object's first key, perhaps within lists, as no PGN or comment does.
bool opens_json_object(std::string_view text);

/// `text` has passed `json_fault`.
void read_json_games(std::string_view text, GameBuilder& builder);

}  // namespace reversi::reader
