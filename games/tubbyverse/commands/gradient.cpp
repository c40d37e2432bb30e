#include "games/tubbyverse/commands/gradient.hpp"

#include <cmath>

namespace tubbyverse::creator {
namespace {

Matrix transposed(const Matrix& matrix) {
  Matrix turned(matrix.columns, matrix.rows);
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    for (std::size_t at = 0; at < matrix.columns; ++at) turned[at][row] = matrix[row][at];
  }
  return turned;
}

/// For outputs = inputs · weights, the weights' gradient is inputsᵀ · the outputs'.
void add_to_weights(Matrix& gradient, const Matrix& inputs, const Matrix& errors) {
  const Matrix turned = transposed(inputs);
  for (std::size_t row = 0; row < gradient.rows; ++row)
    add_rows(gradient[row], turned[row], errors);
}

/// An input that was zeroed had no part in the loss.
void thin_as(Matrix& errors, const Matrix& inputs, float gain) {
  for (std::size_t row = 0; row < errors.rows; ++row) {
    for (std::size_t at = 0; at < errors.columns; ++at)
      errors[row][at] *= inputs[row][at] == 0 ? 0 : gain;
  }
}

}  // namespace

Gradient::Gradient(const Network& network) {
  for (std::size_t index = 1; index < matrices.size(); ++index) {
    const Matrix& weights = network.matrices[index];
    matrices[index] = {weights.rows, weights.columns};
    transposes_[index] = transposed(weights);
  }
}

// With gates i, f, o and candidate g: cell = f · last cell + i · g, and output = o · tanh(cell).
// A gate's slope is gate · (1 - gate), and tanh's is 1 - tanh².
void Gradient::back_over(std::size_t index, const Sweep& sweep, const Matrix& above,
                         Matrix& below) {
  constexpr std::size_t size = memory_size;
  const bool backward = index % 2 == 1;
  const std::size_t steps = above.rows;
  Matrix errors(steps, 4 * size);
  std::vector<float> input(sweep.inputs.columns);
  std::array<float, size> cell{};
  const std::array<float, size> no_cell{};
  for (std::size_t step = steps; step-- > 0;) {
    const std::size_t word = backward ? steps - 1 - step : step;
    const auto gates = sweep.gates[step];
    const auto last_cell = step > 0 ? sweep.cells[step - 1] : std::span<const float>(no_cell);
    const auto error = errors[step];
    for (std::size_t at = 0; at < size; ++at) {
      const float output = above[word][(backward ? size : 0) + at] + input[below.columns + at];
      const float in = gates[at];
      const float keep = gates[size + at];
      const float out = gates[2 * size + at];
      const float candidate = gates[3 * size + at];
      const float shown = squashed(sweep.cells[step][at]);
      cell[at] += output * out * (1 - shown * shown);
      error[at] = cell[at] * candidate * in * (1 - in);
      error[size + at] = cell[at] * last_cell[at] * keep * (1 - keep);
      error[2 * size + at] = output * shown * out * (1 - out);
      error[3 * size + at] = cell[at] * in * (1 - candidate * candidate);
      cell[at] *= keep;
    }
    std::fill(input.begin(), input.end(), 0);
    add_rows(input, error, transposes_[1 + index]);
    for (std::size_t at = 0; at < below.columns; ++at) below[word][at] += input[at];
  }
  add_to_weights(matrices[1 + index], sweep.inputs, errors);
}

float Gradient::add(const Rows& words, const std::vector<int>& marks, const Pass& pass,
                    float gain) {
  float loss = 0;
  Matrix misses = pass.chances;
  Matrix above(words.size(), pass.top.columns);
  for (std::size_t word = 0; word < words.size(); ++word) {
    loss -= std::log(misses[word][marks[word]] + 1e-9F);
    misses[word][marks[word]] -= 1;
    add_rows(above[word], misses[word], transposes_.back());
  }
  add_to_weights(matrices.back(), pass.top, misses);
  thin_as(above, pass.top, gain);
  for (std::size_t end = sweep_count; end > 0; end -= 2) {
    const Matrix& inputs = pass.sweeps[end - 2].inputs;
    Matrix below(words.size(), inputs.columns - memory_size - 1);
    for (const std::size_t sweep : {end - 2, end - 1})
      back_over(sweep, pass.sweeps[sweep], above, below);
    thin_as(below, inputs, gain);
    above = std::move(below);
  }
  for (std::size_t word = 0; word < words.size(); ++word) {
    for (const std::size_t row : words[word]) {
      auto& sum = rows[row];
      for (std::size_t at = 0; at < embedding_size; ++at) sum[at] += above[word][at];
    }
  }
  return loss;
}

}  // namespace tubbyverse::creator
