#include "games/gladiator/view/reactions.hpp"

#include "games/gladiator/rules/combat.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/sound/sounds.hpp"
#include "games/gladiator/view/bursts.hpp"
#include "games/gladiator/view/hits.hpp"

namespace gladiator {
namespace {

constexpr scene::SoundOptions exactly{.variety = 0};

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
  if (sim::is_among(move, Move::hex, Move::drain, Move::doom, Move::mend, Move::pyre)) {
    speaker.play(Sound::spell);
  }
  if (move == Move::hook) speaker.play(Sound::hook);
  if (move == Move::net) speaker.play(Sound::net);
  if (move == Move::wail) speaker.play(Sound::wail);
  if (move == Move::pounce || move == Move::cleave) speaker.play(Sound::roar, {.pitch = 1.2F});
  if (move == Move::charge || move == Move::gore) speaker.play(Sound::boar);
  if (move == Move::flurry || move == Move::firepot) speaker.play(Sound::cackle);
}

Sound voice_of(const Foe& foe) {
  if (foe.kind == Kind::boar) return Sound::boar;
  if (foe.kind == Kind::wolf || foe.kind == Kind::pack_mother) return Sound::howl;
  if (facts_of(foe.kind).hide == BodyType::spirit) return Sound::wail;
  return is_boss(foe.kind) || foe.kind == Kind::orc ? Sound::roar : Sound::cackle;
}

void show_halt(const Feedback& hands, Path path) {
  constexpr sim::Table<Path, Sound> greetings{{Path::elite, Sound::horn},
                                              {Path::rest, Sound::campfire},
                                              {Path::treasure, Sound::chest},
                                              {Path::merchant, Sound::merchant},
                                              {Path::event, Sound::spell}};
  hands.effects.speaker.play(greetings[path]);
  if (path == Path::elite || path == Path::treasure) hands.cast[hero].gesture(Motion::roar, 60);
}

void show_shove(const Feedback& hands, int mark) {
  Figure& foe = hands.cast[mark];
  hands.cast[hero].gesture(Motion::barge, 56, models::blow_lands - 0.03F);
  hands.cast[hero].recoil(1.1F, 0);
  hands.effects.particles.emit(bursts::smack, foe.chest() + Vec3{-0.4F, 0, 0.9F});
  hands.effects.particles.emit(bursts::scuff, foe.position());
  hands.effects.speaker.play(Sound::shove);
  hands.effects.camera.shake(0.4F);
  foe.recoil(0, 0.7F);
  foe.gesture(Motion::hit, 34);
  foe.slide(22, {0, 1.4F / foe.height(), -0.7F});
}

/// One that goes forward walks. One that goes back hops, behind the other.
void show_change_of_place(Figure& figure, int cells) {
  if (figure.is_sallying()) return;
  if (cells > 0) figure.gesture(Motion::hop, 26);
  figure.slide(cells > 0 ? 24 : 34, {0, 0, cells > 0 ? -0.8F : 0.6F});
}

void show_affliction(const Feedback& hands, const Event& event) {
  struct Telling {
    std::string_view word;
    Sound sound{};
    const scene::Burst* burst = nullptr;
  };
  static constexpr sim::Table<Status, Telling> tellings{
      {Status::bleed, {"Bleeding", Sound::bleed, &bursts::blood}},
      {Status::burn, {"Burning", Sound::burn, &bursts::blaze}},
      {Status::stun, {"Netted", Sound::net, &bursts::scuff}},
      {Status::exposed, {"Exposed", Sound::crunch, &bursts::steel_sparks}},
      {Status::weak, {"Weakened", Sound::spell, &bursts::hexing}}};
  const Telling& telling = tellings[event.status];
  const Vec3 at = hands.cast[event.who].chest() + Vec3{0, 0, 0.9F};
  say(hands, event.who, std::string(telling.word), hue::of_status[event.status], 0.36F, -1.4F);
  hands.effects.particles.emit(*telling.burst, at, {}, 0.8F);
  hands.effects.speaker.play_at(telling.sound, at, {.volume = 0.6F});
}

void show_scene(const Feedback& hands, const Run& run) {
  scene::Speaker& speaker = hands.effects.speaker;
  switch (run.scene) {
    case Phase::muster:
      speaker.play(Sound::horn, exactly);
      speaker.play(voice_of(run.fight.foes[living_target(run.fight, -1)]), {.volume = 0.7F});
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
    case Phase::halt: show_halt(hands, *run.path); break;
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

void say(const Feedback& hands, int who, std::string words, std::uint32_t color, float size,
         float row) {
  const Figure& figure = hands.cast[who];
  const float height = std::max(0.9F, figure.height() * 0.4F) + row * 0.45F;
  // Long ones keep over the body, which may be at the edge of the screen.
  const float aside = words.size() > 4 ? -0.2F : 0.5F;
  const Vec3 at = figure.position() + Vec3{who == hero ? -aside : aside, height, 0};
  hands.effects.floaters.add(std::move(words), at, scene::rgb(color), size, 0.95F, 0.3F);
}

void react(const Feedback& hands, const State& state, const Event& event) {
  scene::Effects& effects = hands.effects;
  Figure& figure = hands.cast[event.who];
  const Run& run = state.run;
  switch (event.what) {
    case EventKind::entered: show_scene(hands, run); break;
    case EventKind::stepped:
      figure.gesture(Motion::hop, 18);
      figure.slide(16, {});
      effects.particles.emit(bursts::scuff, figure.position(), {}, 0.7F);
      effects.speaker.play(Sound::footstep);
      break;
    case EventKind::pushed:
      figure.gesture(Motion::hit, 34);
      figure.slide(12 + 4 * std::abs(event.amount), {0, event.amount > 0 ? 0.4F : 0, 0});
      if (event.amount > 0) effects.speaker.play(Sound::hook);
      break;
    case EventKind::shoved: show_shove(hands, event.who); break;
    case EventKind::moved: show_change_of_place(figure, event.amount); break;
    case EventKind::pressed:
      if (event.amount == 0)
        say(hands, run.scene == Phase::deed ? run.mark : hero, "Early", 0xc9c2d6, 0.34F, -1.6F);
      if (event.amount > 0 && run.scene == Phase::reply) figure.gesture(Motion::guard, 24);
      break;
    case EventKind::damaged:
      show_damage(hands, run, event);
      if (event.blow == Blow::stray && run.scene == Phase::orders && run.fight.cell < near_cell) {
        hands.overlays.launch(
            {.missile = models::Missile::knife, .to = figure.chest(), .flight = 5});
      }
      break;
    case EventKind::healed:
      say(hands, event.who, "+" + std::to_string(event.amount), hue::herb, 0.55F, 1.2F);
      effects.particles.emit(bursts::mending, figure.position() + Vec3{0, 0.5F, 0.6F});
      break;
    case EventKind::slain: show_death(hands, state, event); break;
    case EventKind::broke:
      say(hands, event.who, "Stunned!", hue::gold, 0.42F, -1.4F);
      effects.particles.emit(bursts::glint,
                             figure.position() + Vec3{0, figure.height() * 0.85F, 0.9F}, {}, 2);
      effects.speaker.play(Sound::stun);
      break;
    case EventKind::summoned:
      effects.particles.emit(bursts::poof, figure.position(), {}, 1.2F);
      break;
    case EventKind::enraged: effects.particles.emit(bursts::rage, figure.chest()); break;
    case EventKind::new_phase:
      figure.gesture(Motion::roar, 70);
      effects.particles.emit(bursts::rage, figure.chest(), {}, 2.4F);
      effects.speaker.play(voice_of(run.fight.foes[event.who]));
      effects.camera.shake(0.7F);
      break;
    case EventKind::afflicted: show_affliction(hands, event); break;
    case EventKind::ovation:
      show_gold(hands, event.amount, Sound::jingle);
      effects.speaker.play(Sound::cheer);
      for (int handful = 0; handful < 14; ++handful) {
        effects.particles.emit(bursts::petals, figure.home() + Vec3{2, 4.5F, 0});
      }
      break;
    case EventKind::booed: effects.speaker.play(Sound::boo, {.volume = 0.6F}); break;
    case EventKind::picked_up:
      show_gold(hands, event.amount, run.scene == Phase::road ? Sound::coin : Sound::jingle);
      break;
    case EventKind::paid:
      say(hands, hero, "-" + std::to_string(event.amount), hue::gold, 0.42F, 1.2F);
      effects.speaker.play(Sound::jingle, {.pitch = 0.8F});
      break;
    case EventKind::honed: show_gain(hands, Sound::honing); break;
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
  for (int mark = 0; mark < most_foes; ++mark) {
    const Foe& foe = run.fight.foes[mark];
    if (!foe.alive()) continue;
    const Figure& figure = hands.cast[mark];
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
