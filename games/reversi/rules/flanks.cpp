#include "games/reversi/rules/flanks.hpp"

#if defined(__x86_64__)

#include <cstring>

namespace reversi {
namespace {

using FourLines = Bits __attribute__((vector_size(32)));
using TwoLines = Bits __attribute__((vector_size(16)));

/// In the order of `Rays`.
constexpr FourLines line_steps{1, 8, 9, 7};

[[gnu::target("avx2")]] inline Bits joined(const FourLines& lines) {
  const TwoLines halves =
      __builtin_shufflevector(lines, lines, 0, 1) | __builtin_shufflevector(lines, lines, 2, 3);
  return (halves | __builtin_shufflevector(halves, halves, 1, 0))[0];
}

}  // namespace

const bool has_wide_lanes = (__builtin_cpu_init(), __builtin_cpu_supports("avx2") != 0);

[[gnu::target("avx2")]] Bits flanking_squares_widely(Position position) {
  constexpr FourLines runs_lie_in{inner_columns, ~Bits{0}, inner_columns, inner_columns};
  FourLines ends{};
  add_run_ends(ends, FourLines{} + position.mover, runs_lie_in & position.other, line_steps);
  return joined(ends) & position.empty();
}

[[gnu::target("avx2")]] Bits flanked_discs_widely(Position position, Square square) {
  const FourLines mover = FourLines{} + position.mover;
  const FourLines other = FourLines{} + position.other;
  FourLines onward;
  FourLines backward;
  std::memcpy(&onward, &rays[square].onward, sizeof onward);
  std::memcpy(&backward, &rays[square].backward, sizeof backward);

  const FourLines stops = onward & ~other;
  const FourLines anchor = stops & -stops & mover;
  const FourLines before_anchor = anchor - 1 - reinterpret_cast<FourLines>(anchor == 0);

  // There is no counting of leading zeros by lanes, so each stop is smeared toward the edge.
  FourLines beyond = backward & ~other;
  beyond |= beyond >> line_steps;
  beyond |= beyond >> (line_steps * 2);
  beyond |= beyond >> (line_steps * 4);
  const FourLines nearest = beyond & ~(beyond >> line_steps) & backward & mover;
  const FourLines run = backward & ~beyond & ~reinterpret_cast<FourLines>(nearest == 0);
  return joined((before_anchor & onward) | run);
}

}  // namespace reversi

#endif
