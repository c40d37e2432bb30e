#include "games/dude/rules/arenas/disco/bouncers.hpp"

namespace dude {
namespace {

using namespace tuning::bouncer;

void take_duty(Bouncer& bouncer, Duty duty) {
  bouncer.duty = duty;
  bouncer.duty_age = 0;
}

void begin_leap(Bouncer& bouncer, Duty duty, Vec3 to) {
  take_duty(bouncer, duty);
  bouncer.from = bouncer.position;
  bouncer.to = to;
  bouncer.heading = sim::heading_of(flat(to - bouncer.position));
}

/// Tells whether he has landed.
bool fly(Bouncer& bouncer) {
  const float share = static_cast<float>(bouncer.duty_age) / leap_ticks;
  bouncer.position = bouncer.from + (bouncer.to - bouncer.from) * share;
  bouncer.position.y += 14 * share * (1 - share);
  return bouncer.duty_age >= leap_ticks;
}

void stalk(const Play& play, Bouncer& bouncer) {
  std::optional<Vec2> nearest;
  for (const Player& player : play.seen.players) {
    if (!is_about(player) || player.body.stance == Stance::floored || player.body.grace > 0)
      continue;
    const Vec2 gap = flat(player.body.position - bouncer.position);
    if (!nearest || sim::length_squared(gap) < sim::length_squared(*nearest)) nearest = gap;
  }
  if (!nearest) return;
  bouncer.heading = sim::turn_toward(bouncer.heading, sim::heading_of(*nearest), 0.09F);
  Vec2 step = sim::from_heading(bouncer.heading) * play.level().bouncer_speed;
  for (const Bouncer& other : play.seen.get<Disco>().bouncers) {
    const Vec2 gap = flat(bouncer.position - other.position);
    if (sim::within(gap, {}, 2.2F)) step += sim::direction(gap) * 2.5F;
  }
  const Slab floor{.half = Vec2{floor_half - 0.6F}};
  bouncer.position = lift(nearest_on(floor, {}, flat(bouncer.position) + step * sim::tick_seconds));
  if (sim::within(*nearest, {}, wind_up_reach)) take_duty(bouncer, Duty::reaching);
}

void hurl(const Play& play, Bouncer& bouncer) {
  take_duty(bouncer, Duty::hurling);
  play.tell_at(Happening::bouncer_hurled, bouncer.position);
  const Vec2 ahead = sim::from_heading(bouncer.heading);
  for (int seat = 0; seat < play.seen.seats(); ++seat) {
    Player& player = play.player(seat);
    const Vec2 at = flat(player.body.position);
    if (!is_about(player) || player.body.position.y > 1.5F) continue;
    if (!sim::within(at, flat(bouncer.position) + ahead * grab_ahead, grab_radius)) continue;
    const Vec2 way = sim::direction(ahead + sim::direction(at) * 1.2F);
    if (knock_down(player.body, player.kit, lift(way * throw_speed, throw_rise))) {
      play.tell(Happening::floored, seat);
    }
  }
}

}  // namespace

void foresee_bouncers(const Play& play) {
  for (Bouncer& bouncer : play.seen.get<Disco>().bouncers) {
    const bool leaping = bouncer.duty == Duty::leaping_in || bouncer.duty == Duty::leaping_out;
    if (bouncer.duty == Duty::stalking) stalk(play, bouncer);
    if (bouncer.duty == Duty::reaching && bouncer.duty_age < wind_up_ticks) ++bouncer.duty_age;
    if (!leaping || bouncer.duty_age >= leap_ticks) continue;
    ++bouncer.duty_age;
    fly(bouncer);
  }
}

void run_bouncers(const Play& play) {
  Disco& disco = play.seen.get<Disco>();
  const bool playing = play.seen.phase == Phase::play;
  for (int post = 0; post < static_cast<int>(disco.bouncers.size()); ++post) {
    Bouncer& bouncer = disco.bouncers[post];
    const Vec3 home = bouncer_posts[post];
    ++bouncer.duty_age;
    const bool on_floor = is_on_floor(bouncer.duty);
    if (on_floor && (!playing || disco.beat == Beat::drop)) {
      begin_leap(bouncer, Duty::leaping_out, home);
    }
    switch (bouncer.duty) {
      case Duty::waiting:
        bouncer.heading = sim::turn_toward(bouncer.heading, sim::heading_of(-flat(home)), 0.2F);
        if (playing && disco.beat == Beat::dance &&
            disco.calls >= first_call + post * calls_apart) {
          begin_leap(bouncer, Duty::leaping_in, lift(play.state.layouts.in_disc(floor_half - 3)));
        }
        break;
      case Duty::leaping_in:
        if (fly(bouncer)) take_duty(bouncer, Duty::stalking);
        break;
      case Duty::leaping_out:
        if (fly(bouncer)) take_duty(bouncer, Duty::waiting);
        break;
      case Duty::stalking: stalk(play, bouncer); break;
      case Duty::reaching:
        if (bouncer.duty_age >= wind_up_ticks) hurl(play, bouncer);
        break;
      case Duty::hurling:
        if (bouncer.duty_age >= recover_ticks) take_duty(bouncer, Duty::stalking);
        break;
      case Duty::stunned:
        if (bouncer.duty_age >= tuning::horn_stun_ticks) take_duty(bouncer, Duty::stalking);
        break;
    }
  }
}

void stun_bouncers(const Play& play, Vec2 horn) {
  for (Bouncer& bouncer : play.seen.get<Disco>().bouncers) {
    const bool near = sim::within(flat(bouncer.position), horn, tuning::horn_reach);
    if (near && is_on_floor(bouncer.duty)) take_duty(bouncer, Duty::stunned);
  }
}

}  // namespace dude
