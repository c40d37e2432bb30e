// A sheet as an editor saved it, turned into clean text.
#pragma once

#include <string>
#include <string_view>

#include "engine/sim/result.hpp"

namespace tubbyverse::creator {

/// A sheet's text with plain spaces, `\n` for a line's end and nothing invisible, or why not.
sim::Result<std::string> sheet_text(std::string_view bytes);

}  // namespace tubbyverse::creator
