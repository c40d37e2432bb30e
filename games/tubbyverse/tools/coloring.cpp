#include "games/tubbyverse/tools/coloring.hpp"

#include <algorithm>

#include "games/tubbyverse/tools/colors.hpp"
#include "games/tubbyverse/tools/species.hpp"

namespace tubbyverse::creator {
namespace {

struct NamedColor {
  std::uint32_t color = 0;
  std::size_t end = 0;
};

std::optional<NamedColor> color_at(const Words& words, std::size_t at) {
  if (words.is(at, "#")) {
    const std::string_view code = words.text(at, at + 7).substr(0, 7);
    std::size_t end = at;
    while (end < words.size() && words[end].end <= words[at].begin + 7) ++end;
    if (const auto color = color_of(code)) return NamedColor{*color, end};
  }
  const auto shade = match<shade_words>(words, at, false);
  const auto color = match<color_words>(words, at + shade.length, false);
  if (color)
    return NamedColor{shaded(color->is, shade ? shade->is : 0), at + shade.length + color.length};
  if (!shade || !words.is(at + 1, "skin skinned complexion fur hair haired")) return std::nullopt;
  if (words.is(at + 1, "skin skinned complexion"))
    return NamedColor{shade->is < 0 ? 0x8a5a3cU : 0xf7dfcbU, at + 1};
  return NamedColor{shade->is < 0 ? 0x453a4aU : 0xeadfc6U, at + 1};
}

/// How strongly a thing holds a dye that it shares with others.
enum class Claim { none, spare, small, large, hat };

struct Colored {
  Surface surface = Surface::none;
  Claim claim = Claim::large;
  bool plain_hat = false;
};

/// The dyes are those of view/models/garments.cpp.
Colored colored_wear(Wear wear, const Look& look) {
  const bool armored = std::count(look.worn.begin(), look.worn.end(), Wear::armor) > 0;
  switch (wear) {
    case Wear::cape: return {armored ? Surface::trim : Surface::cloth};
    case Wear::armor:
    case Wear::robe: return {Surface::cloth};
    case Wear::mask:
    case Wear::shield: return {Surface::cloth, Claim::small};
    case Wear::scarf: return {Surface::trim};
    case Wear::beard: return {Surface::hair, Claim::small};
    default: return {};
  }
}

std::optional<Colored> thing_at(const Words& words, std::size_t at, const Look& look) {
  if (const auto wear = match<wear_words>(words, at)) return colored_wear(wear->is, look);
  if (const auto surface = match<surface_words>(words, at)) {
    return Colored{words.is(at, "coat") && words.is(at + 1, "of") ? Surface::coat : surface->is};
  }
  const auto hat = match<hat_words>(words, at);
  // A "red hooded cloak" is a red cloak.
  if (!hat || (words.is(at, "hooded") && match<wear_words>(words, at + 1))) return std::nullopt;
  const bool plain = words.is(at, "hat hats") && !words.is(at - 1, "straw bamboo conical rice");
  const bool dyed = hat->is != Hat::straw && hat->is != Hat::halo && hat->is != Hat::flower;
  return plain || dyed ? Colored{Surface::trim, Claim::hat, plain} : Colored{};
}

/// The noun after the colour, over other adjectives: "red and gold silk kimono".
std::optional<Colored> thing_after(const Words& words, std::size_t from, const Look& look) {
  for (std::size_t at = from; at < from + 5; ++at) {
    if (words.is(at, "and or , /") && color_at(words, at + 1) && at == from) continue;
    if (words[at].mark || words.is(at, "and with in on wearing but who")) break;
    if (const auto thing = thing_at(words, at, look)) return thing;
    if (match<all_species>(words, at) && !thing_at(words, at + 1, look))
      return Colored{Surface::coat};
    if (match<weapon_words>(words, at)) return Colored{};
  }
  return std::nullopt;
}

/// "Her fur is orange", "Eye colour: green", "dressed in red".
std::optional<Colored> thing_before(const Words& words, std::size_t color, const Look& look) {
  for (std::size_t at = color - 1; at < color && color - at <= 5; --at) {
    if (const auto thing = thing_at(words, at, look)) return thing;
    if (words.is(at, "in wears wearing dressed")) return Colored{Surface::cloth};
    if (words.is(at, ", ; . \n with")) break;
  }
  return std::nullopt;
}

}  // namespace

Coloring read_colors(const Words& words, const Look& look) {
  Coloring coloring;
  std::array<Claim, std::tuple_size_v<decltype(coloring.colors)>> claims{};
  const auto give = [&](Surface surface, Claim claim, std::uint32_t color) {
    Claim& held = claims[static_cast<std::size_t>(surface)];
    if (claim <= held) return false;
    held = claim;
    coloring[surface] = color;
    return true;
  };
  std::optional<std::uint32_t> unattached;
  for (std::size_t at = 0; at < words.size();) {
    const auto named = color_at(words, at);
    if (!named || words.denied(at) || (words.is(at, "red") && words.is(at + 1, "panda"))) {
      at = named ? named->end : at + 1;
      continue;
    }
    const auto after = thing_after(words, named->end, look);
    const auto before = thing_before(words, at, look);
    const auto thing = (words.is(at - 1, ": =") && before) || !after ? before : after;
    if (thing) {
      coloring.plain_hat = coloring.plain_hat || thing->plain_hat;
      // The second of "red and gold kimono" trims it.
      if (!give(thing->surface, thing->claim, named->color) &&
          (thing->surface == Surface::cloth || thing->surface == Surface::coat))
        give(Surface::trim, Claim::spare, named->color);
    } else if (unattached) {
      give(Surface::trim, Claim::spare, named->color);
    } else {
      unattached = named->color;
    }
    at = named->end;
  }
  if (!coloring[Surface::coat]) coloring[Surface::coat] = unattached;
  return coloring;
}

}  // namespace tubbyverse::creator
