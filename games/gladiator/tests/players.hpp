// Players for the balance tests, beside the bots: fixed habits, and one who reads a turn ahead.
#pragma once

#include "games/gladiator/rules/forecast.hpp"
#include "games/gladiator/rules/game.hpp"
#include "games/gladiator/rules/route.hpp"
#include "games/gladiator/rules/stops.hpp"

namespace gladiator {

/// `heavy_when_lit` is also "else Attack, and heal when low", as are the two after it, who add a
/// step. The `reader` takes the order whose numbers on the screen look best, and the
/// `shrewd_reader` judges that one round as the expert would.
PENTACADE_ENUM(Player, heavy_when_lit, always_back, always_shove, attack_only, turtle, reader,
               shrewd_reader);
inline bool reads(Player player) {
  return sim::is_among(player, Player::reader, Player::shrewd_reader);
}

inline Order order_of(Player player, const Build& build, const Fight& fight) {
  const bool low = fight.wounds * 100 > build.most_health * 60;
  if (player == Player::shrewd_reader) return best_order(build, fight, {}, 1);
  if (player == Player::reader) {
    const std::vector<Order> orders = orders_in(build, fight, {});
    return *sim::least_by(orders, [&](const Order& order) {
      const Forecast seen = forecast(build, fight, order);
      // A plain blow of his is worth a fifth of a round of theirs, and a kill as much again.
      int threat = 0;
      int dealt = 0;
      for (int mark = 0; mark < most_foes; ++mark) {
        const Foe& foe = fight.foes[mark];
        if (!foe.alive()) continue;
        const FoeForecast& fate = seen.foes[mark];
        threat += foe.power;
        dealt += std::min(foe.health, fate.dealt + fate.from_friends) + fate.killed * build.damage;
        // Breaking a howl or a mending spares him no blow now, but is plainly worth one.
        if (fate.stunned && facts_of(foe.move).share == 0) dealt += build.damage;
      }
      const int wasted = order.deed == Deed::heal && seen.healed * 6 < build.most_health;
      const int frailty = fight.foes[order.target].health * 10 / build.damage;
      return (seen.fatal + wasted) * 1'000'000 + 100 * (seen.taken - seen.healed) + frailty -
             (dealt * 20 / build.damage + 7 * seen.stamina) * threat;
    });
  }
  Order order{player == Player::always_back ? -1 : player == Player::always_shove, Deed::attack,
              -1};
  if (player != Player::attack_only && can_do(fight, Deed::heavy)) order.deed = Deed::heavy;
  if (player == Player::turtle && order.deed == Deed::attack) order.deed = Deed::defend;
  if (order.deed == Deed::heavy && fight.stamina == heavy_stamina && order.steps > 0)
    order.steps = 0;
  if (low && can_do(fight, Deed::heal)) order.deed = Deed::heal;
  return order;
}

/// Between fights they all choose as the expert does.
/// The habits time their presses as the novice does, and the readers as the expert.
inline Run played_by(Player player, const Setup& setup) {
  State state = start(setup);
  Bot traveller = stand_in(setup, sim::Skill::expert);
  Bot hands = stand_in(setup, reads(player) ? sim::Skill::expert : sim::Skill::novice);
  Events events;
  while (!outcome_of(state)) {
    const Run& run = state.run;
    Input input{.timing_off = setup.constraints.timing_off, .decision = state.decision};
    if (run.scene == Phase::orders) {
      const Order order = order_of(player, build_of(run), run.fight);
      input.step = order.steps;
      input.deed = order.deed;
      input.target = order.target;
    } else {
      input = think(is_fighting(run.scene) ? hands : traveller, state);
    }
    events.clear();
    step(state, input, events);
  }
  return state.run;
}

}  // namespace gladiator
