// One crown in a round courtyard. Whoever has worn it longest when the time is up has won.
#pragma once

#include "games/dude/rules/arenas/part.hpp"

namespace dude {

namespace crown_round {
inline constexpr int round_ticks = sim::ticks(60);
inline constexpr float yard_radius = 12;
inline constexpr float doom_height = -6;
/// How near a touch and a dive must come.
inline constexpr float touch_reach = 1.05F;
inline constexpr float dive_reach = 1.45F;
/// Nobody can take it for this long after it is taken, or after it is put back in the middle.
inline constexpr int guard_ticks = sim::ticks(1.5);
/// Taking it blows back those who stand within this many metres.
inline constexpr float blast_reach = 2.6F;
inline constexpr float blast_speed = 7;
/// It weighs its wearer down to this speed once its guard is over.
inline constexpr float laden_speed = 5.3F;
}  // namespace crown_round

/// What stands in the courtyard.
PENTACADE_ENUM(Yard, bumpers, carousel, trampolines);

struct Crown : ArenaPart {
  /// On the ground under it, while nobody wears it.
  Vec3 at;
  /// The seat that wears it, or -1.
  int wearer = -1;
  /// Ticks left in which it cannot be taken.
  int guard = crown_round::guard_ticks;
  /// The ticks for which each seat has worn it.
  std::array<int, most_seats> worn{};

  static void list_shared(auto& codec, auto& self) {
    codec(self.guard, self.worn, self.wearer);
    codec.rounded(steps_a_metre, self.at);
  }
  static void swap_with_first(auto& self, int seat) {
    std::swap(self.worn[0], self.worn[seat]);
    if (self.wearer == 0 || self.wearer == seat) self.wearer = seat - self.wearer;
  }
  /// At its wearer's feet, or on the ground.
  Vec3 place(const auto& players) const {
    return wearer >= 0 && wearer < std::ssize(players) ? players[wearer].body.position : at;
  }
  PENTACADE_FIELDS(Crown, at, wearer, guard, worn)
};

}  // namespace dude
