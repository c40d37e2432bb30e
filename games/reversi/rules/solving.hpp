// A player's puzzles: the tries so far, the blunders that wait, and which puzzle comes next.
#pragma once

#include <map>
#include <tuple>

#include "games/reversi/rules/entry.hpp"
#include "games/reversi/rules/menu.hpp"

namespace reversi {

/// Where a puzzle is taken from. `again` names one by its moves, and `next` the one before it.
PENTACADE_ENUM(PuzzleSource, off, rated, course, own, again, next);

class Solving {
 public:
  /// Takes a `puzzle` or a `blunder` entry. Call `conclude` after the last.
  void add(const Entry& entry);
  void conclude();

  PuzzleProgress progress(Mode mode) const;
  /// `wanted` has the rule set, the seed and, for `again` and `next`, the moves.
  sim::Result<Game> serve(PuzzleSource source, const Game& wanted) const;

 private:
  struct Totals {
    Rating rating;
    /// Whether each puzzle that was tried has been solved, by its moves.
    std::map<std::string, bool, std::less<>> solved;
  };

  void tally(const Entry& entry);
  bool has_solved(Mode mode, std::string_view moves) const;
  PuzzleSource source_after(Mode mode, const std::string& moves) const;
  const Mined& fitting(Mode mode, std::uint32_t seed) const;

  /// By number, success and id, which put the oldest first. Of tries in two tabs the miss leads,
  /// since it may have shown the other tab the answer.
  std::map<std::tuple<int, bool, std::string>, Entry> tries_;
  /// Each one's answers, by its moves.
  sim::Table<Mode, std::map<std::string, std::vector<std::string>>> blunders_;
  sim::Table<Mode, Totals> totals_;
  bool needs_recount_ = false;
};

/// A try that has been made.
Entry entry_of_puzzle(const State& state, const std::string& token);
sim::Result<Entry> entry_of_blunder(const Blunder& blunder);

}  // namespace reversi
