#include "games/tubbyverse/view/director.hpp"

#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/view/commentary.hpp"
#include "games/tubbyverse/view/outfit.hpp"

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

/// A screen whose shorter side is under this many pixels is a phone's.
constexpr float phone_pixels = 500;
/// On a phone, a crowd is framed only this far from its one player.
constexpr float neighbourhood = 4.2F;
constexpr float podium_gap = 3;
constexpr float podium_depth = 1.5F;

std::optional<Vec2> followed_player(const State& state, const Viewport& viewport) {
  if (!is_crowd(state.setup) || std::min(viewport.width, viewport.height) >= phone_pixels ||
      people_in(state.setup) != 1 || !state.fighters[0].standing()) {
    return std::nullopt;
  }
  return state.fighters[0].position;
}

/// What has to be in the picture: every fighter with some room, and at first the pickups.
std::vector<Vec3> points_of_interest(const State& state, const Viewport& viewport) {
  const auto player = followed_player(state, viewport);
  const auto drawn_in = [&](Vec2 place) {
    return lift(player ? *player + sim::limit(place - *player, neighbourhood) : place);
  };
  const float side = player ? 1.25F : 1.7F;
  std::vector<Vec3> points;
  Vec2 sum{};
  for (int seat = 0; seat < state.seats(); ++seat) {
    const Fighter& fighter = state.fighters[seat];
    const float tall = state.setup.entrants[seat].crest.empty() ? 3.1F : 3.9F;
    if (!fighter.standing() && fighter.since > sim::ticks(1)) continue;
    const Vec3 ahead = drawn_in(fighter.position + fighter.velocity * (player ? 0.02F : 0.12F));
    for (const Vec3& room : {Vec3{-side, 0, 1}, Vec3{side, 0, 1}, Vec3{0, tall, 0}}) {
      points.push_back(ahead + room);
    }
    // Looking ahead of a launched fighter must not leave the fighter behind.
    for (const float across : {-1.1F, 1.1F})
      points.push_back(drawn_in(fighter.position) + Vec3{across, 1, 0});
    sum += fighter.position * 5.0F;
  }
  // The player keeps away from the screen's foot and sides, where hints and thumbs are. A wide
  // screen has room to lean toward the arena's middle as well.
  if (player) {
    const bool wide = viewport.width > viewport.height;
    const Vec2 middle{player->x * (wide ? 0.45F : 1), player->y + 2.6F};
    for (const float way : {-1.0F, 1.0F})
      points.push_back(lift(middle + Vec2{way * (wide ? 7 : 2.8F), 0}));
  }
  // This draws the frame toward the middle, so that it shows more grass than trees.
  points.push_back(
      lift(sum * (0.2F / static_cast<float>(std::max<std::size_t>(1, points.size())))));
  for (const Pickup& pickup : state.pickups) {
    if (state.clock < opening_ticks || pickup.falling > 0)
      points.push_back(drawn_in(pickup.position));
  }
  return points;
}

Shot over_the_fight(const State& state, const Viewport& viewport) {
  const bool upright = viewport.height > viewport.width;
  const Window& window = upright ? between_hud_and_thumbs : under_hud;
  const std::vector<Vec3> points = points_of_interest(state, viewport);
  // From higher up, bodies hide less of each other.
  const float tilt = !is_crowd(state.setup) ? fight_tilt : upright ? 0.9F : 0.76F;
  const float least = close_up(window, {}, {upright ? 9 : 13, 7.2F}, tilt, viewport).height;
  Shot shot{.tilt = tilt, .height = least * 1.4F, .field_of_view = field_of_view};
  for (int look = 0; look < 4; ++look) {
    const Fit fit = fit_of(points, window, shot, viewport);
    const Vec2 astray = (fit.middle - fit.wanted) * (shot.height / viewport.height);
    shot.focus += lift(sim::limit({astray.x, astray.y / sim::sin(tilt)}, arena_reach));
    shot.height = std::clamp(shot.height * mix(1, fit.fill, 0.85F), least, least * 3);
  }
  return shot;
}

bool is_champion(const State& state, int seat) {
  return state.fighters[seat].standing() && (state.leaders & bit_of(state.team_of(seat))) != 0;
}

float height_of(const Entrant& entrant) {
  return (entrant.crest.empty() ? 3.9F : 4.7F) * std::max(1.0F, entrant.look.size * 0.9F);
}

Shot on_the_podium(const State& state, const Viewport& viewport) {
  Vec2 size{};
  for (int seat = 0; seat < state.seats(); ++seat) {
    if (!is_champion(state, seat)) continue;
    const Entrant& entrant = state.setup.entrants[seat];
    const float width = 2 * std::abs(podium_mark(state, seat)->x) + 3.7F * entrant.look.size;
    size = glm::max(size, Vec2{width, height_of(entrant)});
  }
  return close_up(viewport.beside_result, {0, size.y * 0.36F, podium_depth}, size, 0.36F, viewport);
}

/// The last to be knocked out, or else the first of the winners, people before CPUs.
int star_of(const State& state, bool fallen) {
  int star = 0;
  for (int seat = state.seats() - 1; seat >= 0; --seat) {
    const Fighter& fighter = state.fighters[seat];
    if (fallen ? fighter.out_at == state.clock : is_champion(state, seat)) star = seat;
  }
  return star;
}

}  // namespace

std::optional<Vec2> podium_mark(const State& state, int seat) {
  if (state.phase != Phase::over || !state.fighters[seat].standing()) return std::nullopt;
  int standing = 0;
  int abreast = 0;
  int place = 0;
  for (int other = 0; other < state.seats(); ++other) {
    if (!state.fighters[other].standing()) continue;
    ++standing;
    if (is_champion(state, other) != is_champion(state, seat)) continue;
    ++abreast;
    place += other < seat ? 1 : 0;
  }
  if (standing == 1) return std::nullopt;
  const float gap = std::min(podium_gap, 10.5F / static_cast<float>(abreast));
  const float across = gap * ratio(2 * place + 1 - abreast, 2);
  if (is_champion(state, seat)) return Vec2{across, podium_depth};
  return Vec2{across + (abreast % 2 == 1 ? gap * 0.5F : 0), -3.2F};
}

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
    const int seat = std::max(0, speaker);
    const float size = std::max(1.0F, state.setup.entrants[seat].look.size);
    // Team-mates start one behind the other, so the camera looks in from the arena's middle.
    const Vec2 place = state.fighters[seat].position;
    const float swing = place.y != 0 ? std::copysign(0.7F, -place.x) : 0;
    return shot_through(above_story,
                        {.focus = lift(place, 1.35F * size),
                         .tilt = 0.24F,
                         .swing = swing,
                         .field_of_view = field_of_view},
                        Vec2{3.6F, 3.1F} * size, viewport);
  }
  const bool falling = !state.timed_out && over < knockout_ticks;
  const int seat = star_of(state, falling);
  const Fighter& star = state.fighters[seat];
  const float tall = height_of(state.setup.entrants[seat]);
  if (!falling && podium_mark(state, seat)) return on_the_podium(state, viewport);
  if (falling)
    return close_up({}, lift(star.position, 0.9F + star.height * 0.7F), {6, 6}, 0.42F, viewport);
  return close_up(viewport.beside_result, lift(star.position, tall * 0.36F), {3.2F, tall}, 0.36F,
                  viewport);
}

}  // namespace tubbyverse
