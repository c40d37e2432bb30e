#include "games/bedwars/view/models/stickman.hpp"

namespace bedwars {
namespace {

/// The face sits high on the head, since the camera looks down on it.
constexpr float eye_rise = 0.2F;
constexpr float mouth_rise = -0.3F;

Mesh oval(float width, float height, int corners) {
  return halo({{0, 1}, {1, 1}}, corners)
      .turn(pitch(pi / 2))
      .scale({width, height, 1})
      .each([](Vertex& vertex) { vertex.tinted = 0; });
}

Mesh face(const Build& build, Detail detail) {
  Mesh eye = detail == Detail::plain ? oval(0.115F, 0.14F, 6).move({0, 0, 0.02F})
                                     : ball(1, sides(detail, 7)).scale({0.12F, 0.145F, 0.05F});
  eye.paint(rgb(build.eyes)).glow(0.6F);
  eye.add(oval(0.066F, 0.088F, sides(detail, 7)).move({-0.012F, 0, 0.052F}).paint(rgb(hue::ink)));
  if (detail == Detail::fine) {
    eye.add(oval(0.024F, 0.024F, 8).move({0, 0.035F, 0.056F}).paint(rgb(hue::linen)).glow(1));
  }
  Mesh face = eye.transform(on_head(0.36F, eye_rise, -0.012F)).mirror().bind(bone::eyes);
  if (detail == Detail::plain) return face;

  face.add(tube({{{-0.1F, 0, 0}, 0.04F}, {{0.11F, 0, -0.01F}, 0.028F}}, sides(detail, 3))
               .turn(roll(build.scowl))
               .transform(on_head(0.36F, eye_rise + (build.scowl > 0.3F ? 0.29F : 0.4F), 0.025F))
               .mirror()
               .paint(rgb(hue::ink))
               .bind(bone::head));
  const float smile = build.scowl > 0.3F ? -1 : 1;
  return face.add(sheet(symmetric({{0, -0.05F}, {0.07F, -0.03F}, {0.11F, 0.03F}, {0, 0.02F}}))
                      .turn(roll(smile > 0 ? 0 : pi))
                      .transform(on_head(0, mouth_rise, 0.006F))
                      .paint(rgb(0x5a1830))
                      .bind(bone::mouth));
}

/// `side` is 1 for his left and -1 for his right.
Mesh limbs(const Build& build, Detail detail, float side) {
  using namespace body;
  const bool left = side > 0;
  const float thick = build.limbs;
  const int round = sides(detail, 5);
  const int forearm = left ? bone::left_forearm : bone::right_forearm;
  const int shin = left ? bone::left_shin : bone::right_shin;
  const Color skin = rgb(build.skin);

  Mesh mesh =
      tube({{shoulder, 0.088F * thick}, {elbow, 0.074F * thick}, {hand, 0.066F * thick}}, round)
          .paint(shaded(skin, 0.3F), skin)
          .bind(left ? bone::left_arm : bone::right_arm, forearm, elbow.y, 0.12F);
  mesh.add(tube({{hip, 0.1F * thick}, {knee, 0.086F * thick}, {ankle, 0.074F * thick}}, round)
               .paint(shaded(skin, 0.7F), shaded(skin, 0.2F))
               .bind(left ? bone::left_thigh : bone::right_thigh, shin, knee.y, 0.12F));
  if (detail != Detail::plain) {
    mesh.add(
        ball(0.115F * thick, sides(detail, 5)).move(hand).paint(rgb(build.gloves)).bind(forearm));
  }
  mesh.add(ball(1, sides(detail, 6))
               .scale(Vec3{0.125F, 0.105F, 0.19F} * thick)
               .move(ankle + Vec3{0, -0.025F, 0.05F})
               .paint(rgb(build.boots))
               .bind(shin));
  return mesh.scale({side, 1, 1});
}

}  // namespace

Skeleton stickman_skeleton() {
  using body::right;
  static const std::array<Bone, bone::count> bones{{
      {-1, body::hips},
      {bone::hips, body::hips + up * 0.08F},
      {bone::chest, body::neck},
      {bone::head, on_head(0, eye_rise).origin},
      {bone::head, on_head(0, mouth_rise).origin},
      {bone::chest, body::neck + Vec3{0, -0.03F, -0.14F}},
      {bone::chest, right(body::shoulder)},
      {bone::right_arm, right(body::elbow)},
      {bone::right_forearm, right(body::hand)},
      {bone::chest, body::shoulder},
      {bone::left_arm, body::elbow},
      {bone::hips, right(body::hip)},
      {bone::right_thigh, right(body::knee)},
      {bone::hips, body::hip},
      {bone::left_thigh, body::knee},
  }};
  return bones;
}

int sides(Detail detail, int in_a_crowd) {
  if (detail == Detail::fine) return in_a_crowd * 9 / 5;
  return detail == Detail::crowd ? in_a_crowd : std::max(3, in_a_crowd * 2 / 3);
}

Place on_head(float turn, float rise, float lift) {
  const Turn facing = yaw(turn) * pitch(-rise);
  return place(body::head + facing * Vec3{0, 0, body::head_radius + lift}, facing);
}

Mesh ink_hull(Mesh part, float width) {
  const Color ink = rgb(0x3a1630);
  std::reverse(part.indices.begin(), part.indices.end());
  return part.paint(ink, ink).glow(1).each(
      [&](Vertex& vertex) { vertex.position += vertex.normal * width; });
}

Mesh stickman(const Build& build, Detail detail) {
  const Color skin = rgb(build.skin);
  const float girth = build.trunk;
  Mesh mesh =
      ball(body::head_radius, sides(detail, 13)).move(body::head).paint(skin).bind(bone::head);
  if (detail == Detail::plain) mesh.add(ink_hull(mesh, 0.045F));
  mesh.add(face(build, detail));
  mesh.add(lathe({{0, 0.52F},
                  {0.16F * girth, 0.59F},
                  {0.175F * girth, 0.78F},
                  {0.2F * std::sqrt(girth), 1.0F},
                  {0.08F, 1.15F}},
                 sides(detail, 7))
               .paint(shaded(skin, 0.4F), skin)
               .bind(bone::chest, bone::hips, 0.72F, 0.3F));
  if (detail != Detail::plain) {
    const float waist = 0.19F * girth;
    mesh.add(lathe({{waist - 0.02F, 0.62F}, {waist + 0.012F, 0.68F}, {waist - 0.015F, 0.75F}},
                   sides(detail, 7))
                 .paint(rgb(build.belt))
                 .bind(bone::hips));
  }
  return mesh.add(limbs(build, detail, 1)).add(limbs(build, detail, -1));
}

}  // namespace bedwars
