#include "games/bedwars/view/director.hpp"

#include "engine/scene/window.hpp"
#include "games/bedwars/rules/game.hpp"
#include "games/bedwars/rules/objective.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/sound/sounds.hpp"
#include "games/bedwars/view/models/costumes.hpp"

namespace bedwars {
namespace {

/// Shows a square of this size about `subject`, beside the result.
Shot closing_shot(Vec3 subject, float size, const Viewport& viewport) {
  return shot_through(viewport.beside_result, {.focus = subject, .tilt = 0.5F}, {size, size},
                      viewport);
}

/// Looks further up the field, and draws back, while the head of a boss near the hero would be
/// under the HUD.
Shot with_headroom(Shot shot, const Unit& boss, Vec2 hero, const Viewport& viewport) {
  constexpr float under_hud = 0.19F;
  const Camera camera = camera_of(shot, viewport);
  const Place figure = leaning_back(place(lift(boss.at.position), {}, statures[boss.kind]), camera);
  const float crown = Lens(camera, viewport).project(figure.origin + figure.y * 2.3F).y;
  const float nearness = progress(sim::distance(boss.at.position, hero), 11, 7);
  const float hidden = std::clamp(under_hud - crown / viewport.height, 0.0F, 0.25F) * nearness;
  shot.focus.z -= 0.75F * hidden * shot.height;
  shot.height *= 1 + hidden;
  return shot;
}

}  // namespace

State menu_tableau(const std::string& level) {
  const std::string number = level.substr(0, level.find(' '));
  State state = Rules::start(*Rules::practice({.mode = "campaign", .level = number}));
  const Vec2 bed = state.home().at.position;
  state.hero.at.position = bed + Vec2{1.2F, 3.4F};
  state.hero.heading = -0.25F;
  for (const Vec2& offset : {Vec2{2.9F, 2.3F}, Vec2{3.5F, 3.4F}, Vec2{2.1F, 1.0F}}) {
    state.units.push_back({.id = ++state.last_id,
                           .kind = Kind::blue_sword,
                           .at = {bed + offset, 0},
                           .heading = -0.35F,
                           .health = 1,
                           .max_health = 1});
  }
  return state;
}

Shot menu_shot(const State& tableau, float seconds, const Viewport& viewport) {
  // The menu takes the left of a wide screen and the foot of a tall one.
  const bool wide = viewport.width > viewport.height;
  const Vec3 offset = wide ? Vec3{-2.2F, 1.35F, 0} : Vec3{0.2F, 0.2F, 0};
  return {.focus = lift(tableau.hero.at.position) + offset,
          .tilt = 0.3F,
          .swing = viewport.reduced_motion ? 0 : 0.1F * sim::sin(seconds * 0.25F),
          .height = 6.4F,
          .least_width = 6};
}

Shot match_shot(const State& state, const Viewport& viewport) {
  const Hero& hero = state.hero;
  if (state.ending == Ending::bed_fell)
    return closing_shot(lift(state.home().at.position, 0.5F), 6.4F, viewport);
  if (state.ending != Ending::none) {
    const float size = hero_size(hero);
    return closing_shot(lift(hero.at.position, 1.5F * size), 6 * size, viewport);
  }
  // It looks ahead of his run and up the field, and draws back only as he grows.
  Shot shot{.focus = lift(hero.at.position + hero.velocity * 0.3F + Vec2{0, -0.9F}, 0.8F),
            .height = 13 * std::sqrt(hero_size(hero)),
            .least_width = 11.5F};
  if (const Unit* boss = find_boss(state)) {
    shot.focus += lift(sim::limit(boss->at.position - hero.at.position, 8) * 0.25F + Vec2{0, -1});
    shot.height *= 1.1F;
    return with_headroom(shot, *boss, hero.at.position, viewport);
  }
  return shot;
}

int match_music(const State& state) {
  if (state.ending != Ending::none) return -1;
  return static_cast<int>(find_boss(state) != nullptr ? Sound::boss_march : Sound::march);
}

void draw_pointers(const Canvas& canvas, const State& state) {
  if (state.ending != Ending::none || !state.offer.empty()) return;
  const Vec3 home = lift(state.home().at.position, 0.5F);
  if (state.home().alarm > 0) {
    const float pulse = canvas.frame.viewport.reduced_motion ? 0 : sim::sin(canvas.seconds * 9);
    return draw_pointer(canvas.frame, canvas.lens,
                        {home, rgb(hue::red), 42 + 5 * pulse, "Your bed!"});
  }
  if (const Unit* raider = nearest_raider(state, 16)) {
    draw_pointer(canvas.frame, canvas.lens,
                 {lift(raider->at.position, 0.5F), rgb(hue::flame), 26, "Raid"});
  }
  const Vec2 conquest = next_conquest(state).position;
  if (conquest != state.home().at.position)
    draw_pointer(canvas.frame, canvas.lens, {lift(conquest, 0.5F), rgb(hue::hero), 24});
}

}  // namespace bedwars
