#include "games/bedwars/view/hero_figure.hpp"

#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/sound/sounds.hpp"
#include "games/bedwars/view/bursts.hpp"
#include "games/bedwars/view/models/furniture.hpp"

namespace bedwars {
namespace {

constexpr float stature = 1.12F;
/// A swing has played out by this many ticks; until `facing_ticks` he faces its target.
constexpr int swing_ticks = 22;
constexpr int facing_ticks = 16;
constexpr int long_ago = 1000;

}  // namespace

HeroFigure::HeroFigure(Effects& effects, Wardrobe& wardrobe, Fallen& fallen)
    : effects_(effects),
      wardrobe_(wardrobe),
      fallen_(fallen),
      streak_(effects.frame.add_mesh(slash(), shadowless(Material::veil, 6))),
      marker_(effects.frame.add_mesh(halo({{0.55F, 0}, {0.84F, 0.35F}, {0.86F, 0.9F}, {1, 0.9F}}),
                                     shadowless(Material::veil, 4))),
      pillow_(effects.frame.add_mesh(pillow())) {}

void HeroFigure::begin(const State& state) {
  hero_ = state.hero;
  ending_ = state.ending;
  position_.cut_to(hero_.at.position);
  facing_.cut_to(hero_.heading);
  phase_.cut_to(0);
  play_clock_.cut_to(static_cast<float>(state.clock));
  size_.cut_to(hero_size(hero_));
  pace_ = bank_ = size_speed_ = cheering_ = 0;
  swing_age_ = since_hit_ = long_ago;
  gauge_.fill = gauge_.trail = health_share_ = hero_.health / hero_max_health(state);
}

void HeroFigure::flourish() {
  swing_age_ = 0;
  hero_.swing_heading = hero_.heading;
  ++hero_.swings;
}

void HeroFigure::follow(const State& state, std::span<const Event> events) {
  hero_ = state.hero;
  health_share_ = hero_.health / hero_max_health(state);
  position_.now = hero_.at.position;
  play_clock_.now = static_cast<float>(state.clock);
  Vec2 last_blow;
  for (const Event& event : events) {
    if (event.what == EventKind::swing) swing_age_ = 0;
    if (event.what == EventKind::level_up) size_speed_ += 0.07F;
    if (event.what != EventKind::hero_hit) continue;
    if (since_hit_ > 30) since_hit_ = 0;
    last_blow = event.toward;
  }

  // A foot lands every half cycle, so the steps keep time with his speed.
  const float moved = sim::distance(position_.before, position_.now);
  phase_.now += moved * tau / (stride_metres * stature * size_.now);
  if (std::floor(phase_.now / pi) != std::floor(phase_.before / pi)) {
    effects_.speaker.play(Sound::footstep, {.volume = 0.25F + 0.3F * pace_, .variety = 0.15F});
    effects_.particles.emit(bursts::dust, lift(position_.before, 0.1F), {}, size_.now);
  }
  if (state.ending != ending_ && state.ending != Ending::victory) {
    fallen_.add({wardrobe_.hero(), place_at(1), pose_at(1, 0), last_blow, blade_color(), true});
  }
  ending_ = state.ending;
}

void HeroFigure::tick() {
  const float speed = sim::distance(position_.before, position_.now) * sim::ticks_per_second;
  pace_ += (progress(speed, 0.2F, 4) - pace_) * 0.25F;
  position_.settle();
  facing_.settle();
  phase_.settle();
  play_clock_.settle();
  size_.settle();
  swing_age_ = std::min(swing_age_ + 1, long_ago);
  since_hit_ = std::min(since_hit_ + 1, long_ago);
  gauge_.tick(health_share_);

  const bool won = ending_ == Ending::victory;
  if (won) cheering_ = std::min(1.0F, cheering_ + 0.03F);
  const float wanted = won ? 0 : swing_age_ < facing_ticks ? hero_.swing_heading : hero_.heading;
  const float turn = sim::wrap_angle(wanted - facing_.now) * (won ? 0.1F : 0.45F);
  facing_.now += turn;
  bank_ += (std::clamp(-turn * 1.6F, -0.35F, 0.35F) * pace_ - bank_) * 0.2F;
  size_speed_ = (size_speed_ + (hero_size(hero_) - size_.now) * 0.06F) * 0.86F;
  size_.now += size_speed_;
}

Place HeroFigure::place_at(float blend) const {
  return place(lift(position_.at(blend)), yaw(facing_.at(blend)), stature * size_.at(blend));
}

Pose HeroFigure::pose_at(float blend, float seconds) const {
  Pose pose = locomotion({phase_.at(blend), pace_, bank_, seconds});
  const float swung = static_cast<float>(swing_age_) + blend;
  if (swing_age_ < swing_ticks && is_whirling(hero_)) {
    whirl(pose, swung);
  } else if (swing_age_ < swing_ticks) {
    sweep(pose, swung, hero_.swings % 2 == 0);
  }
  flinch(pose, 0.7F * progress(static_cast<float>(since_hit_) + blend, 14, 2));
  if (cheering_ > 0) cheer(pose, seconds, cheering_);
  // The sword grows faster than he does.
  const float reach = hero_reach(hero_) / tuning::heroes[hero_.kind].reach;
  pose[bone::weapon].scale = Vec3{reach / std::sqrt(hero_size(hero_))};
  return pose;
}

Color HeroFigure::blade_color() const {
  const auto& perks = hero_.perks;
  if (perks[Perk::fire_blade] > perks[Perk::frost_blade]) return rgb(0xffa23d);
  if (perks[Perk::frost_blade] > 0) return rgb(perks[Perk::fire_blade] > 0 ? 0xe0a8ff : hue::ice);
  return rgb(perks[Perk::lightning] > 0 ? 0xfff7a8 : 0xeaf2ff);
}

void HeroFigure::draw_streak(const Canvas& canvas) const {
  const float swung = static_cast<float>(swing_age_) + canvas.blend;
  if (swung < 4.5F || swung > 16) return;
  const bool whirling = is_whirling(hero_);
  const float reach = hero_reach(hero_) * (whirling ? tuning::perks.whirl_reach : 1) + 0.45F;
  const float side = hero_.swings % 2 == 0 && !whirling ? -1 : 1;
  const float travel = ease_out(progress(swung, 4.5F, 13));
  const Vec3 centre = lift(position_.at(canvas.blend), 0.95F * size_.now);
  const Style style{.tint = blade_color(), .alpha = progress(swung, 16, 11)};
  for (int streak = 0; streak < (whirling ? 2 : 1); ++streak) {
    const float lead =
        whirling ? travel * 4 + pi * static_cast<float>(streak) : mix(-1.7F, 0.25F, travel);
    canvas.frame.draw(
        streak_, place(centre, yaw(hero_.swing_heading + lead * side), {reach * side, 1, reach}),
        style);
  }
}

void HeroFigure::draw(const Canvas& canvas, bool in_match) const {
  if (ending_ != Ending::none && ending_ != Ending::victory) return;
  Frame& frame = canvas.frame;
  const Place where = leaning_back(place_at(canvas.blend), frame.camera);
  const Pose pose = pose_at(canvas.blend, canvas.seconds);
  frame.draw(wardrobe_.hero(), where,
             {.tint = blade_color(),
              .flash = 0.7F * progress(static_cast<float>(since_hit_) + canvas.blend, 8, 2),
              .pose = frame.add_pose(skin(stickman_skeleton(), pose).used())});
  draw_streak(canvas);
  if (!in_match || ending_ != Ending::none) return;

  const float size = size_.at(canvas.blend);
  frame.draw(marker_, place(where.origin + up * 0.08F, {}, 0.85F * size), {.tint = rgb(0xfff08a)});
  const std::uint32_t color = gauge_.fill > 0.55F   ? hue::heal
                              : gauge_.fill > 0.28F ? hue::gold
                                                    : 0xff7a3d;
  draw_bar(frame, canvas.lens, where.origin + where.y * 2.15F + up * 0.3F, 1.45F, gauge_,
           rgb(color));
  for (int index = 0; index < pillow_count(hero_); ++index) {
    const Vec2 offset = pillow_offset(hero_, index, play_clock_.at(canvas.blend));
    frame.draw(
        pillow_,
        place(where.origin + lift(offset, 0.9F), yaw(canvas.seconds * 7) * roll(0.3F), 1.15F),
        {.tint = rgb(0xdcefff)});
  }
}

}  // namespace bedwars
