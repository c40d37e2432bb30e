#include "games/tubbyverse/view/strokes.hpp"

#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/view/acting.hpp"
#include "games/tubbyverse/view/bursts.hpp"
#include "games/tubbyverse/view/decals.hpp"
#include "games/tubbyverse/view/threats.hpp"

namespace tubbyverse {
namespace {

using namespace scene;
using models::Act;

constexpr int ring_fade_ticks = 14;
constexpr float slash_arc = 2.7F;

/// What a blow leaves in the air, out to its reach.
struct Trail {
  Family family{};
  Act act{};
  /// Above zero it is a straight streak of this half-width, and otherwise a crescent.
  float width = 0;
  /// A crescent's roll from a level sweep to his left, and how far it travels.
  float slant = 0;
  float sweep = 1.25F;
  /// Crescents in it, one above another.
  int layers = 1;
  /// To his left of his middle.
  float aside = 0;
  float ticks = 10;
};

constexpr float chop = -1.35F;
constexpr Trail trails[]{
    {Family::blade, Act::strike_1, 0, 0.2F},
    {Family::blade, Act::strike_2, 0, -1.05F},
    {Family::blade, Act::strike_3, 0, 1.15F},
    {.family = Family::blade, .act = Act::smash, .sweep = tau, .layers = 2, .ticks = 14},
    {.family = Family::heavy, .act = Act::strike_1, .sweep = 1.7F, .layers = 3, .ticks = 13},
    {.family = Family::heavy, .act = Act::strike_3, .slant = chop, .sweep = 0.7F, .layers = 3},
    {.family = Family::heavy,
     .act = Act::smash,
     .slant = chop,
     .sweep = 0.7F,
     .layers = 5,
     .ticks = 14},
    {.family = Family::polearm, .act = Act::strike_1, .width = 0.5F, .aside = -0.15F},
    {.family = Family::polearm, .act = Act::strike_2, .width = 0.5F, .aside = -0.25F},
    {.family = Family::polearm, .act = Act::strike_3, .sweep = tau + 0.6F, .ticks = 16},
    {.family = Family::polearm, .act = Act::smash, .width = 0.75F, .ticks = 14},
    {.family = Family::fists, .act = Act::strike_1, .width = 0.36F, .aside = 0.2F, .ticks = 7},
    {.family = Family::fists, .act = Act::strike_2, .width = 0.42F, .aside = -0.2F, .ticks = 7},
    {.family = Family::fists, .act = Act::follow_up, .slant = pi - 0.5F, .ticks = 8},
    {.family = Family::fists, .act = Act::strike_3, .slant = 1.4F, .sweep = 1.6F, .layers = 2},
    {.family = Family::fists, .act = Act::smash, .width = 1, .ticks = 14}};

/// A band on the ground with an inked lip, and a crown of flame that stands on it.
Mesh wave_mesh() {
  constexpr int sides = 40;
  Mesh mesh = halo({{0.45F, 0}, {0.8F, 0.4F}, {0.81F, 0.9F}, {1, 1}}, sides);
  return mesh.add(dyeable(halo({{1, 1}, {1.018F, 1}}, sides), 0.1F)).add(flame_crown(sides));
}

/// A crescent about +z that is thickest toward its leading end.
Mesh slash_mesh() {
  Mesh mesh = halo({{0.5F, 0}, {0.62F, 0.85F}, {0.86F, 1}, {1, 1}}, 16, slash_arc);
  return mesh.each([](Vertex& vertex) {
    const float radius = sim::length(flat(vertex.position));
    const float along = clamp01(sim::heading_of(flat(vertex.position)) / slash_arc + 0.5F);
    vertex.tinted = radius < 0.8F ? 1 : 0;
    vertex.alpha *= std::min(1.0F, along * 3);
    vertex.position *= mix(1, radius, hump(along * along)) / radius;
  });
}

/// A spearhead of air that ends a metre along +z, flat and upright, with a white heart.
Mesh stab_mesh() {
  const Mesh blade = on_ground({{0, 0.1F}, {1, 0.72F}, {0, 1}, {-1, 0.72F}});
  Mesh mesh = dyeable(blade, 0.12F).scale({1.14F, 1, 1.025F});
  mesh.add(dyeable(blade));
  mesh.add(dyeable(blade).turn(roll(pi / 2)).scale({1, 0.6F, 1}));
  mesh.add(Mesh(blade).scale({0.5F, 1, 0.95F}).paint(Color{1}, Color{1}));
  return mesh.each([](Vertex& vertex) { vertex.alpha = progress(vertex.position.z, 0.1F, 0.6F); });
}

}  // namespace

Strokes::Strokes(Effects& effects, const Cast& cast)
    : effects_(effects),
      cast_(cast),
      wave_(effects.frame.add_mesh(wave_mesh(), unlit(4))),
      slash_(effects.frame.add_mesh(slash_mesh(), unlit(5))),
      stab_(effects.frame.add_mesh(stab_mesh(), unlit(5))) {}

void Strokes::follow(const State& state, std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.what != EventKind::wave_began) continue;
    rings_.push_back({event.place, wave_reach(state.setup, event.cause),
                      element_of(state.setup, event.cause),
                      event.cause.attack == Attack::finisher});
  }
  for (Ring& ring : rings_) {
    if (++ring.age > wave_ticks) continue;
    for (int count = (ring.grand ? 4 : 2) / (is_crowd(state.setup) ? 2 : 1); count > 0; --count) {
      const Vec2 out = effects_.random.on_circle();
      const Vec2 at = ring.centre + out * (ring.reach * ratio(ring.age, wave_ticks));
      effects_.particles.emit(bursts::debris_of(ring.element), lift(at, 0.2F), lift(out * 3.0F),
                              ring.grand ? 1.3F : 1);
    }
  }
  std::erase_if(rings_, [](const Ring& ring) { return ring.age > wave_ticks + ring_fade_ticks; });
}

void Strokes::draw_ring(const Canvas& canvas, const Ring& ring) const {
  for (int echo = 0; echo < (ring.grand ? 3 : 1); ++echo) {
    const float age = static_cast<float>(ring.age - 1 - echo * 4) + canvas.blend;
    if (age <= 0) continue;
    const float fade = progress(age, wave_ticks, wave_ticks + ring_fade_ticks - echo * 4);
    const float radius = ring.reach * (clamp01(age / wave_ticks) + 0.06F * ease_out(fade));
    const float height = (ring.grand ? 2.4F - 0.7F * static_cast<float>(echo) : 1.1F) * (1 - fade);
    canvas.frame.draw(wave_,
                      place(lift(ring.centre, 0.07F), yaw(age * 0.04F), {radius, height, radius}),
                      {.tint = rgb(element_hues[ring.element]), .alpha = 1 - fade});
  }
}

void Strokes::draw_trail(const Canvas& canvas, const State& state, int seat) const {
  const Fighter& fighter = state.fighters[seat];
  const Entrant& entrant = state.setup.entrants[seat];
  const Vec3 chest = cast_.figure(seat).feet(canvas.blend) + up * 0.95F;
  const Color color = rgb(element_hues[entrant.element]);
  const Turn facing = yaw(fighter.heading);
  if (is_rushing(state.setup, fighter)) {
    const float size = fighter.move.attack == Attack::finisher ? 1.5F : 1;
    return canvas.frame.draw(
        stab_, place(chest, facing, size) * place({0, 0, -3.1F}, {}, {1.2F, 1.6F, 4.8F}),
        {.tint = color, .alpha = 0.8F});
  }
  if (fighter.held > 0 || !(is_quick(fighter.move.attack) || fighter.move.attack == Attack::smash))
    return;
  const Trail* trail = sim::find_if(trails, [&](const Trail& row) {
    return row.family == entrant.family && row.act == act_of_blow(fighter.move);
  });
  if (trail == nullptr) return;
  const Move& move = move_of(state, seat);
  const float life =
      (static_cast<float>(fighter.since - move.wind_up + 1) + canvas.blend) / trail->ticks;
  if (life <= 0 || life >= 1) return;
  const float reach = move.reach * 0.9F;
  Style style{.tint = color, .alpha = progress(life, 1, 0.55F)};
  if (trail->width > 0) {
    const float width = trail->width * (1 - 0.6F * life);
    return canvas.frame.draw(
        stab_,
        place(chest, facing) * place({trail->aside, 0.1F, 0}, {},
                                     {width, width, reach * mix(0.85F, 1.1F, ease_out(life))}),
        style);
  }
  // A whirl keeps pace with the body, and a short cut is over at once.
  const float swept = trail->sweep > pi ? smooth(life) : ease_out(life);
  for (int layer = 0; layer < trail->layers; ++layer) {
    const float apart = ratio(2 * layer + 1 - trail->layers, 2);
    const Turn turn =
        facing * roll(trail->slant) * yaw(trail->sweep * swept - 0.9F - 0.15F * std::abs(apart));
    canvas.frame.draw(
        slash_,
        place(chest + turn * up * (apart * 0.2F), turn, reach * (1 - 0.07F * std::abs(apart))),
        style);
  }
}

void Strokes::draw(const Canvas& canvas, const State& state) const {
  for (const Ring& ring : rings_) draw_ring(canvas, ring);
  for (int seat = 0; seat < state.seats(); ++seat) {
    if (state.fighters[seat].doing == Doing::attacking) draw_trail(canvas, state, seat);
  }
}

}  // namespace tubbyverse
