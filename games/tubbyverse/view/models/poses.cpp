#include "games/tubbyverse/view/models/poses.hpp"

#include "engine/scene/dials.hpp"
#include "games/tubbyverse/view/models/techniques.hpp"

namespace tubbyverse::models {
namespace acting {
namespace {

using scene::pi;
using scene::tau;

using scene::Ease;
using Key = scene::Keyframe<Stance>;

using scene::with;

// An arm is {raise, swing, inward, elbow}, and a foot is {out, lift, ahead, toe_down}.
// clang-format off
constexpr Arm on_guard{.raise = 0.7, .swing = 1.15, .inward = 0.25, .elbow = 1};
constexpr Arm fist_up{.raise = 0.75, .swing = 1, .inward = 0.9, .elbow = 1.3};
constexpr Arm pulled_back{.raise = 0.9, .swing = 2.1, .inward = 1.6, .elbow = 1.2};
constexpr Arm flung_out{.raise = 1.4, .swing = 1.75, .inward = 1.3, .elbow = 0.3};
constexpr Arm overhead{.raise = 2.2, .swing = 1.4, .inward = 0.7, .elbow = 0.25};
constexpr Arm limp{.raise = 0.45, .swing = 1.3, .inward = 1.1, .elbow = 0.2};

constexpr Stance ready{.crouch = 0.05, .bow = 0.04, .twist = -0.2, .nod = -0.12, .right = on_guard,
  .wrist = 0.55, .left = fist_up, .right_foot = behind, .left_foot = before, .scowl = 0.15};
constexpr Stance breathed{.crouch = 0.095, .stretch = -0.015, .bow = 0.1, .twist = -0.14,
  .nod = -0.08, .cock = 0.03, .right = {0.64, 1.15, 0.25, 1.05}, .wrist = 0.66,
  .left = {0.66, 1, 0.9, 1.45}, .right_foot = behind, .left_foot = before, .spirit = -0.1,
  .scowl = 0.25, .mouth = -0.2};
constexpr Key idle[]{
  {0, {}, ready},
  {0.25, {}, breathed},
  {0.5, {}, ready},
  {0.75, {}, breathed},
  {0.8125, {}, with(breathed, &Stance::eyes, -1)},
  {0.875, {}, with(ready, &Stance::crouch, 0.07)},
  {1, {}, ready}};

// The feet of a run are placed by `running_step`.
constexpr Stance left_lands{.crouch = 0.1, .stretch = -0.03, .bow = 0.34, .twist = 0.1,
  .nod = -0.08, .cock = 0.04, .right = {0.95, 2.2, 0.3, 0.3}, .wrist = 1.2,
  .left = {0.7, 1.7, 1.6, 1.3}, .wind = 0.8, .scowl = 0.4};
constexpr Stance left_pushes{.crouch = -0.03, .stretch = 0.04, .bow = 0.28, .twist = 0.3,
  .nod = -0.16, .right = {1.1, 2.3, 0.3, 0.2}, .wrist = 1.25, .left = {0.9, 0.6, 0.5, 1.4},
  .spirit = 0.3, .wind = 1, .scowl = 0.4, .mouth = 0.2};
constexpr Stance right_pushes{.crouch = -0.03, .stretch = 0.04, .bow = 0.28, .twist = 0.3,
  .nod = -0.16, .right = {0.9, 2.2, 0.3, 0.4}, .wrist = 1.2, .left = {1.05, 2.5, 2.3, 0.9},
  .spirit = 0.3, .wind = 1, .scowl = 0.4, .mouth = 0.2};
constexpr Key run[]{
  {0, {}, left_lands},
  {0.27, {}, with(left_pushes, &Stance::twist, -0.35)},
  {0.5, {}, with(left_lands, &Stance::cock, -0.04)},
  {0.77, {}, right_pushes},
  {1, {}, left_lands}};

constexpr Stance curled{.lunge = -0.24, .rise = 0.02, .flip = 1.5, .stretch = -0.1, .bow = 0.65,
  .nod = 0.85, .right = {1.4, 1.5, 1.2, 0.2}, .wrist = 1.4, .left = {1, 0.6, 0.9, 1.5},
  .right_foot = {0, 0.22, 0.08, 0.3}, .left_foot = {0, 0.22, 0.08, 0.3}, .spirit = 0.6, .eyes = -1,
  .mouth = -1};
constexpr Key dash[]{
  {0, {}, ready},
  {0.125, Ease::out, {.crouch = 0.08, .flip = 0.55, .stretch = 0.08, .bow = 0.5, .nod = 0.4,
    .right = {1.4, 1.8, 1.2, 0.2}, .wrist = 1.2, .left = {1.4, 0.5, 0.5, 0.6},
    .right_foot = trailing, .left_foot = tucked, .wind = 1, .scowl = 1}},
  {0.25, Ease::linear, curled},
  {0.375, Ease::linear, with(with(curled, &Stance::flip, 2.6), &Stance::rise, 0.28)},
  {0.5, Ease::linear, with(curled, &Stance::flip, 3.7)},
  {0.667, Ease::linear, with(with(curled, &Stance::flip, 5.2), &Stance::rise, -0.15)},
  {0.833, Ease::linear, {.crouch = 0.2, .flip = tau, .stretch = -0.08, .bow = 0.4, .nod = 0.1,
    .right = flung_out, .wrist = 0.9, .left = flung_out, .right_foot = behind, .left_foot = before,
    .wind = 0.6, .scowl = 0.6}},
  {1, {}, with(ready, &Stance::flip, tau)}};

constexpr Stance coiled{.crouch = 0.14, .lunge = -0.07, .stretch = -0.05, .bow = -0.05,
  .twist = -0.85, .nod = -0.05, .look = -0.15, .right = {1.5, 1.5, -0.7, 0.5}, .wrist = 0.9,
  .left = {1.3, 0.7, 1.2, 0.7}, .right_foot = far_behind, .left_foot = before, .spirit = 0.7,
  .scowl = 1, .mouth = -0.8};
constexpr Key brace[]{{0, {}, ready},
  {0.4, Ease::out, coiled},
  {0.7, {}, with(coiled, &Stance::crouch, 0.17)},
  {1, {}, coiled}};

// A level cut from his right.
constexpr Stance cut_across{.crouch = 0.16, .lunge = 0.14, .bow = 0.25, .twist = 1.05, .nod = 0,
  .look = 0.3, .right = {1.6, 0.05, -1.2, 0.15}, .wrist = 1.5, .left = pulled_back,
  .right_foot = far_before, .left_foot = behind, .wind = 0.6, .scowl = 1, .mouth = 0.6};
constexpr Key strike_1[]{
  {0, {}, ready},
  {wound_up, Ease::out, coiled},
  {blow_lands, Ease::in, {.crouch = 0.14, .lunge = 0.14, .stretch = 0.03, .bow = 0.22,
    .twist = 0.55, .nod = -0.05, .look = 0.1, .right = {1.65, 0.5, -1.3, 0.1}, .wrist = 1.45,
    .left = pulled_back, .right_foot = far_before, .left_foot = behind, .spirit = 0.5, .wind = 0.8,
    .scowl = 1, .mouth = 1}},
  {0.575, Ease::out, cut_across},
  {0.7, {}, with(cut_across, &Stance::twist, 0.95)},
  {1, {}, ready}};

// A hop, and a chop from overhead.
constexpr Stance chopped{.crouch = 0.22, .lunge = 0.14, .stretch = -0.08, .bow = 0.6, .twist = 0.5,
  .nod = 0.15, .right = {1.6, 0.55, 0, 0.1}, .wrist = 1.15, .left = pulled_back,
  .right_foot = far_before, .left_foot = behind, .spirit = 0.8, .wind = 0.9, .scowl = 1,
  .mouth = 0.7};
constexpr Key strike_2[]{
  {0, {}, ready},
  {wound_up, Ease::out, {.rise = 0.26, .stretch = 0.08, .bow = -0.35, .twist = -0.4,
    .lean = -0.2, .nod = -0.3, .right = {2.3, 1.25, 0, 0.5}, .wrist = 0.9,
    .left = {1.3, 0.9, 0.8, 0.8}, .right_foot = trailing, .left_foot = tucked, .spirit = -0.3,
    .eyes = 0.5, .scowl = 1, .mouth = -0.8}},
  {blow_lands, Ease::in, {.crouch = 0.14, .lunge = 0.14, .bow = 0.42, .twist = 0.5, .nod = 0.05,
    .right = {1.85, 0.55, 0, 0.1}, .wrist = 1.25, .left = pulled_back, .right_foot = far_before,
    .left_foot = behind, .spirit = 0.6, .wind = 1, .scowl = 1, .mouth = 1}},
  {0.55, Ease::out, chopped},
  {0.7, {}, with(chopped, &Stance::stretch, 0)},
  {1, {}, ready}};

// A rising cut that corkscrews him off the ground.
constexpr Stance soaring{.rise = 0.7, .spin = 3, .stretch = 0.1, .bow = -0.2, .twist = 0.4,
  .lean = -0.25, .nod = -0.45, .right = {2.3, 1.25, 0.4, 0.1}, .wrist = 1.3, .left = limp,
  .right_foot = tucked, .left_foot = trailing, .spirit = -0.4, .wind = 0.4, .scowl = 0.8,
  .mouth = 1};
constexpr Stance landed{.crouch = 0.2, .spin = tau, .stretch = -0.08, .bow = 0.3,
  .right = flung_out, .wrist = 0.8, .left = flung_out, .right_foot = behind, .left_foot = before,
  .spirit = 0.8, .wind = 0.7, .scowl = 0.6};
constexpr Key strike_3[]{
  {0, {}, ready},
  {wound_up, Ease::out, {.crouch = 0.25, .stretch = -0.1, .bow = 0.5, .twist = -0.9, .lean = 0.1,
    .nod = 0.05, .right = {0.9, 2, 1, 0.2}, .wrist = 1, .left = fist_up, .right_foot = far_behind,
    .left_foot = before, .spirit = 0.6, .scowl = 1, .mouth = -1}},
  {blow_lands, Ease::in, {.lunge = 0.14, .rise = 0.15, .stretch = 0.14, .bow = -0.15,
    .twist = 0.65, .lean = -0.15, .nod = -0.35, .right = {1.75, 0.7, 0, 0.2}, .wrist = 1.3,
    .left = pulled_back, .right_foot = {0.04, 0.2, 0.3, 0.3}, .left_foot = trailing, .wind = 0.5,
    .scowl = 1, .mouth = 1}},
  {0.625, Ease::linear, soaring},
  {0.75, Ease::linear, with(with(soaring, &Stance::spin, 5.4), &Stance::rise, 0.55)},
  {0.875, Ease::linear, landed},
  {1, {}, with(ready, &Stance::spin, tau)}};

// He gathers himself, leaps, and drives his free fist into the ground.
constexpr Stance gathered{.crouch = 0.22, .stretch = -0.1, .bow = 0.45, .nod = 0.3,
  .right = pulled_back, .wrist = 1.2, .left = pulled_back, .right_foot = {0.1}, .left_foot = {0.1},
  .spirit = -0.4, .eyes = -1, .scowl = 1, .mouth = -1};
constexpr Stance aloft{.rise = 0.75, .stretch = 0.1, .bow = -0.35, .nod = -0.4, .right = overhead,
  .wrist = 0.9, .left = overhead, .right_foot = {0.1, 0.14, -0.2, 1},
  .left_foot = {0.1, 0.14, -0.2, 1}, .spirit = 1, .eyes = 1, .scowl = 1, .mouth = 0.5};
constexpr Stance slammed{.crouch = 0.27, .stretch = -0.14, .bow = 0.6, .twist = 0.4, .nod = -0.05,
  .right = {1.55, 0.6, 0, 0.1}, .wrist = 1.1, .left = {1.7, 2.1, 1.5, 0.2},
  .right_foot = {0.18, 0, 0.08}, .left_foot = {0.18, 0, -0.08}, .spirit = 1, .wind = 1, .scowl = 1,
  .mouth = 1};
constexpr Stance punched{.crouch = 0.3, .stretch = -0.14, .bow = 0.7, .twist = -0.55, .nod = -0.1,
  .right = {1.5, 2, 0.4, 0.2}, .wrist = 1.2, .left = {0.7, 0.9, 0.5, 0},
  .right_foot = {0.2, 0, -0.14}, .left_foot = {0.16, 0, 0.04}, .spirit = 1, .wind = 1, .scowl = 1,
  .mouth = 1};
constexpr Key skill[]{
  {0, {}, ready},
  {0.1, Ease::out, gathered},
  {wound_up, Ease::out, with(aloft, &Stance::twist, 0.5)},
  {blow_lands, Ease::in, punched},
  {0.55, Ease::out, with(punched, &Stance::stretch, 0.02)},
  {0.725, {}, with(punched, &Stance::stretch, -0.03)},
  {1, {}, ready}};

// A whirl high into the air, a somersault down, and a roar.
constexpr Stance whirled = with(with(aloft, &Stance::spin, tau), &Stance::rise, 1.5);
constexpr Stance crashed = with(with(slammed, &Stance::spin, tau), &Stance::flip, tau);
constexpr Stance roaring{.crouch = 0.1, .spin = tau, .flip = tau, .stretch = 0.08, .bow = -0.3,
  .nod = -0.45, .right = {2.1, 1.5, 0.8, 0.4}, .wrist = 1, .left = {1.9, 1.5, 0.3, 0.9},
  .right_foot = {0.18, 0, 0.08}, .left_foot = {0.18, 0, -0.08}, .spirit = 1, .wind = 1, .eyes = 0.6,
  .scowl = 1, .mouth = 1};
constexpr Key finisher[]{
  {0, {}, ready},
  {0.075, Ease::out, gathered},
  {0.175, Ease::linear, {.rise = 1, .spin = 3.2, .stretch = 0.16, .right = flung_out,
    .wrist = 1.4, .left = flung_out, .right_foot = trailing, .left_foot = tucked, .wind = 1,
    .scowl = 1}},
  {wound_up, Ease::out, whirled},
  {0.375, Ease::in, with(with(with(curled, &Stance::spin, tau), &Stance::flip, 2.6),
    &Stance::rise, 1.4)},
  {blow_lands, Ease::linear, crashed},
  {0.6, Ease::out, with(crashed, &Stance::stretch, -0.02)},
  {0.7, Ease::out, roaring},
  {0.85, {}, with(roaring, &Stance::stretch, 0.03)},
  {1, {}, with(with(ready, &Stance::spin, tau), &Stance::flip, tau)}};

constexpr Stance struck{.crouch = 0.07, .lunge = -0.14, .stretch = 0.05, .bow = -0.45,
  .twist = 0.25, .nod = -0.55, .cock = 0.2, .right = {1.3, 1.1, 0.3, 0.5}, .wrist = 0.9,
  .left = {1.4, 1, 0.5, 0.6}, .right_foot = behind, .left_foot = {0.07, 0.12, 0.14, -0.6},
  .spirit = -0.8, .eyes = -1, .scowl = -1, .mouth = 1};
constexpr Key hit[]{
  {0, {}, with(struck, &Stance::bow, -0.25)},
  {0.2, Ease::out, struck},
  {0.6, {}, {.crouch = 0.14, .lunge = -0.06, .bow = 0.3, .nod = 0.15, .right = on_guard,
    .wrist = 0.8, .left = fist_up, .right_foot = behind, .left_foot = before, .spirit = -0.5,
    .eyes = -0.6, .scowl = -0.6, .mouth = -0.6}},
  {1, {}, ready}};

constexpr Stance reeling(float bow, float lean) {
  return {.crouch = 0.09, .bow = 0.1F + bow, .lean = lean, .nod = bow * 1.3F, .cock = lean * 1.7F,
    .right = limp, .wrist = 0.45, .left = limp, .right_foot = {0.1}, .left_foot = {0.1},
    .spirit = -1, .eyes = -0.55, .scowl = -1, .mouth = 0.4};
}
constexpr Key dazed[]{
  {0, {}, reeling(0.2, 0)},
  {0.25, Ease::linear, reeling(0, 0.22)},
  {0.5, Ease::linear, reeling(-0.25, 0)},
  {0.75, Ease::linear, reeling(0, -0.22)},
  {1, Ease::linear, reeling(0.2, 0)}};

constexpr Stance flailing(Arm right, Arm left, Step right_foot, Step left_foot, float twist) {
  return {.bow = -0.2, .twist = twist, .nod = -0.3, .cock = twist / 2, .right = right, .wrist = 1,
    .left = left, .right_foot = right_foot, .left_foot = left_foot, .spirit = -0.3, .wind = 0.7,
    .eyes = 1, .scowl = -1, .mouth = 1};
}
constexpr Stance flail = flailing(overhead, pulled_back, {0.14, 0.2, 0.3, -0.3}, trailing, 0.3);
constexpr Key tumble[]{{0, {}, flail},
  {0.5, {}, flailing(pulled_back, overhead, trailing, {0.14, 0.2, 0.3, -0.3}, -0.3)},
  {1, {}, flail}};

constexpr Stance lying{.rise = -0.54, .flip = -1.47, .nod = 0.05, .look = 0.35,
  .right = {1.5, 1.85, 1.5, 0.1}, .wrist = 1.4, .left = {1.7, 1.85, 1.5, 0.3},
  .right_foot = {0.14, 0.04, -0.08}, .left_foot = {0.12, 0.1, -0.06, 0.3}, .spirit = -1, .eyes = -1,
  .scowl = -1, .mouth = 0.3};
constexpr Key down[]{{0, {}, lying},
  {0.5, {}, with(with(lying, &Stance::bow, 0.06), &Stance::mouth, -0.3)},
  {1, {}, lying}};
constexpr Key get_up[]{
  {0, {}, lying},
  {0.25, {}, {.rise = -0.42, .flip = -1.8, .bow = 0.4, .nod = 0.6, .right = flung_out, .wrist = 1.2,
    .left = flung_out, .right_foot = {0, 0.3, 0.3}, .left_foot = {0, 0.3, 0.3}, .eyes = -0.5,
    .scowl = 1, .mouth = -1}},
  {0.55, Ease::linear, {.rise = 0.15, .flip = -0.55, .stretch = 0.08, .bow = -0.1,
    .right = flung_out, .wrist = 0.9, .left = flung_out, .right_foot = tucked, .left_foot = tucked,
    .wind = 0.5, .scowl = 1, .mouth = 0.6}},
  {0.75, Ease::linear, with(landed, &Stance::spin, 0)},
  {1, {}, ready}};

constexpr Stance bouncing{.crouch = 0.17, .stretch = -0.07, .bow = 0.12, .nod = -0.1, .cock = -0.08,
  .right = {1.3, 1.3, 0.2, 1}, .wrist = 1.1, .left = fist_up, .right_foot = {0.07},
  .left_foot = {0.07}, .spirit = 0.3, .scowl = -0.3, .mouth = 0.5};
constexpr Key cheer[]{
  {0, {}, bouncing},
  {0.45, Ease::out, {.rise = 0.45, .stretch = 0.07, .bow = -0.2, .lean = -0.12, .nod = -0.3,
    .cock = 0.1, .right = overhead, .wrist = 1.25, .left = {2.1, 1.4, 0.4, 0.5},
    .right_foot = trailing, .left_foot = tucked, .spirit = 1, .wind = 0.3, .eyes = 0.6,
    .scowl = -0.4, .mouth = 1}},
  {0.8, Ease::in, with(bouncing, &Stance::crouch, 0.04)},
  {1, Ease::out, bouncing}};

constexpr Stance drooping{.crouch = 0.04, .bow = 0.3, .nod = 0.25, .look = -0.15, .right = limp,
  .wrist = 0.2, .left = limp, .right_foot = {0.02}, .left_foot = {0.02}, .spirit = -1, .eyes = -0.4,
  .scowl = -1, .mouth = -1};
constexpr Key sulk[]{
  {0, {}, drooping},
  {0.45, {}, {.crouch = 0.02, .stretch = 0.02, .bow = 0.15, .nod = 0.1, .look = 0.15, .right = limp,
    .wrist = 0.35, .left = limp, .right_foot = {0.02}, .left_foot = {0.02, 0.04, -0.14, 0.7},
    .spirit = -0.7, .eyes = -0.2, .scowl = -1, .mouth = -0.6}},
  {0.6, {}, {.crouch = 0.04, .bow = 0.25, .nod = 0.22, .right = limp, .wrist = 0.25, .left = limp,
    .right_foot = {0.02}, .left_foot = {0.02, 0.06, 0.18, -0.4}, .spirit = -1, .eyes = -1,
    .scowl = -1, .mouth = -0.8}},
  {1, {}, drooping}};

constexpr Stance saying(float mouth, float gesture) {
  return {.crouch = 0.03, .twist = -0.2F * gesture, .nod = -0.12F + 0.06F * mouth,
    .cock = 0.08F * gesture, .right = {0.6, 1.2, 0.4, 0.7}, .wrist = 0.6,
    .left = {0.75F + 0.4F * gesture, 1, 0.6F - gesture, 1.2F - 0.4F * gesture},
    .right_foot = {0.05}, .left_foot = {0.05}, .spirit = 0.3F * gesture, .eyes = 0.5F * gesture,
    .scowl = -0.3F * gesture, .mouth = mouth};
}
constexpr Key talk[]{
  {0, {}, saying(-0.7, 0)},
  {0.125, {}, saying(0.6, 0.3)},
  {0.25, {}, saying(-0.6, 0.8)},
  {0.375, {}, saying(0.9, 1)},
  {0.5, {}, saying(-0.5, 0.9)},
  {0.625, {}, saying(0.4, 0.7)},
  {0.75, {}, saying(-0.8, 0.3)},
  {0.875, {}, saying(0.6, 0.1)},
  {1, {}, saying(-0.7, 0)}};
// clang-format on

struct Clip {
  std::span<const Key> keys;
  Timing timing;
  /// How often the tail and cape wave in it.
  int flutters = 1;
};

constexpr sim::Table<Act, Clip> clips{
    {Act::idle, {idle, {.seconds = 2.2, .loops = true, .keys = 17}}},
    {Act::run, {run, {.seconds = 0.5, .loops = true, .keys = 21}}},
    {Act::dash, {dash, {.seconds = 0.42, .keys = 25}}},
    {Act::brace, {brace, {.seconds = 0.35, .keys = 11}}},
    {Act::strike_1, {strike_1, {.seconds = 0.4}}},
    {Act::strike_2, {strike_2, {.seconds = 0.45}}},
    {Act::strike_3, {strike_3, {.seconds = 0.65, .keys = 41}}},
    {Act::skill, {skill, {.seconds = 0.85}, 2}},
    {Act::finisher, {finisher, {.seconds = 1.4, .keys = 41}, 3}},
    {Act::hit, {hit, {.seconds = 0.35, .keys = 11}}},
    {Act::dazed, {dazed, {.seconds = 1.1, .loops = true, .keys = 9}}},
    {Act::tumble, {tumble, {.seconds = 0.4, .loops = true, .keys = 9}}},
    {Act::down, {down, {.seconds = 1.6, .loops = true, .keys = 5}, 0}},
    {Act::get_up, {get_up, {.seconds = 0.5}}},
    {Act::cheer, {cheer, {.seconds = 0.8, .loops = true}}},
    {Act::sulk, {sulk, {.seconds = 2.4, .loops = true, .keys = 11}}},
    {Act::talk, {talk, {.seconds = 1.5, .loops = true, .keys = 17}}},
    // These have their stances in techniques.cpp.
    {Act::follow_up, {{}, {.seconds = 0.4, .keys = 0}}},
    {Act::charge, {{}, {.seconds = 0.5, .loops = true, .keys = 0}, 2}},
    {Act::smash, {{}, {.seconds = 0.7, .keys = 0}, 2}},
    {Act::guard, {{}, {.seconds = 0.9, .loops = true, .keys = 0}}},
    {Act::recoil, {{}, {.seconds = 0.25, .keys = 0}}},
    {Act::toss, {{}, {.seconds = 0.45, .keys = 0}}},
    {Act::hurl, {{}, {.seconds = 0.8, .keys = 0}, 2}},
    {Act::lay, {{}, {.seconds = 0.55, .keys = 0}}},
    {Act::crouch, {{}, {.seconds = 0.4, .loops = true, .keys = 0}}},
    {Act::rush, {{}, {.seconds = 0.2, .loops = true, .keys = 0}}},
};

/// A foot is under him at 0. While it is down, it goes back exactly as fast as the ground does.
Step running_step(float cycle) {
  constexpr float grounded = 0.1F;
  constexpr float reach = grounded * run_stride;
  const float phase = cycle - std::floor(cycle + grounded);
  if (phase <= grounded) return {.ahead = -phase * run_stride};
  const float flown = scene::progress(phase, grounded, 1 - grounded);
  const float swung = sim::sin(tau * flown);
  return {.lift = 0.24F * std::sqrt(scene::hump(flown)),
          .ahead = -reach * sim::cos(pi * flown) - 0.2F * swung,
          .toe_down = 0.8F * swung + 0.4F * scene::hump(flown)};
}

Stance keyed_stance(Act act, float share) {
  const std::span<const Key> keys = clips[act].keys;
  return scene::sample(keys, keys.front(), share, [](const auto& from, const auto& to, float t) {
    return scene::mix_dials(from.value, to.value, t);
  });
}

bool shows_toy(Act act, Manner manner) {
  return manner.carrying && sim::is_among(act, Act::idle, Act::run, Act::brace, Act::guard);
}

}  // namespace
}  // namespace acting

Timing timing_of(Act act) { return acting::clips[act].timing; }

bool is_baked(Act act, Manner manner) {
  if (acting::shows_toy(act, manner)) return false;
  return act == Act::run ? manner.family == Family::blade : !technique_of(act, 0, manner.family);
}

scene::Pose pose_of(Act act, float share, Manner manner) {
  const auto technique = technique_of(act, share, manner.family);
  Stance stance = technique ? *technique : acting::keyed_stance(act, share);
  if (act == Act::run) stance = with_weapon_carried(stance, manner.family);
  if (acting::shows_toy(act, manner)) stance = with_toy_aloft(stance);
  if (act == Act::run || act == Act::rush) {
    stance.left_foot = acting::running_step(share);
    stance.right_foot = acting::running_step(share + 0.5F);
  }
  return posed(stance, scene::tau * share * static_cast<float>(acting::clips[act].flutters));
}

}  // namespace tubbyverse::models
