// The colours of effects and marks, in sRGB.
#pragma once

#include "games/tubbyverse/rules/state.hpp"

namespace tubbyverse {

namespace hue {
inline constexpr std::uint32_t paper = 0xfff8e6;
inline constexpr std::uint32_t gold = 0xffd23f;
inline constexpr std::uint32_t danger = 0xff4438;
inline constexpr std::uint32_t health = 0x58e05a;
inline constexpr std::uint32_t sky = 0x5ec8ff;
inline constexpr std::uint32_t dust = 0xf3efcf;
inline constexpr std::uint32_t gloom = 0xd24dff;
}  // namespace hue

inline constexpr sim::Table<Element, std::uint32_t> element_hues{
    {Element::spirit, 0x7ff2dc},    {Element::fire, 0xff6430},   {Element::ice, 0x9fe6ff},
    {Element::lightning, 0xffef4a}, {Element::water, 0x35a2ff},  {Element::wind, 0xd5ffe9},
    {Element::earth, 0xd09a52},     {Element::nature, 0x5fe24a}, {Element::light, 0xffcf3a},
    {Element::shadow, 0x9a4dff},    {Element::poison, 0xb5e021}, {Element::sound, 0x6fb4ff},
    {Element::charm, 0xff7fc1}};

/// A fighter's attacks take its element's colours. Of the rest, only bombs and vents make a ring.
inline Element element_of(const Setup& setup, const Cause& cause) {
  const bool own = !sim::is_among(cause.attack, Attack::thrown, Attack::hazard);
  return own ? setup.entrants[cause.by].element : Element::fire;
}

inline constexpr std::array<std::uint32_t, 2> team_hues{0x3fa9ff, 0xff5044};
/// For the second and later seats that hold the same character.
inline constexpr std::array<std::uint32_t, most_fighters> seat_hues{
    0xffd23f, 0xffd23f, 0xb269ff, 0xff8a2b, 0xa24dff, 0xff6fb8, 0xfff4e0, 0xffdc2e};

/// The character's own colour, or its team's where teams have more than one fighter.
inline std::uint32_t aura_of(const Setup& setup, int seat) {
  const Entrant& entrant = setup.entrants[seat];
  if (setup.mode == Mode::team || setup.mode == Mode::survival) return team_hues[entrant.team];
  return entrant.copy > 0 ? seat_hues[seat] : color_of(entrant.look.coat).value_or(hue::gold);
}

inline std::string css_of(std::uint32_t color) {
  std::string text = "#";
  for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789abcdef"[(color >> shift) & 15U];
  return text;
}

}  // namespace tubbyverse
