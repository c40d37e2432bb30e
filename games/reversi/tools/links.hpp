// Links that carry a game, such as `https://example.org/view?moves=f5d6c3`.
#pragma once

#include <string>
#include <string_view>

namespace reversi::reader {

/// The length of the link that `text` starts with, or 0.
std::size_t link_length(std::string_view text);

/// The part of a link that holds moves, after any that holds a board, as plain text.
std::string link_contents(std::string_view link);

}  // namespace reversi::reader
