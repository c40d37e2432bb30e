// The written music of Tubbyverse.
#pragma once

#include "engine/audio/song.hpp"

namespace tubbyverse::songs {

extern const audio::Song teahouse;
extern const audio::Song battle;
extern const audio::Song victory;
extern const audio::Song defeat;

}  // namespace tubbyverse::songs
