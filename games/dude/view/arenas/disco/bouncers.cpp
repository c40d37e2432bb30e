#include "games/dude/view/arenas/disco/bouncers.hpp"

#include "games/dude/sound/sounds.hpp"
#include "games/dude/view/bursts.hpp"
#include "games/dude/view/models/outfits.hpp"

namespace dude {
namespace {

constexpr float bouncer_size = 1.45F;

Act act_on(BouncerState state) {
  if (state == BouncerState::reaching) return Act::reach;
  if (state == BouncerState::hurling) return Act::hurl;
  return state == BouncerState::stunned ? Act::stagger : Act::move;
}

}  // namespace

Bouncers::Bouncers(Effects& effects, const Shadows& shadows)
    : effects_(effects),
      shadows_(shadows),
      bouncer_(effects.frame.add_mesh(bouncer_model(), {.casts_shadow = false, .reflected = true})),
      grasp_(effects.frame.add_mesh(halo({{0, 0.45F}, {0.84F, 0.6F}, {0.86F, 1}, {1, 1}}, 24),
                                    shadowless(Material::veil, 4))) {}

void Bouncers::begin(const Disco& disco) {
  bouncers_.clear();
  for (const Bouncer& bouncer : disco.bouncers) {
    bouncers_.push_back(
        {Actor(static_cast<int>(bouncers_.size())), {bouncer.position, bouncer.position}});
  }
}

void Bouncers::follow(const Seen& seen) {
  for (std::size_t index = 0; index < bouncers_.size(); ++index) {
    const Bouncer& bouncer = seen.get<Disco>().bouncers[index];
    const bool leaping =
        bouncer.state == BouncerState::leaping_in || bouncer.state == BouncerState::leaping_out;
    const bool lands = !leaping && bouncers_[index].feet.now.y > bouncer.position.y;
    bouncers_[index].follow(bouncer.position, bouncer.heading, act_on(bouncer.state), !leaping);
    if (!lands || bouncer.state != BouncerState::stalking) continue;
    effects_.particles.emit(bursts::scuff, bouncer.position, {}, 2);
    effects_.speaker.play_at(Sound::thud, bouncer.position, {.pitch = 0.7F});
    effects_.camera.shake(0.35F);
  }
}

void Bouncers::draw(const Canvas& canvas, const Seen& seen, int index) const {
  const Puppet& puppet = bouncers_[index];
  const Bouncer& bouncer = seen.get<Disco>().bouncers[index];
  const Vec3 feet = puppet.feet.at(canvas.blend);
  const Skin posed = skin(dude_skeleton(), puppet.actor.pose(canvas.blend));
  canvas.frame.draw(bouncer_, place(feet, yaw(puppet.heading.at(canvas.blend)), bouncer_size),
                    {.pose = canvas.frame.add_pose(posed.used())});
  shadows_.draw(canvas, seen, feet, 1);
  if (bouncer.state != BouncerState::reaching) return;
  using namespace tuning::bouncer;
  const Vec3 spot = feet + lift(sim::from_heading(bouncer.heading) * grab_ahead, 0.06F);
  const float wound = ratio(bouncer.state_age, wind_up_ticks);
  canvas.frame.draw(grasp_, place(spot, {}, grab_radius), {.tint = rgb(hue::ink), .alpha = 0.8F});
  canvas.frame.draw(grasp_, place(spot + up * 0.01F, {}, grab_radius * wound),
                    {.tint = rgb(hue::red)});
  draw_words(canvas.frame, canvas.lens, feet + up * 3.3F, "!", 1, rgb(hue::red));
}

}  // namespace dude
