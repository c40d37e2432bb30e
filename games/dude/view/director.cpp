#include "games/dude/view/director.hpp"

#include "games/dude/view/arenas/arenas.hpp"

namespace dude {
namespace {

constexpr float radians_a_pixel = 0.0052F;
constexpr float flight_ticks = sim::ticks(3.2);

Shot flight_shot(const Seen& seen, const Shot& last, float share) {
  return view_of(seen.arena).camera.flight(seen, last, share);
}

}  // namespace

void Director::begin(const Seen& seen, const Subject& subject) {
  swing_ = tilt_ = 0;
  ground_ = seen.players[subject.seat].body.position.y;
  focus_ = subject.middle;
  impatient_ = false;
  flight_ = seen.phase == Phase::intro && !effects_.frame.viewport.reduced_motion ? 1 : 0;
  shot_ = seen.is_ceremony() ? view_of(seen.arena).camera.usual : play_shot(seen, subject);
  effects_.camera.cut_to(
      flight_ > 0 ? flight_shot(seen, shot_, progress(seen.phase_age(), 0, flight_ticks)) : shot_);
}

void Director::steer(Vec2 look, bool moving) {
  look = sim::clean_stick(look / 1000.0F) * 1000.0F;
  swing_ -= look.x * radians_a_pixel;
  tilt_ = std::clamp(tilt_ - look.y * radians_a_pixel * 0.6F, -0.2F, 0.5F);
  impatient_ = impatient_ || moving || sim::length(look) > 12;
}

Shot Director::play_shot(const Seen& seen, const Subject& subject) {
  const Body& body = seen.players[subject.seat].body;
  ground_ = body.grounded() ? body.position.y
                            : std::clamp(ground_, body.position.y - 2.2F, body.position.y + 0.6F);
  const ArenaCamera& camera = view_of(seen.arena).camera;
  const Vec2 ground = (flat(subject.middle) + flat(body.velocity) * 0.12F) * camera.following -
                      sim::from_heading(swing_) * camera.ahead +
                      camera.lean(seen, flat(subject.middle));
  const float height = ground_ + camera.above;
  focus_ = lift(mix(flat(focus_), ground, catch_up(sim::tick_seconds, 0.1F)),
                mix(focus_.y, height, catch_up(sim::tick_seconds, 0.14F)));
  Shot shot = camera.usual;
  shot.focus = focus_;
  shot.swing = swing_;
  shot.tilt += tilt_;
  if (body.boosts[Booster::turbo] > 0) shot.height += 0.7F;
  return shot;
}

Shot Director::aside(Shot shot, float share) const {
  const Viewport& viewport = effects_.frame.viewport;
  const float aspect = std::clamp(viewport.width / viewport.height, 0.3F, 3.0F);
  const float height = std::max(shot.height, shot.least_width / aspect);
  if (aspect < 1) {
    // Upright, the camera would sink and draw back into the scenery.
    shot.tilt += 0.2F * share;
    shot.field_of_view = mix(shot.field_of_view, 1.15F, share);
  }
  const Vec3 shift = aspect > 1 ? Vec3{0.23F * aspect, 0, 0} : Vec3{0, -0.25F, 0};
  shot.focus += yaw(shot.swing) * pitch(-shot.tilt) * shift * (height * share);
  return shot;
}

Shot Director::close_shot(const Seen& seen, const Subject& subject, int age) const {
  const Player& player = seen.players[subject.seat];
  const bool standing = player.body.stance != Stance::floored;
  const float closeness = smooth(progress(age, 0, standing ? 60 : 130));
  Shot shot{.focus = subject.middle + up * (standing ? 0.3F : 0),
            .tilt = standing ? 0.24F : 0.8F,
            .swing = swing_,
            .height = mix(7.0F, standing ? 4.4F : 3.8F, closeness),
            .least_width = 4.4F,
            .field_of_view = 0.8F};
  // From above, the course that he fell off would be in the way.
  if (!standing && player.cause != Cause::fire)
    shot.tilt = player.cause == Cause::lava ? 0.95F : 0.42F;
  shot.tilt = view_of(seen.arena).camera.close_up_tilt(player, closeness).value_or(shot.tilt);
  const bool decided = outcome_of(seen, subject.seat).has_value() && seen.is_local(subject.seat);
  return aside(shot, decided ? smooth(progress(age, 80, 135)) : 0);
}

void Director::follow(const Seen& seen, const Subject& subject) {
  const Player& player = seen.players[subject.seat];
  const Shot playing = play_shot(seen, subject);
  const bool finished = player.status != Status::playing && player.status != Status::queueing;
  if (seen.is_ceremony()) {
    Shot shot = view_of(seen.arena).camera.usual;
    shot.swing = 0.16F * sim::sin(seen.phase_age() * 0.008F);
    shot_ = between(shot_, aside(shot, 0.9F * progress(seen.phase_age(), 150, 210)), 0.08F);
  } else if (player.status == Status::returning) {
    Shot whole_floor = view_of(seen.arena).camera.usual;
    whole_floor.swing = swing_;
    shot_ = between(shot_, whole_floor, 0.13F);
  } else if (finished) {
    shot_ = between(shot_, close_shot(seen, subject, seen.tick - player.status_tick), 0.13F);
  } else {
    shot_ = between(shot_, playing, 0.12F);
    shot_.focus = playing.focus;
    shot_.swing = playing.swing;
  }
  if (finished) focus_ = shot_.focus;

  Shot shot = shot_;
  if (impatient_ || seen.phase != Phase::intro) flight_ = std::max(0.0F, flight_ - 0.09F);
  if (flight_ > 0) {
    const float share = progress(seen.phase_age(), 0, flight_ticks);
    shot = between(shot, flight_shot(seen, shot, seen.phase == Phase::intro ? share : 1),
                   smooth(flight_));
  }
  effects_.camera.follow(shot, 0.008F);
}

void Director::frame_menu(Vec3 feet, Framing framing, bool cut) {
  const bool close = framing == Framing::wardrobe;
  const Viewport& viewport = effects_.frame.viewport;
  Shot shot{.focus = feet + up * (close ? 0.92F : 1.1F),
            .tilt = close ? 0.12F : 0.15F,
            .swing = close ? 0 : 0.07F * sim::sin(effects_.clock * 0.006F),
            .height = close ? 3.1F : 4.3F,
            .least_width = close ? 3.0F : 3.9F,
            .field_of_view = 0.8F};
  if (!close && viewport.width < viewport.height) {
    // He stands between the logo and the cards, which leave this share of the screen's height.
    const float room = std::clamp(0.7F - 345 / viewport.height, 0.13F, 0.26F);
    shot.height = 2.3F / room;
    shot.focus.y += 0.027F * shot.height;
  }
  const Shot wanted = aside(shot, 1);
  if (cut) effects_.camera.cut_to(wanted);
  effects_.camera.follow(wanted, 0.1F);
}

}  // namespace dude
