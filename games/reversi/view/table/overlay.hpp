// The tiles, and the ghosts, rings and signs that mark them.
#pragma once

#include <array>

#include "engine/scene/frame.hpp"
#include "games/reversi/view/table/markers.hpp"
#include "games/reversi/view/table/timing.hpp"

namespace reversi::table {

/// What a square can be marked as.
PENTACADE_ENUM(Role, yellow_legal, blue_legal, yellow_preview, blue_preview, flip, other_flip, last,
               played, erred, advice, advised_flip, pointed_to, cursor, refused);
PENTACADE_ENUM(Sign, tile, ghost, hoop, collar, dashes, frame, brackets, cross, tick, arrow, shock);

class Overlay {
 public:
  explicit Overlay(scene::Frame& frame);

  void mark(const Markers& markers);
  void flash(Square square);
  /// A ring of that colour spreads from the middle of the board.
  void shock(std::uint32_t color);
  void tick();
  void draw(scene::Frame& frame, float blend, scene::Vec3 shift) const;

 private:
  sim::Table<Sign, scene::MeshId> meshes_;
  sim::Table<Role, Bits> marked_{};
  sim::Table<Role, std::array<Fade, square_count>> fades_{};
  /// For each flip that is pointed to, the heading from the advised square.
  std::array<float, square_count> headings_{};
  Timer flash_;
  Timer shock_;
  std::uint32_t shock_color_ = 0;
};

}  // namespace reversi::table
