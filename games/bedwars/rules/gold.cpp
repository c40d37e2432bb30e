// Coins hop out of the defeated and then fly to the hero, however far he is.
#include "games/bedwars/rules/battle.hpp"

namespace bedwars {
namespace {

constexpr int most_coins_a_drop = 12;

void collect(State& state, Coin& coin) {
  state.gold += coin.worth;
  state.gold_collected += coin.worth;
  coin.worth = 0;
}

}  // namespace

void drop_gold(State& state, Vec2 position, int gold) {
  for (int coins = std::min(most_coins_a_drop, (gold + 1) / 2); coins > 0; --coins) {
    const int worth = gold / coins;
    gold -= worth;
    state.coins.push_back({position, state.random.in_disc(4.5F), worth});
  }
}

void fly_coins(Battle& battle) {
  State& state = battle.state;
  for (Coin& coin : state.coins) {
    const int flown = ++coin.age - tuning::coins.hop;
    if (flown > 0) {
      const Vec2 to_hero = state.hero.at.position - coin.position;
      if (sim::length(to_hero) < tuning::coins.pickup) {
        battle.events.push_back({.what = EventKind::coin_collected,
                                 .at = coin.position,
                                 .amount = static_cast<float>(coin.worth)});
        collect(state, coin);
      }
      const float speed = static_cast<float>(flown) * sim::tick_seconds * tuning::coins.pull;
      coin.velocity = sim::direction(to_hero) * std::min(speed, tuning::coins.top_speed);
    }
    coin.position += coin.velocity * sim::tick_seconds;
  }
  std::erase_if(state.coins, [](const Coin& coin) { return coin.worth == 0; });
}

void sweep_up_coins(State& state) {
  for (Coin& coin : state.coins) collect(state, coin);
  state.coins.clear();
}

}  // namespace bedwars
