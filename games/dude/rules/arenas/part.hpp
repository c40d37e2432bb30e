// What the states of all arenas share, and the pickups that any may hold.
#pragma once

#include "games/dude/rules/kinds.hpp"
#include "games/dude/rules/terrain.hpp"

namespace dude {

/// A coin, or a gift that holds a booster. Each seat may take each one.
struct Pickup {
  Vec3 at;
  std::optional<Booster> gift;
  std::uint32_t taken = 0;

  bool taken_by(int seat) const { return ((taken >> seat) & 1U) != 0; }
  PENTACADE_FIELDS(Pickup, at, gift, taken)
};

/// The wire's precision for a place that is only looked at.
inline constexpr float steps_a_metre = 40;

/// An arena's state hides whichever of these it needs. `codec` writes fields or reads them.
struct ArenaPart {
  /// What every client is told, the most changeable first, and what only one seat is.
  static void list_shared(auto& /*codec*/, auto& /*self*/) {}
  static void list_own(auto& /*codec*/, auto& /*self*/, int /*seat*/) {}
  static void list_terrain(auto& codec, auto& /*self*/, auto& terrain) { codec(terrain); }
  /// A client makes its own seat the first.
  static void swap_with_first(auto& /*self*/, int /*seat*/) {}
};

}  // namespace dude
