#include "engine/scene/particles.hpp"

#include "engine/scene/shapes.hpp"

namespace scene {
namespace {

Mesh& plain_tint(Mesh& mesh) {
  return mesh.each([](Vertex& vertex) { vertex.tinted = 1; });
}

Mesh tongue_of_fire() {
  const auto outline = symmetric(
      {{0, -0.9F}, {0.5F, -0.75F}, {0.8F, -0.3F}, {0.74F, 0.25F}, {0.36F, 0.95F}, {0, 1.8F}});
  Mesh tongue = sheet(outline).paint(Color{1}, Color{1, 0.6F, 0.5F});
  plain_tint(tongue).add(
      sheet(outline).scale(0.52F).move({0, -0.3F, 0.02F}).paint(rgb(0xfff6c8), rgb(0xffd23d)));
  return tongue.each(
      [](Vertex& vertex) { vertex.position.x += 0.16F * sim::sin(vertex.position.y * 2.6F); });
}

Mesh cloud_of_smoke() {
  Mesh cloud;
  for (const Vec3& lobe : {Vec3{-0.45F, -0.2F, 0}, Vec3{0.5F, -0.15F, 0}, Vec3{0, 0.4F, 0}}) {
    cloud.add(halo({{0, 0.6F}, {0.55F, 0.5F}, {0.85F, 0}}, 7).turn(pitch(pi / 2)).move(lobe));
  }
  return cloud;
}

}  // namespace

Particles::Particles(Frame& frame) {
  live_.reserve(most);
  const Finish solid{.casts_shadow = false};
  const Finish flat_color{.material = Material::veil, .casts_shadow = false, .layer = 8};
  Mesh spark = sheet(star_outline(4, 1, 0.3F));
  Mesh leaf = sheet(symmetric({{0, -1}, {0.42F, -0.3F}, {0.38F, 0.4F}, {0, 1}})).bend(0.7F);
  meshes_[Mote::puff] = frame.add_mesh(ball(1, 7).tinted().glow(0.55F), solid);
  meshes_[Mote::spark] = frame.add_mesh(plain_tint(spark), flat_color);
  meshes_[Mote::chip] = frame.add_mesh(ball(1, 4).scale({1, 0.6F, 1.3F}).facet().tinted(), solid);
  meshes_[Mote::leaf] = frame.add_mesh(plain_tint(leaf), flat_color);
  meshes_[Mote::ring] = frame.add_mesh(halo({{0.7F, 0}, {0.94F, 0.9F}, {1, 1}}, 36), flat_color);
  meshes_[Mote::flash] =
      frame.add_mesh(halo({{0, 1}, {0.4F, 0.35F}, {1, 0}}, 14).turn(pitch(pi / 2)),
                     {.material = Material::glow, .casts_shadow = false, .layer = 9});
  meshes_[Mote::flame] = frame.add_mesh(tongue_of_fire(), flat_color);
  meshes_[Mote::smoke] = frame.add_mesh(
      cloud_of_smoke(), {.material = Material::veil, .casts_shadow = false, .layer = 7});
}

void Particles::emit(const Burst& burst, Vec3 at, Vec3 drift, float scale) {
  const Color color = rgb(burst.color);
  const Color other_color = rgb(burst.other_color);
  for (int made = 0; made < burst.count; ++made) {
    const Vec2 outward = random_.on_circle();
    const float variety = burst.count > 1 ? 0.35F : 0;
    const Particle particle{
        .mote = burst.mote,
        .position = at + lift(outward * (burst.scatter * scale * std::sqrt(random_.fraction()))),
        .velocity = drift + lift(outward * (burst.speed * random_.between(0.4F, 1)),
                                 burst.rise * random_.between(0.3F, 1)) *
                                scale,
        .color = mix(color, other_color, random_.fraction()),
        .size = burst.size * scale * (1 + random_.between(-variety, variety)),
        .seconds = burst.seconds * (1 + random_.between(-variety, variety)),
        .gravity = burst.gravity,
        .drag = burst.drag,
        .spin = random_.between(-pi, pi)};
    if (live_.size() < most) {
      live_.push_back(particle);
    } else {
      live_[random_.below(most)] = particle;
    }
  }
}

void Particles::tick() {
  for (Particle& particle : live_) {
    particle.age += sim::tick_seconds;
    particle.velocity *= 1 - particle.drag * sim::tick_seconds;
    particle.velocity.y -= particle.gravity * sim::tick_seconds;
    particle.position += particle.velocity * sim::tick_seconds;
  }
  std::erase_if(live_, [](const Particle& particle) { return particle.age >= particle.seconds; });
}

void Particles::draw(Frame& frame, const Lens& lens, float blend) const {
  const float lag = (1 - blend) * sim::tick_seconds;
  for (const Particle& particle : live_) {
    const Vec3 at = particle.position - particle.velocity * lag;
    if (!lens.sees(at, particle.size)) continue;
    const float age = std::max(0.0F, particle.age - lag);
    const float life = age / particle.seconds;
    const float fading = 1 - life * life;
    const float spin = particle.spin * (1 + age * 2);
    Style style{.tint = particle.color};
    Place where;
    switch (particle.mote) {
      case Mote::puff:
        where = place(at, {}, particle.size * mix(0.45F, 1.0F, progress(life, 0, 0.2F)) * fading);
        break;
      case Mote::spark: where = lens.billboard(at, particle.size * fading, spin); break;
      case Mote::chip:
      case Mote::leaf:
        where = place(at, yaw(spin) * pitch(particle.spin + age * 5),
                      particle.size * progress(life, 1, 0.75F) * progress(age, -0.05F, 0.1F));
        break;
      case Mote::ring:
        where = place(at, {}, particle.size * mix(0.2F, 1.0F, ease_out(life)));
        style.alpha = fading;
        break;
      case Mote::flash:
        where = lens.billboard(at, particle.size);
        // Brought toward the viewer, or the ground would cut it off along a hard line.
        where.origin += where.z * 0.7F;
        style.alpha = 1 - life;
        break;
      case Mote::flame:
        where =
            lens.billboard(at, particle.size * mix(0.6F, 1.1F, progress(life, 0, 0.2F)) * fading,
                           0.22F * sim::sin(particle.spin + age * 14));
        where.origin += where.z * 0.7F;
        break;
      case Mote::smoke:
        where = lens.billboard(at, particle.size * mix(0.7F, 2.0F, ease_out(life)),
                               particle.spin + age);
        where.origin += where.z * 0.4F;
        style.alpha = progress(life, 0, 0.15F) * fading;
        break;
    }
    frame.draw(meshes_[particle.mote], where, style);
  }
}

}  // namespace scene
