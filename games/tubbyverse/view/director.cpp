#include "games/tubbyverse/view/director.hpp"

#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

using namespace scene;

constexpr float fight_tilt = 0.66F;
constexpr float field_of_view = 0.6F;

/// What the HUD, the story's card and the result's card leave free.
constexpr Window under_hud{.left = 0.04F, .top = 0.17F, .width = 0.92F, .height = 0.8F};
constexpr Window between_hud_and_thumbs{.top = 0.16F, .height = 0.6F};
constexpr Window above_story{.top = 0.12F, .height = 0.55F};
constexpr Window beside_result{.left = 0.03F, .top = 0.1F, .width = 0.4F, .height = 0.8F};
constexpr Window above_result{.top = 0.03F, .height = 0.36F};

Shot over_the_fight(const State& state, const Viewport& viewport) {
  Vec2 low{arena_reach};
  Vec2 high{-arena_reach};
  for (const Fighter& fighter : state.fighters) {
    if (!fighter.standing() && fighter.since > sim::ticks(1)) continue;
    const Vec2 ahead = fighter.position + fighter.velocity * 0.12F;
    low = glm::min(low, ahead);
    high = glm::max(high, ahead);
  }
  const bool upright = viewport.height > viewport.width;
  // A little toward the middle, so that the pickups stay in view and the trees out of it.
  const Vec2 middle = (low + high) * 0.5F;
  const Vec2 spread = glm::max(high - low, Vec2{}) + glm::abs(middle) * 0.3F;
  // What is near is seen larger, so the frame reaches further that way.
  const Vec3 subject = lift(middle * 0.85F + Vec2{0, spread.y * 0.05F}, 1);
  const Vec2 size{std::max(upright ? 7.5F : 11, spread.x * (1 + spread.y * 0.02F) + 3),
                  std::max(7.2F, spread.y * sim::sin(fight_tilt) + 3.8F)};
  return shot_through(upright ? between_hud_and_thumbs : under_hud, subject, size, fight_tilt,
                      viewport);
}

/// The last to be knocked out, or else the first of the winners, people before CPUs.
int star_of(const State& state, bool fallen) {
  int star = 0;
  for (int seat = state.seats() - 1; seat >= 0; --seat) {
    const Fighter& fighter = state.fighters[seat];
    const bool leads = fighter.standing() && (state.leaders & bit_of(state.team_of(seat))) != 0;
    if (fallen ? fighter.out_at == state.clock : leads) star = seat;
  }
  return star;
}

}  // namespace

Shot shot_through(const Window& window, Vec3 subject, Vec2 size, float tilt,
                  const Viewport& viewport) {
  const float aspect = viewport.width / viewport.height;
  const float height = std::max(size.y / window.height, size.x / window.width / aspect);
  const Vec3 off_centre{(window.left + window.width / 2 - 0.5F) * aspect,
                        0.5F - window.top - window.height / 2, 0};
  return {.focus = subject - pitch(-tilt) * off_centre * height,
          .tilt = tilt,
          .height = height,
          .field_of_view = field_of_view};
}

Shot shot_of(const State& state, int over, const Viewport& viewport) {
  if (state.phase == Phase::fight) return over_the_fight(state, viewport);
  if (state.phase == Phase::story) {
    const int speaker = state.setup.story->lines[state.line].seat;
    if (speaker == nobody) return shot_through(above_story, {0, 1.4F, 0}, {12, 4}, 0.3F, viewport);
    return shot_through(above_story, lift(state.fighters[speaker].position, 1.3F), {3.6F, 3}, 0.24F,
                        viewport);
  }
  const bool falling = !state.timed_out && over < knockout_ticks;
  const Fighter& star = state.fighters[star_of(state, falling)];
  if (falling)
    return shot_through({}, lift(star.position, 0.9F + star.height * 0.7F), {6, 6}, 0.42F,
                        viewport);
  return shot_through(viewport.height > viewport.width ? above_result : beside_result,
                      lift(star.position, 1.35F), {3.2F, 3.9F}, 0.36F, viewport);
}

}  // namespace tubbyverse
