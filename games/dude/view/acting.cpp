#include "games/dude/view/acting.hpp"

#include "games/dude/view/models/body.hpp"

namespace dude {
namespace acting {
namespace {

using clips::Clip;

/// Moving has no clip of its own, and dancing has several.
constexpr sim::Table<Act, Clip> act_clips{
    {Act::move, Clip::idle},       {Act::dive, Clip::dive},     {Act::shove, Clip::shove},
    {Act::stagger, Clip::stagger}, {Act::search, Clip::search}, {Act::cower, Clip::cower},
    {Act::flail, Clip::flail},     {Act::cheer, Clip::cheer},   {Act::dance, Clip::point_dance},
    {Act::sulk, Clip::sulk},       {Act::wave, Clip::wave},     {Act::reach, Clip::reach},
    {Act::hurl, Clip::hurl},       {Act::ride, Clip::ride}};

constexpr float full_run_speed = 6.5F;
constexpr std::array dances{Clip::point_dance, Clip::twist_dance, Clip::flap_dance};
constexpr int ticks_a_dance = sim::ticks(6);
constexpr int blink_ticks = 10;

constexpr bool is_gait(Clip clip) {
  return sim::is_among(clip, Clip::idle, Clip::run, Clip::leap, Clip::drop);
}

/// How much of each way of getting about a movement calls for.
float gait_share(Clip clip, const Movement& movement) {
  const float running = progress(sim::length(flat(movement.velocity)), 0.2F, full_run_speed * 0.8F);
  const float rising = progress(movement.velocity.y, -4, 2);
  if (!movement.grounded) return clip == Clip::leap ? rising : clip == Clip::drop ? 1 - rising : 0;
  return clip == Clip::run ? running : clip == Clip::idle ? 1 - running : 0;
}

}  // namespace
}  // namespace acting

void Actor::Spring::follow(float wanted, float stiffness, float damping) {
  speed += ((wanted - value) * stiffness - speed * damping) * sim::tick_seconds;
  value += speed * sim::tick_seconds;
}

Actor::Actor(int seed) : seed_(seed & 0xfff) {
  tracks_[clips::Clip::idle] = {1, 1, static_cast<float>(seed_) * 0.37F};
  tracks_[clips::Clip::run].cycles = static_cast<float>(seed_) * 0.23F;
  before_ = now_ = mixed_stance();
}

void Actor::advance_tracks(const Movement& movement) {
  using namespace acting;
  const float speed = sim::length(flat(movement.velocity));
  const int dance = (seed_ + (clock_ + seed_ * 50) / ticks_a_dance) % 3;
  const Clip acted =
      movement.clip.value_or(movement.act == Act::dance ? dances[dance] : act_clips[movement.act]);
  const float act_half_life =
      movement.act == Act::move ? 0.045F : clips::timing_of(acted).half_life;
  const float strides_before = tracks_[Clip::run].cycles;
  for (const Clip clip : sim::all_of<Clip>) {
    const clips::Timing timing = clips::timing_of(clip);
    Track& track = tracks_[clip];
    const bool gait = is_gait(clip);
    const float wanted = gait ? gait_share(clip, movement) : clip == acted ? 1 : 0;
    const float share = catch_up(sim::tick_seconds, gait ? 0.03F : act_half_life);
    track.pull = mix(track.pull, wanted, share);
    track.weight = mix(track.weight, track.pull, share);
    // Short legs patter even at a walk.
    const float strides = clip == Clip::run ? std::min(1.3F + speed * 0.23F, 3.6F) : speed * 0.36F;
    track.cycles += (timing.pace > 0 ? timing.pace : strides) * sim::tick_seconds;
    if (timing.once) track.cycles = track.pull < 0.02F ? 0 : std::min(track.cycles, 1.0F);
    // Every motion repeats within two cycles.
    if (track.cycles >= 2) track.cycles = std::fmod(track.cycles, 2.0F);
  }
  const auto footfall = [](float cycles) { return static_cast<int>(cycles * 2 + 0.3F) % 2; };
  const bool on_foot = movement.act == Act::move || clips::timing_of(acted).above_waist;
  stepped_ = on_foot && movement.grounded && speed > 1 &&
             footfall(strides_before) != footfall(tracks_[Clip::run].cycles);
}

clips::Stance Actor::mixed_stance() const {
  using namespace acting;
  clips::Stance gait{};
  clips::Stance change{};
  for (const Clip clip : sim::all_of<Clip>) {
    const Track& track = tracks_[clip];
    if (track.weight < 0.001F) continue;
    const clips::Stance stance = clips::stance_of(clip, track.cycles);
    const bool above_waist = clips::timing_of(clip).above_waist;
    for (int dial = 0; dial < (above_waist ? clips::dial::leg_forward : clips::dial::count);
         ++dial) {
      if (is_gait(clip)) {
        gait[dial] += stance[dial] * track.weight;
      } else {
        change[dial] += (stance[dial] - gait[dial]) * track.weight;
      }
    }
  }
  for (int dial = 0; dial < clips::dial::count; ++dial) gait[dial] += change[dial];
  return gait;
}

void Actor::loosen(const Movement& movement) {
  using namespace clips::dial;
  const Vec3 velocity = yaw(-movement.heading) * movement.velocity;
  const Vec3 push = yaw(-movement.heading) * (movement.velocity - last_.velocity);
  const float turning = sim::wrap_angle(movement.heading - last_.heading);
  const float upright =
      1 - 0.85F * (tracks_[clips::Clip::dive].weight + tracks_[clips::Clip::ride].weight);
  const std::array<float, 2> wanted{push.z * 0.45F, -push.x * 0.4F - turning * velocity.z * 0.15F};
  for (const int axis : {0, 1}) {
    lean_[axis].follow(std::clamp(wanted[axis], -0.4F, 0.4F) * upright, 150, 11);
    lag_[axis].follow(lean_[axis].value, 90, 6);
  }
  const float nodding = now_[rise] * 2 - stretch_.value - clamp01(velocity.z / 7) * 0.3F;
  dangle_[0].follow(nodding - lean_[0].value, 170, 7);
  dangle_[1].follow(now_[tilt] * 2 - lean_[1].value, 170, 7);

  if (movement.grounded && !last_.grounded) {
    stretch_.speed -= std::clamp(-last_.velocity.y * 0.9F, 2.0F, 10.0F);
  }
  const float flight = movement.grounded ? 0 : std::min(std::abs(velocity.y) * 0.018F, 0.17F);
  stretch_.follow(flight * upright, 330, 15);

  now_[stretch] += std::clamp(stretch_.value, -0.35F, 0.3F);
  now_[bow] += lean_[0].value * 0.6F;
  now_[tilt] += lean_[1].value * 0.7F;
  now_[chest_bow] += lag_[0].value * 0.4F - std::min(stretch_.value, 0.0F);
  now_[chest_tilt] += lag_[1].value * 0.35F;
  now_[nod] += (lag_[0].value - lean_[0].value) * 0.9F;
  now_[cock] += (lag_[1].value - lean_[1].value) * 0.9F;
  now_[plume_bow] += std::clamp(dangle_[0].value, -0.45F, 0.3F);
  now_[plume_tilt] += std::clamp(dangle_[1].value, -0.3F, 0.3F);
  for (const int side : {0, 1}) {
    now_[arm_forward + side] -= lag_[0].value * 1.4F;
    now_[arm_out + side] += std::abs(lag_[1].value) * 1.5F - std::min(stretch_.value, 0.0F) * 2.5F;
  }
}

void Actor::emote(float fear) {
  using namespace clips::dial;
  fear_ = mix(fear_, clamp01(fear), 0.15F);
  now_[wide_eyes] = mix(now_[wide_eyes], 0.3F, fear_);
  now_[gape] = mix(now_[gape], 1.1F, fear_);
  now_[worry] = mix(now_[worry], 1.0F, fear_);
  const int since_blink = (clock_ + 40 + seed_ * 53) % (170 + seed_ % 7 * 19);
  if (since_blink < acting::blink_ticks) {
    now_[wide_eyes] = mix(now_[wide_eyes], -1.0F, hump(ratio(since_blink, acting::blink_ticks)));
  }
}

void Actor::tick(const Movement& movement) {
  if (clock_++ == 0) last_ = movement;
  before_ = now_;
  advance_tracks(movement);
  now_ = mixed_stance();
  loosen(movement);
  emote(movement.fear);
  last_ = movement;
}

Pose Actor::pose(float blend) const {
  clips::Stance stance;
  for (int dial = 0; dial < clips::dial::count; ++dial) {
    stance[dial] = mix(before_[dial], now_[dial], blend);
  }
  return clips::pose_of(stance);
}

void daze(Pose& pose) {
  // A ragdoll's parts are rigid, and must not inherit a squash.
  pose[bone::hips].scale = Vec3{1};
  pose[bone::eyes].scale = {};
  pose[bone::grin].scale = {};
  pose[bone::crosses].scale = Vec3{body::hidden_growth};
  pose[bone::gape].scale = Vec3{1.2F, 0.8F, 0.8F} * body::hidden_growth;
}

}  // namespace dude
