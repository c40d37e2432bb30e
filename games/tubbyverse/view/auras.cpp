#include "games/tubbyverse/view/auras.hpp"

#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/view/bursts.hpp"
#include "games/tubbyverse/view/decals.hpp"
#include "games/tubbyverse/view/threats.hpp"

namespace tubbyverse {
namespace {

using namespace scene;

/// An inked ring with a notch that points the way its fighter faces.
Mesh aura_mesh() {
  Mesh mesh = dyeable(halo({{0.72F, 1}, {0.93F, 1}}, 20), 0.12F);
  mesh.add(halo({{0.3F, 0}, {0.755F, 0.35F}, {0.76F, 1}, {0.89F, 1}}, 20));
  return mesh.add(dyeable(on_ground({{0.2F, 0.93F}, {0, 1.2F}, {-0.2F, 0.93F}})));
}

/// Clear in the middle and bright at the rim, as glass is. It faces +z.
Mesh bubble_mesh() {
  return halo({{0.55F, 0}, {0.9F, 0.3F}, {0.96F, 0.85F}, {1, 0.85F}}, 28).turn(pitch(pi / 2));
}

/// A honeycomb in an inked hexagon. It faces +z.
Mesh ward_mesh() {
  Mesh mesh = halo({{0, 0}, {0.86F, 0.3F}, {0.87F, 1}, {0.96F, 1}}, 6);
  mesh.add(dyeable(halo({{0.96F, 1}, {1.01F, 1}}, 6), 0.1F));
  mesh.add(dyeable(halo({{0.25F, 0.3F}, {0.28F, 0.3F}}, 6), 2.5F).move({0.5F, 0, 0}).around(6));
  return mesh.turn(pitch(pi / 2));
}

/// It faces +z.
Mesh flare_mesh() {
  Mesh mesh = dyeable(sheet(star_outline(10, 1.09F, 0.72F)), 0.08F);
  mesh.add(dyeable(sheet(star_outline(10, 1, 0.67F))));
  return mesh.add(dyeable(sheet(star_outline(10, 0.74F, 0.52F)), 2.5F));
}

}  // namespace

Auras::Auras(Effects& effects, const Cast& cast)
    : effects_(effects),
      cast_(cast),
      aura_(effects.frame.add_mesh(aura_mesh(), unlit(2))),
      bubble_(effects.frame.add_mesh(bubble_mesh(), unlit(6))),
      ward_(effects.frame.add_mesh(ward_mesh(), unlit(6))),
      star_(
          effects.frame.add_mesh(sheet(star_outline(5, 1, 0.5F)).paint(rgb(hue::gold)), unlit(7))),
      flare_(effects.frame.add_mesh(flare_mesh(), unlit(4))) {}

void Auras::shed_motes(const State& state, int seat) {
  const Fighter& fighter = state.fighters[seat];
  const Element element = state.setup.entrants[seat].element;
  const Vec3 feet = lift(fighter.position, fighter.height);
  Particles& particles = effects_.particles;
  if (cast_.figure(seat).stepped() || fighter.doing == Doing::dash ||
      is_rushing(state.setup, fighter))
    particles.emit(bursts::dust, feet);
  if (fighter.height > 0) particles.emit(bursts::dust, feet + up * 0.6F, {}, 1.5F);
  if (is_rushing(state.setup, fighter))
    particles.emit(bursts::debris_of(element), feet + up * 0.4F);
  const bool gathers = fighter.doing == Doing::charging
                           ? fighter.since < charge_ticks
                           : is_casting(fighter) && fighter.since < move_of(state, seat).wind_up;
  if (gathers) {
    const Vec3 out = lift(effects_.random.on_circle()) * 1.9F;
    particles.emit(bursts::tinted(bursts::wisp, element_hues[element]), feet + out, out * -2.4F,
                   1.2F);
  }
  if ((effects_.clock + seat) % 5 != 0 || !fighter.standing()) return;
  const Vec3 chest = feet + up * 0.8F + lift(effects_.random.on_circle()) * 0.45F;
  if (fighter.roused) particles.emit(bursts::embers, chest, {}, 1.2F);
  if (is_charged(fighter))
    particles.emit(bursts::tinted(bursts::wisp, element_hues[element]), feet, {}, 1.4F);
  constexpr sim::Table<Status, Element> sources{{Status::burning, Element::fire},
                                                {Status::poisoned, Element::poison},
                                                {Status::chilled, Element::ice},
                                                {Status::guarded, Element::light},
                                                {Status::hasted, Element::nature}};
  for (const Status status : sim::all_of<Status>) {
    if (fighter.status[status] > 0)
      particles.emit(bursts::debris_of(sources[status]), chest, {}, 0.55F);
  }
}

void Auras::follow(const State& state) {
  for (int seat = 0; seat < state.seats(); ++seat) shed_motes(state, seat);
}

void Auras::draw_aura(const Canvas& canvas, const State& state, int seat) const {
  const Fighter& fighter = state.fighters[seat];
  const Figure& figure = cast_.figure(seat);
  const Vec3 ground = lift(flat(figure.feet(canvas.blend)), 0.035F);
  const float pulse = is_charged(fighter) ? 0.12F + 0.08F * sim::sin(canvas.seconds * 9) : 0;
  const bool crowded = is_crowd(state.setup) && state.phase == Phase::fight;
  const bool person = state.setup.entrants[seat].person;
  const Turn facing = yaw(figure.heading());
  if (crowded && person) canvas.frame.draw(aura_, place(ground, facing, 1.24F + pulse));
  canvas.frame.draw(
      aura_, place(ground, facing, 1 + pulse),
      {.tint = sunlit(rgb(aura_of(state.setup, seat))), .alpha = crowded && !person ? 0.5F : 1});
}

void Auras::draw_stance(const Canvas& canvas, const State& state, int seat) const {
  const Fighter& fighter = state.fighters[seat];
  const Vec3 feet = cast_.figure(seat).feet(canvas.blend);
  const float size = state.setup.entrants[seat].look.size;
  const float since = static_cast<float>(fighter.since) + canvas.blend;
  // Brought toward the viewer, so that neither the body nor the ground cuts it.
  const auto over_body = [&](float radius, float spin = 0) {
    const Vec3 middle = feet + up * (1.05F * size);
    return canvas.lens.billboard(middle + unit(canvas.frame.camera.eye - middle) * 1.1F,
                                 radius * size, spin);
  };
  if (const int guard = fighter.status[Status::guarded]; guard > 0) {
    canvas.frame.draw(bubble_, over_body(1.3F),
                      {.tint = rgb(hue::gold), .alpha = clamp01(ratio(guard, 30))});
  }
  if (fighter.doing == Doing::guard) {
    canvas.frame.draw(ward_, over_body(1.35F * mix(0.5F, 1, overshoot(progress(since, 0, 7)))),
                      {.tint = rgb(hue::sky)});
  }
  const auto behind_body = [&](float radius, float spin) {
    const Vec3 middle = feet + up * (1.15F * size);
    return canvas.lens.billboard(middle + unit(middle - canvas.frame.camera.eye) * 0.35F,
                                 radius * size, spin);
  };
  if (fighter.roused && !is_floored(fighter) && state.phase == Phase::fight) {
    canvas.frame.draw(
        flare_, behind_body(1.55F + 0.06F * sim::sin(canvas.seconds * 5), canvas.seconds * -0.6F),
        {.tint = rgb(0xe01038), .alpha = 0.8F});
  }
  if (fighter.doing == Doing::charging) {
    // A star grows behind it, pale until it is full and then gold.
    const float full = overshoot(progress(since, charge_ticks, charge_ticks + 6));
    const float radius = mix(0.85F, 1.2F, clamp01(since / charge_ticks)) + 0.3F * full;
    const bool ready = fighter.since >= charge_ticks;
    canvas.frame.draw(flare_, behind_body(radius, canvas.seconds * (ready ? 3.0F : 1.0F)),
                      {.tint = rgb(ready ? hue::gold : hue::paper), .alpha = ready ? 1 : 0.8F});
  }
  for (int star = 0; fighter.doing == Doing::dazed && star < 3; ++star) {
    const Vec2 round = sim::from_heading(canvas.seconds * 6 + tau * ratio(star, 3));
    canvas.frame.draw(star_, canvas.lens.billboard(feet + lift(round * 0.6F, 2.25F * size), 0.2F,
                                                   canvas.seconds * 4));
  }
}

void Auras::draw(const Canvas& canvas, const State& state) const {
  for (int seat = 0; seat < state.seats(); ++seat) {
    if (!state.fighters[seat].standing()) continue;
    draw_aura(canvas, state, seat);
    draw_stance(canvas, state, seat);
  }
}

}  // namespace tubbyverse
