#include "games/dude/view/arenas/scatter.hpp"

namespace dude {

Sky sky_of(const models::Atmosphere& air) {
  return {.top = rgb(air.top),
          .middle = rgb(air.middle),
          .bottom = rgb(air.bottom),
          .fog_start = air.fog_start,
          .fog_end = air.fog_end,
          .toward_sun = air.toward_sun,
          .sunlight = rgb(air.sunlight),
          .ambient = rgb(air.ambient)};
}

MeshId add_prop(Frame& frame, Mesh mesh, Material material, bool reflected) {
  return frame.add_mesh(std::move(mesh),
                        {.material = material, .casts_shadow = false, .reflected = reflected});
}

Scatter::Scatter(Frame& frame, std::span<const models::PropKind> kinds) {
  const Color ember = rgb(0xff5a1a);
  for (const models::PropKind& kind : kinds) {
    Group& group = groups_.emplace_back();
    group.kind = &kind;
    Mesh mesh = models::assemble(kind.pieces);
    Vec3 most{};
    float least = 0;
    for (Vertex& vertex : mesh.vertices) {
      most = glm::max(
          most, {std::abs(vertex.position.x), vertex.position.y, std::abs(vertex.position.z)});
      least = std::min(least, vertex.position.y);
      if (kind.ember_height == 0) continue;
      const float heat = sim::square(progress(vertex.position.y, kind.ember_height, -0.3F));
      vertex.color = mix(vertex.color, ember, heat * 0.6F);
      vertex.glow = std::max(vertex.glow, heat);
    }
    group.middle = (most.y + least) / 2;
    group.radius = glm::length(most - up * group.middle);
    group.mesh = add_prop(frame, std::move(mesh), kind.material);
    if (!kind.flow.empty())
      group.flow = add_prop(frame, models::assemble(kind.flow), Material::lava);
  }
}

void Scatter::place_round(Vec3 centre, Vec2 half) {
  using models::PropMotion;
  centre_ = centre;
  half_ = half;
  for (Group& group : groups_) {
    const models::PropKind& kind = *group.kind;
    group.props.clear();
    const auto columns = static_cast<int>((half.x + kind.distance.y) / kind.cell);
    const auto rows = static_cast<int>((half.y + kind.distance.y) / kind.cell);
    const bool aligned = kind.motion == PropMotion::square || kind.motion == PropMotion::drive;
    for (int row = -rows; row <= rows; ++row) {
      for (int column = -columns; column <= columns; ++column) {
        sim::Random random{static_cast<std::uint32_t>(row * 4096 + column) +
                           (static_cast<std::uint64_t>(kind.cell * 10) << 32U)};
        const float lot = random.fraction();
        const Vec2 spot = (Vec2(column, row) + random.in_disc(aligned ? 0 : 0.3F)) * kind.cell;
        const float distance = std::max(std::abs(spot.x) - half.x, std::abs(spot.y) - half.y);
        if (lot < kind.lots.x || lot >= kind.lots.y) continue;
        if (distance < kind.distance.x || distance > kind.distance.y) continue;
        group.props.push_back(
            {.at = centre + lift(spot, random.between(kind.height.x, kind.height.y)),
             .heading =
                 aligned ? pi / 2 * static_cast<float>(random.below(4)) : random.between(0, tau),
             .size = random.between(kind.size.x, kind.size.y),
             .phase = random.fraction(),
             .tint = rgb(kind.tints[random.below(4)])});
        // What flows or dances turns to be seen.
        if (kind.motion == PropMotion::dance || !kind.flow.empty()) {
          const Vec2 spine = half - std::min(half.x, half.y);
          const Vec2 nearest = glm::clamp(spot, -spine, spine);
          group.props.back().heading = sim::heading_of(nearest - spot) + lot - 0.5F;
        }
      }
    }
  }
}

Place Scatter::place_of(const models::PropKind& kind, const Prop& prop, float seconds) const {
  using models::PropMotion;
  Vec3 at = prop.at;
  Vec3 size{prop.size};
  float heading = prop.heading;
  float lean = 0;
  const float wave = sim::sin(seconds * 0.9F + prop.phase * tau);
  switch (kind.motion) {
    case PropMotion::still:
    case PropMotion::square: break;
    case PropMotion::bob:
      at.y += wave * 0.16F * prop.size;
      lean = sim::cos(seconds * 0.9F + prop.phase * tau) * 0.04F;
      break;
    case PropMotion::slew: heading += seconds * (prop.phase - 0.5F) * 0.3F; break;
    case PropMotion::fly:
      at.y += wave * 0.6F;
      // Wings are modelled in a V, so this beats them.
      size.y *= 0.7F + 0.55F * sim::sin(seconds * 9 + prop.phase * tau);
      lean = -0.25F;
      [[fallthrough]];
    case PropMotion::prowl:
      heading += seconds * (0.55F + prop.phase * 0.3F);
      at += lift(sim::from_heading(heading - pi / 2) * (2.4F + prop.phase * 1.8F));
      break;
    case PropMotion::drive: {
      const float way = at.x > centre_.x ? -1 : 1;
      const float length = 2 * half_.y;
      const float travelled = (at.z + way * seconds * (5 + std::abs(at.x))) / length;
      at.z = centre_.z + (travelled - std::floor(travelled) - 0.5F) * length;
      heading = way > 0 ? 0 : pi;
      break;
    }
    case PropMotion::dance: {
      const float step = sim::sin((seconds * models::beats_a_second + prop.phase * 0.3F) * pi);
      at.y += std::abs(step) * (0.1F + prop.phase * 0.35F);
      size.y *= 0.9F + 0.14F * std::abs(step);
      lean = step * (prop.heading > 0 ? 0.14F : -0.14F);
      break;
    }
    case PropMotion::bubble: {
      const float life = std::fmod(seconds * 0.4F + prop.phase, 1.0F);
      size *= 0.01F + ease_out(life) * progress(life, 1, 0.93F);
      break;
    }
  }
  return place(at, yaw(heading) * roll(lean), size);
}

void Scatter::draw(const Canvas& canvas, float lure) const {
  Frame& frame = canvas.frame;
  constexpr float widest_motion = 4.5F;
  constexpr float scent_metres = 13;
  for (const Group& group : groups_) {
    const models::PropKind& kind = *group.kind;
    const bool drives = kind.motion == models::PropMotion::drive;
    const bool circles =
        kind.motion == models::PropMotion::fly || kind.motion == models::PropMotion::prowl;
    for (Prop prop : group.props) {
      if (lure > 0 && kind.motion == models::PropMotion::prowl) {
        const Vec3 bait = lift(flat(frame.subject.value_or(frame.camera.target)), prop.at.y);
        prop.at =
            mix(prop.at, bait,
                lure * progress(glm::distance(prop.at, bait), scent_metres + 1, scent_metres));
      }
      const Vec3 foot = drives ? place_of(kind, prop, canvas.seconds).origin : prop.at;
      const Vec3 middle = foot + up * (group.middle * prop.size);
      const float radius = group.radius * prop.size + (circles ? widest_motion : 0);
      // What is small is lost in the fog sooner.
      const float range = std::min(frame.sky.fog_end + radius / 2, 40 + radius * 30);
      if (!canvas.lens.sees(middle, radius) || glm::distance(middle, frame.camera.eye) > range)
        continue;
      const Place where = place_of(kind, prop, canvas.seconds);
      frame.draw(group.mesh, where, {.tint = prop.tint});
      if (!kind.flow.empty()) frame.draw(group.flow, where);
    }
  }
}

Surroundings::Surroundings(Frame& frame, const models::Locale& locale)
    : sky_(sky_of(locale.air)),
      ground_(add_prop(frame, locale.ground().move(up * locale.height), locale.surface)),
      props_(frame, locale.props) {
  props_.place_round(up * locale.height, locale.clear);
}

void Surroundings::draw(const Canvas& canvas, const Player& followed) const {
  constexpr float usual_distance = 16;
  // On an upright screen the camera stands far back, and the fog must keep off the arena.
  const Camera& camera = canvas.frame.camera;
  const float further = std::max(0.0F, glm::distance(camera.eye, camera.target) - usual_distance);
  canvas.frame.sky = sky_;
  canvas.frame.sky.fog_start += further;
  canvas.frame.sky.fog_end += further;
  canvas.frame.subject = subject_of(followed);
  canvas.frame.draw(ground_, {});
  props_.draw(canvas);
}

}  // namespace dude
