// Walks a text, leaves out its comments, and hands each record, tag and line to its reader.
#pragma once

#include "games/reversi/tools/game_builder.hpp"

namespace reversi::reader {

/// `text` has been through `plain_text`.
void scan(std::string_view text, GameBuilder& builder);

}  // namespace reversi::reader
