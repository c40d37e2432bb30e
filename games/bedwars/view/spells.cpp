#include "games/bedwars/view/spells.hpp"

#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/sound/sounds.hpp"
#include "games/bedwars/view/bursts.hpp"
#include "games/bedwars/view/missiles.hpp"
#include "games/bedwars/view/models/furniture.hpp"
#include "games/bedwars/view/models/spells.hpp"

namespace bedwars {
namespace {

constexpr std::uint32_t song_green = 0x7dffc4;
constexpr std::uint32_t song_lilac = 0xd4b3ff;

/// Each is heard as it is cast or, if it has a delay, as it lands.
constexpr sim::Table<Evolution, Sound> spell_sounds{
    {Evolution::fire_twister, Sound::gale},    {Evolution::glacier, Sound::freeze},
    {Evolution::thunderstorm, Sound::thunder}, {Evolution::moon_cleaver, Sound::cleave},
    {Evolution::bolster_ring, Sound::boing},   {Evolution::bat_swarm, Sound::squeak},
    {Evolution::meteors, Sound::boom},         {Evolution::lullaby, Sound::chime},
    {Evolution::bombardment, Sound::flump}};

/// How far it is through its fall, 0..1.
float fallen_share(Evolution weapon, float age) {
  return progress(age, 0, static_cast<float>(tuning::evolutions[weapon].delay));
}

Vec3 shell_at(const Relief& relief, const Spell& shell, float flown) {
  return mix(relief.over(shell.origin, 1), relief.over(shell.position, 0.4F), flown) +
         up * (4 * hump(flown));
}

}  // namespace

Spells::Spells(Stage& stage) : stage_(stage) {
  Frame& frame = stage.effects.frame;
  const Finish solid = shadowless();
  const Finish blended = shadowless(Material::veil, 6);
  meshes_ = {{Evolution::fire_twister, frame.add_mesh(twister_model(), blended)},
             {Evolution::glacier, frame.add_mesh(ice_spikes(), solid)},
             {Evolution::thunderstorm, frame.add_mesh(storm_cloud(), solid)},
             {Evolution::moon_cleaver, frame.add_mesh(cleaver_model(), blended)},
             {Evolution::bolster_ring, frame.add_mesh(bolster_model(), solid)},
             {Evolution::bat_swarm, frame.add_mesh(bat_model(), solid)},
             {Evolution::meteors, frame.add_mesh(kernel_model(), solid)},
             {Evolution::lullaby, frame.add_mesh(note_model(), blended)},
             {Evolution::bombardment, frame.add_mesh(pillow(), solid)}};
}

void Spells::shed(const Spell& spell) {
  Particles& particles = stage_.effects.particles;
  sim::Random& random = stage_.effects.random;
  const float radius = spell_radius(spell.weapon, static_cast<float>(spell.age));
  const Vec2 out = random.on_circle();
  const Vec3 rim = stage_.relief.over(spell.position + out * radius, 0.6F);
  if (spell.weapon == Evolution::fire_twister && spell.age % 5 == 0) {
    particles.emit(bursts::embers, stage_.relief.over(spell.position + out * 0.8F, 0.4F),
                   lift(sim::perpendicular(out) * 5.0F));
  }
  if (spell.weapon == Evolution::glacier)
    particles.emit(bursts::frost, rim, lift(out * 3.0F), 1.6F);
  if (spell.weapon == Evolution::bat_swarm && spell.age % 6 == 0)
    particles.emit(bursts::moon_dust, rim + up);
  if (spell.weapon == Evolution::bombardment) {
    const float flown = fallen_share(spell.weapon, static_cast<float>(spell.age - 2));
    if (flown < 1) particles.emit(bursts::contrail, shell_at(stage_.relief, spell, flown));
  }
  if (spell.weapon == Evolution::moon_cleaver) particles.emit(bursts::moon_dust, rim);
}

void Spells::land(const Spell& spell) {
  Effects& effects = stage_.effects;
  const Vec3 at = stage_.relief.over(spell.position, 0.4F);
  if (spell.weapon == Evolution::thunderstorm) {
    effects.particles.emit(bursts::clang, at, {}, 1.5F);
  } else if (spell.weapon == Evolution::meteors) {
    effects.particles.emit(bursts::popcorn, at, {}, 1.5F);
    effects.particles.emit(bursts::popcorn, at);
    effects.camera.shake(0.35F);
  } else {
    effects.particles.emit(bursts::down, at);
  }
  effects.speaker.play_at(spell_sounds[spell.weapon], at, {.volume = 0.6F, .rest = 20});
}

void Spells::follow(const State& state, std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.what != EventKind::spell_cast) continue;
    const auto weapon = static_cast<Evolution>(event.subject);
    if (tuning::evolutions[weapon].delay == 0)
      stage_.effects.speaker.play(spell_sounds[weapon],
                                  {.volume = 0.6F, .variety = 0.03F, .rest = 20});
  }
  // The clock stands still while a perk is picked, and so do the spells.
  if (std::exchange(followed_, state.clock) == state.clock) return;
  for (const Spell& spell : state.spells) {
    shed(spell);
    if (spell.age > 0 && spell.age == tuning::evolutions[spell.weapon].delay) land(spell);
  }
}

void Spells::draw_twister(const Canvas& canvas, const Sight& sight) const {
  const float width = sight.radius * 0.8F * sight.presence;
  Place funnel = place(stage_.relief.over(sight.at), yaw(sight.age * -0.32F), {width, 4, width});
  funnel.y += lift(sim::from_heading(sight.age * 0.09F) * 0.6F);
  canvas.frame.draw(meshes_[Evolution::fire_twister], funnel, {.alpha = sight.presence});
  stage_.floor.dashes(sight.at, sight.radius * sight.presence,
                      {.count = 10, .from = sight.age * -0.12F, .half_width = 0.09F},
                      {0xffc23d, 0.8F * sight.presence});
}

void Spells::draw_glacier(const Canvas& canvas, const Sight& sight) const {
  const float fading = progress(sight.life, 1, 0.8F);
  stage_.floor.disc(sight.at, sight.radius, {0xc9f4ff, 0.4F * fading});
  stage_.floor.band(sight.at, sight.radius - 0.7F, sight.radius, {0xf0fdff, 0.75F * fading});
  const int clumps = 6 + static_cast<int>(tuning::evolutions[Evolution::glacier].radius * 3);
  for (int clump = 0; clump < clumps; ++clump) {
    const float heading = tau * ratio(clump, clumps);
    const float lags = clump % 2 == 0 ? 0 : 0.5F;
    const float size = (1.35F - lags) * fading * progress(sight.radius, 0.5F, 3.5F) + 0.01F;
    const Vec2 at = sight.at + sim::from_heading(heading) * (sight.radius - lags);
    canvas.frame.draw(meshes_[Evolution::glacier],
                      place(stage_.relief.over(at), yaw(heading), size));
  }
}

void Spells::draw_thunder(const Canvas& canvas, const Sight& sight) const {
  const Vec3 ground = stage_.relief.over(sight.at);
  const Vec3 cloud = ground + Vec3{0.4F, 5.5F, -1.6F};
  const float fading = 1 - sim::square(sight.life);
  canvas.frame.draw(meshes_[Evolution::thunderstorm], place(cloud, {}, std::sqrt(fading) + 0.01F));
  draw_lightning(
      stage_, cloud,
      mix(cloud, ground, std::max(0.1F, fallen_share(Evolution::thunderstorm, sight.age))),
      0.3F * fading, sight.spell.id);
  stage_.floor.disc(sight.at, sight.radius * ease_out(sight.life), {0xbfeaff, 0.7F * fading});
}

void Spells::draw_cleaver(const Canvas& canvas, const Sight& sight) const {
  constexpr int echoes = 3;
  for (int echo = echoes; echo >= 0; --echo) {
    const auto behind = static_cast<float>(echo);
    const Vec2 at = sight.at - sight.spell.way * (0.7F * behind * sight.presence);
    const float size = sight.radius * mix(0.5F, 1.0F, sight.presence) * (1 - 0.07F * behind);
    canvas.frame.draw(meshes_[Evolution::moon_cleaver],
                      place(stage_.relief.over(at, 1.3F), yaw(sim::heading_of(sight.spell.way)),
                            {size, 1, size * 0.8F}),
                      {.alpha = sight.presence * (echo == 0 ? 0.95F : 0.3F / behind)});
  }
}

void Spells::draw_bolster(const Canvas& canvas, const Sight& sight) const {
  const float heading = sim::heading_of(sight.spell.way);
  canvas.frame.draw(
      meshes_[Evolution::bolster_ring],
      place(stage_.relief.over(sight.at, 0.7F), yaw(heading + pi / 2) * pitch(sight.age * -0.25F),
            sight.radius * 1.1F * sight.presence + 0.01F));
  // Its track, behind it.
  constexpr int pieces = 40;
  stage_.floor.dashes(sight.at - sight.spell.way * tuning::spell_orbit, tuning::spell_orbit,
                      {.count = pieces,
                       .shown = 4,
                       .from = heading + 4 * tau / pieces,
                       .half_width = 0.5F,
                       .cover = 0.8F},
                      {0xdcefff, 0.3F * sight.presence});
}

void Spells::draw_bat(const Canvas& canvas, const Sight& sight) const {
  const float beat = sim::sin(sight.age * 0.6F + static_cast<float>(sight.spell.id));
  const float size = 1.2F * sight.presence + 0.01F;
  const Vec3 at = stage_.relief.over(sight.at, 1.9F - 0.15F * beat);
  canvas.frame.draw(meshes_[Evolution::bat_swarm],
                    place(at, yaw(sim::heading_of(sight.spell.way)),
                          Vec3{0.9F - 0.2F * beat, 1 + 0.7F * beat, 1} * size));
}

void Spells::draw_meteor(const Canvas& canvas, const Sight& sight) const {
  constexpr Vec3 sky{-5, 11, -1};
  const float fallen = fallen_share(Evolution::meteors, sight.age);
  const float burst = progress(sight.age, tuning::evolutions[Evolution::meteors].delay,
                               tuning::evolutions[Evolution::meteors].life);
  const Vec3 at = stage_.relief.over(sight.at, 0.5F) + sky * (1 - fallen);
  const float size =
      fallen < 1 ? 0.85F : 1.7F * ease_out(progress(burst, -0.1F, 0.3F)) * progress(burst, 1, 0.6F);
  canvas.frame.draw(meshes_[Evolution::meteors],
                    place(at, yaw(sight.age * 0.05F) * roll(6 * (1 - fallen)), size + 0.01F));
  if (fallen < 1) {
    stage_.floor.beam(at, at + sky * 0.42F, 0.5F, {0xffb02e, 0.5F});
    stage_.floor.beam(at, at + sky * 0.3F, 0.25F, {0xfff6c8, 0.85F});
    return stage_.floor.disc(sight.at, fallen, {hue::ink, 0.25F});
  }
  const float spread = sight.radius * ease_out(burst);
  stage_.floor.band(sight.at, spread * burst, spread, {0xffe98a, 0.8F * (1 - burst)});
}

void Spells::draw_song(const Canvas& canvas, const Sight& sight) const {
  constexpr int staff_lines = 4;
  constexpr int notes = 14;
  for (int line = 0; line < staff_lines; ++line) {
    const float radius = sight.radius - 0.32F * static_cast<float>(line);
    stage_.floor.band(sight.at, radius - 0.08F, radius, {song_green, 0.85F * sight.presence});
  }
  for (int note = 0; note < notes; ++note) {
    const float heading = tau * ratio(note, notes) + sight.life;
    const float sway = sim::sin(sight.age * 0.2F + static_cast<float>(note) * 2);
    const Vec3 at = stage_.relief.over(sight.at + sim::from_heading(heading) * sight.radius,
                                       1.6F + 0.4F * sway);
    canvas.frame.draw(
        meshes_[Evolution::lullaby],
        canvas.lens.billboard(at, 0.95F * progress(sight.radius, 0, 2.5F), 0.25F * sway),
        {.tint = rgb(note % 2 == 0 ? song_green : song_lilac), .alpha = sight.presence});
  }
}

void Spells::draw_shell(const Canvas& canvas, const Sight& sight) const {
  const float flown = fallen_share(Evolution::bombardment, sight.age);
  if (flown < 1) {
    canvas.frame.draw(
        meshes_[Evolution::bombardment],
        place(shell_at(stage_.relief, sight.spell, flown), pitch(flown * 7) * roll(0.4F), 1.9F),
        {.tint = rgb(0x62b6ff)});
    return stage_.floor.dashes(sight.at, sight.radius * (1 - 0.5F * flown), {.count = 8},
                               {0x62b6ff, 0.9F});
  }
  const float burst = progress(sight.age, tuning::evolutions[Evolution::bombardment].delay,
                               tuning::evolutions[Evolution::bombardment].life);
  const float spread = sight.radius * ease_out(burst);
  stage_.floor.band(sight.at, spread * burst, spread, {0x8fd0ff, 0.85F * (1 - burst)});
}

void Spells::draw(const Canvas& canvas, const State& state, float lag) const {
  using Painter = void (Spells::*)(const Canvas&, const Sight&) const;
  constexpr sim::Table<Evolution, Painter> painters{
      {Evolution::fire_twister, &Spells::draw_twister},
      {Evolution::glacier, &Spells::draw_glacier},
      {Evolution::thunderstorm, &Spells::draw_thunder},
      {Evolution::moon_cleaver, &Spells::draw_cleaver},
      {Evolution::bolster_ring, &Spells::draw_bolster},
      {Evolution::bat_swarm, &Spells::draw_bat},
      {Evolution::meteors, &Spells::draw_meteor},
      {Evolution::lullaby, &Spells::draw_song},
      {Evolution::bombardment, &Spells::draw_shell}};
  constexpr float coming_ticks = 7;
  if (state.ending != Ending::none) return;
  for (const Spell& spell : state.spells) {
    const tuning::EvolutionRow& row = tuning::evolutions[spell.weapon];
    const float age = std::max(0.0F, static_cast<float>(spell.age) - lag);
    const auto life = static_cast<float>(row.life);
    const Vec2 velocity = row.flight == tuning::Flight::orbits
                              ? sim::perpendicular(spell.way) * row.speed + state.hero.velocity
                              : spell.way * row.speed;
    const Sight sight{.spell = spell,
                      .at = spell.position - velocity * (lag * sim::tick_seconds),
                      .age = age,
                      .life = age / life,
                      .radius = spell_radius(spell.weapon, age),
                      .presence = progress(std::min(age, life - age), 0, coming_ticks)};
    if (canvas.lens.sees(lift(sight.at), sight.radius + 6))
      (this->*painters[spell.weapon])(canvas, sight);
  }
}

}  // namespace bedwars
