// Files as editors save them, turned into UTF-8.
#pragma once

#include <string>
#include <string_view>

#include "engine/sim/result.hpp"

namespace tubbyverse::creator {

/// Reads UTF-8, UTF-16 in either order, or Windows-1252. A byte order mark is dropped.
std::string as_utf8(std::string_view bytes);

/// A sheet's text with plain spaces, `\n` for a line's end and nothing invisible, or why not.
sim::Result<std::string> sheet_text(std::string_view bytes);

}  // namespace tubbyverse::creator
