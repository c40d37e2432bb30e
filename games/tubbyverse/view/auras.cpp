#include "games/tubbyverse/view/auras.hpp"

#include "engine/scene/shapes.hpp"
#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/view/bursts.hpp"

namespace tubbyverse {
namespace {

using namespace scene;

constexpr int ring_fade_ticks = 14;
constexpr float slash_ticks = 10;
constexpr float slash_arc = 2.7F;

constexpr Finish unlit(int layer) { return shadowless(Material::veil, layer); }

Mesh& dyeable(Mesh& mesh) {
  return mesh.each([](Vertex& vertex) { vertex.tinted = 1; });
}

Mesh dyeable_halo(const std::vector<Hoop>& hoops, int sides, float shade = 1) {
  Mesh mesh = halo(hoops, sides);
  return dyeable(mesh).each([=](Vertex& vertex) { vertex.color = Color{shade}; });
}

/// An inked ring with a notch that points the way its fighter faces.
Mesh aura_mesh() {
  Mesh mesh = dyeable_halo({{0.72F, 1}, {0.93F, 1}}, 24, 0.12F);
  mesh.add(dyeable_halo({{0.3F, 0}, {0.755F, 0.35F}, {0.76F, 1}, {0.89F, 1}}, 24));
  Mesh notch = sheet({{-0.2F, -0.93F}, {0, -1.2F}, {0.2F, -0.93F}}).turn(pitch(-pi / 2));
  return mesh.add(dyeable(notch));
}

/// A band on the ground with a paper-white lip, and a crown of flame that stands on it.
Mesh wave_mesh() {
  constexpr int sides = 48;
  Mesh mesh = dyeable_halo({{0.45F, 0}, {0.8F, 0.4F}, {0.81F, 0.9F}, {0.96F, 1}}, sides);
  mesh.add(halo({{0.96F, 1}, {1, 1}}, sides));
  mesh.add(dyeable_halo({{1, 1}, {1.018F, 1}}, sides, 0.1F));
  Mesh crown = lathe({{0.95F, 0}, {0.97F, 0.4F}, {1.02F, 1}}, sides);
  dyeable(crown).each([](Vertex& vertex) {
    vertex.alpha = 0.85F - 0.7F * vertex.position.y;
    vertex.tinted = 1 - 0.6F * vertex.position.y;
    vertex.position.y *= 0.7F + 0.3F * sim::cos(sim::heading_of(flat(vertex.position)) * sides / 2);
  });
  return mesh.add(crown);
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

/// Clear in the middle and bright at the rim, as glass is. It faces +z.
Mesh bubble_mesh() {
  Mesh mesh = dyeable_halo({{0.55F, 0}, {0.9F, 0.3F}, {0.96F, 0.85F}, {1, 0.85F}}, 28);
  return mesh.turn(pitch(pi / 2));
}

}  // namespace

Auras::Auras(Effects& effects, const Cast& cast)
    : effects_(effects),
      cast_(cast),
      aura_(effects.frame.add_mesh(aura_mesh(), unlit(2))),
      zone_(effects.frame.add_mesh(
          dyeable_halo({{0, 0.08F}, {0.955F, 0.3F}, {0.96F, 1}, {1, 1}}, 40), unlit(1))),
      wave_(effects.frame.add_mesh(wave_mesh(), unlit(4))),
      slash_(effects.frame.add_mesh(slash_mesh(), unlit(5))),
      bubble_(effects.frame.add_mesh(bubble_mesh(), unlit(6))),
      star_(effects.frame.add_mesh(sheet(star_outline(5, 1, 0.5F)).paint(rgb(hue::gold)),
                                   unlit(7))) {}

void Auras::begin(const State& state) {
  rings_.clear();
  for (int seat = 0; seat < state.seats(); ++seat) {
    const float share = state.fighters[seat].health / full_health;
    gauges_[seat] = {share, share};
  }
}

void Auras::shed_motes(const State& state, int seat) {
  const Fighter& fighter = state.fighters[seat];
  const Element element = state.setup.entrants[seat].element;
  const Vec3 feet = lift(fighter.position, fighter.height);
  Particles& particles = effects_.particles;
  if (cast_.figure(seat).stepped() || fighter.doing == Doing::dash)
    particles.emit(bursts::dust, feet);
  if (fighter.height > 0) particles.emit(bursts::dust, feet + up * 0.6F, {}, 1.5F);
  const bool casting = is_casting(fighter);
  if (casting && fighter.since < move_of(state, seat).wind_up) {
    const Vec3 out = lift(effects_.random.on_circle()) * 1.9F;
    particles.emit(bursts::tinted(bursts::wisp, element_hues[element]), feet + out, out * -2.4F,
                   1.2F);
  }
  if ((effects_.clock + seat) % 5 != 0 || !fighter.standing()) return;
  const Vec3 chest = feet + up * 0.8F + lift(effects_.random.on_circle()) * 0.45F;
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

void Auras::follow(const State& state, std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.what != EventKind::wave_began) continue;
    rings_.push_back(
        {event.place, wave_reach(state.setup, event.cause),
         is_cast(event.cause.attack) ? state.setup.entrants[event.cause.by].element : Element::fire,
         event.cause.attack == Attack::finisher});
  }
  for (Ring& ring : rings_) {
    if (++ring.age > wave_ticks) continue;
    for (int count = ring.grand ? 4 : 2; count > 0; --count) {
      const Vec2 out = effects_.random.on_circle();
      const Vec2 at = ring.centre + out * (ring.reach * ratio(ring.age, wave_ticks));
      effects_.particles.emit(bursts::debris_of(ring.element), lift(at, 0.2F), lift(out * 3.0F),
                              ring.grand ? 1.3F : 1);
    }
  }
  std::erase_if(rings_, [](const Ring& ring) { return ring.age > wave_ticks + ring_fade_ticks; });
  for (int seat = 0; seat < state.seats(); ++seat) {
    gauges_[seat].tick(state.fighters[seat].health / full_health);
    shed_motes(state, seat);
  }
}

void Auras::draw_ring(const Canvas& canvas, const Ring& ring) const {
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

void Auras::draw_move(const Canvas& canvas, const State& state, int seat) const {
  const Fighter& fighter = state.fighters[seat];
  const Vec3 feet = cast_.figure(seat).feet(canvas.blend);
  const Color color = rgb(element_hues[state.setup.entrants[seat].element]);
  const float since = static_cast<float>(fighter.since) + canvas.blend;
  const auto wind_up = static_cast<float>(move_of(state, seat).wind_up);
  if (is_casting(fighter)) {
    if (since > wind_up + 1) return;
    // The outer ring is where it will reach, and the inner one meets it as it is loosed.
    const float reach = wave_reach(state.setup, fighter.move);
    const Style style{.tint = state.foes(0, seat) ? mix(color, rgb(hue::danger), 0.8F) : color,
                      .alpha = progress(since, 0, 5)};
    canvas.frame.draw(zone_, place(lift(flat(feet), 0.04F), {}, reach), style);
    canvas.frame.draw(zone_, place(lift(flat(feet), 0.05F), {}, reach * clamp01(since / wind_up)),
                      style);
    return;
  }
  const float life = (since - wind_up + 2) / slash_ticks;
  if (life <= 0 || life >= 1) return;
  constexpr std::array slants{0.25F, pi - 0.3F, 1.15F};
  const Turn turn = yaw(fighter.heading) * roll(slants[fighter.move.index % 3]) *
                    yaw(mix(-0.9F, 0.35F, ease_out(life)));
  const float size = move_of(state, seat).reach * 0.9F;
  canvas.frame.draw(slash_, place(feet + up * 0.95F, turn, size),
                    {.tint = color, .alpha = progress(life, 1, 0.55F)});
}

void Auras::draw_aura(const Canvas& canvas, const State& state, int seat) const {
  const Fighter& fighter = state.fighters[seat];
  const Vec3 feet = cast_.figure(seat).feet(canvas.blend);
  const float pulse = is_charged(fighter) ? 0.12F + 0.08F * sim::sin(canvas.seconds * 9) : 0;
  canvas.frame.draw(aura_, place(lift(flat(feet), 0.035F), yaw(fighter.heading), 1 + pulse),
                    {.tint = sunlit(rgb(aura_of(state.setup, seat)))});
  if (const int guard = fighter.status[Status::guarded]; guard > 0) {
    canvas.frame.draw(bubble_, canvas.lens.billboard(feet + up * 1.15F, 1.4F),
                      {.tint = rgb(hue::gold), .alpha = clamp01(ratio(guard, 30))});
  }
  for (int star = 0; fighter.doing == Doing::dazed && star < 3; ++star) {
    const Vec2 round = sim::from_heading(canvas.seconds * 6 + tau * ratio(star, 3));
    canvas.frame.draw(
        star_, canvas.lens.billboard(feet + lift(round * 0.6F, 2.25F), 0.2F, canvas.seconds * 4));
  }
}

void Auras::draw_marks(const Canvas& canvas, const State& state, int seat) const {
  const Fighter& fighter = state.fighters[seat];
  const Entrant& entrant = state.setup.entrants[seat];
  Vec3 over = cast_.figure(seat).overhead(canvas.blend, true);
  const bool crowd = state.seats() > 2;
  if (crowd) {
    const bool friendly = entrant.person || !state.foes(0, seat);
    draw_bar(canvas.frame, canvas.lens, over, 1.15F, gauges_[seat],
             rgb(friendly ? hue::health : hue::danger));
    over.y += 0.55F;
  }
  // The skill's name takes the mark's place.
  const bool casting = is_casting(fighter);
  if (entrant.person && !casting &&
      (crowd || state.setup.entrants[1].person || state.clock < sim::ticks(1.5))) {
    const std::string mark = "P" + std::to_string(seat + 1);
    draw_words(canvas.frame, canvas.lens, over, mark, 0.58F, rgb(hue::gold));
  }
  if (fighter.bracing > 0) {
    const float pop = overshoot(progress(static_cast<float>(fighter.bracing) + canvas.blend, 0, 8));
    const Vec3 head = cast_.figure(seat).overhead(canvas.blend, false);
    draw_words(canvas.frame, canvas.lens, head + Vec3{crowd ? 0.85F : 0, 0, 0}, "!", 1.1F * pop,
               rgb(hue::danger));
  }
}

void Auras::draw(const Canvas& canvas, const State& state, bool in_match) const {
  for (const Ring& ring : rings_) draw_ring(canvas, ring);
  for (int seat = 0; seat < state.seats(); ++seat) {
    if (!state.fighters[seat].standing()) continue;
    draw_aura(canvas, state, seat);
    if (state.fighters[seat].doing == Doing::attacking) draw_move(canvas, state, seat);
    if (in_match && state.phase == Phase::fight) draw_marks(canvas, state, seat);
  }
}

}  // namespace tubbyverse
