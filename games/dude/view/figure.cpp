#include "games/dude/view/figure.hpp"

#include "games/dude/sound/sounds.hpp"
#include "games/dude/view/arenas/arenas.hpp"
#include "games/dude/view/bursts.hpp"
#include "games/dude/view/models/body.hpp"
#include "games/dude/view/models/prizes.hpp"

namespace dude {
namespace {

constexpr float trunk_height = 0.75F;
constexpr float rising_ticks = 16;
/// A rival who is out is left lying this long.
constexpr int lingering_ticks = sim::ticks(2.6);

bool is_down_and_out(const Player& player) {
  return player.status == Status::out || player.status == Status::offered;
}

bool is_present(const Seen& seen, int seat) {
  const Player& player = seen.players[seat];
  if (seen.is_ceremony()) return true;
  if (player.status == Status::queueing || player.status == Status::returning) return false;
  if (player.hidden) return false;
  if (!is_down_and_out(player)) return true;
  return player.status_round == seen.round &&
         (seen.is_local(seat) || seen.tick - player.status_tick < lingering_ticks);
}

/// Where the trunk of one who is out goes: he bobs in water, sinks in lava, and drifts down a fall
/// slowly enough to be watched.
ragdoll::Lead last_journey(const Seen& seen, const Player& player) {
  const float seconds = static_cast<float>(seen.tick - player.status_tick) * sim::tick_seconds;
  Vec2 at = flat(player.body.position) +
            flat(player.body.velocity) * (0.15F * ease_out(clamp01(seconds)));

  const float surface = rules_of(seen.arena).doom_height(seen).value_or(0);
  if (player.cause == Cause::water)
    return {lift(at, surface + 0.1F * sim::sin(seconds * 3)), surface - 0.3F};
  if (player.cause == Cause::lava) {
    const float sunk = 0.3F * progress(seconds, 0, 3);
    return {lift(at, surface + 0.15F - sunk), surface - 0.1F - sunk};
  }
  at = mix(at, view_of(seen.arena).open_air(seen, at), ease_out(progress(seconds, 0, 1.5F)));
  const float fallen = 4 * ease_out(progress(seconds, 0, 2.5F));
  return {.position = lift(at, player.body.position.y + trunk_height - fallen),
          .spin = Vec3{1.2F, 1.6F, 3.4F}};
}

}  // namespace

Figure::Figure(const Seen& seen, int seat) : seat_(seat), actor_(seat) {
  const Body& body = seen.players[seat].body;
  shown_ = is_present(seen, seat);
  feet_.cut_to(body.position);
  middle_.cut_to(body.position + up * trunk_height);
  heading_.cut_to(body.heading);
  size_.cut_to(shown_ ? 1 : 0);
}

Act Figure::choose_act(const Seen& seen) const {
  const Player& player = seen.players[seat_];
  const Body& body = player.body;
  const bool still = body.grounded() && sim::length(flat(body.velocity)) < 0.5F;
  if (seen.is_ceremony()) {
    return player.place == 1 ? Act::cheer : player.place <= 3 ? Act::wave : Act::dance;
  }
  if (is_down_and_out(player)) return is_unhurt(player.cause) ? Act::sulk : Act::flail;
  if (gesture_ticks_ > 0 && still) return gesture_;
  if (player.status == Status::through && still) {
    return (seen.tick - player.status_tick) / sim::ticks(3.5) % 2 == 0 ? Act::cheer : Act::dance;
  }
  if (body.stance == Stance::diving) return Act::dive;
  if (body.stagger > 0) return Act::stagger;
  if (player.shove_rest > tuning::shove_rest_ticks - 20) return Act::shove;
  return view_of(seen.arena)
      .act(seen, seat_, still)
      .value_or(body.velocity.y < -11.5F ? Act::flail : Act::move);
}

std::optional<clips::Clip> Figure::choose_clip(const Player& player, Act act) const {
  if (gesture_ticks_ > 0 && act == gesture_) return gesture_clip_;
  const bool rejoicing =
      player.status == Status::through && sim::is_among(act, Act::cheer, Act::dance);
  return rejoicing ? clip_of(player.kit.looks.dance) : std::nullopt;
}

void Figure::follow_ragdoll(const Seen& seen, Effects& effects, ragdoll::World& world) {
  const Player& player = seen.players[seat_];
  const Body& body = player.body;
  const bool floored = body.stance == Stance::floored && shown_;
  if (floored && !ragdoll_) {
    Pose pose = actor_.pose(1);
    daze(pose);
    const Vec3 tumble = glm::cross(up, lift(sim::direction(flat(body.velocity) + Vec2{0, 0.1F})));
    const float twist = effects.random.between(-4, 4);
    ragdoll_ =
        world.add(dude_parts(), {.place = place(feet_.now, yaw(heading_.now)),
                                 .skin = skin(dude_skeleton(), pose),
                                 .velocity = body.velocity,
                                 .spin = tumble * effects.random.between(7, 11) + up * twist});
  } else if (!floored && ragdoll_) {
    lying_ = world.skin(*ragdoll_, 1);
    risen_ = sim::within(flat(world.position(*ragdoll_)), flat(body.position), 2) ? 0 : 1000;
    world.remove(*std::exchange(ragdoll_, std::nullopt));
  }
  if (!ragdoll_) return;
  if (is_down_and_out(player) && is_swallowed(player.cause) && player.cause != Cause::fire) {
    return world.lead(*ragdoll_, last_journey(seen, player));
  }
  const auto floor = floor_under(seen.terrain, body.position + up * 0.4F, 0.3F, seen.tick);
  world.lead(*ragdoll_,
             {body.position + up * 0.4F, floor ? std::optional(floor->height) : std::nullopt});
}

void Figure::leave_traces(const Seen& seen, Effects& effects) const {
  const Player& player = seen.players[seat_];
  const Body& body = player.body;
  if (!shown_ || glm::distance(body.position, effects.camera.focus()) > 18) return;
  if (actor_.stepped() && !ragdoll_) {
    if (seen.is_local(seat_) && player.kit.shoes != Shoes::slippers) {
      effects.speaker.play(Sound::footstep, {.volume = 0.55F, .variety = 0.15F});
    }
    effects.particles.emit(bursts::dust, body.position);
  }
  if (seen.tick % 3 != 0) return;
  if (body.stance == Stance::diving && body.grounded())
    effects.particles.emit(bursts::dust, body.position);
  if (body.boosts[Booster::turbo] > 0)
    effects.particles.emit(bursts::streak, body.position + up * 0.3F);
  if (body.boosts[Booster::springs] > 0) effects.particles.emit(bursts::twinkle, body.position);
  const bool burnt = player.cause == Cause::lava || player.cause == Cause::fire;
  if (ragdoll_ && burnt && is_down_and_out(player) && seen.tick % 12 == 0) {
    effects.particles.emit(bursts::smoke, middle_.now + up * 0.4F, {}, 0.7F);
  }
}

void Figure::follow(const Seen& seen, Effects& effects, ragdoll::World& world) {
  const Player& player = seen.players[seat_];
  const Body& body = player.body;
  const bool leapt = glm::distance(feet_.now, body.position) > 2.2F;
  const bool present = is_present(seen, seat_);
  if (shown_ && !present && ragdoll_) effects.particles.emit(bursts::poof, middle_.now);
  if (leapt || !present) size_.cut_to(0);
  shown_ = present;
  follow_ragdoll(seen, effects, world);

  feet_.settle();
  heading_.settle();
  size_.settle();
  feet_.now = body.position;
  if (leapt) feet_.settle();
  if (present) size_.now = std::min(1.0F, size_.now + 0.07F);
  const Act act = choose_act(seen);
  const bool showing_off =
      act == Act::cheer || act == Act::dance || act == Act::sulk || act == Act::wave;
  const float wanted = showing_off && !seen.is_ceremony() ? effects.camera.swing() : body.heading;
  heading_.now += sim::wrap_angle(wanted - heading_.now) * (showing_off ? 0.1F : 0.6F);
  const float fear = body.velocity.y < -12 ? 1 : view_of(seen.arena).fear(seen, seat_);
  actor_.tick({act, body.velocity, heading_.now, body.grounded(), fear, choose_clip(player, act)});
  flash_ = std::max(0.0F, flash_ - 0.12F);
  gesture_ticks_ = std::max(0, gesture_ticks_ - 1);
  ++risen_;
  leave_traces(seen, effects);
}

void Figure::settle(const ragdoll::World& world) {
  middle_.settle();
  middle_.now = ragdoll_ ? world.position(*ragdoll_) : feet_.now + up * trunk_height;
}

void Figure::pose_at(Vec3 position, float heading, Act act, std::optional<clips::Clip> clip) {
  feet_.settle();
  heading_.settle();
  feet_.now = position;
  heading_.now += sim::wrap_angle(heading - heading_.now) * 0.15F;
  middle_.cut_to(position + up * trunk_height);
  shown_ = true;
  size_.cut_to(1);
  flash_ = std::max(0.0F, flash_ - 0.08F);
  actor_.tick({act, (feet_.now - feet_.before) / sim::tick_seconds, heading_.now, true, 0, clip});
}

Skin Figure::acted_skin(float blend) const {
  const float size = std::max(0.01F, overshoot(size_.at(blend)));
  return placed(place(feet_.at(blend), yaw(heading_.at(blend)), size),
                skin(dude_skeleton(), actor_.pose(blend)));
}

Skin Figure::skin_at(const ragdoll::World& world, float blend) const {
  if (ragdoll_) return world.skin(*ragdoll_, blend);
  const float risen = progress(static_cast<float>(risen_) - 1 + blend, 0, rising_ticks);
  if (risen == 1) return acted_skin(blend);
  return scene::blend(dude_skeleton(), lying_, acted_skin(blend), ease_out(risen));
}

}  // namespace dude
