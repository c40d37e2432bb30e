#include "games/tubbyverse/tools/tagger/network.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace tubbyverse::creator {
namespace {

/// How many steps a matrix's largest weight is. The embedding bears coarse ones, which pack well.
constexpr float steps_in_embedding = 20;
constexpr float steps_in_layers = 127;

template <class Number>
Number take_number(std::string_view& file) {
  Number number{};
  std::memcpy(&number, file.data(), sizeof number);
  file.remove_prefix(sizeof number);
  return number;
}

template <class Number>
void put_number(std::string& file, Number number) {
  file.append(reinterpret_cast<const char*>(&number), sizeof number);
}

/// Writes its outputs into one half of `above`: the first if it reads forward.
Sweep sweep_over(const Matrix& below, const Matrix& weights, bool backward, Matrix& above) {
  constexpr std::size_t size = memory_size;
  const std::size_t steps = below.rows;
  Sweep sweep{{steps, weights.rows}, {steps, 4 * size}, {steps, size}};
  std::array<float, size> cell{};
  std::array<float, size> output{};
  for (std::size_t step = 0; step < steps; ++step) {
    const std::size_t word = backward ? steps - 1 - step : step;
    const auto input = sweep.inputs[step];
    const auto recalled = std::copy(below[word].begin(), below[word].end(), input.begin());
    *std::copy(output.begin(), output.end(), recalled) = 1;
    const auto gates = sweep.gates[step];
    add_rows(gates, input, weights);
    for (std::size_t at = 0; at < 3 * size; ++at) gates[at] = (1 + squashed(gates[at] / 2)) / 2;
    for (std::size_t at = 0; at < size; ++at) {
      gates[3 * size + at] = squashed(gates[3 * size + at]);
      cell[at] = gates[size + at] * cell[at] + gates[at] * gates[3 * size + at];
      output[at] = gates[2 * size + at] * squashed(cell[at]);
    }
    std::copy(cell.begin(), cell.end(), sweep.cells[step].begin());
    std::copy(output.begin(), output.end(), above[word].begin() + (backward ? size : 0));
  }
  return sweep;
}

void softmax(std::span<float> scores) {
  const float most = *std::max_element(scores.begin(), scores.end());
  float sum = 0;
  for (float& score : scores) sum += score = std::exp(score - most);
  for (float& score : scores) score /= sum;
}

}  // namespace

void add_rows(std::span<float> sum, std::span<const float> factors, const Matrix& matrix) {
  assert(sum.size() >= matrix.columns && factors.size() >= matrix.rows);
  float* __restrict const out = sum.data();
  const std::size_t width = matrix.columns;
  std::size_t row = 0;
  // Four at a time, so that the sum is not read and written for each.
  for (; row + 4 <= matrix.rows; row += 4) {
    const float* const in = matrix[row].data();
    const std::array by{factors[row], factors[row + 1], factors[row + 2], factors[row + 3]};
    for (std::size_t at = 0; at < width; ++at) {
      out[at] += (by[0] * in[at] + by[1] * in[width + at]) +
                 (by[2] * in[2 * width + at] + by[3] * in[3 * width + at]);
    }
  }
  for (; row < matrix.rows; ++row) {
    for (std::size_t at = 0; at < width; ++at) out[at] += factors[row] * matrix[row][at];
  }
}

Network::Network(std::vector<Feature> features) : features(std::move(features)) {
  matrices.front() = {this->features.size(), embedding_size};
  for (std::size_t sweep = 0; sweep < sweep_count; ++sweep) {
    const std::size_t below = sweep < 2 ? embedding_size : 2 * memory_size;
    matrices[1 + sweep] = {below + memory_size + 1, 4 * memory_size};
  }
  matrices.back() = {2 * memory_size + 1, mark_count};
}

Network Network::from_file(std::string_view file) {
  std::vector<Feature> features(take_number<std::uint32_t>(file));
  for (Feature& feature : features) feature = take_number<Feature>(file);
  Network network(std::move(features));
  for (Matrix& matrix : network.matrices) {
    const auto step = take_number<float>(file);
    for (float& weight : matrix.values) weight = step * take_number<std::int8_t>(file);
  }
  return network;
}

std::string Network::file() const {
  std::string file;
  put_number<std::uint32_t>(file, features.size());
  for (const Feature feature : features) put_number(file, feature);
  for (const Matrix& matrix : matrices) {
    float step = 0;
    for (const float weight : matrix.values) step = std::max(step, std::abs(weight));
    step /= &matrix == &embedding() ? steps_in_embedding : steps_in_layers;
    put_number(file, step);
    for (const float weight : matrix.values)
      put_number<std::int8_t>(file, std::lround(weight / step));
  }
  return file;
}

Rows Network::rows_of(const std::vector<Features>& words) const {
  Rows rows;
  for (const Features& word : words) {
    auto& own = rows.emplace_back();
    for (const Feature feature : word) {
      const auto found = std::lower_bound(features.begin(), features.end(), feature);
      const bool known = found != features.end() && *found == feature;
      if (known || own.empty()) own.push_back(known ? found - features.begin() : 0);
    }
  }
  return rows;
}

Pass Network::run(const Rows& words, const std::function<void(Matrix&)>& thin) const {
  Matrix layer(words.size(), embedding_size);
  for (std::size_t word = 0; word < words.size(); ++word) {
    for (const std::size_t row : words[word]) {
      for (std::size_t at = 0; at < embedding_size; ++at) layer[word][at] += embedding()[row][at];
    }
  }
  Pass pass{.chances = {words.size(), mark_count}};
  for (std::size_t first = 0; first < sweep_count; first += 2) {
    if (thin) thin(layer);
    Matrix above(words.size(), first + 2 < sweep_count ? 2 * memory_size : output().rows);
    for (const std::size_t sweep : {first, first + 1})
      pass.sweeps[sweep] = sweep_over(layer, of_sweep(sweep), sweep > first, above);
    layer = std::move(above);
  }
  if (thin) thin(layer);
  for (std::size_t word = 0; word < words.size(); ++word) {
    layer[word].back() = 1;
    add_rows(pass.chances[word], layer[word], output());
    softmax(pass.chances[word]);
  }
  pass.top = std::move(layer);
  return pass;
}

}  // namespace tubbyverse::creator
