#include "engine/audio/pitch.hpp"

namespace audio {
namespace {

struct Quality {
  std::string_view suffix;
  Chord chord;
};

constexpr std::array qualities{
    Quality{"", {}},
    Quality{"m", {.third = 3}},
    Quality{"dim", {.third = 3, .fifth = 6}},
    Quality{"aug", {.fifth = 8}},
    Quality{"sus2", {.third = 2}},
    Quality{"sus4", {.third = 5}},
    Quality{"6", {.seventh = 9}},
    Quality{"m6", {.third = 3, .seventh = 9}},
    Quality{"7", {.seventh = 10}},
    Quality{"m7", {.third = 3, .seventh = 10}},
    Quality{"maj7", {.seventh = 11}},
    Quality{"dim7", {.third = 3, .fifth = 6, .seventh = 9}},
    Quality{"m7b5", {.third = 3, .fifth = 6, .seventh = 10}},
    Quality{"9", {.seventh = 10, .ninth = 14}},
    Quality{"m9", {.third = 3, .seventh = 10, .ninth = 14}},
    Quality{"maj9", {.seventh = 11, .ninth = 14}},
};

}  // namespace

std::optional<Chord> parse_chord(std::string_view text) {
  const std::optional<int> root = take_pitch_class(text, 'C');
  if (!root) return std::nullopt;
  for (const Quality& quality : qualities) {
    if (quality.suffix != text) continue;
    Chord chord = quality.chord;
    chord.root = (*root + 12) % 12;
    return chord;
  }
  return std::nullopt;
}

}  // namespace audio
