#include "games/tubbyverse/view/warnings.hpp"

#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/view/decals.hpp"
#include "games/tubbyverse/view/palette.hpp"

namespace tubbyverse {
namespace {

using namespace scene;

constexpr float slice_angle = tau / 36;
constexpr float chevron_gap = 1.1F;

/// So that a line shows on a floor of its own colour.
Mesh inked_rim() { return dyeable(halo({{1, 0.8F}, {1.014F, 0.8F}}, 32), 0.1F); }

Mesh zone_mesh() {
  Mesh mesh = halo({{0, 0.06F}, {0.955F, 0.26F}, {0.96F, 1}, {1, 1}}, 32);
  mesh.add(inked_rim());
  return mesh.add(dyeable(on_ground({{-0.045F, 0.96F}, {0, 0.87F}, {0.045F, 0.96F}})).around(16));
}

/// A metre long, from the origin along +z, and a metre to each side.
Mesh lane_mesh() {
  Mesh mesh = dyeable(on_ground({{0.86F, 0}, {1, 0}, {1, 1}, {0.86F, 1}}));
  mesh.add(dyeable(on_ground({{1, 0}, {1.06F, 0}, {1.06F, 1}, {1, 1}}), 0.1F, 0.8F)).mirror();
  return mesh.add(dyeable(on_ground({{-1, 0}, {1, 0}, {1, 1}, {-1, 1}}), 1, 0.24F));
}

/// Dusk lies over all that is outside a circle of flames.
Mesh gloom_mesh() {
  Mesh mesh = dyeable(halo({{1, 0.62F}, {1.9F, 0.5F}, {3.4F, 0}}, 48), 0.1F);
  return mesh.add(halo({{0.985F, 1}, {1.02F, 1}}, 48))
      .add(flame_crown(72).scale({1.03F, 1, 1.03F}));
}

}  // namespace

Warnings::Warnings(Frame& frame, const Cast& cast)
    : cast_(cast),
      zone_(frame.add_mesh(zone_mesh(), unlit(1))),
      hoop_(frame.add_mesh(
          halo({{0.72F, 0}, {0.96F, 0.25F}, {0.965F, 1}, {1, 1}}, 32).add(inked_rim()), unlit(1))),
      lane_(frame.add_mesh(lane_mesh(), unlit(1))),
      chevron_(frame.add_mesh(
          dyeable(on_ground(symmetric({{0, 0}, {1, -0.6F}, {1, -0.15F}, {0, 0.45F}}))), unlit(1))),
      slice_(frame.add_mesh(halo({{0.25F, 0}, {0.93F, 0.42F}, {0.935F, 1}, {1, 1}}, 1, slice_angle),
                            unlit(1))),
      gloom_(frame.add_mesh(gloom_mesh(), unlit(0))) {}

Warnings::Paint Warnings::paint_of(const State& state, const Cause& cause) {
  if (is_hostile(state, cause.by)) return {{.tint = rgb(hue::danger)}, true};
  return {{.tint = sunlit(rgb(element_hues[element_of(state.setup, cause)]))}};
}

void Warnings::draw_zone(const Canvas& canvas, Vec2 centre, float radius, float ripeness,
                         const Paint& paint) const {
  const Turn spin = yaw(canvas.seconds * 0.5F);
  canvas.frame.draw(paint.hostile ? zone_ : hoop_, place(lift(centre, 0.04F), spin, radius),
                    paint.style);
  if (ripeness <= 0) return;
  canvas.frame.draw(hoop_, place(lift(centre, 0.05F), {}, radius * clamp01(ripeness)), paint.style);
}

void Warnings::draw_lane(const Canvas& canvas, Vec2 from, Vec2 to, float girth,
                         const Paint& paint) const {
  const float length = sim::distance(from, to);
  if (length < 0.1F) return;
  const Turn way = yaw(sim::heading_of(to - from));
  canvas.frame.draw(lane_, place(lift(from, 0.04F), way, {girth, 1, length}), paint.style);
  if (!paint.hostile) return;
  const float drift = canvas.seconds * 1.8F - std::floor(canvas.seconds * 1.8F);
  for (int chevron = 0; static_cast<float>(chevron) * chevron_gap < length; ++chevron) {
    const float along = (static_cast<float>(chevron) + drift) * chevron_gap;
    const float alpha = paint.style.alpha * clamp01(std::min(along, length - along));
    canvas.frame.draw(chevron_,
                      place(lift(mix(from, to, along / length), 0.05F), way, girth * 0.66F),
                      with(paint.style, &Style::alpha, alpha));
  }
}

void Warnings::draw_swing(const Canvas& canvas, const State& state, const Intent& intent) const {
  const Move& move = move_of(state.setup, intent.cause);
  const Figure& figure = cast_.figure(intent.cause.by);
  const int slices = static_cast<int>(std::ceil(2 * std::acos(move.arc) / slice_angle - 0.01F));
  const Style style =
      with(paint_of(state, intent.cause).style, &Style::alpha, mix(0.45F, 0.9F, intent.ripeness));
  for (int slice = 0; slice < slices; ++slice) {
    const float heading = figure.heading() + slice_angle * ratio(2 * slice + 1 - slices, 2);
    // It hits whoever's body the fan touches.
    canvas.frame.draw(slice_,
                      place(lift(flat(figure.feet(canvas.blend)), 0.045F), yaw(heading),
                            move.reach - body_radius / 2),
                      style);
  }
}

void Warnings::draw_intent(const Canvas& canvas, const State& state, int seat) {
  const Fighter& fighter = state.fighters[seat];
  auto intent = intent_of(state, seat, canvas.blend);
  if (is_rushing(state.setup, fighter)) intent = Intent{fighter.move, 1};
  if (!intent) return;
  const Cause& cause = intent->cause;
  const Move& move = move_of(state.setup, cause);
  const bool threat = is_threat(state, seat);
  const bool aims = state.setup.entrants[seat].person && !is_quick(cause.attack);
  const float ring = wave_reach(state.setup, cause);
  if (!threat && !aims && ring == 0) return;
  if (move.speed == 0 && ring == 0) return draw_swing(canvas, state, *intent);

  Paint paint = paint_of(state, cause);
  const Vec2 feet = flat(cast_.figure(seat).feet(canvas.blend));
  const Vec2 end = move.reach > 0 ? landing_of(state, cause, rehearsal_) : feet;
  // In a crowd, what is meant for someone else is only a faint line.
  if (is_crowd(state.setup) && paint.hostile && !threat && !endangers(state, end, ring + 1))
    paint = {with(paint.style, &Style::alpha, 0.45F)};
  paint.style.alpha *= mix(0.3F, 1, progress(intent->ripeness, 0, 0.2F));
  if (move.speed > 0)
    draw_lane(canvas, feet, end, move.girth > 0 ? move.girth : body_radius, paint);
  if (ring > 0) draw_zone(canvas, end, ring, intent->ripeness, paint);
}

void Warnings::draw_shot(const Canvas& canvas, const State& state, const Missile& shot) const {
  const Paint paint = paint_of(state, shot.cause);
  const float ring = wave_reach(state.setup, shot.cause);
  if (ring > 0) return draw_zone(canvas, landing_of(state, shot), ring, 0, paint);
  if (shot.cause.attack != Attack::hazard) return;
  const Vec2 end = landing_of(state, shot);
  const Vec2 way = sim::direction(shot.velocity);
  // It comes from beyond the ropes, and its lane begins where it will cross them.
  const float across = 2 * std::max(0.0F, sim::dot(end, way));
  const Vec2 start = end - way * std::min(across, sim::distance(shot.position, end));
  draw_lane(canvas, start, end, move_of(state.setup, shot.cause).girth, paint);
}

void Warnings::draw_trap(const Canvas& canvas, const State& state, const Trap& trap) const {
  Paint paint = paint_of(state, trap.cause);
  const float age = static_cast<float>(trap.age) + canvas.blend;
  const float ring = wave_reach(state.setup, trap.cause);
  // A vent and a finisher's mine go off by themselves, and so does any mine in the end.
  const auto fuse =
      static_cast<float>(trap.cause.attack == Attack::skill ? finisher_mine_ticks : trap.lasts);
  const float burnt = 1 - (static_cast<float>(trap.lasts) - age) / fuse;
  if (burnt > 0) return draw_zone(canvas, trap.position, ring, burnt, paint);
  const bool underfoot = sim::any(state.fighters, [&](const Fighter& fighter) {
    const auto seat = static_cast<int>(&fighter - state.fighters.data());
    return state.foes(trap.cause.by, seat) && fighter.standing() &&
           sim::within(fighter.position, trap.position, mine_trigger);
  });
  // With a foe this near, it goes off as soon as it is live.
  if (underfoot) return draw_zone(canvas, trap.position, ring, age / arming_ticks, paint);
  const bool live = trap.age >= arming_ticks;
  paint.hostile = paint.hostile && live;
  paint.style.alpha = 0.75F;
  draw_zone(canvas, trap.position, mine_trigger - body_radius / 2, live ? 0 : age / arming_ticks,
            paint);
}

void Warnings::draw(const Canvas& canvas, const State& state) {
  if (state.phase != Phase::fight) return;
  for (int seat = 0; seat < state.seats(); ++seat) draw_intent(canvas, state, seat);
  for (const Missile& shot : state.shots) draw_shot(canvas, state, shot);
  for (const Trap& trap : state.traps) draw_trap(canvas, state, trap);
  if (const auto radius = ring_radius(state)) {
    const float height = 0.8F + 0.1F * sim::sin(canvas.seconds * 5);
    canvas.frame.draw(
        gloom_, place(up * 0.1F, yaw(canvas.seconds * 0.25F), {*radius, height, *radius}),
        {.tint = rgb(hue::gloom), .alpha = progress(*radius, widest_ring, widest_ring - 0.15F)});
  }
}

}  // namespace tubbyverse
