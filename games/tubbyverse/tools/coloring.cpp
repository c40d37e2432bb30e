#include "games/tubbyverse/tools/coloring.hpp"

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

/// The noun after the colour, over other adjectives: "red and gold silk kimono".
std::optional<Surface> surface_after(const Words& words, std::size_t from) {
  for (std::size_t at = from; at < from + 5; ++at) {
    if (words.is(at, "and or , /") && color_at(words, at + 1) && at == from) continue;
    if (words[at].mark || words.is(at, "and with in on wearing but who")) break;
    if (words.is(at, "eye") && words.is(at + 1, "patch")) return Surface::none;
    if (const auto surface = match<surface_words>(words, at)) {
      return words.is(at, "coat") && words.is(at + 1, "of") ? Surface::coat : surface->is;
    }
    if (match<all_species>(words, at) && !match<surface_words>(words, at + 1)) return Surface::coat;
    if (match<weapon_words>(words, at) || match<wear_words>(words, at)) return Surface::none;
    if (match<hat_words>(words, at)) return Surface::trim;
  }
  return std::nullopt;
}

/// "Her fur is orange", "Eye colour: green", "dressed in red".
std::optional<Surface> surface_before(const Words& words, std::size_t color) {
  for (std::size_t at = color - 1; at < color && color - at <= 5; --at) {
    if (const auto surface = match<surface_words>(words, at)) return surface->is;
    if (words.is(at, "in wears wearing dressed")) return Surface::cloth;
    if (words.is(at, ", ; . \n with")) break;
  }
  return std::nullopt;
}

}  // namespace

void read_colors(const Words& words, Coloring& coloring) {
  std::optional<std::uint32_t> unattached;
  for (std::size_t at = 0; at < words.size();) {
    const auto named = color_at(words, at);
    if (!named || words.denied(at) || (words.is(at, "red") && words.is(at + 1, "panda"))) {
      at = named ? named->end : at + 1;
      continue;
    }
    const bool labelled = words.is(at - 1, ": =");
    auto surface = labelled ? surface_before(words, at) : surface_after(words, named->end);
    if (!surface) surface = labelled ? surface_after(words, named->end) : surface_before(words, at);
    // The second of "red and gold kimono" trims it.
    if (surface && coloring[*surface] && (surface == Surface::cloth || surface == Surface::coat))
      surface = Surface::trim;
    if (surface && !coloring[*surface]) coloring[*surface] = named->color;
    if (!surface && unattached && !coloring[Surface::trim]) coloring[Surface::trim] = named->color;
    if (!surface && !unattached) unattached = named->color;
    at = named->end;
  }
  if (!coloring[Surface::coat]) coloring[Surface::coat] = unattached;
}

}  // namespace tubbyverse::creator
