#include "games/dude/view/director.hpp"

#include "games/dude/rules/figures.hpp"

namespace dude {
namespace {

constexpr float radians_a_pixel = 0.0052F;
constexpr float flight_ticks = sim::ticks(3.2);

// clang-format off
const sim::Table<Arena, Shot> usual_shots{
  {Arena::lobby,  {.tilt = 0.42F, .height = 9,     .least_width = 8,  .field_of_view = 0.9F}},
  {Arena::disco,  {.tilt = 0.72F, .height = 12,    .least_width = 15, .field_of_view = 0.8F}},
  {Arena::bridge, {.tilt = 0.5F,  .height = 9.2F,  .least_width = 7,  .field_of_view = 0.95F}},
  {Arena::hell,   {.tilt = 0.54F, .height = 9.2F,  .least_width = 7,  .field_of_view = 0.95F}},
  {Arena::horror, {.tilt = 0.8F,  .height = 10,    .least_width = 11, .field_of_view = 0.75F}},
  {Arena::podium, {.focus = {0, 2.3F, -3}, .tilt = 0.16F, .height = 8.2F, .least_width = 9}},
};
// clang-format on

/// `share` runs from 0 to 1, where it meets `last`.
Shot flight_shot(const Seen& seen, const Shot& last, float share) {
  Shot shot = last;
  const float left = 1 - smooth(share);
  if (is_race(seen.arena)) {
    shot.focus.z += left * (seen.course.finish_z - last.focus.z);
    const float aloft = smooth(progress(share, 1, 0.7F));
    shot.height += 10 * aloft;
    shot.least_width += 8 * aloft;
    shot.tilt += 0.16F * aloft;
    shot.swing += 0.55F * aloft * (1.2F - share);
    return shot;
  }
  const bool house = seen.arena == Arena::horror;
  return between(last,
                 {.tilt = house ? 0.95F : 0.4F,
                  .swing = last.swing + 0.9F,
                  .height = house ? 34.0F : 19.0F,
                  .least_width = house ? 36.0F : 22.0F,
                  .field_of_view = last.field_of_view},
                 left);
}

}  // namespace

void Director::begin(const Seen& seen, const Subject& subject) {
  swing_ = tilt_ = 0;
  ground_ = seen.players[subject.seat].body.position.y;
  focus_ = subject.middle;
  impatient_ = false;
  flight_ = seen.phase == Phase::intro && !effects_.frame.viewport.reduced_motion ? 1 : 0;
  shot_ = seen.arena == Arena::podium ? usual_shots[Arena::podium] : play_shot(seen, subject);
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
  Vec2 ground = flat(subject.middle) + flat(body.velocity) * 0.12F;
  if (seen.arena == Arena::disco) ground = ground * 0.62F + sim::from_heading(swing_) * 0.8F;
  if (seen.arena != Arena::disco)
    ground -= sim::from_heading(swing_) * (seen.arena == Arena::horror ? 0.6F : 1.9F);
  const Villain& villain = seen.haunting.villain;
  if (villain.mood != Mood::absent) {
    // It leans toward the villain when he is near, so that he is seen coming.
    const Vec2 gap = villain.position - flat(subject.middle);
    ground += gap * (0.33F * progress(sim::length(gap), 12, 7));
  }
  const float height = ground_ + (seen.arena == Arena::disco ? 0.2F : 1.2F);
  focus_ = lift(mix(flat(focus_), ground, catch_up(sim::tick_seconds, 0.1F)),
                mix(focus_.y, height, catch_up(sim::tick_seconds, 0.14F)));
  Shot shot = usual_shots[seen.arena];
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
  const bool indoors = seen.arena == Arena::horror && player.fate != Fate::through;
  const bool standing = player.body.stance != Stance::floored;
  const float closeness = smooth(progress(age, 0, standing ? 60 : 130));
  Shot shot{.focus = subject.middle + up * (standing ? 0.3F : 0),
            .tilt = standing && !indoors ? 0.24F : 0.8F,
            .swing = swing_,
            .height = mix(7.0F, standing ? 4.4F : 3.8F, closeness),
            .least_width = 4.4F,
            .field_of_view = 0.8F};
  // From above, the course that he fell off would be in the way.
  if (!standing && !indoors && player.cause != Cause::fire)
    shot.tilt = player.cause == Cause::lava ? 0.95F : 0.42F;
  // From below, the dance goes on over his head.
  if (!standing && seen.arena == Arena::disco) shot.tilt = mix(0.42F, -0.6F, closeness);
  const bool decided = outcome_of(seen, subject.seat).has_value() && seen.is_own(subject.seat);
  return aside(shot, decided ? smooth(progress(age, 80, 135)) : 0);
}

void Director::follow(const Seen& seen, const Subject& subject) {
  const Player& player = seen.players[subject.seat];
  const Shot playing = play_shot(seen, subject);
  const bool finished = player.fate != Fate::playing && player.fate != Fate::queueing;
  if (seen.arena == Arena::podium) {
    Shot shot = usual_shots[Arena::podium];
    shot.swing = 0.16F * sim::sin(seen.phase_age() * 0.008F);
    shot_ = between(shot_, aside(shot, 0.9F * progress(seen.phase_age(), 150, 210)), 0.08F);
  } else if (player.fate == Fate::returning) {
    Shot whole_floor = usual_shots[seen.arena];
    whole_floor.swing = swing_;
    shot_ = between(shot_, whole_floor, 0.13F);
  } else if (finished) {
    shot_ = between(shot_, close_shot(seen, subject, seen.tick - player.fate_tick), 0.13F);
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
  const Shot wanted = aside({.focus = feet + up * (close ? 0.92F : 1.1F),
                             .tilt = close ? 0.12F : 0.15F,
                             .swing = close ? 0 : 0.07F * sim::sin(effects_.clock * 0.006F),
                             .height = close ? 3.1F : 4.3F,
                             .least_width = close ? 3.0F : 3.9F,
                             .field_of_view = 0.8F},
                            1);
  if (cut) effects_.camera.cut_to(wanted);
  effects_.camera.follow(wanted, 0.1F);
}

}  // namespace dude
