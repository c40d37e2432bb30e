// Walks a text, leaves out its comments, and hands each record, tag and line to its reader.
#pragma once

#include "games/reversi/tools/scribe.hpp"

namespace reversi::reader {

/// `text` has been through `plain_text`.
void scan(std::string_view text, Scribe& scribe);

}  // namespace reversi::reader
