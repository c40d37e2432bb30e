// Records made of floats alone, such as a stance whose dials are how far a body crouches or bows.
#pragma once

#include <array>
#include <cstring>
#include <type_traits>

namespace scene {

template <class Dials>
constexpr Dials with(Dials dials, float Dials::* dial, float value) {
  dials.*dial = value;
  return dials;
}

/// Turns every dial `share` of the way from one record to the other.
template <class Dials>
Dials mix_dials(const Dials& from, const Dials& to, float share) {
  static_assert(std::is_trivially_copyable_v<Dials> && sizeof(Dials) % sizeof(float) == 0);
  std::array<float, sizeof(Dials) / sizeof(float)> values{};
  auto targets = values;
  std::memcpy(values.data(), &from, sizeof from);
  std::memcpy(targets.data(), &to, sizeof to);
  for (std::size_t dial = 0; dial < values.size(); ++dial) {
    values[dial] += (targets[dial] - values[dial]) * share;
  }
  Dials mixed;
  std::memcpy(static_cast<void*>(&mixed), values.data(), sizeof mixed);
  return mixed;
}

}  // namespace scene
