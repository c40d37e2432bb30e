#include "games/dude/view/arenas/house/villain.hpp"

#include "games/dude/sound/sounds.hpp"
#include "games/dude/view/arenas/scatter.hpp"
#include "games/dude/view/bursts.hpp"
#include "games/dude/view/models/outfits.hpp"

namespace dude {
namespace {

constexpr float villain_size = 1.25F;

}  // namespace

VillainFigure::VillainFigure(Effects& effects, const Shadows& shadows)
    : effects_(effects),
      shadows_(shadows),
      rider_(add_prop(effects.frame, villain_model())),
      bicycle_(add_prop(effects.frame, bicycle_frame())),
      wheel_(add_prop(effects.frame, bicycle_wheel())),
      lamplight_(effects.frame.add_mesh(halo({{0.1F, 0.9F}, {0.5F, 0.45F}, {1, 0}}, 8, 0.8F),
                                        shadowless(Material::glow, 4))) {}

void VillainFigure::begin(const Villain& villain) {
  villain_ = Puppet{Actor()};
  villain_.feet.cut_to(lift(villain.position));
  villain_.heading.cut_to(villain.heading);
}

void VillainFigure::follow(const Seen& seen) {
  const Villain& villain = seen.get<House>().villain;
  if (villain.state == VillainState::absent) return;
  villain_.follow(lift(villain.position), villain.heading, Act::ride, true);
  rolled_.settle();
  rolled_.now += villain.speed * sim::tick_seconds / (bicycle::wheel_radius * villain_size);
  const float wobble =
      villain.state == VillainState::stunned ? 0.4F * sim::sin(villain.state_age * 0.2F) : 0;
  lean_ =
      mix(lean_, (villain_.heading.before - villain_.heading.now) * villain.speed * 1.4F + wobble,
          0.15F);
  const bool rears = villain.state == VillainState::gloating ||
                     (villain.state == VillainState::battering &&
                      villain.state_age % tuning::villain::blow_ticks > 16);
  wheelie_ = mix(wheelie_, rears ? 0.55F : 0, 0.16F);
  if (villain.state == VillainState::stunned && seen.tick % 10 == 0) {
    effects_.particles.emit(bursts::stars, lift(villain.position, 2.6F), {}, 0.4F);
  }
  // His bell gives him away through the walls.
  if (villain.state != VillainState::stunned && seen.tick % sim::ticks(3.2) == 0) {
    effects_.speaker.play_at(Sound::bell, lift(villain.position), {.volume = 0.7F});
  }
}

void VillainFigure::draw(const Canvas& canvas, const Seen& seen, int followed) const {
  Frame& frame = canvas.frame;
  const Villain& villain = seen.get<House>().villain;
  if (villain.state == VillainState::absent) return;
  const Vec3 feet = villain_.feet.at(canvas.blend);
  const Turn facing = yaw(villain_.heading.at(canvas.blend));
  const Vec3 back_wheel{0, 0, bicycle::wheels[1].z};
  const Place saddle = place(feet, facing * roll(lean_), villain_size) *
                       place(back_wheel, pitch(-wheelie_)) * place(-back_wheel);
  const Skin posed = skin(dude_skeleton(), villain_.actor.pose(canvas.blend));
  frame.draw(rider_, saddle, {.pose = frame.add_pose(posed.used())});
  frame.draw(bicycle_, saddle);
  for (const Vec3& axle : bicycle::wheels) {
    frame.draw(wheel_, saddle * place(axle, pitch(rolled_.at(canvas.blend))));
  }
  shadows_.draw(canvas, seen, feet, 1.1F);

  const bool chasing = villain.state == VillainState::chasing;
  float reach = 1;
  while (reach < 7 && in_sight(flat(feet), flat(feet + facing * Vec3{0, 0, reach}))) reach += 0.25F;
  frame.draw(lamplight_, place(feet + up * 0.06F, facing, reach),
             {.tint = rgb(chasing ? hue::red : hue::gold), .alpha = 0.55F});
  if (chasing || villain.state == VillainState::prowling) {
    draw_words(frame, canvas.lens, feet + up * 3.5F, chasing ? "!" : "?", 1,
               rgb(chasing ? hue::red : hue::yellow));
  }
  const Player& player = seen.players[followed];
  if (player.status == Status::playing && sim::within(flat(player.body.position), flat(feet), 15)) {
    draw_pointer(frame, canvas.lens,
                 {.target = feet + up, .color = rgb(hue::red), .size = 38, .caption = "!"});
  }
}

}  // namespace dude
