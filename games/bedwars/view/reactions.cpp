#include "games/bedwars/view/reactions.hpp"

#include "engine/sim/lists.hpp"
#include "games/bedwars/rules/objective.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/sound/sounds.hpp"
#include "games/bedwars/view/bursts.hpp"

namespace bedwars {
namespace {

constexpr int hit_buzz_ms = 20;
constexpr int most_hits_shown = 6;
constexpr SoundOptions exactly{.variety = 0};

std::string rounded(float amount) { return std::to_string(std::max(1L, std::lround(amount))); }

constexpr sim::Table<HeroKind, Sound> attack_sounds{{HeroKind::swordsman, Sound::whoosh},
                                                    {HeroKind::archer, Sound::twang},
                                                    {HeroKind::spinner, Sound::whoosh},
                                                    {HeroKind::commander, Sound::stamp}};

struct NumberLook {
  std::uint32_t color = hue::linen;
  float size = 0.4F;
};

NumberLook look_of(Source source) {
  switch (source) {
    case Source::sword: return {hue::linen, 0.46F};
    case Source::critical: return {hue::gold, 0.68F};
    case Source::fire:
    case Source::burst: return {0xffa23d, 0.36F};
    case Source::spell:
    case Source::spark:
    case Source::wave: return {hue::ice, 0.36F};
    default: return {0xbfe2ff, 0.3F};
  }
}

}  // namespace

/// Spaced out, or a fast sword would make the whole fight stutter.
void Reactions::pause(int frames, cabinet::Pace& pace) {
  if (effects_.clock - last_pause_ < 24) return;
  last_pause_ = effects_.clock;
  pace.freeze(frames);
}

/// No number and no pause: he fells them by the dozen.
void Reactions::show_nipper_hit(const Event& event) {
  if (event.source != Source::sword && event.source != Source::critical) return;
  effects_.speaker.play_at(Sound::bonk, lift(event.at),
                           {.volume = 0.5F, .pitch = 1.45F, .variety = 0.2F, .rest = 7});
  effects_.speaker.buzz(hit_buzz_ms);
}

void Reactions::show_evolution(Vec3 at, cabinet::Pace& pace) {
  effects_.particles.emit(bursts::rainbow, at + up);
  effects_.particles.emit(bursts::glare, at + up, {}, 7);
  for (const float radius : {4.0F, 7.0F, 11.0F})
    effects_.particles.emit(bursts::gold_ring, at, {}, radius);
  effects_.speaker.play(Sound::evolve, exactly);
  effects_.speaker.buzz(80);
  effects_.camera.shake(0.6F);
  pace.slow(0.7, 0.35);
}

void Reactions::show_hit(const Event& event, float height, cabinet::Pace& pace) {
  if (event.what != EventKind::bed_hit && swarm_.holds(event.subject))
    return show_nipper_hit(event);
  if (++hits_shown_ > most_hits_shown) return;
  const bool critical = event.source == Source::critical;
  const bool by_sword = critical || event.source == Source::sword;
  const bool on_bed = event.what == EventKind::bed_hit;
  const Vec3 at = stage_.relief.over(event.at - (on_bed ? event.toward * 0.9F : Vec2{}), height);
  if (sim::is_among(event.source, Source::foe, Source::mark))
    return effects_.particles.emit(bursts::impact, at, {}, 0.5F);

  // Of the many small blows of his squad and perks, only some get a number. In a throng none
  // does, and few of his own.
  const NumberLook look = look_of(event.source);
  const float calm = 1 - stage_.throng;
  const float odds =
      by_sword ? 0.2F + calm : calm * calm * (event.source == Source::squad ? 0.12F : 0.3F);
  if (numbers_shown_ < (stage_.throng > 0.4F ? 1 : 3) &&
      (critical || effects_.random.chance(odds))) {
    ++numbers_shown_;
    effects_.floaters.add(rounded(event.amount) + (critical ? "!" : ""),
                          at + lift(sim::direction(event.toward) * 0.7F +
                                        effects_.random.in_disc(by_sword ? 0.2F : 0.8F),
                                    1.15F),
                          rgb(look.color), look.size * mix(0.8F, 1.0F, calm));
  }
  if (event.source == Source::fire) return;
  effects_.particles.emit(bursts::impact, at, {}, (by_sword ? 1 : 0.5F) * mix(0.6F, 1.0F, calm));
  if (event.what == EventKind::unit_blocked) {
    effects_.particles.emit(bursts::clang, at);
    effects_.speaker.play_at(Sound::clang, at, {.volume = by_sword ? 0.8F : 0.3F, .rest = 8});
    return;
  }
  if (on_bed && by_sword) effects_.particles.emit(bursts::feathers, at);
  const Sound sound = on_bed ? Sound::bed_hit : critical ? Sound::crunch : Sound::bonk;
  if (!by_sword) {
    return effects_.speaker.play_at(
        sound, at,
        {.volume = 0.3F, .pitch = 1.3F, .variety = 0.2F, .rest = stage_.throng > 0.5F ? 4 : 1});
  }
  effects_.particles.emit(bursts::sparks, at, lift(event.toward * 0.5F));
  effects_.speaker.play_at(sound, at, {.variety = 0.12F, .rest = 1});
  effects_.speaker.buzz(hit_buzz_ms);
  effects_.camera.shake(critical ? 0.42F : 0.22F);
  pause(critical ? 5 : 3, pace);
}

void Reactions::show_strike(const Event& event) {
  const float radius = event.amount;
  if (static_cast<StrikeKind>(event.subject) == StrikeKind::ring) {
    constexpr int geysers = 22;
    for (int geyser = 0; geyser < geysers; ++geyser) {
      const Vec2 out = sim::from_heading(tau * ratio(geyser, geysers)) * radius *
                       (geyser % 2 == 0 ? 0.85F : 0.6F);
      effects_.particles.emit(bursts::sand, stage_.relief.over(event.at + out, 0.2F), {}, 1.5F);
    }
    effects_.speaker.play(Sound::slam);
    return effects_.camera.shake(0.7F);
  }
  const int stops = static_cast<int>(sim::length(event.toward) / 2.5F);
  for (int stop = 0; stop <= stops; ++stop) {
    const Vec3 at =
        stage_.relief.over(event.at + event.toward * ratio(stop, std::max(1, stops)), 0.12F);
    effects_.particles.emit(bursts::shock_ring, at, {}, radius);
    effects_.particles.emit(stops > 0 ? bursts::poof : bursts::shock_dust, at, {},
                            std::min(radius, 2.4F));
    if (stops == 0) effects_.particles.emit(bursts::rubble, at, {}, radius);
  }
  if (static_cast<StrikeKind>(event.subject) == StrikeKind::lob) {
    effects_.particles.emit(bursts::feathers, stage_.relief.over(event.at, 0.5F), {}, 1.4F);
  }
  effects_.speaker.play_at(Sound::slam, stage_.relief.over(event.at),
                           {.volume = std::min(1.0F, radius / 2.5F)});
  if (sim::within(event.at, flat(effects_.camera.focus()), 11))
    effects_.camera.shake(0.2F + radius * 0.11F);
}

void Reactions::show_wreck(Vec2 at, cabinet::Pace& pace) {
  effects_.particles.emit(bursts::feather_storm, stage_.relief.over(at, 1.8F));
  effects_.particles.emit(bursts::splinters, stage_.relief.over(at, 1.2F));
  effects_.particles.emit(bursts::shock_dust, stage_.relief.over(at, 0.3F), {}, 2.6F);
  effects_.particles.emit(bursts::glare, stage_.relief.over(at, 2), {}, 5);
  effects_.speaker.play(Sound::bed_break);
  effects_.speaker.buzz(80);
  effects_.camera.shake(1);
  pace.slow(0.35, 0.3);
}

void Reactions::react_to_fight(const State& state, const Event& event, cabinet::Pace& pace) {
  Particles& particles = effects_.particles;
  Speaker& speaker = effects_.speaker;
  const Vec3 at = stage_.relief.over(event.at, 1);
  switch (event.what) {
    case EventKind::swing:
      speaker.play(attack_sounds[state.hero.kind],
                   {.volume = 0.7F, .pitch = is_whirling(state.hero) ? 0.75F : 1});
      break;
    case EventKind::unit_hit:
    case EventKind::unit_blocked: show_hit(event, 1.1F, pace); break;
    case EventKind::bed_hit: show_hit(event, 1.6F, pace); break;
    case EventKind::unit_defeated:
      if (swarm_.holds(event.subject)) {
        speaker.play_at(Sound::pip, at, {.volume = 0.6F, .variety = 0.3F, .rest = 5});
      } else {
        speaker.play_at(Sound::crunch, at, {.volume = 0.5F, .variety = 0.2F, .rest = 6});
      }
      break;
    case EventKind::unit_fell:
      speaker.play_at(
          Sound::fall, at,
          {.volume = 0.6F, .pitch = swarm_.holds(event.subject) ? 1.4F : 1, .rest = 25});
      break;
    case EventKind::hero_hit:
      effects_.floaters.add("-" + rounded(event.amount), at + Vec3{1.3F, 1.2F, 0}, rgb(0xff5a5a),
                            0.6F);
      particles.emit(bursts::impact, at);
      speaker.play(Sound::hurt, {.volume = 0.8F, .rest = 12});
      effects_.camera.shake(std::min(0.7F, 0.3F + event.amount * 0.012F));
      break;
    case EventKind::own_bed_hit:
      if (!effects_.random.chance(1.15F - stage_.throng)) break;
      effects_.floaters.add("-" + rounded(event.amount), at + up, rgb(0xff5a5a), 0.55F);
      particles.emit(bursts::feathers, at);
      speaker.play_at(Sound::bed_hit, at, {.pitch = 1.2F, .rest = 8});
      break;
    case EventKind::arrow_loosed: speaker.play_at(Sound::bow, at, {.volume = 0.7F}); break;
    case EventKind::dart_loosed:
      speaker.play_at(Sound::bow, at, {.volume = 0.3F, .pitch = 1.5F, .variety = 0.15F, .rest = 8});
      break;
    case EventKind::pillow_fired:
      speaker.play_at(Sound::pop, at, {.volume = 0.4F, .pitch = 0.7F});
      break;
    case EventKind::strike_marked:
      speaker.play_at(Sound::warning, at, {.volume = 0.55F, .rest = 20});
      break;
    case EventKind::strike_landed: show_strike(event); break;
    case EventKind::lightning: speaker.play_at(Sound::zap, at, {.volume = 0.5F, .rest = 10}); break;
    case EventKind::burst:
      if (!effects_.random.chance(1.1F - stage_.throng)) break;
      particles.emit(bursts::popcorn, at);
      particles.emit(bursts::gold_ring, stage_.relief.over(event.at, 0.15F), {}, event.amount);
      speaker.play_at(Sound::pop, at, {.volume = 0.7F, .variety = 0.25F, .rest = 6});
      break;
    default: break;
  }
}

void Reactions::react_to_progress(const State& state, const Event& event, cabinet::Pace& pace) {
  Particles& particles = effects_.particles;
  Speaker& speaker = effects_.speaker;
  const Vec3 at = stage_.relief.over(event.at, 1);
  const Vec3 ground = stage_.relief.over(event.at, 0.15F);
  const Vec3 hero = stage_.relief.over(state.hero.at.position, 1);
  switch (event.what) {
    case EventKind::coin_collected:
      coin_run_ = effects_.clock - last_coin_ < 30 ? std::min(coin_run_ + 1, 14) : 0;
      if (std::exchange(last_coin_, effects_.clock) == effects_.clock) break;
      particles.emit(bursts::glint, at);
      speaker.play(Sound::ding,
                   {.volume = 0.45F, .pitch = 1 + ratio(coin_run_, 28), .variety = 0.01F});
      break;
    case EventKind::hero_healed:
      if (event.amount >= 4) {
        particles.emit(bursts::healing, hero);
        effects_.floaters.add("+" + rounded(event.amount), hero + Vec3{-1.3F, 1, 0}, rgb(hue::heal),
                              0.5F);
        speaker.play(Sound::heal, {.volume = 0.45F});
      } else if (at != hero && effects_.random.chance(1.15F - stage_.throng)) {
        particles.emit(bursts::stolen_life, at, (hero - at) / bursts::stolen_life.seconds);
      }
      break;
    case EventKind::ally_joined: particles.emit(bursts::blue_ring, ground, {}, 0.8F); break;
    case EventKind::gate_passed:
      effects_.floaters.add(event.amount > 0 ? "+" + rounded(event.amount) : "Squad full",
                            at + up * 3.6F, rgb(0x8fd0ff), event.amount > 0 ? 1.1F : 0.6F, 1.1F);
      particles.emit(bursts::glory, at);
      speaker.play(Sound::gate, exactly);
      break;
    case EventKind::level_up:
    case EventKind::perk_picked:
    case EventKind::ware_bought:
      particles.emit(bursts::glory, ground);
      particles.emit(bursts::gold_ring, ground, {},
                     event.what == EventKind::level_up ? 4.5F : 2.2F);
      speaker.play(event.what == EventKind::level_up      ? Sound::level_up
                   : event.what == EventKind::perk_picked ? Sound::perk
                                                          : Sound::buy,
                   exactly);
      break;
    case EventKind::bed_captured:
      show_wreck(event.at, pace);
      particles.emit(bursts::blue_ring, ground, {}, 9);
      speaker.play(Sound::capture, exactly);
      break;
    case EventKind::bed_retaken:
      particles.emit(bursts::splinters, at);
      particles.emit(bursts::shock_dust, ground, {}, 2.6F);
      speaker.play(Sound::horn, {.pitch = 0.75F, .variety = 0});
      break;
    case EventKind::evolved: show_evolution(ground, pace); break;
    case EventKind::reroll_earned:
    case EventKind::rerolled: speaker.play(Sound::dice); break;
    case EventKind::horde_came:
      speaker.play(Sound::horde, exactly);
      effects_.camera.shake(0.5F);
      break;
    case EventKind::raid_set_out:
    case EventKind::raid_dropped:
      speaker.play(Sound::horn, {.volume = 0.7F, .variety = 0.02F});
      break;
    case EventKind::boss_woke: speaker.play(Sound::roar, exactly); break;
    case EventKind::match_ended:
      if (state.ending == Ending::bed_fell) show_wreck(state.home().at.position, pace);
      speaker.play(is_dawn(state)                    ? Sound::dawn
                   : state.ending == Ending::victory ? Sound::fanfare
                                                     : Sound::womp_womp,
                   exactly);
      pace.slow(0.7, 0.35);
      break;
    default: break;
  }
}

void Reactions::react_to_defence(const State& state, const Event& event) {
  Particles& particles = effects_.particles;
  Speaker& speaker = effects_.speaker;
  const Vec3 at = stage_.relief.over(event.at, 0.5F);
  switch (event.what) {
    case EventKind::built:
      particles.emit(bursts::shock_dust, at, {}, 1.5F);
      particles.emit(bursts::glory, at);
      particles.emit(
          bursts::blue_ring, at - up * 0.35F, {},
          state.plots[event.subject].kind == Building::tower ? tuning::defence.tower_range : 3);
      speaker.play(Sound::build, exactly);
      speaker.buzz(40);
      break;
    case EventKind::wall_hit:
      particles.emit(bursts::rubble, at);
      speaker.play_at(Sound::knock, at, {.volume = 0.6F, .variety = 0.15F, .rest = 8});
      break;
    case EventKind::wall_broken:
      particles.emit(bursts::rubble, at, {}, 2.6F);
      particles.emit(bursts::shock_dust, at, {}, 2.2F);
      speaker.play_at(Sound::crumble, at);
      break;
    case EventKind::bridge_lit: speaker.play_at(Sound::ignite, at); break;
    case EventKind::raid_planned: speaker.play(Sound::drums, {.volume = 0.6F, .variety = 0}); break;
    default: break;
  }
}

void Reactions::follow(const State& state, std::span<const Event> events, cabinet::Pace& pace) {
  hits_shown_ = numbers_shown_ = 0;
  for (const Event& event : events) {
    react_to_fight(state, event, pace);
    react_to_progress(state, event, pace);
    react_to_defence(state, event);
  }
  if (!state.offer.empty() || state.ending != Ending::none) return;
  if (state.home().alarm > 0) {
    effects_.speaker.play(Sound::alarm, {.volume = 0.7F, .variety = 0, .rest = sim::ticks(1.6)});
  } else if (sim::any(state.beds, [](const Bed& bed) { return !bed.red && bed.alarm > 0; })) {
    effects_.speaker.play(Sound::alarm,
                          {.volume = 0.4F, .pitch = 0.75F, .variety = 0, .rest = sim::ticks(3)});
  }
}

}  // namespace bedwars
