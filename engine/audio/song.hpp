// A piece of music as it is written down. docs/sound.md explains the notation.
#pragma once

#include <span>
#include <string_view>

#include "engine/audio/instrument.hpp"
#include "engine/audio/mixer.hpp"
#include "engine/audio/pitch.hpp"
#include "engine/audio/sound.hpp"

namespace audio {

/// One player's line.
struct Part {
  Instrument instrument;
  Placement placement;
  /// Every bar of `notes` must hold this many.
  int steps_per_bar = 8;
  /// The pitch of an `x`, and the lowest at which a chord's root is placed.
  int lowest = pitch("c3");
  /// Semitones added to every note.
  int transpose = 0;
  /// The share of its written length for which a note is held.
  float hold = 0.9F;
  std::string_view notes;
};

struct Song {
  float beats_per_minute = 120;
  int beats_per_bar = 4;
  /// Where in a beat its second half starts: 0.5 is straight and 0.67 a shuffle.
  float swing = 0.5F;
  Room room;
  /// The root mean square that the mix is brought to.
  float loudness = 0.14F;
  /// The sections' names in the order that they are played.
  std::string_view form;
  /// Each section's chords, which also set how many bars it has.
  std::string_view chords;
  std::span<const Part> parts;
};

/// One seamless loop. It is empty if `arrange` finds a mistake in the song.
Clip render_loop(const Song& song);

/// The song played once and left to ring out, for a jingle.
Clip render_once(const Song& song);

}  // namespace audio
