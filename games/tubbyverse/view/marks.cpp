#include "games/tubbyverse/view/marks.hpp"

#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/rules/match_setup.hpp"
#include "games/tubbyverse/view/models/pickups.hpp"
#include "games/tubbyverse/view/palette.hpp"
#include "games/tubbyverse/view/threats.hpp"

namespace tubbyverse {
namespace {

using namespace scene;

constexpr int noticed_ticks = sim::ticks(2);
constexpr float noticed_within = 3.2F;
constexpr float named_within = 4.4F;
/// However far the camera draws back, these are no smaller, in pixels.
constexpr float least_mark = 15;
constexpr float least_alarm = 34;
constexpr float least_name = 12;
/// The gap at which a thing has faded in again, in pixels.
constexpr float breathing_room = 5;

/// Where neither the HUD nor a thumb is.
constexpr Window wide_clearing{.left = 0.23F, .top = 0.24F, .width = 0.52F, .height = 0.66F};
constexpr Window upright_clearing{.top = 0.2F, .height = 0.52F};

}  // namespace

void Marks::begin(const State& state) {
  for (int seat = 0; seat < state.seats(); ++seat) {
    const float share = state.fighters[seat].health / full_health;
    seats_[seat] = {{share, share}};
  }
}

void Marks::follow(const State& state, std::span<const Event> events) {
  for (int seat = 0; seat < state.seats(); ++seat) {
    auto& [gauge, noticed, threatening] = seats_[seat];
    const Fighter& fighter = state.fighters[seat];
    gauge.tick(fighter.health / full_health);
    threatening = is_threat(state, seat) ? threatening + 1 : 0;
    // Once no player is left, there is nothing for bars to give way to.
    const bool near = endangers(state, fighter.position, noticed_within) ||
                      !endangers(state, fighter.position, 3 * arena_reach);
    noticed = std::max(noticed - 1, near ? std::min(noticed + 3, 30) : 0);
  }
  for (const Event& event : events) {
    if (event.what == EventKind::hit && event.cause.by != nobody &&
        state.setup.entrants[event.cause.by].person) {
      seats_[event.seat].noticed = noticed_ticks;
    }
  }
}

float Marks::clearance(const Box& box) const {
  float least = breathing_room;
  for (const Box& other : claimed_) {
    const Vec2 gap = glm::abs(box.middle - other.middle) - box.half - other.half;
    least = std::min(least, std::max(gap.x, gap.y));
  }
  return clamp01(least / breathing_room);
}

Marks::Box Marks::body_of(const Canvas& canvas, const State& state, int seat) const {
  const float size = state.setup.entrants[seat].look.size;
  const Vec3 middle = cast_.figure(seat).feet(canvas.blend) + up * size;
  return {canvas.lens.project(middle),
          Vec2{0.55F, 0.85F} * (size * canvas.lens.pixels_per_metre(middle))};
}

void Marks::draw_bar(const Canvas& canvas, const State& state, int seat) {
  const bool person = state.setup.entrants[seat].person;
  const bool friendly = person || !is_hostile(state, seat);
  std::vector<Mark>& marks = canvas.frame.marks;
  const std::size_t before = marks.size();
  scene::draw_bar(canvas.frame, canvas.lens, cast_.figure(seat).overhead(canvas.blend, true), 1.15F,
                  seats_[seat].gauge, rgb(friendly ? hue::health : hue::danger));
  if (marks.size() == before) return;
  Mark& bar = marks.back();
  const Box box{bar.at, bar.size / 2.0F};
  if (!person) bar.alpha = clearance(box);
  if (!person && is_crowd(state.setup)) bar.alpha *= clamp01(ratio(seats_[seat].noticed, 15));
  if (bar.alpha > 0)
    claimed_.push_back(box);
  else
    marks.pop_back();
}

void Marks::draw_player(const Canvas& canvas, const State& state, int seat) {
  const bool crowd = state.seats() > 2;
  claimed_.push_back(body_of(canvas, state, seat));
  if (crowd) draw_bar(canvas, state, seat);
  if (!crowd && !state.setup.entrants[1].person &&
      (state.setup.sparring || state.clock >= sim::ticks(1.5)))
    return;
  const Vec3 over = cast_.figure(seat).overhead(canvas.blend, true);
  const float size = std::max(least_mark, 0.5F * canvas.lens.pixels_per_metre(over));
  const Vec2 tip = canvas.lens.project(over) - Vec2{0, crowd ? size * 0.35F : 0};
  canvas.frame.marks.push_back({.shape = static_cast<float>(MarkShape::arrow),
                                .at = tip - Vec2{0, size * 0.45F},
                                .size = Vec2{0.7F, 0.9F} * size,
                                .angle = pi / 2,
                                .color = rgb(hue::gold)});
  canvas.frame.add_label("P" + std::to_string(seat + 1),
                         {.at = tip - Vec2{0, size * 1.4F}, .size = size, .color = rgb(hue::gold)});
  claimed_.push_back({tip - Vec2{0, size}, Vec2{0.65F, 0.95F} * size});
}

void Marks::draw_alarm(const Canvas& canvas, const State& state, int seat) {
  const int age = seats_[seat].threatening;
  if (age == 0) return;
  const Vec3 head = cast_.figure(seat).overhead(canvas.blend, false);
  draw_pointer(canvas.frame, canvas.lens, {.target = head - up * 1.6F, .color = rgb(hue::danger)});
  if (!canvas.lens.sees(head, 1)) return;
  const float size = std::max(least_alarm, 1.1F * canvas.lens.pixels_per_metre(head));
  Box box{canvas.lens.project(head), Vec2{0.2F, 0.45F} * size};
  // It steps aside from the player whom it warns.
  const Box player = claimed_.empty() ? box : claimed_[0];
  const Vec2 gap = glm::abs(box.middle - player.middle) - box.half - player.half;
  if (gap.x < 0)
    box.middle.x +=
        (box.middle.x < player.middle.x ? gap.x : -gap.x) * clamp01(-gap.y / box.half.y);
  const float pop = overshoot(progress(static_cast<float>(age) + canvas.blend, -2, 6));
  canvas.frame.add_label("!", {.at = box.middle, .size = size * pop, .color = rgb(hue::danger)});
  claimed_.push_back(box);
  claimed_.push_back(body_of(canvas, state, seat));
}

void Marks::draw_pickup_name(const Canvas& canvas, const State& state) const {
  const auto away = [&](const Pickup& pickup) {
    return sim::distance(state.fighters[0].position, pickup.position);
  };
  const Pickup* pickup = sim::least_by(state.pickups, away);
  if (pickup == nullptr || pickup->falling > 0 || !state.fighters[0].standing()) return;
  const Loot& loot = state.setup.loot[pickup->loot];
  const std::string bonus = bonus_text(loot);
  const Vec3 over = lift(pickup->position, 1.9F);
  const float size = std::max(least_name, 0.3F * canvas.lens.pixels_per_metre(over));
  // A letter of the display font is a little over half as wide as it is tall.
  const auto letters = static_cast<float>(std::max(loot.name.size(), bonus.size()));
  const Box box{canvas.lens.project(over) - Vec2{0, size}, Vec2{0.27F * letters, 1.1F} * size};
  const Vec2 screen = canvas.lens.screen();
  const Window& window = screen.y > screen.x ? upright_clearing : wide_clearing;
  const Vec2 room = Vec2{window.width, window.height} * screen / 2.0F - box.half -
                    glm::abs(box.middle - window.middle() * screen);
  const float alpha = progress(away(*pickup), named_within, named_within - 0.8F) * clearance(box) *
                      clamp01(std::min(room.x, room.y) / breathing_room);
  if (alpha <= 0) return;
  const Color color = sunlit(rgb(models::treasure_color(loot.type)), 2);
  const Vec2 line{0, size * 0.55F};
  canvas.frame.add_label(loot.name, {box.middle - line, size, color, alpha});
  canvas.frame.add_label(bonus, {box.middle + line, size, rgb(hue::paper), alpha});
}

void Marks::draw(const Canvas& canvas, const State& state) {
  if (state.phase != Phase::fight) return;
  claimed_.clear();
  const auto each_standing = [&](auto job) {
    for (int seat = 0; seat < state.seats(); ++seat) {
      if (state.fighters[seat].standing()) job(seat, state.setup.entrants[seat].person);
    }
  };
  each_standing([&](int seat, bool person) {
    if (person) draw_player(canvas, state, seat);
  });
  each_standing([&](int seat, bool person) {
    if (!person) draw_alarm(canvas, state, seat);
  });
  each_standing([&](int seat, bool person) {
    if (!person && state.seats() > 2) draw_bar(canvas, state, seat);
  });
  each_standing([&](int seat, bool) { claimed_.push_back(body_of(canvas, state, seat)); });
  draw_pickup_name(canvas, state);
}

}  // namespace tubbyverse
