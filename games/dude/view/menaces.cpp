#include "games/dude/view/menaces.hpp"

#include "games/dude/rules/tuning.hpp"
#include "games/dude/sound/sounds.hpp"
#include "games/dude/view/bursts.hpp"
#include "games/dude/view/models/outfits.hpp"

namespace dude {
namespace {

constexpr float bouncer_size = 1.45F;
constexpr float villain_size = 1.25F;

Act act_on(Duty duty) {
  if (duty == Duty::reaching) return Act::reach;
  if (duty == Duty::hurling) return Act::hurl;
  return duty == Duty::stunned ? Act::stagger : Act::move;
}

}  // namespace

void Menaces::Puppet::follow(Vec3 position, float facing, Act act, bool grounded) {
  feet.settle();
  heading.settle();
  feet.now = position;
  if (glm::distance(feet.before, position) > 2) feet.settle();
  heading.now += sim::wrap_angle(facing - heading.now) * 0.4F;
  actor.tick({act, (feet.now - feet.before) / sim::tick_seconds, heading.now, grounded});
}

void Menaces::begin(const Seen& seen) {
  bouncers_.clear();
  for (const Bouncer& bouncer : seen.disco.bouncers) {
    bouncers_.push_back(
        {Actor(static_cast<int>(bouncers_.size())), {bouncer.position, bouncer.position}});
  }
  villain_ = Puppet{Actor()};
  villain_.feet.cut_to(lift(seen.haunting.villain.position));
  villain_.heading.cut_to(seen.haunting.villain.heading);
  if (models_ || (seen.arena != Arena::disco && seen.arena != Arena::horror)) return;
  Frame& frame = effects_.frame;
  const Finish plain{.casts_shadow = false};
  const Finish light{.material = Material::glow, .casts_shadow = false, .layer = 4};
  models_ = {frame.add_mesh(bouncer_model(), {.casts_shadow = false, .reflected = true}),
             frame.add_mesh(villain_model(), plain),
             frame.add_mesh(bicycle_frame(), plain),
             frame.add_mesh(bicycle_wheel(), plain),
             frame.add_mesh(halo({{0, 0.45F}, {0.84F, 0.6F}, {0.86F, 1}, {1, 1}}, 24),
                            {.material = Material::veil, .casts_shadow = false, .layer = 4}),
             frame.add_mesh(halo({{0.1F, 0.9F}, {0.5F, 0.45F}, {1, 0}}, 8, 0.8F), light)};
}

void Menaces::follow(const Seen& seen) {
  for (std::size_t index = 0; index < bouncers_.size(); ++index) {
    const Bouncer& bouncer = seen.disco.bouncers[index];
    const bool leaping = bouncer.duty == Duty::leaping_in || bouncer.duty == Duty::leaping_out;
    const bool lands = !leaping && bouncers_[index].feet.now.y > bouncer.position.y;
    bouncers_[index].follow(bouncer.position, bouncer.heading, act_on(bouncer.duty), !leaping);
    if (!lands || bouncer.duty != Duty::stalking) continue;
    effects_.particles.emit(bursts::scuff, bouncer.position, {}, 2);
    effects_.speaker.play_at(Sound::thud, bouncer.position, {.pitch = 0.7F});
    effects_.camera.shake(0.35F);
  }

  const Villain& villain = seen.haunting.villain;
  if (villain.mood == Mood::absent) return;
  villain_.follow(lift(villain.position), villain.heading, Act::ride, true);
  rolled_.settle();
  rolled_.now += villain.speed * sim::tick_seconds / (bicycle::wheel_radius * villain_size);
  const float wobble = villain.mood == Mood::stunned ? 0.4F * sim::sin(villain.mood_age * 0.2F) : 0;
  lean_ =
      mix(lean_, (villain_.heading.before - villain_.heading.now) * villain.speed * 1.4F + wobble,
          0.15F);
  const bool rears =
      villain.mood == Mood::gloating ||
      (villain.mood == Mood::battering && villain.mood_age % tuning::villain::blow_ticks > 16);
  wheelie_ = mix(wheelie_, rears ? 0.55F : 0, 0.16F);
  if (villain.mood == Mood::stunned && seen.tick % 10 == 0) {
    effects_.particles.emit(bursts::stars, lift(villain.position, 2.6F), {}, 0.4F);
  }
  // His bell gives him away through the walls.
  if (villain.mood != Mood::stunned && seen.tick % sim::ticks(3.2) == 0) {
    effects_.speaker.play_at(Sound::bell, lift(villain.position), {.volume = 0.7F});
  }
}

void Menaces::draw_bouncer(const Canvas& canvas, const Seen& seen, int index) const {
  const Puppet& puppet = bouncers_[index];
  const Bouncer& bouncer = seen.disco.bouncers[index];
  const Vec3 feet = puppet.feet.at(canvas.blend);
  const Skin posed = skin(dude_skeleton(), puppet.actor.pose(canvas.blend));
  canvas.frame.draw(models_->bouncer,
                    place(feet, yaw(puppet.heading.at(canvas.blend)), bouncer_size),
                    {.pose = canvas.frame.add_pose(posed.used())});
  shadows_.draw(canvas, seen, feet, 1);
  if (bouncer.duty != Duty::reaching) return;
  using namespace tuning::bouncer;
  const Vec3 spot = feet + lift(sim::from_heading(bouncer.heading) * grab_ahead, 0.06F);
  const float wound = ratio(bouncer.duty_age, wind_up_ticks);
  canvas.frame.draw(models_->grasp, place(spot, {}, grab_radius),
                    {.tint = rgb(hue::ink), .alpha = 0.8F});
  canvas.frame.draw(models_->grasp, place(spot + up * 0.01F, {}, grab_radius * wound),
                    {.tint = rgb(hue::red)});
  draw_words(canvas.frame, canvas.lens, feet + up * 3.3F, "!", 1, rgb(hue::red));
}

void Menaces::draw_villain(const Canvas& canvas, const Seen& seen, int followed) const {
  Frame& frame = canvas.frame;
  const Villain& villain = seen.haunting.villain;
  const Vec3 feet = villain_.feet.at(canvas.blend);
  const Turn facing = yaw(villain_.heading.at(canvas.blend));
  const Vec3 back_wheel{0, 0, bicycle::wheels[1].z};
  const Place saddle = place(feet, facing * roll(lean_), villain_size) *
                       place(back_wheel, pitch(-wheelie_)) * place(-back_wheel);
  const Skin posed = skin(dude_skeleton(), villain_.actor.pose(canvas.blend));
  frame.draw(models_->villain, saddle, {.pose = frame.add_pose(posed.used())});
  frame.draw(models_->bicycle, saddle);
  for (const Vec3& axle : bicycle::wheels) {
    frame.draw(models_->wheel, saddle * place(axle, pitch(rolled_.at(canvas.blend))));
  }
  shadows_.draw(canvas, seen, feet, 1.1F);

  const bool chasing = villain.mood == Mood::chasing;
  float reach = 1;
  while (reach < 7 && in_sight(flat(feet), flat(feet + facing * Vec3{0, 0, reach}))) reach += 0.25F;
  frame.draw(models_->lamplight, place(feet + up * 0.06F, facing, reach),
             {.tint = rgb(chasing ? hue::red : hue::gold), .alpha = 0.55F});
  if (chasing || villain.mood == Mood::prowling) {
    draw_words(frame, canvas.lens, feet + up * 3.5F, chasing ? "!" : "?", 1,
               rgb(chasing ? hue::red : hue::yellow));
  }
  const Player& player = seen.players[followed];
  if (player.fate == Fate::playing && sim::within(flat(player.body.position), flat(feet), 15)) {
    draw_pointer(frame, canvas.lens,
                 {.target = feet + up, .color = rgb(hue::red), .size = 38, .caption = "!"});
  }
}

void Menaces::draw(const Canvas& canvas, const Seen& seen, int followed) const {
  for (int index = 0; index < static_cast<int>(bouncers_.size()); ++index)
    draw_bouncer(canvas, seen, index);
  if (seen.haunting.villain.mood != Mood::absent) draw_villain(canvas, seen, followed);
}

}  // namespace dude
