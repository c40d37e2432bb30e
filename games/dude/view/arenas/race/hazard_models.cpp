#include "games/dude/rules/tuning.hpp"
#include "games/dude/view/arenas/race/models.hpp"

namespace dude {
namespace {

using models::assemble;
using models::box;
using models::cone;
using models::drum;
using models::egg;
using models::ring;
using models::rod;

/// Round a geyser's jet, which is a unit high.
constexpr std::array spray{
    egg({0.7, 0.17, 0.7}, {0, 0.95, 0.75}, hue::white).sides(7).around(5),      // crown
    egg({0.24, 0.09, 0.24}, {0.3, 0.76, 1.05}, hue::white).sides(5).around(4),  // drops
    egg({0.2, 0.3, 0.2}, {0, 0.5, 0.55}, hue::white).sides(4).around(3),        // streaks
};

Vec3 pendulum_pivot() {
  return up * (tuning::hazards[HazardKind::pendulum].radius + 0.2F + tuning::pendulum_rope);
}

Mesh spinner_arm(float reach, const CourseColors& colors) {
  const int stripes = static_cast<int>(reach / 0.62F) / 2 * 2;
  const float stripe = reach / stripes;
  const Vec3 size{0.48F, stripe, 0.48F};
  return assemble(std::array{drum(size, {0, 0, stripe * 0.5F}, colors.danger[0])
                                 .upright()
                                 .row(stripes / 2, {0, 0, 2 * stripe}),
                             drum(size, {0, 0, stripe * 1.5F}, colors.danger[1])
                                 .upright()
                                 .row(stripes / 2, {0, 0, 2 * stripe}),
                             egg(Vec3{0.6F}, {0, 0, reach}, colors.danger[0])})
      .glow(0.25F)
      .around(2)
      .add(models::shape(models::dome({1, 0.75F, 1}, up * -0.2F, hue::yellow)));
}

/// It hangs from the origin.
Mesh swinging_load(Theme theme, const CourseColors& colors) {
  const Vec3 load = up * -tuning::pendulum_rope;
  Mesh mesh =
      assemble(std::array{rod(load, {}, 0.07F, hue::charcoal),
                          ring({0.5F, 0.14F, 0.5F}, load + up * 1.08F, hue::steel).upright()});
  if (theme != Theme::hell) {
    return mesh.add(
        assemble(std::array{egg(Vec3{1.9F}, load, colors.danger[0]).sides(16),
                            drum({1.96F, 0.42F, 1.96F}, load, colors.danger[1]).sides(16)}));
  }
  Mesh spikes =
      models::shape(cone({0.5F, 0.6F, 0.5F}, {0, 0, 0.68F}, colors.danger[1]).upright().around(6));
  spikes.add(Mesh(spikes).turn(pitch(pi / 2)));
  return mesh.add(spikes.move(load))
      .add(models::shape(egg(Vec3{1.6F}, load, 0xc0301c).glowing(0.45F).sides(12)));
}

/// A boxing glove at the origin that punches toward +x, on a shaft that reaches back.
Mesh glove(float stroke, const CourseColors& colors) {
  return assemble(
      std::array{egg({1.6F, 1.4F, 1.4F}, {-0.1F, 0, 0}, colors.danger[0]).sides(14),
                 egg({0.8F, 0.55F, 0.55F}, {-0.2F, 0.15F, 0.62F}, colors.danger[0]),
                 drum({1.05F, 0.45F, 1.05F}, {-0.95F, 0, 0}, colors.danger[1]).rolled(pi / 2),
                 rod({-1, 0, 0}, {-1 - stroke, 0, 0}, 0.26F, hue::steel)});
}

Mesh roller_model(Theme theme, const CourseColors& colors) {
  if (theme == Theme::hell)
    return models::shape(egg({1.7F, 1.1F, 1.1F}, {}, 0xe0521c).rough().glowing(0.5F));
  return assemble(
      std::array{drum({1, 1.7F, 1}, {}, colors.danger[0]).rolled(pi / 2).rounded(0.16F),
                 drum({1.07F, 0.16F, 1.07F}, {0.45F, 0, 0}, colors.danger[1]).rolled(pi / 2).twin(),
                 box({0.4F, 1.04F, 0.3F}, {}, hue::yellow)});
}

}  // namespace

Mesh flame_model() {
  const Color heart = rgb(0xfff07a);
  const Color tip = rgb(0xf01e28);
  Mesh lick = lathe(
      {{0.5F, 0}, {0.7F, 0.3F}, {0.62F, 0.48F}, {0.4F, 0.64F}, {0.2F, 0.8F}, {0.09F, 0.9F}, {0, 1}},
      7);
  lick.each([&](Vertex& vertex) {
    const float height = vertex.position.y;
    vertex.position.x += 0.3F * height * sim::sin(height * 8);
    vertex.color = mix(heart, tip, ease_out(progress(height, 0.35F, 1)));
  });
  return lick.add(Mesh(lick).scale(0.68F).move({0.5F, 0, 0}).around(2)).glow(1).sway(0.15F);
}

Mesh hazard_mount(const Hazard& hazard, Theme theme) {
  const CourseColors& colors = colors_of(theme);
  const float reach = std::abs(hazard.reach);
  switch (hazard.danger) {
    case HazardKind::spinner: return models::shape(drum({1.4F, 0.3F, 1.4F}, up * 0.08F, hue::iron));
    case HazardKind::pendulum: {
      const Vec3 top = pendulum_pivot();
      const Vec3 shoulder = top + Vec3{reach + 1.9F, -1.2F, 0};
      const Vec3 foot{reach + 1.9F, theme == Theme::hell ? -2 : -14, 0};
      return assemble(std::array{rod(shoulder, foot, 0.2F, colors.frame).twin(),
                                 rod(shoulder, top, 0.2F, colors.frame).twin(),
                                 egg(Vec3{0.7F}, shoulder, colors.rim).twin(),
                                 drum({0.8F, 0.7F, 0.8F}, top, colors.rim).upright()});
    }
    case HazardKind::geyser:
      return assemble(std::array{
          ring({1.85F, 0.24F, 1.85F}, {}, colors.danger[0]).sides(14),
          drum({1.6F, 0.08F, 1.6F}, {}, theme == Theme::hell ? hue::orange : hue::ink).glowing(),
          box({1.2F, 0.1F, 0.14F}, {0, 0.02F, -0.4F}, hue::iron).row(3, {0, 0, 0.4F})});
    case HazardKind::ram: {
      const float side = hazard.reach > 0 ? -1 : 1;
      const Vec3 middle{side * (2 * reach + 1.3F), 0.7F, 0};
      return assemble(
          std::array{box({2 * reach + 0.3F, 1.3F, 1.3F}, middle, colors.rim).rounded(0.25F),
                     box({0.4F, 1.55F, 1.55F}, middle - Vec3{side * reach, 0, 0}, colors.frame),
                     rod(middle, middle - up * 14.0F, 0.26F, colors.frame)});
    }
    case HazardKind::bumper:
      return assemble(std::array{drum({0.8F, 1, 0.8F}, up * 0.5F, colors.danger[1]),
                                 ring({1.25F, 0.3F, 1.25F}, up * 0.45F, hue::yellow),
                                 models::dome({1.3F, 0.6F, 1.3F}, up * 0.9F, colors.danger[0])});
    case HazardKind::roller:
    case HazardKind::fireball: break;
  }
  return {};
}

Mesh hazard_model(const Hazard& hazard, Theme theme) {
  const CourseColors& colors = colors_of(theme);
  switch (hazard.danger) {
    case HazardKind::spinner: return spinner_arm(std::abs(hazard.reach), colors);
    case HazardKind::pendulum: return swinging_load(theme, colors);
    case HazardKind::ram:
      return glove(2 * std::abs(hazard.reach), colors).turn(yaw(hazard.reach > 0 ? 0 : pi));
    case HazardKind::roller: return roller_model(theme, colors);
    case HazardKind::fireball:
      return ball(0.66F, 10).roughen(0.08F, 0.4F).paint(rgb(hue::gold), rgb(0xfff6b0)).glow(1);
    case HazardKind::geyser: {
      const bool lava = theme == Theme::hell;
      return lathe({{0.75F, 0},
                    {0.55F, 0.3F},
                    {0.6F, 0.7F},
                    {0.95F, 0.92F},
                    {0.7F, 1.04F},
                    {0, 1.08F}},
                   9)
          .roughen(0.05F, 0.3F)
          .paint(rgb(lava ? 0xff8a12 : hue::cyan), rgb(lava ? 0xfff07a : hue::white))
          .add(models::assemble(spray).paint(rgb(lava ? 0xfff07a : hue::white)))
          .glow(0.9F);
    }
    case HazardKind::bumper: break;
  }
  return {};
}

Place hazard_place(const Hazard& hazard, float tick) {
  const Capsule shape = shape_of(hazard, tick);
  const Vec3 middle = (shape.from + shape.to) * 0.5F;
  switch (hazard.danger) {
    case HazardKind::spinner:
      return place(middle, yaw(sim::heading_of(flat(shape.to - shape.from))));
    case HazardKind::pendulum: {
      const Vec3 pivot = hazard.at + pendulum_pivot();
      return place(pivot, aim_up(pivot - middle));
    }
    case HazardKind::ram: return place(shape.to);
    case HazardKind::roller:
      return place(middle, pitch(middle.z / shape.radius),
                   progress(hazard.rhythm.share(tick), 0, 0.04F));
    case HazardKind::geyser: {
      // It thins away once it has stopped doing harm.
      const float width =
          progress(hazard.rhythm.share(tick), tuning::geyser_share + 0.03F, tuning::geyser_share);
      const float throb = 1 + 0.07F * sim::sin(tick * 0.9F);
      return place(hazard.at, yaw(tick * 0.2F),
                   Vec3{width * throb, shape.to.y - shape.from.y, width * throb});
    }
    case HazardKind::fireball:
    case HazardKind::bumper: break;
  }
  return place(middle, pitch(tick * 0.15F));
}

}  // namespace dude
