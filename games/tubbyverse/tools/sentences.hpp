// Reads what plain sentences say of a character.
#pragma once

#include "games/tubbyverse/rules/creations.hpp"

namespace tubbyverse::creator {

/// Adds to what the labels gave. A sentence that tells of no field goes to `unplaced` whole.
void read_sentences(const Texts& paragraphs, CharacterSheet& sheet);

}  // namespace tubbyverse::creator
