#include "games/dude/view/reactions.hpp"

#include "games/dude/view/arenas/arenas.hpp"
#include "games/dude/view/bursts.hpp"

namespace dude {
namespace {

constexpr sim::Table<Booster, Sound> booster_sounds{{Booster::turbo, Sound::turbo},
                                                    {Booster::springs, Sound::boing},
                                                    {Booster::bubble, Sound::bubble},
                                                    {Booster::horn, Sound::horn}};

void feel_floored(const Moment& moment) {
  moment.sound(Sound::thud);
  moment.sound(Sound::oof, 1,
               1 + 0.07F * static_cast<float>(moment.event.seat * 3 % 7 - (moment.mine() ? 0 : 2)));
  moment.burst(bursts::smack, moment.chest());
  moment.burst(bursts::stars, moment.chest());
  moment.jolt(0.6F, 4);
  moment.say("Oof!", hue::white, 0.6F);
}

void feel_landing(const Moment& moment) {
  const bool limp = moment.seen.players[moment.event.seat].body.stance == Stance::floored;
  const float weight = progress(moment.event.detail, 3, 14);
  moment.sound(limp ? Sound::thud : Sound::landing, mix(0.4F, 1.0F, weight));
  moment.burst(bursts::scuff, moment.event.at, mix(0.6F, 1.2F, weight));
  moment.jolt(limp ? 0.35F : 0, 0);
}

void feel_put_out(const Moment& moment) {
  const Cause cause = moment.seen.players[moment.event.seat].cause;
  const float depth = rules_of(moment.seen.arena).doom_height(moment.seen).value_or(0);
  const Vec3 surface = lift(flat(moment.event.at), depth + 0.1F);
  if (cause == Cause::water) {
    moment.sound(Sound::splash);
    moment.burst(bursts::spray, surface);
    moment.burst(bursts::ripple, surface, 2);
  } else if (cause == Cause::lava || cause == Cause::fire) {
    moment.sound(Sound::sizzle);
    moment.burst(bursts::spatter, cause == Cause::lava ? surface : moment.chest());
  } else if (cause == Cause::villain) {
    moment.sound(Sound::bell);
    feel_floored(moment);
  } else if (is_swallowed(cause)) {
    moment.sound(Sound::plummet);
  }
  if (!moment.mine()) return;
  moment.effects.speaker.play(Sound::wasted, {.variety = 0});
  moment.effects.speaker.buzz(buzz_ms);
  if (!is_unhurt(cause)) moment.pace.slow(1.1, 0.4);
}

void feel_boost(const Moment& moment) {
  const auto booster = static_cast<Booster>(moment.event.detail);
  moment.sound(booster_sounds[booster], 1, booster == Booster::springs ? 0.6F : 1);
  moment.burst(bursts::glitter, moment.chest());
  const float reach = booster == Booster::horn ? tuning::horn_reach / bursts::ripple.size : 1;
  moment.burst(bursts::ripple, moment.event.at + up * 0.1F, reach);
  if (booster == Booster::horn) moment.jolt(0.5F, 3);
}

void feel_find(const Moment& moment) {
  const Event& event = moment.event;
  if (!moment.mine()) return;
  const Player& player = moment.seen.players[event.seat];
  moment.burst(bursts::glitter, event.at, event.what == EventKind::coin ? 1 : 1.8F);
  if (event.what == EventKind::coin) {
    moment.sound(Sound::ching, 0.8F, 1 + 0.03F * static_cast<float>(player.coins % 6));
  } else {
    const auto booster = static_cast<Booster>(event.detail);
    moment.sound(Sound::gift);
    moment.say("+1 " + std::string(name_of_booster(booster)), booster_hues[booster], 0.5F, 1.2F);
  }
}

}  // namespace

void react(Effects& effects, const Seen& seen, const Event& event, cabinet::Pace& pace) {
  const Moment moment{effects, seen, event, pace};
  switch (event.what) {
    case EventKind::jumped:
      moment.sound(Sound::boing, 0.7F);
      return moment.burst(bursts::scuff, event.at, 0.6F);
    case EventKind::bounced:
      moment.sound(Sound::boing, 1, 0.65F);
      moment.jolt(0, 0);
      return moment.burst(bursts::ripple, event.at + up * 0.1F);
    case EventKind::dived: return moment.sound(Sound::whoosh);
    case EventKind::shoved: return moment.sound(Sound::whoosh, 0.6F, 1.4F);
    case EventKind::landed: return feel_landing(moment);
    case EventKind::floored: return feel_floored(moment);
    case EventKind::pushed:
      moment.sound(event.detail < 0 ? Sound::shove : Sound::bumper);
      moment.burst(bursts::smack, moment.chest(), 0.7F);
      return moment.jolt(0.35F, 3);
    case EventKind::boosted: return feel_boost(moment);
    case EventKind::coin:
    case EventKind::gift: return feel_find(moment);
    case EventKind::put_out: return feel_put_out(moment);
    case EventKind::joined:
    case EventKind::came_back:
      moment.sound(event.what == EventKind::joined ? Sound::join : Sound::lifeline);
      return moment.burst(bursts::poof, moment.chest());
    case EventKind::got_through:
      moment.sound(Sound::confetti);
      if (moment.mine()) effects.speaker.play(Sound::fanfare, {.variety = 0});
      return moment.burst(bursts::popper, seen.players[event.seat].body.position + up);
    case EventKind::started: return effects.speaker.play(Sound::go, {.variety = 0});
    case EventKind::arena_opened:
      if (seen.is_ceremony()) effects.speaker.play(Sound::fanfare, {.variety = 0});
      return;
    default: return view_of(seen.arena).react(moment);
  }
}

void count_down(Effects& effects, int ticks_left, int beeps, int interval) {
  if (interval <= 0 || ticks_left <= 0 || ticks_left % interval != 0) return;
  if (ticks_left / interval <= beeps)
    effects.speaker.play(Sound::beep, {.volume = 0.7F, .variety = 0});
}

void keep_atmosphere(Effects& effects, const Seen& seen, int followed) {
  const Player& player = seen.players[followed];
  if (seen.phase == Phase::intro) count_down(effects, tuning::intro_ticks - seen.phase_age(), 3);
  if (seen.phase == Phase::play && player.status == Status::playing) {
    if (seen.time_limit > 0) count_down(effects, seen.time_limit - seen.phase_age(), 10);
    view_of(seen.arena).ambience(effects, seen, followed);
  }
  if (seen.terrain.twist != Twist::none && seen.tick % 4 == 0) {
    const bool icy = seen.terrain.twist == Twist::ice;
    effects.particles.emit(icy ? bursts::snow : bursts::floating_dust,
                           effects.camera.focus() + up * (icy ? 5.0F : 1));
  }
  const bool festive =
      seen.is_ceremony() || (player.status == Status::through && seen.is_local(followed));
  if (festive && seen.tick % 2 == 0) {
    const Vec3 middle = seen.is_ceremony() ? Vec3{0, 3, -2} : player.body.position;
    effects.particles.emit(seen.tick % 4 == 0 ? bursts::confetti : bursts::cool_confetti,
                           middle + up * 3.8F);
  }
}

}  // namespace dude
