#include "games/gladiator/view/models/poses.hpp"

#include "games/gladiator/view/models/bones.hpp"
#include "games/gladiator/view/models/clips.hpp"

namespace gladiator::models {
namespace {

using Clip = std::span<const clips::Key>;

/// How a style holds its hands at ease, and how it fights.
struct FightStyle {
  Hand near;
  Hand far;
  Clip strike;
  Clip heavy;
  float grip = 0;
  /// Turns the chest at ease, so that the weapon's shoulder leads.
  float lead = 0;
};

constexpr Hand raised{.angle = -1.05, .reach = 0.72, .out = 0.15, .elbow = 2.7, .holds = 3.25};
constexpr Hand fist_ahead{.angle = 0.9, .reach = 0.8, .holds = 0.3};

// clang-format off
constexpr sim::Table<Style, FightStyle> fight_styles{
  {Style::sword, {.near = raised, .far = clips::shield_ahead,
    .strike = clips::slash, .heavy = clips::leaping_cut}},
  {Style::mace, {.near = {.angle = -1, .reach = 0.75, .out = 0.15, .elbow = 2.7, .holds = 3.45},
    .far = clips::shield_ahead, .strike = clips::upward_swing, .heavy = clips::slam}},
  {Style::spear, {.near = {.angle = -0.3, .reach = 0.9, .out = 0.35, .elbow = 0.4, .holds = 1.6},
    .far = {.angle = 1.5, .reach = 0.8, .out = 0.1, .holds = 0.85},
    .strike = clips::thrust, .heavy = clips::diving_thrust}},
  {Style::dagger, {.near = {.angle = 1.5, .reach = 1, .out = 0.05, .holds = 2.35},
    .far = {.angle = -0.8, .reach = 0.85, .elbow = 1.2},
    .strike = clips::stab, .heavy = clips::stab, .lead = 1.4}},
  {Style::bow, {.near = {.angle = -0.3, .reach = 0.8, .out = 0.3, .holds = 1.7},
    .far = {.angle = 1.2, .reach = 0.95, .out = 0.2, .holds = 0.1},
    .strike = clips::loose, .heavy = clips::loose}},
  {Style::shield, {.near = raised, .far = clips::shield_ahead,
    .strike = clips::slash, .heavy = clips::leaping_cut}},
  {Style::beast, {.near = {.angle = 0.1, .reach = 0.85, .out = 0.4, .holds = 1},
    .far = {.angle = 0.8, .reach = 0.85, .holds = 0.2},
    .strike = clips::pounce, .heavy = clips::pounce}},
  {Style::brute, {.near = {.angle = -0.8, .reach = 0.75, .out = 0.3, .elbow = 2.6, .holds = 3.3},
    .far = {.angle = 0.3, .reach = 0.85, .holds = 0.3},
    .strike = clips::slash, .heavy = clips::slam}},
  {Style::staff, {.near = {.angle = -1.2, .reach = 0.9, .out = 0.2, .elbow = 2.7, .holds = 3.2},
    .far = {.angle = 1.4, .reach = 0.85, .holds = 0.3},
    .strike = clips::slash, .heavy = clips::slam}},
  {Style::keg, {.near = {.angle = 0.85, .reach = 0.95, .out = 0.1, .elbow = 0.6, .holds = 3.05},
    .far = {.angle = 1, .reach = 0.9, .out = -0.3},
    .strike = clips::pounce, .heavy = clips::pounce}},
  {Style::spirit, {.near = {.angle = -1, .reach = 0.75, .out = 0.2, .elbow = 2.7, .holds = 3.25},
    .far = {.angle = 1.45, .reach = 0.9, .holds = 0.3},
    .strike = clips::slash, .heavy = clips::slam}},
  {Style::greatsword, {
    .near = {.angle = 1.1, .reach = 0.95, .out = 0.05, .elbow = 0.6, .holds = 2.7},
    .far = fist_ahead, .strike = clips::slash, .heavy = clips::slam, .grip = 1}},
  {Style::cleaver, {.near = {.angle = -1, .reach = 0.82, .out = 0.15, .elbow = 2.7, .holds = 3.55},
    .far = fist_ahead, .strike = clips::slash, .heavy = clips::leaping_cut}},
  {Style::quadruped, {.near = fist_ahead, .far = fist_ahead,
    .strike = clips::toss, .heavy = clips::toss}},
};
// clang-format on

/// Fills in the hands that a stance leaves to the style. A keg is hugged until it drops.
Stance in_style(Stance stance, Style style) {
  const FightStyle& manner = fight_styles[style];
  const bool hugs = style == Style::keg && stance.drop == 0;
  if (stance.near.reach == 0 || hugs) {
    stance.near = manner.near;
    stance.twist += manner.lead;
  }
  if (stance.far.reach == 0 || hugs) {
    stance.far = manner.far;
    stance.grip = manner.grip;
    stance.twist += 0.6F * manner.grip;
  }
  if (style == Style::keg) stance.twist = 0.2F * stance.twist;
  return stance;
}

/// A clip whose first key is after 0 starts from the ready stance.
Stance played(Clip clip, Style style, float share) {
  return scene::sample(clip, {}, share, [&](const clips::Key& from, const clips::Key& to, float t) {
    return between(in_style(from.value, style), in_style(to.value, style), t);
  });
}

/// A foot is under him at 0, and keeps still on the ground for as long as it is down.
Foot striding(float cycle) {
  constexpr float down = 0.12F;
  const float phase = cycle + down - std::floor(cycle + down);
  if (phase < 2 * down) return {(down - phase) * bone::stride};
  const float t = scene::progress(phase, 2 * down, 1);
  const float kick = sim::sin(scene::tau * t);
  return {scene::mix(-down, down, scene::smooth(t)) * bone::stride - 0.26F * kick,
          0.34F * std::sqrt(scene::hump(t)) + 0.06F * kick, 0.7F * kick + 0.5F * scene::hump(t)};
}

Stance running(Style style, float share) {
  const float swing = sim::sin(scene::tau * share);
  const float flight = sim::square(sim::sin(scene::tau * (share - 0.03F)));
  Stance stance = in_style({.crouch = 0.12F - 0.06F * flight,
                            .rise = 0.07F * flight,
                            .stretch = 0.06F * flight - 0.03F,
                            .bow = 0.3F,
                            .twist = 0.3F * swing - 0.25F,
                            .nod = 0.08F - 0.06F * flight,
                            .look = -0.3F,
                            .back = striding(share),
                            .front = striding(share + 0.5F),
                            .wind = 1.05F + 0.25F * flight,
                            .scowl = 0.7F,
                            .mouth = 0.25F,
                            .aside = 0},
                           style);
  if (style == Style::keg) return stance;
  stance.near.angle += 0.4F * swing;
  stance.near.holds += 0.12F * swing + (stance.near.holds > 3 ? 0.4F : 0);
  stance.far.angle -= 0.4F * swing;
  return stance;
}

/// The same stance, alive: one breath in a cycle.
Stance breathing(Stance stance, float share, float depth) {
  const float breath = sim::sin(scene::tau * share) * depth;
  const float late = (sim::sin(scene::tau * share - 0.9F) + sim::sin(0.9F)) * depth;
  stance.crouch += 0.025F * breath;
  stance.stretch -= 0.012F * breath;
  stance.bow += 0.035F * breath;
  stance.nod += 0.03F * late;
  stance.near.holds += 0.05F * late;
  stance.near.reach -= 0.015F * late;
  stance.far.angle -= 0.05F * late;
  stance.mouth += 0.06F * std::max(breath, 0.0F);
  return stance;
}

Stance coiling(Style style, float share) {
  const bool crouches = sim::is_among(style, Style::keg, Style::beast, Style::quadruped);
  const Stance& held = style == Style::bow                               ? clips::drawn
                       : crouches                                        ? clips::squatting
                       : style == Style::spear                           ? clips::pulled
                       : style == Style::dagger                          ? clips::brandished
                       : style == Style::staff || style == Style::spirit ? clips::invoking
                                                                         : clips::wound;
  Stance stance = breathing(in_style(held, style), share, 0.6F);
  const float tremble = sim::sin(scene::tau * share * 6);
  // A long weapon is held high, clear of whoever stands behind.
  if (&held == &clips::wound)
    stance.near = {.angle = 3.85F, .reach = 0.95F, .out = 0.25F, .elbow = 1.9F, .holds = 3.7F};
  stance.front.lift = 0;
  stance.front.toe_down = 0;
  stance.near.holds += 0.03F * tremble;
  stance.cock += 0.03F * tremble;
  if (style == Style::keg) {
    stance = between(
        stance, in_style({.bow = -0.2F, .nod = -0.2F, .eyes = 1, .scowl = -1, .mouth = 1}, style),
        0.8F);
    stance.back.lift = 0.2F * std::max(0.0F, sim::sin(scene::tau * share * 3));
    stance.front.lift = 0.2F * std::max(0.0F, -sim::sin(scene::tau * share * 3));
  }
  return stance;
}

Stance guarding(const Character& character, float jolt) {
  Stance stance = in_style(character.has_shield                   ? clips::shielded
                           : character.style == Style::greatsword ? clips::hanging_guard
                                                                  : clips::parrying,
                           character.style);
  if (character.style == Style::spear) stance.near = fight_styles[Style::spear].near;
  stance.lunge -= 0.2F * jolt;
  stance.bow -= 0.35F * jolt;
  stance.stretch -= 0.06F * jolt;
  stance.far.reach -= 0.2F * jolt;
  stance.far.angle += 0.25F * jolt;
  stance.near.holds += 0.3F * jolt;
  stance.wind -= jolt;
  stance.eyes -= 0.8F * jolt;
  stance.mouth += 0.5F * jolt;
  return stance;
}

Stance swaying(Style style, float share) {
  Stance stance = in_style(clips::reeling, style);
  if (style == Style::dagger) {
    stance.near.angle = 1;
    stance.twist += fight_styles[style].lead;
  }
  const scene::Vec2 round = sim::from_heading(scene::tau * share);
  stance.lunge += 0.08F * round.x;
  stance.bow -= 0.2F * round.y;
  stance.twist += 0.2F * round.x;
  stance.nod += 0.2F * round.x;
  stance.cock += 0.3F * round.y;
  stance.near.angle += 0.15F * round.y;
  return stance;
}

Stance stance_in(const Character& character, Motion motion, float share) {
  const Style style = character.style;
  Clip clip;
  switch (motion) {
    case Motion::idle: return breathing(in_style({}, style), share, 1);
    case Motion::run: return running(style, share);
    case Motion::guard: return breathing(guarding(character, 0), share, 0.5F);
    case Motion::block:
      return guarding(character, share < 0.15F ? share / 0.15F
                                               : scene::smooth(scene::progress(share, 1, 0.15F)));
    case Motion::coiled: return coiling(style, share);
    case Motion::dazed: return swaying(style, share);
    case Motion::rest: return breathing(in_style(clips::seated, style), share, 0.5F);
    case Motion::strike: clip = fight_styles[style].strike; break;
    case Motion::heavy: clip = fight_styles[style].heavy; break;
    case Motion::shoot: clip = style == Style::bow ? Clip{clips::loose} : Clip{clips::hurl}; break;
    case Motion::flurry: clip = clips::flurry; break;
    case Motion::barge: clip = clips::barge; break;
    case Motion::kick: clip = clips::kick; break;
    case Motion::hop: clip = clips::hop; break;
    case Motion::cast: clip = clips::cast; break;
    case Motion::roar: clip = clips::roar; break;
    case Motion::drink: clip = clips::drink; break;
    case Motion::hit: clip = clips::hit; break;
    case Motion::fall: clip = clips::fall; break;
    case Motion::cheer: clip = clips::cheer; break;
    case Motion::admire: clip = clips::admire; break;
  }
  return played(clip, style, share);
}

}  // namespace

scene::Pose pose_of(const Character& character, Motion motion, float share, float seconds) {
  share = scene::clamp01(share);
  Stance stance = stance_in(character, motion, share);
  // The gladiator's prop is his potion, and a foe's is what it shoots.
  if (!character.has_prop || (motion == Motion::drink) == character.is_left_handed) stance.prop = 0;
  // The fallen neither hunch, float nor flutter.
  const float alive = motion == Motion::fall ? scene::progress(share, 0.55F, 0.2F) : 1;
  stance.bow -= character.hunch * (1 - alive);
  if (character.style == Style::spirit) {
    stance.rise += alive * (bone::hover + 0.07F * sim::sin(seconds * 2.1F));
    stance.wind += alive * 0.25F;
  }
  return posed(character, stance, alive > 0 ? seconds : 0);
}

}  // namespace gladiator::models
