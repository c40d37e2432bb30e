// What a game tells the page and the command line about its music and effects.
#pragma once

#include <string>
#include <vector>

#include "engine/sim/fields.hpp"

namespace audio {

/// Interleaved samples within -1..1.
struct Clip {
  int rate = 0;
  int channels = 0;
  std::vector<float> samples;
};

enum class Kind { music, effect };

struct Recipe;

struct Sound {
  std::string name;
  Kind kind;
  const Recipe* recipe = nullptr;

  /// Gives the same clip every time. For music it is one seamless loop.
  Clip render() const;
};

}  // namespace audio
