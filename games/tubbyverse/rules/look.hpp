// How a fighter looks. Saves and fighter files hold these names, so none is renamed or removed.
#pragma once

#include <string>

#include "engine/sim/fields.hpp"

namespace tubbyverse {

PENTACADE_ENUM(Build, plain, tubby, brawny, slender);
PENTACADE_ENUM(Face, plain, whiskers, snout, beak, tusks, frog, pig, skull, robot);
PENTACADE_ENUM(Ears, none, small, round, cat, fox, rabbit, floppy, pointed, fins);
PENTACADE_ENUM(Horns, none, oni, bull, ram, antlers, dragon, unicorn, antennae);
PENTACADE_ENUM(Tail, none, cat, brush, puff, ringed, reptile, thin, feathers, devil, fish);
PENTACADE_ENUM(Wings, none, feathered, bat, insect);
PENTACADE_ENUM(Markings, none, stripes, spots, patches);
PENTACADE_ENUM(Hair, none, topknot, mane, flowing, spiky);
PENTACADE_ENUM(Hat, none, straw, helmet, crown, hood, headband, wizard, top_hat, halo, flower);
PENTACADE_ENUM(Weapon, katana, club, staff, spear, axe, hammer, scythe, fan, lantern, bell, none,
               bow);
PENTACADE_ENUM(Wear, scarf, cape, armor, robe, mask, glasses, eyepatch, beard, beads, bell,
               backpack, shell, shield, sash, wisps, banner, belt);

inline constexpr int most_tails = 9;
inline constexpr float least_size = 0.75F;
inline constexpr float most_size = 1.3F;

struct Look {
  Build build{};
  Face face{};
  Ears ears{};
  Horns horns{};
  Tail tail{};
  int tails = 1;
  Wings wings{};
  Markings markings{};
  Hair hair{};
  Hat hat{};
  Weapon weapon{};
  std::vector<Wear> worn;
  /// Each is `#rrggbb`. The coat is fur, skin or scales.
  std::string coat = "#f2c79c";
  std::string cloth = "#4f6fb5";
  std::string trim = "#f5c542";
  std::string hair_color = "#3b3049";
  std::string eyes = "#3b3049";
  /// Against the warrior's height. It changes nothing in a fight.
  float size = 1;

  bool operator==(const Look&) const = default;
  PENTACADE_FIELDS(Look, build, face, ears, horns, tail, tails, wings, markings, hair, hat, weapon,
                   worn, coat, cloth, trim, hair_color, eyes, size)
};

/// The number that `#rrggbb` stands for.
constexpr std::optional<std::uint32_t> color_of(std::string_view text) {
  if (text.size() != 7 || text[0] != '#') return std::nullopt;
  std::uint32_t color = 0;
  for (const char letter : text.substr(1)) {
    const auto digit = std::string_view("0123456789abcdef")
                           .find(letter >= 'A' && letter <= 'F' ? letter - 'A' + 'a' : letter);
    if (digit == std::string_view::npos) return std::nullopt;
    color = color * 16 + static_cast<std::uint32_t>(digit);
  }
  return color;
}

}  // namespace tubbyverse
