// The board and its marbles as they are seen and heard. It knows no rules, only what to show.
#pragma once

#include "engine/scene/effects.hpp"
#include "engine/scene/window.hpp"
#include "games/reversi/view/table/desk.hpp"
#include "games/reversi/view/table/framing.hpp"
#include "games/reversi/view/table/marbles.hpp"
#include "games/reversi/view/table/markers.hpp"
#include "games/reversi/view/table/overlay.hpp"

namespace reversi {

class Table {
 public:
  explicit Table(scene::Effects& effects);

  /// Clears the board and drops these marbles onto it, as a game begins.
  void deal(const Board& board);
  /// Drops a marble and rolls those that it flips, with their sounds unless it is `quiet`.
  /// `points` float up from the move where they are not zero.
  void play(Side side, Move move, int points, bool quiet);
  /// Goes quickly and silently to any other board: an undo, or a jump in the review.
  void rearrange(const Board& board);
  /// A wrong tap: the tile flashes and the board shakes and buzzes.
  void refuse(Square square);
  /// `side` has no move. `welcome` is false when that is bad news for the player.
  void pass(Side side, bool welcome);
  /// The finale, of about two seconds. The view plays its fanfare.
  void celebrate(std::optional<Side> winner);
  void mark(const Markers& markers);
  /// Eases the camera until the board, with its rim, fills that part of the screen.
  void fit(const scene::Window& window);

  /// One tick, of the effects too.
  void animate();
  /// Fills the frame. Once all has settled it must fill it identically, bit for bit.
  void draw(float blend);

  /// By a ray through the last picture's camera, in tiles: a1 spans 0..1 on both axes, and y
  /// grows toward row 8. It may lie off the board.
  std::optional<scene::Vec2> tile_under(scene::Vec2 pixel) const;
  /// The middle of a square on the screen, and in the world.
  scene::Vec2 pixel_of(Square square) const;
  static scene::Vec3 place_of(Square square);

 private:
  /// Points that float up from a move.
  struct Award {
    Square square = 0;
    int points = 0;
    /// Up the screen is -1. They float away from the marbles that roll.
    float way = -1;
    table::Timer timer;
  };

  void end_finale();
  void land(Square square, bool is_heard);
  void throw_confetti();
  void draw_award(const scene::Canvas& canvas, const Award& award) const;

  scene::Effects& effects_;
  table::Desk desk_;
  scene::MeshId slab_;
  table::Overlay overlay_;
  table::Marbles marbles_;
  table::Framing framing_;
  float last_blend_ = 0;
  sim::Table<Side, Award> awards_;
  table::Timer shake_;
  table::Timer finale_;
  Bits winners_ = 0;
};

}  // namespace reversi
