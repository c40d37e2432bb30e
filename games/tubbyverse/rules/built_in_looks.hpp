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

inline Look bunta_look() {
  return {.face = Face::snout,
          .ears = Ears::round,
          .tail = Tail::thin,
          .hat = Hat::headband,
          .weapon = Weapon::none,
          .worn = {Wear::beads, Wear::sash},
          .coat = "#c98a4b",
          .cloth = "#fbe9cf",
          .trim = "#b3352c",
          .hair_color = "#6b4226",
          .size = 0.92F};
}

inline Look suzu_look() {
  return {.build = Build::slender,
          .face = Face::beak,
          .tail = Tail::feathers,
          .wings = Wings::feathered,
          .hair = Hair::topknot,
          .weapon = Weapon::bow,
          .worn = {Wear::scarf},
          .coat = "#f4f1ea",
          .cloth = "#2b3a55",
          .trim = "#e2483d",
          .hair_color = "#d8382f",
          .size = 1.05F};
}

inline Look gama_look() {
  return {.build = Build::tubby,
          .face = Face::frog,
          .markings = Markings::spots,
          .weapon = Weapon::hammer,
          .worn = {Wear::glasses, Wear::backpack},
          .coat = "#a8b83c",
          .cloth = "#8a3d2a",
          .trim = "#ffb02e",
          .hair_color = "#56631f",
          .eyes = "#e07a1f"};
}

inline Look hayate_look() {
  return {.face = Face::snout,
          .ears = Ears::fox,
          .tail = Tail::brush,
          .hat = Hat::helmet,
          .weapon = Weapon::spear,
          .worn = {Wear::armor, Wear::banner},
          .coat = "#b9b4cf",
          .cloth = "#17868c",
          .trim = "#f2f0e4",
          .hair_color = "#5c5680",
          .eyes = "#2fb4a8"};
}

inline Look enra_look() {
  return {.build = Build::brawny,
          .face = Face::snout,
          .ears = Ears::fins,
          .horns = Horns::dragon,
          .tail = Tail::reptile,
          .wings = Wings::bat,
          .hair = Hair::flowing,
          .weapon = Weapon::fan,
          .worn = {Wear::robe, Wear::wisps, Wear::belt},
          .coat = "#8d4fc4",
          .cloth = "#2a1f3d",
          .trim = "#ffc531",
          .hair_color = "#f4ecff",
          .eyes = "#ff7a2e",
          .size = 1.3F};
}

}  // namespace tubbyverse
