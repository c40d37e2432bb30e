#include "games/gladiator/view/director.hpp"

namespace gladiator {
namespace {

/// Shares of the screen's height that the HUD takes at the top, and the plates above the heads.
constexpr float top_bar = 0.11F;
constexpr float plate_share = 0.19F;
/// The share of a wide screen, from the top, at which feet stand, and of a tall one.
constexpr float wide_ground = 0.7F;
constexpr float tall_ground = 0.58F;
/// Beyond this the land runs out.
constexpr float tallest_view = 29;
/// Steep enough that the cells have a face.
constexpr float board_tilt = 0.27F;

Subject fight_of(const Run& run, const Cast& cast, const scene::Viewport& viewport) {
  const Figure& gladiator = cast[hero];
  float left = spot_at(run, cell_centres.front().x).x - 1.3F;
  float right = spot_at(run, cell_centres.back().x).x + 1.4F;
  float height = gladiator.height() + 0.3F;
  for (int mark = 0; mark < most_foes; ++mark) {
    if (run.fight.foes[mark].most_health == 0) continue;
    height = std::max(height, cast[mark].height());
  }
  if (run.scene == Phase::deed && is_blow(run.deed) && !viewport.reduced_motion) {
    // It leans in on the blow, and further where the screen is narrow.
    const float lean = viewport.width < viewport.height ? 0.3F
                       : run.deed == Deed::heavy        ? 0.12F
                                                        : 0.06F;
    left = scene::mix(left, cast[run.mark].home().x, lean);
    right = scene::mix(right, cast[run.mark].home().x, lean * 0.6F);
    height *= 1 - lean * 0.5F;
  }
  return {{(left + right) / 2, 0, 0}, right - left, height, false, board_tilt};
}

}  // namespace

Subject portrait_of(const Figure& figure) {
  const float height = std::max(2.0F, figure.height()) + 0.45F;
  return {figure.home() - scene::up * 0.15F, height * 1.05F, height, true};
}

Subject subject_of(const Run& run, const Cast& cast, const scene::Viewport& viewport) {
  const Figure& gladiator = cast[hero];
  if (is_fighting(run.scene)) return fight_of(run, cast, viewport);
  if (run.scene == Phase::armory) return portrait_of(gladiator);
  // With room for a raised weapon.
  if (run.scene == Phase::won) return {gladiator.home() - scene::up * 0.2F, 3.4F, 3.9F, true};
  if (run.scene == Phase::lost) return {gladiator.home() + Vec3{-1.2F, -0.5F, 0}, 4.4F, 2.8F, true};
  const Vec3 feet{gladiator.home().x, 0, 0};
  const bool has_stall = sim::is_among(run.path, Path::merchant, Path::event);
  const float span = has_stall ? 6.2F : 3.8F;
  const Vec3 between = feet + Vec3{span / 2 - 1.3F, 0, 0};
  if (run.scene == Phase::halt) return {between, span + 1.5F, 2.4F};
  if (run.scene == Phase::stop) return {between - scene::up * 0.2F, span, 3.2F, true};
  return {feet + Vec3{2.4F, 0, 0}, 9, 2.6F};
}

scene::Shot shot_of(const Subject& subject, const Window& window, const scene::Viewport& viewport) {
  const float aspect = viewport.width / viewport.height;
  const bool tall = aspect < 1;
  const float ground = tall ? tall_ground : wide_ground;
  const float headroom = top_bar + plate_share;
  const Window room = subject.close_up ? window : Window{0, headroom, 1, ground - headroom};
  const float height =
      std::min(tallest_view, room.view_height({subject.width, subject.height}, aspect));
  const float tilt = std::max(subject.tilt, tall ? 0.3F : 0);
  // A close-up is centred in its room; anything else stands on the room's floor.
  const float spare = subject.close_up ? (room.height - subject.height / height) / 2 : 0;
  const float below_middle = (room.top + room.height - spare - 0.5F) * height;
  const float right_of_middle = (room.middle().x - 0.5F) * height * aspect;
  return {.focus = subject.foot + Vec3{-right_of_middle, below_middle / sim::cos(tilt), 0},
          .tilt = tilt,
          .height = height,
          .field_of_view = scene::orthographic};
}

}  // namespace gladiator
