// Places everyone but the player between two snapshots.
#pragma once

#include "games/dude/rules/state.hpp"

namespace dude {

class Blender {
 public:
  /// `shown` is at the client's own tick, which is later than both.
  void blend(Seen& shown, const Seen& older, const Seen& newer, float share);

 private:
  void blend_menaces(Seen& shown, const Seen& older, const Seen& newer, float share);

  /// A raft is drawn where it is now and its rider as he was, so he is moved by this to stay on it.
  std::array<Vec3, most_seats> rides_{};
  /// Where each was last shown.
  std::array<std::optional<Vec3>, std::tuple_size_v<decltype(bouncer_posts)>> bouncers_;
  std::optional<Vec3> villain_;
};

}  // namespace dude
