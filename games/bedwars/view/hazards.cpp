#include "games/bedwars/view/hazards.hpp"

#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/view/models/furniture.hpp"

namespace bedwars {
namespace {

constexpr std::uint32_t danger = 0xff1f3d;
constexpr int bolt_ticks = 12;
constexpr float mark_height = 0.09F;
/// The newest coins are the ones drawn when there are more than this.
constexpr std::size_t most_coins = 80;

/// A strip from z = 0 to 1 and x = -1 to 1, with bright edges.
Mesh line() {
  Mesh mesh;
  for (const float z : {1.0F, 0.0F}) {
    for (const float x : {-1.0F, -0.86F, -0.84F, 0.84F, 0.86F, 1.0F}) {
      mesh.vertices.push_back(
          {.position = {x, 0, z}, .alpha = std::abs(x) > 0.85F ? 1 : 0.6F, .tinted = 1});
    }
  }
  return mesh.stitch(0, 6, false);
}

}  // namespace

Hazards::Hazards(Effects& effects)
    : coin_(effects.frame.add_mesh(coin(), shadowless(Material::glossy))),
      arrow_(effects.frame.add_mesh(arrow(), shadowless())),
      pillow_(effects.frame.add_mesh(pillow(), shadowless())),
      shard_(effects.frame.add_mesh(shard(), shadowless())),
      wave_(effects.frame.add_mesh(slash().mirror(), shadowless(Material::veil, 6))),
      mark_(effects.frame.add_mesh(halo({{0, 0.5F}, {0.92F, 0.62F}, {0.94F, 1}, {1, 1}}),
                                   shadowless(Material::veil, 2))),
      line_(effects.frame.add_mesh(line(), shadowless(Material::veil, 3))) {}

void Hazards::follow(std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.what == EventKind::lightning) bolts_.push_back({event.at, event.toward});
  }
}

void Hazards::tick() {
  for (Bolt& bolt : bolts_) ++bolt.age;
  std::erase_if(bolts_, [](const Bolt& bolt) { return bolt.age >= bolt_ticks; });
}

void Hazards::draw_line(const Canvas& canvas, Vec3 from, Vec3 to, float half_width,
                        const Style& style) const {
  canvas.frame.draw(line_, {unit(glm::cross(up, to - from)) * half_width, up, to - from, from},
                    style);
}

void Hazards::draw_strike(const Canvas& canvas, const Strike& strike, Biome biome,
                          float lag) const {
  Frame& frame = canvas.frame;
  const float left = static_cast<float>(strike.fuse) + lag;
  // The inner mark fills the outer as the fuse burns.
  const float burnt = clamp01(1 - left / static_cast<float>(strike.fuse_length));
  const Style outer{.tint = rgb(0xff5577), .alpha = progress(burnt, 0, 0.1F)};
  const Style inner{.tint = rgb(danger), .alpha = 0.9F};
  const Vec3 from = lift(strike.from, mark_height);
  if (strike.kind == StrikeKind::lane) {
    const Vec3 to = lift(strike.to, mark_height);
    const Vec3 cap = unit(to - from) * strike.radius;
    draw_line(canvas, from - cap, to + cap, strike.radius, outer);
    draw_line(canvas, from - cap, mix(from - cap, to + cap, burnt), strike.radius, inner);
    return;
  }
  frame.draw(mark_, place(from, {}, strike.radius), outer);
  frame.draw(mark_, place(from, {}, strike.radius * burnt), inner);
  if (strike.kind == StrikeKind::lob) {
    const Vec3 at = mix(lift(strike.origin, 3.5F), from, burnt) + up * (4 * hump(burnt));
    frame.draw(pillow_, place(at, pitch(left * 0.12F) * roll(0.5F), 1.3F), {.tint = rgb(hue::red)});
  } else if (strike.kind == StrikeKind::falling && left < 24) {
    frame.draw(shard_, place(from + up * (left * 0.5F)),
               {.tint = rgb(biome == Biome::ember ? hue::flame : hue::ice)});
  }
}

void Hazards::draw_missile(const Canvas& canvas, const Missile& missile, float lag) const {
  const Vec3 at = lift(missile.position - missile.velocity * (lag * sim::tick_seconds), 0.95F);
  const Turn heading = yaw(sim::heading_of(missile.velocity));
  const float life = static_cast<float>(missile.life) + lag;
  if (missile.kind == MissileKind::arrow) {
    canvas.frame.draw(arrow_, place(at, heading, 1.15F));
  } else if (missile.kind == MissileKind::pillow) {
    canvas.frame.draw(pillow_, place(at, heading * pitch(life * -0.4F)), {.tint = rgb(0xbfe2ff)});
  } else {
    canvas.frame.draw(wave_, place(at, heading, {1.25F, 1, 0.9F}),
                      {.tint = rgb(0xa8ecff), .alpha = progress(life, 0, 10)});
  }
}

void Hazards::draw_bolt(const Canvas& canvas, const Bolt& bolt) const {
  constexpr int kinks = 5;
  const float fading = 1 - ratio(bolt.age, bolt_ticks);
  Vec3 last = lift(bolt.from, 1.1F);
  for (int kink = 1; kink <= kinks; ++kink) {
    const float jag = kink == kinks ? 0 : kink % 2 == 0 ? 0.3F : -0.3F;
    const Vec3 next = lift(bolt.from + bolt.along * ratio(kink, kinks) +
                               sim::perpendicular(sim::direction(bolt.along)) * jag,
                           1.1F + std::abs(jag));
    draw_line(canvas, last, next, 0.14F * fading, {.tint = rgb(0x7ad7ff)});
    draw_line(canvas, last, next, 0.07F * fading, {.tint = rgb(0xfffde0), .alpha = 2});
    last = next;
  }
}

void Hazards::draw(const Canvas& canvas, const State& state) const {
  const float lag = state.offer.empty() ? 1 - canvas.blend : 0;
  const Biome biome = biome_of(state.setup);
  for (const Strike& strike : state.strikes) draw_strike(canvas, strike, biome, lag);
  for (const Missile& missile : state.missiles) draw_missile(canvas, missile, lag);
  for (const Bolt& bolt : bolts_) draw_bolt(canvas, bolt);
  for (const Coin& coin : std::span(state.coins).last(std::min(most_coins, state.coins.size()))) {
    const float age = static_cast<float>(coin.age) - lag;
    const float height = 0.6F + 1.5F * hump(progress(age, 0, tuning::coins.hop + 6));
    const Vec3 at = lift(coin.position - coin.velocity * (lag * sim::tick_seconds), height);
    canvas.frame.draw(coin_, place(at, pitch(-0.5F) * yaw(age * 0.22F), progress(age, -2, 5)));
  }
  if (state.ending != Ending::none) return;
  // An archer's line of aim, which turns solid once it is fixed.
  for (const Unit& unit : state.units) {
    if (unit.kind != Kind::archer || unit.phase != Phase::windup) continue;
    const Vec3 from = lift(unit.at.position, mark_height);
    const bool fixed = unit.timer <= tuning::foes.aim_lock;
    draw_line(canvas, from, from + lift(sim::direction(unit.aim - unit.at.position) * 9.0F),
              fixed ? 0.11F : 0.05F, {.tint = rgb(danger), .alpha = fixed ? 1.2F : 0.5F});
  }
}

}  // namespace bedwars
