// The music and effects of Mr. Dude.
#pragma once

#include <span>

#include "engine/audio/sound.hpp"

namespace dude {

/// Indexes `sounds()`.
PENTACADE_ENUM(Sound, elevator, funk, drone, howling_wind, click, footstep, boing, landing, oof,
               thud, ching, whoosh, shove, gift, turbo, bubble, horn, lifeline, join, beep, go,
               call, tiles_drop, splash, sizzle, crumble, geyser, bumper, rummage, key, creak, bang,
               bell, sting, heartbeat, plummet, wasted, fanfare, confetti, ratchet, suitcase,
               wobble, tarantella, gallop, calypso, squelch, snatch, boot, whistle, roar);

std::span<const audio::Sound> sounds();

}  // namespace dude
