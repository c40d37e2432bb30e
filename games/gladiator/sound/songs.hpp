// Gladiator's scores. All grow from one call: a held note, two quick ones, and a leap of a fifth.
#pragma once

#include "engine/audio/song.hpp"

namespace gladiator::songs {

extern const audio::Song march;
extern const audio::Song road;
extern const audio::Song boss;
extern const audio::Song fanfare;
extern const audio::Song triumph;
extern const audio::Song defeat;

}  // namespace gladiator::songs
