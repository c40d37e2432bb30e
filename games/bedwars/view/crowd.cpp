#include "games/bedwars/view/crowd.hpp"

#include "games/bedwars/rules/objective.hpp"
#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/view/bursts.hpp"
#include "games/bedwars/view/cost.hpp"
#include "games/bedwars/view/models/furniture.hpp"

namespace bedwars {
namespace {

/// Triangles a frame.
constexpr int allowance_recovery = 150;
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
        unit.kind == Kind::ram ||
        (is_boss(unit.kind) && sim::is_among(unit.move, BossMove::leap, BossMove::charge));
    return done * (runs_on ? 0.7F : 1);
  }
  if (unit.phase == Phase::charge) return mix(0.7F, 1.0F, done);
  return unit.phase == Phase::recovery && was > 0 ? 1 + done : 0;
}

void act_out_attack(Pose& pose, const Unit& unit, float time) {
  if (is_boss(unit.kind) && unit.move != BossMove::slam && unit.move != BossMove::leap) {
    (unit.move == BossMove::charge ? thrust : roar)(pose, time);
  } else if (sim::is_among(unit.kind, Kind::archer, Kind::blue_bow)) {
    draw_bow(pose, time);
    pose[bone::weapon].turn = yaw(hump(time / 2)) * pose[bone::weapon].turn;
  } else if (unit.kind == Kind::ram) {
    butt(pose, time);
  } else {
    (sim::is_among(unit.kind, Kind::shield, Kind::blue_shield, Kind::runner) ? thrust : chop)(pose,
                                                                                              time);
  }
}

}  // namespace

Crowd::Crowd(Stage& stage, Wardrobe& wardrobe, Fallen& fallen)
    : stage_(stage),
      effects_(stage.effects),
      wardrobe_(wardrobe),
      fallen_(fallen),
      parachute_(effects_.frame.add_mesh(parachute(), shadowless())),
      blob_shadow_(effects_.frame.add_mesh(halo({{0, 0.42F}, {0.62F, 0.34F}, {1, 0}}, 10),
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
  for (const Unit& unit : state.units) {
    if (unit.kind != Kind::nipper) actors_.emplace_back(enter(unit)).age = sim::ticks(1);
  }
  allowance_ = scene_budget.triangles;
  dawn_ = false;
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
    effects_.particles.emit(bursts::shock_dust, stage_.relief.over(unit.at.position), {},
                            size * size * 0.7F);
    if (is_boss(unit.kind)) effects_.camera.shake(0.9F);
  }
  if (unit.phase == Phase::charge && unit.kind == Kind::ram)
    effects_.particles.emit(bursts::dust, stage_.relief.over(unit.at.position, 0.2F), {}, 2);
  actor.unit = unit;
  const float moved = sim::distance(actor.position.now, unit.at.position);
  actor.position.now = unit.at.position;
  actor.heading.now += sim::wrap_angle(unit.heading - actor.heading.now) * 0.4F;
  actor.phase.now += std::min(moved * tau / (stride_metres * size), 0.6F);
  actor.attack.now = attack_time(unit, actor.attack.now);
  if (actor.attack.now < actor.attack.before) actor.attack.settle();
  if ((unit.burn > 0 || unit.chill > 0) &&
      (effects_.clock + unit.id) % (stage_.throng > 0.5F ? 27 : 9) == 0) {
    effects_.particles.emit(unit.burn > 0 ? bursts::flame : bursts::frost,
                            stage_.relief.over(unit.at.position, size * 1.3F));
  }
}

Fall Crowd::fall_of(const Actor& actor, Vec2 shove) const {
  return {.mesh = wardrobe_.unit(actor.unit.kind, actor.detail),
          .place = place_of(actor, 1),
          .pose = pose_of(actor, 1, 0),
          .shove = shove,
          .stays = is_boss(actor.unit.kind)};
}

void Crowd::follow(const State& state, std::span<const Event> events) {
  for (const Event& event : events) {
    if (!sim::is_among(event.what, EventKind::unit_hit, EventKind::unit_fell,
                       EventKind::unit_defeated))
      continue;
    Actor* actor = actor_of(event.subject);
    if (actor == nullptr) continue;
    if (event.what == EventKind::unit_fell) {
      fallen_.toss(fall_of(*actor, event.toward), Toss::over_edge, true);
      actors_.erase(actors_.begin() + (actor - actors_.data()));
    } else if (event.what == EventKind::unit_defeated) {
      fallen_.add(fall_of(*actor, event.toward));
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
  const int squad_rank = std::min(2, (state.hero.wares[Ware::squad_power] + 2) / 5);
  std::size_t old = 0;
  const std::size_t known = actors_.size();
  for (const Unit& unit : state.units) {
    if (unit.kind == Kind::nipper) continue;
    while (old < known && actors_[old].unit.id < unit.id) ++old;
    if (kept == actors_.size()) actors_.emplace_back();
    Actor& actor = actors_[kept++];
    if (old < known && actors_[old].unit.id == unit.id) {
      actor = actors_[old++];
      update(actor, unit);
    } else {
      actor = enter(unit);
    }
    if (!is_foe(unit.kind)) actor.unit.rank = squad_rank;
  }
  actors_.resize(kept);
  ending_ = state.ending;
  dawn_ = is_dawn(state);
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
  if (ending_ != Ending::none) play_ending();
}

void Crowd::play_ending() {
  cheering_ = std::min(1.0F, cheering_ + 0.04F);
  for (Actor& actor : actors_) {
    // They face the camera, but sleepers lie across its view, either way round.
    const bool sleeps = dawn_ && is_foe(actor.unit.kind);
    const float wanted = !sleeps ? 0 : actor.unit.id % 2 == 0 ? 1.3F : -1.3F;
    actor.heading.now += sim::wrap_angle(wanted - actor.heading.now) * 0.08F;
  }
  if (dawn_) {
    if (actors_.empty() || effects_.clock % 10 != 0) return;
    const Actor& actor = actors_[effects_.random.below(static_cast<int>(actors_.size()))];
    if (is_foe(actor.unit.kind))
      effects_.floaters.add("z", stage_.relief.over(actor.position.now, 1), rgb(hue::linen), 0.7F,
                            1.6F);
    return;
  }
  // The losing side drops, one after another.
  const bool foes_lost = ending_ == Ending::victory;
  const auto loser = std::find_if(actors_.begin(), actors_.end(), [&](const Actor& actor) {
    return is_foe(actor.unit.kind) == foes_lost;
  });
  if (loser == actors_.end() || effects_.clock % 4 != 0) return;
  fallen_.add(
      fall_of(*loser, sim::direction(loser->position.now - flat(effects_.camera.focus())) * 6.0F));
  actors_.erase(loser);
}

Place Crowd::place_of(const Actor& actor, float blend) const {
  const float grown = overshoot(progress(static_cast<float>(actor.age) + blend, -3, 14));
  const float size =
      statures[actor.unit.kind] * (1 + 0.07F * static_cast<float>(actor.unit.rank)) * grown;
  const Vec2 front = sim::from_heading(actor.heading.at(blend)) * size;
  return {{front.y, 0, -front.x},
          up * size,
          lift(front),
          stage_.relief.over(actor.position.at(blend), height_of(actor.unit, blend))};
}

Pose Crowd::pose_of(const Actor& actor, float blend, float seconds) const {
  const Unit& unit = actor.unit;
  seconds += static_cast<float>(unit.id % 64) * 0.37F;
  Pose pose = locomotion({.phase = actor.phase.at(blend), .pace = actor.pace, .seconds = seconds});
  if (unit.phase == Phase::parachute) dangle(pose, seconds);
  if (actor.attack.now > 0) act_out_attack(pose, unit, actor.attack.at(blend));
  const bool sleeps = dawn_ && is_foe(unit.kind);
  if (cheering_ > 0 && !sleeps) cheer(pose, seconds, cheering_);
  const float reeling = progress(static_cast<float>(actor.since_hit) + blend, 14, 2);
  flinch(pose, reeling * (is_boss(unit.kind) ? 0.25F : 1));
  pose[bone::weapon].scale = Vec3{weapon_sizes[unit.rank]};
  if (sleeps) fall_asleep(pose, seconds, smooth(cheering_));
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

void Crowd::draw_trappings(const Canvas& canvas, const Sighting& sighting) const {
  const Actor& actor = *sighting.actor;
  const Unit& unit = actor.unit;
  const Vec3 feet = sighting.place.origin;
  const float size = statures[unit.kind];
  if (unit.phase == Phase::parachute && !is_boss(unit.kind))
    canvas.frame.draw(parachute_, sighting.place);
  if (!is_boss(unit.kind) || height_of(unit, canvas.blend) > 0) {
    canvas.frame.draw(blob_shadow_, place(stage_.relief.over(flat(feet), 0.08F), {}, size * 0.7F),
                      {.tint = rgb(hue::ink)});
  }
  // A friend's bar shows only once he is badly hurt. In a throng, only big foes keep theirs.
  const bool foe = is_foe(unit.kind);
  const bool whole = actor.gauge.fill > (foe ? 0.99F : 0.5F);
  const bool spared =
      stage_.throng > 0.5F ? whole || size < 1 : whole && (!foe || stage_.throng > 0.15F);
  if (ending_ != Ending::none || spared) return;
  draw_bar(canvas.frame, canvas.lens, feet + sighting.place.y * 2.15F + up * 0.25F,
           0.15F + size * 0.52F, actor.gauge, rgb(foe ? 0xff4a4a : 0x59b8ff));
}

void Crowd::choose_detail(const Frame& frame) {
  const auto batch_of = [&](Kind kind, Detail detail) -> const Batch& {
    const MeshId id = wardrobe_.unit(kind, detail);
    return frame.batches[static_cast<std::size_t>(id)];
  };
  // First as if all were plain, with a call each for the shadows and the parachutes.
  Cost cost = drawing_cost(frame);
  cost.calls += 2;
  sim::Table<Kind, sim::Table<Detail, bool>> paid;
  for (const Sighting& sighting : sightings_) {
    const Unit& unit = sighting.actor->unit;
    const Batch& plain = batch_of(unit.kind, Detail::plain);
    cost.triangles +=
        triangles_of(plain) + triangles_of(frame.batches[static_cast<std::size_t>(blob_shadow_)]);
    if (!std::exchange(paid[unit.kind][Detail::plain], true)) cost.calls += passes_of(plain.finish);
  }
  allowance_ = std::min(allowance_ + allowance_recovery, scene_budget.triangles - cost.triangles);
  int left = allowance_;
  for (const Sighting& sighting : sightings_) {
    Actor& actor = *sighting.actor;
    const Kind kind = actor.unit.kind;
    actor.detail = Detail::plain;
    if (left <= 0 || is_boss(kind)) continue;
    const int plain = triangles_of(batch_of(kind, Detail::plain));
    const Batch& full = batch_of(kind, Detail::crowd);
    const int calls =
        paid[kind][Detail::crowd] || !full.instances.empty() ? 0 : passes_of(full.finish);
    if (cost.calls + calls > scene_budget.calls) continue;
    left -= triangles_of(full) - plain;
    if (left < 0) continue;
    cost.calls += calls;
    paid[kind][Detail::crowd] = true;
    actor.detail = Detail::crowd;
  }
}

void Crowd::draw(const Canvas& canvas) {
  const Vec2 focus = flat(canvas.frame.camera.target);
  sightings_.clear();
  for (Actor& actor : actors_) {
    const float size = statures[actor.unit.kind];
    const bool aloft = actor.unit.phase == Phase::parachute;
    if (!canvas.lens.sees(lift(actor.position.now, size), size * 1.7F + (aloft ? drop_height : 0)))
      continue;
    // One who is drawn in full counts as a little nearer, so that two do not keep changing places.
    const float remoteness = sim::length_squared(actor.position.now - focus) *
                             (actor.detail == Detail::crowd ? 0.7F : 1);
    sightings_.push_back({&actor, leaning_back(place_of(actor, canvas.blend), canvas.frame.camera),
                          is_boss(actor.unit.kind) ? 0 : remoteness});
  }
  const auto nearer = [](const Sighting& a, const Sighting& b) {
    return a.remoteness < b.remoteness;
  };
  const auto posed =
      sightings_.begin() + static_cast<std::ptrdiff_t>(std::min(most_posed, sightings_.size()));
  std::partial_sort(sightings_.begin(), posed, sightings_.end(), nearer);
  choose_detail(canvas.frame);

  shared_poses_.assign(weapon_sizes.size() * (shared_steps + 1), -1);
  for (auto sighting = sightings_.begin(); sighting != sightings_.end(); ++sighting) {
    const Actor& actor = *sighting->actor;
    const float since_flash = static_cast<float>(actor.since_flash) + canvas.blend;
    const Style style{
        .flash = progress(since_flash, 7, 2) *
                 (is_boss(actor.unit.kind) ? 0.3F : mix(0.85F, 0.45F, stage_.throng)),
        .pose = sighting < posed
                    ? canvas.frame.add_pose(
                          skin(stickman_skeleton(), pose_of(actor, canvas.blend, canvas.seconds))
                              .used())
                    : shared_pose(canvas, actor)};
    canvas.frame.draw(wardrobe_.unit(actor.unit.kind, actor.detail), sighting->place, style);
    draw_trappings(canvas, *sighting);
  }
}

}  // namespace bedwars
