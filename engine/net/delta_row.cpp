#include "engine/net/delta_row.hpp"

#include <algorithm>

namespace net {
namespace {

/// A gap of this many marks the end of a list. Shorter ones are the common ones, and stay cheap.
constexpr Word last_gap = 14;

/// Writes words that are not zero, each after the gap from the one before.
class SparseWriter {
 public:
  explicit SparseWriter(BitWriter& out) : out_(out) {}

  void add(Word index, Word value) {
    assert(value != 0 && index >= next_);
    const Word gap = index - next_;
    const bool negative = value >> 31U != 0;
    out_.count(gap < last_gap ? gap : gap + 1);
    out_.flag(negative);
    out_.count((negative ? 0U - value : value) - 1);
    next_ = index + 1;
  }

  void end() { out_.count(last_gap); }

 private:
  BitWriter& out_;
  Word next_ = 0;
};

class SparseReader {
 public:
  SparseReader(BitReader& in, Word size) : in_(in), size_(size) { read_from(0); }

  /// The row's size once there is no more.
  Word index() const { return index_; }

  Word take() {
    const bool negative = in_.flag();
    const Word magnitude = in_.count() + 1;
    read_from(index_ + 1);
    return negative ? 0U - magnitude : magnitude;
  }

 private:
  void read_from(Word next) {
    const Word code = in_.count(DeltaRow::longest);
    index_ = next + (code < last_gap ? code : code - 1);
    if (code != last_gap && index_ >= size_) in_.fail();
    if (code == last_gap || in_.failed()) index_ = size_;
  }

  BitReader& in_;
  Word size_;
  Word index_ = 0;
};

/// The first index from `from` at which two rows differ, or `end`. Most of a row is scenery, which
/// is passed over a block at a time.
Word first_change(const Word* a, const Word* b, Word from, Word end) {
  constexpr Word block = 16;
  while (end - from >= block && a[from] == b[from]) {
    Word changes = 0;
    for (std::size_t at = 0; at < block; ++at) changes |= (a + from)[at] ^ (b + from)[at];
    if (changes != 0) break;
    from += block;
  }
  while (from < end && a[from] == b[from]) ++from;
  return from;
}

}  // namespace

void DeltaRow::write_change(const Words& next, BitWriter& out) {
  assert(next.size() <= longest);
  if (next.size() != words_.size()) {
    words_ = next;
    motions_.clear();
    moved_ = true;
    return write_whole(out);
  }
  out.flag(false);
  SparseWriter surprises(out);
  spare_.clear();
  const auto size = static_cast<Word>(words_.size());
  auto motion = motions_.begin();
  for (Word index = 0;; ++index) {
    const Word next_moving = motion == motions_.end() ? size : motion->index;
    index = first_change(words_.data(), next.data(), index, next_moving);
    if (index == size) break;
    const bool was_moving = index == next_moving;
    const Word expected = was_moving && motion->steady ? motion->step : 0;
    const Word step = next[index] - words_[index];
    if (was_moving) ++motion;
    if (step != expected) surprises.add(index, step - expected);
    if (step != 0) spare_.push_back({index, step, was_moving});
    words_[index] = next[index];
  }
  surprises.end();
  motions_ = spare_;
  moved_ = !motions_.empty();
}

void DeltaRow::write_whole(BitWriter& out) const {
  out.flag(true);
  out.count(words_.size());
  SparseWriter values(out);
  for (Word index = 0; index < words_.size(); ++index) {
    if (words_[index] != 0) values.add(index, words_[index]);
  }
  values.end();
  SparseWriter steps(out);
  for (const Motion& motion : motions_) steps.add(motion.index, motion.step);
  steps.end();
  for (const Motion& motion : motions_) out.flag(motion.steady);
}

void DeltaRow::read_whole(BitReader& in) {
  const Word size = in.count(longest);
  words_.assign(size, 0);
  motions_.clear();
  for (SparseReader values(in, size); values.index() < size;) {
    const Word index = values.index();
    words_[index] = values.take();
  }
  for (SparseReader steps(in, size); steps.index() < size;) {
    const Word index = steps.index();
    motions_.push_back({index, steps.take()});
  }
  for (Motion& motion : motions_) motion.steady = in.flag();
}

void DeltaRow::read(BitReader& in) {
  if (in.flag()) return read_whole(in);
  const auto size = static_cast<Word>(words_.size());
  SparseReader surprises(in, size);
  spare_.clear();
  for (auto motion = motions_.begin();;) {
    const Word next_moving = motion == motions_.end() ? size : motion->index;
    const Word index = std::min(next_moving, surprises.index());
    if (index == size) break;
    const bool was_moving = index == next_moving;
    Word step = was_moving && motion->steady ? motion->step : 0;
    if (was_moving) ++motion;
    if (index == surprises.index()) step += surprises.take();
    if (step != 0) spare_.push_back({index, step, was_moving});
    words_[index] += step;
  }
  motions_ = spare_;
}

}  // namespace net
