// Remembers positions that have been searched. It keeps each whole, so no two are ever confused.
#pragma once

#include <algorithm>
#include <vector>

#include "games/reversi/rules/search/score.hpp"

namespace reversi {

/// The depth of a search that went to the end and left nothing out.
inline constexpr int proven = 100;

struct TableEntry {
  Position position;
  std::int16_t least = -boundless;
  std::int16_t most = boundless;
  std::uint8_t depth = 0;
  /// The best move: its square, and the first disc that it flips.
  std::int8_t square = no_square;
  std::int8_t flip = no_square;
  /// How many bits the number of nodes below it takes. The cheaper of two entries is replaced.
  std::uint8_t effort = 0;

  bool prefers(Move move) const { return move.square == square && has(move.flips, flip); }
};

/// What a search of one position came to, within the window that it was given.
struct SearchResult {
  int depth = 0;
  Score alpha = 0;
  Score beta = 0;
  Score score = 0;
  Move move;
  std::uint64_t nodes = 0;
};

/// Its top bits pick a place in a table.
constexpr Bits scrambled(Position position) {
  const Bits mixed = position.mover * 0x9E3779B97F4A7C15 + position.other;
  return (mixed ^ (mixed >> 32U)) * 0xBF58476D1CE4E5B9;
}

class Transpositions {
 public:
  explicit Transpositions(int bits) : shift_(64 - bits), entries_(std::size_t{1} << bits) {}

  void prefetch(Position position) const { __builtin_prefetch(&entries_[pair_of(position)]); }

  const TableEntry* find(Position position) const {
    const TableEntry* pair = &entries_[pair_of(position)];
    if (pair[0].position == position) return &pair[0];
    return pair[1].position == position ? &pair[1] : nullptr;
  }

  void store(Position position, const SearchResult& found) {
    TableEntry& entry = entry_for(position, 64 - __builtin_clzll(found.nodes | 1));
    if (found.depth < entry.depth) return;
    const bool raised = found.score > found.alpha;
    if (found.depth > entry.depth || found.score < entry.least || found.score > entry.most) {
      entry.least = -boundless;
      entry.most = boundless;
    }
    entry.depth = found.depth;
    if (raised) entry.least = found.score;
    if (found.score < found.beta) entry.most = found.score;
    if (raised || entry.square == no_square) {
      entry.square = found.move.square;
      entry.flip = first_of(found.move.flips);
    }
  }

 private:
  std::size_t pair_of(Position position) const {
    return static_cast<std::size_t>(scrambled(position) >> shift_) & ~std::size_t{1};
  }

  /// The first of a pair keeps the costlier search, and the second takes whatever comes.
  TableEntry& entry_for(Position position, int effort) {
    TableEntry* pair = &entries_[pair_of(position)];
    TableEntry* entry = pair[0].position == position ? &pair[0] : &pair[1];
    if (entry->position != position) {
      if (pair[1].effort >= pair[0].effort) pair[0] = pair[1];
      *entry = {position};
    }
    entry->effort = std::max<int>(entry->effort, effort);
    return *entry;
  }

  int shift_;
  std::vector<TableEntry> entries_;
};

/// For positions so near the end that a read from main memory costs as much as solving them. It
/// fits in the processor's cache, and the latest position takes the slot.
class RecentSolutions {
 public:
  struct Entry {
    Position position;
    /// In whole discs.
    std::int8_t least = 0;
    std::int8_t most = 0;
  };

  /// 400 KB at most.
  explicit RecentSolutions(int bits)
      : shift_(64 - std::min(bits, 14)), entries_(std::size_t{1} << (64 - shift_)) {}

  Entry& slot_of(Position position) { return entries_[scrambled(position) >> shift_]; }

 private:
  int shift_;
  std::vector<Entry> entries_;
};

}  // namespace reversi
