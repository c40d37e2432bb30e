// What a game tells the page and the command line about its music and effects.
#pragma once

#include <string_view>
#include <vector>

namespace audio {

/// Interleaved samples within -1..1.
struct Clip {
  int rate = 0;
  int channels = 0;
  std::vector<float> samples;
};

enum class Kind { music, effect };

struct Sound {
  std::string_view name;
  Kind kind;
  /// Gives the same clip every time. For music it is one seamless loop.
  Clip (*render)();
};

}  // namespace audio
