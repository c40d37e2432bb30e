// What the expert picks, buys and builds.
#include "games/bedwars/rules/bots.hpp"
#include "games/bedwars/rules/queries.hpp"
#include "games/bedwars/rules/tuning.hpp"
#include "games/bedwars/rules/ways.hpp"

namespace bedwars {
namespace {

/// The share of his gold that he means for buildings, and the most that he keeps back for them.
constexpr float building_share = 0.28F;
constexpr int most_kept_back = 130;

bool is_favoured(const Leaning& leaning, Perk perk) {
  return leaning.perk == perk ||
         (leaning.evolution && sim::contains(tuning::evolutions[*leaning.evolution].pair, perk));
}

/// From 0, for a perk that leads nowhere, to 6, for one that evolves at once.
int promise_of(const Hero& hero, Perk perk) {
  int promise = 0;
  for (const Evolution weapon : sim::all_of<Evolution>) {
    const auto picks = picks_short_of(hero, weapon);
    if (!picks || !sim::contains(tuning::evolutions[weapon].pair, perk)) continue;
    promise = std::max(promise, 2 * tuning::top_perk_rank + 1 - *picks);
  }
  return promise;
}

int building_budget(const Bot& bot, const State& state) {
  if (bot.leaning.without == Knack::building || state.plots.empty()) return 0;
  if (bot.leaning.without == Knack::buying) return state.gold;
  return tuning::defence.purse - state.gold_built +
         static_cast<int>(building_share * static_cast<float>(state.gold_collected));
}

bool leads_to_raiders(const State& state, const Plot& wall) {
  const Footing& bed = state.beds[wall.bed].at;
  for (int index = 0; index < static_cast<int>(state.terrain.islands.size()); ++index) {
    const Island& island = state.terrain.islands[index];
    if (!island.lair) continue;
    const Bridge& bridge =
        state.terrain.bridges[state.terrain.islands[bed.island].first_bridge[index]];
    if (bridge.carries(wall.site)) return true;
  }
  return false;
}

/// What a plot's next tier is worth to him, in gold.
float worth_of(const State& state, const Plot& plot) {
  const Level& level = level_of(state.setup);
  if (plot.bed > 0 && !cunning_of(state).evades) return 0;
  // An escorted bed must not be kept waiting.
  if (level.quest == Quest::escort &&
      !sim::within(plot.pad, state.home().at.position, tuning::beds.escort_range - 1)) {
    return 0;
  }
  if (level.boss && red_beds(state) == 0) return 0;
  const float for_bed = plot.bed == 0 || level.quest == Quest::escort ? 1.5F : 0.7F;
  switch (plot.kind) {
    case Building::tower: return 100 * for_bed;
    case Building::barracks: return 85 * for_bed;
    case Building::wall: return leads_to_raiders(state, plot) ? 45 * for_bed : 0;
  }
  return 0;
}

}  // namespace

/// He has no favourites: he takes what brings a weapon nearest, and rerolls if nothing does.
Input expert_answer(Bot& bot, const State& state) {
  const Hero& hero = state.hero;
  const auto merit_of = [&](Perk perk) {
    return promise_of(hero, perk) + (is_favoured(bot.leaning, perk) ? 10 : 0);
  };
  int best = 0;
  float best_merit = -1;
  for (int card = 0; card < static_cast<int>(state.offer.size()); ++card) {
    const float merit = static_cast<float>(merit_of(state.offer[card])) + bot.random.fraction();
    if (merit > best_merit) best = card;
    best_merit = std::max(best_merit, merit);
  }
  const bool could_be_better = sim::any(sim::all_of<Perk>, [&](Perk perk) {
    return hero.perks[perk] < tuning::top_perk_rank && has_room_for(hero, perk) &&
           merit_of(perk) > merit_of(state.offer[best]);
  });
  if (could_be_better && hero.rerolls > 0) return {.reroll = state.offer_number};
  return {.pick = Choice{best, state.offer_number}};
}

std::optional<Ware> expert_ware(const Bot& bot, const State& state) {
  if (bot.leaning.without == Knack::buying) return std::nullopt;
  const Hero& hero = state.hero;
  if (hero.health < hero_max_health(state) * 0.5F && can_buy(state, Ware::health)) {
    return Ware::health;
  }
  // The least for its worth, and health only when he needs it or has nothing else to buy.
  const float squad =
      squad_size(state) < 6 ? 0.4F : tuning::heroes[hero.kind].squad_strength * 0.7F;
  const sim::Table<Ware, float> worth{{Ware::damage, 1},
                                      {Ware::health, 0.15F},
                                      {Ware::squad_power, squad},
                                      {Ware::squad_speed, squad * 0.4F}};
  const Ware ware = *sim::least_by(sim::all_of<Ware>, [&](Ware one) {
    return std::pair(hero.wares[one] == tuning::top_ware_rank,
                     static_cast<float>(ware_price(hero, one)) / worth[one]);
  });
  const int kept = std::clamp(building_budget(bot, state), 0, most_kept_back);
  return state.gold - ware_price(hero, ware) >= kept ? std::optional(ware) : std::nullopt;
}

const Plot* expert_plot(const Bot& bot, const State& state) {
  const int budget = std::min(state.gold, building_budget(bot, state));
  const Plot* best = nullptr;
  float best_merit = 1;
  for (const Plot& plot : state.plots) {
    const auto price = plot_price(state, plot);
    if (!price || *price > budget || state.beds[plot.bed].at.island != state.hero.at.island)
      continue;
    const float walk = sim::distance(plot.pad, state.hero.at.position);
    const float merit = worth_of(state, plot) / (static_cast<float>(*price) + walk);
    if (merit <= best_merit) continue;
    best = &plot;
    best_merit = merit;
  }
  return best;
}

}  // namespace bedwars
