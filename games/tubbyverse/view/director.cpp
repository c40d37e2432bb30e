#include "games/tubbyverse/view/director.hpp"

#include "games/tubbyverse/rules/fight.hpp"

namespace tubbyverse {
namespace {

using namespace scene;

constexpr float fight_tilt = 0.66F;
constexpr float field_of_view = 0.6F;
constexpr int opening_ticks = sim::ticks(1.2);

/// What the HUD and the story's card leave free.
constexpr Window under_hud{.left = 0.04F, .top = 0.22F, .width = 0.92F, .height = 0.74F};
constexpr Window between_hud_and_thumbs{.top = 0.16F, .height = 0.6F};
constexpr Window above_story{.top = 0.12F, .height = 0.55F};

/// What has to be in the picture: every fighter with some room, and at first the pickups.
std::vector<Vec3> points_of_interest(const State& state) {
  std::vector<Vec3> points;
  Vec2 sum{};
  for (int seat = 0; seat < state.seats(); ++seat) {
    const Fighter& fighter = state.fighters[seat];
    const float tall = state.setup.entrants[seat].crest.empty() ? 3.1F : 3.9F;
    if (!fighter.standing() && fighter.since > sim::ticks(1)) continue;
    const Vec3 ahead = lift(fighter.position + fighter.velocity * 0.12F);
    for (const Vec3& room : {Vec3{-1.7F, 0, 1}, Vec3{1.7F, 0, 1}, Vec3{0, tall, 0}}) {
      points.push_back(ahead + room);
    }
    sum += fighter.position * 3.0F;
  }
  // This draws the frame toward the middle, so that it shows more grass than trees.
  points.push_back(
      lift(sum * (0.2F / static_cast<float>(std::max<std::size_t>(1, points.size())))));
  for (const Pickup& pickup : state.pickups) {
    if (state.clock < opening_ticks || pickup.falling > 0) points.push_back(lift(pickup.position));
  }
  return points;
}

Shot over_the_fight(const State& state, const Viewport& viewport) {
  const bool upright = viewport.height > viewport.width;
  const Window& window = upright ? between_hud_and_thumbs : under_hud;
  const std::vector<Vec3> points = points_of_interest(state);
  const float least = close_up(window, {}, {upright ? 9 : 13, 7.2F}, fight_tilt, viewport).height;
  Shot shot{.tilt = fight_tilt, .height = least * 1.4F, .field_of_view = field_of_view};
  for (int look = 0; look < 4; ++look) {
    const Fit fit = fit_of(points, window, shot, viewport);
    const Vec2 astray = (fit.middle - fit.wanted) * (shot.height / viewport.height);
    shot.focus += lift(sim::limit({astray.x, astray.y / sim::sin(fight_tilt)}, arena_reach));
    shot.height = std::clamp(shot.height * mix(1, fit.fill, 0.85F), least, least * 3);
  }
  return shot;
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

Shot close_up(const Window& window, Vec3 subject, Vec2 size, float tilt, const Viewport& viewport) {
  return shot_through(window, {.focus = subject, .tilt = tilt, .field_of_view = field_of_view},
                      size, viewport);
}

Shot shot_of(const State& state, int over, const Viewport& viewport) {
  if (state.phase == Phase::fight) return over_the_fight(state, viewport);
  if (state.phase == Phase::story) {
    const int speaker = state.setup.story->lines[state.line].seat;
    // An upright screen is too narrow for both, so narration stays on the hero.
    if (speaker == nobody && viewport.width > viewport.height) {
      return close_up(above_story, {0, 1.4F, 0}, {12, 4}, 0.3F, viewport);
    }
    return close_up(above_story, lift(state.fighters[std::max(0, speaker)].position, 1.3F),
                    {3.6F, 3}, 0.24F, viewport);
  }
  const bool falling = !state.timed_out && over < knockout_ticks;
  const int seat = star_of(state, falling);
  const Fighter& star = state.fighters[seat];
  const float tall = state.setup.entrants[seat].crest.empty() ? 3.9F : 4.7F;
  if (falling)
    return close_up({}, lift(star.position, 0.9F + star.height * 0.7F), {6, 6}, 0.42F, viewport);
  return close_up(viewport.beside_result, lift(star.position, tall * 0.36F), {3.2F, tall}, 0.36F,
                  viewport);
}

}  // namespace tubbyverse
