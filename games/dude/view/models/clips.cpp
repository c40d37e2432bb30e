#include "games/dude/view/models/clips.hpp"

#include "games/dude/view/models/body.hpp"

namespace dude::clips {
namespace {

using namespace dial;

enum class Pairing : std::uint8_t { single, together, alternate };

struct Motion {
  std::uint8_t dial = 0;
  Pairing pairing{};
  float middle = 0;
  float swing = 0;
  /// Swings in one cycle of the clip, and the share of a swing that it starts at.
  float beats = 1;
  float phase = 0;

  constexpr Motion by(float reach, float count = 1, float start = 0) const {
    return {dial, pairing, middle, reach, count, start};
  }
  /// For a clip that plays once.
  constexpr Motion to(float end) const {
    return {dial, pairing, (middle + end) / 2, (end - middle) / 2, 0.5F, -0.25F};
  }
};

constexpr Motion set(int which, float value = 0, Pairing pairing = Pairing::single) {
  return {static_cast<std::uint8_t>(which), pairing, value};
}
constexpr Motion both(int left, float value = 0) { return set(left, value, Pairing::together); }
constexpr Motion each(int left, float value = 0) { return set(left, value, Pairing::alternate); }
constexpr int right(int left) { return left + 1; }

// clang-format off
constexpr std::array idle{
  set(stretch).by(0.018, 3), set(chest_bow).by(0.03, 3, 0.2), set(tilt).by(0.025),
  set(look).by(0.22, 1, 0.3), set(cock).by(0.05, 2), set(nod, -0.08), set(grin, 0.7),
  both(arm_out, -0.05).by(0.05, 3, -0.15), both(elbow, 0.3), both(leg_out, 0.04)};
constexpr std::array run{
  set(rise, 0.06).by(0.055, 2, -0.2), set(stretch).by(0.045, 2, -0.1), set(bow, 0.2),
  set(twist).by(-0.2), set(tilt).by(0.07, 1, 0.25), set(chest_twist).by(0.42),
  set(chest_tilt).by(0.07, 1, 0.05), set(nod, -0.22).by(0.06, 2, 0.1), set(look).by(-0.16),
  set(cock).by(0.07, 1, -0.15), set(grin, 1),
  each(arm_forward).by(-1.05, 1, -0.04), both(arm_out, 0.3).by(0.14, 2, 0.4),
  each(elbow, 0.85).by(-0.45, 1, -0.16), each(leg_forward, 0.25).by(1.05),
  each(knee, 0.75).by(0.75, 1, 0.3), each(toe, 0.1).by(-0.35)};
constexpr std::array leap{
  set(nod, -0.25), set(chest_bow, -0.1), set(grin, 1.2), set(wide_eyes, 0.1),
  both(arm_out, 1.45), both(arm_forward, 0.3), both(elbow, 0.3), set(leg_forward, 1),
  set(knee, 1.2), set(right(leg_forward), -0.5), set(right(knee), 0.5), both(toe, 0.5)};
constexpr std::array drop{
  set(nod, 0.12), set(gape, 0.6), set(wide_eyes, 0.15), set(worry, 0.4),
  each(arm_out, 1.5).by(0.3), each(arm_forward).by(0.35, 1, 0.25),
  each(leg_forward, 0.25).by(0.45), each(knee, 0.5).by(0.3, 1, 0.25), both(leg_out, 0.22)};
constexpr std::array dive{
  set(bow, 1.5), set(advance, -0.3), set(rise, -0.04), set(chest_bow, -0.15), set(nod, -0.95),
  set(stretch, 0.06), set(gape, 0.8), both(arm_forward, 2.8), both(arm_out, 0.3),
  each(leg_forward, -0.2).by(0.2), each(knee, 0.45).by(0.35), both(leg_out, 0.2), both(toe, 0.8)};
constexpr std::array shove{
  set(chest_bow, -0.35).to(0.4), set(advance, -0.1).to(0.22), set(nod, 0.1).to(-0.35),
  set(worry, -1), set(gape, 0.6), set(wide_eyes, -0.25), both(arm_forward, 0.2).to(1.95),
  both(arm_out, -0.35), both(elbow, 1.9).to(0)};
constexpr std::array stagger{
  set(bow, -0.28), set(chest_bow, -0.22), set(chest_tilt).by(0.2), set(cock).by(0.22, 1, -0.2),
  set(gape, 1), set(wide_eyes, 0.25), set(worry, 1), each(arm_forward, 0.7).by(0.9),
  each(arm_out, 0.9).by(0.5, 1, 0.25)};
constexpr std::array search{
  set(bow, 0.35), set(chest_bow, 0.2).by(0.07, 2), set(twist).by(0.13), set(look).by(0.3, 0.5),
  set(nod, -0.15), set(gape, 0.35), set(worry, -0.4), set(rise, -0.03),
  each(arm_forward, 1.7).by(0.55), both(arm_out, -0.3), each(elbow, 0.6).by(0.55, 1, 0.25),
  both(leg_forward, 0.6), both(knee, 0.5), both(toe, -0.25)};
constexpr std::array cower{
  set(rise, -0.15), set(stretch, -0.1), set(bow, 0.25), set(chest_bow, 0.2), set(nod, -0.1),
  set(sidestep).by(0.01, 11), set(look).by(0.35), set(gape, 0.45), set(worry, 1),
  set(wide_eyes, 0.15), both(arm_forward, 1.6), both(arm_out, -0.25), both(elbow, 1.5),
  both(leg_forward, 1.35), both(knee, 1.9), both(toe, -0.8)};
constexpr std::array flail{
  set(bow, -0.2), set(tilt).by(0.12), set(nod, -0.2), set(gape, 1.25), set(wide_eyes, 0.3),
  set(worry, 1), each(arm_out, 1.4).by(0.55), each(arm_forward, 0.2).by(0.8, 1, 0.25),
  each(leg_forward, 0.3).by(0.9), each(knee, 0.8).by(0.7, 1, 0.3), both(leg_out, 0.25)};
constexpr std::array cheer{
  set(rise, 0.17).by(0.2), set(stretch).by(0.1, 1, 0.12), set(tilt).by(0.1, 0.5), set(nod, -0.25),
  set(grin, 1.35), set(wide_eyes, -0.15), both(arm_out, 1.55).by(0.35), both(arm_forward, 0.3),
  both(elbow, 0.4).by(-0.4), both(leg_out, 0.2).by(0.2), both(knee, 0.5).by(0.4),
  both(leg_forward, 0.2)};
constexpr std::array point_dance{
  set(rise, -0.01).by(0.03, 2), set(sidestep).by(0.09), set(tilt).by(0.16),
  set(chest_tilt).by(-0.3), set(cock).by(0.14, 1, -0.1), set(nod, -0.1).by(0.1, 2), set(grin, 1.2),
  set(right(arm_out), 0.6).by(-1.3), set(right(arm_forward), 0.7), set(arm_out, 0.3),
  set(elbow, 1.5), each(leg_out, 0.12).by(-0.2), each(knee, 0.3).by(0.3), both(leg_forward, 0.15)};
constexpr std::array twist_dance{
  set(rise, -0.05).by(0.04, 0.5), set(twist).by(0.6, 2), set(chest_twist).by(-1, 2),
  set(look).by(0.3, 2), set(bow, 0.12), set(tilt).by(0.12, 0.5), set(nod, -0.2), set(grin, 1.2),
  both(arm_out, 0.5), both(elbow, 1.4), each(arm_forward, 0.3).by(0.4, 2),
  both(leg_forward, 0.55).by(-0.2, 0.5), both(knee, 0.8).by(-0.4, 0.5), both(toe, -0.35)};
constexpr std::array flap_dance{
  set(rise, 0.04).by(0.05, 2), set(stretch).by(0.06, 2, 0.1), set(tilt).by(0.17),
  set(cock).by(0.18, 1, -0.12), set(nod, -0.15), set(grin, 1.3), each(arm_out, 1.25).by(0.6),
  both(arm_forward, 0.35), both(elbow, 0.6).by(0.5, 2), each(leg_forward, 0.4).by(0.45),
  each(knee, 0.55).by(0.55), both(leg_out, 0.14)};
constexpr std::array sulk{
  set(stretch, -0.05).by(0.02), set(chest_bow, 0.28), set(nod, 0.15), set(look).by(0.25),
  set(plume_bow, 0.3), set(worry, 1.2), set(wide_eyes, -0.35), set(gape, 0.35),
  both(arm_forward, 0.35), both(arm_out, -0.2), set(right(leg_forward), 0.1).by(0.3, 2)};
constexpr std::array wave{
  set(chest_tilt, -0.14).by(0.03), set(cock, -0.1), set(nod, -0.1), set(grin, 1.2),
  set(right(arm_out), 1.45).by(0.35), set(right(arm_forward), 0.35), set(right(elbow), 0.3),
  set(elbow, 0.4)};
constexpr std::array reach{
  set(chest_bow, -0.3), set(stretch, 0.08).by(0.015), set(nod, 0.3), set(worry, -1),
  both(arm_out, 1.25).by(0.08), both(arm_forward, 0.7), both(elbow, 0.9)};
constexpr std::array hurl{
  set(chest_bow, 0.5).to(-0.4), set(chest_twist, -0.5).to(0.4), set(stretch, -0.12).to(0.12),
  set(nod, -0.2), set(worry, -1), both(arm_forward, 0.7).to(2.7), both(arm_out, -0.1),
  both(elbow, 0.8).to(0)};
constexpr std::array ride{
  set(rise, 0.4).by(0.015, 2), set(advance, -0.12), set(bow, 0.25), set(tilt).by(0.06),
  set(chest_bow, 0.15), set(nod, -0.45), set(cock).by(0.16, 0.5), set(grin, 1),
  both(arm_forward, 1.7), both(arm_out, -0.3), both(elbow, 0.1),
  each(leg_forward, 1.15).by(0.45), each(knee, 0.95).by(0.55, 1, 0.14), both(toe, -0.1),
  both(leg_out, 0.12)};
constexpr std::array take_bow{
  set(bow, 0.4).by(0.35, 1, -0.25), set(chest_bow, 0.2).by(0.2, 1, -0.3), set(grin, 1.1),
  set(wide_eyes, -0.5), set(right(arm_forward), 1.1), set(right(elbow), 1.6),
  set(right(arm_out), -0.4), set(arm_out, 1).by(0.4, 1, -0.25), set(arm_forward, -0.5),
  both(leg_forward, 0.4).by(0.35, 1, -0.25)};
constexpr std::array flex{
  set(stretch, 0.03).by(0.04, 2), set(chest_twist).by(0.4, 0.5), set(look).by(0.5, 0.5),
  set(chest_bow, -0.12), set(worry, -1), set(grin, 1.3), both(arm_out, 1.35),
  both(arm_forward, 0.5), both(elbow, 1.6).by(0.45, 2), both(leg_out, 0.3), both(knee, 0.3)};
constexpr std::array belly_laugh{
  set(bow, -0.15).by(0.12, 0.5), set(chest_bow, -0.2).by(0.09, 3), set(nod, -0.3).by(0.1, 3),
  set(stretch).by(0.04, 3), set(gape, 1).by(0.25, 3), set(wide_eyes, -0.8),
  both(arm_forward, 0.5), both(arm_out, -0.2), both(elbow, 1.3), both(leg_out, 0.15)};
constexpr std::array tantrum{
  set(rise, 0.04).by(0.04, 2), set(chest_bow, 0.2), set(look).by(0.45), set(worry, -1),
  set(gape, 1.1), set(wide_eyes, -0.5), each(arm_forward, 0.8).by(0.9), both(arm_out, 0.45),
  both(elbow, 1), each(leg_forward, 0.55).by(-0.55), each(knee, 0.75).by(-0.75)};
constexpr std::array star_dance{
  set(rise, 0.12).by(0.12, 2, 0.25), set(stretch).by(0.07, 2, 0.3), set(grin, 1.3), set(nod, -0.15),
  both(arm_out, 1).by(1.05), both(leg_out, 0.32).by(0.32)};
constexpr std::array robot_dance{
  set(chest_twist).by(0.6, 0.5), set(look).by(-0.7, 0.5, 0.25), set(bow, 0.12).by(0.12),
  set(wide_eyes, 0.25), set(gape, 0.3), each(arm_forward, 0.6).by(0.7, 2), both(arm_out, 0.25),
  both(elbow, 1.57), both(leg_out, 0.16)};
constexpr std::array floss_dance{
  set(sidestep).by(0.12), set(tilt).by(0.2), set(chest_tilt).by(-0.3), set(grin, 1.2),
  each(arm_out, 0.25).by(-0.8), both(arm_forward, 0.1).by(0.6, 0.5, 0.125),
  each(leg_out, 0.14).by(-0.3)};
constexpr std::array kick_dance{
  set(rise, 0.02).by(0.06, 2, -0.25), set(bow, -0.15), set(tilt).by(0.08), set(grin, 1.35),
  both(arm_forward, 1.3), both(arm_out, -0.3), both(elbow, 1.5),
  each(leg_forward, 1).by(0.8), each(knee, 0.7).by(-0.7), both(toe, -0.2)};

struct Script {
  std::span<const Motion> motions;
  Timing timing;
};

constexpr sim::Table<Clip, Script> scripts{
  {Clip::idle,        {idle, {.pace = 0.16}}},
  {Clip::run,         {run, {.pace = 0}}},
  {Clip::leap,        {leap, {.half_life = 0.03}}},
  {Clip::drop,        {drop, {.pace = 2.4, .half_life = 0.06}}},
  {Clip::dive,        {dive, {.pace = 3, .half_life = 0.03}}},
  {Clip::shove,       {shove, {.pace = 7, .half_life = 0.022, .once = true, .above_waist = true}}},
  {Clip::stagger,     {stagger, {.pace = 3, .half_life = 0.03, .above_waist = true}}},
  {Clip::search,      {search, {.pace = 2.6}}},
  {Clip::cower,       {cower, {.pace = 0.5}}},
  {Clip::flail,       {flail, {.pace = 3.4}}},
  {Clip::cheer,       {cheer, {.pace = 1.9}}},
  {Clip::point_dance, {point_dance, {}}},
  {Clip::sulk,        {sulk, {.pace = 0.35, .half_life = 0.1}}},
  {Clip::wave,        {wave, {.pace = 2.2, .above_waist = true}}},
  {Clip::reach,       {reach, {.pace = 7, .half_life = 0.06, .above_waist = true}}},
  {Clip::hurl,        {hurl, {.pace = 5, .half_life = 0.025, .once = true, .above_waist = true}}},
  {Clip::ride,        {ride, {.pace = 0}}},
  {Clip::twist_dance, {twist_dance, {}}},
  {Clip::flap_dance,  {flap_dance, {}}},
  {Clip::take_bow,    {take_bow, {.pace = 0.5}}},
  {Clip::flex,        {flex, {}}},
  {Clip::belly_laugh, {belly_laugh, {.pace = 1.4}}},
  {Clip::tantrum,     {tantrum, {.pace = 2.6}}},
  {Clip::star_dance,  {star_dance, {.pace = 1.2}}},
  {Clip::robot_dance, {robot_dance, {.pace = 0.7}}},
  {Clip::floss_dance, {floss_dance, {.pace = 1.9}}},
  {Clip::kick_dance,  {kick_dance, {.pace = 1.5}}},
};
// clang-format on

Turn leaning(float forward, float round, float sideways) {
  return yaw(round) * pitch(forward) * roll(sideways);
}

void pose_face(Pose& pose, const Stance& dials) {
  const float open = std::max(0.0F, dials[gape]);
  const float smile = std::max(0.0F, dials[grin]) * (1 - clamp01(open * 3));
  pose[bone::eyes].scale.y = std::max(0.08F, 1 + dials[wide_eyes]);
  pose[bone::pupils].scale.y = 1 / std::max(1.0F, 1 + dials[wide_eyes] * 2);
  pose[bone::pupils].shift.x = std::clamp(dials[look] * 0.06F, -0.015F, 0.015F);
  pose[bone::crosses].scale = {};
  // The mouth lies on a slope, so its depth grows with its height.
  pose[bone::grin].scale = {std::min(smile * 3, 0.75F + smile * 0.25F), smile, smile};
  pose[bone::gape].scale = Vec3{std::min(open * 2, 1.0F), open, open} * body::hidden_growth;
  for (const int side : {0, 1}) {
    Joint& brow = pose[bone::left_brow + side];
    brow.turn = roll(dials[worry] * (side == 0 ? -0.35F : 0.35F));
    brow.shift = Vec3{0, 0.1F, -0.04F} * std::max(-0.25F, dials[wide_eyes]);
  }
}

}  // namespace

Timing timing_of(Clip clip) { return scripts[clip].timing; }

Stance stance_of(Clip clip, float cycles) {
  Stance stance{};
  for (const Motion& motion : scripts[clip].motions) {
    const float swing = motion.swing * sim::sin(tau * (cycles * motion.beats + motion.phase));
    stance[motion.dial] = motion.middle + swing;
    if (motion.pairing == Pairing::single) continue;
    stance[right(motion.dial)] =
        motion.middle + (motion.pairing == Pairing::together ? swing : -swing);
  }
  return stance;
}

Pose pose_of(const Stance& stance) {
  Pose pose;
  const float height = 1 + stance[stretch];
  const float girth = 1 / std::sqrt(height);
  pose[bone::hips] = {
      leaning(stance[bow], stance[twist], stance[tilt]),
      {stance[sidestep], stance[rise] + body::hips.y * stance[stretch], stance[advance]},
      {girth, height, girth}};
  pose[bone::chest].turn = leaning(stance[chest_bow], stance[chest_twist], stance[chest_tilt]);
  pose[bone::head].turn = leaning(stance[nod], stance[look], stance[cock]);
  pose[bone::plume].turn = leaning(stance[plume_bow], 0, stance[plume_tilt]);
  pose[bone::tail].turn = leaning(-stance[plume_bow], stance[plume_tilt] * 1.5F, 0);
  for (const int side : {0, 1}) {
    const float outward = side == 0 ? 1 : -1;
    const auto swung = [&](int forward, int out) {
      return leaning(-stance[forward + side], 0, stance[out + side] * outward);
    };
    pose[bone::left_arm + side].turn = swung(arm_forward, arm_out);
    // A raised arm slides out from under the big head.
    pose[bone::left_arm + side].shift.x = outward * 0.07F * clamp01(stance[arm_out + side]);
    pose[bone::left_forearm + side].turn = pitch(-stance[elbow + side]);
    pose[bone::left_thigh + side].turn = swung(leg_forward, leg_out);
    pose[bone::left_shin + side].turn = pitch(stance[knee + side]);
    pose[bone::left_foot + side].turn = pitch(stance[toe + side]);
  }
  pose_face(pose, stance);
  return pose;
}

}  // namespace dude::clips
