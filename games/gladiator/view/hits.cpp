#include "games/gladiator/view/hits.hpp"

#include "games/gladiator/rules/reckoning.hpp"
#include "games/gladiator/sound/sounds.hpp"
#include "games/gladiator/view/bursts.hpp"

namespace gladiator {
namespace {

constexpr int impact_buzz_ms = 50;
/// A blow that takes this percentage of his health shakes the screen.
constexpr int heavy_damage = 10;

void explode(const Feedback& hands, int mark) {
  const Vec3 at = hands.cast[mark].chest();
  hands.effects.particles.emit(bursts::fireball, at);
  hands.effects.particles.emit(bursts::glare, at, {}, 2.5F);
  hands.effects.speaker.play(Sound::blast);
  hands.effects.camera.shake(0.8F);
}

/// A foe's blow falls on every cell that it marked, whoever stands there.
void strike_ground(const Feedback& hands, const Run& run, int mark) {
  scene::Effects& effects = hands.effects;
  const Foe& foe = run.fight.foes[mark];
  const MoveFacts& move = facts_of(foe.move);
  const bool fiery = move.inflicts == Status::burn || foe.move == Move::blast;
  const bool uncanny = sim::is_among(foe.move, Move::hex, Move::drain, Move::wail, Move::doom);
  const bool great = move.share * move.hits >= great_blow;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (!covers(foe.aim, cell)) continue;
    const Vec3 at = spot_at(run, cell_centres[cell].x, 0.5F) + scene::up * 0.08F;
    effects.particles.emit(fiery ? bursts::blaze : uncanny ? bursts::hexing : bursts::scuff, at);
    effects.particles.emit(bursts::shockwave, at, {}, great ? 0.8F : 0.45F);
  }
  if (fiery) effects.speaker.play(Sound::burn);
  if (foe.move == Move::blast) explode(hands, mark);
  if (!great) return;
  effects.speaker.play(Sound::fall);
  effects.camera.shake(0.45F);
}

void show_miss(const Feedback& hands, int who) {
  say(hands, who, who == hero ? "Dodged" : "Miss", hue::paper, 0.4F);
  hands.cast[who].recoil(who == hero ? -0.2F : 1.1F, 0);
  hands.cast[who].gesture(who == hero ? Motion::block : Motion::hop, 20);
}

/// Bleeding, burning, or the price of a deal.
void show_toll(const Feedback& hands, const Event& event) {
  Figure& figure = hands.cast[event.who];
  const Vec3 at = figure.chest() + Vec3{0, 0, 0.9F};
  const bool burns = event.blow == Blow::burn;
  const std::string cause = burns ? "Burn " : event.blow == Blow::bleed ? "Bleed " : "";
  say(hands, event.who, cause + (event.who == hero ? "-" : "") + std::to_string(event.amount),
      burns ? hue::ember : hue::wound, 0.42F);
  hands.effects.particles.emit(burns ? bursts::blaze : bursts::blood, at);
  hands.effects.speaker.play_at(burns ? Sound::burn : Sound::bleed, at);
  figure.recoil(0, 0.5F);
  if (event.blow == Blow::toll) figure.gesture(Motion::hit, 26);
}

void tell_damage(const Feedback& hands, const Event& event, float force) {
  const std::string number = std::to_string(event.amount);
  switch (event.blow) {
    case Blow::timed: say(hands, event.who, "Critical " + number + "!", hue::gold, 0.5F); break;
    case Blow::blocked: say(hands, event.who, "Blocked " + number, hue::steel, 0.42F); break;
    case Blow::friendly: say(hands, event.who, "Friendly " + number + "!", hue::gold, 0.38F); break;
    case Blow::riposte: say(hands, event.who, "Riposte " + number, hue::steel, 0.46F); break;
    default: say(hands, event.who, number, hue::paper, 0.35F + 0.3F * force);
  }
}

void scatter_debris(const Feedback& hands, Vec3 at, BodyType hide, bool rings, float force) {
  scene::Effects& effects = hands.effects;
  const scene::Burst& debris = rings                      ? bursts::steel_sparks
                               : hide == BodyType::bones  ? bursts::splinters
                               : hide == BodyType::spirit ? bursts::witchery
                                                          : bursts::ichor;
  effects.particles.emit(debris, at, {2, 0, 0}, force);
  effects.particles.emit(bursts::smack, at, {}, force);
  if (!rings) effects.particles.emit(bursts::sparks, at, {2, 0, 0}, force);
  const Sound sound = rings ? Sound::clang : hide == BodyType::bones ? Sound::crunch : Sound::thud;
  effects.speaker.play_at(sound, at, {.pitch = force >= 1.5F ? 0.85F : 1});
}

void hit_foe(const Feedback& hands, const Run& run, const Event& event) {
  scene::Effects& effects = hands.effects;
  Figure& figure = hands.cast[event.who];
  const BodyType hide = facts_of(run.fight.foes[event.who].kind).hide;
  const Vec3 at = figure.chest() + Vec3{-0.25F, 0, 0.9F};
  const bool blocked = event.blow == Blow::blocked;
  const bool critical = event.blow == Blow::timed;
  const bool heavy = (critical || event.blow == Blow::plain) && run.deed == Deed::heavy &&
                     build_of(run).handling.heavy_hits == 1;
  const float force = blocked ? 0.5F : 1 + (critical ? 0.4F : 0) + (heavy ? 0.5F : 0);
  const float away = hands.cast[event.by].position().x > figure.position().x ? -1 : 1;
  tell_damage(hands, event, force);
  figure.recoil(away * 0.88F * force / figure.height(), blocked ? 0.4F : 1);
  figure.gesture(blocked ? Motion::block : Motion::hit, 26);
  scatter_debris(hands, at, hide, blocked || hide == BodyType::armoured, force);
  if (event.blow == Blow::riposte) {
    hands.cast[hero].gesture(Motion::strike, 34, models::wound_up + 0.08F);
    const float gap = figure.position().x - hands.cast[hero].position().x;
    hands.cast[hero].recoil(std::clamp(gap - 2, 0.3F, 4.0F) * 0.7F, 0);
    effects.speaker.play(Sound::swing);
  }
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

void hit_hero(const Feedback& hands, const Run& run, const Event& event) {
  scene::Effects& effects = hands.effects;
  Figure& figure = hands.cast[hero];
  const Vec3 at = figure.chest() + Vec3{0.35F, 0, 0.9F};
  const bool turned = event.blow != Blow::plain;
  const bool parried = event.blow == Blow::timed || event.blow == Blow::perfect;
  const bool grievous = event.amount >= percent(build_of(run).most_health, heavy_damage);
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
}

}  // namespace

void show_damage(const Feedback& hands, const Run& run, const Event& event) {
  // Each blow of a foe's tells of him once, whether or not it finds him.
  if (event.who == hero && event.by != hero) strike_ground(hands, run, event.by);
  if (event.blow == Blow::missed) {
    show_miss(hands, event.who);
  } else if (sim::is_among(event.blow, Blow::bleed, Blow::burn, Blow::toll)) {
    show_toll(hands, event);
  } else {
    (event.who == hero ? hit_hero : hit_foe)(hands, run, event);
  }
  if (event.who != hero || !is_lost(build_of(run), run.fight)) return;
  hands.cast[hero].fall();
  hands.pace.slow(0.9, 0.3);
}

}  // namespace gladiator
