#include "games/dude/view/models/body.hpp"

namespace dude {
namespace models::anatomy {
namespace {

constexpr float eye_height = 0.02F;
constexpr float mouth_height = -0.15F;
constexpr float brow_height = 0.175F;
constexpr float flat_face_depth = 0.35F;
constexpr std::uint32_t throat = 0x6b1535;

constexpr std::array eyes{
    // white
    lens({0.215, 0.25, 0.05}, {0.13, eye_height, 0}, hue::white)
        .sides(12)
        .glowing(0.55)
        .on(bone::eyes),
    // pupil
    lens({0.125, 0.155, 0.03}, {0.118, eye_height, 0.036}, hue::ink).sides(10).on(bone::pupils),
    // glint
    lens({0.045, 0.045, 0.01}, {0.135, 0.055, 0.062}, hue::white).glowing().on(bone::pupils),
    // cross
    rod({0.06, -0.05, 0.02}, {0.2, 0.09, 0.02}, 0.024, hue::ink).sides(4).on(bone::crosses),
    rod({0.06, 0.09, 0.02}, {0.2, -0.05, 0.02}, 0.024, hue::ink).sides(4).on(bone::crosses),
};

constexpr std::array mouth{
    // grin
    dome({0.25, 0.115, 0.03}, {0, -0.135, 0.012}, throat).sides(10).rolled(pi).on(bone::grin),
    // teeth
    dome({0.19, 0.04, 0.02}, {0, -0.137, 0.024}, hue::white)
        .sides(6)
        .rolled(pi)
        .glowing(0.5)
        .on(bone::grin),
    lens({0.11, 0.05, 0.012}, {0, -0.218, 0.022}, hue::pink).on(bone::grin),      // tongue
    lens({0.17, 0.17, 0.012}, {0, -0.2, 0.014}, throat).sides(8).on(bone::gape),  // gape
    lens({0.1, 0.06, 0.012}, {0, -0.245, 0.022}, hue::pink).on(bone::gape),       // tongue
};

/// Where a point of the face lies on a round head, in the model.
Vec3 on_skin(float x, float y, float height) {
  const float depth = std::sqrt(std::max(0.0F, sim::square(body::head_radius) - x * x - y * y));
  return body::head + Vec3{x, y, depth + height};
}

Mesh head_piece(const Piece& piece, bool flat_face) {
  Mesh mesh = worn({&piece, 1}, bone::head);
  if (!piece.is_on_face) return mesh.move(body::head);
  const bool hidden = piece.bone == bone::gape || piece.bone == bone::crosses;
  return mesh.each([&](Vertex& vertex) {
    const Vec3 at = vertex.position;
    vertex.position =
        flat_face ? body::head + at + Vec3{0, 0, flat_face_depth} : on_skin(at.x, at.y, at.z);
    if (!flat_face) vertex.normal = unit(vertex.normal + Vec3{at.x, at.y, 0} * 2.0F);
    if (!hidden) return;
    const Vec3 pivot = dude_skeleton()[piece.bone].pivot;
    vertex.position = mix(pivot, vertex.position, 1 / body::hidden_growth);
  });
}

Mesh head(const Costume& costume) {
  Mesh mesh;
  const auto add = [&](const Piece& piece) { mesh.add(head_piece(piece, costume.blocky)); };
  const Vec3 skull{body::head_radius * 2};
  add(costume.blocky ? box({0.76, 0.7, flat_face_depth * 2}, {}, costume.skin).rounded(0.08)
                     : egg(skull, {}, costume.skin).sides(costume.hood != 0 ? 14 : 18));
  // Skin glows a little, and takes none of the cool shade that cloth does.
  mesh.paint(rgb(costume.skin) * Color{0.95F, 0.8F, 0.78F}, rgb(costume.skin)).glow(0.15F);
  if (costume.hood != 0) {
    add(egg({0.9, 0.9, 0.9}, {0, 0.01, -0.11}, costume.hood).sides(16));
    add(ring({0.78, 0.11, 0.78}, {0, 0, 0.19}, costume.hood).sides(16).upright());
  }
  if (costume.has_eyes) {
    for (const Piece& piece : eyes) add(piece.twin().on_face());
  }
  if (costume.has_mouth) {
    for (const Piece& piece : mouth) add(piece.on_face());
  }
  if (costume.brows != 0) {
    const Piece brow = rod({0.07, 0.185, 0.012}, {0.2, 0.165, 0.012}, 0.03, costume.brows);
    add(brow.tapered(0.75).twin().on_face().on(bone::left_brow));
  }
  if (costume.has_nose) {
    add(lens({0.11, 0.085, 0.07}, {0, -0.075, 0}, costume.skin - 0x001410).on_face());
    add(lens({0.1, 0.065, 0.008}, {0.235, -0.12, 0.002}, costume.skin - 0x002808).twin().on_face());
    if (costume.hood == 0) add(egg({0.1, 0.16, 0.12}, {0.39, -0.04, 0}, costume.skin).twin());
  }
  for (const Piece& piece : costume.headgear) add(piece);
  return mesh;
}

Mesh trunk(const Costume& costume) {
  constexpr int sides = 14;
  Mesh shirt = costume.blocky ? rounded_box({0.64F, 0.5F, 0.52F}, 0.06F).move({0, 0.76F, 0})
                              : lathe({{0.3F, 0.5F},
                                       {0.365F, 0.51F},
                                       {0.365F, 0.63F},
                                       {0.335F, 0.78F},
                                       {0.28F, 0.92F},
                                       {0.14F, 1.02F}},
                                      sides);
  Mesh seat = costume.blocky
                  ? rounded_box({0.6F, 0.22F, 0.48F}, 0.06F).move({0, 0.46F, 0})
                  : lathe({{0, 0.32F}, {0.2F, 0.34F}, {0.31F, 0.42F}, {0.345F, 0.54F}}, sides);
  Mesh mesh = coat(shirt, costume.shirt).add(coat(seat, costume.trousers));
  if (costume.belt != 0) {
    mesh.add(shape(drum({0.77, 0.1, 0.77}, {0, 0.54, 0}, costume.belt)));
    mesh.add(shape(box({0.15, 0.13, 0.06}, {0, 0.54, 0.385}, hue::gold)));
  }
  return mesh.scale({1, 1, 0.9F}).bind(bone::chest, bone::hips, 0.66F, 0.3F);
}

/// `side` is 0 for his left and 1 for his right.
Mesh limbs(const Costume& costume, int side) {
  using namespace body;
  Mesh arm = tube({{shoulder, 0.095F}, {elbow, 0.084F}, {hand, 0.07F}}, 7);
  coat(arm, costume.arms)
      .add(shape(rod(shoulder, mix(shoulder, elbow, 0.6F), 0.12, costume.shirt)))
      .bind(bone::left_arm + side, bone::left_forearm + side, elbow.y - 0.02F, 0.1F);
  Mesh mitt = shape(egg({0.2, 0.23, 0.22}, hand, costume.hands).sides(9));
  mitt.add(shape(rod(hand, hand + Vec3{-0.05F, 0.02F, 0.12F}, 0.044, costume.hands)));
  Mesh leg = tube({{hip, 0.11F}, {knee, 0.095F}, {ankle, 0.08F}}, 7);
  coat(leg, costume.legs)
      .add(shape(rod(hip, knee + up * 0.05F, 0.135, costume.trousers)))
      .bind(bone::left_thigh + side, bone::left_shin + side, knee.y - 0.03F, 0.1F);
  return arm.add(mitt.bind(bone::left_forearm + side)).add(leg).scale({1 - 2 * side, 1, 1});
}

}  // namespace
}  // namespace models::anatomy

Skeleton dude_skeleton() {
  using namespace models::anatomy;
  using body::right;
  static const Vec3 eye_line = on_skin(0, eye_height, 0);
  static const Vec3 brow = on_skin(0.135F, brow_height, 0);
  static const std::array<Bone, bone::count> bones{{
      {-1, body::hips},
      {bone::hips, body::hips + up * 0.12F},
      {bone::chest, body::neck},
      {bone::head, eye_line},
      {bone::eyes, eye_line},
      {bone::head, eye_line},
      {bone::head, on_skin(0, mouth_height, 0.02F)},
      {bone::head, on_skin(0, mouth_height - 0.05F, 0.02F)},
      {bone::head, body::head + up * 0.3F},
      {bone::chest, {0, 0.8F, -0.25F}},
      {bone::head, brow},
      {bone::head, right(brow)},
      {bone::chest, body::shoulder},
      {bone::chest, right(body::shoulder)},
      {bone::left_arm, body::elbow},
      {bone::right_arm, right(body::elbow)},
      {bone::hips, body::hip},
      {bone::hips, right(body::hip)},
      {bone::left_thigh, body::knee},
      {bone::right_thigh, right(body::knee)},
      {bone::left_shin, body::ankle},
      {bone::right_shin, right(body::ankle)},
  }};
  return bones;
}

std::span<const ragdoll::Part> dude_parts() {
  using body::right;
  using namespace bone;
  constexpr BoneMask face =
      mask_of(head, eyes, pupils, crosses, grin, gape, plume, left_brow, right_brow);
  constexpr Vec3 sole{body::ankle.x, 0, 0};
  // clang-format off
  static constexpr std::array<ragdoll::Part, 6> parts{{
    {.bone = chest, .carries = mask_of(hips, chest, tail), .from = {0, 0.3F, 0}, .to = body::neck,
     .radius = 0.3F, .kilograms = 6},
    {.parent = 0, .bone = head, .carries = face, .from = body::neck, .to = body::crown,
     .radius = 0.36F, .kilograms = 4.5F, .swing = 0.55F},
    {.parent = 0, .bone = left_arm, .carries = mask_of(left_arm, left_forearm),
     .from = body::shoulder, .to = body::hand, .radius = 0.11F, .swing = 2},
    {.parent = 0, .bone = right_arm, .carries = mask_of(right_arm, right_forearm),
     .from = right(body::shoulder), .to = right(body::hand), .radius = 0.11F, .swing = 2},
    {.parent = 0, .bone = left_thigh, .carries = mask_of(left_thigh, left_shin, left_foot),
     .from = body::hip, .to = sole, .radius = 0.13F, .kilograms = 1.4F, .swing = 1.2F},
    {.parent = 0, .bone = right_thigh, .carries = mask_of(right_thigh, right_shin, right_foot),
     .from = right(body::hip), .to = right(sole), .radius = 0.13F, .kilograms = 1.4F,
     .swing = 1.2F},
  }};
  // clang-format on
  return parts;
}

namespace models {

Mesh worn(Pieces pieces, int usual_bone) {
  Mesh mesh;
  for (const Piece& piece : pieces) {
    const int carrier = piece.bone < 0 ? usual_bone : piece.bone;
    Mesh part = shape(piece).bind(carrier);
    if (piece.has_twin && carrier >= bone::left_brow) {
      for (Vertex& vertex : std::span(part.vertices).last(part.vertices.size() / 2)) ++vertex.bone;
    }
    mesh.add(part);
  }
  return mesh;
}

Mesh dressed(const Costume& costume) {
  return anatomy::head(costume)
      .add(anatomy::trunk(costume))
      .add(anatomy::limbs(costume, 0))
      .add(anatomy::limbs(costume, 1))
      .add(worn(costume.gear, bone::chest));
}

}  // namespace models
}  // namespace dude
