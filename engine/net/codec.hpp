// Fields as a row of words, and back. A game lists what goes on the wire once, as a function that
// takes either kind of codec:
//
//   codec(seen.phase, seen.terrain);            // floats to a thousandth
//   codec.length(seen.players);
//   for (auto& player : seen.players) codec.rounded(50, player.position);
#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "engine/net/bits.hpp"
#include "engine/sim/fields.hpp"

namespace net {

using Words = std::vector<Word>;

/// What the two codecs share: the way through records, lists and vectors down to numbers.
template <class Self>
class Codec {
 public:
  template <class... Fields>
  void operator()(Fields&... fields) {
    rounded(1024, fields...);
  }

  /// Floats keep `steps` values in each unit.
  template <class... Fields>
  void rounded(float steps, Fields&... fields) {
    (walk(fields, steps), ...);
  }

 private:
  template <class T>
  void walk(T& value, float steps) {
    using Plain = std::remove_const_t<T>;
    Self& self = static_cast<Self&>(*this);
    if constexpr (sim::Record<Plain>) {
      value.with_fields([&](auto&... field) { (this->walk(field, steps), ...); });
    } else if constexpr (std::is_same_v<Plain, glm::vec2> || std::is_same_v<Plain, glm::vec3>) {
      for (int axis = 0; axis < Plain::length(); ++axis) self.real(value[axis], steps);
    } else if constexpr (std::is_same_v<Plain, float>) {
      self.real(value, steps);
    } else if constexpr (sim::is_optional<Plain>) {
      // As long empty as full, so that what follows keeps its place in the row.
      bool full = value.has_value();
      auto held = value.value_or(typename Plain::value_type{});
      rounded(steps, full, held);
      if constexpr (!std::is_const_v<T>) value = full ? Plain(held) : std::nullopt;
    } else if constexpr (std::is_class_v<Plain>) {
      if constexpr (!sim::is_array<Plain>) self.length(value);
      for (auto& item : value) walk(item, steps);
    } else {
      self.whole(value);
    }
  }
};

class Encoder : public Codec<Encoder> {
 public:
  /// Writes over `words`, which are complete once the encoder is gone.
  explicit Encoder(Words& words) : words_(words), at_(words.data()), end_(at_ + words.size()) {}
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;
  ~Encoder() { words_.resize(at_ - words_.data()); }

  template <class List>
  void length(const List& list) {
    put(static_cast<Word>(list.size()));
  }

  /// What is too large, or not a number, comes out as zero.
  void real(float value, float steps) {
    const float scaled = value * steps;
    const float nearest = std::abs(scaled) < 1e9F ? scaled + std::copysign(0.5F, scaled) : 0;
    put(static_cast<Word>(static_cast<std::int32_t>(nearest)));
  }

  template <class T>
  void whole(T value) {
    put(static_cast<Word>(value));
    if constexpr (sizeof(T) == 8) put(static_cast<Word>(value >> 32U));
  }

 private:
  void put(Word word) {
    if (at_ == end_) grow();
    *at_++ = word;
  }

  [[gnu::noinline]] void grow() {
    const std::size_t used = words_.size();
    words_.resize(2 * used + 16);
    at_ = words_.data() + used;
    end_ = words_.data() + words_.size();
  }

  Words& words_;
  Word* at_;
  Word* end_;
};

/// Decodes any words without harm: no enum leaves its range, and no list outgrows the row.
class Decoder : public Codec<Decoder> {
 public:
  explicit Decoder(std::span<const Word> words) : rest_(words) {}

  template <class List>
  void length(List& list) {
    const Word length = take();
    failed_ = failed_ || length > rest_.size();
    list.resize(failed_ ? 0 : length);
  }

  [[gnu::noinline]] void real(float& value, float steps) {
    value = static_cast<float>(static_cast<std::int32_t>(take())) / steps;
  }

  template <class T>
  void whole(T& value) {
    const Word word = take();
    if constexpr (sim::NamedEnum<T>) {
      failed_ = failed_ || word >= static_cast<Word>(sim::count_of<T>);
      value = static_cast<T>(failed_ ? 0 : word);
    } else if constexpr (sizeof(T) == 8) {
      value = word | T{take()} << 32U;
    } else {
      value = static_cast<T>(word);
    }
  }

  bool decoded_all() const { return !failed_ && rest_.empty(); }

 private:
  [[gnu::noinline]] Word take() {
    failed_ = failed_ || rest_.empty();
    if (failed_) return 0;
    const Word word = rest_.front();
    rest_ = rest_.subspan(1);
    return word;
  }

  std::span<const Word> rest_;
  bool failed_ = false;
};

}  // namespace net
