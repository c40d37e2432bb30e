#include "games/gladiator/view/figure.hpp"

#include <utility>

#include "games/gladiator/sound/sounds.hpp"
#include "games/gladiator/view/bursts.hpp"
#include "games/gladiator/view/timeline.hpp"

namespace gladiator {
namespace {

using scene::mix;
using scene::progress;
using scene::ratio;

/// Faster than this share of a cycle a tick, legs would be a blur.
constexpr float quickest_stride = 0.06F;
constexpr int return_ticks = 20;
constexpr int rush_ticks = 14;
constexpr int fall_ticks = 46;
constexpr int lying_ticks = 70;
constexpr int strokes_a_tick = 4;

/// Ticks from the start of a motion to its blow.
int lead_of(Motion motion) {
  if (motion == Motion::flurry)
    return static_cast<int>(number_gap * models::blow_lands / models::next_cut);
  if (motion == Motion::heavy) return 28;
  return motion == Motion::strike ? 17 : 21;
}

bool is_swing(Motion motion) {
  return sim::is_among(motion, Motion::strike, Motion::heavy, Motion::flurry);
}

/// It passes in front of whoever stands between.
Vec3 along_lane(Vec3 from, Vec3 to, float share) {
  const float detour = 1.8F * progress(std::abs(to.x - from.x), 2.5F, 4);
  return mix(from, to, scene::smooth(share)) + Vec3{0, 0, detour * scene::hump(share)};
}

}  // namespace

Figure::Figure(scene::Effects& effects)
    : effects_(effects),
      mesh_(effects.frame.add_mesh({}, {.material = scene::Material::glossy})),
      offset_(effects.random.between(0, 9)) {}

void Figure::become(models::Character character, bool elite) {
  effects_.frame.replace_mesh(mesh_, std::exchange(character.mesh, {}));
  character_ = std::move(character);
  elite_ = elite;
}

void Figure::appear(const Station& post) {
  post_ = post;
  shown_ = true;
  lunge_.reset();
  gesture_.reset();
  slide_.reset();
  fallen_.reset();
  strokes_.clear();
  position_.cut_to(post.at);
  heading_.cut_to(post.heading);
  push_.cut_to(0);
  push_speed_ = flash_ = 0;
  size_ = faded_ = 1;
  motion_ = post.motion;
  pose_as({post.motion, 0});
  before_ = pose_;
}

void Figure::sally(const Lunge& lunge) {
  lunge_ = lunge;
  sortie_start_ = position_.now;
  gesture_.reset();
  if (lunge.from) slide_.reset();
  if (lunge.from) effects_.particles.emit(bursts::scuff, position_.now);
}

void Figure::gesture(Motion motion, int ticks, float share) {
  gesture_ = {.motion = motion,
              .contact = ticks,
              .age = static_cast<int>(share * static_cast<float>(ticks))};
}

void Figure::slide(int ticks, Vec3 bulge) {
  slide_ = {ticks, bulge, position_.now};
  lunge_.reset();
}

void Figure::recoil(float metres, float flash) {
  push_speed_ = metres * 0.42F;
  flash_ = std::max(flash_, flash);
}

void Figure::fall() {
  if (fallen_) return;
  fallen_ = 0;
  lunge_.reset();
  gesture_.reset();
}

Figure::Acting Figure::run_to(Vec3 to) {
  const Vec3 way = to - position_.now;
  position_.now = to;
  if (std::abs(way.x) > 0.004F || std::abs(way.z) > 0.004F) {
    // Always turned a little to the viewer, so that it turns round through its front.
    wanted_heading_ = std::clamp(sim::atan2(way.x, std::abs(way.z) * 0.5F + 1e-4F), -1.3F, 1.3F);
    if (std::abs(way.x) < 0.01F) wanted_heading_ = heading_.now;
  }
  const float before = stride_;
  stride_ += std::min(quickest_stride, glm::length(way) / character_.stride);
  if (std::floor(before * 2) != std::floor(stride_ * 2)) {
    effects_.particles.emit(bursts::dust, position_.now);
    effects_.speaker.play_at(Sound::footstep, position_.now, {.volume = 0.6F});
  }
  stride_ -= std::floor(stride_);
  return {Motion::run, stride_};
}

Vec3 Figure::on_the_way(const Lunge& lunge, int start) const {
  // It is still sliding to a stop as it winds up.
  if (!lunge.rush)
    return along_lane(sortie_start_, *lunge.from, scene::clamp01(ratio(lunge.age, start + 6)));
  const float share = scene::clamp01(ratio(lunge.age - lunge.contact + rush_ticks, rush_ticks));
  if (share > 0 && share < 1 && lunge.rush == 0)
    effects_.particles.emit(bursts::dust, position_.now, {}, 2);
  return mix(sortie_start_, *lunge.from, share) + scene::up * (*lunge.rush * scene::hump(share));
}

Figure::Acting Figure::follow_slide() {
  const Slide slide = *slide_;
  const float share = ratio(++slide_->age, slide.ticks);
  if (share >= 1) slide_.reset();
  const bool walks = !gesture_ && !fallen_;
  const float eased = walks ? scene::smooth(share) : 1 - sim::square(1 - share);
  const Vec3 to = mix(slide.from, post_.at, eased) + slide.bulge * scene::hump(eased);
  if (walks) return run_to(to);
  position_.now = to;
  if (share >= 1 || (slide.bulge.y == 0 && slide.age % 3 == 0)) {
    effects_.particles.emit(bursts::dust, to, {}, 1.5F);
  }
  wanted_heading_ = post_.heading;
  return {post_.motion, 0};
}

Figure::Acting Figure::follow_sortie() {
  Lunge& lunge = *lunge_;
  const int age = ++lunge.age;
  const int lead = lunge.rush ? lunge.contact : std::min(lunge.contact, lead_of(lunge.motion));
  const int start = lunge.contact - lead;
  if (age <= start) {
    if (!lunge.from) return follow_post();
    return run_to(on_the_way(lunge, start));
  }
  const int held = std::clamp(age - lunge.contact, 0, lunge.hold);
  const int after = std::max(0, age - lunge.contact - held);
  const float share =
      models::blow_lands * (ratio(std::min(age, lunge.contact) - start, lead) +
                            ratio(after, std::min(lunge.contact, lead_of(lunge.motion))));
  if (share < 0.92F) {
    wanted_heading_ = post_.heading;
    if (lunge.from) position_.now = on_the_way(lunge, start);
    if (is_swing(lunge.motion) && age == lunge.contact - 6) {
      effects_.speaker.play_at(lunge.motion == Motion::heavy ? Sound::heavy_swing : Sound::swing,
                               position_.now);
    }
    return {lunge.motion, share};
  }
  if (!lunge.from || ++lunge.returning >= return_ticks) {
    lunge_.reset();
    return follow_post();
  }
  return run_to(along_lane(*lunge.from, post_.at, ratio(lunge.returning, return_ticks)));
}

Figure::Acting Figure::follow_post() {
  const Vec3 gap = post_.at - position_.now;
  const float distance = glm::length(gap);
  if (post_.driven && distance > 0.012F && distance < 0.5F) return run_to(post_.at);
  const bool hops = gesture_ && gesture_->motion == Motion::hop;
  if (distance > 0.2F && !hops) {
    return run_to(position_.now + gap * (std::clamp(distance * 0.16F, 0.08F, 0.3F) / distance));
  }
  position_.now += gap * 0.2F;
  wanted_heading_ = post_.heading;
  const float cycle = post_.motion == Motion::idle ? 130 : 62;
  const float cycles = static_cast<float>(effects_.clock) / cycle + offset_;
  return {post_.motion, cycles - std::floor(cycles)};
}

void Figure::pose_as(const Acting& acting) {
  if (acting.motion != motion_) {
    motion_ = acting.motion;
    fading_ = pose_;
    faded_ = 0;
  }
  const bool sudden = sim::is_among(motion_, Motion::hit, Motion::block) ||
                      (gesture_ && (is_swing(motion_) || motion_ == Motion::barge));
  faded_ = std::min(1.0F, faded_ + (sudden ? 0.5F : 0.15F));
  const float seconds = static_cast<float>(effects_.clock) * sim::tick_seconds + offset_;
  pose_ = models::pose_of(character_, acting.motion, acting.share, seconds);
  if (faded_ < 1) scene::blend(pose_, fading_, 1 - scene::smooth(faded_));
}

void Figure::trace(const Acting& acting) {
  for (TrailPoint& stroke : strokes_) ++stroke.age;
  std::erase_if(strokes_, [](const TrailPoint& stroke) { return stroke.age >= stroke_life; });
  const float last_cut =
      models::blow_lands + (acting.motion == Motion::flurry ? 2 * models::next_cut : 0);
  const bool sweeping = acting.share > models::wound_up && acting.share < last_cut + 0.1F;
  if (!is_swing(acting.motion) || !sweeping) return;
  for (int part = strokes_.empty() ? 0 : 1; part <= strokes_a_tick; ++part) {
    strokes_.push_back(stroke_at(ratio(part, strokes_a_tick)));
  }
}

void Figure::tick() {
  if (!shown_) return;
  position_.settle();
  heading_.settle();
  push_.settle();
  before_ = pose_;
  Acting acting;
  if (fallen_) {
    if (slide_) follow_slide();
    acting = {Motion::fall, scene::clamp01(ratio(++*fallen_, fall_ticks))};
    if (*fallen_ == fall_ticks / 2) {
      effects_.particles.emit(bursts::scuff, position_.now, {}, 0.6F + height() * 0.45F);
      effects_.speaker.play_at(Sound::fall, position_.now);
    }
    if (*fallen_ == fall_ticks + lying_ticks && !post_.driven) {
      effects_.particles.emit(bursts::poof, position_.now, {}, height() * 0.6F);
      vanish();
    }
  } else {
    acting = slide_ ? follow_slide() : lunge_ ? follow_sortie() : follow_post();
    if (gesture_) {
      acting = {gesture_->motion, ratio(++gesture_->age, gesture_->contact)};
      if (gesture_->age >= gesture_->contact) gesture_.reset();
    }
    heading_.now = mix(heading_.now, wanted_heading_, 0.32F);
  }
  // A spring, which the fallen do not come back on.
  push_speed_ = push_speed_ * 0.74F - (fallen_ ? 0 : push_.now * 0.035F);
  push_.now += push_speed_;
  flash_ = std::max(0.0F, flash_ - 0.22F);
  size_ = std::min(1.0F, size_ + 0.06F);
  pose_as(acting);
  trace(acting);
}

scene::Place Figure::place(float blend) const {
  const float size = scale() * std::max(0.01F, scene::overshoot(size_));
  return scene::place(position_.at(blend) + Vec3{push_.at(blend), 0, 0},
                      scene::yaw(heading_.at(blend)), size);
}

scene::Skin Figure::skin(float blend) const {
  scene::Pose pose = before_;
  scene::blend(pose, pose_, blend);
  return scene::skin(character_.bones, pose);
}

TrailPoint Figure::stroke_at(float blend) const {
  const scene::Skin bones = scene::placed(place(blend), skin(blend));
  const auto point = [&](const models::Socket& socket) {
    return bones.bones[socket.bone] * socket.at;
  };
  return {point(character_.hilt), point(character_.tip), 1 - blend};
}

scene::Style Figure::style(const scene::Canvas& canvas, const scene::Skin& skin) const {
  return {.tint = elite_ ? scene::Color{3.2F, 1.5F, 0.35F} : scene::Color{1},
          .flash = flash_ * (canvas.frame.viewport.reduced_motion ? 0.35F : 0.8F),
          .pose = canvas.frame.add_pose(skin.used())};
}

void Figure::draw(const scene::Canvas& canvas) const {
  if (!shown_ || !canvas.lens.sees(chest(), height() + 2)) return;
  canvas.frame.draw(mesh_, place(canvas.blend), style(canvas, skin(canvas.blend)));
}

void Figure::draw_loose(const scene::Canvas& canvas, const scene::Skin& skin) const {
  scene::Style loose = style(canvas, skin);
  loose.flash = 0;
  canvas.frame.draw(mesh_, {}, loose);
}

}  // namespace gladiator
