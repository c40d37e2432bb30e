#include "games/dude/rules/arenas/disco/bouncers.hpp"

namespace dude {
namespace {

using namespace tuning::bouncer;

void set_state(Bouncer& bouncer, BouncerState state) {
  bouncer.state = state;
  bouncer.state_age = 0;
}

void begin_leap(Bouncer& bouncer, BouncerState state, Vec3 to) {
  set_state(bouncer, state);
  bouncer.from = bouncer.position;
  bouncer.to = to;
  bouncer.heading = sim::heading_of(flat(to - bouncer.position));
}

/// Tells whether he has landed.
bool fly(Bouncer& bouncer) {
  const float share = static_cast<float>(bouncer.state_age) / leap_ticks;
  bouncer.position = bouncer.from + (bouncer.to - bouncer.from) * share;
  bouncer.position.y += 14 * share * (1 - share);
  return bouncer.state_age >= leap_ticks;
}

void stalk(const Tick& now, Bouncer& bouncer) {
  std::optional<Vec2> nearest;
  for (const Player& player : now.seen.players) {
    if (!is_about(player) || player.body.stance == Stance::floored || player.body.grace > 0)
      continue;
    const Vec2 gap = flat(player.body.position - bouncer.position);
    if (!nearest || sim::length_squared(gap) < sim::length_squared(*nearest)) nearest = gap;
  }
  if (!nearest) return;
  bouncer.heading = sim::turn_toward(bouncer.heading, sim::heading_of(*nearest), 0.09F);
  Vec2 step = sim::from_heading(bouncer.heading) * now.level().bouncer_speed;
  for (const Bouncer& other : now.seen.get<Disco>().bouncers) {
    const Vec2 gap = flat(bouncer.position - other.position);
    if (sim::within(gap, {}, 2.2F)) step += sim::direction(gap) * 2.5F;
  }
  const Slab floor{.half = Vec2{floor_half - 0.6F}};
  bouncer.position = lift(nearest_on(floor, {}, flat(bouncer.position) + step * sim::tick_seconds));
  if (sim::within(*nearest, {}, wind_up_reach)) set_state(bouncer, BouncerState::reaching);
}

void hurl(const Tick& now, Bouncer& bouncer) {
  set_state(bouncer, BouncerState::hurling);
  now.tell_at(EventKind::bouncer_hurled, bouncer.position);
  const Vec2 ahead = sim::from_heading(bouncer.heading);
  for (int seat = 0; seat < now.seen.seats(); ++seat) {
    Player& player = now.player(seat);
    const Vec2 at = flat(player.body.position);
    if (!is_about(player) || player.body.position.y > 1.5F) continue;
    if (!sim::within(at, flat(bouncer.position) + ahead * grab_ahead, grab_radius)) continue;
    const Vec2 way = sim::direction(ahead + sim::direction(at) * 1.2F);
    if (knock_down(player.body, player.kit, lift(way * throw_speed, throw_rise))) {
      now.tell(EventKind::floored, seat);
    }
  }
}

}  // namespace

void predict_bouncers(const Tick& now) {
  for (Bouncer& bouncer : now.seen.get<Disco>().bouncers) {
    const bool leaping =
        bouncer.state == BouncerState::leaping_in || bouncer.state == BouncerState::leaping_out;
    if (bouncer.state == BouncerState::stalking) stalk(now, bouncer);
    if (bouncer.state == BouncerState::reaching && bouncer.state_age < wind_up_ticks)
      ++bouncer.state_age;
    if (!leaping || bouncer.state_age >= leap_ticks) continue;
    ++bouncer.state_age;
    fly(bouncer);
  }
}

void run_bouncers(const Tick& now) {
  Disco& disco = now.seen.get<Disco>();
  const bool playing = now.seen.phase == Phase::play;
  for (int post = 0; post < static_cast<int>(disco.bouncers.size()); ++post) {
    Bouncer& bouncer = disco.bouncers[post];
    const Vec3 home = bouncer_posts[post];
    ++bouncer.state_age;
    const bool on_floor = is_on_floor(bouncer.state);
    if (on_floor && (!playing || disco.beat == Beat::drop)) {
      begin_leap(bouncer, BouncerState::leaping_out, home);
    }
    switch (bouncer.state) {
      case BouncerState::waiting:
        bouncer.heading = sim::turn_toward(bouncer.heading, sim::heading_of(-flat(home)), 0.2F);
        if (playing && disco.beat == Beat::dance &&
            disco.calls >= first_call + post * calls_apart) {
          begin_leap(bouncer, BouncerState::leaping_in,
                     lift(now.state.layouts.in_disc(floor_half - 3)));
        }
        break;
      case BouncerState::leaping_in:
        if (fly(bouncer)) set_state(bouncer, BouncerState::stalking);
        break;
      case BouncerState::leaping_out:
        if (fly(bouncer)) set_state(bouncer, BouncerState::waiting);
        break;
      case BouncerState::stalking: stalk(now, bouncer); break;
      case BouncerState::reaching:
        if (bouncer.state_age >= wind_up_ticks) hurl(now, bouncer);
        break;
      case BouncerState::hurling:
        if (bouncer.state_age >= recover_ticks) set_state(bouncer, BouncerState::stalking);
        break;
      case BouncerState::stunned:
        if (bouncer.state_age >= tuning::horn_stun_ticks)
          set_state(bouncer, BouncerState::stalking);
        break;
    }
  }
}

void stun_bouncers(const Tick& now, Vec2 horn) {
  for (Bouncer& bouncer : now.seen.get<Disco>().bouncers) {
    const bool near = sim::within(flat(bouncer.position), horn, tuning::horn_reach);
    if (near && is_on_floor(bouncer.state)) set_state(bouncer, BouncerState::stunned);
  }
}

}  // namespace dude
