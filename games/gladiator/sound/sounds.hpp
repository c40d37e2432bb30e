// The music and effects of Gladiator.
#pragma once

#include <cstdint>
#include <span>

#include "engine/audio/sound.hpp"

namespace gladiator {

/// Indexes `sounds()`. The first three are music.
enum class Sound : std::uint8_t {
  march,
  road,
  boss,
  /// Stone sliding.
  click,
  refuse,
  footstep,
  swing,
  heavy_swing,
  clang,
  thud,
  crunch,
  hurt,
  critical,
  parry,
  bones,
  fall,
  bow,
  spell,
  fuse,
  blast,
  burn,
  cackle,
  roar,
  howl,
  drink,
  coin,
  jingle,
  anvil,
  equip,
  relic,
  chest,
  campfire,
  horn,
  cheer,
  boo,
  fanfare,
  triumph,
  defeat,
};

std::span<const audio::Sound> sounds();

}  // namespace gladiator
