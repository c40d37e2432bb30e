#include "games/bedwars/view/hero_figure.hpp"

#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/sound/sounds.hpp"
#include "games/bedwars/view/bursts.hpp"
#include "games/bedwars/view/models/furniture.hpp"
#include "games/bedwars/view/models/weapons.hpp"

namespace bedwars {
namespace {

constexpr float stature = 1.12F;
/// A swing has played out by this many ticks; until `facing_ticks` he faces its target.
constexpr int swing_ticks = 22;
constexpr int facing_ticks = 16;
constexpr int long_ago = 1000;

/// Fades the words and bars that would cover the middle of a figure.
void clear_the_view(const Canvas& canvas, const Place& figure) {
  const Vec2 middle = canvas.lens.project(figure.origin + figure.y);
  const Vec2 half = Vec2{0.5F, 1.05F} * (figure.y.y * canvas.lens.pixels_per_metre(figure.origin));
  const auto opacity = [&](Vec2 at, Vec2 size) {
    const Vec2 gap = glm::abs(at - middle) - half - size * 0.5F;
    return progress(std::max(gap.x, gap.y), -6, 2);
  };
  for (Label& label : canvas.frame.labels)
    label.alpha *=
        opacity(label.at, Vec2{0.5F * static_cast<float>(label.length), 0.8F} * label.size);
  for (Mark& mark : canvas.frame.marks) mark.alpha *= mix(0.25F, 1.0F, opacity(mark.at, mark.size));
}

}  // namespace

HeroFigure::HeroFigure(Stage& stage, Wardrobe& wardrobe, Fallen& fallen)
    : stage_(stage),
      effects_(stage.effects),
      wardrobe_(wardrobe),
      fallen_(fallen),
      streak_(effects_.frame.add_mesh(slash(), shadowless(Material::veil, 6))),
      arrow_(effects_.frame.add_mesh(arrow(), shadowless())),
      banner_(effects_.frame.add_mesh(banner(), shadowless())),
      pillow_(effects_.frame.add_mesh(pillow(), shadowless())) {}

void HeroFigure::begin(const State& state) {
  wardrobe_.dress_hero(state.hero.kind, state.setup.crowned);
  spun_.cut_to(0);
  hero_ = state.hero;
  ending_ = state.ending;
  position_.cut_to(hero_.at.position);
  facing_.cut_to(hero_.heading);
  phase_.cut_to(0);
  play_clock_.cut_to(static_cast<float>(state.clock));
  size_.cut_to(hero_size(hero_));
  pace_ = bank_ = ready_ = size_speed_ = cheering_ = 0;
  swing_age_ = since_hit_ = long_ago;
  gauge_.fill = gauge_.trail = health_share_ = hero_.health / hero_max_health(state);
}

void HeroFigure::flourish() {
  swing_age_ = 0;
  hero_.swing_heading = hero_.heading;
  hero_.swing_target = hero_.at.position + Vec2{-2.2F, -0.4F};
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
  const float moved =
      sim::length(hero_.velocity) > 0.1F ? sim::distance(position_.before, position_.now) : 0;
  phase_.now += moved * tau / (stride_metres * stature * size_.now);
  if (std::floor(phase_.now / pi) != std::floor(phase_.before / pi)) {
    effects_.speaker.play(Sound::footstep, {.volume = 0.25F + 0.3F * pace_, .variety = 0.15F});
    effects_.particles.emit(bursts::dust, stage_.relief.over(position_.before, 0.1F), {},
                            size_.now);
  }
  if (state.ending != ending_ && state.ending != Ending::victory) {
    fallen_.add({wardrobe_.hero(), place_at(1), pose_at(1, 0), last_blow, blade_color(), true});
  }
  ending_ = state.ending;
}

/// He whirls as he runs, and faster as he strikes. At a stand he comes round to face the front.
void HeroFigure::turn_spinner() {
  spun_.settle();
  const bool striking = swing_age_ < swing_period(hero_) + 4;
  const float to_front = tau * std::ceil(spun_.now / tau - 1e-3F) - spun_.now;
  spun_.now += striking ? 0.4F : ready_ > 0.5F ? 0.17F : to_front * 0.2F;
  if (spun_.before > tau) spun_ = {spun_.before - tau, spun_.now - tau};
}

void HeroFigure::tick() {
  // A ferry moves him too, and he does not run for that.
  const float speed =
      std::min(sim::length(hero_.velocity),
               sim::distance(position_.before, position_.now) * sim::ticks_per_second);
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
  const bool ready = !won && (is_in_stance(hero_) || swing_age_ < swing_ticks);
  ready_ += ((ready ? 1.0F : 0) - ready_) * 0.25F;
  if (hero_.kind == HeroKind::spinner) turn_spinner();
  if (won) cheering_ = std::min(1.0F, cheering_ + 0.03F);
  const bool aims = hero_.kind == HeroKind::archer
                        ? ready && swing_age_ < sim::ticks(1)
                        : hero_.kind != HeroKind::spinner && swing_age_ < facing_ticks;
  const float wanted = won ? 0 : aims ? hero_.swing_heading : hero_.heading;
  const float turn = sim::wrap_angle(wanted - facing_.now) * (won ? 0.1F : 0.45F);
  facing_.now += turn;
  bank_ += (std::clamp(-turn * 1.6F, -0.35F, 0.35F) * pace_ - bank_) * 0.2F;
  size_speed_ = (size_speed_ + (hero_size(hero_) - size_.now) * 0.06F) * 0.86F;
  size_.now += size_speed_;
}

Place HeroFigure::place_at(float blend) const {
  // Until he has grown, he is drawn larger as the camera draws back for a horde.
  const float least = ending_ == Ending::none ? 1 + 0.25F * stage_.horde : 1;
  return place(stage_.relief.over(position_.at(blend)), yaw(facing_.at(blend)),
               stature * std::max(least, size_.at(blend)));
}

Pose HeroFigure::pose_at(float blend, float seconds) const {
  Pose pose = locomotion({phase_.at(blend), pace_, bank_, seconds});
  const float swung = static_cast<float>(swing_age_) + blend;
  if (hero_.kind == HeroKind::archer) {
    take_aim(pose, ready_, swung);
  } else if (hero_.kind == HeroKind::spinner) {
    spin(pose, mix(0.45F, 1.0F, ready_), spun_.at(blend));
  } else if (hero_.kind == HeroKind::commander) {
    bear_banner(pose, swung);
  } else if (swing_age_ < swing_ticks && is_whirling(hero_)) {
    whirl(pose, swung);
  } else if (swing_age_ < swing_ticks) {
    sweep(pose, swung, hero_.swings % 2 == 0);
  }
  flinch(pose, 0.7F * progress(static_cast<float>(since_hit_) + blend, 14, 2));
  if (cheering_ > 0) cheer(pose, seconds, cheering_);
  // His weapon grows faster than he does.
  const float reach = hero_reach(hero_) / tuning::heroes[hero_.kind].reach;
  pose[bone::weapon].scale =
      Vec3{hero_.kind == HeroKind::swordsman ? reach / std::sqrt(hero_size(hero_))
                                             : std::sqrt(reach / hero_size(hero_))};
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
  const Vec3 centre = stage_.relief.over(position_.at(canvas.blend), 0.95F * size_.now);
  const Style style{.tint = blade_color(),
                    .alpha = progress(swung, 16, 11) * (1 - 0.3F * stage_.throng)};
  for (int streak = 0; streak < (whirling ? 2 : 1); ++streak) {
    const float lead =
        whirling ? travel * 4 + pi * static_cast<float>(streak) : mix(-1.7F, 0.25F, travel);
    canvas.frame.draw(
        streak_, place(centre, yaw(hero_.swing_heading + lead * side), {reach * side, 1, reach}),
        style);
  }
}

void HeroFigure::draw_spin(const Canvas& canvas) const {
  const float striking = progress(static_cast<float>(swing_age_ - swing_period(hero_)), 10, 2);
  const float wide = is_whirling(hero_) ? tuning::perks.whirl_reach : 1;
  const float reach = mix(1.5F * size_.now, hero_reach(hero_) * wide + 0.45F, striking);
  const Vec3 centre = stage_.relief.over(position_.at(canvas.blend), 0.9F * size_.now);
  for (const float blade : {0.0F, pi}) {
    canvas.frame.draw(
        streak_,
        place(centre, yaw(facing_.now + spun_.at(canvas.blend) + blade), {reach, 1, reach}),
        {.tint = blade_color(), .alpha = ready_ * mix(0.3F, 0.75F, striking)});
  }
}

/// It is on the string only while he can shoot.
void HeroFigure::draw_nocked_arrow(const Canvas& canvas, bool in_front) const {
  const float nocked =
      progress(ready_, 0.5F, 1) * (swing_age_ >= 6 && swing_age_ < 16 ? 0.0F : 1.0F);
  if (nocked <= 0) return;
  const Place figure = leaning_back(place_at(canvas.blend), canvas.frame.camera);
  const Place arrow = figure * place({0, 1.15F, 0.85F}, {}, 1.25F * nocked);
  canvas.frame.draw(arrow_,
                    in_front ? brought_forward(arrow, canvas.frame.camera, hero_depth) : arrow,
                    {.tint = rgb(hue::hero)});
}

/// A great banner drops on his target as the blow lands, stands a moment and shrinks away.
void HeroFigure::draw_banner_blow(const Canvas& canvas) const {
  const float swung = static_cast<float>(swing_age_) + canvas.blend;
  if (swung > 26) return;
  const float falling = progress(swung, tuning::hero.swing_windup, 0);
  const float fading = progress(swung, 26, 18);
  const float radius = banner_radius(hero_);
  canvas.frame.draw(banner_,
                    place(stage_.relief.over(hero_.swing_target, 0.4F + 6 * falling), pitch(-0.45F),
                          1.35F * fading + 0.01F),
                    {.tint = blade_color()});
  const float spread = radius * ease_out(progress(swung, 3, 12));
  stage_.floor.disc(hero_.swing_target, spread, {0x8fd0ff, 0.5F * fading});
  stage_.floor.band(hero_.swing_target, spread - 0.16F, spread, {hue::hero, fading});
}

void HeroFigure::draw_markings(const Canvas& canvas, const Place& figure) const {
  const Vec2 at = flat(figure.origin);
  const float size = size_.at(canvas.blend);
  const float throng = stage_.throng;
  stage_.floor.disc(at, 0.6F * size, {hue::ink, 0.3F});
  // The thicker the fight, the bolder his ring.
  const float ring = (0.8F + 0.2F * throng) * size;
  const float width = 0.11F + 0.09F * throng;
  stage_.alerts.disc(at, ring + width + 0.07F, {hue::ink, 0.45F * throng, true});
  stage_.alerts.band(at, ring, ring + width, {hue::hero, 1, true});
  if (hero_.kind == HeroKind::archer) {
    stage_.floor.dashes(at, hero_reach(hero_) * mix(0.85F, 1.0F, ready_), {.count = 36},
                        {hue::hero, 0.7F * progress(ready_, 0.3F, 1)});
  }
  if (const float blind = tuning::heroes[hero_.kind].blind_spot; blind > 0)
    stage_.floor.dashes(at, blind, {.count = 16, .half_width = 0.04F}, {hue::hero, 0.5F});
}

void HeroFigure::draw_signs(const Canvas& canvas) const {
  if (ending_ != Ending::none) return;
  const Place figure = leaning_back(place_at(canvas.blend), canvas.frame.camera);
  clear_the_view(canvas, figure);
  const std::uint32_t color = gauge_.fill > 0.55F   ? hue::heal
                              : gauge_.fill > 0.28F ? hue::gold
                                                    : 0xff7a3d;
  const float hat = hero_.kind == HeroKind::swordsman ? 2.15F : 2.4F;
  draw_bar(canvas.frame, canvas.lens, figure.origin + figure.y * hat + up * 0.3F,
           1.45F + 0.5F * stage_.throng, gauge_, rgb(color));
}

void HeroFigure::draw(const Canvas& canvas, bool in_match) const {
  if (ending_ != Ending::none && ending_ != Ending::victory) return;
  Frame& frame = canvas.frame;
  const bool fighting = in_match && ending_ == Ending::none;
  const Place where = leaning_back(place_at(canvas.blend), frame.camera);
  const float pose =
      frame.add_pose(skin(stickman_skeleton(), pose_at(canvas.blend, canvas.seconds)).used());
  frame.draw(fighting ? wardrobe_.hero_in_front() : wardrobe_.hero(),
             fighting ? brought_forward(where, frame.camera, hero_depth) : where,
             {.tint = blade_color(),
              .flash = 0.5F * progress(static_cast<float>(since_hit_) + canvas.blend, 8, 2),
              .pose = pose});
  switch (hero_.kind) {
    case HeroKind::swordsman: draw_streak(canvas); break;
    case HeroKind::archer: draw_nocked_arrow(canvas, fighting); break;
    case HeroKind::spinner: draw_spin(canvas); break;
    case HeroKind::commander: draw_banner_blow(canvas); break;
  }
  if (!fighting) return;
  frame.draw(wardrobe_.hero_outline(), brought_forward(where, frame.camera, outline_depth),
             {.pose = pose});
  draw_markings(canvas, where);
  for (int index = 0; index < pillow_count(hero_); ++index) {
    const Vec2 offset = pillow_offset(hero_, index, play_clock_.at(canvas.blend));
    frame.draw(
        pillow_,
        place(where.origin + lift(offset, 0.9F), yaw(canvas.seconds * 7) * roll(0.3F), 1.15F),
        {.tint = rgb(0xdcefff)});
  }
}

}  // namespace bedwars
