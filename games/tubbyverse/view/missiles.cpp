#include "games/tubbyverse/view/missiles.hpp"

#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/sound/sounds.hpp"
#include "games/tubbyverse/view/bursts.hpp"
#include "games/tubbyverse/view/decals.hpp"
#include "games/tubbyverse/view/models/missiles.hpp"
#include "games/tubbyverse/view/threats.hpp"

namespace tubbyverse {
namespace {

using namespace scene;

constexpr float flight_height = 1.1F;
constexpr float toss_ticks = 12;
constexpr float full_draw = 0.5F;
constexpr Finish inked_only{.material = Material::toon, .casts_shadow = false};

/// A white heart in an inked star. It faces +z.
Mesh bolt_mesh() {
  const auto disc = [](const std::vector<Hoop>& hoops) {
    return halo(hoops, 14).turn(pitch(pi / 2));
  };
  Mesh mesh = disc({{0.8F, 0.6F}, {1.9F, 0}});
  mesh.add(dyeable(sheet(star_outline(9, 1.4F, 1)), 0.1F));
  mesh.add(dyeable(sheet(star_outline(9, 1.25F, 0.9F))));
  return mesh.add(sheet(star_outline(7, 0.72F, 0.58F)).paint(rgb(hue::paper), rgb(hue::paper)));
}

/// It streams back along -z for a metre, and fades.
Mesh tail_mesh() {
  Mesh mesh = dyeable(on_ground({{-1, 0}, {0, -1}, {1, 0}}));
  return mesh.each([](Vertex& vertex) { vertex.alpha = 0.85F * (1 + vertex.position.z); });
}

}  // namespace

Missiles::Missiles(Effects& effects, const Cast& cast) : effects_(effects), cast_(cast) {
  Frame& frame = effects.frame;
  for (const Toy toy : sim::all_of<Toy>) toys_[toy] = frame.add_mesh(models::toy(toy), inked_only);
  arrow_ = frame.add_mesh(models::arrow(), inked_only);
  string_ = frame.add_mesh(lathe({{0.018F, 0}, {0.018F, 1}}, 3).paint(rgb(hue::paper)).glow(0.7F),
                           shadowless());
  bolt_ = frame.add_mesh(bolt_mesh(), unlit(6));
  tail_ = frame.add_mesh(tail_mesh(), unlit(5));
  pool_ = frame.add_mesh(halo({{0, 1}, {0.6F, 0.8F}, {1, 0}}, 12), unlit(3));
  mine_ = frame.add_mesh(models::mine(), inked_only);
  boulder_ = frame.add_mesh(models::snow_boulder(), {.material = Material::toon});
}

void Missiles::follow(const State& state) {
  Particles& particles = effects_.particles;
  for (const Missile& shot : state.shots) {
    const Burst debris = bursts::debris_of(element_of(state.setup, shot.cause));
    if (is_cast(shot.cause.attack) && effects_.clock % 2 == 0)
      particles.emit(debris, lift(shot.position, flight_height - 0.2F), {}, 0.8F);
    if (shot.cause.attack == Attack::hazard && effects_.clock % (shot.age > 0 ? 2 : 6) == 0)
      particles.emit(bursts::powder, lift(shot.position, 0.1F), lift(shot.velocity * -0.2F));
  }
  for (const Trap& trap : state.traps) {
    const float heat = ratio(trap.age, trap.lasts);
    if (trap.cause.by == nobody && effects_.random.chance(0.15F + 0.4F * heat))
      particles.emit(bursts::embers, lift(trap.position, 0.1F), {}, 0.6F + 0.7F * heat);
    if (trap.cause.by == nobody || trap.age != arming_ticks) continue;
    effects_.speaker.play_at(Sound::mine_armed, lift(trap.position));
  }
  for (const Prop& prop : state.props) {
    if (prop.falling != 1) continue;
    particles.emit(bursts::scuff, lift(prop.position, 0.1F), {}, 0.7F);
    effects_.speaker.play_at(Sound::thud, lift(prop.position), {.volume = 0.5F, .pitch = 1.5F});
  }
}

void Missiles::draw_bolt(const Canvas& canvas, Vec3 at, float size, Color color) const {
  canvas.frame.draw(bolt_, canvas.lens.billboard(at, size, canvas.seconds * 11), {.tint = color});
}

void Missiles::draw_shot(const Canvas& canvas, const State& state, const Missile& shot) const {
  Frame& frame = canvas.frame;
  const Move& move = move_of(state.setup, shot.cause);
  const float age = static_cast<float>(shot.age - 1) + canvas.blend;
  const float lag = shot.age > 0 ? (1 - canvas.blend) * sim::tick_seconds : 0;
  const Vec2 over = shot.position - shot.velocity * lag;
  const Turn way = yaw(sim::heading_of(shot.velocity));
  const float flown = std::max(age, 0.0F) * sim::tick_seconds * move.speed;
  const auto lasts = static_cast<float>(shot.lasts);
  if (shot.cause.attack == Attack::hazard) {
    // It is heaped up while it gives its warning, and rocks until it is let go.
    const float size =
        move.girth * overshoot(progress(age + static_cast<float>(move.wind_up), 0, 30));
    const float rolled = age < 0 ? 0.15F * sim::sin(age * 0.3F) : flown / move.girth;
    if (size > 0.01F)
      frame.draw(boulder_, place(lift(over, size * 0.95F), way * pitch(rolled), size));
    return;
  }
  frame.draw(pool_, place(lift(over, 0.03F), {}, move.girth + 0.15F), {.tint = {}, .alpha = 0.3F});
  if (shot.cause.attack == Attack::thrown) {
    const float share = clamp01(age / lasts);
    const float height = mix(1.5F, 0.45F, share) + hump(share) * (move.ring > 0 ? 1.1F : 0.35F);
    return frame.draw(toys_[sim::all_of<Toy>[shot.cause.index]],
                      place(lift(over, height), way * pitch(age * 0.3F)));
  }
  const Color color = rgb(element_hues[element_of(state.setup, shot.cause)]);
  const Vec3 at = lift(over, flight_height);
  frame.draw(tail_, place(at, way, {move.girth * 1.1F, 1, std::min(flown + 0.1F, 3.2F)}),
             {.tint = sunlit(color, 2)});
  if (is_cast(shot.cause.attack)) return draw_bolt(canvas, at, move.girth * 1.15F, color);
  frame.draw(arrow_, place(at, way, 0.7F + 2.5F * move.girth), {.tint = color});
}

void Missiles::draw_trap(const Canvas& canvas, const State& state, const Trap& trap) const {
  const float age = static_cast<float>(trap.age) + canvas.blend;
  if (trap.cause.by == nobody) {
    const float heat = clamp01(age / static_cast<float>(trap.lasts));
    return canvas.frame.draw(pool_, place(lift(trap.position, 0.09F), {}, 0.8F + 0.7F * heat),
                             {.tint = mix(rgb(0xff5a1f), rgb(0xfff0a0), heat), .alpha = heat});
  }
  const float tossed = clamp01(age / toss_ticks);
  const Vec2 thrower = flat(cast_.figure(trap.cause.by).feet(canvas.blend));
  const Vec3 at = lift(mix(thrower, trap.position, tossed), 0.5F * (1 - tossed) + hump(tossed));
  const bool live = trap.age >= arming_ticks;
  const Color lamp = rgb(is_hostile(state, trap.cause.by) ? hue::danger : hue::sky);
  // It springs open as it goes live.
  const float opened = overshoot(progress(age, arming_ticks, arming_ticks + 8));
  const float size = (trap.cause.attack == Attack::finisher ? 1.7F : 1) * mix(0.9F, 1.3F, opened);
  canvas.frame.draw(mine_, place(at, yaw(age * (live ? 0.02F : 0.3F)), size),
                    {.tint = lamp * (live ? 0.85F + 0.35F * sim::sin(age * 0.15F) : 0.3F)});
}

void Missiles::draw_bow(const Canvas& canvas, const State& state, int seat) const {
  const auto bow = cast_.figure(seat).weapon(canvas.blend);
  if (!bow) return;
  const Fighter& fighter = state.fighters[seat];
  const auto intent = intent_of(state, seat, canvas.blend);
  const bool nocked =
      intent && (is_quick(intent->cause.attack) || intent->cause.attack == Attack::smash);
  const float pull = nocked ? ease_out(progress(intent->ripeness, 0.1F, 0.8F)) : 0;
  const Vec3 nock{models::bow_tip.x - full_draw * pull, 0, 0};
  for (const float end : {1.0F, -1.0F}) {
    const Vec3 span = models::bow_tip * Vec3{1, end, 1} - nock;
    canvas.frame.draw(string_, *bow * place(nock, aim_up(span), {1, glm::length(span), 1}));
  }
  if (!nocked || !fighter.standing()) return;
  canvas.frame.draw(
      arrow_,
      *bow * place(nock + Vec3{models::arrow_length / 2, 0.1F, 0}, yaw(pi / 2) * roll(pi / 2)),
      {.tint = rgb(element_hues[state.setup.entrants[seat].element])});
}

void Missiles::draw_held(const Canvas& canvas, const State& state, int seat) const {
  const Fighter& fighter = state.fighters[seat];
  const Entrant& entrant = state.setup.entrants[seat];
  const Vec3 hand = cast_.figure(seat).free_hand(canvas.blend) + up * 0.4F;
  if (entrant.look.weapon == Weapon::bow) draw_bow(canvas, state, seat);
  if (fighter.carrying) canvas.frame.draw(toys_[*fighter.carrying], place(hand));
  const auto intent = intent_of(state, seat, canvas.blend);
  if (!intent || !is_cast(intent->cause.attack)) return;
  const Shape shape = shape_of(entrant, intent->cause.attack);
  const Color color = rgb(element_hues[entrant.element]);
  const float grown = mix(0.3F, 1, ease_out(intent->ripeness));
  if (shape == Shape::projectile)
    draw_bolt(canvas, hand, move_of(state, seat).girth * grown, color);
  if (shape == Shape::trap)
    canvas.frame.draw(mine_, place(hand - up * 0.35F, {}, 0.75F * grown), {.tint = color});
}

void Missiles::draw(const Canvas& canvas, const State& state) const {
  for (const Missile& shot : state.shots) draw_shot(canvas, state, shot);
  for (const Trap& trap : state.traps) draw_trap(canvas, state, trap);
  for (int seat = 0; seat < state.seats(); ++seat) draw_held(canvas, state, seat);
  if (state.phase != Phase::fight) return;
  for (const Prop& prop : state.props) {
    const float fall = clamp01((static_cast<float>(prop.falling) - canvas.blend) / fall_ticks);
    const float rocked = 0.16F * sim::sin(canvas.seconds * 4 + prop.position.x);
    canvas.frame.draw(toys_[prop.toy], place(lift(prop.position, 0.46F + fall * fall * 9),
                                             roll(rocked + fall * 6), 1.1F));
    canvas.frame.draw(pool_, place(lift(prop.position, 0.03F), {}, 0.95F - 0.4F * fall),
                      {.tint = rgb(hue::paper), .alpha = 0.75F});
    canvas.frame.draw(pool_, place(lift(prop.position, 0.035F), {}, 0.5F),
                      {.tint = {}, .alpha = 0.4F});
  }
}

}  // namespace tubbyverse
