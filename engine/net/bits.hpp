// Numbers packed into bits, the small ones into few.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <string>
#include <string_view>

namespace net {

/// Differences wrap around, so a word is unsigned whatever it stands for.
using Word = std::uint32_t;

class BitWriter {
 public:
  void flag(bool set) { put(set ? 1 : 0, 1); }

  /// An exponential Golomb code: 0 takes one bit, 1 and 2 take three, 3 to 6 take five.
  void count(Word value) {
    const std::uint64_t code = std::uint64_t{value} + 1;
    const int length = 63 - __builtin_clzll(code);
    put(std::uint64_t{1} << length, length + 1);
    put(code ^ (std::uint64_t{1} << length), length);
  }

  /// For a word that is near zero on either side.
  void difference(Word value) { count((value << 1U) ^ (0U - (value >> 31U))); }

  /// Fills the last byte, appends all to `bytes` and starts again.
  void finish(std::string& bytes) {
    spill((held_ + 7) / 8);
    held_ = 0;
    bytes += bytes_;
    bytes_.clear();
  }

 private:
  void put(std::uint64_t bits, int length) {
    assert(length <= 33 && held_ < 32 && bits >> length == 0);
    holding_ |= bits << held_;
    held_ += length;
    if (held_ >= 32) spill(held_ / 8);
  }

  void spill(int count) {
    std::array<char, 8> spilt{};
    for (int at = 0; at < 8; ++at) spilt[at] = static_cast<char>(holding_ >> (8 * at));
    bytes_.append(spilt.data(), count);
    holding_ = count == 8 ? 0 : holding_ >> (8 * count);
    held_ -= 8 * count;
  }

  std::string bytes_;
  std::uint64_t holding_ = 0;
  int held_ = 0;
};

/// Reads any bytes without harm. Once it has failed it gives zeros.
class BitReader {
 public:
  explicit BitReader(std::string_view bytes) : bytes_(bytes) {}

  bool flag() {
    if (at_ >= 8 * bytes_.size()) fail();
    if (failed_) return false;
    const auto byte = static_cast<unsigned char>(bytes_[at_ / 8]);
    return ((byte >> (at_++ % 8)) & 1U) != 0;
  }

  Word count() {
    int length = 0;
    while (!failed_ && !flag()) {
      if (++length > 32) fail();
    }
    std::uint64_t rest = 0;
    for (int bit = 0; bit < length; ++bit) rest |= std::uint64_t{flag()} << bit;
    return failed_ ? 0 : static_cast<Word>((rest | std::uint64_t{1} << length) - 1);
  }

  /// Fails past `most`.
  Word count(Word most) {
    const Word value = count();
    if (value > most) fail();
    return failed_ ? 0 : value;
  }

  Word difference() {
    const Word code = count();
    return (code >> 1U) ^ (0U - (code & 1U));
  }

  /// Passes over what `BitWriter::finish` filled.
  void align() { at_ = (at_ + 7) / 8 * 8; }
  void fail() { failed_ = true; }
  bool failed() const { return failed_; }
  bool read_all() const { return !failed_ && (at_ + 7) / 8 == bytes_.size(); }

 private:
  std::string_view bytes_;
  std::size_t at_ = 0;
  bool failed_ = false;
};

}  // namespace net
