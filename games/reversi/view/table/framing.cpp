#include "games/reversi/view/table/framing.hpp"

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

Lens lens_of(const Shot& shot, const Viewport& viewport) {
  return {camera_of(shot, viewport), viewport};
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
  return {mix(to_.left, from_.left, left_to_go), mix(to_.top, from_.top, left_to_go),
          mix(to_.width, from_.width, left_to_go), mix(to_.height, from_.height, left_to_go)};
}

Shot Framing::shot(float blend, const Viewport& viewport) const {
  const Viewport screen = sane(viewport);
  const Window window = window_at(blend);
  const Vec2 pixels{screen.width, screen.height};
  const Vec2 room = Vec2{window.width, window.height} * pixels;
  const Vec2 middle = Vec2{window.left, window.top} * pixels + room * 0.5F;
  const float side = std::min(room.x, room.y);
  // Perspective shrinks the far tiles, which only a large screen can afford.
  const float roominess = progress(side, 400, 700);
  const float distance = mix(56.0F, 34.0F, roominess);

  Shot shot{.tilt = pi / 2 - mix(0.12F, 0.32F, roominess),
            .height = 2 * board_reach * screen.height / side};
  for (int round = 0;; ++round) {
    shot.height = bounded(shot.height, 1, tallest_view);
    shot.field_of_view = 2 * sim::atan2(shot.height / 2, distance);
    if (round == fitting_rounds) return shot;
    const Lens lens = lens_of(shot, screen);
    Vec2 least = lens.project({0, desk_level, board_reach});
    Vec2 most = least;
    for (const Vec2& corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
      const Vec2 pixel = lens.project(lift(corner * board_reach));
      least = glm::min(least, pixel);
      most = glm::max(most, pixel);
    }
    const Vec2 filled = (most - least) / room;
    const float excess = std::max(filled.x, filled.y);
    const Vec2 astray = (least + most - pixels) * 0.5F - (middle - pixels * 0.5F) * excess;
    const Vec2 focus = flat(shot.focus) + astray * (shot.height / screen.height);
    shot.focus = {bounded(focus.x, -farthest_focus, farthest_focus), 0,
                  bounded(focus.y, -farthest_focus, farthest_focus)};
    shot.height *= excess;
  }
}

Lens Framing::lens(float blend, const Viewport& viewport) const {
  return lens_of(shot(blend, viewport), sane(viewport));
}

}  // namespace reversi::table
