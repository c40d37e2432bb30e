// Tells moves from the prose round them, and finds where one game ends and the next begins.
#pragma once

#include "games/reversi/tools/game_builder.hpp"
#include "games/reversi/tools/tokens.hpp"

namespace reversi::reader {

/// What has come between the last move and this passage, from the weakest sign of a new game.
enum class Gap : std::uint8_t { line, paragraph, result };

/// Reads a text passage by passage: a line, or the part of one before or after a result.
class Passages {
 public:
  explicit Passages(GameBuilder& builder) : builder_(builder) {}

  void read(std::span<const Token> tokens);
  void widen_gap(Gap gap) { gap_ = std::max(gap_, gap); }
  /// For the next game that begins.
  void name(Side side, std::string_view name) { names_[side] = name; }

 private:
  /// `number` is the one written before the first step, or 0.
  bool begins_game(std::span<const Token> tokens, int number) const;
  /// Whether that number is the next move's, rather than a game's in a list.
  bool counts_moves(std::span<const Token> tokens, int number) const;
  /// `may_begin_game` says that nothing shows the first of them to go on from the last move.
  void play(std::span<const Token> tokens, bool may_begin_game);

  GameBuilder& builder_;
  Gap gap_ = Gap::line;
  int passages_in_game_ = 0;
  sim::Table<Side, std::string_view> names_;
};

}  // namespace reversi::reader
