#include "games/tubbyverse/view/figure.hpp"

#include "games/tubbyverse/rules/tuning.hpp"
#include "games/tubbyverse/view/acting.hpp"

namespace tubbyverse {
namespace {

using namespace scene;
using models::Act;

constexpr int blink_period = 200;
constexpr int blink_ticks = 7;
/// How far a stranger's clip may carry its hips from where the rules have them, in metres.
constexpr float root_slack = 0.25F;

Place mixed(const Place& from, const Place& to, float share) {
  return {mix(from.x, to.x, share), mix(from.y, to.y, share), mix(from.z, to.z, share),
          mix(from.origin, to.origin, share)};
}

}  // namespace

Figure::Figure(Frame& frame, ragdoll::World& world) : frame_(frame), world_(world) {}

void Figure::begin(const Fighter& fighter, float size, int seat) {
  ragdoll_rig_.reset();
  size_ = size;
  feet_.cut_to(lift(fighter.position, fighter.height));
  heading_ = fighter.heading;
  lean_ = flash_ = squash_ = 0;
  presence_ = 1;
  vanishing_ = false;
  act_ = Act::idle;
  share_ = ratio(seat * 3 % 8, 8);
  clock_ = blink_ticks + seat * 37;
  pose_.clear();
  skin_.clear();
}

void Figure::wear(Outfit outfit) {
  ragdoll_rig_.reset();
  body_ = outfit.body;
  has_crest_ = outfit.has_crest;
  puppet_ = std::move(outfit.puppet);
  parts_ = std::move(outfit.parts);
  while (meshes_.size() < parts_.size()) meshes_.push_back(frame_.add_mesh({}));
  for (std::size_t index = 0; index < parts_.size(); ++index) {
    auto& [mesh, finish, morphs] = parts_[index];
    frame_.replace_mesh(meshes_[index], morphs.empty() ? std::exchange(mesh, {}) : mesh, finish);
  }
  for (std::size_t index = parts_.size(); index < meshes_.size(); ++index)
    frame_.replace_mesh(meshes_[index], {}, {});
  weights_.clear();
  pose_.clear();
  skin_.clear();
}

void Figure::act_out(const Setup& setup, const Fighter& fighter, Act at_ease) {
  const Moment moment = moment_of(setup, fighter, at_ease);
  const bool carrying = fighter.carrying.has_value();
  if (std::exchange(puppet_.manner.carrying, carrying) != carrying && !moment.share) {
    leaving_ = pose_;
    fade_ = 0;
  }
  if (moment.act != act_ || (moment.share && *moment.share < share_)) {
    leaving_ = pose_;
    fade_ = share_ = 0;
    act_ = moment.act;
  }
  const float before = share_;
  // A stranger's stride is unknown, so its run keeps near its own pace.
  const float speed = sim::length(fighter.velocity);
  const float pace = act_ != Act::run ? 1 / puppet_.seconds_of(act_)
                     : puppet_.native || !puppet_.has_clip(act_)
                         ? speed / (models::run_stride * size_)
                         : speed / run_speed * 1.3F / puppet_.seconds_of(act_);
  share_ = moment.share.value_or(share_ + pace * sim::tick_seconds);
  stepped_ = act_ == Act::run && static_cast<int>(share_ * 2) != static_cast<int>(before * 2);
  const bool wraps = !moment.share && models::timing_of(act_).loops;
  share_ = wraps ? share_ - std::floor(share_) : clamp01(share_);

  if (pose_.empty()) fade_ = 1;
  fade_ = std::min(
      1.0F, fade_ + (moment.share || act_ == Act::guard || act_ == Act::rush ? 0.34F : 0.15F));
  puppet_.pose(act_, share_, pose_);
  for (std::size_t index = 0; fade_ < 1 && index < pose_.size(); ++index) {
    const Joint& from = leaving_[index];
    Joint& to = pose_[index];
    to = {blend(from.turn, to.turn, fade_), mix(from.shift, to.shift, fade_),
          mix(from.scale, to.scale, fade_)};
  }
  if (puppet_.native && (++clock_ % blink_period < blink_ticks || !fighter.standing())) {
    pose_[models::bone::eyes].scale.y = 0.12F;
  }
  puppet_.place(pose_, placed_);
  morph();

  const int hips = puppet_.node_of[models::bone::hips];
  if (puppet_.native || hips < 0 || !puppet_.has_clip(act_)) return;
  const Vec2 strayed = flat(placed_[hips].origin);
  const Vec3 back = lift(sim::limit(strayed, act_ == Act::run ? 0 : root_slack) - strayed);
  for (Place& node : placed_) node.origin += back;
}

void Figure::morph() {
  std::size_t seen = 0;
  for (std::size_t index = 0; index < parts_.size(); ++index) {
    const BodyPart& part = parts_[index];
    weights_.resize(std::max(weights_.size(), seen + part.morphs.size()));
    bool changed = false;
    for (const Morph& target : part.morphs) {
      const float weight = pose_[target.node].shift.x;
      changed |= std::exchange(weights_[seen++], weight) != weight;
    }
    if (!changed) continue;
    Mesh& mesh = frame_.rebuild_mesh(meshes_[index]) = part.mesh;
    reshape(part.morphs, pose_, mesh.vertices);
  }
}

Place Figure::stand(const Fighter& fighter, std::optional<float> facing) {
  const float turn = sim::wrap_angle(facing.value_or(fighter.heading) - heading_);
  heading_ = sim::wrap_angle(heading_ + turn * (facing ? 0.12F : 0.55F));
  lean_ = mix(lean_, act_ == Act::run ? std::clamp(turn, -0.35F, 0.35F) : 0, 0.25F);
  const Vec3 stretch{1 + squash_ * 0.6F, 1 - squash_, 1 + squash_ * 0.6F};
  Place body = place(feet_.now, yaw(heading_) * roll(-lean_), stretch * size_);
  if (fighter.doing != Doing::flying) return body;
  // Head over heels, to come down on its back.
  const float flight = progress(fighter.climb, launch_climb, -launch_climb);
  const Vec3 middle{0, 0.7F, 0};
  return body * place(middle, pitch(-flight * 1.35F)) * place(-middle);
}

void Figure::go_limp(const Fighter& fighter, const Place& place) {
  const Vec3 across = lift(sim::perpendicular(sim::direction(fighter.velocity)));
  ragdoll_rig_.emplace(world_, puppet_, placed_,
                       ragdoll::Throw{.place = place,
                                      .velocity = lift(fighter.velocity, fighter.climb),
                                      .spin = across * -7.0F + up * 2.5F});
}

void Figure::follow(const Setup& setup, const Fighter& fighter, Act at_ease,
                    std::optional<float> facing) {
  feet_.settle();
  feet_.now = lift(fighter.position, fighter.height);
  flash_ = std::max(0.0F, flash_ - 0.16F);
  squash_ *= 0.8F;
  stepped_ = false;
  if (vanishing_) presence_ = std::max(0.0F, presence_ - 0.09F);
  if (gone()) return ragdoll_rig_.reset();

  if (!ragdoll_rig_) act_out(setup, fighter, at_ease);
  if (!ragdoll_rig_ && !fighter.standing())
    go_limp(fighter, place(feet_.now, yaw(heading_), size_));
  if (ragdoll_rig_) {
    const float middle = fighter.height > 0 ? 0.55F : 0.3F;
    ragdoll_rig_->lead({.position = feet_.now + up * middle, .floor = 0});
    ragdoll_rig_->place(placed_);
  } else {
    const Place body = stand(fighter, facing);
    for (Place& node : placed_) node = body * node;
  }
  keep_skin();
}

void Figure::keep_skin() {
  std::swap(skin_, last_skin_);
  skin_.clear();
  for (const Link& link : puppet_.links) skin_.push_back(placed_[link.node] * link.unbind);
  if (has_crest_ && !ragdoll_rig_) {
    // The banner swivels on its pole, so that the crest always faces the camera.
    Place& banner = skin_.back();
    banner = place(banner.origin, aim_up(unit(banner.y) + up * 0.6F) * pitch(-0.12F), size_);
  }
  if (last_skin_.empty()) last_skin_ = skin_;
}

Vec3 Figure::overhead(float blend, bool clear_of_banner) const {
  return feet(blend) + up * (size_ * (has_crest_ && clear_of_banner ? 3.8F : 2.65F));
}

std::optional<Place> Figure::weapon(float blend) const {
  if (!puppet_.native || !is_shown()) return std::nullopt;
  constexpr int held = models::bone::weapon;
  Place grip = models::grip_at_rest();
  grip.origin = puppet_.pivot(held);
  return shrinking(blend) * mixed(last_skin_[held], skin_[held], blend) * grip;
}

Vec3 Figure::free_hand(float blend) const {
  if (!puppet_.native || !is_shown()) return feet(blend) + up * (2.3F * size_);
  constexpr int arm = models::bone::left_forearm;
  return mixed(last_skin_[arm], skin_[arm], blend) *
         (puppet_.pivot(models::bone::weapon) * Vec3{-1, 1, 1});
}

Place Figure::shrinking(float blend) const {
  return place(feet(blend), {}, presence_) * place(-feet(blend));
}

void Figure::draw(const Canvas& canvas) const {
  if (!is_shown()) return;
  const Style style{.flash = flash_ * 0.85F, .pose = frame_.add_pose({})};
  for (std::size_t link = 0; link < skin_.size(); ++link) {
    frame_.bones.push_back(mixed(last_skin_[link], skin_[link], canvas.blend));
  }
  const Place shrunk = shrinking(canvas.blend);
  for (std::size_t index = 0; index < parts_.size(); ++index)
    frame_.draw(meshes_[index], shrunk, style);
}

}  // namespace tubbyverse
