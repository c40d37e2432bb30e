// A row of words that changes from one snapshot to the next, kept alike at both ends of a wire.
// A word that changed in the last two is expected to change by as much again, and any other to
// stay. Only what defies that is sent. The wire loses nothing, so no snapshot is acknowledged.
#pragma once

#include "engine/net/codec.hpp"

namespace net {

class DeltaRow {
 public:
  static constexpr Word longest = 1U << 16U;

  const Words& words() const { return words_; }
  /// Whether the last change left any word different.
  bool moved() const { return moved_; }

  /// Asks the processor for the memory of a short row, which a later `write_change` then finds.
  void prefetch() const {
    constexpr std::size_t words_a_line = 16;
    for (std::size_t at = 0; at < words_.size(); at += words_a_line)
      __builtin_prefetch(&words_[at]);
    __builtin_prefetch(motions_.data());
  }
  void write_change(const Words& next, BitWriter& out);
  /// For a reader that has not followed so far.
  void write_whole(BitWriter& out) const;
  /// Takes either. After a failure, which `in` tells, only a whole can be trusted.
  void read(BitReader& in);

 private:
  struct Motion {
    Word index = 0;
    Word step = 0;
    /// It moved the time before too.
    bool steady = false;
  };

  void read_whole(BitReader& in);

  Words words_;
  /// By index.
  std::vector<Motion> motions_;
  /// Room to work in. All tracks share it, so they must live on one thread.
  static inline std::vector<Motion> spare_;
  bool moved_ = false;
};

}  // namespace net
