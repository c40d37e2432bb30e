// The written music of Bed Wars.
#pragma once

#include "engine/audio/song.hpp"

namespace bedwars::songs {

extern const audio::Song march;
extern const audio::Song boss_march;
extern const audio::Song night_march;
extern const audio::Song lullaby;
extern const audio::Song fanfare;
extern const audio::Song dawn;

}  // namespace bedwars::songs
