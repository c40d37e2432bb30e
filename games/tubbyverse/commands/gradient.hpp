// Backpropagation through the tagger's network.
#pragma once

#include <map>

#include "games/tubbyverse/tools/tagger/network.hpp"

namespace tubbyverse::creator {

/// How the loss of some prompts changes with each weight of a network, which must not change
/// meanwhile.
class Gradient {
 public:
  explicit Gradient(const Network& network);

  /// Gives the prompt's loss. In `pass`, `thin` has zeroed some inputs and scaled the rest by
  /// `gain`.
  float add(const Rows& words, const std::vector<int>& marks, const Pass& pass, float gain);

  /// Shaped as the network's. The embedding's is in `rows`.
  decltype(Network::matrices) matrices;
  std::map<std::size_t, std::array<float, embedding_size>> rows;

 private:
  void back_over(std::size_t index, const Sweep& sweep, const Matrix& above, Matrix& below);

  decltype(Network::matrices) transposes_;
};

}  // namespace tubbyverse::creator
