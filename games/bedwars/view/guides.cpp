#include "games/bedwars/view/guides.hpp"

#include "games/bedwars/rules/objective.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/rules/ways.hpp"
#include "games/bedwars/view/models/furniture.hpp"

namespace bedwars {
namespace {

constexpr float chevron_gap = 1.7F;
constexpr float chevron_speed = 1.6F;
constexpr std::uint32_t raid_pointer = 0xb07aff;

struct Step {
  Vec2 at;
  Vec2 way;
  /// How far it is from the nearer end of the road.
  float from_end = 0;
};

/// Visits a point every `gap` metres along a road, from `first` metres in.
template <class Visit>
void pace_out(const std::vector<Vec2>& road, float first, float gap, Visit visit) {
  float whole = 0;
  for (std::size_t leg = 1; leg < road.size(); ++leg)
    whole += sim::distance(road[leg - 1], road[leg]);
  float walked = 0;
  float next = first;
  for (std::size_t leg = 1; leg < road.size(); ++leg) {
    const float length = sim::distance(road[leg - 1], road[leg]);
    const Vec2 way = sim::direction(road[leg] - road[leg - 1]);
    for (; next < walked + length; next += gap)
      visit(Step{road[leg - 1] + way * (next - walked), way, std::min(next, whole - next)});
    walked += length;
  }
}

int seconds_to_raid(const State& state) {
  return (state.wave_timer + sim::ticks_per_second - 1) / sim::ticks_per_second;
}

}  // namespace

Guides::Guides(Stage& stage)
    : stage_(stage),
      chevron_(stage.effects.frame.add_mesh(chevron(), shadowless(Material::veil, 4))),
      flag_(stage.effects.frame.add_mesh(goal_flag(), shadowless())) {}

void Guides::draw_raid(const Canvas& canvas, const State& state) const {
  const float known = progress(static_cast<float>(state.wave_timer), tuning::raids.warning + 1,
                               tuning::raids.warning - 20);
  const float alpha = known * (1 - 0.55F * stage_.throng);
  const float marched = canvas.frame.viewport.reduced_motion ? 0 : canvas.seconds * chevron_speed;
  if (!state.raid->from) {
    const Vec2 bed = state.beds[state.raid->bed].at.position;
    const Vec3 sign =
        stage_.relief.over(bed + Vec2{2.2F, -0.6F}, 3.2F + 0.15F * sim::sin(marched * 2));
    stage_.draw_token(canvas, Token::parachute, sign, 1.6F * overshoot(known));
    draw_words(canvas.frame, canvas.lens, sign + Vec3{1.3F, 0, 0},
               std::to_string(seconds_to_raid(state)), 0.8F, rgb(0xe0ccff), known);
    // They close in on the bed from all round.
    constexpr int ways = 8;
    const float closing = marched / chevron_gap - std::floor(marched / chevron_gap);
    for (int way = 0; way < ways; ++way) {
      const float heading = tau * ratio(way, ways);
      const Vec3 at =
          stage_.relief.over(bed - sim::from_heading(heading) * (4.5F - closing), 0.14F);
      canvas.frame.draw(chevron_, place(at, yaw(heading), 0.85F),
                        {.alpha = alpha * progress(hump(closing), -0.6F, 0.6F)});
    }
    return;
  }
  pace_out(raid_route(state), std::fmod(marched, chevron_gap), chevron_gap, [&](const Step& step) {
    const Vec3 at = stage_.relief.over(step.at, 0.14F);
    if (!canvas.lens.sees(at, 1)) return;
    Place where = place(at, yaw(sim::heading_of(step.way)), 0.85F);
    where.z.y = stage_.relief.height(step.at + step.way * 0.5F) -
                stage_.relief.height(step.at - step.way * 0.5F);
    canvas.frame.draw(chevron_, where, {.alpha = alpha * progress(step.from_end, 1.5F, 2.7F)});
  });
}

void Guides::draw_escort(const Canvas& canvas, const State& state) const {
  const Footing end = escort_end(state);
  const Vec3 flag = stage_.relief.over(end.position + Vec2{0, -2.2F});
  if (canvas.lens.sees(flag + up * 2.0F, 4)) {
    canvas.frame.draw(flag_, leaning_back(place(flag), canvas.frame.camera));
    stage_.floor.dashes(end.position, 2, {.count = 16, .half_width = 0.16F}, {hue::linen, 0.9F});
  }
  if (state.ending != Ending::none) return;
  // From the end, so that the ruts stay where they are as the bed rolls over them.
  std::vector<Vec2> road = route(state.terrain, state.home().at, end);
  std::reverse(road.begin(), road.end());
  pace_out(road, 2.5F, 1.2F, [&](const Step& step) {
    if (!canvas.lens.sees(lift(step.at), 2)) return;
    for (const float side : {-0.9F, 0.9F}) {
      const Vec2 rut = step.at + sim::perpendicular(step.way) * side;
      stage_.floor.line(rut, rut + step.way * 0.6F, 0.09F, {hue::blue, 0.75F});
    }
  });
  const bool attended = escort_of(state) != Escort::left_behind;
  stage_.floor.dashes(
      state.home().at.position, tuning::beds.escort_range,
      {.count = 36, .half_width = attended ? 0.06F : 0.13F, .cover = attended ? 1.02F : 0.55F},
      {attended ? 0x8fd0ff : hue::linen, 0.85F});
}

void Guides::draw(const Canvas& canvas, const State& state) const {
  if (level_of(state.setup).quest == Quest::escort) draw_escort(canvas, state);
  if (state.raid && state.ending == Ending::none) draw_raid(canvas, state);
}

void Guides::draw_pointers(const Canvas& canvas, const State& state) const {
  if (state.ending != Ending::none || !state.offer.empty()) return;
  const auto point = [&](Vec2 target, std::uint32_t color, float size,
                         std::string_view caption = {}) {
    draw_pointer(canvas.frame, canvas.lens, {lift(target, 0.5F), rgb(color), size, caption});
  };
  const Vec2 home = state.home().at.position;
  if (state.home().alarm > 0) {
    const float pulse = canvas.frame.viewport.reduced_motion ? 0 : sim::sin(canvas.seconds * 9);
    return point(home, hue::red, 42 + 5 * pulse, "Your bed!");
  }
  // One warning at a time, the most pressing. In a throng, only a bed in danger gets one.
  const bool thronged = std::max(stage_.throng, stage_.horde) > 0.4F;
  const Bed* attacked =
      sim::find_if(state.beds, [](const Bed& bed) { return !bed.red && bed.alarm > 0; });
  if (attacked != nullptr) {
    point(attacked->at.position, hue::flame, 32, "Outpost!");
  } else if (const Unit* raider = nearest_raider(state, 16)) {
    point(raider->at.position, hue::flame, 26, "Raid");
  } else if (state.raid && !thronged) {
    const Vec2 bed = state.beds[state.raid->bed].at.position;
    bool seen = false;
    pace_out(raid_route(state), 2, 2,
             [&](const Step& step) { seen = seen || canvas.lens.sees(lift(step.at), -1); });
    if (!seen) point(bed, raid_pointer, 24, "Next raid");
  }
  if (thronged && find_boss(state) == nullptr) return;
  const Vec2 conquest = next_conquest(state).position;
  if (conquest != home || level_of(state.setup).quest == Quest::escort)
    point(conquest, hue::hero, 24);
}

}  // namespace bedwars
