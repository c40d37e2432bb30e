// The written music of Mr. Dude.
#pragma once

#include "engine/audio/song.hpp"

namespace dude::songs {

extern const audio::Song elevator;
extern const audio::Song funk;
extern const audio::Song drone;
extern const audio::Song howling_wind;
extern const audio::Song wobble;
extern const audio::Song tarantella;
extern const audio::Song gallop;
extern const audio::Song calypso;
extern const audio::Song fanfare;

}  // namespace dude::songs
