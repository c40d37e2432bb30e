// Writes a clip as a WAV file.
#pragma once

#include <string>

#include "engine/audio/sound.hpp"

namespace audio {

/// The bytes of a whole file of 16-bit PCM.
std::string wav_bytes(const Clip& clip);

}  // namespace audio
