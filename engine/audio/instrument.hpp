// How an instrument is described: layers, each an oscillator, a filter and an envelope.
#pragma once

#include <cstdint>
#include <span>

namespace audio {

enum class Wave : std::uint8_t { sine, triangle, saw, pulse, noise };

/// Times are seconds. The level climbs to 1, settles on `sustain`, and fades once the note ends.
struct Envelope {
  float attack = 0.002F;
  /// Until the level is within a hundredth of `sustain`.
  float decay = 0.2F;
  /// At 0 the layer is struck: it rings for its whole decay, however short the note.
  float sustain = 0;
  float release = 0.05F;
};

/// The pitch starts `semitones` away from the note and has all but reached it after `seconds`.
struct Sweep {
  float semitones = 0;
  float seconds = 0.1F;
};

/// A slow oscillation that grows to its full depth over `onset` seconds.
struct Wobble {
  float hz = 5;
  float depth = 0;
  float onset = 0;
};

/// Frequency modulation of a sine layer, for bells, metal and electric pianos.
struct Modulator {
  float ratio = 1;
  /// The peak shift of phase, in radians: more is brighter.
  float index = 0;
  float decay = 1;
};

enum class Pass : std::uint8_t { all, low, band, high };

/// The cutoff rests at `hz` plus `harmonic` times the layer's pitch.
struct Filter {
  Pass pass = Pass::all;
  float hz = 0;
  float harmonic = 0;
  float q = 0.7F;
  /// How far the cutoff moves when `envelope` is at 1.
  float octaves = 0;
  Envelope envelope;
};

struct Layer {
  Wave wave = Wave::sine;
  float gain = 1;
  /// The layer's pitch as a multiple of the note's.
  float ratio = 1;
  /// The part of a cycle for which a pulse is high.
  float width = 0.5F;
  /// Seconds after the note's start.
  float delay = 0;
  Envelope envelope;
  Sweep sweep;
  /// Semitones a second, for as long as the layer sounds.
  float slide = 0;
  /// Depth in semitones.
  Wobble vibrato;
  /// Depth within 0..1.
  Wobble tremolo;
  Modulator modulator;
  Filter filter;
  /// Saturation before the filter; 0 is clean and 5 is a growl.
  float drive = 0;
};

using Instrument = std::span<const Layer>;

}  // namespace audio
