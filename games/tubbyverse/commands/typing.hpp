// The ways in which people type the same words.
#pragma once

#include "games/tubbyverse/commands/corpus.hpp"

namespace tubbyverse::creator {

/// Picks a typist: careful, hasty or shouting, and with or without apostrophes, stops and slips.
void retype(std::vector<Piece>& pieces, sim::Random& random);

}  // namespace tubbyverse::creator
