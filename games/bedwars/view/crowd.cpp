#include "games/bedwars/view/crowd.hpp"

#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/view/bursts.hpp"
#include "games/bedwars/view/models/furniture.hpp"

namespace bedwars {
namespace {

/// The nearest of those in view get the full model: the more there are, the fewer of them, which
/// bounds the triangles.
constexpr float most_detailed = 44;
constexpr float crowd_too_large_for_detail = 125;
/// Past this many, the rest share a few running poses, which bounds the time.
constexpr std::size_t most_posed = 120;
constexpr int shared_steps = 16;

constexpr std::array weapon_sizes{1.0F, 1.4F, 1.85F};
constexpr float drop_height = 11;

float height_of(const Unit& unit, float blend) {
  if (unit.phase != Phase::parachute &&
      (unit.phase != Phase::charge || unit.move != BossMove::leap)) {
    return 0;
  }
  const float left =
      clamp01((static_cast<float>(unit.timer) + 1 - blend) / static_cast<float>(unit.phase_length));
  if (unit.phase == Phase::charge) return 4 * hump(left);
  // A boss has no parachute: he hangs, and then plummets.
  return drop_height * (is_boss(unit.kind) ? 1.6F * progress(left, 0, 0.3F) : left);
}

/// Where a unit's attack has got to, as `chop` takes it. `was` is where it stood a tick ago.
float attack_time(const Unit& unit, float was) {
  const float done = unit.phase_length > 0 ? 1 - ratio(unit.timer, unit.phase_length) : 0;
  if (unit.phase == Phase::windup) {
    const bool runs_on =
        is_boss(unit.kind) && (unit.move == BossMove::leap || unit.move == BossMove::charge);
    return done * (runs_on ? 0.7F : 1);
  }
  if (unit.phase == Phase::charge) return mix(0.7F, 1.0F, done);
  return unit.phase == Phase::recovery && was > 0 ? 1 + done : 0;
}

void act_out_attack(Pose& pose, const Unit& unit, float time) {
  if (is_boss(unit.kind) && unit.move != BossMove::slam && unit.move != BossMove::leap) {
    (unit.move == BossMove::charge ? thrust : roar)(pose, time);
  } else if (unit.kind == Kind::archer) {
    draw_bow(pose, time);
  } else {
    (unit.kind == Kind::shield || unit.kind == Kind::runner ? thrust : chop)(pose, time);
  }
}

}  // namespace

Crowd::Crowd(Effects& effects, Wardrobe& wardrobe, Fallen& fallen)
    : effects_(effects),
      wardrobe_(wardrobe),
      fallen_(fallen),
      parachute_(effects.frame.add_mesh(parachute())),
      blob_shadow_(effects.frame.add_mesh(halo({{0, 0.42F}, {0.62F, 0.34F}, {1, 0}}, 10),
                                          shadowless(Material::veil, 1))) {}

Crowd::Actor Crowd::enter(const Unit& unit) {
  Actor actor{.unit = unit};
  actor.position.cut_to(unit.at.position);
  actor.heading.cut_to(unit.heading);
  actor.phase.cut_to(static_cast<float>(unit.id % 7));
  actor.gauge.fill = actor.gauge.trail = clamp01(unit.health / unit.max_health);
  return actor;
}

void Crowd::begin(const State& state) {
  actors_.clear();
  for (const Unit& unit : state.units) actors_.emplace_back(enter(unit)).age = sim::ticks(1);
  ending_ = state.ending;
  cheering_ = 0;
}

Crowd::Actor* Crowd::actor_of(int id) {
  const auto found =
      std::lower_bound(actors_.begin(), actors_.end(), id,
                       [](const Actor& actor, int wanted) { return actor.unit.id < wanted; });
  return found != actors_.end() && found->unit.id == id ? &*found : nullptr;
}

void Crowd::update(Actor& actor, const Unit& unit) {
  const float size = statures[unit.kind];
  if (actor.unit.phase == Phase::parachute && unit.phase != Phase::parachute) {
    effects_.particles.emit(bursts::shock_dust, lift(unit.at.position), {}, size * size * 0.7F);
    if (is_boss(unit.kind)) effects_.camera.shake(0.9F);
  }
  actor.unit = unit;
  const float moved = sim::distance(actor.position.now, unit.at.position);
  actor.position.now = unit.at.position;
  actor.heading.now += sim::wrap_angle(unit.heading - actor.heading.now) * 0.4F;
  actor.phase.now += std::min(moved * tau / (stride_metres * size), 0.6F);
  actor.attack.now = attack_time(unit, actor.attack.now);
  if (actor.attack.now < actor.attack.before) actor.attack.settle();
  if ((unit.burn > 0 || unit.chill > 0) && (effects_.clock + unit.id) % 9 == 0) {
    effects_.particles.emit(unit.burn > 0 ? bursts::flame : bursts::frost,
                            lift(unit.at.position, size * 1.3F));
  }
}

void Crowd::fell(const Actor& actor, Vec2 shove) {
  fallen_.add({.mesh = wardrobe_.unit(actor.unit.kind, Detail::crowd),
               .place = place_of(actor, 1),
               .pose = pose_of(actor, 1, 0),
               .shove = shove,
               .stays = is_boss(actor.unit.kind)});
}

void Crowd::follow(const State& state, std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.what != EventKind::unit_hit && event.what != EventKind::unit_defeated) continue;
    Actor* actor = actor_of(event.subject);
    if (actor == nullptr) continue;
    if (event.what == EventKind::unit_defeated) {
      fell(*actor, event.toward);
    } else if (event.source != Source::fire) {
      // No sooner than this, or one under a hail of blows would judder and flicker.
      if (actor->since_hit > 12) actor->since_hit = 0;
      if (actor->since_flash >= sim::ticks(0.5) && event.source != Source::squad)
        actor->since_flash = 0;
    }
  }
  // Units only leave the list or join its end, so one pass pairs them with their actors.
  std::size_t kept = 0;
  // The squad shows its power as foes show their rank: by the size of its weapons.
  const int squad_rank = std::min(2, (state.hero.wares[Ware::squad_power] + 2) / 3);
  for (std::size_t old = 0; old < actors_.size() && kept < state.units.size(); ++old) {
    if (actors_[old].unit.id != state.units[kept].id) continue;
    if (old != kept) actors_[kept] = actors_[old];
    update(actors_[kept], state.units[kept]);
    if (!is_foe(state.units[kept].kind)) actors_[kept].unit.rank = squad_rank;
    ++kept;
  }
  actors_.resize(kept);
  for (const Unit& unit : std::span(state.units).subspan(kept)) actors_.push_back(enter(unit));
  ending_ = state.ending;
}

void Crowd::tick() {
  for (Actor& actor : actors_) {
    const float speed =
        sim::distance(actor.position.before, actor.position.now) * sim::ticks_per_second;
    actor.pace += (progress(speed, 0.4F, 3) - actor.pace) * 0.2F;
    actor.position.settle();
    actor.heading.settle();
    actor.phase.settle();
    actor.attack.settle();
    ++actor.age;
    ++actor.since_hit;
    ++actor.since_flash;
    actor.gauge.tick(actor.unit.health / actor.unit.max_health);
  }
  if (ending_ == Ending::none) return;
  cheering_ = std::min(1.0F, cheering_ + 0.04F);
  for (Actor& actor : actors_) actor.heading.now -= sim::wrap_angle(actor.heading.now) * 0.08F;
  // The losing side drops, one after another.
  const bool foes_lost = ending_ == Ending::victory;
  const auto loser = std::find_if(actors_.begin(), actors_.end(), [&](const Actor& actor) {
    return is_foe(actor.unit.kind) == foes_lost;
  });
  if (loser == actors_.end() || effects_.clock % 4 != 0) return;
  fell(*loser, sim::direction(loser->position.now - flat(effects_.camera.focus())) * 6.0F);
  actors_.erase(loser);
}

Place Crowd::place_of(const Actor& actor, float blend) {
  const float grown = overshoot(progress(static_cast<float>(actor.age) + blend, -3, 14));
  const float size =
      statures[actor.unit.kind] * (1 + 0.07F * static_cast<float>(actor.unit.rank)) * grown;
  const Vec2 front = sim::from_heading(actor.heading.at(blend)) * size;
  return {{front.y, 0, -front.x},
          up * size,
          lift(front),
          lift(actor.position.at(blend), height_of(actor.unit, blend))};
}

Pose Crowd::pose_of(const Actor& actor, float blend, float seconds) const {
  const Unit& unit = actor.unit;
  seconds += static_cast<float>(unit.id % 64) * 0.37F;
  Pose pose = locomotion({.phase = actor.phase.at(blend), .pace = actor.pace, .seconds = seconds});
  if (unit.phase == Phase::parachute) dangle(pose, seconds);
  if (actor.attack.now > 0) act_out_attack(pose, unit, actor.attack.at(blend));
  if (cheering_ > 0) cheer(pose, seconds, cheering_);
  const float reeling = progress(static_cast<float>(actor.since_hit) + blend, 14, 2);
  flinch(pose, reeling * (is_boss(unit.kind) ? 0.25F : 1));
  pose[bone::weapon].scale = Vec3{weapon_sizes[unit.rank]};
  return pose;
}

float Crowd::shared_pose(const Canvas& canvas, const Actor& actor) {
  const bool running = actor.pace > 0.4F;
  const int step =
      running ? static_cast<int>(actor.phase.at(canvas.blend) * (shared_steps / tau)) % shared_steps
              : shared_steps;
  float& made = shared_poses_[actor.unit.rank * (shared_steps + 1) + step];
  if (made < 0) {
    Pose pose = locomotion({.phase = tau * ratio(step, shared_steps), .pace = running ? 1.0F : 0});
    pose[bone::weapon].scale = Vec3{weapon_sizes[actor.unit.rank]};
    made = canvas.frame.add_pose(skin(stickman_skeleton(), pose).used());
  }
  return made;
}

void Crowd::draw_trappings(const Canvas& canvas, const Sighting& sighting, bool near) const {
  const Actor& actor = *sighting.actor;
  const Unit& unit = actor.unit;
  const Vec3 feet = sighting.place.origin;
  const float size = statures[unit.kind];
  if (unit.phase == Phase::parachute && !is_boss(unit.kind))
    canvas.frame.draw(parachute_, sighting.place);
  if (!is_boss(unit.kind) || feet.y > 0) {
    canvas.frame.draw(blob_shadow_, place(lift(flat(feet), 0.07F), {}, size * 0.7F),
                      {.tint = rgb(hue::ink)});
  }
  // A friend's bar shows only once he is badly hurt, which keeps the squad from hiding the hero.
  const bool foe = is_foe(unit.kind);
  if (ending_ != Ending::none || actor.gauge.fill > (!foe ? 0.5F : near ? 1 : 0.99F)) return;
  draw_bar(canvas.frame, canvas.lens, feet + sighting.place.y * 2.15F + up * 0.25F,
           0.15F + size * 0.52F, actor.gauge, rgb(foe ? 0xff4a4a : 0x59b8ff));
}

void Crowd::draw(const Canvas& canvas) {
  const Vec2 focus = flat(canvas.frame.camera.target);
  sightings_.clear();
  for (const Actor& actor : actors_) {
    const float size = statures[actor.unit.kind];
    const bool aloft = actor.unit.phase == Phase::parachute;
    if (!canvas.lens.sees(lift(actor.position.now, size), size * 1.7F + (aloft ? drop_height : 0)))
      continue;
    const float remoteness =
        is_boss(actor.unit.kind) ? 0 : sim::length_squared(actor.position.now - focus);
    sightings_.push_back(
        {&actor, leaning_back(place_of(actor, canvas.blend), canvas.frame.camera), remoteness});
  }
  const auto nearer = [](const Sighting& a, const Sighting& b) {
    return a.remoteness < b.remoteness;
  };
  const auto posed =
      sightings_.begin() + static_cast<std::ptrdiff_t>(std::min(most_posed, sightings_.size()));
  const float thronged = static_cast<float>(sightings_.size()) / crowd_too_large_for_detail;
  const auto affordable =
      static_cast<std::ptrdiff_t>(most_detailed * clamp01(1.3F - 1.3F * thronged));
  const auto detailed = sightings_.begin() + std::min(affordable, posed - sightings_.begin());
  std::nth_element(sightings_.begin(), posed, sightings_.end(), nearer);
  std::nth_element(sightings_.begin(), detailed, posed, nearer);

  shared_poses_.assign(weapon_sizes.size() * (shared_steps + 1), -1);
  for (auto sighting = sightings_.begin(); sighting != sightings_.end(); ++sighting) {
    const Actor& actor = *sighting->actor;
    const float since_flash = static_cast<float>(actor.since_flash) + canvas.blend;
    const Style style{
        .flash = progress(since_flash, 7, 2) * (is_boss(actor.unit.kind) ? 0.3F : 0.85F),
        .pose = sighting < posed
                    ? canvas.frame.add_pose(
                          skin(stickman_skeleton(), pose_of(actor, canvas.blend, canvas.seconds))
                              .used())
                    : shared_pose(canvas, actor)};
    const bool near = sighting < detailed;
    canvas.frame.draw(wardrobe_.unit(actor.unit.kind, near ? Detail::crowd : Detail::plain),
                      sighting->place, style);
    draw_trappings(canvas, *sighting, near);
  }
}

}  // namespace bedwars
