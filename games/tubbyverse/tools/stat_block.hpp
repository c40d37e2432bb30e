// A tabletop game's stat block, whose numbers say nothing that a fighter has a field for.
#pragma once

#include "games/tubbyverse/tools/lines.hpp"

namespace tubbyverse::creator {

/// Labels a stat block's name, kind and actions. Other lines stay as they are.
std::vector<Line> with_stat_block_labelled(std::vector<Line> lines);

}  // namespace tubbyverse::creator
