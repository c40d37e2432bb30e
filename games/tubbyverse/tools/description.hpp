// Reads the phrase that says who someone is: "Yuki, a 19-year-old snow leopard courier".
#pragma once

#include "games/tubbyverse/rules/creations.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {

/// Words from `from` up to `to`.
struct Stretch {
  std::size_t from = 0;
  std::size_t to = 0;
};

/// Where the name in capitals that opens the stretch ends; its start if there is none.
std::size_t name_end(const Words& words, Stretch stretch);

/// Whether the word tells what someone is like or does, and so is no name.
bool describes_someone(const Words& words, std::size_t at);

/// Adjectives of looks go to `looks`, and words that tell nothing we know to `unplaced`.
void read_description(const Words& words, Stretch stretch, CharacterSheet& sheet,
                      std::string& looks);

}  // namespace tubbyverse::creator
