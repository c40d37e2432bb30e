// A bidirectional LSTM that gives each word a chance of each mark.
// `pentacade tubbyverse train` fits its weights.
#pragma once

#include <functional>
#include <span>

#include "games/tubbyverse/tools/tagger/features.hpp"
#include "games/tubbyverse/tools/tagger/tags.hpp"

namespace tubbyverse::creator {

struct Matrix {
  Matrix() = default;
  Matrix(std::size_t rows, std::size_t columns)
      : rows(rows), columns(columns), values(rows * columns) {}

  std::span<float> operator[](std::size_t row) { return {&values[row * columns], columns}; }
  std::span<const float> operator[](std::size_t row) const {
    return {&values[row * columns], columns};
  }

  std::size_t rows = 0;
  std::size_t columns = 0;
  std::vector<float> values;
};

/// Adds each row of `matrix` to `sum`, times that row's factor.
void add_rows(std::span<float> sum, std::span<const float> factors, const Matrix& matrix);

inline constexpr std::size_t embedding_size = 48;
inline constexpr std::size_t memory_size = 64;
/// Each layer is read forward and then backward.
inline constexpr std::size_t sweep_count = 4;

/// Close to tanh, with no call to a library that may round in its own way.
constexpr float squashed(float x) {
  x = std::min(3.0F, std::max(-3.0F, x));
  return x * (27 + x * x) / (27 + 9 * x * x);
}

/// What a sweep worked out, with a row for each step. Training goes back over it.
struct Sweep {
  /// The word as the layer below has it, the last step's output, and a 1 for the bias.
  Matrix inputs;
  /// The gates that let in, keep and let out, and the candidate.
  Matrix gates;
  Matrix cells;
};

struct Pass {
  std::array<Sweep, sweep_count> sweeps;
  /// The last layer's outputs and a 1, and the chance of each mark, with a row for each word.
  Matrix top;
  Matrix chances;
};

/// The rows of the embedding that each word adds up.
using Rows = std::vector<std::vector<std::size_t>>;

struct Network {
  /// With weights of zero. `features` is in order, and opens with `unknown_word`.
  explicit Network(std::vector<Feature> features);
  static Network from_file(std::string_view file);
  /// The number of features and each one, then each matrix as its step and a byte for each weight.
  std::string file() const;

  Rows rows_of(const std::vector<Features>& words) const;
  /// Training passes `thin`, which may change each layer's input.
  Pass run(const Rows& words, const std::function<void(Matrix&)>& thin = {}) const;

  const Matrix& embedding() const { return matrices.front(); }
  const Matrix& of_sweep(std::size_t sweep) const { return matrices[1 + sweep]; }
  const Matrix& output() const { return matrices.back(); }

  std::vector<Feature> features;
  std::array<Matrix, sweep_count + 2> matrices;
};

}  // namespace tubbyverse::creator
