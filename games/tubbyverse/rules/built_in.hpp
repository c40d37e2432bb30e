// The fighters, items and chapters that every player starts with.
#pragma once

#include "games/tubbyverse/rules/creations.hpp"

namespace tubbyverse {

/// A creation and the key by which others refer to it.
template <class T>
struct Keyed {
  std::string key;
  T made;
};

std::vector<Keyed<Character>> built_in_characters();
/// The ladder's own, each of whom joins the roster once beaten.
std::vector<Keyed<Character>> built_in_rivals();
std::vector<Keyed<ItemSheet>> built_in_items();
std::vector<Keyed<Chapter>> built_in_chapters();

}  // namespace tubbyverse
