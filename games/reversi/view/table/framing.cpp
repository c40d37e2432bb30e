#include "games/reversi/view/table/framing.hpp"

#include "engine/scene/dials.hpp"
#include "games/reversi/view/table/measures.hpp"

namespace reversi::table {

using namespace scene;

namespace {

constexpr float glide_ticks = 24;
constexpr int fitting_rounds = 6;
/// These keep an absurd window within the camera's range, in metres.
constexpr float tallest_view = 90;
constexpr float farthest_focus = 40;

/// As `std::clamp`, but what is no number becomes `least`.
float bounded(float value, float least, float most) {
  return value > least ? std::min(value, most) : least;
}

Viewport sane(const Viewport& viewport) {
  return {bounded(viewport.width, 1, 1e5F), bounded(viewport.height, 1, 1e5F)};
}

}  // namespace

void Framing::fit(const Window& window, const Viewport& viewport) {
  const Window wanted{bounded(window.left, 0, 1), bounded(window.top, 0, 1),
                      bounded(window.width, 0.05F, 1), bounded(window.height, 0.05F, 1)};
  if (fitted_for_ != viewport || viewport.reduced_motion) {
    glide_.stop();
  } else if (wanted.left != to_.left || wanted.top != to_.top || wanted.width != to_.width ||
             wanted.height != to_.height) {
    from_ = window_at(0);
    glide_.start();
  }
  to_ = wanted;
  fitted_for_ = viewport;
}

Window Framing::window_at(float blend) const {
  const float left_to_go = 1 - ease_out(glide_.share(blend, 0, glide_ticks));
  return mix_dials(to_, from_, left_to_go);
}

Shot Framing::shot(float blend, const Viewport& viewport) const {
  const Viewport screen = sane(viewport);
  const Window window = window_at(blend);
  const float side = std::min(window.width * screen.width, window.height * screen.height);
  constexpr float edge = board_reach;
  constexpr float end = board_reach * tile_depth;
  // The board's front face may hang below the window, which leaves the tiles that much larger.
  const Vec3 bounds[]{{-edge, 0, -end}, {edge, 0, -end}, {-edge, 0, end}, {edge, 0, end}};
  // Perspective shrinks the far tiles, which only a large screen can afford.
  const float roominess = progress(side, 400, 700);
  const float distance = 1 / mix(1 / 140.0F, 1 / 36.0F, roominess);

  Shot shot{.tilt = pi / 2 - mix(0.36F, 0.38F, roominess),
            .height = 2 * board_reach * screen.height / side};
  for (int round = 0;; ++round) {
    shot.height = bounded(shot.height, 1, tallest_view);
    shot.field_of_view = 2 * sim::atan2(shot.height / 2, distance);
    if (round == fitting_rounds) return shot;
    const Fit fit = fit_of(bounds, window, shot, screen);
    const Vec2 astray = fit.middle - fit.wanted * fit.fill;
    const Vec2 focus = flat(shot.focus) + astray * (shot.height / screen.height);
    shot.focus = {bounded(focus.x, -farthest_focus, farthest_focus), 0,
                  bounded(focus.y, -farthest_focus, farthest_focus)};
    shot.height *= fit.fill;
  }
}

Lens Framing::lens(float blend, const Viewport& viewport) const {
  return {camera_of(shot(blend, viewport), sane(viewport)), sane(viewport)};
}

}  // namespace reversi::table
