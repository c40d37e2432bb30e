// Searches of a whole list. Emscripten 3.1.6 has no `std::ranges`.
#pragma once

#include <algorithm>

namespace sim {

constexpr bool any(const auto& list, auto test) {
  return std::any_of(std::begin(list), std::end(list), test);
}

constexpr bool every(const auto& list, auto test) {
  return std::all_of(std::begin(list), std::end(list), test);
}

constexpr int count_if(const auto& list, auto test) {
  return std::count_if(std::begin(list), std::end(list), test);
}

constexpr bool contains(const auto& list, const auto& value) {
  return std::find(std::begin(list), std::end(list), value) != std::end(list);
}

/// Null if there is none.
constexpr auto* find_if(auto& list, auto test) {
  const auto found = std::find_if(std::begin(list), std::end(list), test);
  return found == std::end(list) ? nullptr : &*found;
}

/// The first whose `key` is least, or null for an empty list.
constexpr auto* least_by(auto& list, auto key) {
  const auto less = [&](const auto& a, const auto& b) { return key(a) < key(b); };
  return std::empty(list) ? nullptr : &*std::min_element(std::begin(list), std::end(list), less);
}

}  // namespace sim
