// Parts a prompt into spans, each of which says one thing.
#pragma once

#include "engine/sim/data_file.hpp"
#include "games/tubbyverse/tools/tagger/network.hpp"

namespace tubbyverse::creator {

/// It must be here before `spans_of` is given any words.
const sim::DataFile& tagger_data();

/// The likeliest spans. They are in order, and every word is in one.
std::vector<Span> spans_in(const Matrix& chances);

/// By the trained network. A word of glue that it has never met is `other`, so that none is lost.
std::vector<Span> spans_of(const Words& words, Subject subject);

}  // namespace tubbyverse::creator
