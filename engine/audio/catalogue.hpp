// A game's sounds as one table, keyed by its enum, so that a missing row does not compile.
#pragma once

#include "engine/audio/effect.hpp"
#include "engine/audio/song.hpp"

namespace audio {

struct Recipe {
  Kind kind = Kind::effect;
  /// A song, or else hits.
  const Song* song = nullptr;
  std::span<const Hit> hits;
  Finish finish;
};

constexpr Recipe music_loop(const Song& song) { return {Kind::music, &song}; }
/// An effect that is a song played once.
constexpr Recipe tune(const Song& song) { return {Kind::effect, &song}; }
constexpr Recipe effect(std::span<const Hit> hits, const Finish& finish) {
  return {.hits = hits, .finish = finish};
}

/// `names` are the enum's, in which `level_up` becomes `level-up`. The recipes must outlive the
/// list.
std::vector<Sound> list_sounds(std::string_view names, std::span<const Recipe> recipes);

}  // namespace audio
