// Estimates a position's score from the weights that `pentacade reversi train` has fitted.
#pragma once

#include <span>

#include "engine/sim/data_file.hpp"
#include "games/reversi/rules/search/features.hpp"
#include "games/reversi/rules/search/score.hpp"

namespace reversi {

/// A feature's worth in mid-game, and how much more it is worth at the end, in steps of the file.
struct Weight {
  int level = 0;
  int slope = 0;
};

/// How late it is, from `-lateness_span` to `lateness_span`.
inline constexpr int lateness_span = 22;
constexpr int lateness(int empties) {
  return std::clamp(30 - empties, -lateness_span, lateness_span);
}

/// What the weights are added to. Where discs flip singly, most of a lead is kept.
constexpr Score baseline(Mode mode, Position position) {
  return mode == Mode::classic ? 0 : lead_of(position) * disc;
}

/// A file of weights: the size of a step in `Score`s, then every distinct level, then every slope.
/// A number is zigzagged, so that small ones of either sign are small, and takes 7 bits a byte.
std::vector<std::uint8_t> weights_file(Score step, std::span<const Weight> weights);

/// The rule set's file in games/reversi/weights.
const sim::DataFile& weights_data(Mode mode);

class Evaluation {
 public:
  /// What the file lacks is zero.
  Evaluation(Mode mode, std::span<const std::uint8_t> file);
  /// With `weights_data`, which must be here, unpacked on first use.
  static const Evaluation& fitted(Mode mode);

  Mode mode() const { return mode_; }

  /// The last two arguments are each side's legal squares.
  [[gnu::always_inline]] Score of(const Reading& reading, Bits own, Bits theirs) const {
    std::uint32_t sum = 0;
    const std::uint32_t* const weights = weights_.data();
    each_feature(mode_, reading, own, theirs,
                 [&](int index) __attribute__((always_inline)) { sum += weights[index]; });
    const int level = static_cast<std::int16_t>(sum);
    const int slope = static_cast<std::int16_t>((sum - level) >> 16U);
    const int late = lateness(count(reading.position.empty()));
    const Score score = baseline(mode_, reading.position) + level + slope * late / lateness_span;
    return std::clamp(score, -63 * disc, 63 * disc);
  }

 private:
  Mode mode_;
  /// The level plus the slope shifted up 16 bits, so that one addition sums both.
  std::vector<std::uint32_t> weights_;
};

}  // namespace reversi
