// What a person is pointing at, by finger, mouse or cursor, and the move that it would make.
#pragma once

#include <span>

#include "engine/scene/space.hpp"
#include "games/reversi/rules/board.hpp"

namespace reversi {

/// A square that was tapped, and the move there unless it is illegal.
struct Tap {
  Square square = no_square;
  std::optional<Move> move;
};

/// Positions are in tiles, as `Table::tile_under` gives them.
class Hand {
 public:
  /// The board has changed. Without a position, it is not a person's turn.
  void face(Mode mode, std::optional<Position> position);

  /// Until the board changes, a plain tap on this move's square plays it. The cursor goes there.
  void favour(Move move);

  void point(const std::optional<scene::Vec2>& at);
  void press(const std::optional<scene::Vec2>& at);
  std::optional<Tap> release(const std::optional<scene::Vec2>& at);
  void leave();

  void put_cursor(Square square);
  /// Called each tick. A held direction repeats.
  void steer(scene::Vec2 stick);
  void next_flip();
  /// The first use of a key only shows the cursor.
  std::optional<Tap> tap_cursor();
  std::optional<Tap> tap(Square square);

  Square cursor() const { return shows_cursor_ ? aimed_ : no_square; }
  /// The moves at the square that is aimed at, and which of them letting go would play.
  std::span<const Move> choices() const { return choices_; }
  std::optional<Move> preview() const;

 private:
  void aim(Square square);
  void show_cursor();
  void drag(scene::Vec2 at);

  Mode mode_{};
  std::optional<Position> position_;
  Move favoured_;
  Square aimed_ = no_square;
  std::vector<Move> choices_;
  std::size_t choice_ = 0;
  /// Where the pointer went down, and whether it has been dragged off to call the move back.
  std::optional<scene::Vec2> pressed_at_;
  bool withdrawn_ = false;
  bool shows_cursor_ = false;
  glm::ivec2 pushed_{};
  int pushed_ticks_ = 0;
};

}  // namespace reversi
