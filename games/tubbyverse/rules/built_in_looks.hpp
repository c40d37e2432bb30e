// How the built-in fighters look.
#pragma once

#include "games/tubbyverse/rules/look.hpp"

namespace tubbyverse {

inline Look aki_look() {
  return {.build = Build::tubby,
          .face = Face::snout,
          .ears = Ears::round,
          .tail = Tail::ringed,
          .hat = Hat::straw,
          .weapon = Weapon::lantern,
          .worn = {Wear::scarf},
          .coat = "#6bd69a",
          .cloth = "#1e8058",
          .trim = "#fbc334",
          .hair_color = "#1c4a3c",
          .eyes = "#b9772a"};
}

inline Look kuro_look() {
  return {.build = Build::brawny,
          .face = Face::tusks,
          .ears = Ears::pointed,
          .horns = Horns::oni,
          .hair = Hair::mane,
          .weapon = Weapon::club,
          .worn = {Wear::armor, Wear::beads},
          .coat = "#e0483e",
          .cloth = "#4a3670",
          .trim = "#e9b44c",
          .hair_color = "#352a52",
          .eyes = "#ffd84a",
          .size = 1.1F};
}

inline Look mira_look() {
  return {.build = Build::slender,
          .face = Face::whiskers,
          .ears = Ears::cat,
          .tail = Tail::cat,
          .tails = 2,
          .hat = Hat::flower,
          .weapon = Weapon::bell,
          .worn = {Wear::robe, Wear::bell},
          .coat = "#8cc4f5",
          .cloth = "#3763c9",
          .trim = "#fff0c4",
          .hair_color = "#3f63b5",
          .eyes = "#f2a93b",
          .size = 0.96F};
}

}  // namespace tubbyverse
