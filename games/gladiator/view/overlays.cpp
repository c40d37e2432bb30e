#include "games/gladiator/view/overlays.hpp"

#include "engine/scene/shapes.hpp"
#include "games/gladiator/rules/combat.hpp"
#include "games/gladiator/view/bursts.hpp"

namespace gladiator {
namespace {

using scene::Material;
using scene::rgb;

constexpr int toss_ticks = 34;
constexpr float timing_radius = 0.5F;
constexpr float link_length = 0.2F;
/// A hook is hauled back in for this long.
constexpr int haul_ticks = 28;

std::uint32_t gleam_of(Gear weapon) {
  if (weapon == Gear::magic_sword || weapon == Gear::storm_lance) return 0x4fc3ff;
  return weapon == Gear::sun_sword || weapon == Gear::titan_maul ? 0xffb52e : hue::paper;
}

/// A band of the instance's colour between two dark lines, which reads on any ground.
scene::Mesh edged_ring() {
  scene::Mesh edge = scene::halo({{0.85F, 0.6F}, {1.04F, 0.6F}}, 40);
  edge.each([](scene::Vertex& vertex) {
    vertex.color = rgb(0x2a1a24);
    vertex.tinted = 0;
  });
  return edge.add(scene::halo({{0.89F, 1}, {1, 1}}, 40)).turn(scene::pitch(scene::pi / 2));
}

}  // namespace

Overlays::Overlays(scene::Effects& effects, const Cast& cast, const Scenery& scenery)
    : effects_(effects),
      cast_(cast),
      scenery_(scenery),
      board_(effects.frame, cast),
      signs_(effects, cast),
      trail_(effects.frame.add_mesh({}, scene::shadowless(Material::veil, 7))),
      ground_ring_(
          effects.frame.add_mesh(scene::halo({{0, 0.2F}, {0.8F, 0.3F}, {0.82F, 1}, {1, 1}}),
                                 scene::shadowless(Material::veil, 4))),
      ring_(effects.frame.add_mesh(edged_ring(), scene::shadowless(Material::veil, 12))) {
  for (const models::Missile missile : sim::all_of<models::Missile>) {
    missiles_[missile] = effects.frame.add_mesh(models::missile(missile), scene::shadowless());
  }
}

void Overlays::begin(const Run& run) {
  flights_.clear();
  board_.begin(run);
  tosses_.assign(run.coins.size(), {.age = toss_ticks});
}

void Overlays::follow(const Run& run, Vec3 source) {
  board_.follow(run);
  if (is_fighting(run.scene)) signs_.follow(run.fight);
  while (tosses_.size() < run.coins.size()) {
    tosses_.push_back({source, -effects_.random.below(10)});
  }
  tosses_.resize(run.coins.size());
}

Vec3 Overlays::point_of(const Flight& flight, float ticks) const {
  const Throw& thrown = flight.thrown;
  const float share =
      (ticks - static_cast<float>(thrown.delay)) / static_cast<float>(thrown.flight);
  if (share > 1 && thrown.missile == models::Missile::hook) {
    const float hauled = (share - 1) * scene::ratio(thrown.flight, haul_ticks);
    return scene::mix(thrown.to, cast_[thrown.from].chest(), scene::clamp01(hauled));
  }
  return scene::mix(flight.start, thrown.to, share) + scene::up * (thrown.arc * scene::hump(share));
}

void Overlays::tick() {
  board_.tick();
  for (Toss& toss : tosses_) toss.age = std::min(toss_ticks, toss.age + 1);
  for (Flight& flight : flights_) {
    const Throw& thrown = flight.thrown;
    if (flight.age++ <= thrown.delay) {
      const Figure& thrower = cast_[thrown.from];
      flight.start = thrown.is_cry ? thrower.position() + scene::up * (thrower.height() * 0.7F)
                                   : thrower.tip();
    }
    if (thrown.trail != nullptr && flight.age > thrown.delay) {
      for (const float part : {0.0F, 0.5F}) {
        effects_.particles.emit(*thrown.trail,
                                point_of(flight, static_cast<float>(flight.age) - part));
      }
    }
  }
  std::erase_if(flights_, [](const Flight& flight) {
    const bool lingers = flight.thrown.is_cry || flight.thrown.missile == models::Missile::hook;
    return flight.age > flight.thrown.delay + flight.thrown.flight + (lingers ? haul_ticks : 0);
  });
  const std::uint32_t gleam = gleam_of(cast_.weapon());
  if (gleam != hue::paper && cast_[hero].shown() && effects_.clock % 7 == 0) {
    scene::Burst shimmer = bursts::shimmer;
    shimmer.color = gleam;
    effects_.particles.emit(shimmer, cast_[hero].tip());
  }
}

void Overlays::draw_trails(const scene::Canvas& canvas) const {
  scene::Mesh* mesh = nullptr;
  for (int who = hero; who < most_foes; ++who) {
    const std::vector<TrailPoint>& strokes = cast_[who].strokes();
    if (!cast_[who].shown() || strokes.size() < 2) continue;
    if (mesh == nullptr) mesh = &canvas.frame.rebuild_mesh(trail_);
    const scene::Color color = rgb(who == hero ? gleam_of(cast_.weapon()) : hue::blood);
    const auto first = static_cast<int>(mesh->vertices.size());
    for (const TrailPoint& stroke : strokes) {
      const float age = std::max(0.0F, stroke.age + canvas.blend - 1);
      const float life = scene::clamp01(1 - age / (stroke_life - 1));
      // It thins toward the tip as it fades.
      const Vec3 inner = scene::mix(stroke.tip, stroke.hilt, 0.2F + 0.9F * life);
      mesh->vertices.push_back({.position = inner, .color = color, .alpha = life * 0.15F});
      mesh->vertices.push_back({.position = scene::mix(inner, stroke.tip, 0.7F),
                                .color = color,
                                .alpha = std::min(1.0F, life * 1.3F)});
      mesh->vertices.push_back(
          {.position = stroke.tip, .color = rgb(hue::paper), .alpha = std::min(1.0F, life * 2)});
    }
    mesh->stitch(first, 3, false);
  }
  if (mesh != nullptr) canvas.frame.draw(trail_, {});
}

void Overlays::draw_cry(const scene::Canvas& canvas, const Flight& flight, float ticks) const {
  for (const float behind : {0.0F, 3.0F, 6.0F, 9.0F}) {
    const float flown = ticks - behind - static_cast<float>(flight.thrown.delay);
    const float share = flown / static_cast<float>(flight.thrown.flight);
    if (share < 0 || share > 1) continue;
    scene::Place place = canvas.lens.billboard(point_of(flight, ticks - behind) + Vec3{0, 0, 1},
                                               scene::mix(0.3F, 1.5F, share));
    place.x *= 0.4F;
    canvas.frame.draw(ring_, place,
                      {.tint = rgb(hue::hex), .alpha = 0.8F * scene::progress(share, 1, 0.7F)});
  }
}

void Overlays::draw_flight(const scene::Canvas& canvas, const Flight& flight) const {
  const Throw& thrown = flight.thrown;
  if (flight.age <= thrown.delay) return;
  const float ticks = static_cast<float>(flight.age - 1) + canvas.blend;
  if (thrown.is_cry) draw_cry(canvas, flight, ticks);
  if (!thrown.missile) return;
  const Vec3 at = point_of(flight, ticks);
  const bool chained = thrown.missile == models::Missile::hook;
  const Vec3 way = chained ? thrown.to - flight.start : point_of(flight, ticks + 0.1F) - at;
  const scene::Turn turn = scene::aim_up(way) * scene::pitch(-scene::pi / 2);
  canvas.frame.draw(missiles_[*thrown.missile], scene::place(at, turn));
  if (!chained) return;
  const Vec3 hand = cast_[thrown.from].chest();
  const int links = 1 + static_cast<int>(glm::distance(hand, at) / link_length);
  for (int link = 0; link < links; ++link) {
    canvas.frame.draw(missiles_[models::Missile::link],
                      scene::place(scene::mix(hand, at, scene::ratio(link, links)),
                                   turn * scene::roll(link % 2 == 0 ? 0 : scene::pi / 2)));
  }
}

void Overlays::draw_target(const scene::Canvas& canvas, int target) const {
  const Figure& foe = cast_[target];
  const float pulse = 1 + 0.05F * sim::sin(canvas.seconds * 5);
  const float radius = std::min(0.8F, foe.character().girth + 0.3F) * pulse;
  canvas.frame.draw(
      ground_ring_,
      scene::place(foe.home() + scene::up * 0.05F, {}, Vec3{radius, 1, radius * 1.3F}),
      {.tint = rgb(hue::gold), .alpha = 0.95F});
}

void Overlays::draw_timing(const scene::Canvas& canvas, const State& state) const {
  const std::optional<int> left = ticks_to_impact(state);
  if (!left || *left > timing_ring) return;
  const bool his = state.run.scene == Phase::deed;
  // Where the blow will touch, which is clear of the face.
  const Figure& struck = cast_[his ? state.run.mark : hero];
  const Vec3 at = struck.chest() + Vec3{struck.character().girth * (his ? -1.0F : 1.3F), -0.25F, 0};
  const auto ring = [&](float radius, std::uint32_t color, float alpha) {
    scene::Place place = canvas.lens.billboard(at, radius);
    place.origin += scene::unit(place.z) * 6.0F;
    canvas.frame.draw(ring_, place, {.tint = rgb(color), .alpha = alpha});
  };
  const std::uint32_t color = his ? hue::gold : hue::steel;
  if (state.press != Press::none) {
    const bool good = state.press == Press::good;
    ring(timing_radius * (good ? 1.35F : 0.8F), good ? color : 0x8a8494, good ? 1 : 0.5F);
    return;
  }
  const float to_go = static_cast<float>(*left - grace_of(state)) + 1 - canvas.blend;
  const float share = to_go / static_cast<float>(timing_ring);
  ring(timing_radius, hue::paper, 0.9F);
  ring(timing_radius * std::max(0.7F, 1 + 2.4F * share), color, scene::progress(share, 0.9F, 0.6F));
}

void Overlays::draw_coins(const scene::Canvas& canvas, const Run& run) const {
  for (std::size_t index = 0; index < std::min(tosses_.size(), run.coins.size()); ++index) {
    const Coin& coin = run.coins[index];
    const Toss& toss = tosses_[index];
    const float share = scene::clamp01((static_cast<float>(toss.age) + canvas.blend) / toss_ticks);
    const float phase = canvas.seconds * 3 + coin.z * 5;
    const Vec3 rest = spot_at(run, coin.x, coin.z) + scene::up * (0.24F + 0.04F * sim::sin(phase));
    const Vec3 at = scene::mix(toss.from, rest, share) + scene::up * (1.7F * scene::hump(share));
    if (toss.age >= 0) scenery_.draw_coin(canvas, at, phase + share * 9, 0.95F);
  }
}

void Overlays::draw(const scene::Canvas& canvas, const State* state, int target) const {
  draw_trails(canvas);
  if (state == nullptr) return;
  for (const Flight& flight : flights_) draw_flight(canvas, flight);
  board_.draw(canvas, state->run, target);
  draw_coins(canvas, state->run);
  if (!is_fighting(state->run.scene)) return;
  if (state->run.scene == Phase::orders) draw_target(canvas, target);
  signs_.draw(canvas, state->run.fight);
  draw_timing(canvas, *state);
}

}  // namespace gladiator
