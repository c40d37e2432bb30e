// The file in which a fighter is exported. docs/tubbyverse-sheets.md describes format 1.
#pragma once

#include "games/tubbyverse/tools/tools.hpp"

namespace tubbyverse::creator {

inline constexpr std::size_t most_crest_bytes = 1 << 20;
inline constexpr std::size_t most_model_bytes = 16 << 20;
/// Room for both as Base64, in a file that an editor has saved as UTF-16.
inline constexpr std::size_t most_fighter_file_bytes = 48 << 20;

/// All or nothing.
sim::Result<FighterFile> read_fighter(std::string_view bytes);
/// Refuses what `read_fighter` would.
sim::Result<std::string> write_fighter(FighterFile fighter);
/// What that text holds.
sim::Result<sim::Json> fighter_json(FighterFile fighter);

}  // namespace tubbyverse::creator
