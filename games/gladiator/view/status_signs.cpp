#include "games/gladiator/view/status_signs.hpp"

#include "games/gladiator/view/bursts.hpp"
#include "games/gladiator/view/emblem.hpp"

namespace gladiator {
namespace {

constexpr scene::Finish sign_finish = scene::shadowless(scene::Material::veil, 10);

bool bears(const Fight& fight, int who, Status status) {
  if (who == hero) return status_of(fight, status) > 0;
  return fight.foes[who].alive() && status_of(fight.foes[who], status) > 0;
}

scene::Mesh blood_drop() {
  return emblem(scene::symmetric({{0, -0.7F}, {0.42F, -0.52F}, {0.56F, -0.1F}, {0, 1}}), 0.16F);
}

scene::Mesh sinking_chevron() {
  return emblem(scene::symmetric({{0, -0.7F}, {0.9F, 0.1F}, {0.9F, 0.7F}, {0, 0}}), 0.16F);
}

scene::Mesh split_shield() {
  const std::vector<Vec2> left{{0, -1},      {0.18F, -0.3F}, {-0.2F, 0.2F},
                               {0.1F, 0.9F}, {-0.8F, 0.7F},  {-0.7F, -0.3F}};
  const std::vector<Vec2> right{{0, -1},      {0.7F, -0.3F}, {0.8F, 0.7F},
                                {0.1F, 0.9F}, {-0.2F, 0.2F}, {0.18F, -0.3F}};
  return emblem(left, 0.12F)
      .transform(scene::place({-0.2F, 0, 0}, scene::roll(0.16F)))
      .add(emblem(right, 0.12F).transform(scene::place({0.2F, -0.1F, 0}, scene::roll(-0.16F))));
}

}  // namespace

StatusSigns::StatusSigns(scene::Effects& effects, const Cast& cast)
    : effects_(effects),
      cast_(cast),
      drop_(effects.frame.add_mesh(blood_drop(), sign_finish)),
      star_(effects.frame.add_mesh(emblem(scene::star_outline(5, 1, 0.5F), 0.16F), sign_finish)),
      split_shield_(effects.frame.add_mesh(split_shield(), sign_finish)),
      chevron_(effects.frame.add_mesh(sinking_chevron(), sign_finish)),
      net_(effects.frame.add_mesh(
          models::missile(models::Missile::net).turn(scene::pitch(scene::pi / 2)),
          scene::shadowless())) {}

void StatusSigns::follow(const Fight& fight) const {
  if (effects_.clock % 3 != 0) return;
  for (int who = hero; who < most_foes; ++who) {
    if (!bears(fight, who, Status::burn)) continue;
    const Figure& figure = cast_[who];
    const Vec3 at{0, figure.height() * effects_.random.between(0.1F, 0.55F), 0.8F};
    effects_.particles.emit(bursts::flame, figure.position() + at, {}, 1.4F);
  }
}

void StatusSigns::draw_sign(const scene::Canvas& canvas, int who, Status status) const {
  const Figure& figure = cast_[who];
  const Vec3 feet = figure.place(canvas.blend).origin;
  const float height = figure.height();
  const float ahead =
      (who == hero ? 1.0F : -1.0F) * std::min(0.6F, figure.character().girth + 0.1F);
  const auto show = [&](scene::MeshId mesh, Vec2 at, float size, float alpha = 1) {
    scene::Place place = canvas.lens.billboard(feet + Vec3{at, 0}, size);
    place.origin += scene::unit(place.z) * 3.0F;
    canvas.frame.draw(mesh, place, {.tint = scene::rgb(hue::of_status[status]), .alpha = alpha});
  };
  if (status == Status::stun && who == hero) {
    // Only a net stuns him.
    const float width = figure.character().girth + 0.95F;
    canvas.frame.draw(net_, scene::place(feet + scene::up * (height * 0.53F), {},
                                         Vec3{width, height * 0.98F, width}));
    return;
  }
  if (status == Status::exposed) {
    show(split_shield_, {ahead, height * 0.42F}, 0.24F + 0.015F * sim::sin(canvas.seconds * 5));
  }
  for (int copy = 0; copy < 3; ++copy) {
    const float life = std::fmod(canvas.seconds * 0.7F + scene::ratio(copy, 3), 1.0F);
    const float fade = scene::clamp01(2 * scene::hump(life));
    const Vec2 round = sim::from_heading(scene::tau * life);
    if (status == Status::stun) {
      show(star_, Vec2{ahead * 0.3F, height * 0.88F} + round * Vec2{0.55F, -0.12F},
           0.15F + 0.035F * round.y);
    } else if (status == Status::bleed) {
      show(drop_, {0.22F * static_cast<float>(copy - 1), height * 0.5F * (1 - life * life)}, 0.14F,
           fade);
    } else if (status == Status::weak) {
      show(chevron_, {-ahead, height * 0.4F + 0.4F - 0.75F * life}, 0.16F, fade);
    }
  }
}

void StatusSigns::draw(const scene::Canvas& canvas, const Fight& fight) const {
  for (int who = hero; who < most_foes; ++who) {
    for (const Status status : sim::all_of<Status>) {
      if (status != Status::burn && bears(fight, who, status)) draw_sign(canvas, who, status);
    }
  }
}

}  // namespace gladiator
