// The music and effects of Reversi Fight.
#pragma once

#include <cstdint>
#include <span>

#include "engine/audio/sound.hpp"

namespace reversi {

/// Indexes `sounds()`. The first is music.
enum class Sound : std::uint8_t {
  lofi,
  click,
  place,
  flip,
  invalid,
  corner,
  /// The other side must pass, and the player must.
  pass,
  stuck,
  deal,
  undo,
  hint,
  /// The result's points counting up, and a new rank.
  tally,
  rank,
  win,
  draw,
  loss,
};

std::span<const audio::Sound> sounds();

}  // namespace reversi
