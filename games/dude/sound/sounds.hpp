// The music and effects of Mr. Dude.
#pragma once

#include <cstdint>
#include <span>

#include "engine/audio/sound.hpp"

namespace dude {

/// Indexes `sounds()`.
enum class Sound : std::uint8_t {
  elevator,
  funk,
  drone,
  howling_wind,
  click,
  footstep,
  boing,
  landing,
  oof,
  thud,
  ching,
  whoosh,
  shove,
  gift,
  turbo,
  bubble,
  horn,
  lifeline,
  join,
  beep,
  go,
  call,
  tiles_drop,
  splash,
  sizzle,
  crumble,
  geyser,
  bumper,
  rummage,
  key,
  creak,
  bang,
  bell,
  sting,
  heartbeat,
  plummet,
  wasted,
  fanfare,
  confetti,
  ratchet,
  suitcase,
};

std::span<const audio::Sound> sounds();

}  // namespace dude
