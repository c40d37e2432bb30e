#include "games/bedwars/view/director.hpp"

#include "engine/scene/window.hpp"
#include "engine/sim/lists.hpp"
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

State menu_tableau(const std::string& choice) {
  const std::size_t space = choice.find(' ');
  Setup setup = *Rules::practice({.mode = "campaign", .level = choice.substr(0, space)});
  const std::string rest = space == std::string::npos ? "" : choice.substr(space + 1);
  setup.hero = sim::named<HeroKind>(rest.substr(0, rest.find(' '))).value_or(HeroKind::swordsman);
  setup.crowned = rest.ends_with(" crowned");
  State state = Rules::start(setup);
  const Vec2 bed = state.home().at.position;
  state.hero.at.position = bed + Vec2{1.2F, 3.4F};
  state.hero.heading = -0.25F;
  // He is at ease, with his bow lowered.
  state.hero.still = 0;
  const std::array<std::pair<Kind, Vec2>, 3> friends{{{Kind::blue_sword, {2.9F, 2.3F}},
                                                      {Kind::blue_bow, {3.5F, 3.4F}},
                                                      {Kind::blue_shield, {-0.7F, 3.0F}}}};
  for (const auto& [kind, offset] : friends) {
    state.units.push_back({.id = ++state.last_id,
                           .kind = kind,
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

float horde_share(const State& state) {
  const int near = sim::count_if(state.units, [&](const Unit& unit) {
    return unit.kind == Kind::nipper && sim::within(unit.at.position, state.hero.at.position, 22);
  });
  return progress(static_cast<float>(near), 50, 400);
}

float throng_about_hero(const State& state) {
  float weight = 0;
  for (const Unit& unit : state.units) {
    if (!sim::within(unit.at.position, state.hero.at.position, 7)) continue;
    weight += is_boss(unit.kind)          ? 8
              : !is_foe(unit.kind)        ? 0.15F
              : unit.kind == Kind::nipper ? 0.4F
                                          : 1;
  }
  return progress(weight, 5, 22);
}

Shot match_shot(const State& state, const Viewport& viewport, float horde) {
  const Hero& hero = state.hero;
  const auto over = [&](Vec2 at, float metres) {
    return lift(at, height_at(state.terrain, at) + metres);
  };
  if (state.ending == Ending::bed_fell)
    return closing_shot(over(state.home().at.position, 0.5F), 6.4F, viewport);
  if (is_dawn(state)) {
    // Low and wide, with the sun above him and the sleepers all about.
    return shot_through(viewport.beside_result,
                        {.focus = over(hero.at.position, 2.9F), .tilt = 0.26F}, {10, 10}, viewport);
  }
  if (state.ending != Ending::none) {
    const float size = hero_size(hero);
    return closing_shot(over(hero.at.position, 1.5F * size), 6 * size, viewport);
  }
  // It looks ahead of his run and up the field, and draws back as he grows.
  Shot shot{.focus = lift(hero.at.position + hero.velocity * 0.3F + Vec2{0, -0.9F},
                          height_at(state.terrain, hero.at.position) + 0.8F),
            .height = 13 * std::sqrt(hero_size(hero)),
            .least_width = 11.5F};
  if (horde > 0) {
    const Vec2 inland = state.terrain.islands[hero.at.island].centre - hero.at.position;
    const Shot arena{
        .focus = lift(hero.at.position + sim::limit(inland * 0.55F, 5.5F) + Vec2{0, 0.6F}, 0.8F),
        .tilt = 0.85F,
        .height = 21.5F,
        .least_width = 21};
    shot = between(shot, arena, smooth(horde));
  }
  if (const Unit* boss = find_boss(state)) {
    shot.focus += lift(sim::limit(boss->at.position - hero.at.position, 8) * 0.25F + Vec2{0, -1}) *
                  (1 - horde);
    shot.height *= mix(1.1F, 1.0F, horde);
    return with_headroom(shot, *boss, hero.at.position, viewport);
  }
  return shot;
}

int match_music(const State& state) {
  if (state.ending != Ending::none) return -1;
  if (find_boss(state) != nullptr) return static_cast<int>(Sound::boss_march);
  const bool night =
      state.setup.mode != Mode::campaign || biome_of(state.setup) == Biome::starlight;
  return static_cast<int>(night ? Sound::night_march : Sound::march);
}

}  // namespace bedwars
