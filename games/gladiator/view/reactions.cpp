#include "games/gladiator/view/reactions.hpp"

#include "games/gladiator/rules/combat.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/sound/sounds.hpp"
#include "games/gladiator/view/bursts.hpp"

namespace gladiator {
namespace {

constexpr int impact_buzz_ms = 50;
/// A blow that takes this percentage of his health shakes the screen.
constexpr int heavy_damage = 10;
constexpr scene::SoundOptions exactly{.variety = 0};

/// Words stay below the plates, and on the side away from the blow. `row` stacks them.
void say(const Feedback& hands, int who, std::string words, std::uint32_t color, float size,
         float row = 0) {
  const Figure& figure = hands.cast[who];
  const float height = std::max(0.9F, figure.height() * 0.4F) + row * 0.45F;
  const Vec3 at = figure.position() + Vec3{who == hero ? -0.45F : 0.55F, height, 0};
  hands.effects.floaters.add(std::move(words), at, scene::rgb(color), size, 0.95F, 0.3F);
}

void show_miss(const Feedback& hands, int who) {
  say(hands, who, who == hero ? "Dodged" : "Miss", hue::paper, 0.4F);
  hands.cast[who].recoil(who == hero ? -0.3F : 1.1F, 0);
  hands.cast[who].gesture(Motion::hop, 20);
}

void hit_foe(const Feedback& hands, const State& state, const Event& event) {
  scene::Effects& effects = hands.effects;
  Figure& figure = hands.cast[event.who];
  const BodyType hide = facts_of(state.run.fight.foes[event.who].kind).hide;
  const Vec3 at = figure.chest() + Vec3{-0.25F, 0, 0.9F};
  if (event.blow == Blow::burn) {
    say(hands, event.who, std::to_string(event.amount), hue::ember, 0.42F, -1);
    effects.particles.emit(bursts::rage, at);
    effects.speaker.play_at(Sound::burn, at);
    figure.recoil(0, 0.5F);
    return;
  }
  const bool blocked = event.blow == Blow::blocked;
  const bool critical = event.blow == Blow::timed;
  const bool heavy = event.blow != Blow::stray && state.run.deed == Deed::heavy;
  const float force = blocked ? 0.5F : 1 + (critical ? 0.4F : 0) + (heavy ? 0.5F : 0);
  const std::string number = std::to_string(event.amount);
  if (critical) {
    say(hands, event.who, "Critical " + number + "!", hue::gold, 0.55F);
  } else if (blocked) {
    say(hands, event.who, "Blocked " + number, hue::steel, 0.42F);
  } else {
    say(hands, event.who, number, hue::paper, 0.35F + 0.3F * force);
  }
  figure.recoil(0.55F * force / figure.height() * 1.6F, blocked ? 0.4F : 1);
  figure.gesture(blocked ? Motion::block : Motion::hit, 26);
  const bool rings = blocked || hide == BodyType::armoured;
  const scene::Burst& debris = rings                      ? bursts::steel_sparks
                               : hide == BodyType::bones  ? bursts::splinters
                               : hide == BodyType::spirit ? bursts::witchery
                                                          : bursts::ichor;
  effects.particles.emit(debris, at, {2, 0, 0}, force);
  effects.particles.emit(bursts::smack, at, {}, force);
  if (!rings) effects.particles.emit(bursts::sparks, at, {2, 0, 0}, force);
  effects.speaker.play_at(rings                     ? Sound::clang
                          : hide == BodyType::bones ? Sound::crunch
                                                    : Sound::thud,
                          at, {.pitch = heavy ? 0.85F : 1});
  if (critical) {
    effects.particles.emit(bursts::glare, at);
    effects.speaker.play(Sound::critical);
  }
  if (heavy) {
    effects.particles.emit(bursts::shockwave, figure.position() + scene::up * 0.06F);
    effects.particles.emit(bursts::scuff, figure.position(), {}, 1.3F);
  }
  if (critical || heavy) effects.camera.shake(critical && heavy ? 0.68F : 0.52F);
  effects.speaker.buzz(impact_buzz_ms);
  hands.pace.freeze(critical || heavy ? 6 : 3);
}

void explode(const Feedback& hands, int mark) {
  const Vec3 at = hands.cast[mark].chest();
  hands.effects.particles.emit(bursts::fireball, at);
  hands.effects.particles.emit(bursts::glare, at, {}, 2.5F);
  hands.effects.particles.emit(bursts::shockwave, hands.cast[mark].position(), {}, 2.5F);
  hands.effects.speaker.play(Sound::blast);
  hands.effects.camera.shake(0.8F);
}

void hit_hero(const Feedback& hands, const State& state, const Event& event) {
  scene::Effects& effects = hands.effects;
  Figure& figure = hands.cast[hero];
  const Vec3 at = figure.chest() + Vec3{0.35F, 0, 0.9F};
  const bool turned = event.blow != Blow::plain;
  const bool parried = event.blow == Blow::timed || event.blow == Blow::perfect;
  const Build build = build_of(state.run);
  const bool grievous = event.amount >= percent(build.most_health, heavy_damage);
  const std::string loss = "-" + std::to_string(event.amount);
  if (turned) {
    say(hands, hero, (parried ? "Parry! " : "Blocked ") + loss, hue::steel, 0.46F);
  } else {
    say(hands, hero, loss, hue::wound, grievous ? 0.8F : 0.62F);
  }
  figure.recoil(turned ? -0.3F : grievous ? -0.8F : -0.5F, turned ? 0.3F : 1);
  figure.gesture(turned ? Motion::block : Motion::hit, 26);
  effects.particles.emit(turned ? bursts::steel_sparks : bursts::sparks, at, {-1.5F, 0, 0});
  effects.particles.emit(bursts::smack, at);
  effects.speaker.play_at(turned ? Sound::clang : Sound::hurt, at);
  if (parried) effects.speaker.play(Sound::parry);
  if (grievous) effects.camera.shake(0.6F);
  effects.speaker.buzz(impact_buzz_ms);
  hands.pace.freeze(grievous || parried ? 6 : 3);
  if (state.run.fight.foes[state.run.mark].move == Move::blast) explode(hands, state.run.mark);
  if (!is_lost(build, state.run.fight)) return;
  figure.fall();
  hands.pace.slow(0.9, 0.3);
}

void show_death(const Feedback& hands, const State& state, const Event& event) {
  const Run& run = state.run;
  const Foe& foe = run.fight.foes[event.who];
  Figure& figure = hands.cast[event.who];
  if (foe.move == Move::blast && run.scene == Phase::reply && run.mark == event.who) {
    figure.vanish();
  } else {
    hands.cast.slay(event.who, run.deed == Deed::heavy ? 2.6F : 1.5F);
  }
  if (facts_of(foe.kind).hide == BodyType::bones) hands.effects.speaker.play(Sound::bones);
  hands.effects.speaker.play(Sound::jingle, {.volume = 0.7F});
  if (is_won(run.fight)) hands.pace.slow(is_boss(foe.kind) ? 1.1 : 0.4, 0.3);
}

void show_move(const Feedback& hands, const Run& run) {
  const Move move = run.fight.foes[run.mark].move;
  scene::Speaker& speaker = hands.effects.speaker;
  if (move == Move::howl) speaker.play(Sound::howl);
  if (move == Move::wind_up || move == Move::summon) speaker.play(Sound::roar, {.volume = 0.7F});
  if (move == Move::fuse || move == Move::blast) speaker.play(Sound::fuse);
  if (move == Move::shoot || move == Move::volley || move == Move::aim) speaker.play(Sound::bow);
  if (move == Move::hex || move == Move::drain || move == Move::doom || move == Move::mend) {
    speaker.play(Sound::spell);
  }
  if (move == Move::flurry) speaker.play(Sound::cackle);
}

void show_scene(const Feedback& hands, const Run& run) {
  scene::Speaker& speaker = hands.effects.speaker;
  switch (run.scene) {
    case Phase::muster:
      speaker.play(Sound::horn, exactly);
      speaker.play(is_boss_fight(run) ? Sound::roar : Sound::cackle, {.volume = 0.7F});
      for (int mark = 0; mark < most_foes; ++mark)
        hands.cast[mark].gesture(Motion::roar, 50 + mark * 6);
      break;
    case Phase::deed:
      if (run.deed == Deed::heal) speaker.play(Sound::drink);
      if (run.deed == Deed::defend) speaker.play(Sound::equip);
      break;
    case Phase::reply: show_move(hands, run); break;
    case Phase::cheer:
      speaker.play(Sound::fanfare, exactly);
      speaker.play(Sound::cheer, {.volume = 0.6F});
      break;
    case Phase::halt:
      speaker.play(run.path == Path::rest    ? Sound::campfire
                   : run.path == Path::elite ? Sound::horn
                                             : Sound::chest);
      if (run.path != Path::rest) hands.cast[hero].gesture(Motion::roar, 60);
      break;
    case Phase::won: speaker.play(Sound::triumph, exactly); break;
    case Phase::lost: speaker.play(Sound::defeat, exactly); break;
    default: break;
  }
}

void show_gain(const Feedback& hands, Sound sound) {
  hands.effects.speaker.play(sound);
  hands.effects.particles.emit(bursts::glint, hands.cast[hero].chest() + Vec3{0, 0, 0.8F}, {},
                               1.6F);
  hands.cast[hero].gesture(Motion::admire, 70);
}

void show_gold(const Feedback& hands, int gold, Sound sound) {
  say(hands, hero, "+" + std::to_string(gold), hue::gold, 0.42F, 1.2F);
  hands.effects.particles.emit(bursts::glint, hands.cast[hero].position() + Vec3{0.4F, 0.4F, 0.6F});
  hands.effects.speaker.play(sound, {.variety = 0.15F, .rest = 2});
}

}  // namespace

void react(const Feedback& hands, const State& state, const Event& event) {
  scene::Effects& effects = hands.effects;
  Figure& figure = hands.cast[event.who];
  const Run& run = state.run;
  switch (event.what) {
    case EventKind::entered: show_scene(hands, run); break;
    case EventKind::stepped:
      if (!run.fight.near) figure.gesture(Motion::hop, 18);
      effects.particles.emit(bursts::scuff, figure.position(), {}, 0.7F);
      effects.speaker.play(Sound::footstep);
      break;
    case EventKind::pressed:
      if (event.amount == 0)
        say(hands, run.scene == Phase::deed ? run.mark : hero, "Early", 0xc9c2d6, 0.34F, -1.6F);
      if (event.amount > 0 && run.scene == Phase::reply) figure.gesture(Motion::guard, 24);
      break;
    case EventKind::damaged:
      if (event.blow == Blow::missed) {
        show_miss(hands, event.who);
      } else {
        (event.who == hero ? hit_hero : hit_foe)(hands, state, event);
      }
      if (event.blow == Blow::stray && run.scene == Phase::orders) {
        hands.overlays.launch({.missile = models::Missile::knife, .to = event.who, .flight = 5});
      }
      break;
    case EventKind::healed:
      say(hands, event.who, "+" + std::to_string(event.amount), hue::herb, 0.55F, 1.2F);
      effects.particles.emit(bursts::mending, figure.position() + Vec3{0, 0.5F, 0.6F});
      break;
    case EventKind::slain: show_death(hands, state, event); break;
    case EventKind::broke:
      say(hands, event.who, "Stunned!", hue::ember, 0.42F, -1.6F);
      effects.speaker.play(Sound::clang, {.pitch = 0.7F});
      break;
    case EventKind::summoned:

      effects.particles.emit(bursts::poof, figure.position(), {}, 1.2F);
      break;
    case EventKind::enraged: effects.particles.emit(bursts::rage, figure.chest()); break;
    case EventKind::new_phase:
      figure.gesture(Motion::roar, 70);
      effects.particles.emit(bursts::rage, figure.chest(), {}, 2.4F);
      effects.speaker.play(Sound::roar);
      effects.camera.shake(0.7F);
      break;
    case EventKind::afflicted: say(hands, hero, "Weakened", hue::hex, 0.36F, -1.6F); break;
    case EventKind::ovation:
      show_gold(hands, event.amount, Sound::jingle);
      effects.speaker.play(Sound::cheer);
      for (int handful = 0; handful < 14; ++handful) {
        effects.particles.emit(bursts::petals, figure.home() + Vec3{2, 4.5F, 0});
      }
      break;
    case EventKind::booed: effects.speaker.play(Sound::boo, {.volume = 0.6F}); break;
    case EventKind::picked_up:
      show_gold(hands, event.amount, run.scene == Phase::halt ? Sound::jingle : Sound::coin);
      break;
    case EventKind::bought: show_gain(hands, Sound::anvil); break;
    case EventKind::equipped: show_gain(hands, Sound::equip); break;
    case EventKind::took_relic: show_gain(hands, Sound::relic); break;
    case EventKind::relic_worked:
    case EventKind::tipped: break;
  }
}

void smoulder(const Feedback& hands, const State& state) {
  scene::Effects& effects = hands.effects;
  if (effects.clock % 4 != 0) return;
  const Run& run = state.run;
  const Vec3 forward{0, 0, 0.6F};
  if (run.scene == Phase::cheer) {
    effects.particles.emit(bursts::petals, hands.cast[hero].position() + Vec3{2, 4.6F, 0});
  }
  if (!is_fighting(run.scene)) return;
  if (run.fight.weakened > 0 && effects.clock % 16 == 0) {
    effects.particles.emit(bursts::witchery, hands.cast[hero].chest() + forward);
  }
  for (int mark = 0; mark < most_foes; ++mark) {
    const Foe& foe = run.fight.foes[mark];
    if (!foe.alive()) continue;
    const Figure& figure = hands.cast[mark];
    if (foe.burning > 0) effects.particles.emit(bursts::flame, figure.chest() + forward);
    if (foe.move == Move::fuse || foe.move == Move::blast) {
      effects.particles.emit(bursts::glint, figure.tip(), {}, 0.5F);
    }
    if (foe.move == Move::fade) effects.particles.emit(bursts::mist, figure.position() + forward);
    if (foe.elite && effects.clock % 12 == 0) {
      effects.particles.emit(bursts::flame, figure.position() + forward, {}, 0.8F);
    }
  }
}

}  // namespace gladiator
