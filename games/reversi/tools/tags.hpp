// PGN's tags, such as `[Black "Ada"]`.
#pragma once

#include "games/reversi/tools/game_builder.hpp"

namespace reversi::reader {

struct Tag {
  std::string_view name;
  std::string value;
  /// Of all its text.
  std::size_t length = 0;
};

/// The tag that `text` starts with, if it does. One that is never closed ends with its line.
std::optional<Tag> tag_at(std::string_view text);

/// Notes the players, and checks the board's size and start.
void apply_tag(const Tag& tag, GameBuilder& builder);

}  // namespace reversi::reader
