// The names of notes and chords.
#pragma once

#include <array>
#include <cstdlib>
#include <optional>
#include <string_view>

namespace audio {

/// Removes a letter of the seven from `c_letter`'s alphabet, and any `#` or `b` after it, from the
/// front of `text`. Gives the semitones above C.
constexpr std::optional<int> take_pitch_class(std::string_view& text, char c_letter) {
  constexpr std::array from_a{9, 11, 0, 2, 4, 5, 7};
  const int letter = text.empty() ? -1 : text.front() - c_letter + 2;
  if (letter < 0 || letter >= 7) return std::nullopt;
  text.remove_prefix(1);
  int semitones = from_a[letter];
  if (text.starts_with('#') || text.starts_with('b')) {
    semitones += text.front() == '#' ? 1 : -1;
    text.remove_prefix(1);
  }
  return semitones;
}

/// The MIDI number of a name such as `c4` (middle C), `f#5` or `bb2`.
constexpr std::optional<int> parse_pitch(std::string_view text) {
  const std::optional<int> semitones = take_pitch_class(text, 'c');
  if (!semitones || text.size() != 1 || text[0] < '0' || text[0] > '9') return std::nullopt;
  return *semitones + 12 * (text[0] - '0' + 1);
}

/// For tables, where a misspelt name does not compile.
constexpr int pitch(std::string_view name) {
  const std::optional<int> parsed = parse_pitch(name);
  if (!parsed) std::abort();
  return *parsed;
}

struct Chord {
  /// Semitones above C, within 0..11.
  int root = 0;
  // Semitones above the root. A chord without a seventh or a ninth has the octave in its place.
  int third = 4;
  int fifth = 7;
  int seventh = 12;
  int ninth = 12;
};

/// Reads a symbol such as `C`, `F#m`, `Bb7` or `Dm7b5`.
std::optional<Chord> parse_chord(std::string_view text);

}  // namespace audio
