// The French Othello Federation's WTHOR base, whose `.wtb` files hold a year's games each.
#pragma once

#include "games/reversi/tools/game_builder.hpp"

namespace reversi::reader {

/// Whether it opens with WTHOR's header, as no text does.
bool is_wthor(std::string_view bytes);

/// The players stay unnamed, since the base keeps their names in another file.
std::optional<sim::Error> read_wthor(std::string_view bytes, GameBuilder& builder);

}  // namespace reversi::reader
