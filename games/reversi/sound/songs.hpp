// The score of Reversi Fight.
#pragma once

#include "engine/audio/song.hpp"

namespace reversi::songs {

extern const audio::Song lofi;
extern const audio::Song fanfare;

}  // namespace reversi::songs
