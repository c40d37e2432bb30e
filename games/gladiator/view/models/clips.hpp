// The keys of every animation. A hand is {angle, reach, out, elbow, holds}, and a foot is
// {ahead, lift, toe_down}.
#pragma once

#include "games/gladiator/view/models/poses.hpp"

#include "engine/scene/dials.hpp"
#include "games/gladiator/view/models/stance.hpp"

namespace gladiator::models::clips {

using scene::Ease;
using Key = scene::Keyframe<Stance>;

// clang-format off
inline constexpr Hand shield_ahead{.angle = 1.15, .reach = 0.8, .out = 0.1, .holds = 0.85};
inline constexpr Hand shield_up{.angle = 1.8, .reach = 0.95, .out = 1.3, .elbow = 0.8,
  .holds = 0.85};
inline constexpr Hand shield_back{.angle = -0.5, .reach = 0.8, .out = -0.5, .holds = -0.2};
inline constexpr Hand shield_wide{.angle = 1.5, .reach = 0.95, .holds = 0.9};
inline constexpr Hand shield_low{.angle = 0.45, .reach = 0.9, .holds = 1};
inline constexpr Foot braced{.ahead = -0.3};
inline constexpr Foot pushing{.ahead = -0.3, .lift = 0.05, .toe_down = 0.6};
inline constexpr Foot lunging{.ahead = 0.5};
inline constexpr Foot tucked{.ahead = 0.15, .lift = 0.32, .toe_down = 0.5};
inline constexpr Foot trailing{.ahead = -0.25, .lift = 0.18, .toe_down = 0.9};

inline constexpr Stance squatting{.crouch = 0.27, .lunge = -0.06, .stretch = -0.07, .bow = 0.3,
  .twist = -0.7, .near = {-1, 0.9, 0.2, 2, 4.3}, .eyes = -0.3, .scowl = 1};
inline constexpr Stance wound{.crouch = 0.12, .lunge = -0.15, .stretch = 0.03, .bow = -0.25,
  .twist = -0.85, .near = {3.9, 0.85, 0.2, 1.7, 4.5}, .far = shield_wide,
  .front = {0.2, 0.1, -0.3}, .wind = -0.3, .scowl = 1, .mouth = 0.25};
inline constexpr Stance arched{.crouch = 0, .rise = 0.75, .stretch = 0.08, .bow = -0.4,
  .twist = -0.4, .near = {3.6, 0.9, 0.2, 1.2, 4.7}, .far = shield_wide, .back = trailing,
  .front = tucked, .wind = -0.4, .eyes = 0.6, .scowl = 1, .mouth = 0.7};
inline constexpr Stance pulled{.crouch = 0.2, .lunge = -0.24, .bow = -0.3, .twist = -1.1,
  .near = {-1.25, 0.95, 0.3, 0.5, 1.6}, .far = shield_wide, .front = {0.2, 0.08, -0.3},
  .wind = -0.3, .eyes = -0.3, .scowl = 1};
inline constexpr Stance drawn{.crouch = 0.1, .lunge = -0.06, .bow = -0.25, .twist = -0.75,
  .look = -0.2, .cock = 0.12, .near = {1, 0.5, 0.3, 1.6, 2}, .far = {1.5, 1, 0.7, 0.5, 0},
  .draw = 1, .back = braced, .eyes = -0.45, .scowl = 1};

/// A lunge with the weapon arm out.
constexpr Stance struck(float deep, Hand near, float mouth = 1) {
  return {.crouch = 0.16F + 0.16F * deep, .lunge = 0.26, .stretch = -0.06F * deep,
    .bow = 0.25F + 0.3F * deep, .twist = 0.55, .nod = 0.1F * deep, .look = -0.3, .near = near,
    .far = shield_back, .back = pushing, .front = lunging, .wind = mouth, .scowl = 1,
    .mouth = mouth};
}
using scene::with;
constexpr Stance two_handed(Stance stance) { return with(stance, &Stance::grip, 1); }

inline constexpr Key slash[]{
  {0.1, {}, {.crouch = 0.13, .bow = 0.1, .scowl = 0.8}},
  {0.33, Ease::out, wound},
  {wound_up, {}, with(wound, &Stance::bow, -0.32)},
  {0.49, Ease::in, {.crouch = 0.08, .lunge = 0.08, .stretch = 0.05, .twist = -0.1,
    .near = {2.7, 1, 0.25, 0.6, 3.3}, .far = shield_low, .front = {0.4, 0.1, -0.3}, .wind = 0.6,
    .scowl = 1, .mouth = 0.8}},
  {blow_lands, Ease::linear, struck(0.2, {1.5, 1, 0.15, 0.4, 1.6})},
  {0.64, Ease::out, struck(0.7, {0.55, 1, 0.3, 0.4, 1.15})},
  {0.76, {}, struck(0.55, {0.5, 0.95, 0.3, 0.4, 1.2}, 0.3)},
  {0.88, Ease::in, {.crouch = 0.12, .lunge = 0.08, .bow = 0.15, .twist = -0.2,
    .near = {-0.2, 0.8, 0.5, 1.2, 2.2}, .front = {0.3, 0.08}, .wind = -0.3}},
  {1, Ease::out, {}}};

inline constexpr Key flurry[]{
  {0.3, {}, squatting},
  {0.47, Ease::out, wound},
  {0.52, Ease::in, slash[3].value},
  {blow_lands, Ease::linear, struck(0.2, {1.5, 1, 0.15, 0.4, 1.6})},
  {0.6, Ease::out, struck(0.8, {0.3, 1, 0.3, 0.4, 0.5})},
  {blow_lands + next_cut, Ease::in, struck(0.1, {1.6, 1, 0.15, 0.4, 1.8})},
  {0.735, Ease::out, with(struck(-0.9, {3, 1, 0.3, 0.8, 3.7}), &Stance::rise, 0.25)},
  {blow_lands + 2 * next_cut, Ease::in, struck(0.6, {1.4, 1, 0.15, 0.4, 1.5})},
  {0.86, Ease::out, struck(1.2, {0.6, 1, 0.3, 0.4, 1.1})},
  {1, {}, {}}};

inline constexpr Stance shouldering{.crouch = 0.24, .lunge = 0.3, .bow = 0.55, .twist = -1,
  .nod = 0.25, .near = {-1.2, 0.9, 0.3, 2.2, 4.2}, .far = {1.7, 0.7, 0.4, 0.8, 0.5},
  .back = pushing, .front = lunging, .wind = 1, .eyes = -0.5, .scowl = 1, .mouth = 0.8};
inline constexpr Key barge[]{
  {wound_up, {}, with(squatting, &Stance::lunge, -0.22)},
  {blow_lands, Ease::in, shouldering},
  {0.78, {}, with(shouldering, &Stance::bow, 0.35)},
  {1, {}, {}}};

inline constexpr Stance booting{.crouch = 0.04, .lunge = 0.3, .bow = -0.55, .twist = 0.3,
  .nod = 0.2, .far = shield_low, .back = {0.98, 0.8, -1.2}, .front = {0.17}, .wind = 1,
  .scowl = 1, .mouth = 1};
inline constexpr Key kick[]{
  {wound_up, {}, {.lunge = -0.12, .bow = 0.1, .back = {0.1, 0.5, 0.3}, .wind = -0.3, .scowl = 1}},
  {blow_lands, Ease::in, booting},
  {0.7, {}, with(booting, &Stance::bow, -0.4)},
  {1, {}, {}}};

/// On four legs: it paws the ground with its head down, and then tosses its tusks.
inline constexpr Stance pawing{.crouch = 0.14, .lunge = -0.2, .bow = 0.3, .nod = 0.35,
  .front = {-0.3, 0.2}, .wind = -0.3, .scowl = 1};
inline constexpr Key toss[]{
  {0.14, {}, pawing}, {0.22, {}, with(pawing, &Stance::front, Foot{0.4, 0.2})},
  {0.3, {}, pawing},
  {wound_up, {}, {.bow = 0.3, .nod = 0.4, .back = {-0.6}, .front = {0.6}, .wind = 1, .scowl = 1}},
  {blow_lands, Ease::in, {.lunge = 0.3, .nod = 0.1, .back = {0.5}, .front = {-0.5}, .wind = 1,
    .scowl = 1, .mouth = 0.8}},
  {0.68, Ease::out, {.lunge = 0.3, .rise = 0.3, .bow = -0.8, .nod = -0.6, .cock = 0.3, .wind = 1,
    .scowl = 1, .mouth = 1}},
  {1, {}, {}}};

inline constexpr Key leaping_cut[]{
  {0.15, Ease::out, squatting},
  {0.33, Ease::out, arched},
  {wound_up, {}, with(with(arched, &Stance::rise, 0.85), &Stance::bow, -0.5)},
  {0.49, Ease::in, {.rise = 0.55, .stretch = 0.1, .bow = 0.1, .twist = 0,
    .near = {2.7, 1, 0.2, 0.6, 3.2}, .far = shield_low, .back = trailing, .front = {0.35, 0.1},
    .wind = 1, .scowl = 1, .mouth = 1}},
  {blow_lands, Ease::linear, struck(0.6, {1.4, 1, 0.15, 0.4, 1.5})},
  {0.62, Ease::out, struck(1.3, {0.9, 1, 0.2, 0.4, 1.3})},
  {0.8, {}, struck(0.9, {0.85, 1, 0.2, 0.4, 1.25}, 0.2)},
  {1, {}, {}}};

inline constexpr Stance swung_back{.crouch = 0.18, .lunge = -0.16, .bow = 0.1, .twist = -1.1,
  .near = {-1.5, 1, 0.1, 1.2, 4.4}, .far = shield_wide, .wind = -0.3, .scowl = 1, .mouth = 0.2};
inline constexpr Key upward_swing[]{
  {0.3, {}, swung_back},
  {wound_up, {}, with(swung_back, &Stance::twist, -1.25)},
  {0.49, Ease::in, {.crouch = 0.14, .lunge = 0.08, .bow = 0.1, .twist = -0.2,
    .near = {-0.4, 0.7, 3, 0.5, -0.8}, .far = shield_low, .front = {0.4, 0.06}, .wind = 0.6,
    .scowl = 1, .mouth = 0.7}},
  {0.515, Ease::linear, {.lunge = 0.16, .twist = 0.1, .near = {1.3, 0.7, 2, 0.5, 0.2},
    .far = shield_low, .front = {0.45, 0.04}, .wind = 0.8, .scowl = 1, .mouth = 0.9}},
  {blow_lands, Ease::linear, struck(0, {1.4, 1, 0.15, 0.4, 1.5})},
  {0.68, Ease::out, {.crouch = 0.06, .lunge = 0.24, .stretch = 0.07, .bow = -0.2, .twist = 0.4,
    .nod = -0.2,
    .near = {2.6, 1, 0.4, 0.5, 3}, .far = shield_back, .back = pushing, .front = lunging,
    .wind = 0.6, .scowl = 1, .mouth = 0.8}},
  {0.84, {}, {.crouch = 0.1, .lunge = 0.1, .bow = -0.1, .twist = -0.2,
    .near = {3.6, 0.75, 0.5, 1.7, 3.8}, .front = {0.35, 0.06}, .wind = -0.3}},
  {1, {}, {}}};

inline constexpr Stance heaved{.crouch = 0.02, .lunge = -0.1, .rise = 0.08, .stretch = 0.1,
  .bow = -0.45, .twist = -0.1, .nod = -0.2, .near = {3.5, 0.95, 0.1, 1, 4.5},
  .far = {3, 0.9, 0, 0.5, -0.9}, .grip = 1, .front = {0.25, 0.25}, .wind = -0.3, .eyes = 0.5,
  .scowl = 1, .mouth = 0.6};
inline constexpr Key slam[]{
  {0.14, Ease::out, squatting},
  {0.33, {}, heaved},
  {wound_up, {}, with(with(heaved, &Stance::bow, -0.58), &Stance::rise, 0.2)},
  {0.49, Ease::in, {.rise = 0.2, .stretch = 0.08, .bow = 0.05, .twist = 0.2,
    .near = {2.7, 1, 0, 0.6, 3.2},
    .far = {2.5, 0.9, 0, 0.5, -0.5}, .grip = 1, .front = {0.45, 0.15}, .wind = 1, .scowl = 1,
    .mouth = 1}},
  {blow_lands, Ease::linear, two_handed(struck(0.9, {1.2, 1, -0.1, 0.4, 1.4}))},
  {0.61, Ease::out, two_handed(struck(1.4, {0.95, 1, -0.1, 0.4, 1.4}))},
  {0.68, {}, two_handed(struck(1, {1, 1, -0.1, 0.4, 1.5}, 0.6))},
  {0.8, {}, two_handed(struck(1.1, {0.9, 1, -0.1, 0.4, 1.35}, 0.1))},
  {1, {}, {}}};

inline constexpr Key thrust[]{
  {0.3, {}, pulled},
  {wound_up, {}, with(pulled, &Stance::lunge, -0.32)},
  {0.48, Ease::in, {.crouch = 0.14, .lunge = 0.02, .bow = 0.1, .twist = -0.3,
    .near = {0.2, 0.5, 0.6, 0.5, 1.62},
    .front = {0.4, 0.1}, .wind = 0.5, .scowl = 1, .mouth = 0.6}},
  {blow_lands, Ease::linear, struck(0.25, {1.5, 1, 0.1, 0.4, 1.58})},
  {0.62, Ease::out, with(struck(0.5, {1.55, 1, 0.1, 0.4, 1.55}), &Stance::lunge, 0.34)},
  {0.75, {}, struck(0.3, {1.4, 0.9, 0.1, 0.4, 1.6}, 0.3)},
  {1, {}, {}}};

inline constexpr Stance brandished{.crouch = 0.22, .lunge = -0.26, .bow = -0.45, .twist = 0.95,
  .nod = -0.1, .near = {1.85, 1, 0.1, 0.5, 2.75}, .front = {0.22, 0.12, -0.3}, .wind = -0.3,
  .scowl = 1, .mouth = 0.6};
inline constexpr Key stab[]{
  {0.3, {}, brandished},
  {wound_up, {}, with(brandished, &Stance::lunge, -0.34)},
  {blow_lands, Ease::in, struck(0, {1.55, 1, 0.1, 0.4, 1.62})},
  {0.62, Ease::out, with(struck(0.3, {1.55, 1, 0.1, 0.4, 1.6}), &Stance::lunge, 0.36)},
  {0.75, {}, struck(0.1, {1.45, 1, 0.1, 0.4, 1.8}, 0.3)},
  {1, {}, {}}};

inline constexpr Stance poised{.crouch = 0, .rise = 0.8, .stretch = 0.06, .bow = -0.3,
  .twist = -0.9,
  .nod = 0.2, .near = {4, 0.9, 0.3, 1.8, 1.25}, .far = shield_wide, .back = trailing,
  .front = tucked, .wind = -0.4, .scowl = 1, .mouth = 0.6};
inline constexpr Key diving_thrust[]{
  {0.13, Ease::out, {.crouch = 0.27, .stretch = -0.07, .bow = 0.3,
    .near = {-0.8, 0.9, 0.3, 0.8, 1.8}, .scowl = 1}},
  {0.22, Ease::linear, {.crouch = 0, .rise = 0.45, .stretch = 0.1,
    .near = {4.6, 0.85, 0.4, 1.6, 4.4}, .back = trailing, .front = tucked, .wind = 0.6,
    .scowl = 1}},
  {0.3, Ease::linear, {.crouch = 0, .rise = 0.72, .bow = -0.2, .twist = -0.8,
    .near = {4.2, 0.9, 0.4, 1.8, 0},
    .far = shield_wide, .back = trailing, .front = tucked, .scowl = 1, .mouth = 0.4}},
  {wound_up, Ease::out, poised},
  {0.49, Ease::in, {.rise = 0.55, .bow = 0.2, .twist = -0.1, .near = {2.6, 0.6, 0.6, 1.2, 1.2},
    .far = shield_low, .back = trailing, .front = {0.35, 0.1}, .wind = 1, .scowl = 1, .mouth = 1}},
  {blow_lands, Ease::linear, with(struck(0.4, {1.5, 1, 0.1, 0.4, 1.35}), &Stance::rise, 0.15)},
  {0.63, Ease::out, struck(1.2, {1.4, 1, 0.1, 0.4, 1.45})},
  {0.8, {}, struck(0.8, {1.3, 0.95, 0.1, 0.4, 1.45}, 0.2)},
  {1, {}, {}}};

inline constexpr Key pounce[]{
  {0.3, {}, with(squatting, &Stance::lunge, -0.2)},
  {wound_up, {}, with(with(squatting, &Stance::lunge, -0.26), &Stance::crouch, 0.33)},
  {0.48, Ease::linear, {.lunge = 0.2, .rise = 0.4, .stretch = 0.12, .bow = -0.2, .twist = -0.1,
    .nod = -0.4, .near = {2.8, 1, 0.4, 0.6, 2.6}, .far = {2.5, 1}, .back = trailing,
    .front = trailing, .wind = 1,
    .eyes = 1, .scowl = 1, .mouth = 1.4}},
  {blow_lands, Ease::linear, with(struck(0, {1.5, 1, 0.2, 0.4, 1.4}, 0.9), &Stance::rise, 0.15)},
  {0.64, Ease::out, struck(0.6, {0.3, 1, 0.3, 0.4, 0.1}, 0)},
  {0.76, {}, with(struck(0.3, {0.3, 0.9, 0.3, 0.4, 0.4}, 0.1), &Stance::cock, 0.4)},
  {1, {}, {}}};

inline constexpr Key loose[]{
  {0.3, {}, drawn},
  {0.52, {}, with(drawn, &Stance::draw, 1.15)},
  {blow_lands, Ease::linear, {.crouch = 0.08, .bow = -0.1, .twist = -0.75,
    .near = {-1.4, 0.5, 0.5, 1.6, 3}, .far = drawn.far, .prop = 1, .back = braced, .wind = 0.7,
    .eyes = 1, .mouth = 0.6}},
  {0.75, Ease::out, {.crouch = 0.1, .bow = -0.25, .twist = -0.8, .near = {-1.8, 0.85, 0.3, 2, 3.5},
    .far = {1.4, 1, 0.3, 0.5, 0.2}, .prop = 1, .back = braced, .mouth = 0.5}},
  {1, {}, {}}};

inline constexpr Stance hefted{.crouch = 0.12, .lunge = -0.18, .bow = -0.45, .twist = -0.9,
  .near = {4, 0.9, 0.2, 1.8, 3.5}, .far = shield_wide, .prop = 1, .front = {0.25, 0.2}, .scowl = 1,
  .mouth = 0.4};
inline constexpr Key hurl[]{
  {0.14, {}, {.crouch = 0.3, .bow = 0.4, .near = {-0.5, 1, 0.3, 1, 4.6}, .prop = 1, .scowl = 1}},
  {wound_up, {}, hefted},
  {0.53, Ease::in, with(struck(-0.3, {2.4, 1, 0.2, 0.5, 2.4}), &Stance::prop, 1)},
  {blow_lands, Ease::linear, struck(0, {2, 1, 0.2, 0.5, 2})},
  {0.72, Ease::out, struck(0.7, {0.6, 1, 0.3, 0.4, 1.2}, 0.5)},
  {1, {}, {}}};

inline constexpr Stance invoking{.crouch = 0, .lunge = -0.08, .rise = 0.1, .stretch = 0.08,
  .bow = -0.35,
  .twist = -0.7, .nod = -0.35, .near = {3.9, 1, 0.2, 2, 3.4}, .far = {2.4, 1, 0, 0.5, 0.5},
  .back = {-0.16, 0, 0.5}, .front = {0.17, 0, 0.5}, .wind = 0.6, .eyes = 1, .mouth = 0.7};
inline constexpr Key cast[]{
  {0.12, {}, {.crouch = 0.2, .stretch = -0.05, .bow = 0.25, .nod = 0.3, .eyes = -1}},
  {wound_up, Ease::out, invoking},
  {blow_lands, Ease::in, struck(0, {1.8, 1, 0.3, 0.5, 2.2})},
  {0.76, Ease::out, struck(0.2, {1.7, 1, 0.3, 0.5, 2.05}, 0.6)},
  {1, {}, {}}};

constexpr Stance bellowing(float shake) {
  return {.crouch = 0.1, .stretch = 0.08, .bow = -0.45, .twist = -0.65, .nod = -0.55, .cock = shake,
    .near = {4.3F + shake, 0.9, 0.1, 2.7, 3.6}, .far = {2.1F + shake, 0.9, 0, 0.3, 0.9},
    .back = braced,
    .front = {0.25}, .wind = 0.9, .eyes = 0.6, .scowl = 1, .mouth = 1.3};
}
inline constexpr Key roar[]{
  {wound_up, {}, {.crouch = 0.24, .stretch = -0.08, .bow = 0.4, .nod = 0.45, .eyes = -1,
    .scowl = 1}},
  {blow_lands, Ease::out, bellowing(0)},
  {0.63, {}, bellowing(0.12)}, {0.71, {}, bellowing(-0.1)}, {0.8, {}, bellowing(0.08)},
  {1, {}, {}}};

constexpr Stance gulping(float tip) {
  return {.crouch = 0.03, .stretch = 0.04F * tip, .bow = -0.25F * tip, .twist = 0.35,
    .nod = -0.55F * tip,
    .look = -0.1, .near = {1.85F + 0.35F * tip, 1, -0.15, 0.9, 4.4F + 0.75F * tip},
    .far = shield_low,
    .prop = 1, .eyes = -1, .scowl = -0.4, .mouth = 0.6};
}
inline constexpr Key drink[]{
  {0.18, Ease::out, {.nod = 0.1, .near = {1.2, 0.8, 0.5, 0.5, 3.1}, .far = shield_low, .prop = 1,
    .eyes = 0.8, .scowl = -0.3}},
  {0.36, {}, gulping(0.8)}, {0.45, {}, gulping(0.65)}, {blow_lands, {}, gulping(1.1)},
  {0.66, {}, gulping(1)},
  {0.8, Ease::out, {.crouch = 0.12, .bow = 0.1, .near = {0.3, 0.8, 0.5, 1, 3}, .prop = 1, .eyes = 1,
    .scowl = -0.3, .mouth = 0.9}},
  {1, {}, {}}};

inline constexpr Stance shielded{.crouch = 0.24, .lunge = -0.05, .bow = 0.15, .twist = -0.1,
  .nod = 0.1,
  .near = {-1.3, 0.85, 0.3, 2.4, 3.6},
  .far = shield_up, .back = braced, .front = {0.22}, .eyes = -0.2, .scowl = 1};
inline constexpr Stance hanging_guard{.crouch = 0.2, .lunge = -0.1, .bow = -0.15, .twist = 0.2,
  .near = {1.6, 1, 0.1, 1.2, 0.45}, .far = shield_ahead, .grip = 1, .back = braced, .front = {0.26},
  .scowl = 1};
inline constexpr Stance parrying{.crouch = 0.2, .lunge = -0.08, .bow = -0.05, .twist = 0.1,
  .near = {1.45, 1, 0.2, 0.6, 2.6}, .far = shield_ahead, .grip = 1, .back = braced, .front = {0.26},
  .eyes = -0.2, .scowl = 1};

inline constexpr Key hit[]{
  {0.14, Ease::out, {.crouch = 0.05, .lunge = -0.2, .stretch = 0.07, .bow = -0.55, .twist = -0.75,
    .nod = -0.55,
    .near = {-1.5, 0.95, 0.2, 2.4, 3.9}, .far = {1.9, 0.95, 0, 0.5, 1.1},
    .front = {0.2, 0.16, -0.5},
    .wind = -1, .eyes = -1, .scowl = -1, .mouth = 1}},
  {0.5, {}, {.crouch = 0.2, .lunge = -0.12, .stretch = -0.06, .bow = 0.25, .nod = 0.25,
    .wind = 0.4,
    .eyes = -0.6, .scowl = -0.5, .mouth = 0.4}},
  {1, {}, {}}};

/// On his back, so that ahead is up. One knee is raised, and the other has fallen outward.
constexpr Stance lying(float bounce) {
  return {.crouch = 0.02, .rise = bounce - 0.56F, .flip = -1.5F - bounce, .bow = bounce,
    .twist = -0.25, .nod = bounce * 3 - 0.1F, .look = bounce * 4 - 0.75F, .cock = -0.25,
    .near = {3.2F - bounce * 6, 0.97, 1.3, 1.5, 3.2}, .far = {3.3F - bounce * 9, 1, -0.5, 1.5, 0},
    .drop = 1, .back = {bounce * 2 - 0.14F, 0.14, 0.5, 0.32},
    .front = {bounce * 2 - 0.08F, 0.3, 1.1, -0.08, 1}, .wind = -1, .eyes = -1, .scowl = -1,
    .mouth = 0.6};
}
inline constexpr Key fall[]{
  {0.1, Ease::out, hit[0].value},
  {0.3, {}, {.crouch = 0.4, .lunge = -0.05, .bow = 0.3, .nod = 0.45, .cock = 0.25,
    .near = {-0.3, 1, 0.5, 1, 2}, .far = {0.5, 1, 0, 0.5, 0.6}, .drop = 0.6, .back = pushing,
    .eyes = -0.6, .scowl = -1, .mouth = 0.8}},
  {0.43, Ease::in, {.crouch = 0.3, .rise = -0.12, .flip = -0.75, .bow = 0.1, .nod = 0.2,
    .near = {1.6, 1, 0.9, 1, 2.4}, .far = {1.9, 1, 0, 0.5, 0.6}, .drop = 1, .back = {0, 0.05},
    .front = {0.1, 0.1}, .wind = -1, .eyes = 1, .scowl = -1, .mouth = 1}},
  {0.54, Ease::linear, lying(0)}, {0.66, Ease::out, lying(0.12)}, {0.82, Ease::in, lying(0)}, {1,
  {}, lying(0)}};

inline constexpr Stance gathering{.crouch = 0.2, .stretch = -0.05, .bow = 0.1, .twist = -0.7,
  .look = -0.65,
  .near = {4.6, 0.65, 0.2, 2.7, 3.2}, .eyes = -0.3, .scowl = -0.2, .mouth = 0.4};
inline constexpr Key cheer[]{
  {0, {}, gathering},
  {0.4, Ease::out, {.crouch = 0, .rise = 0.25, .stretch = 0.07, .bow = -0.15, .twist = -0.75,
    .nod = -0.25, .look = -0.65,
    .near = {3.65, 1, 0.1, 2.7, 3.15}, .far = {2, 0.95, 0, 0.3, 1.1}, .back = {-0.14, 0.03, 0.6},
    .front = {0.14, 0.12, 0.6}, .wind = 0.5, .eyes = 0.6, .scowl = -0.3, .mouth = 1}},
  {0.75, Ease::in, {.crouch = 0.08, .twist = -0.7, .nod = -0.1, .look = -0.65,
    .near = {3.8, 0.95, 0.1, 2.7, 3.2},
    .far = shield_wide, .wind = -0.5, .scowl = -0.3, .mouth = 0.8}},
  {1, Ease::out, gathering}};

inline constexpr Stance flexing{.crouch = 0.1, .stretch = 0.03, .bow = -0.08, .twist = -0.85,
  .nod = -0.08, .look = -0.85,
  .near = {4.35, 0.72, 0.1, 3, 3.2}, .far = {1.1, 0.85, 0, 0.5, 1.15}, .back = {-0.22},
  .front = {0.22},
  .wind = 0.3, .scowl = 0.6, .mouth = 0.45};
inline constexpr Key admire[]{
  {0.12, {}, gathering},
  {0.3, Ease::out, {.crouch = 0.01, .stretch = 0.05, .bow = -0.1, .twist = -0.85, .nod = -0.1,
    .look = -1.5, .cock = -0.2,
    .near = {4.1, 1, 0.2, 2.8, 3.25}, .far = shield_low, .eyes = 1, .scowl = -0.6, .mouth = 0.8}},
  {0.5, {}, {.crouch = 0.03, .bow = -0.1, .twist = -0.85, .nod = -0.1, .look = -1.45,
    .cock = -0.25,
    .near = {4.15, 0.95, 0.2, 2.8, 3.05}, .far = shield_low, .eyes = 1, .scowl = -0.6,
    .mouth = 0.5}},
  {0.62, Ease::out, flexing}, {0.85, {}, with(flexing, &Stance::crouch, 0.07)},
  {1, {}, {}}};

inline constexpr Key hop[]{
  {0.2, Ease::out, {.crouch = 0.2, .stretch = -0.05, .bow = 0.2}},
  {0.5, Ease::out, {.crouch = 0, .rise = 0.3, .stretch = 0.06, .bow = 0.12,
    .back = {-0.2, 0.14, 0.4}, .front = {0.25, 0.06, 0.5}, .wind = -0.8}},
  {0.75, Ease::in, {.crouch = 0.12, .lunge = -0.06, .bow = 0.1, .wind = -0.3}},
  {0.85, Ease::out, {.crouch = 0.22, .lunge = -0.06, .stretch = -0.06, .bow = 0.2, .wind = 0.4}},
  {1, {}, {}}};

inline constexpr Stance seated{.crouch = 0.6, .lunge = -0.15, .bow = 0.1, .twist = -0.3,
  .nod = 0.12,
  .near = {-0.5, 0.9, 0.4, 0.5, -1.55}, .far = {1.1, 0.8, -0.3, 0.5, 0.7}, .back = {0.42, 0, -0.5},
  .front = {0.3},
  .eyes = -0.45, .scowl = -0.3};
inline constexpr Stance reeling{.crouch = 0.14, .bow = 0.2, .nod = 0.2,
  .near = {-0.3, 0.97, 0.3, 0.5, 1.25},
  .far = shield_low, .back = {-0.1}, .front = {0.1}, .eyes = -0.55, .scowl = -1, .mouth = 0.6};
// clang-format on

}  // namespace gladiator::models::clips
