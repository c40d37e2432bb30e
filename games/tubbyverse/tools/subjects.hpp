// Finds whom a sentence is about, where it does not simply open with "Odo is".
#pragma once

#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {

/// A capital at a sentence's start does not make "Evil" or "Fox" a name.
bool is_common_word(const Words& words, std::size_t at);

/// The comma in "Born at sea, Odo is a pirate", or `nowhere`.
std::size_t fronted_phrase_end(std::string_view sentence);

/// Where "a dragon" starts in "In a far land lives a dragon", or 0.
std::size_t inverted_subject(const Words& words);

/// "A dragon burned her village" tells of someone else's deed.
bool tells_of_another(const Words& words);

/// The name in "Odo guards the gate. He…" or "Odo's powers are…", or nothing.
std::string subject_of(std::string_view paragraph);

}  // namespace tubbyverse::creator
