#include "games/dude/view/arenas/plaza/venue.hpp"

#include "games/dude/view/arenas/plaza/models.hpp"

namespace dude {

PlazaVenue::PlazaVenue(Effects& effects, const Shadows& /*shadows*/)
    : effects_(effects),
      sky_things_(effects.frame, models::plaza::sky_things()),
      swirl_(add_prop(effects.frame, models::plaza::swirl())),
      fixtures_(add_prop(effects.frame, {}, Material::cutaway)),
      shadows_(add_prop(effects.frame, {}, Material::veil)),
      spinner_(add_prop(effects.frame, {})),
      trampoline_(add_prop(effects.frame, models::plaza::trampoline_bed())),
      bumper_(add_prop(effects.frame, models::plaza::bumper())),
      gondola_(add_prop(effects.frame, models::plaza::gondola())) {
  sky_things_.place_round({}, {});
  jobs_ = {[&] { island_ = add_prop(effects.frame, models::plaza::island()); },
           [&] { garden_ = add_prop(effects.frame, models::plaza::garden(), Material::cutaway); },
           [&] { wheel_ = add_prop(effects.frame, models::plaza::big_wheel()); }};
}

void PlazaVenue::begin(const Seen& seen) {
  if (furnished_for_ == seen.arena || seen.terrain.slabs.empty()) return;
  furnished_for_ = seen.arena;
  Frame& frame = effects_.frame;
  frame.replace_mesh(fixtures_, models::plaza::fixtures(seen.terrain));
  frame.replace_mesh(shadows_, models::plaza::shadows(seen.terrain));
  for (const Hazard& hazard : seen.terrain.hazards) {
    if (hazard.danger != HazardKind::spinner) continue;
    frame.replace_mesh(spinner_,
                       models::plaza::spinner(std::abs(hazard.reach), shape_of(hazard, 0).radius));
  }
}

void PlazaVenue::follow(const Seen& /*seen*/, std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.what != EventKind::bounced && event.what != EventKind::pushed) continue;
    std::rotate(knocks_.begin(), knocks_.begin() + 1, knocks_.end());
    knocks_.back() = {flat(event.at), clock_};
  }
}

void PlazaVenue::tick() {
  constexpr Burst petal{.mote = Mote::leaf,
                        .color = hue::pink,
                        .other_color = hue::yellow,
                        .size = 0.13F,
                        .seconds = 4,
                        .scatter = 13,
                        .drag = 0};
  if (++clock_ % 9 == 0) effects_.particles.emit(petal, up * 6.0F, {0.6F, -1.3F, 0.2F});
}

float PlazaVenue::wobble(Vec3 at, float blend) const {
  constexpr float reach = 2;
  constexpr float settle_ticks = 26;
  float sum = 0;
  for (const Knock& knock : knocks_) {
    const float age = static_cast<float>(clock_ - knock.clock) + blend;
    if (age > settle_ticks || !sim::within(knock.at, flat(at), reach)) continue;
    sum += sim::sin(age * 0.55F) * (1 - age / settle_ticks);
  }
  return std::clamp(sum, -1.0F, 1.0F);
}

void PlazaVenue::draw_playthings(const Canvas& canvas, const Seen& seen) const {
  Frame& frame = canvas.frame;
  const float tick = shown_tick(canvas, seen);
  for (const Slab& slab : seen.terrain.slabs) {
    if (slab.surface != Surface::trampoline) continue;
    const Vec3 bed = slab.top - up * (0.22F * wobble(slab.top, canvas.blend));
    frame.draw(trampoline_, place(bed, {}, slab.half.x));
  }
  for (const Hazard& hazard : seen.terrain.hazards) {
    const Capsule shape = shape_of(hazard, tick);
    if (hazard.danger == HazardKind::spinner) {
      frame.draw(spinner_, place(mix(shape.from, shape.to, 0.5F),
                                 yaw(sim::heading_of(flat(shape.to - shape.from)))));
      continue;
    }
    const float swell = 0.2F * wobble(hazard.at, canvas.blend);
    frame.draw(bumper_, place(hazard.at, {}, Vec3{1 + swell, 1 - swell, 1 + swell} * shape.radius));
  }
}

void PlazaVenue::draw(const Canvas& canvas, const Seen& seen, int followed) {
  namespace plaza = models::plaza;
  Frame& frame = canvas.frame;
  frame.sky = sky_of(plaza::air);
  if (!seen.is_ceremony()) frame.subject = subject_of(seen.players[followed]);
  for (const MeshId mesh : {island_, garden_, fixtures_, shadows_}) frame.draw(mesh, {});
  for (const plaza::Portal& portal : plaza::portals) {
    frame.draw(swirl_,
               portal.place() * place(up * plaza::portal_middle, roll(canvas.seconds * 1.3F)),
               {.tint = mix(rgb(portal.color), Color{1}, 0.45F)});
  }
  constexpr int gondolas = 10;
  const float turned = canvas.seconds * 0.12F;
  frame.draw(wheel_, place(plaza::wheel_hub, roll(turned)));
  for (int index = 0; index < gondolas; ++index) {
    const Vec3 spoke = roll(turned + tau * ratio(index, gondolas)) * (up * plaza::wheel_radius);
    frame.draw(gondola_, place(plaza::wheel_hub + spoke),
               {.tint = rgb(plaza::portals[index % 4].color)});
  }
  draw_playthings(canvas, seen);
  sky_things_.draw(canvas);
}

}  // namespace dude
