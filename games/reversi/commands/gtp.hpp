// Plays by version 2 of the Go Text Protocol, as GRhino speaks it: passes need not be sent.
#pragma once

#include <iosfwd>

#include "games/reversi/rules/ladder.hpp"

namespace reversi {

struct GtpPlayer {
  Mode mode{};
  /// Without one, it is the sparring partner.
  std::optional<Rung> rung;
  std::uint32_t seed = 1;
};

/// Answers commands until `quit` or the end of the input.
void speak_gtp(const GtpPlayer& player, std::istream& in, std::ostream& out);

}  // namespace reversi
