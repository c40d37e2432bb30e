#include "games/tubbyverse/view/reactions.hpp"

#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/rules/match_setup.hpp"
#include "games/tubbyverse/sound/sounds.hpp"
#include "games/tubbyverse/view/bursts.hpp"
#include "games/tubbyverse/view/models/pickups.hpp"
#include "games/tubbyverse/view/outfit.hpp"
#include "games/tubbyverse/view/threats.hpp"

namespace tubbyverse {
namespace {

using namespace scene;

constexpr sim::Table<Element, Sound> element_sounds{
    {Element::spirit, Sound::chime},  {Element::fire, Sound::burn},
    {Element::ice, Sound::freeze},    {Element::lightning, Sound::zap},
    {Element::water, Sound::splash},  {Element::wind, Sound::dash},
    {Element::earth, Sound::thud},    {Element::nature, Sound::heal},
    {Element::light, Sound::chime},   {Element::shadow, Sound::burn},
    {Element::poison, Sound::splash}, {Element::sound, Sound::chime},
    {Element::charm, Sound::heal}};

/// Of a family's swing or shot, and of its blow.
struct Voice {
  Sound swing{};
  Sound hit{};
  float pitch = 1;
};

constexpr sim::Table<Family, Voice> voices{{Family::blade, {Sound::swing, Sound::cut}},
                                           {Family::heavy, {Sound::heavy_swing, Sound::hit, 0.78F}},
                                           {Family::polearm, {Sound::thrust, Sound::hit, 1.1F}},
                                           {Family::fists, {Sound::swing, Sound::punch, 1.25F}},
                                           {Family::ranged, {Sound::twang, Sound::arrow_hit}}};

/// The share of the screen's height that the HUD takes at the top.
constexpr float hud_share = 0.24F;
/// A smaller heal, such as a hit's feed, shows as a spark and no number.
constexpr float least_told_heal = 5;

std::string rounded(float amount) { return std::to_string(std::max(1L, std::lround(amount))); }

/// One event, with what every reaction to it needs.
struct Scene {
  Effects& effects;
  const State& state;
  const Event& event;
  cabinet::Pace& pace;
  const Fighter& fighter = state.fighters[std::max(0, event.seat)];
  const Entrant& entrant = state.setup.entrants[std::max(0, event.seat)];
  const Vec3 feet =
      event.seat == nobody ? lift(event.place) : lift(fighter.position, fighter.height);
  const bool is_player = event.seat != nobody && entrant.person;
  /// Between CPUs in a crowd, things are quieter and stop no clock.
  const bool personal = is_player || state.seats() == 2 ||
                        (event.cause.by != nobody && state.setup.entrants[event.cause.by].person);

  void play(Sound sound, float pitch = 1) const {
    effects.speaker.play_at(sound, feet, {.volume = personal ? 1 : 0.5F, .pitch = pitch});
  }
  void emit(const Burst& burst, float height, float scale = 1) const {
    effects.particles.emit(burst, feet + up * height, {}, scale);
  }
  void write(std::string words, std::uint32_t color, float size, float seconds,
             float height) const {
    // Among several it starts clear of the first player, whose body and mark it must not cover.
    const float scale = is_crowd(state.setup) ? 0.75F : 1;
    const float aside = fighter.position.x - state.fighters[0].position.x;
    const float side = (aside != 0 ? aside : fighter.velocity.x) < 0 ? -1 : 1;
    const float room = 1.1F + 0.27F * size * scale * static_cast<float>(words.size());
    const Vec3 shift = state.seats() > 2 ? Vec3{side * std::max(0.0F, room - std::abs(aside)), 0, 0}
                                         : lift(sim::limit(fighter.velocity * 0.3F, 1));
    effects.floaters.add(std::move(words), feet + up * height + shift, rgb(color), size * scale,
                         seconds * scale, state.seats() > 2 ? 0.5F : 1);
  }
  void count(std::string number, std::uint32_t color, float size, float seconds = 0.7F) const {
    write(std::move(number), color, size, seconds, 1.7F);
  }
  /// Words go above the numbers, and above what they tell of.
  void say(std::string words, std::uint32_t color, float size, float seconds = 0.7F) const {
    write(std::move(words), color, size, seconds, 3);
  }

  void hit() const {
    const bool heavy = event.cause.attack != Attack::strike;
    const bool grand = sim::is_among(event.cause.attack, Attack::finisher, Attack::smash);
    const Vec3 away = lift(-sim::from_heading(fighter.heading));
    effects.particles.emit(bursts::smack, feet + up * 1.15F - away * 0.5F, {},
                           (heavy ? 1.15F : 0.75F) * (is_crowd(state.setup) ? 0.65F : 1));
    effects.particles.emit(bursts::sparks, feet + up * 1.1F, away * 4.0F, heavy ? 1.3F : 1);
    if (is_quick(event.cause.attack)) {
      const Voice& voice = voices[state.setup.entrants[event.cause.by].family];
      play(voice.hit, voice.pitch * (1 + 0.1F * static_cast<float>(event.cause.index)));
    }
    if (heavy) play(event.cause.attack == Attack::smash ? Sound::smash : Sound::heavy_hit);
    if (!personal) return;
    count(rounded(event.amount),
          entrant.person ? hue::danger
          : heavy        ? hue::gold
                         : hue::paper,
          grand   ? 0.95F
          : heavy ? 0.75F
                  : 0.58F);
    pace.freeze(grand ? 10 : heavy ? 6 : 3);
    effects.camera.shake(grand ? 0.9F : heavy ? 0.52F : 0.3F);
    effects.speaker.buzz(heavy ? 35 : 14);
  }

  void begin_move() const {
    if (entrant.family == Family::ranged && is_quick(event.cause.attack)) play(Sound::draw);
    if (!is_cast(event.cause.attack)) return;
    const bool grand = event.cause.attack == Attack::finisher;
    play(grand ? Sound::finisher_charge : Sound::charge);
    if (!grand) return;
    if (personal || is_threat(state, event.seat)) name_move(entrant.finisher + "!!", 0.85F);
    if (personal) pace.slow(0.45, 0.5);
  }

  void name_move(std::string name, float size) const {
    // It keeps clear of the player's mark, of the HUD, and of where the move is going.
    const bool marked = state.seats() > 2 || state.setup.entrants.back().person;
    const bool goes_up =
        move_of(state.setup, event.cause).reach > 0 && sim::cos(fighter.heading) < -0.4F;
    const Vec3 above = feet + up * (marked ? 4.6F : 2.5F * entrant.look.size);
    const Viewport& viewport = effects.frame.viewport;
    const Lens lens(effects.camera.at(1, 0, viewport), viewport);
    const bool below = goes_up || lens.project(above).y < hud_share * viewport.height;
    effects.floaters.add(std::move(name), below ? feet + Vec3{0, 0, 2} : above,
                         sunlit(rgb(element_hues[entrant.element]), 2), marked ? size * 0.7F : size,
                         1, marked || below ? 0.3F : 1);
  }

  void swing() const {
    const Voice& voice = voices[entrant.family];
    const bool light = event.cause.attack == Attack::strike;
    play(voice.swing, voice.pitch * (light ? 1 : 0.85F));
    if (light || entrant.family == Family::ranged) return;
    play(Sound::heavy_swing);
    if (entrant.family != Family::heavy) return;
    const Vec3 struck = feet + lift(sim::from_heading(fighter.heading) * 1.7F, 0.1F);
    effects.particles.emit(bursts::scuff, struck);
    effects.particles.emit(bursts::ripple, struck);
    play(Sound::thud);
    if (personal) effects.camera.shake(0.35F);
  }

  void loose() const {
    if (event.cause.attack == Attack::thrown) return play(Sound::toss);
    if (!is_cast(event.cause.attack)) return swing();
    if (personal && event.cause.attack == Attack::skill && !is_crowd(state.setup))
      name_move(entrant.skill + "!", 0.58F);
    switch (shape_of(entrant, event.cause.attack)) {
      case Shape::projectile: return play(Sound::bolt);
      case Shape::rush: return play(Sound::rush);
      case Shape::trap: return play(Sound::toss, 0.8F);
      case Shape::burst: return;
    }
  }

  void begin_wave() const {
    const bool grand = event.cause.attack == Attack::finisher;
    if (is_cast(event.cause.attack)) {
      play(grand ? Sound::finisher : Sound::shockwave);
      play(element_sounds[element_of(state.setup, event.cause)]);
      emit(bursts::turf[state.setup.arena], 0.1F, 1.6F);
    } else {
      const bool vent = event.cause.by == nobody;
      play(Sound::blast, vent ? 0.8F : 1);
      emit(bursts::geyser, 0.2F, vent ? 1 : 0.6F);
      emit(bursts::soot, 0.8F);
    }
    effects.camera.shake(grand ? 0.8F : personal ? 0.42F : 0.2F);
  }

  void end_shot() const {
    const bool thrown = event.cause.attack == Attack::thrown;
    if (move_of(state.setup, event.cause).ring > 0) return emit(bursts::smack, 1, 1.6F);
    if (!thrown && event.cause.by != nobody) return emit(bursts::dust, 1, 1.5F);
    const bool jar = thrown && sim::all_of<Toy>[event.cause.index] == Toy::jar;
    emit(jar ? bursts::shards : bursts::slush, 0.7F, thrown ? 1 : 2);
    play(jar ? Sound::shatter : Sound::splat);
  }

  void block() const {
    const Vec3 ahead = lift(sim::from_heading(fighter.heading));
    effects.particles.emit(bursts::tinted(bursts::sparks, hue::sky), feet + up * 1.1F + ahead,
                           ahead * 3.0F);
    effects.particles.emit(bursts::tinted(bursts::smack, hue::sky), feet + up * 1.2F + ahead, {},
                           1.3F);
    play(Sound::block);
    if (!personal) return;
    say("Block!", hue::sky, 0.6F);
    pace.freeze(4);
  }

  void break_guard() const {
    Burst panes = bursts::tinted(bursts::shards, hue::sky);
    panes.other_color = hue::paper;
    emit(panes, 1.3F, 1.5F);
    play(Sound::guard_break);
    if (personal) say("Guard break!", hue::gold, 0.66F, 1);
  }

  void heal() const {
    emit(bursts::tinted(bursts::wisp, hue::health), 1, 1.4F);
    if (personal && event.amount >= least_told_heal)
      count("+" + rounded(event.amount), hue::health, 0.62F, 1);
  }

  void smart() const {
    const auto radius = ring_radius(state);
    const bool outside = radius && sim::length(fighter.position) > *radius;
    emit(bursts::tinted(bursts::wisp, outside ? hue::gloom : hue::danger), 1.2F, 1.8F);
    if (!is_player) return;
    effects.speaker.play(Sound::sting, {.rest = sim::ticks(0.35)});
    if (!outside) return count("1", hue::danger, 0.4F, 0.5F);
    if (state.clock % sim::ticks(2) < ring_period) say("Get inside!", hue::gloom, 0.55F, 1);
  }

  void rouse() const {
    emit(bursts::geyser, 0.3F);
    emit(bursts::tinted(bursts::ripple, hue::danger), 0.1F, 3.5F);
    effects.speaker.play(Sound::roar, {.variety = 0});
    effects.camera.shake(1);
    pace.slow(0.6, 0.35);
  }

  void knock_out() const {
    effects.speaker.play(Sound::knockout);
    emit(bursts::smack, 1.1F, 2.6F);
    emit(bursts::sparks, 1.1F, 1.8F);
    emit(bursts::ripple, 0.1F, 2);
    effects.camera.shake(personal ? 0.85F : 0.5F);
    if (state.phase == Phase::over) return pace.slow(1.9, 0.27);
    say("K.O.", hue::gold, personal ? 0.95F : 0.65F, 1.1F);
    if (personal) pace.slow(0.75, 0.3);
  }

  void pick_up() const {
    const Loot& loot = state.setup.loot[event.index];
    const std::uint32_t color = models::treasure_color(loot.type);
    emit(bursts::tinted(bursts::glitter, color), 0.6F);
    emit(bursts::tinted(bursts::ripple, color), 0.1F);
    play(loot.stat == Stat::healing ? Sound::heal : Sound::pickup);
    if (loot.stat != Stat::healing && personal) say(bonus_text(loot), hue::gold, 0.38F, 1.1F);
  }
};

}  // namespace

void react(Effects& effects, const State& state, const Event& event, cabinet::Pace& pace) {
  const Scene scene{effects, state, event, pace};
  switch (event.what) {
    case EventKind::line_told: return effects.speaker.play(Sound::line);
    case EventKind::fight_began: return effects.speaker.play(Sound::gong, {.variety = 0});
    case EventKind::braced:
      if (is_threat(state, event.seat)) effects.speaker.play_at(Sound::warning, scene.feet);
      return;
    case EventKind::move_began: return scene.begin_move();
    case EventKind::loosed: return scene.loose();
    case EventKind::wave_began: return scene.begin_wave();
    case EventKind::shot_ended: return scene.end_shot();
    case EventKind::guard_raised: return scene.play(Sound::guard);
    case EventKind::blocked: return scene.block();
    case EventKind::guard_broken: return scene.break_guard();
    case EventKind::charge_began: return scene.play(Sound::charge, 1.3F);
    case EventKind::smash_ready:
      scene.emit(bursts::glint, 1.2F);
      scene.emit(bursts::tinted(bursts::smack, hue::gold), 2.2F, 1.3F);
      return scene.play(Sound::smash_ready);
    case EventKind::interrupted:
      if (scene.personal) scene.say("Counter!", hue::gold, 0.6F, 0.9F);
      return scene.play(Sound::fizzle);
    case EventKind::dashed:
      scene.emit(bursts::turf[state.setup.arena], 0.1F);
      return scene.play(Sound::dash);
    case EventKind::hit: return scene.hit();
    case EventKind::dodged:
      scene.emit(bursts::tinted(bursts::glitter, hue::sky), 0.6F);
      if (scene.personal) scene.say("Dodge!", hue::sky, 0.6F);
      if (scene.entrant.person) pace.slow(0.22, 0.35);
      return scene.play(Sound::dodge);
    case EventKind::smarted: return scene.smart();
    case EventKind::healed: return scene.heal();
    case EventKind::charged:
      scene.emit(bursts::tinted(bursts::ripple, element_hues[scene.entrant.element]), 0.1F, 1.4F);
      return scene.play(Sound::energy_full);
    case EventKind::hit_wall: scene.emit(bursts::sparks, 0.9F); return scene.play(Sound::wall);
    case EventKind::landed: scene.emit(bursts::scuff, 0.1F); return scene.play(Sound::thud);
    case EventKind::knocked_out: return scene.knock_out();
    case EventKind::dropped: return effects.speaker.play(Sound::item_drop);
    case EventKind::picked_up: return scene.pick_up();
    case EventKind::toy_dropped: return effects.speaker.play(Sound::whistle);
    case EventKind::toy_taken:
      scene.emit(bursts::ripple, 0.1F, 0.7F);
      return scene.play(Sound::grab);
    case EventKind::hazard_warned: return effects.speaker.play(Sound::tremor);
    case EventKind::ring_closing: return effects.speaker.play(Sound::toll, {.variety = 0});
    case EventKind::roused: return scene.rouse();
    case EventKind::decided:
      if (state.timed_out) effects.speaker.play(Sound::gong, {.pitch = 0.85F, .variety = 0});
      return;
  }
}

}  // namespace tubbyverse
