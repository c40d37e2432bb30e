#include "games/tubbyverse/view/models/techniques.hpp"

#include "engine/scene/dials.hpp"

namespace tubbyverse::models {
namespace fighting {
namespace {

using namespace scene;

constexpr Hand hand(float out, float up, float ahead, float swell = 0) {
  return {out, up, ahead, swell, 1};
}

/// A blow in two stances. It starts from the family's rest, swings past `lands`, and goes back.
struct Technique {
  /// With none, every family does it so.
  std::optional<Family> family;
  Act act{};
  Stance wound;
  Stance lands;
  /// How far it swings on, as a share of the swing.
  float follow_through = 0.12F;
  /// The height of a jump before it lands and of one after, and whole turns made as it does.
  float leap = 0;
  float soar = 0;
  float whirls = 0;
};

// A hand is (out, up, ahead, swell).
// clang-format off
constexpr Step wide{.out = 0.17};
constexpr Hand chin = hand(-0.02, 0.02, 0.36);
constexpr Hand at_hip = hand(0.22, -0.3, -0.12);
constexpr Hand swept_back = hand(0.38, -0.05, -0.35);
constexpr Hand aloft = hand(0.36, 0.42, 0.05);
constexpr Aim trailed{.heading = -2.3, .climb = 0.35};
constexpr Aim shouldered{.heading = -2.4, .climb = 0.8, .edge = pi};
constexpr Aim slammed{.heading = 0.05, .climb = -0.1, .both = 1, .gap = -0.18};
constexpr Aim couched{.heading = 0.1, .climb = 0.08, .slide = -0.5, .both = 1, .gap = 0.5};
/// A bow's belly faces ahead. It is upright, since a canted one is edge-on to the camera from one side.
constexpr Aim sighted{.heading = pi / 2, .climb = 1.52, .edge = -pi / 2};
constexpr Hand bow_arm = hand(0.14, 0.14, 0.54);
constexpr Hand at_string = hand(-0.25, 0.03, 0.45);

constexpr sim::Table<Family, Stance> rests{
  {Family::blade, {.crouch = 0.05, .twist = -0.2, .nod = -0.12, .right_hand = hand(0.25, -0.2, 0.3),
    .aim = {.heading = -0.4, .climb = 0.9}, .left_hand = hand(0.1, -0.2, 0.3), .right_foot = behind,
    .left_foot = before, .scowl = 0.15}},
  {Family::heavy, {.crouch = 0.09, .bow = -0.06, .twist = -0.15, .lean = -0.07, .nod = -0.14,
    .right_hand = hand(0.24, -0.08, 0.3), .aim = shouldered, .left_hand = hand(0.3, -0.36, 0.1),
    .right_foot = wide, .left_foot = wide, .scowl = 0.45}},
  {Family::polearm, {.crouch = 0.11, .bow = 0.05, .twist = -0.6, .nod = -0.12,
    .right_hand = hand(0.1, -0.25, 0.42),
    .aim = {.heading = 0.4, .climb = 0.32, .both = 1, .gap = 0.45}, .right_foot = far_behind,
    .left_foot = far_before, .scowl = 0.3}},
  {Family::fists, {.crouch = 0.1, .bow = 0.12, .twist = -0.4, .nod = -0.04,
    .right_hand = hand(0.08, 0, 0.38, 0.15), .left_hand = hand(0.06, 0.06, 0.42, 0.15),
    .right_foot = far_behind, .left_foot = before, .scowl = 0.6}},
  {Family::ranged, {.crouch = 0.03, .twist = 0.35, .nod = -0.14, .right_hand = hand(0.3, -0.1, 0.36),
    .aim = {.heading = 0.9, .climb = 1.6, .edge = -pi / 2}, .left_hand = hand(0.2, -0.33, 0.15),
    .right_foot = before, .left_foot = behind, .scowl = 0.1}}};

constexpr Stance drawn{.crouch = 0.08, .bow = -0.08, .twist = 1.15, .nod = -0.05, .cock = 0.12,
  .right_hand = bow_arm, .aim = sighted, .left_hand = at_string, .right_foot = far_before,
  .left_foot = far_behind, .spirit = 0.5, .eyes = -0.3, .scowl = 1, .mouth = -0.9};
constexpr Stance loosed{.crouch = 0.06, .lunge = -0.07, .bow = -0.18, .twist = 1.25, .nod = -0.12,
  .right_hand = hand(0.14, 0.18, 0.54), .aim = sighted, .left_hand = hand(0.36, 0.16, -0.34),
  .right_foot = far_before, .left_foot = far_behind, .wind = 0.7, .eyes = 0.4, .scowl = 0.8,
  .mouth = 0.4};
constexpr Stance levelled{.crouch = 0.15, .lunge = -0.1, .twist = -1.1,
  .right_hand = hand(0.28, -0.15, -0.05), .aim = couched, .right_foot = far_behind,
  .left_foot = far_before, .spirit = 0.6, .scowl = 1, .mouth = -0.8};
constexpr Stance thrust{.crouch = 0.2, .lunge = 0.2, .stretch = 0.03, .bow = 0.3, .twist = 0.85,
  .right_hand = hand(-0.1, 0.02, 0.54), .aim = {.climb = 0.05, .slide = 0.25},
  .left_hand = swept_back, .right_foot = {0.08, 0, 0.36}, .left_foot = far_behind, .wind = 1,
  .scowl = 1, .mouth = 1};
constexpr Stance crushing{.crouch = 0.26, .lunge = 0.15, .stretch = -0.1, .bow = 0.6, .twist = 0.35,
  .nod = 0.1, .right_hand = hand(-0.2, -0.15, 0.46), .aim = slammed, .right_foot = wide,
  .left_foot = wide, .spirit = 1, .wind = 1, .scowl = 1, .mouth = 1};
constexpr Stance cocked{.crouch = 0.15, .lunge = -0.05, .bow = 0.1, .twist = -0.95,
  .right_hand = hand(0.25, -0.05, -0.15, 0.2), .left_hand = chin, .right_foot = far_behind,
  .left_foot = before, .spirit = 0.5, .scowl = 1, .mouth = -0.8};
constexpr Stance straight{.crouch = 0.14, .lunge = 0.2, .bow = 0.25, .twist = 1.05,
  .right_hand = hand(-0.08, 0.1, 0.56, 0.8), .left_hand = at_hip, .right_foot = far_before,
  .left_foot = far_behind, .wind = 0.9, .scowl = 1, .mouth = 1};
constexpr Stance pitching{.crouch = 0.08, .lunge = -0.1, .stretch = 0.05, .bow = -0.3, .twist = 1,
  .nod = -0.2, .right_hand = hand(0.3, -0.1, 0.35), .aim = {.heading = -0.9, .climb = 0.7},
  .left_hand = hand(0.3, 0.36, -0.28), .right_foot = {0.06, 0.2, 0.22}, .left_foot = behind,
  .spirit = 0.7, .scowl = 1, .mouth = -0.8};
constexpr Stance pitched{.crouch = 0.17, .lunge = 0.17, .bow = 0.4, .twist = -0.9,
  .right_hand = swept_back, .aim = trailed, .left_hand = hand(-0.1, 0.1, 0.55, 0.25),
  .right_foot = far_before, .left_foot = far_behind, .wind = 1, .scowl = 1, .mouth = 1};

constexpr Technique techniques[]{
  // Drawn from the far hip in one cut, with a turn behind it.
  {Family::blade, Act::smash,
    {.crouch = 0.26, .lunge = -0.08, .stretch = -0.06, .bow = 0.35, .twist = -1.2,
     .right_hand = hand(0.35, -0.1, -0.3), .aim = {.heading = -2.8, .climb = 0.3, .edge = pi / 2},
     .left_hand = hand(0, 0, 0.5), .right_foot = far_behind, .left_foot = far_before, .spirit = 0.8,
     .eyes = -0.4, .scowl = 1, .mouth = -1},
    {.crouch = 0.2, .lunge = 0.2, .bow = 0.25, .twist = 0.7, .right_hand = hand(0, 0.02, 0.54),
     .aim = {.heading = 0.1, .climb = 0.05, .edge = pi / 2}, .left_hand = swept_back,
     .right_foot = far_before, .left_foot = far_behind, .wind = 1, .scowl = 1, .mouth = 1},
    0.15, 0, 0.25, 1},

  // A haymaker that drags him round, then a slam from overhead, and one from a somersault.
  {Family::heavy, Act::strike_1,
    {.crouch = 0.16, .lunge = -0.1, .bow = -0.15, .twist = -1.3, .lean = 0.15,
     .right_hand = hand(0.3, 0, -0.3), .aim = {.heading = -2.9, .climb = 0.45, .edge = pi / 2},
     .left_hand = hand(-0.2, 0, 0.4), .right_foot = wide, .left_foot = {0.14, 0.12, 0.15},
     .spirit = 0.6, .scowl = 1, .mouth = -1},
    {.crouch = 0.2, .lunge = 0.14, .bow = 0.2, .twist = 0.5, .right_hand = hand(-0.15, -0.05, 0.52),
     .aim = {.climb = 0.08, .edge = pi / 2, .both = 1, .gap = -0.18}, .right_foot = wide,
     .left_foot = wide, .wind = 1, .scowl = 1, .mouth = 1},
    0.45},
  {Family::heavy, Act::strike_3,
    {.rise = 0.2, .stretch = 0.12, .bow = -0.45, .twist = -0.3, .nod = -0.35,
     .right_hand = hand(0.26, 0.46, 0), .aim = {.heading = 0.1, .climb = 2.5}, .left_hand = aloft,
     .right_foot = trailing, .left_foot = tucked, .eyes = 0.6, .scowl = 1, .mouth = -1},
    crushing, 0.02, 0.2},
  {Family::heavy, Act::smash,
    {.crouch = 0.25, .lunge = -0.1, .stretch = -0.06, .bow = -0.25, .twist = -0.5, .nod = -0.1,
     .right_hand = hand(0.28, 0.42, -0.1), .aim = {.heading = 0.15, .climb = 2.75},
     .left_hand = hand(0.1, 0, 0.5), .right_foot = wide, .left_foot = far_before, .spirit = 1,
     .scowl = 1, .mouth = -1},
    with(crushing, &Stance::flip, tau), 0, 1.1},

  // A low thrust, a high one, and the shaft swung all the way round.
  {Family::polearm, Act::strike_1, levelled, thrust, 0.06},
  {Family::polearm, Act::strike_2,
    {.crouch = 0.02, .lunge = -0.08, .stretch = 0.06, .bow = -0.2, .twist = -1,
     .right_hand = hand(0.36, 0.36, -0.1), .aim = {.heading = 0.12, .climb = -0.1, .slide = -0.5},
     .left_hand = hand(0, 0.05, 0.5), .right_foot = behind, .left_foot = tucked, .spirit = 0.6,
     .scowl = 1, .mouth = -0.8},
    with(with(thrust, &Stance::right_hand, hand(0, 0.24, 0.5)), &Stance::aim,
         Aim{.climb = -0.1, .slide = 0.3}), 0.06},
  {Family::polearm, Act::strike_3,
    {.crouch = 0.2, .bow = 0.15, .twist = -1.3, .right_hand = hand(0.3, -0.1, -0.3),
     .aim = {.heading = -2.8, .climb = 0.25, .edge = pi / 2}, .left_hand = chin,
     .right_foot = far_behind, .left_foot = before, .spirit = 0.6, .scowl = 1, .mouth = -1},
    {.crouch = 0.22, .bow = 0.1, .twist = 0.4, .right_hand = hand(0.2, 0, 0.5),
     .aim = {.heading = -0.3, .edge = pi / 2, .slide = 0.4}, .left_hand = swept_back,
     .right_foot = wide, .left_foot = wide, .wind = 1, .scowl = 1, .mouth = 1},
    0.05, 0, 0, 1},
  {Family::polearm, Act::smash,
    with(with(levelled, &Stance::crouch, 0.27), &Stance::twist, -1.4),
    {.lunge = 0.2, .rise = 0.15, .flip = 0.45, .stretch = 0.08, .bow = 0.2, .twist = 1, .nod = -0.4,
     .right_hand = hand(-0.1, 0.24, 0.5), .aim = {.climb = 0.45, .slide = 0.6},
     .left_hand = swept_back, .right_foot = tucked, .left_foot = {0.04, 0.1, -0.2, 1}, .wind = 1,
     .scowl = 1, .mouth = 1},
    0.04},

  // A jab, a cross, a kick and a rising uppercut; the smash is one punch with all of him in it.
  {Family::fists, Act::strike_1,
    {.crouch = 0.14, .bow = 0.1, .twist = 0.3, .right_hand = chin,
     .left_hand = hand(0.2, -0.02, 0.08), .right_foot = far_behind, .left_foot = before, .scowl = 1,
     .mouth = -0.6},
    {.crouch = 0.12, .lunge = 0.18, .bow = 0.2, .twist = -1, .right_hand = chin,
     .left_hand = hand(-0.08, 0.1, 0.56, 0.7), .right_foot = far_behind, .left_foot = far_before,
     .wind = 0.6, .scowl = 1, .mouth = 0.6}},
  {Family::fists, Act::strike_2, cocked, straight},
  {Family::fists, Act::follow_up,
    {.crouch = 0.16, .bow = 0.25, .twist = 0.5, .right_hand = chin, .left_hand = chin,
     .right_foot = before, .left_foot = {0.04, 0.15, -0.2, 0.8}, .scowl = 1, .mouth = -0.8},
    {.lunge = 0.25, .rise = 0.3, .flip = -0.65, .twist = -0.5, .nod = 0.45, .right_hand = aloft,
     .left_hand = swept_back, .right_foot = tucked, .left_foot = {0, 0.36, 0.75, -0.9}, .wind = 1,
     .scowl = 1, .mouth = 1}},
  {Family::fists, Act::strike_3,
    {.crouch = 0.28, .stretch = -0.1, .bow = 0.45, .twist = -0.8, .right_hand = at_hip,
     .left_hand = chin, .right_foot = far_behind, .left_foot = before, .scowl = 1, .mouth = -1},
    {.lunge = 0.18, .rise = 0.15, .stretch = 0.12, .bow = -0.1, .twist = 0.9, .lean = -0.25,
     .nod = -0.4, .right_hand = hand(0.18, 0.36, 0.42, 0.9), .left_hand = at_hip,
     .right_foot = tucked, .left_foot = trailing, .wind = 0.6, .scowl = 1, .mouth = 1},
    0.15, 0, 0.75, 1},
  {Family::fists, Act::smash,
    with(with(with(cocked, &Stance::crouch, 0.27), &Stance::twist, -1.4), &Stance::right_hand,
         hand(0.35, 0.05, -0.3, 0.7)),
    with(with(straight, &Stance::crouch, 0.22), &Stance::right_hand, hand(-0.08, 0.14, 0.56, 1.5)),
    0.05},

  // Standing, on one knee, and from a hop; the smash is drawn leaning far back.
  {Family::ranged, Act::strike_1, drawn, loosed},
  {Family::ranged, Act::strike_2, with(drawn, &Stance::crouch, 0.24),
    with(loosed, &Stance::crouch, 0.22)},
  {Family::ranged, Act::strike_3,
    with(with(with(drawn, &Stance::rise, 0.45), &Stance::left_foot, trailing), &Stance::right_foot,
         tucked),
    with(with(loosed, &Stance::rise, 0.3), &Stance::flip, -0.3)},
  {Family::ranged, Act::smash, with(with(drawn, &Stance::crouch, 0.26), &Stance::bow, -0.3),
    with(with(loosed, &Stance::lunge, -0.22), &Stance::crouch, 0.18)},

  {{}, Act::toss, pitching, pitched},
  {{}, Act::hurl, with(with(pitching, &Stance::rise, 0.3), &Stance::left_foot, trailing), pitched},
  // Bowled underarm.
  {{}, Act::lay,
    {.crouch = 0.12, .bow = 0.3, .twist = 0.8, .right_hand = hand(0.4, 0, 0.2),
     .aim = {.heading = -1.2, .climb = 0.9}, .left_hand = hand(0.25, -0.15, -0.45),
     .right_foot = before, .left_foot = far_behind, .eyes = -0.3, .scowl = 0.8, .mouth = -0.6},
    {.crouch = 0.28, .lunge = 0.15, .bow = 0.45, .twist = -0.7, .nod = -0.1,
     .right_hand = swept_back, .aim = trailed, .left_hand = hand(-0.05, -0.2, 0.5),
     .right_foot = far_before, .left_foot = far_behind, .spirit = 0.8, .scowl = 0.6, .mouth = 0.7},
    0.2}};

constexpr Stance guarding{.crouch = 0.2, .lunge = -0.05, .stretch = -0.05, .bow = 0.15, .nod = 0.15,
  .right_hand = hand(0, 0.08, 0.5, 0.1),
  .aim = {.heading = 1.5, .climb = 0.3, .edge = -pi / 2, .slide = -0.1, .both = 1, .gap = 0.5},
  .right_foot = {0.16, 0, -0.14}, .left_foot = {0.14, 0, 0.12}, .spirit = -0.4, .eyes = -0.4,
  .scowl = 1, .mouth = -1};
constexpr Stance recoiling{.lunge = -0.2, .flip = -0.3, .stretch = 0.08, .bow = -0.35, .nod = -0.35,
  .right_hand = aloft, .aim = {.heading = 0.4, .climb = 2.2}, .left_hand = hand(0.5, 0.2, 0),
  .right_foot = far_behind, .left_foot = {0.08, 0.25, 0.2, -0.6}, .spirit = -0.8, .eyes = 1,
  .scowl = -1, .mouth = 1};
constexpr Stance on_the_mark{.crouch = 0.28, .lunge = -0.12, .stretch = -0.08, .bow = 0.7,
  .twist = -0.3, .nod = -0.1, .right_hand = swept_back, .aim = trailed,
  .left_hand = hand(0.1, -0.4, 0.3), .right_foot = {0.1, 0, -0.32, 0.5}, .left_foot = before,
  .spirit = 1, .scowl = 1, .mouth = -1};
constexpr Stance rushing{.crouch = 0.05, .flip = 0.5, .stretch = 0.08, .bow = 0.3, .twist = -0.6,
  .nod = -0.45, .right_hand = swept_back, .aim = trailed, .left_hand = hand(-0.1, 0.3, 0.45, 0.5),
  .wind = 1, .scowl = 1, .mouth = 1};
// clang-format on

const Technique* find_technique(Act act, Family family) {
  return sim::find_if(techniques, [&](const Technique& row) {
    return row.act == act && row.family.value_or(family) == family;
  });
}

Stance perform(const Technique& technique, const Stance& rest, float share) {
  constexpr float swung = 0.58F;
  constexpr float held = 0.72F;
  const auto& [family, act, wound, lands, follow_through, leap, soar, whirls] = technique;
  if (share < wound_up) return mix_dials(rest, wound, eased(Ease::out, share / wound_up));
  const float swing = progress(share, wound_up, blow_lands);
  const float past = follow_through * eased(Ease::out, progress(share, blow_lands, swung));
  Stance stance = mix_dials(wound, lands, (leap > 0 ? swing : eased(Ease::in, swing)) + past);
  // After a somersault he is upright already.
  const float upright = tau * std::round(lands.flip / tau);
  stance = mix_dials(stance, with(rest, &Stance::flip, upright), smooth(progress(share, held, 1)));
  stance.rise += leap * hump(swing) + soar * hump(progress(share, blow_lands, 0.88F));
  stance.spin += whirls * tau * eased(Ease::out, progress(share, blow_lands, held));
  return stance;
}

/// Sinks and rises `beats` times in a cycle.
Stance bobbing(Stance stance, float share, float beats, float depth) {
  const float sunk = depth * (0.5F - 0.5F * sim::cos(tau * share * beats));
  stance.crouch += sunk;
  stance.bow += sunk;
  stance.aim.climb -= sunk;
  return stance;
}

}  // namespace
}  // namespace fighting

std::optional<Stance> technique_of(Act act, float share, Family family) {
  using namespace fighting;
  const Stance& rest = rests[family];
  if (const Technique* technique = find_technique(act, family))
    return perform(*technique, rest, share);
  switch (act) {
    case Act::idle:
      if (family == Family::blade) return std::nullopt;
      return bobbing(rest, share, family == Family::fists ? 5 : 2, 0.05F);
    case Act::brace:
      return find_technique(Act::strike_1, family) == nullptr
                 ? std::nullopt
                 : technique_of(Act::strike_1, std::min(share * 2, 1.0F) * wound_up, family);
    case Act::follow_up: return technique_of(Act::strike_1, share, Family::fists);
    case Act::charge: return bobbing(find_technique(Act::smash, family)->wound, share, 4, 0.025F);
    case Act::guard: return bobbing(guarding, share, 1, 0.02F);
    case Act::recoil: return mix_dials(rest, recoiling, 0.7F + 0.3F * ease_out(share));
    case Act::crouch: return bobbing(on_the_mark, share, 3, 0.03F);
    case Act::rush: return rushing;
    default: return std::nullopt;
  }
}

Stance with_weapon_carried(Stance stance, Family family) {
  using namespace fighting;
  const Stance& rest = rests[family];
  if (family == Family::blade) return stance;
  stance.right_hand = rest.right_hand;
  stance.aim = rest.aim;
  if (family == Family::polearm) stance.twist = rest.twist + 0.3F * stance.twist;
  if (family == Family::fists) stance.left_hand = rest.left_hand;
  return stance;
}

Stance with_toy_aloft(Stance stance) {
  stance.left_hand = fighting::aloft;
  stance.aim.both = 0;
  return stance;
}

}  // namespace tubbyverse::models
