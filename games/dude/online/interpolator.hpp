// Places everyone but the player between two snapshots.
#pragma once

#include "games/dude/rules/arenas/arenas.hpp"

namespace dude {

class Interpolator {
 public:
  /// `shown` is at the client's own tick, which is later than both.
  void blend(Seen& shown, const Seen& older, const Seen& newer, float share);

 private:
  /// A raft is drawn where it is now and its rider as he was, so he is moved by this to stay on it.
  std::array<Vec3, most_seats> rides_{};
  Smoother smoother_;
};

}  // namespace dude
