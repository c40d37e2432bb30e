// The one system behind relics, gear, gladiators' rules, ranks and omens: rows of when and what.
#pragma once

#include <array>

#include "games/gladiator/rules/names.hpp"

namespace gladiator {

/// `striking` and `struck` change a blow as it is reckoned. A `hit` is each one of a weapon's, so a
/// flurry has three. He takes a `wound` without Defend, and makes a `block` with it.
PENTACADE_ENUM(When, never, always, striking, struck, fight_begins, fight_won, hit, attack, heavy,
               defend, heal, step_back, step_in, shove, dodge, block, wound, kill, stun, ovation);

/// The first three are of the foe concerned, and `shot` and `close` of its move. He is `hurt` below
/// half of his health, and `still` in a round with no step.
PENTACADE_ENUM(Need, nothing, bleeding, burning, exposed, shot, close, hurt, far, still, attack);

PENTACADE_ENUM(Whom, foe, others, all, self);

/// The first five inflict the statuses, in their order. `harm`, `riposte` and a foe's `bleed` are
/// percentages of his weapon's damage, and `heal` and `revive` of his health. `might` goes with
/// `striking` and `soften` with `struck`. Those from `most_health` on go with `always`.
PENTACADE_ENUM(Does, bleed, burn, stun, expose, weaken, harm, riposte, reflect, enrage, heal,
               stamina, prime, might, soften, most_health, most_stamina, first_stamina, steps,
               step_cost, shove_cost, footing, guard, flask_wait, revive, execute, burn_gain,
               treachery, gold_gain, favour_gain, patience, prices, rest, offers, boss_health);

struct Effect {
  When when{};
  Does does{};
  int amount = 0;
  Whom whom{};
  Need need{};
  /// It works on only one Attack in so many.
  int every = 1;
};

/// In `text`, {0} to {2} stand for the effects' amounts as they would now be.
struct Trait {
  std::string_view name;
  std::string_view text;
  std::array<Effect, 3> effects{};
};

}  // namespace gladiator
