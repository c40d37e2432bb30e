#include "games/dude/view/arenas/race/venue.hpp"

#include "games/dude/rules/tuning.hpp"
#include "games/dude/sound/sounds.hpp"
#include "games/dude/view/bursts.hpp"

namespace dude {
namespace {

constexpr float start_line_z = -0.9F;
constexpr float chevron_spacing = 1.4F;
constexpr float active_within = 22;
/// Room for the largest stretch, so that memory does not creep up from course to course.
constexpr std::size_t stretch_vertices = 16'000;

/// Where a slab is drawn: as the rules have it, and trembling or falling if it is giving way.
Place slab_place(const Slab& slab, float tick) {
  const SlabPose pose = pose_of(slab, tick);
  Place where =
      laid_on(pose.top, pose.slope) * place({}, yaw(slab.spin * tick * sim::tick_seconds));
  const float age = tick - static_cast<float>(slab.sprung);
  if (slab.sprung == never || age < 0) return where;
  if (slab.surface == Surface::false_plank) {
    const float seconds = std::min(age * sim::tick_seconds, 3.0F);
    return where * place(up * (-3 * seconds - 9 * seconds * seconds),
                         pitch(-2 * seconds) * roll(seconds), progress(seconds, 2, 1.5F));
  }
  if (slab.surface != Surface::crumbler || age >= tuning::regrow_ticks) return where;
  const float strain = age / tuning::crumble_ticks;
  if (strain < 1) {
    return where * place(Vec3{sim::sin(age * 1.9F), -strain, sim::sin(age * 1.3F)} *
                         (0.02F + 0.05F * strain));
  }
  // It drops into the lava, and is back just as it will bear weight again.
  const float fallen =
      sim::square(progress(age, tuning::crumble_ticks, tuning::crumble_ticks + 22));
  const float risen = smooth(progress(age, tuning::regrow_ticks - 16, tuning::regrow_ticks));
  return where * place(up * (-3.6F * (fallen - risen)), roll(0.5F * (fallen - risen)));
}

float stretch_length(const Seen& seen, int count) {
  return (24 - seen.get<Course>().finish_z) / count;
}

}  // namespace

RaceVenue::RaceVenue(Effects& effects, const Shadows& shadows)
    : effects_(effects), shadows_(shadows), horizon_(effects) {
  Frame& frame = effects.frame;
  for (MeshId& stretch : stretches_) stretch = frame.add_mesh({}, shadowless(Material::cutaway));
  const Color yellow = rgb(hue::yellow);
  chevron_ =
      frame.add_mesh(sheet(symmetric({{0, 0.02F}, {0.5F, -0.36F}, {0.5F, -0.04F}, {0, 0.34F}}))
                         .turn(pitch(-pi / 2))
                         .turn(yaw(pi))
                         .paint(yellow, yellow),
                     shadowless(Material::veil, 2));
  tongue_ = add_prop(frame, flame_model(), Material::cutaway);
  barrier_ = frame.add_mesh(
      models::assemble(std::array{
          models::drum({0.3F, 1, 0.3F}, {-5.5F, 0, 0}, hue::red).rolled(pi / 2).row(6, {2, 0, 0}),
          models::drum({0.3F, 1, 0.3F}, {-4.5F, 0, 0}, hue::white)
              .rolled(pi / 2)
              .row(6, {2, 0, 0})}),
      shadowless());
}

void RaceVenue::begin(const Seen& seen) {
  horizon_.begin(seen);
  const Theme theme = seen.get<Course>().theme;
  const Terrain& terrain = seen.terrain;
  std::array<Mesh*, stretch_count> meshes{};
  for (int index = 0; index < stretch_count; ++index) {
    meshes[index] = &effects_.frame.rebuild_mesh(stretches_[index]);
    meshes[index]->vertices.reserve(stretch_vertices);
    meshes[index]->indices.reserve(4 * stretch_vertices);
  }
  const auto stretch_at = [&](Vec3 at) -> Mesh& {
    const auto index = static_cast<int>((10 - at.z) / stretch_length(seen, stretch_count));
    return *meshes[std::clamp(index, 0, stretch_count - 1)];
  };
  int bone = 0;
  for (const Slab& slab : terrain.slabs) {
    stretch_at(slab.top)
        .add(slab_model(slab, theme).bind(bone++))
        .add(support_model(slab, theme, seen.get<Course>().doom_height));
  }
  for (const Hazard& hazard : terrain.hazards) {
    stretch_at(hazard.at)
        .add(hazard_model(hazard, theme).bind(bone++))
        .add(hazard_mount(hazard, theme).move(hazard.at));
  }
  const Vec3 finish =
      lift({point_of(seen.get<Course>().route.back(), terrain, 0).x, seen.get<Course>().finish_z});
  stretch_at(finish).add(arch_model(5.6F, theme, true).move(finish));
  meshes.front()->add(arch_model(6.4F, theme, false).move({0, 0, start_line_z}));
}

void RaceVenue::follow_hazard(const Seen& seen, const Hazard& hazard) {
  const bool hell = seen.get<Course>().theme == Theme::hell;
  const Capsule shape = shape_of(hazard, seen.tick);
  const bool begins = hazard.rhythm.share(seen.tick) < hazard.rhythm.share(seen.tick - 1);
  if (hazard.danger == HazardKind::geyser) {
    const float warning = warning_of(hazard, seen.tick);
    if (begins) effects_.speaker.play_at(Sound::geyser, hazard.at, {.volume = 0.45F, .rest = 12});
    if (seen.tick % 4 != 0 || (warning == 0 && !shape.live)) return;
    effects_.particles.emit(hell ? bursts::flame : bursts::steam, shape.live ? shape.to : hazard.at,
                            {}, shape.live ? 1.5F : 0.4F + 0.7F * warning);
  } else if (hazard.danger == HazardKind::fireball && shape.live && seen.tick % 3 == 0) {
    effects_.particles.emit(bursts::flame, shape.from, {}, 1.2F);
  } else if (hazard.danger == HazardKind::ram && begins) {
    effects_.speaker.play_at(Sound::whoosh, hazard.at, {.volume = 0.4F, .pitch = 0.8F});
  } else if (hazard.danger == HazardKind::pendulum &&
             hazard.rhythm.wave(seen.tick + 10) * hazard.rhythm.wave(seen.tick + 11) < 0) {
    effects_.speaker.play_at(Sound::whoosh, hazard.at, {.volume = 0.3F, .pitch = 0.5F});
  }
}

void RaceVenue::follow(const Seen& seen, std::span<const Event> events) {
  const auto near = [&](Vec3 at) {
    return glm::distance(at, effects_.camera.focus()) < active_within;
  };
  for (const Event& event : events) {
    if (event.what != EventKind::slab_sprung || !near(event.at)) continue;
    const bool plank = seen.terrain.slabs[event.detail].surface == Surface::false_plank;
    effects_.speaker.play_at(
        plank ? Sound::bang : Sound::creak, event.at,
        {.volume = plank ? 1 : 0.4F, .pitch = plank ? 1.4F : 0.7F, .rest = 10});
    if (plank) effects_.particles.emit(bursts::splinters, event.at);
  }
  for (const Slab& slab : seen.terrain.slabs) {
    if (slab.surface != Surface::crumbler || seen.tick - slab.sprung != tuning::crumble_ticks ||
        !near(slab.top))
      continue;
    effects_.speaker.play_at(Sound::crumble, slab.top, {.volume = 0.6F, .rest = 10});
    effects_.particles.emit(bursts::rubble, slab.top);
  }
  for (const Hazard& hazard : seen.terrain.hazards) {
    if (near(hazard.at)) follow_hazard(seen, hazard);
  }
}

void RaceVenue::draw_belt(const Canvas& canvas, const Slab& belt, float tick) const {
  const Vec2 way = sim::direction(belt.flow);
  const Vec2 beside = sim::perpendicular(way);
  const float length = std::abs(sim::dot(belt.half, way)) - 0.4F;
  const float width = std::abs(sim::dot(belt.half, beside));
  const float run = sim::length(belt.flow) * tick * sim::tick_seconds / chevron_spacing;
  for (float along = (run - std::floor(run)) * chevron_spacing - length; along < length;
       along += chevron_spacing) {
    for (const float lane : {-0.6F, 0.0F, 0.6F}) {
      const Vec3 at = belt.top + lift(way * along + beside * (lane * width), 0.02F);
      canvas.frame.draw(chevron_, place(at, yaw(sim::heading_of(way))),
                        {.alpha = progress(std::abs(along), length, length - 0.5F)});
    }
  }
}

void RaceVenue::draw_fire(const Canvas& canvas, float z) const {
  // Between the camera and the player it burns low, so that the course stays in view.
  const Camera& camera = canvas.frame.camera;
  const float ahead =
      progress((z - camera.target.z) * (camera.target.z > camera.eye.z ? 1 : -1), -1, 4);
  for (int index = -16; index <= 16; ++index) {
    const Vec3 foot{1.05F * index, -1.6F, z + (index % 2 == 0 ? 0.9F : 1.8F)};
    const float flicker = noise({index * 1.7F, canvas.seconds * 3, 0});
    const float aside = progress(std::abs(foot.x - camera.target.x), 2, 8);
    const float height = mix(3.3F, 6.0F, std::max(aside, ahead)) * (1 + 0.22F * flicker);
    canvas.frame.draw(tongue_,
                      place(foot, yaw(index * 2.4F + canvas.seconds * 3), Vec3{1, height, 1}));
  }
}

void RaceVenue::draw(const Canvas& canvas, const Seen& seen, int followed) {
  Frame& frame = canvas.frame;
  // Raised, or a step or a ramp behind him would be cut away.
  frame.subject = subject_of(seen.players[followed]) + up;
  horizon_.draw(canvas);
  const float tick = shown_tick(canvas, seen);
  const auto near = [&](Vec3 at) { return std::abs(at.z - frame.camera.target.z) < 45; };
  bones_.clear();
  for (const Slab& slab : seen.terrain.slabs) {
    bones_.push_back(slab_place(slab, tick));
    if (slab.surface == Surface::belt && near(slab.top)) draw_belt(canvas, slab, tick);
  }
  for (const Hazard& hazard : seen.terrain.hazards) {
    bones_.push_back(hazard_place(hazard, tick));
    const bool flies = hazard.danger == HazardKind::pendulum ||
                       hazard.danger == HazardKind::fireball || hazard.danger == HazardKind::roller;
    if (!flies || !near(hazard.at)) continue;
    const Capsule shape = shape_of(hazard, tick);
    shadows_.draw(canvas, seen, (shape.from + shape.to) * 0.5F, shape.radius * 1.35F);
  }
  const Style posed{.pose = frame.add_pose(bones_)};
  const float length = stretch_length(seen, stretch_count);
  for (int index = 0; index < stretch_count; ++index) {
    const Vec3 middle{0, 0, 10 - length * (index + 0.5F)};
    const bool fogged = glm::distance(middle, frame.camera.eye) > frame.sky.fog_end + length / 2;
    if (!fogged && canvas.lens.sees(middle, length / 2 + 16))
      frame.draw(stretches_[index], {}, posed);
  }

  const float opened = seen.phase == Phase::intro ? 0
                       : seen.phase == Phase::play
                           ? progress(seen.phase_age() + canvas.blend, 0, 10)
                           : 1;
  if (opened < 1) frame.draw(barrier_, place({0, 0.85F - 1.2F * opened, start_line_z}));
  if (seen.get<Course>().fire_z) draw_fire(canvas, *seen.get<Course>().fire_z);
}

}  // namespace dude
