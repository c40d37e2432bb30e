// The music and effects of Reversi Fight.
#pragma once

#include <span>

#include "engine/audio/sound.hpp"

namespace reversi {

/// Indexes `sounds()`. `pass` is for the other side, and `stuck` for the player.
PENTACADE_ENUM(Sound, lofi, click, place, flip, invalid, corner, pass, stuck, deal, undo, hint,
               tally, rank, win, draw, loss);

std::span<const audio::Sound> sounds();

}  // namespace reversi
