#include "games/reversi/rules/search/evaluation.hpp"

namespace reversi {
namespace {

sim::DataFile fight_weights{
#include "reversi/weights/fight.bin.inc"
};
sim::DataFile brawl_weights{
#include "reversi/weights/brawl.bin.inc"
};
sim::DataFile classic_weights{
#include "reversi/weights/classic.bin.inc"
};

void append_number(std::vector<std::uint8_t>& file, int number) {
  int rest = number < 0 ? -2 * number - 1 : 2 * number;
  for (; rest >= 128; rest /= 128) file.push_back(128 + rest % 128);
  file.push_back(rest);
}

int take_number(std::span<const std::uint8_t>& file) {
  int zigzag = 0;
  for (int shift = 0, byte = 128; byte >= 128 && shift < 21 && !file.empty(); shift += 7) {
    byte = file.front();
    file = file.subspan(1);
    zigzag |= byte % 128 << shift;
  }
  return zigzag % 2 == 0 ? zigzag / 2 : -(zigzag + 1) / 2;
}

}  // namespace

std::vector<std::uint8_t> weights_file(Score step, std::span<const Weight> weights) {
  std::vector<std::uint8_t> file;
  append_number(file, step);
  for (const Weight& weight : weights) append_number(file, weight.level);
  for (const Weight& weight : weights) append_number(file, weight.slope);
  return file;
}

Evaluation::Evaluation(Mode mode, std::span<const std::uint8_t> file) : mode_(mode) {
  const std::vector<int> numbers = distinct_weights(mode);
  const std::uint32_t step = take_number(file);
  std::vector<std::uint32_t> distinct(numbers.back() + 1);
  for (std::uint32_t& weight : distinct) weight = take_number(file) * step;
  for (std::uint32_t& weight : distinct) weight += take_number(file) * step << 16U;
  weights_.reserve(numbers.size());
  for (const int number : numbers) weights_.push_back(distinct[number]);
}

const sim::DataFile& weights_data(Mode mode) {
  if (mode == Mode::fight) return fight_weights;
  return mode == Mode::brawl ? brawl_weights : classic_weights;
}

const Evaluation& Evaluation::fitted(Mode mode) {
  const auto unpacked = [&] {
    const std::string_view file = weights_data(mode).bytes();
    return Evaluation(mode, {reinterpret_cast<const std::uint8_t*>(file.data()), file.size()});
  };
  if (mode == Mode::fight) {
    static const Evaluation fight = unpacked();
    return fight;
  }
  if (mode == Mode::brawl) {
    static const Evaluation brawl = unpacked();
    return brawl;
  }
  static const Evaluation classic = unpacked();
  return classic;
}

}  // namespace reversi
