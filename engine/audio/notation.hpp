// Reads a song's text into timed notes.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/audio/song.hpp"

namespace audio {

struct Note {
  /// In bars from the start of the song.
  double start = 0;
  double end = 0;
  int pitch = 0;
  /// 1 for a plain note.
  float force = 1;
};

struct Mistake {
  std::string_view problem;
  /// The piece of the song's text that is at fault.
  std::string_view text;
};

struct Score {
  int bars = 0;
  /// The notes of each of the song's parts, in order of time.
  std::vector<std::vector<Note>> parts;
  /// The first one found. With it, the rest of the score is incomplete.
  std::optional<Mistake> mistake;
};

Score arrange(const Song& song);

}  // namespace audio
