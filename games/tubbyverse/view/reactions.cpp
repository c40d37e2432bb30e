#include "games/tubbyverse/view/reactions.hpp"

#include "games/tubbyverse/rules/fight.hpp"
#include "games/tubbyverse/rules/match_setup.hpp"
#include "games/tubbyverse/sound/sounds.hpp"
#include "games/tubbyverse/view/bursts.hpp"
#include "games/tubbyverse/view/models/pickups.hpp"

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

std::string rounded(float amount) { return std::to_string(std::max(1L, std::lround(amount))); }

/// One event, with what every reaction to it needs.
struct Scene {
  Effects& effects;
  const State& state;
  const Event& event;
  cabinet::Pace& pace;
  const Fighter& fighter = state.fighters[std::max(0, event.seat)];
  const Entrant& entrant = state.setup.entrants[std::max(0, event.seat)];
  const Vec3 feet = lift(fighter.position, fighter.height);
  /// Between CPUs in a crowd, things are quieter and stop no clock.
  const bool personal = entrant.person || state.seats() == 2 ||
                        (event.cause.by != nobody && state.setup.entrants[event.cause.by].person);

  void play(Sound sound, float pitch = 1) const {
    effects.speaker.play_at(sound, feet, {.volume = personal ? 1 : 0.5F, .pitch = pitch});
  }
  void emit(const Burst& burst, float height, float scale = 1) const {
    effects.particles.emit(burst, feet + up * height, {}, scale);
  }
  void say(std::string words, std::uint32_t color, float size, float seconds = 0.7F) const {
    effects.floaters.add(std::move(words),
                         feet + up * 1.7F + lift(sim::limit(fighter.velocity * 0.3F, 1)),
                         rgb(color), size, seconds);
  }

  void hit() const {
    const bool heavy = event.cause.attack != Attack::strike;
    const bool grand = event.cause.attack == Attack::finisher;
    const Vec3 away = lift(-sim::from_heading(fighter.heading));
    effects.particles.emit(bursts::smack, feet + up * 1.15F - away * 0.5F, {}, heavy ? 1.5F : 1);
    effects.particles.emit(bursts::sparks, feet + up * 1.1F, away * 4.0F, heavy ? 1.3F : 1);
    play(heavy ? Sound::heavy_hit : Sound::hit, event.cause.index == 1 ? 1.12F : 1);
    if (!personal) return;
    say(rounded(event.amount),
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
    if (!is_cast(event.cause.attack)) return;
    const bool grand = event.cause.attack == Attack::finisher;
    play(grand ? Sound::finisher_charge : Sound::charge);
    if (grand && personal) pace.slow(0.45, 0.5);
  }

  void loose_wave() const {
    const bool grand = event.cause.attack == Attack::finisher;
    play(grand ? Sound::finisher : Sound::shockwave);
    play(element_sounds[entrant.element]);
    emit(bursts::grass, 0.1F, 1.6F);
    if (personal || grand) {
      effects.floaters.add(grand ? entrant.finisher + "!!" : entrant.skill + "!", feet + up * 2.3F,
                           sunlit(rgb(element_hues[entrant.element]), 2), grand ? 0.85F : 0.58F, 1);
    }
    effects.camera.shake(grand ? 0.8F : personal ? 0.42F : 0.2F);
  }

  void knock_out() const {
    effects.speaker.play(Sound::knockout);
    emit(bursts::smack, 1.1F, 2.6F);
    emit(bursts::sparks, 1.1F, 1.8F);
    emit(bursts::ripple, 0.1F, 2);
    effects.camera.shake(personal ? 0.85F : 0.5F);
    if (state.phase == Phase::over) return pace.slow(1.9, 0.27);
    say("K.O.", hue::gold, 0.95F, 1.1F);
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
    case EventKind::braced: return scene.play(Sound::warning);
    case EventKind::move_began: return scene.begin_move();
    case EventKind::loosed:
      if (is_cast(event.cause.attack)) return scene.loose_wave();
      return scene.play(event.cause.attack == Attack::strike ? Sound::swing : Sound::heavy_swing);
    case EventKind::dashed: scene.emit(bursts::grass, 0.1F); return scene.play(Sound::dash);
    case EventKind::hit: return scene.hit();
    case EventKind::dodged:
      scene.emit(bursts::tinted(bursts::glitter, hue::sky), 0.6F);
      if (scene.personal) scene.say("Dodge!", hue::sky, 0.6F);
      if (scene.entrant.person) pace.slow(0.22, 0.35);
      return scene.play(Sound::dodge);
    case EventKind::smarted: return scene.say("1", hue::danger, 0.4F, 0.5F);
    case EventKind::healed: return scene.say("+" + rounded(event.amount), hue::health, 0.62F, 1);
    case EventKind::charged:
      scene.emit(bursts::tinted(bursts::ripple, element_hues[scene.entrant.element]), 0.1F, 1.4F);
      return scene.play(Sound::energy_full);
    case EventKind::hit_wall: scene.emit(bursts::sparks, 0.9F); return scene.play(Sound::wall);
    case EventKind::landed: scene.emit(bursts::scuff, 0.1F); return scene.play(Sound::thud);
    case EventKind::knocked_out: return scene.knock_out();
    case EventKind::dropped: return effects.speaker.play(Sound::item_drop);
    case EventKind::picked_up: return scene.pick_up();
    case EventKind::decided:
      if (state.timed_out) effects.speaker.play(Sound::gong, {.pitch = 0.85F, .variety = 0});
      return;
    default: return;
  }
}

}  // namespace tubbyverse
