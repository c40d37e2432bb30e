#include "games/dude/view/reactions.hpp"

#include "games/dude/rules/figures.hpp"
#include "games/dude/sound/sounds.hpp"
#include "games/dude/view/bursts.hpp"

namespace dude {
namespace {

constexpr int buzz_ms = 50;
constexpr sim::Table<Booster, Sound> booster_sounds{{Booster::turbo, Sound::turbo},
                                                    {Booster::springs, Sound::boing},
                                                    {Booster::bubble, Sound::bubble},
                                                    {Booster::horn, Sound::horn}};

struct Moment {
  Effects& effects;
  const Seen& seen;
  const Event& event;
  cabinet::Pace& pace;

  bool mine() const { return seen.is_own(event.seat); }
  Vec3 chest() const { return event.at + up; }

  /// Rivals are quieter, and each has a voice of his own.
  void sound(Sound sound, float volume = 1, float pitch = 1) const {
    if (mine()) return effects.speaker.play(sound, {.volume = volume, .pitch = pitch});
    effects.speaker.play_at(sound, event.at,
                            {.volume = volume * (event.seat < 0 ? 1 : 0.4F), .pitch = pitch});
  }
  void burst(const Burst& burst, Vec3 at, float scale = 1) const {
    if (glm::distance(at, effects.camera.focus()) < 35)
      effects.particles.emit(burst, at, {}, scale);
  }
  void jolt(float shake, int frames) const {
    if (!mine()) return;
    effects.speaker.buzz(buzz_ms);
    effects.camera.shake(shake);
    pace.freeze(frames);
  }
  void say(std::string words, std::uint32_t color, float size = 0.5F, float seconds = 0.8F) const {
    if (mine())
      effects.floaters.add(std::move(words), event.at + up * 1.6F, rgb(color), size, seconds);
  }
};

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
  const Vec3 surface = lift(flat(moment.event.at), moment.seen.course.doom_height + 0.1F);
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
  const Player& player = moment.seen.players[0];
  if (event.what == Happening::searched) {
    const bool warm = ((player.warm >> event.detail) & 1U) != 0;
    moment.sound(warm ? Sound::gift : Sound::creak, 0.6F, warm ? 0.8F : 1.3F);
    return moment.say(warm ? "Warm!" : "Cold", warm ? hue::orange : hue::cyan, 0.7F, 1.4F);
  }
  moment.burst(bursts::glitter, event.at, event.what == Happening::coin ? 1 : 1.8F);
  if (event.what == Happening::coin) {
    moment.sound(Sound::ching, 0.8F, 1 + 0.03F * static_cast<float>(player.coins % 6));
  } else if (event.what == Happening::gift) {
    const auto booster = static_cast<Booster>(event.detail);
    moment.sound(Sound::gift);
    moment.say("+1 " + std::string(name_of_booster(booster)), booster_hues[booster], 0.5F, 1.2F);
  } else {
    moment.sound(Sound::key);
  }
}

}  // namespace

void react(Effects& effects, const Seen& seen, const Event& event, cabinet::Pace& pace) {
  const Moment moment{effects, seen, event, pace};
  switch (event.what) {
    case Happening::jumped:
      moment.sound(Sound::boing, 0.7F);
      return moment.burst(bursts::scuff, event.at, 0.6F);
    case Happening::bounced:
      moment.sound(Sound::boing, 1, 0.65F);
      moment.jolt(0, 0);
      return moment.burst(bursts::ripple, event.at + up * 0.1F);
    case Happening::dived: return moment.sound(Sound::whoosh);
    case Happening::shoved: return moment.sound(Sound::whoosh, 0.6F, 1.4F);
    case Happening::landed: return feel_landing(moment);
    case Happening::floored: return feel_floored(moment);
    case Happening::pushed:
      moment.sound(event.detail < 0 ? Sound::shove : Sound::bumper);
      moment.burst(bursts::smack, moment.chest(), 0.7F);
      return moment.jolt(0.35F, 3);
    case Happening::boosted: return feel_boost(moment);
    case Happening::coin:
    case Happening::gift:
    case Happening::searched:
    case Happening::key_found: return feel_find(moment);
    case Happening::put_out: return feel_put_out(moment);
    case Happening::joined:
    case Happening::came_back:
      moment.sound(event.what == Happening::joined ? Sound::join : Sound::lifeline);
      return moment.burst(bursts::poof, moment.chest());
    case Happening::got_through:
      moment.sound(Sound::confetti);
      if (moment.mine()) effects.speaker.play(Sound::fanfare, {.variety = 0});
      return moment.burst(bursts::popper, seen.players[event.seat].body.position + up);
    case Happening::started: return effects.speaker.play(Sound::go, {.variety = 0});
    case Happening::bouncer_hurled: return moment.sound(Sound::whoosh, 1, 0.6F);
    case Happening::villain_entered:
      effects.speaker.play(Sound::sting, {.variety = 0});
      return effects.camera.shake(0.6F);
    case Happening::villain_spotted:
      if (moment.mine()) effects.speaker.play(Sound::sting, {.rest = sim::ticks(4)});
      return;
    case Happening::arena_opened:
      if (seen.arena == Arena::podium) effects.speaker.play(Sound::fanfare, {.variety = 0});
      return;
    default: return;
  }
}

void keep_atmosphere(Effects& effects, const Seen& seen, int followed) {
  const Player& player = seen.players[followed];
  const auto beep_at = [&](int ticks_left, int from_seconds, int interval) {
    if (ticks_left <= 0 || ticks_left % interval != 0 || ticks_left / interval > from_seconds)
      return;
    effects.speaker.play(Sound::beep, {.volume = 0.7F, .variety = 0});
  };
  if (seen.phase == Phase::intro) beep_at(tuning::intro_ticks - seen.phase_age(), 3, sim::ticks(1));
  if (seen.phase == Phase::play && player.fate == Fate::playing) {
    if (seen.time_limit > 0) beep_at(seen.time_limit - seen.phase_age(), 10, sim::ticks(1));
    if (seen.disco.beat == Beat::call)
      beep_at(seen.disco.length - seen.disco.age, 2, seen.disco.length / 3);
    if (seen.arena == Arena::horror) beep_at(safe_ticks - seen.phase_age(), 3, sim::ticks(1));

    const Villain& villain = seen.haunting.villain;
    const float nearness =
        progress(sim::distance(villain.position, flat(player.body.position)), 13, 3);
    if (villain.mood != Mood::absent && nearness > 0) {
      effects.speaker.play(Sound::heartbeat,
                           {.volume = mix(0.4F, 1.0F, nearness),
                            .variety = 0,
                            .rest = static_cast<int>(mix(64.0F, 28.0F, nearness))});
    }
    if (player.chore == Chore::searching || player.chore == Chore::unlocking) {
      effects.speaker.play(player.chore == Chore::searching ? Sound::rummage : Sound::ratchet,
                           {.rest = 26});
      const Vec3 hands =
          player.body.position + lift(sim::from_heading(player.body.heading) * 0.8F, 1);
      if (seen.tick % 8 == 0) effects.particles.emit(bursts::dust, hands, up * 2.0F, 1.4F);
    }
  }
  const bool festive =
      seen.arena == Arena::podium || (player.fate == Fate::through && seen.is_own(followed));
  if (festive && seen.tick % 2 == 0) {
    const Vec3 middle = seen.arena == Arena::podium ? Vec3{0, 3, -2} : player.body.position;
    effects.particles.emit(seen.tick % 4 == 0 ? bursts::confetti : bursts::cool_confetti,
                           middle + up * 3.8F);
  }
}

int music_for(const Seen& seen) {
  if (is_race(seen.arena)) return static_cast<int>(Sound::howling_wind);
  if (seen.arena == Arena::horror) return static_cast<int>(Sound::drone);
  return static_cast<int>(seen.arena == Arena::lobby ? Sound::elevator : Sound::funk);
}

}  // namespace dude
