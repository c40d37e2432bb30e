#include "games/reversi/rules/search/features.hpp"

namespace reversi {
namespace {

std::array<Digits, square_count> digits_of_squares() {
  std::array<Digits, square_count> all{};
  int place = 0;
  for (const Shape& shape : shapes) {
    std::vector<Bits> seen;
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
      const Bits covered = covered_by(shape, symmetry);
      if (std::find(seen.begin(), seen.end(), covered) != seen.end()) continue;
      seen.push_back(covered);
      for (int at = 0, worth = 1; at < shape.size(); ++at, worth *= 3) {
        all[transformed(shape.square(at), symmetry)].lanes[place / 8][place % 8] = worth;
      }
      ++place;
    }
  }
  return all;
}

/// For each square of the shape, what its digit is worth once the shape is mirrored onto itself.
std::vector<int> mirrored_worths(const Shape& shape) {
  std::vector<int> worths(shape.size());
  for (int symmetry = symmetry_count - 1; symmetry > 0; --symmetry) {
    const bool moves_it = transformed(shape.square(1), symmetry) != shape.square(1);
    if (!moves_it || covered_by(shape, symmetry) != covered_by(shape, 0)) continue;
    for (int to = 0, worth = 1; to < shape.size(); ++to, worth *= 3) {
      for (int from = 0; from < shape.size(); ++from) {
        if (transformed(shape.square(from), symmetry) == shape.square(to)) worths[from] = worth;
      }
    }
  }
  return worths;
}

}  // namespace

const std::array<Digits, square_count> square_digits = digits_of_squares();

Reading Reading::of(Position position) {
  const auto digits_of = [](Bits discs) {
    Digits sum;
    while (discs != 0) {
      const Digits& one = square_digits[pop(discs)];
      for (int at = 0; at < Digits::registers; ++at) sum.lanes[at] += one.lanes[at];
    }
    return sum;
  };
  return {position, digits_of(position.mover), digits_of(position.other)};
}

std::vector<int> distinct_weights(Mode mode) {
  const std::size_t weight_count = shared_weights + (mode == Mode::fight ? Standing::weights : 0);
  std::vector<int> numbers;
  numbers.reserve(weight_count);
  int next = 0;
  for (const Shape& shape : shapes) {
    const std::vector<int> worths = mirrored_worths(shape);
    const auto first = numbers.size();
    for (int reading = 0, readings = shape.readings(); reading < readings; ++reading) {
      int mirrored = 0;
      for (int at = 0, rest = reading; rest > 0; ++at, rest /= 3) mirrored += rest % 3 * worths[at];
      numbers.push_back(mirrored < reading ? numbers[first + mirrored] : next++);
    }
  }
  while (numbers.size() < weight_count) numbers.push_back(next++);
  return numbers;
}

}  // namespace reversi
