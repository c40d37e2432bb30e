#include "games/tubbyverse/commands/typing.hpp"

#include "games/tubbyverse/tools/text.hpp"

namespace tubbyverse::creator {
namespace {

enum class Capitals { careful, as_written, first_only, none, all };

Capitals pick_capitals(sim::Random& random) {
  const float draw = random.fraction();
  if (draw < 0.42F) return Capitals::careful;
  if (draw < 0.55F) return Capitals::as_written;
  if (draw < 0.63F) return Capitals::first_only;
  return draw < 0.96F ? Capitals::none : Capitals::all;
}

}  // namespace

void retype(std::vector<Piece>& pieces, sim::Random& random) {
  const Capitals capitals = pick_capitals(random);
  const bool hasty = random.chance(capitals == Capitals::careful ? 0.04F : 0.35F);
  const bool apostrophes = random.chance(capitals == Capitals::careful ? 0.95F : 0.3F);
  const float slips = random.chance(hasty ? 0.3F : 0.05F) ? 0.012F : 0;
  bool opens = true;
  for (Piece& piece : pieces) {
    std::string typed;
    for (std::size_t at = 0; at < piece.text.size(); ++at) {
      char letter = piece.text[at];
      const char next = at + 1 < piece.text.size() ? piece.text[at + 1] : ' ';
      const bool stop = piece.tag == Tag::glue && next == ' ';
      // Without its commas a list could not be told from one long name.
      if (hasty && stop && letter == '.') continue;
      if (letter == '\'' && !apostrophes && is_small(next)) continue;
      if (is_small(letter) && at > 1 && random.chance(slips)) {
        if (random.chance(0.5F)) continue;
        typed += letter;
      }
      const bool raised =
          capitals == Capitals::all ||
          (opens && sim::is_among(capitals, Capitals::careful, Capitals::first_only));
      if (raised && is_small(letter)) letter += 'A' - 'a';
      if (!raised && is_capital(letter) &&
          sim::is_among(capitals, Capitals::none, Capitals::first_only))
        letter += 'a' - 'A';
      typed += letter;
      if (letter != ' ') opens = letter == '\n' || (among(letter, U".!?") && next == ' ');
    }
    piece.text = std::move(typed);
  }
}

}  // namespace tubbyverse::creator
