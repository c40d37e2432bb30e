// What a game's object in JSON says beside its moves.
#pragma once

#include "games/reversi/tools/game_builder.hpp"
#include "games/reversi/tools/json_values.hpp"

namespace reversi::reader {

/// Notes the players and the rules, and checks the board's size and start. `moves` tells a board
/// that they lead to from one that they begin on.
void apply_json_tags(const JsonValue& game, std::string_view moves, GameBuilder& builder);

}  // namespace reversi::reader
