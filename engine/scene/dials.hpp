// Records made of floats alone, such as a stance whose dials are how far a body crouches or bows.
#pragma once

#include <array>
#include <cstring>
#include <type_traits>

namespace scene {

/// A copy of any record with one field changed.
template <class Record, class Field, class Value>
constexpr Record with(Record record, Field Record::* field, Value value) {
  record.*field = static_cast<Field>(value);
  return record;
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
