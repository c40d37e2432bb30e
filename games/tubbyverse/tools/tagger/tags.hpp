// What a stretch of a prompt can say. The training files mark their spans with these names.
#pragma once

#include "engine/sim/fields.hpp"

namespace tubbyverse::creator {

/// `glue` only joins the rest, and `other` says something that has no field. Of an item, `thing`
/// is what sort of thing it is, and `effect` what it does to a stat.
PENTACADE_ENUM(Tag, glue, other, name, full, alias, species, gender, age, height, job, hero,
               villain, neutral, enemy, kind, love, ally, foe, crime, power, goal, look, lore,
               thing, skill, ability, effect);

/// A word's mark is its tag, and whether it carries on the span of the word before.
inline constexpr int mark_count = 2 * sim::count_of<Tag>;
constexpr int mark_of(Tag tag, bool carries_on) {
  return 2 * static_cast<int>(tag) + (carries_on ? 1 : 0);
}
constexpr Tag tag_of(int mark) { return static_cast<Tag>(mark / 2); }
constexpr bool carries_on(int mark) { return mark % 2 == 1; }

/// Words from `from` up to `to`.
struct Span {
  Tag tag{};
  std::size_t from = 0;
  std::size_t to = 0;
  /// From 0 to 1: the least chance that the network gives to any of its words, or to its end.
  float sureness = 1;
};

}  // namespace tubbyverse::creator
